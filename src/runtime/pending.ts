import { current, misuse } from './ambient';
import { type Call, type Ledger, lineOfCall } from './ledger';
import { LIMITS } from './limits';
import { CallSite, suggestLine } from './lines';
import { summariseThrown } from './thrown';

/** Calls that wait for another thread, perhaps for ever. */
export const WAITS_FOR_OTHERS: ReadonlySet<string> = new Set([
  'acquire',
  'await',
  'awaitTermination',
  'get',
  'invokeAll',
  'join',
  'offerWithin',
  'pollWithin',
  'put',
  'run',
  'take',
  'tryAcquire',
]);
const WAITS_FOR_TIME: ReadonlySet<string> = new Set(['sleep', 'compute']);
/** What a learner is likely to ask of a promise, taking it for its result. */
const MISTAKEN_MEMBERS = [
  'get',
  'cancel',
  'isDone',
  'isCancelled',
  'run',
  'length',
  'map',
  'filter',
  'forEach',
  Symbol.iterator,
  Symbol.toPrimitive,
];

interface Origin {
  call: Call;
  ledger: Ledger;
}

let originOf: (value: unknown) => Origin | undefined;

/** A promise that knows whether it was awaited, and objects to being used as its own result. */
export class Pending<Value> extends Promise<Value> {
  // A field, since a weak map with an entry for every call slows the garbage collector.
  readonly #origin: Origin | undefined;

  constructor(begin: (resolve: (value: Value | PromiseLike<Value>) => void) => void, origin?: Origin) {
    super(begin);
    this.#origin = origin;
  }

  static {
    originOf = (value) => (typeof value === 'object' && value && #origin in value ? value.#origin : undefined);
  }

  static override get [Symbol.species](): PromiseConstructor {
    return Promise;
  }

  // biome-ignore lint/suspicious/noThenProperty: `await` calls `then` on a subclass, which is how it is noticed
  override then<Fulfilled = Value, Rejected = never>(
    onFulfilled?: ((value: Value) => Fulfilled | PromiseLike<Fulfilled>) | null,
    onRejected?: ((reason: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<Fulfilled | Rejected> {
    const origin = originOf(this);
    origin?.ledger.unawaited.delete(origin.call);
    return super.then(onFulfilled, onRejected);
  }
}

for (const member of MISTAKEN_MEMBERS) {
  Object.defineProperty(Pending.prototype, member, {
    get(this: object): undefined {
      refuseAsValue(this);
    },
  });
}

/** Stops the program if `value` is a promise from the API, which means that an `await` is missing. */
export function refuseAsValue(value: unknown): void {
  const origin = originOf(value);
  if (origin) misuse('promise-as-value', { call: origin.call.name }, lineOfCall(origin.call));
}

/** Wraps the body of every asynchronous API method. The body itself starts at once. */
export function pending<Value>(name: string, body: () => Value | PromiseLike<Value>): Promise<Value> {
  const { scope, ledger } = current();
  scope.requireLoaded();
  const call: Call = {
    name,
    site: new CallSite(),
    mustBeAwaited: WAITS_FOR_OTHERS.has(name) || WAITS_FOR_TIME.has(name),
  };
  if (call.mustBeAwaited && ledger.unawaited.size > LIMITS.tasks) misuse('missing-await', { call: name });
  const promise = new Pending<Value>((resolve) => resolve(ledger.during(call, body)), { call, ledger });
  ledger.unawaited.add(call);
  call.ended = Promise.prototype.then.call(
    promise,
    () => void (call.mustBeAwaited || ledger.unawaited.delete(call)),
    (thrown: unknown) => {
      suggestLine(thrown, lineOfCall(call));
      call.failure = summariseThrown(thrown);
    },
  );
  return promise;
}
