import { type UnzipFileInfo, unzipSync } from 'fflate';
import { InputError } from '../text/message';

export const ARCHIVE_LIMITS = { fileMb: 10, archiveMb: 500, unpackedMb: 300, entries: 10_000 };
/** Each extraction walks the whole directory, so small entries are taken out together. */
const BATCH = { entries: 200, largestBytes: 200_000 };

/** Read only when wanted, so that an oversized file never is. */
export interface SourceFile {
  name: string;
  size: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

/** Two entries can share a name, so each also has its position. */
type Entry = { name: string; size: number; position: number };

export function byName(a: { name: string }, b: { name: string }): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}

/** An entry is inflated into a buffer of the size that it claims, so one that lies is cut short and cannot take more. */
export function entriesOf(archive: string, bytes: Uint8Array): SourceFile[] {
  const entries = list(bytes).sort(byName);
  let ready = new Map<Entry, Uint8Array>();
  const read = (entry: Entry, index: number): Uint8Array => {
    if (!ready.has(entry)) {
      const following = entries
        .slice(index + 1, index + BATCH.entries)
        .filter(({ name, size }, place) => size <= BATCH.largestBytes && name !== entries[index + place]?.name);
      try {
        ready = extract(bytes, [entry, ...following]);
      } catch {
        // One damaged entry must not cost its neighbours their marks.
        ready = extract(bytes, [entry]);
      }
    }
    return ready.get(entry) as Uint8Array;
  };
  return entries.map((entry, index) => ({
    ...entry,
    name: `${archive}/${entry.name}`,
    read: () => read(entry, index),
  }));
}

function list(bytes: Uint8Array): Entry[] {
  const entries: Entry[] = [];
  const note = ({ name, size, originalSize }: UnzipFileInfo): false => {
    if (entries.push({ name, size: Math.max(size, originalSize), position: entries.length }) > ARCHIVE_LIMITS.entries)
      throw new InputError('review.file.manyEntries', { limit: ARCHIVE_LIMITS.entries });
    return false;
  };
  unzipSync(bytes, { filter: note });
  return entries;
}

function extract(bytes: Uint8Array, wanted: Entry[]): Map<Entry, Uint8Array> {
  const positions = new Set(wanted.map(({ position }) => position));
  let position = 0;
  const files = unzipSync(bytes, { filter: () => positions.has(position++) });
  return new Map(wanted.map((entry) => [entry, files[entry.name] ?? new Uint8Array()]));
}
