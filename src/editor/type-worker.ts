import { build } from 'esbuild';
import type { Plugin } from 'vite';

const ENTRY = 'monaco-editor/languages/features/typescript/ts.worker';
const OWN_ID = '\0type-worker';

/** Bundles Monaco's TypeScript worker with esbuild. Rollup would spend a third of the whole build on it. */
export function typeWorker(): Plugin {
  return {
    name: 'type-worker',
    apply: 'build',
    enforce: 'pre',
    resolveId: (source) => (source === `${ENTRY}?worker` ? OWN_ID : null),
    async load(id) {
      if (id !== OWN_ID) return null;
      const { outputFiles } = await build({
        entryPoints: [ENTRY],
        bundle: true,
        write: false,
        minify: true,
        target: 'es2022',
      });
      const file = this.emitFile({ type: 'asset', name: 'ts.worker.js', source: outputFiles[0]?.contents });
      return `export default function () { return new Worker(import.meta.ROLLUP_FILE_URL_${file}); }`;
    },
  };
}
