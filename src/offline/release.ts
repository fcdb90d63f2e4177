export interface SiteFile {
  bytes: number;
  /** A page has none, since some hosts add to pages. It is known by its stamp. */
  integrity?: string;
  /** For a page: what must be stored before it is. */
  needs?: string[];
}

/** One build of the site. Files go by their path within it, and a page's ends with its folder. */
export interface Release {
  id: string;
  files: Record<string, SiteFile>;
}

export function releaseStamp(id: string): string {
  return `<meta name="release" content="${id}">`;
}

/** What a page asks of the service worker. `status` and `save` are answered on the port that comes with them. */
export type OfflineRequest = { kind: 'keep'; urls: string[] } | { kind: 'status' } | { kind: 'save' };

export interface OfflineStatus {
  stage: 'unsaved' | 'saving' | 'saved' | 'failed' | 'full';
  storedBytes: number;
  totalBytes: number;
}
