import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { type Release, releaseStamp, type SiteFile } from '../offline/release';
import { bundleScript } from '../sandbox/bundle';
import { pageNeeds } from './page-needs';
import { withRelativeLinks, withRelativeStyleLinks } from './relative-links';

const PAGE = /(^|\/)index\.html$/;

/** Makes the built site work at any address, and offline. It must come after Starlight, which writes the search index. */
export function finishBuild(): AstroIntegration {
  let base = '/';
  let root = '';
  return {
    name: 'finish-build',
    hooks: {
      'astro:config:setup': ({ command, updateConfig }) => {
        // Scripts then find their chunks and workers from their own address.
        const renderBuiltUrl = (_: string, { ssr }: { ssr: boolean }): { relative: boolean } => ({ relative: !ssr });
        if (command === 'build') updateConfig({ vite: { experimental: { renderBuiltUrl } } });
      },
      'astro:config:done': ({ config }) => {
        base = config.base.replace(/\/?$/, '/');
        root = fileURLToPath(config.root);
      },
      'astro:build:done': async ({ dir }) => {
        const site = fileURLToPath(dir);
        const release = relocate(site, base);
        const worker = await bundleScript(join(root, 'src/offline/service-worker.ts'));
        writeFileSync(join(site, 'service-worker.js'), `const RELEASE=${JSON.stringify(release)};${worker}`);
      },
    },
  };
}

function relocate(site: string, base: string): Release {
  renameSync(join(site, 'pagefind'), join(site, 'data', 'pagefind'));
  // Like scripts, data gets a name that changes with it, so that a page can never be given another release's.
  const data = `data-${fingerprint(readFolder(join(site, 'data')))}/`;
  renameSync(join(site, 'data'), join(site, data));
  const built = readFolder(site);
  const id = fingerprint(built);
  const needsOf = pageNeeds(built, data);
  const files = [...built].map(([path, original]): [string, SiteFile] => {
    let bytes = original;
    if (PAGE.test(path)) {
      const html = String(original).replace(`"${base}data/"`, `"${base}${data}"`);
      bytes = Buffer.from(withRelativeLinks(html, path, base).replace('</head>', `${releaseStamp(id)}</head>`));
    }
    if (path.endsWith('.css')) bytes = Buffer.from(withRelativeStyleLinks(String(original), path, base));
    if (bytes !== original) writeFileSync(join(site, path), bytes);
    const details = PAGE.test(path)
      ? { needs: needsOf(path) }
      : { integrity: `sha256-${createHash('sha256').update(bytes).digest('base64')}` };
    return [path.replace(PAGE, '$1'), { bytes: bytes.length, ...details }];
  });
  return { id, files: Object.fromEntries(files) };
}

function readFolder(folder: string): Map<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? [join(entry.parentPath, entry.name)] : [],
  );
  return new Map(paths.sort().map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]));
}

function fingerprint(files: Map<string, Buffer>): string {
  const hash = createHash('sha256');
  for (const [path, bytes] of files) hash.update(path).update(bytes);
  return hash.digest('hex').slice(0, 10);
}
