/** What happened, a sentence a step, each with its rule. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { StepView } from "../../scenario/report.ts";
import { foldedLength } from "../timeline.ts";
import { classes, Quote, RuleLink, Words } from "./Words.tsx";

interface Props {
  readonly steps: readonly StepView[];
  readonly step: number;
  readonly withRoutine: boolean;
  setWithRoutine(shown: boolean): void;
  goTo(step: number): void;
}

/** A longer story shows only this many lines, around the current one. */
const MOST_LINES = 300;

const LABELS: Partial<Record<StepView["kind"], string>> = {
  replacement: "replacement",
  "state-based": "state-based action",
  "near miss": "didn't happen",
  illegal: "not allowed",
  derivation: "worked out",
};

export function Story({ steps, step, withRoutine, setWithRoutine, goTo }: Props): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const shownStep = useRef(step);
  useEffect(() => {
    const line = scroller.current?.querySelector<HTMLElement>("[aria-current]");
    if (line && shownStep.current !== step && scroller.current) reveal(line, scroller.current);
    shownStep.current = step;
  }, [step]);

  const routine = steps.filter(({ kind }) => kind === "routine").length;
  const told = steps.flatMap(({ kind }, index) =>
    kind !== "claim" && (kind !== "routine" || withRoutine) ? [index + 1] : [],
  );
  const current = told.findLastIndex((done) => done <= step);
  const from = Math.max(0, Math.min(current - MOST_LINES / 2, told.length - MOST_LINES));
  const shown = told.slice(from, from + MOST_LINES);
  const folded = foldedLength(steps);
  const lines = (numbers: readonly number[]): JSX.Element[] =>
    numbers.map((done) => <Line key={done} view={steps[done - 1]} done={done} step={step} goTo={goTo} />);
  const setup = shown.filter((done) => done <= folded);

  return (
    <div class="pg-story">
      <div class="pg-heading">
        <p class="label">What happens</p>
        {routine > 0 && (
          <button type="button" class="pg-link" onClick={() => setWithRoutine(!withRoutine)}>
            {withRoutine ? "Hide" : "Show"} routine steps
          </button>
        )}
      </div>
      <div class="pg-scroll" ref={scroller}>
        {setup.length > 0 && (
          <details open={step < folded}>
            <summary>Setting up the board</summary>
            <ol aria-label="Setup">{lines(setup)}</ol>
          </details>
        )}
        {told.length === 0 && <p class="pg-hint">Nothing yet.</p>}
        {shown.length > setup.length && <ol aria-label="Story">{lines(shown.slice(setup.length))}</ol>}
      </div>
      {shown.length < told.length && (
        <p class="pg-hint">
          Lines {from + 1} to {from + shown.length} of {told.length}. The timeline reaches the rest.
        </p>
      )}
    </div>
  );
}

/** Scrolls the story alone, never the page. */
function reveal(line: HTMLElement, scroller: HTMLElement): void {
  const [inner, outer] = [line.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    scroller.scrollTop += inner.top - outer.top - outer.height / 3;
}

function Line(props: { view?: StepView; done: number; step: number; goTo(step: number): void }): JSX.Element | null {
  const { view, done, step, goTo } = props;
  if (!view) return null;
  const label = LABELS[view.kind];
  return (
    <li class={classes(`pg-line pg-is-${view.kind.replace(" ", "-")}`, done > step && "pg-ahead")}>
      <button type="button" aria-current={done === step ? "step" : undefined} onClick={() => goTo(done)}>
        {label && <span class="pg-kind">{label} </span>}
        <Words text={view.text} />
        {view.quote && <Quote quote={view.quote} />}
        {view.before !== undefined && view.after !== undefined && (
          <span class="pg-swap">
            <i> without it </i>
            <span>
              <Words text={view.before} />
            </span>
            <i> with it </i>
            <span>
              <Words text={view.after} />
            </span>
          </span>
        )}
      </button>
      <RuleLink of={view} />
    </li>
  );
}
