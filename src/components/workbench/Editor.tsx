import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CodeEditor, EditorEvents } from '../../editor/code-editor';
import { loadFullEditor } from '../../editor/load-editor';
import { attachPlainEditor, whenNotComposing } from '../../editor/plain-editor';
import { useText } from '../language';
import { pageLanguage } from '../site-path';
import { fetchApiTypes } from './downloads';

interface Props extends EditorEvents {
  label: string;
  starter: string;
  source: string;
  problemLine: number | undefined;
  isNear: boolean;
  area: RefObject<HTMLTextAreaElement>;
  editor: { current: CodeEditor | undefined };
}

const LINE_PX = 20;

/** A text area that gives way to Monaco once it is near, except on a touch screen, which Monaco does not support. */
export function Editor({ label, starter, source, problemLine, isNear, area, editor, ...handlers }: Props): JSX.Element {
  const t = useText();
  const host = useRef<HTMLDivElement>(null);
  const [upgrade, setUpgrade] = useState<'waiting' | 'loading' | 'done' | 'failed'>('waiting');
  const latest = useRef(handlers);
  latest.current = handlers;
  const events = useRef<EditorEvents>({
    onEdit: (text) => latest.current.onEdit(text),
    onSubmit: () => latest.current.onSubmit(),
    onEscape: () => latest.current.onEscape(),
  }).current;
  // Rendered once. From then on the text area is its own master, as the caret would jump if it were redrawn.
  const [textArea] = useState(() => (
    <textarea
      ref={area}
      aria-label={label}
      spellcheck={false}
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      wrap="off"
    >
      {starter}
    </textarea>
  ));

  useEffect(() => {
    editor.current = attachPlainEditor(area.current as HTMLTextAreaElement, events);
    return () => {
      editor.current?.dispose();
      editor.current = undefined;
    };
  }, [area, editor, events]);

  useLayoutEffect(() => {
    if (editor.current && editor.current.getText() !== source) editor.current.setText(source);
  }, [editor, source]);

  useEffect(() => editor.current?.markLine(problemLine), [editor, problemLine, upgrade]);

  useEffect(() => {
    if (!isNear || upgrade !== 'waiting' || matchMedia('(pointer: coarse)').matches) return;
    setUpgrade('loading');
    const swap = async (): Promise<void> => {
      const types = await fetchApiTypes();
      const { replaceWithMonaco } = await loadFullEditor(pageLanguage());
      if (area.current) await whenNotComposing(area.current);
      if (!area.current || !host.current) return;
      editor.current?.dispose();
      editor.current = replaceWithMonaco(area.current, host.current, types, events);
    };
    swap().then(
      () => setUpgrade('done'),
      () => setUpgrade('failed'),
    );
  }, [isNear, upgrade, area, editor, events]);

  const lines = Math.min(28, Math.max(14, starter.split('\n').length + 1));
  return (
    <>
      <div class="editor" data-editor={upgrade === 'done' ? 'full' : 'plain'} style={{ height: lines * LINE_PX + 24 }}>
        <div class="editor-host" ref={host} />
        {textArea}
      </div>
      {upgrade === 'failed' && (
        <p class="notice">
          {t('editor.failed')}{' '}
          <button type="button" class="btn" onClick={() => setUpgrade('waiting')}>
            {t('editor.retry')}
          </button>
        </p>
      )}
    </>
  );
}
