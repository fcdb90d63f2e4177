import type { CodeEditor, EditorEvents } from './code-editor';
import type { TypeFiles } from './learner-types';
import { configureMonaco, monaco } from './monaco';

const NOTHING_TO_DISMISS =
  '!suggestWidgetVisible && !findWidgetVisible && !parameterHintsVisible && !inSnippetMode && !editorHasMultipleSelections';

let editorsMade = 0;

/** Puts Monaco in place of a text area, taking over its text, caret, scroll position and focus. */
export function replaceWithMonaco(
  area: HTMLTextAreaElement,
  host: HTMLElement,
  types: TypeFiles,
  events: EditorEvents,
): CodeEditor {
  if (editorsMade++ === 0) configureMonaco(types);
  const model = monaco.editor.createModel(area.value, 'typescript', monaco.Uri.file(`/code-${editorsMade}.ts`));
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  model.updateOptions({ tabSize: 2, insertSpaces: true });
  const editor = monaco.editor.create(host, {
    model,
    ariaLabel: area.getAttribute('aria-label') ?? undefined,
    automaticLayout: true,
    fixedOverflowWidgets: true,
    fontFamily: getComputedStyle(area).fontFamily,
    fontSize: 13,
    lineHeight: 20,
    lineNumbersMinChars: 3,
    minimap: { enabled: false },
    overviewRulerLanes: 0,
    padding: { top: 12, bottom: 12 },
    // The default dims the last line's number until it cannot be read.
    renderFinalNewline: 'on',
    renderLineHighlightOnlyWhenFocus: true,
    scrollBeyondLastLine: false,
    scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
    wordBasedSuggestions: 'off',
  });

  const [anchor, caret] =
    area.selectionDirection === 'backward'
      ? [area.selectionEnd, area.selectionStart]
      : [area.selectionStart, area.selectionEnd];
  editor.setSelection(monaco.Selection.fromPositions(model.getPositionAt(anchor), model.getPositionAt(caret)));
  editor.setScrollTop(area.scrollTop);
  letTabPassThrough(editor, document.activeElement !== area);
  if (document.activeElement === area) editor.focus();
  area.hidden = true;

  let isReplacing = false;
  model.onDidChangeContent(() => isReplacing || events.onEdit(model.getValue()));
  // Actions, unlike commands, belong to one editor, and a lesson has several.
  const actions = [
    editor.addAction({
      id: 'submit',
      label: 'submit',
      keybindings: [monaco.KeyMod.CtrlCmd | monaco.KeyCode.Enter],
      run: () => events.onSubmit(),
    }),
    editor.addAction({
      id: 'leave',
      label: 'leave',
      keybindings: [monaco.KeyCode.Escape],
      keybindingContext: NOTHING_TO_DISMISS,
      run: () => events.onEscape(),
    }),
  ];
  const mark = editor.createDecorationsCollection();

  return {
    getText: () => model.getValue(),
    setText: (text) => {
      const view = editor.saveViewState();
      isReplacing = true;
      // As an edit, so that undo brings the old text back.
      model.pushStackElement();
      model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
      model.pushStackElement();
      isReplacing = false;
      editor.restoreViewState(view);
    },
    markLine: (line) =>
      void mark.set(
        line
          ? [{ range: new monaco.Range(line, 1, line, 1), options: { isWholeLine: true, className: 'problem-line' } }]
          : [],
      ),
    goToLine: (lineNumber) => {
      host.scrollIntoView({ block: 'nearest' });
      editor.setPosition({
        lineNumber,
        column: model.getLineFirstNonWhitespaceColumn(Math.min(lineNumber, model.getLineCount())) || 1,
      });
      editor.revealLineInCenterIfOutsideViewport(lineNumber);
      editor.focus();
    },
    dispose: () => {
      for (const part of [...actions, editor, model]) part.dispose();
    },
  };
}

/** Tab indents only once the learner has clicked or typed here. Until then it moves on, in either direction. */
function letTabPassThrough(editor: monaco.editor.IStandaloneCodeEditor, atFirst: boolean): void {
  const passThrough = (tabFocusMode: boolean): void => editor.updateOptions({ tabFocusMode });
  passThrough(atFirst);
  editor.onDidBlurEditorWidget(() => passThrough(true));
  editor.onMouseDown(() => passThrough(false));
  editor.onKeyDown(({ keyCode }) => [monaco.KeyCode.Tab, monaco.KeyCode.Shift].includes(keyCode) || passThrough(false));
}
