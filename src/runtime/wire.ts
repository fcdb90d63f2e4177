import * as exceptions from '../pool/exceptions';
import { current, misuse } from './ambient';
import { lineOf, suggestLine } from './lines';
import { refuseAsValue } from './pending';
import type { Outcome, Wire, WireObject } from './protocol';
import { Runnable, type TaskBody, taskBodies, taskCalls } from './runnable';
import { createHandle, kindOf, prototypesOf } from './shared';

// Structured cloning would lose classes, tasks and handles, so values cross in a tagged form that keeps them.

const ERROR_CLASSES = new Map<string, { prototype: object }>(
  Object.entries({ ...exceptions, Error, TypeError, RangeError, SyntaxError, ReferenceError, AggregateError }),
);

class Uncloneable extends Error {}

export function encode(value: unknown): Wire {
  try {
    return encodeValue(value, new Map());
  } catch (error) {
    if (error instanceof Uncloneable) misuse('uncloneable', { what: error.message });
    throw error;
  }
}

export function encodeIfPossible(value: unknown, seen: Map<object, Wire> = new Map()): Wire {
  try {
    return encodeValue(value, seen);
  } catch {
    return undefined;
  }
}

export function decode(wire: Wire): unknown {
  return decodeValue(wire, new Map());
}

/** Runs an action to its end, and gives the result or the exception in a form that can cross. */
export async function outcomeOf(action: () => unknown): Promise<Outcome> {
  try {
    return { threw: false, value: encode(await action()) };
  } catch (thrown) {
    return { threw: true, value: encodeIfPossible(thrown) };
  }
}

export function unpack({ threw, value }: Outcome): unknown {
  if (threw) throw decode(value);
  return decode(value);
}

export function createTaskCall(definition: object, args: Wire): Runnable {
  const name = definitionName(definition);
  const runnable: Runnable = new Runnable(name, Object.freeze(decode(args) as unknown[]), async () => {
    const link = current().home?.link;
    if (link) return link.run(runnable);
    const body = taskBodies.get(definition) as TaskBody;
    return body(...(decode(args) as never[]));
  });
  taskCalls.set(runnable, { definition, args });
  return Object.freeze(runnable) as Runnable;
}

const definitionNames = new WeakMap<object, string>();

function definitionName(definition: object): string {
  const name = definitionNames.get(definition) ?? current().scope.nameOf(definition);
  if (name) definitionNames.set(definition, name);
  return name ?? 'task';
}

function encodeValue(value: unknown, seen: Map<object, Wire>): Wire {
  if (typeof value === 'symbol') throw new Uncloneable('Symbol');
  if (Object(value) !== value) return value as Wire;
  const object = value as object;
  const known = seen.get(object) ?? encodeIdentity(object);
  if (known) return known;
  const child = (item: unknown): Wire => encodeValue(item, seen);
  // Registered before its parts are, so that a cycle ends.
  const wire = {} as WireObject;
  seen.set(object, wire);
  try {
    return Object.assign(wire, object instanceof Error ? encodeError(object, seen) : encodeData(object, child));
  } catch (error) {
    seen.delete(object);
    throw error;
  }
}

function encodeIdentity(object: object): WireObject | undefined {
  const { scope, ledger } = current();
  const call = taskCalls.get(object);
  if (call) {
    ledger.unusedTasks.delete(object);
    return { as: 'task', id: scope.idOf(object), definition: scope.idOf(call.definition), args: call.args };
  }
  const kind = kindOf(object);
  return kind || scope.knownId(object) ? { as: 'reference', id: scope.idOf(object), kind } : undefined;
}

function encodeError(error: Error, seen: Map<object, Wire>): WireObject {
  const keys = new Set(['name', 'message', ...('cause' in error ? ['cause'] : []), ...Object.keys(error)]);
  const fields = [...keys].map((key): [string, Wire] => [key, encodeIfPossible(Reflect.get(error, key), seen)]);
  return { as: 'error', className: errorClassOf(error), line: lineOf(error), fields };
}

