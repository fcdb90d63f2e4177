/** Monaco's own controls, such as Find, in the languages that the course ships in. */
const CONTROLS: Record<string, () => Promise<unknown>> = {
  'zh-cn': () => import('monaco-editor/nls/lang/zh-cn'),
};

export async function loadFullEditor(language: string): Promise<typeof import('./full-editor')> {
  // It reads its words as it loads.
  await CONTROLS[language]?.();
  return import('./full-editor');
}
