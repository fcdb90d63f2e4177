import { current, misuse } from './ambient';
import { pending } from './pending';

// A shared object lives at home. Other threads hold a handle: an object of the same class whose methods send messages.

type Constructor = abstract new (...args: never[]) => object;

const kinds = new Map<string, { type: Constructor; abstractMethods: readonly string[] }>();
const kindsByPrototype = new Map<object, string>();
const handlePrototypes = new WeakMap<object, object>();

export function shareable(type: Constructor, abstractMethods: readonly string[] = []): void {
  kinds.set(type.name, { type, abstractMethods });
  kindsByPrototype.set(type.prototype, type.name);
}

export function shareableClasses(): Constructor[] {
  return [...kinds.values()].map(({ type }) => type);
}

/** The name of the nearest shareable class of an object. */
export function kindOf(object: object): string | undefined {
  return prototypesOf(object)
    .map((prototype) => kindsByPrototype.get(prototype))
    .find(Boolean);
}

/**
 * Called by the constructor of each shareable class. On true, the object has become a handle to one
 * made at home from the same arguments, and the constructor has nothing more to do.
 */
export function livesElsewhere(object: object, args: unknown[]): boolean {
  const context = current();
  context.scope.enrolIfLoading(object);
  if (context.home) return false;
  const className = kindsByPrototype.get(Object.getPrototypeOf(object)) ?? misuse('subclass-in-task');
  context.create(context.scope.idOf(object), className, args);
  turnIntoHandle(object);
  return true;
}

export function construct(className: string, args: unknown[]): object {
  return Reflect.construct(kinds.get(className)?.type as Constructor, args);
}

export function turnIntoHandle(object: object): void {
  // A frozen object keeps its prototype. Learners do freeze constants, so that must not throw.
  Reflect.setPrototypeOf(object, handlePrototype(Object.getPrototypeOf(object)));
}

export function createHandle(kind: string): object {
  return Object.create(handlePrototype(kinds.get(kind)?.type.prototype));
}

function handlePrototype(prototype: object): object {
  const known = handlePrototypes.get(prototype);
  if (known) return known;
  const forwarding = Object.create(prototype);
  const kind = kindOf(forwarding) as string;
  const names = prototypesOf(forwarding).flatMap((ancestor) =>
    Object.getOwnPropertyNames(ancestor).filter((name) => name !== 'constructor' && isMethod(ancestor, name)),
  );
  for (const name of new Set([...names, ...(kinds.get(kind)?.abstractMethods ?? []), 'toString'])) {
    const value = name === 'toString' ? () => kind : forwarder(name);
    Object.defineProperty(forwarding, name, { value: Object.freeze(value) });
  }
  handlePrototypes.set(prototype, Object.freeze(forwarding));
  return forwarding;
}

function isMethod(prototype: object, name: string): boolean {
  // The API's own methods are accessors once sealed, while a learner's accessor must not be run.
  const value = kindsByPrototype.has(prototype)
    ? Reflect.get(prototype, name)
    : Object.getOwnPropertyDescriptor(prototype, name)?.value;
  return typeof value === 'function';
}

function forwarder(name: string): (...args: unknown[]) => Promise<unknown> {
  // Method syntax gives a function with `this` and without a mutable `prototype`.
  return {
    forward(this: object, ...args: unknown[]): Promise<unknown> {
      return pending(name, () => current().call(current().scope.idOf(this), name, args));
    },
  }.forward;
}

export function prototypesOf(object: object): object[] {
  const chain: object[] = [];
  for (let link = Object.getPrototypeOf(object); link && link !== Object.prototype; link = Object.getPrototypeOf(link))
    chain.push(link);
  return chain;
}
