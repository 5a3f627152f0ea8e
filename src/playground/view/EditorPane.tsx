/** The script: in a plain box at once, then in Monaco when that has arrived. Monaco doesn't work by touch. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Report } from "../../scenario/report.ts";
import { DownloadError } from "../downloads/files.ts";
import type { Marker, ScriptEditor } from "../editor/contract.ts";
import { loadEditor } from "../editor/load.ts";
import type { Session } from "../session.ts";
import { Failure } from "./Notices.tsx";
import { classes } from "./Words.tsx";

export function EditorPane({ session, isShown }: { session: Session; isShown: boolean }): JSX.Element {
  const { source, run, ran, step } = session.state;
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<ScriptEditor>();
  const [error, setError] = useState<DownloadError>();

  const isPlain = matchMedia("(pointer: coarse) and (hover: none)").matches;
  const type = (text: string): void => session.send({ type: "typed", source: text });
  const runNow = (): void => session.send({ type: "run" });

  const load = async (): Promise<void> => {
    setError(undefined);
    try {
      const createEditor = await loadEditor();
      const events = { onChange: type, onRun: runNow };
      if (host.current) setEditor(createEditor(host.current, session.state.source, events));
    } catch (failure) {
      if (!(failure instanceof DownloadError)) throw failure;
      setError(failure);
    }
  };
  useEffect(() => void (isPlain || load()), []);
  // Effects run late, so this takes the newest source: an older one would undo what has been typed since.
  useEffect(() => editor?.setSource(session.state.source), [editor, source]);
  useEffect(() => editor?.setMarkers(markersOf(run.report)), [editor, run]);
  const line = ran === source ? run.report.steps[step - 1]?.line : undefined;
  useEffect(() => editor?.showLine(line), [editor, line]);

  const [first, ...others] = markersOf(run.report).toReversed();

  return (
    <div class="pg-editor" hidden={!isShown}>
      {error && <Failure message={error.message} needsReload={error.needsReload} retry={load} />}
      <p class={classes("pg-errors", first && "bad")} aria-live="polite">
        {first ? `Line ${first.line}: ${first.message}` : "No errors when it last ran."}
        {others.length > 0 && ` And ${others.length} more.`}
      </p>
      <div class="pg-monaco" ref={host} hidden={!editor} />
      {!editor && (
        <textarea
          class="pg-monaco"
          aria-label="The script"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          value={source}
          onInput={(event) => type(event.currentTarget.value)}
        />
      )}
      <p class="pg-row">
        <button type="button" class="button" onClick={runNow}>
          Run
        </button>
        <span class="pg-hint">
          {editor ? "Runs when you pause, or on Ctrl/⌘+Enter." : "Runs when you pause."}
          {!editor && !error && !isPlain && " Loading the full editor…"}
        </span>
      </p>
      {run.log.length > 0 && <textarea class="pg-log" readOnly aria-label="Output" value={run.log.join("\n")} />}
    </div>
  );
}

function markersOf({ claims, problem }: Report): Marker[] {
  const failed = claims.filter(({ held }) => !held).slice(0, 100);
  const markers = failed.map(({ line, text, expected, actual }) => ({
    line,
    message: `"${text}" doesn't hold: expected ${expected}, actual ${actual}.`,
  }));
  return [...markers, ...(problem ? [problem] : [])].flatMap(({ line, message }) => (line ? [{ line, message }] : []));
}
