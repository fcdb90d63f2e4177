import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import type { SourceFile } from '../classroom/archive';
import { CommandError } from './command-error';

/** One file, or every file below a folder, named from there with forward slashes. */
export function filesAt(path: string): (SourceFile & { path: string; read(): Buffer })[] {
  if (!existsSync(path)) throw new CommandError(`Cannot read ${path}: there is no such file or folder.`);
  const isFolder = statSync(path).isDirectory();
  const names = isFolder ? readdirSync(path, { recursive: true, encoding: 'utf8' }).sort() : [basename(path)];
  return names.flatMap((name) => {
    const full = isFolder ? join(path, name) : path;
    // A broken link has no status. It is kept, so that reading it reports it.
    const status = statSync(full, { throwIfNoEntry: false });
    return status && !status.isFile()
      ? []
      : [{ name: name.replaceAll(sep, '/'), path: full, size: status?.size ?? 0, read: () => readFileSync(full) }];
  });
}
