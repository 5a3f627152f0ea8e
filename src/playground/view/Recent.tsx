/** What the last move led to, for a screen that has no room for the story. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { State } from "../machine.ts";
import { digestOf, weightiest } from "../timeline.ts";
import { Because } from "./controls.tsx";

const MOST_LINES = 3;

export function Recent({ state: { run, since, step } }: { state: State }): JSX.Element | null {
  const [isWhole, setWhole] = useState(false);
  const lines = digestOf(run.report.steps.slice(since ?? step, step));
  const shown = isWhole ? lines : weightiest(lines, MOST_LINES);
  if (lines.length === 0) return null;
  return (
    <ol class="pg-recent" aria-label="What just happened">
      {shown.map(({ times, ...told }) => (
        <li>
          <Because reason={times > 1 ? { ...told, text: `${told.text} (${times} times)` } : told} />
        </li>
      ))}
      {shown.length < lines.length && (
        <li>
          <button type="button" class="pg-link" onClick={() => setWhole(true)}>
            Show all {lines.length} steps
          </button>
        </li>
      )}
    </ol>
  );
}
