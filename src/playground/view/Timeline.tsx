import type { JSX } from "preact";
import type { Report } from "../../scenario/report.ts";
import { foldedLength, gistOf } from "../timeline.ts";
import { RuleLink, Words } from "./Words.tsx";

interface Props {
  readonly report: Report;
  readonly stops: readonly number[];
  readonly step: number;
  /** The step that the caption tells. */
  readonly told: number;
  /** Whether the game stands at a question that nothing answers. */
  readonly isWaiting: boolean;
  goTo(step: number): void;
}

/** The buttons and slider that step through the game, and a caption for the step shown. */
export function Timeline({ report, stops, step, told, isWaiting, goTo }: Props): JSX.Element {
  const at = stops.indexOf(step);
  const last = stops.length - 1;
  const button = (label: string, icon: string, to: number): JSX.Element => (
    <button
      type="button"
      class={`pg-skip pg-skip-${icon}`}
      aria-label={label}
      title={label}
      aria-disabled={to === at || to < 0 || to > last}
      onClick={() => goTo(stops[to] ?? step)}
    />
  );
  return (
    <div class="pg-timeline">
      <div class="pg-transport">
        {button("Go to the start", "start", 0)}
        {button("Previous step", "back", at - 1)}
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`Step ${at} of ${last}`}
          min={0}
          max={last}
          value={at}
          onInput={(event) => goTo(stops[event.currentTarget.valueAsNumber] ?? step)}
        />
        {button("Next step", "on", at + 1)}
        {button("Go to the end", "end", last)}
      </div>
      <p class="pg-caption" aria-live="polite">
        <span class="pg-count">
          {at}/{last}
        </span>{" "}
        {isWaiting ? (
          <span>A player has a choice to make.</span>
        ) : (
          <Caption report={report} step={told} isStart={at === 0} />
        )}
      </p>
    </div>
  );
}

function Caption({ report, step, isStart }: { report: Report; step: number; isStart: boolean }): JSX.Element {
  const current = report.steps[step - 1];
  if (!current) return <span>An empty table.</span>;
  if (isStart && step === foldedLength(report.steps)) return <span>The board is set. Step on to play it out.</span>;
  const claim = report.claims[current.claim ?? -1];
  return (
    <span>
      {claim && <b>{claim.held ? "Holds: " : "Doesn't hold: "}</b>}
      <Words text={claim?.text ?? gistOf(current)} /> <RuleLink of={current} />
    </span>
  );
}
