import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

interface Patch {
  readonly file: RegExp;
  readonly from: string | RegExp;
  readonly to: string;
}

const PATCHES: readonly Patch[] = [
  // The helper for starting workers imports nearly every feature as a side effect.
  { file: /monaco-editor.*internal[\\/]common[\\/]workers\.js$/, from: /^import '[^']+';\n/gm, to: '' },
  // We start the type worker ourselves, and this unused way to it would be bundled too.
  { file: /monaco-editor.*typescript[\\/]workerManager\.js$/, from: /^ *createWorker: .*\n/m, to: '' },
  // Suggestions measure from the top of the page, so on a scrolled page they never find room below the caret.
  {
    file: /monaco-editor.*[\\/]suggestWidget\.js$/,
    from: 'getDomNodePagePosition(this.editor.getDomNode())',
    to: 'this.editor.getDomNode().getBoundingClientRect()',
  },
  // Hover docs must keep clear of the site's header.
  { file: /monaco-editor.*[\\/]contentWidgets\.js$/, from: 'TOP_PADDING = 22', to: 'TOP_PADDING = 70' },
];

function applyPatch(path: string, { from, to }: Patch): string {
  const original = readFileSync(path, 'utf8');
  const patched = original.replace(from, to);
  if (patched === original) throw new Error(`${path} no longer contains ${from}. Update or remove its patch.`);
  return patched;
}

/** Changes the few lines of Monaco that do not suit an editor inside a long page. */
export function patchMonaco(): Plugin {
  const name = 'patch-monaco';
  return {
    name,
    load: (id, options) => {
      // Pages are rendered with no editor. Bundling it for that would leave a second copy of its workers in the site.
      if (options?.ssr && id.endsWith('/src/editor/full-editor.ts')) return 'export {};';
      const patch = PATCHES.find(({ file }) => file.test(id));
      return patch && applyPatch(id, patch);
    },
    // The development server bundles dependencies with esbuild, which does not run Vite's plugins.
    config: () => ({
      optimizeDeps: {
        esbuildOptions: {
          plugins: PATCHES.map((patch) => ({
            name,
            setup: (build) =>
              build.onLoad({ filter: patch.file }, ({ path }) => ({ contents: applyPatch(path, patch) })),
          })),
        },
      },
    }),
  };
}
