import { type Release, releaseStamp, type SiteFile } from './release';

const AT_ONCE = 6;
/** Stored beside the files. It means that later releases are to be saved whole too. */
const WHOLE_COURSE = 'whole-course';

/** What is stored of one release. Nothing from another can get in, and a page goes in only after all that it needs. */
export class OfflineCopy {
  readonly #family: string;
  readonly #name: string;
  readonly #storing = new Map<string, Promise<void>>();

  constructor(
    readonly release: Release,
    readonly scope: string,
  ) {
    this.#family = `thread-pool-workbook ${scope} `;
    this.#name = this.#family + release.id;
  }

  pathOf(address: string): string {
    const { origin, pathname } = new URL(address);
    return decodeURI((origin + pathname).slice(this.scope.length)).replace(/(^|\/)index\.html$/, '$1');
  }

  fileAt(path: string): SiteFile | undefined {
    return Object.hasOwn(this.release.files, path) ? this.release.files[path] : undefined;
  }

  read(path: string): Promise<Response | undefined> {
    return caches.match(this.scope + path, { cacheName: this.#name });
  }

  async storedPaths(name: string = this.#name): Promise<string[]> {
    return (await (await caches.open(name)).keys()).map(({ url }) => this.pathOf(url));
  }

  async keep(paths: readonly string[], onStored?: (path: string) => void): Promise<void> {
    const known = paths.filter((path) => this.fileAt(path));
    const isPage = (path: string): boolean => this.fileAt(path)?.needs !== undefined;
    const assets = new Set(known.flatMap((path) => this.fileAt(path)?.needs ?? path));
    for (const batch of [assets.values(), known.filter(isPage).values()]) {
      const work = async (): Promise<void> => {
        for (const path of batch) {
          await this.#storeOnce(path);
          onStored?.(path);
        }
      };
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    }
  }

  async keepWholeCourse(onStored?: (path: string) => void): Promise<void> {
    await this.keep(Object.keys(this.release.files), onStored);
    await (await caches.open(this.#name)).put(this.scope + WHOLE_COURSE, new Response());
  }

  /** Stores this release's version of all that earlier ones held. */
  async takeOver(): Promise<void> {
    const held = (await Promise.all((await this.#otherReleases()).map((name) => this.storedPaths(name)))).flat();
    await (held.includes(WHOLE_COURSE) ? this.keepWholeCourse() : this.keep(held));
  }

  /** The one before stays, for tabs that are still open on it. */
  async dropOldReleases(): Promise<void> {
    for (const name of (await this.#otherReleases()).slice(0, -1)) await caches.delete(name);
  }

  async #otherReleases(): Promise<string[]> {
    return (await caches.keys()).filter((name) => name.startsWith(this.#family) && name !== this.#name);
  }

  #storeOnce(path: string): Promise<void> {
    const storing = this.#storing.get(path) ?? this.#store(path).finally(() => this.#storing.delete(path));
    this.#storing.set(path, storing);
    return storing;
  }

  async #store(path: string): Promise<void> {
    if (await this.read(path)) return;
    const url = this.scope + path;
    const { integrity } = this.fileAt(path) as SiteFile;
    const response =
      (isImmutable(path) && (await caches.match(url))) ||
      (await fetch(url, { integrity, cache: isImmutable(path) ? 'default' : 'no-cache' }));
    const body = await response.blob();
    if (!response.ok || !(integrity || (await body.text()).includes(releaseStamp(this.release.id))))
      throw new Error(`${url} is missing, or is from another release.`);
    // Only its type is kept: a redirect or a Vary header would stop it from being served again.
    await (await caches.open(this.#name)).put(url, new Response(body));
  }
}

/** Whether a file's name changes whenever its contents do. */
export function isImmutable(path: string): boolean {
  return /^(_astro|data-[0-9a-f]+)\//.test(path);
}