/** The nearest of an error's classes that another thread can find too, so that `instanceof` still holds for it there. */
function errorClassOf(error: Error): string {
  const isFindable = ({ constructor: type }: object): boolean =>
    ERROR_CLASSES.get(type?.name) === type || current().scope.learnerBinding(type?.name) === type;
  return prototypesOf(error).find(isFindable)?.constructor?.name ?? 'Error';
}

function encodeData(object: object, child: (item: unknown) => Wire): WireObject {
  if (Array.isArray(object)) return { as: 'array', items: Array.from(object, child) };
  if (object instanceof Set) return { as: 'set', items: Array.from(object, child) };
  if (object instanceof Map)
    return { as: 'map', items: Array.from(object, ([key, item]) => [child(key), child(item)]) };
  if (
    object instanceof Date ||
    object instanceof RegExp ||
    object instanceof ArrayBuffer ||
    ArrayBuffer.isView(object)
  ) {
    return { as: 'clone', value: structuredClone(object) };
  }
  refuseAsValue(object);
  if (typeof object === 'function') throw new Uncloneable('function');
  const className = classNameOf(object);
  return { as: 'object', className, fields: Object.entries(object).map(([key, item]) => [key, child(item)]) };
}

/** Only a top-level class can be found again on another thread. Any other may cross if it has no methods to lose. */
function classNameOf(object: object): string | undefined {
  const prototype = Object.getPrototypeOf(object);
  if (prototype === null || prototype === Object.prototype) return undefined;
  const name = String(prototype.constructor?.name);
  if (current().scope.learnerBinding(name) === prototype.constructor) return name;
  if (Reflect.ownKeys(prototype).length > 1) throw new Uncloneable(name);
  return undefined;
}

function decodeValue(wire: Wire, seen: Map<object, unknown>): unknown {
  if (wire === null || typeof wire !== 'object') return wire;
  if (seen.has(wire)) return seen.get(wire);
  const child = (item: Wire): unknown => decodeValue(item, seen);
  const begin = <Value>(value: Value): Value => {
    seen.set(wire, value);
    return value;
  };
  switch (wire.as) {
    case 'array': {
      const array = begin<unknown[]>([]);
      for (const item of wire.items) array.push(child(item));
      return array;
    }
    case 'set':
      return wire.items.reduce((set, item) => set.add(child(item)), begin(new Set()));
    case 'map':
      return wire.items.reduce((map, [key, item]) => map.set(child(key), child(item)), begin(new Map()));
    case 'object':
      return defineFields(
        begin(Object.create(learnerPrototype(wire.className) ?? Object.prototype)),
        wire.fields,
        child,
      );
    case 'error':
      return defineFields(begin(reviveError(wire.className, wire.line)), wire.fields, child);
    case 'clone':
      return begin(structuredClone(wire.value));
    case 'reference':
      return findOrRegister(wire.id, () => createHandle(wire.kind as string));
    case 'task':
      return findOrRegister(wire.id, () => createTaskCall(current().scope.find(wire.definition) as object, wire.args));
  }
}

function findOrRegister(id: string, create: () => object): object {
  const { scope } = current();
  const object = scope.find(id) ?? create();
  scope.register(id, object);
  return object;
}

function learnerPrototype(className: string | undefined): object | undefined {
  return className === undefined
    ? undefined
    : (current().scope.learnerBinding(className) as { prototype?: object } | undefined)?.prototype;
}

function reviveError(className: string, line: number | undefined): Error {
  const error = new Error();
  Object.defineProperty(error, 'stack', { value: className });
  suggestLine(error, line);
  return Object.setPrototypeOf(
    error,
    ERROR_CLASSES.get(className)?.prototype ?? learnerPrototype(className) ?? Error.prototype,
  );
}

function defineFields(target: object, fields: [string, Wire][], child: (item: Wire) => unknown): object {
  for (const [key, item] of fields)
    Object.defineProperty(target, key, { value: child(item), writable: true, enumerable: true, configurable: true });
  return target;
}
