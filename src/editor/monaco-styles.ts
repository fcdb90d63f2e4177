import type { Plugin } from 'vite';

const MONACO_SCRIPT = /monaco-editor[\\/]esm[\\/].*\.js$/;
const STYLE_IMPORT = /^import '([^']+\.css)';$/gm;

/** They are gathered into one element, since a hundred stylesheets make every later change of style slow. */
const addStyles = (styles: string): string =>
  `if ((globalThis.monacoStyles ??= []).push(${styles}) === 1) queueMicrotask(() => { document.head.appendChild(document.createElement('style')).textContent = monacoStyles.splice(0).join(''); });`;

/** Astro's build drops stylesheets that only a lazy import uses. This plugin makes Monaco's scripts carry their own. */
export function monacoStyles(): Plugin {
  return {
    name: 'monaco-styles',
    apply: 'build',
    transform: (code, id) =>
      MONACO_SCRIPT.test(id)
        ? code.replace(
            STYLE_IMPORT,
            (_, path: string, offset: number) =>
              `import styles${offset} from '${path}?inline'; ${addStyles(`styles${offset}`)}`,
          )
        : null,
  };
}
