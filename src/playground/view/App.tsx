/** A whole playground. The build draws it once, and the browser takes over from there. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../session.ts";
import { boardAt, changedSince, placesOn, stopsOf, toldAt } from "../timeline.ts";
import { type Verdict, verdictOf } from "../verdict.ts";
import { Board } from "./Board.tsx";
import { Claims } from "./Claims.tsx";
import { EditorPane } from "./EditorPane.tsx";
import { Export } from "./Export.tsx";
import { Inspector } from "./Inspector.tsx";
import { MovesWith } from "./Moves.tsx";
import { Notices } from "./Notices.tsx";
import { Panel } from "./Panel.tsx";
import { Share } from "./Share.tsx";
import { Story } from "./Story.tsx";
import { Timeline } from "./Timeline.tsx";
import { WhatIf } from "./WhatIf.tsx";
import { classes } from "./Words.tsx";

export function App({ session }: { session: Session }): JSX.Element {
  const [, redraw] = useState(session.state);
  useLayoutEffect(() => {
    session.onChange = redraw;
  }, [session]);
  // Undefined until first opened, so that Monaco isn't loaded before then.
  const [isEditing, setEditing] = useState<boolean>();
  const [withRoutine, setWithRoutine] = useState(false);
  const [selected, setSelected] = useState<number>();

  const { run, ran, source, step, precedent, busy } = session.state;
  const { report } = run;
  const verdict = verdictOf(run, ran, precedent);
  const stops = stopsOf(report.steps, step, withRoutine);
  const told = toldAt(report.steps, step, withRoutine);
  const board = boardAt(report, step);
  const earlier = boardAt(report, stops[stops.indexOf(step) - 1] ?? step);
  const goTo = (to: number): void => session.goTo(to);
  const table = {
    objects: report.objects,
    changed: board && earlier ? changedSince(earlier, board) : new Set<number>(),
    selected,
    select: (key: number): void => setSelected(key === selected ? undefined : key),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken = (event.target as Element).closest("input, select, textarea, .pg-editor");
    if (!by || isTaken || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    goTo(stops[stops.indexOf(step) + by] ?? step);
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: in a fieldset, Chromium stops drawing a size container when a sibling is added
    <div
      role="group"
      class={classes("pg-app", isEditing && "pg-editing", ran !== source && "pg-stale")}
      aria-label="Playground"
      onKeyDown={onKeyDown}
    >
      <div class="pg-top">
        <Headline session={session} verdict={verdict} />
        <button type="button" class="button" aria-expanded={isEditing === true} onClick={() => setEditing(!isEditing)}>
          Edit
        </button>
      </div>
      {isEditing !== undefined && <EditorPane session={session} isShown={isEditing} />}
      <div class="pg-result" data-busy={busy || undefined}>
        <Notices session={session} verdict={verdict} />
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
            <Selection session={session} selected={selected} close={() => setSelected(undefined)} />
            <Tools session={session} verdict={verdict} />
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
    </div>
  );
}

function Headline({ session, verdict }: { session: Session; verdict: Verdict }): JSX.Element {
  const { opening, ran, source, failure, held } = session.state;
  const isCurrent = ran === source;
  const proof = session.isChanged ? "Your version" : "This site's proof";
  const whose = { proof, scratch: "Your own game", shared: "Shared by a reader" }[opening.origin];
  return (
    <p class={`pg-verdict ${isCurrent ? verdict.tone : "plain"}`} role="status">
      <b>{isCurrent ? verdict.headline : failure || held ? "Not run yet" : "Running…"}</b> <small>{whose}</small>
    </p>
  );
}

function Selection(props: { session: Session; selected: number | undefined; close(): void }): JSX.Element | null {
  const { run, step } = props.session.state;
  const board = props.selected === undefined ? undefined : boardAt(run.report, step);
  if (!board) return null;
  const present = [...placesOn(board)].map(([index, place]) => ({ object: run.report.objects[index], place }));
  const { object, place = "" } = present.find((each) => each.object?.key === props.selected) ?? {};
  const host = present.find((each) => each.object?.key === object?.attachedTo)?.object?.name;
  if (!object) return null;
  return (
    <Inspector object={object} place={place} host={host} close={props.close}>
      <MovesWith session={props.session} object={object.key} />
    </Inspector>
  );
}

/** The buttons under the board, and the panels that they open. */
function Tools({ session, verdict }: { session: Session; verdict: Verdict }): JSX.Element {
  const { changing, undoable, opening, run } = session.state;
  const [panel, setPanel] = useState<"Share" | "Export">();
  const [wasAsked, setAsked] = useState(false);
  const toggle = (name: "Share" | "Export"): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-expanded={panel === name}
      onClick={() => setPanel(panel === name ? undefined : name)}
    >
      {name}
    </button>
  );
  const toggleChanging = (): void => {
    setAsked(true);
    session.setChanging(!changing);
  };
  return (
    <>
      <div class="pg-row pg-tools">
        <button type="button" class="button primary" aria-expanded={changing} onClick={toggleChanging}>
          What if…
        </button>
        {(session.isChanged || undoable.length > 0) && (
          <>
            <button type="button" class="button" aria-disabled={undoable.length === 0} onClick={() => session.undo()}>
              Undo
            </button>
            <button type="button" class="button" aria-disabled={!session.isChanged} onClick={() => session.reset()}>
              Reset
            </button>
          </>
        )}
        {toggle("Share")}
        {session.seed.topics && toggle("Export")}
      </div>
      {panel && (
        <Panel
          title={panel === "Share" ? "Share this game" : "Export a proof"}
          subject={panel}
          close={() => setPanel(undefined)}
        >
          {panel === "Share" ? <Share session={session} /> : <Export session={session} />}
        </Panel>
      )}
      {changing && (
        <Panel
          title="Change the game"
          isUnasked={opening.origin === "scratch" && !wasAsked}
          close={() => session.setChanging(false)}
        >
          {session.isChanged && verdict.tone !== "plain" && run.unanswered === undefined && (
            <p class={`pg-verdict ${verdict.tone}`}>{verdict.headline}</p>
          )}
          <WhatIf session={session} />
        </Panel>
      )}
    </>
  );
}
