/** A whole playground. The build draws it once, and the browser takes over from there. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Thing } from "../../scenario/next/views.ts";
import { setWantsImages } from "../keep/images.ts";
import { marksOf, pick } from "../picking.ts";
import type { Session } from "../session.ts";
import { boardAt, changedSince, stopsOf, toldAt } from "../timeline.ts";
import { type Verdict, verdictOf } from "../verdict.ts";
import { Board } from "./Board.tsx";
import { Claims } from "./Claims.tsx";
import { Button } from "./controls.tsx";
import { Dock } from "./Dock.tsx";
import { EditorPane } from "./EditorPane.tsx";
import { useWantsImages } from "./images.ts";
import { Notices } from "./Notices.tsx";
import { namesOn } from "./names.ts";
import type { Table } from "./Piece.tsx";
import { usePicks } from "./picks.ts";
import { type Open, Sheets } from "./Sheets.tsx";
import { Story } from "./Story.tsx";
import { Timeline } from "./Timeline.tsx";
import { classes, Words } from "./Words.tsx";

export function App({ session }: { session: Session }): JSX.Element {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    session.onChange = (): void => redraw({});
  }, [session]);
  // Undefined until first opened, so that Monaco isn't loaded before then.
  const [isEditing, setEditing] = useState<boolean>();
  const [isTelling, setTelling] = useState(false);
  const [withRoutine, setWithRoutine] = useState(false);
  const [open, setOpen] = useState<Open>();
  const picks = usePicks(session);

  const { run, ran, source, step, precedent, phase, changing, point } = session.state;
  const { report } = run;
  const verdict = verdictOf(run, ran, precedent, session.isChanged ? session.state.previous : undefined);
  const stops = stopsOf(report.steps, step, withRoutine);
  const told = toldAt(report.steps, step, withRoutine);
  const board = boardAt(report, step);
  const earlier = boardAt(report, session.state.since ?? stops[stops.indexOf(step) - 1] ?? step);
  const { twins, nameOf, twinOf } = namesOn(board, report.objects);
  const marks = picks.picking && marksOf(picks.picking, nameOf);

  const goTo = (to: number): void => session.send({ type: "stepped", step: to });
  const show = (next: Open | undefined): void => {
    setOpen(next === open ? undefined : next);
    if (next === undefined) return;
    session.send({ type: "objected", refusal: undefined });
    if (next !== "share" && next !== "export") session.send({ type: "reached", snap: false });
  };
  const table: Table = {
    objects: report.objects,
    changed: board && earlier ? changedSince(earlier, board) : new Set<number>(),
    selected: open?.startsWith("object") || open?.startsWith("player") ? (open as Thing) : undefined,
    marks,
    twins,
    leaving: (point?.step === step && point.table.due?.leaving) || [],
    touch: (thing): void =>
      marks && picks.picking && point ? picks.act(pick(picks.picking, thing, point)) : show(thing),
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
      <div class="pg-result" data-busy={phase.is === "working" || phase.is === "typing" || undefined}>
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
            {board && earlier && (
              <Board
                table={table}
                board={board}
                earlier={earlier}
                add={changing && !picks.picking ? (seat): void => show(`add ${seat}`) : undefined}
                openGame={() => show("game")}
              />
            )}
            {changing && <Dock session={session} picks={picks} showsRefusal={!open} nameOf={nameOf} twinOf={twinOf} />}
          </div>
          <div class="pg-side">
            <Tools session={session} open={open} show={show} isTelling={isTelling} setTelling={setTelling} />
            {open && board && (
              <Sheets
                key={open}
                session={session}
                open={open}
                board={board}
                nameOf={nameOf}
                startPicking={picks.start}
                close={() => setOpen(undefined)}
              />
            )}
            <div class={classes("pg-told", isTelling && "pg-told-open")}>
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
    </div>
  );
}

function Headline({ session, verdict }: { session: Session; verdict: Verdict }): JSX.Element {
  const { ran, source, phase } = session.state;
  const isCurrent = ran === source;
  const proof = session.isChanged ? "Your version" : "This site's proof";
  const whose = { proof, scratch: "Your own game", shared: "Shared by a reader" }[session.opening.origin];
  const meanwhile = phase.is === "offline" || phase.is === "held" ? "Not run yet" : "Running…";
  return (
    <p class={`pg-verdict ${isCurrent ? verdict.tone : "plain"}`} role="status">
      <span>
        <b>{isCurrent ? <Words text={verdict.headline} /> : meanwhile}</b>{" "}
        {isCurrent && verdict.besides && (
          <span class="pg-besides">
            <Words text={verdict.besides} />
          </span>
        )}
      </span>{" "}
      <small>{whose}</small>
    </p>
  );
}

interface ToolsProps {
  readonly session: Session;
  readonly open: Open | undefined;
  /** Whether the story is unfolded, where there is no room for it beside the board. */
  readonly isTelling: boolean;
  setTelling(isTelling: boolean): void;
  show(open: Open): void;
}

function Tools({ session, open, isTelling, setTelling, show }: ToolsProps): JSX.Element {
  const { changing, undoable, point } = session.state;
  const hasImages = useWantsImages();
  const opener = (name: Open, text: string): JSX.Element => (
    <button type="button" class="button" aria-expanded={open === name} onClick={() => show(name)}>
      {text}
    </button>
  );
  return (
    <div class="pg-row pg-tools">
      {!changing && (
        <Button isPrimary press={() => session.send({ type: "reached", snap: true })}>
          What if…
        </Button>
      )}
      <button type="button" class="button pg-tell" aria-expanded={isTelling} onClick={() => setTelling(!isTelling)}>
        Story
      </button>
      {changing && opener("game", "Players and turn")}
      {changing && opener("history", "Change a choice")}
      {!point && undoable.length > 0 && <Button press={() => session.send({ type: "undo" })}>Undo</Button>}
      {session.isChanged && <Button press={() => session.reset()}>Reset</Button>}
      {opener("share", "Share")}
      {session.seed.topics && opener("export", "Export")}
      <button
        type="button"
        class="button"
        title="Shows cards with their images from Scryfall, on every page"
        aria-pressed={hasImages}
        onClick={() => setWantsImages(!hasImages)}
      >
        Images
      </button>
    </div>
  );
}
