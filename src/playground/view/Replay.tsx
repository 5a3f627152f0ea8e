/** A game to step through and inspect, without the means to change it. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Thing } from "../../scenario/next/views.ts";
import type { Session } from "../session.ts";
import { boardAt, changedSince, placesOn, stopsOf, toldAt } from "../timeline.ts";
import { type Verdict, verdictOf } from "../verdict.ts";
import { Board } from "./Board.tsx";
import { Claims } from "./Claims.tsx";
import { Button } from "./controls.tsx";
import { Inspection } from "./Inspector.tsx";
import { Failure } from "./Notices.tsx";
import { namesOn } from "./names.ts";
import type { Table } from "./Piece.tsx";
import { Sheet } from "./Sheet.tsx";
import { Story } from "./Story.tsx";
import { Timeline } from "./Timeline.tsx";

interface Props {
  readonly session: Session;
  /** Draws what goes above the game. There is no verdict until the game has run. */
  heading?(verdict: Verdict | undefined): ComponentChildren;
}

export function Replay({ session, heading }: Props): JSX.Element {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    session.onChange = (): void => redraw({});
  }, [session]);
  const { run, ran, source, precedent, phase } = session.state;
  const verdict = ran === source ? verdictOf(run, ran, precedent) : undefined;
  return (
    // biome-ignore lint/a11y/useSemanticElements: in a fieldset, Chromium stops drawing a size container when a sibling is added
    <div role="group" class="pg-app" aria-label="The game, played out">
      {heading?.(verdict)}
      <div class="pg-result" data-busy={phase.is === "working" || undefined}>
        {phase.is === "offline" && <Failure {...phase} retry={() => session.send({ type: "retry" })} />}
        {phase.is === "held" && (
          <p class="pg-notice warn" role="alert">
            This game didn't finish last time, so it hasn't been started again.
            <Button press={() => session.send({ type: "run" })}>Run it anyway</Button>
          </p>
        )}
        {verdict?.detail && (
          <p class={`pg-notice ${verdict.tone}`} role="alert">
            {verdict.detail}
          </p>
        )}
        {verdict ? (
          <Game session={session} />
        ) : (
          phase.is === "working" && <p class="pg-side pg-hint">Playing it out…</p>
        )}
      </div>
    </div>
  );
}

function Game({ session }: Pick<Props, "session">): JSX.Element {
  const [withRoutine, setWithRoutine] = useState(false);
  const [selected, select] = useState<Thing>();
  const { run, step, precedent } = session.state;
  const { report } = run;
  const stops = stopsOf(report.steps, step, withRoutine);
  const told = toldAt(report.steps, step, withRoutine);
  const board = boardAt(report, step);
  const earlier = boardAt(report, stops[stops.indexOf(step) - 1] ?? step);
  const { twins, nameOf } = namesOn(board, report.objects);
  const [index = -1, place = ""] =
    [...(board ? placesOn(board) : [])].find(([at]) => `object ${report.objects[at]?.key}` === selected) ?? [];
  const object = report.objects[index];
  const goTo = (to: number): void => session.send({ type: "stepped", step: to });
  const table: Table = {
    objects: report.objects,
    changed: board && earlier ? changedSince(earlier, board) : new Set<number>(),
    selected: object && selected,
    marks: undefined,
    twins,
    leaving: [],
    touch: (thing): void => select(thing === selected ? undefined : thing),
  };
  return (
    <div class="pg-game">
      <div class="pg-table">
        <Timeline
          report={report}
          stops={stops}
          step={step}
          told={told}
          isWaiting={step === run.unanswered}
          goTo={goTo}
        />
        {board && earlier && <Board table={table} board={board} earlier={earlier} />}
      </div>
      <div class="pg-side">
        {object && selected && (
          <Sheet key={selected} title={nameOf(selected)} refusal={undefined} close={() => select(undefined)}>
            <Inspection
              object={object}
              place={place}
              host={object.attachedTo === undefined ? undefined : nameOf(`object ${object.attachedTo}`)}
            />
          </Sheet>
        )}
        <div class="pg-told pg-told-open">
          <Story
            steps={report.steps}
            step={told}
            withRoutine={withRoutine}
            setWithRoutine={setWithRoutine}
            goTo={goTo}
          />
          <Claims report={report} precedent={precedent} step={step} goTo={goTo} />
        </div>
      </div>
    </div>
  );
}
