import { build, type OutputFile } from 'esbuild';
import type { SandboxSources } from './messages';

/** How esbuild keeps names. Arrow functions are let off, as naming each new one costs a tenth of a trivial task's time. */
const NAMING_HELPER = /(\(([\w$]+),[\w$]+\)=>)([\w$]+\(\2,"name",)/;

/** One file as a classic script. Chromium refuses module workers made from a blob in a sandboxed frame. */
export async function bundleScript(entry: string, globalName?: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'iife',
    globalName,
    target: 'es2022',
    minify: true,
    // Class names are how exceptions and shared objects are recognised across threads.
    keepNames: true,
    banner: { js: '"use strict";' },
  });
  return (outputFiles[0] as OutputFile).text.replace(NAMING_HELPER, '$1!$2.prototype?$2:$3');
}

/** @param root The folder that holds `src`. */
export async function bundleSandbox(root: string): Promise<SandboxSources> {
  const [kernel, thread] = await Promise.all([
    bundleScript(`${root}/src/sandbox/kernel.worker.ts`),
    bundleScript(`${root}/src/sandbox/thread.worker.ts`),
  ]);
  return { kernel, thread };
}
