const TAG = /<[a-z][^<>]*>/g;
const ADDRESS = /(\s(?:href|src|component-url|renderer-url|before-hydration-url)=")(\/(?!\/)[^"]*)/g;
const STYLE_ADDRESS = /(url\(["']?)(\/(?!\/)[^)]*)/g;

/** `path` is the file's own, within the site. `base` is where Astro believed the site to be. */
export function withRelativeLinks(html: string, path: string, base: string): string {
  return html.replace(TAG, (tag) => tag.replace(ADDRESS, relativeFrom(path, base)));
}

export function withRelativeStyleLinks(css: string, path: string, base: string): string {
  return css.replace(STYLE_ADDRESS, relativeFrom(path, base));
}

function relativeFrom(path: string, base: string): (whole: string, opening: string, address: string) => string {
  const toRoot = '../'.repeat(path.split('/').length - 1) || './';
  return (whole, opening, address) =>
    `${address}/`.startsWith(base) ? opening + toRoot + address.slice(base.length) : whole;
}
