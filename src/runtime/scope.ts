import { current, misuse } from './ambient';
import type { Environment, ModuleName } from './protocol';
import { isOutsideWorld } from './thrown';

export type Exports = Record<string, unknown>;
/** Readers for a module's top-level variables, which the compiler adds. */
export type Bindings = Record<string, () => unknown>;
export type ModuleBody = (
  exports: Exports,
  require: (name: string) => unknown,
  tick: (line: number) => void,
  undeclared: (name: TemplateStringsArray) => never,
) => Bindings;

/** How modules come to life in this worker. */
export interface Loader {
  evaluate(code: string): ModuleBody;
  /** What each module may import, by specifier. */
  libraries: Record<ModuleName, ReadonlyMap<string, unknown>>;
}

export interface LoadedModule {
  exports: Exports;
  bindings: Bindings;
  /** The tasks and shared objects that its top level made. */
  made: object[];
}

/** One copy of the program: its modules, and the ids by which its objects are known to other threads. */
export class Scope {
  readonly modules = new Map<ModuleName, LoadedModule>();
  readonly #objects = new Map<string, object>();
  readonly #ids = new Map<object, string>();
  #loading: { name: ModuleName; made: object[] } | undefined;
  #idsGiven = 0;

  /** @param loadOnDemand Called when an id belongs to a module that has not been loaded here. */
  constructor(
    readonly environment: Environment,
    readonly loader: Loader,
    readonly idPrefix: string,
    readonly loadOnDemand: (name: ModuleName) => void = () => undefined,
  ) {}

  get isLoading(): boolean {
    return this.#loading !== undefined;
  }

  requireLoaded(): void {
    if (this.#loading) misuse('top-level-work');
  }

  load(name: ModuleName): LoadedModule {
    const exports: Exports = {};
    const made: object[] = [];
    const require = (specifier: string): unknown =>
      this.loader.libraries[name].get(specifier) ?? misuse('unknown-import', { name: specifier });
    const body = this.loader.evaluate(this.environment.modules[name] ?? '() => ({})');
    this.#loading = { name, made };
    try {
      const module = { exports, made, bindings: body(exports, require, tick, undeclared) };
      this.modules.set(name, module);
      return module;
    } finally {
      this.#loading = undefined;
    }
  }

  /** Things made at a top level are numbered in order, so every copy of the module gives them the same ids. */
  enrolIfLoading(object: object): void {
    if (this.#loading) this.register(`${this.#loading.name}#${this.#loading.made.push(object)}`, object);
  }

  register(id: string, object: object): void {
    this.#objects.set(id, object);
    if (!this.#ids.has(object)) this.#ids.set(object, id);
  }

  knownId(object: object): string | undefined {
    return this.#ids.get(object);
  }

  idOf(object: object): string {
    if (!this.#ids.has(object)) this.register(`${this.idPrefix}#${++this.#idsGiven}`, object);
    return this.#ids.get(object) as string;
  }

  find(id: string): object | undefined {
    if (id.startsWith('learner#')) this.#need('learner');
    if (id.startsWith('checks#')) this.#need('checks');
    return this.#objects.get(id);
  }

  /** The value of one of the learner's top-level names. */
  learnerBinding(name: string): unknown {
    const bindings = this.#need('learner')?.bindings;
    return bindings && Object.hasOwn(bindings, name) ? bindings[name]?.() : undefined;
  }

  nameOf(value: unknown): string | undefined {
    for (const { bindings } of this.modules.values()) {
      const name = Object.keys(bindings).find((key) => bindings[key]?.() === value);
      if (name) return name;
    }
    return undefined;
  }

  #need(name: ModuleName): LoadedModule | undefined {
    if (!this.modules.has(name) && !this.#loading) this.loadOnDemand(name);
    return this.modules.get(name);
  }
}

const tick = Object.freeze((line: number): void => {
  if (!current().meter.allowIteration()) misuse('endless-loop', { thread: current().self.name }, line);
});

const undeclared = Object.freeze(([name = '']: TemplateStringsArray): never => {
  if (isOutsideWorld(name)) misuse('no-such-global', { name });
  return misuse(name === 'TimeUnit' ? 'no-time-unit' : 'undeclared', { name });
});
