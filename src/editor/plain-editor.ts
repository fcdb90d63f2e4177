import type { CodeEditor, EditorEvents } from './code-editor';

/** The text area that is in the page from the start, and stays on touch screens. */
export function attachPlainEditor(area: HTMLTextAreaElement, events: EditorEvents): CodeEditor {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  area.addEventListener('input', () => events.onEdit(area.value), options);
  area.addEventListener(
    'keydown',
    (event) => {
      if (event.key === 'Escape' && !event.isComposing) events.onEscape();
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      events.onSubmit();
    },
    options,
  );
  area.addEventListener('beforeinput', (event) => keepIndent(area, event), options);
  area.addEventListener('compositionstart', () => area.toggleAttribute('data-composing', true), options);
  area.addEventListener('compositionend', () => area.toggleAttribute('data-composing', false), options);
  return {
    getText: () => area.value,
    setText: (text) => {
      area.value = text;
    },
    markLine: () => undefined,
    goToLine: (line) => {
      const lines = area.value.split('\n');
      const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
      area.focus();
      area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
      area.scrollTop = (area.scrollHeight * (line - 3)) / lines.length;
    },
    dispose: () => listening.abort(),
  };
}

/** A phone has no Tab key, so a new line starts where the last one did. */
function keepIndent(area: HTMLTextAreaElement, event: InputEvent): void {
  if (event.inputType !== 'insertLineBreak') return;
  const indent = /^ */.exec(area.value.slice(0, area.selectionStart).split('\n').at(-1) as string)?.[0];
  // Unlike setting the value, this command can be undone.
  if (indent && document.execCommand('insertText', false, `\n${indent}`)) event.preventDefault();
}

/** Resolves once no input method is in the middle of a word, which a swap of editors would lose. */
export function whenNotComposing(area: HTMLTextAreaElement): Promise<unknown> {
  return new Promise((resolve) =>
    area.hasAttribute('data-composing')
      ? area.addEventListener('compositionend', resolve, { once: true })
      : resolve(undefined),
  );
}
