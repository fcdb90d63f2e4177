import { FORMAT } from './model';

export type StorageFault = 'blocked' | 'full' | 'newer';

const PREFIX = 'thread-pool-workbook/';
const CHANGED_HERE = 'workbook-storage';

class StorageError extends Error {
  constructor(readonly fault: StorageFault) {
    super(`Storage is ${fault}.`);
  }
}

function envelopeOf(text: string): { format?: unknown; value?: unknown } {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** Undefined if there is nothing, or nothing that this version can read. */
export function read<Value>(key: string): Value | undefined {
  try {
    const { format, value } = envelopeOf(localStorage.getItem(PREFIX + key) ?? '');
    return format === FORMAT ? (value as Value) : undefined;
  } catch {
    return undefined;
  }
}

/** Writes all of the entries or none. What it cannot read, it does not destroy. */
export function write(entries: Record<string, unknown>): void {
  const before = new Map<string, string | null>();
  const put = (key: string, text: string): void => {
    const old = localStorage.getItem(key);
    localStorage.setItem(key, text);
    before.set(key, old);
  };
  try {
    for (const [key, value] of Object.entries(entries)) {
      const old = localStorage.getItem(PREFIX + key);
      const { format } = old === null ? { format: FORMAT } : envelopeOf(old);
      if (typeof format === 'number' && format > FORMAT) throw new StorageError('newer');
      if (format !== FORMAT) put(`${PREFIX}unreadable/${key}`, old as string);
      put(PREFIX + key, JSON.stringify({ format: FORMAT, value }));
    }
  } catch (error) {
    // In reverse, so that each step fits where it fitted before.
    for (const [key, old] of [...before].reverse()) {
      if (old === null) localStorage.removeItem(key);
      else localStorage.setItem(key, old);
    }
    throw error instanceof StorageError
      ? error
      : new StorageError((error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked');
  }
  dispatchEvent(new Event(CHANGED_HERE));
}

/** Gives the fault in place of throwing it. */
export function attempt(action: () => void): StorageFault | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof StorageError) return error.fault;
    throw error;
  }
}

export function keys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

export function eraseAll(): void {
  for (const key of keys()) localStorage.removeItem(PREFIX + key);
  dispatchEvent(new Event(CHANGED_HERE));
}

/** Hears of changes from this tab and others. A page that was frozen misses them, so it looks again on waking. */
export function subscribe(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of [CHANGED_HERE, 'storage', 'pageshow', 'focus'])
    addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}
