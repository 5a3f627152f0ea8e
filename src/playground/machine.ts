/**
 * One playground as a state machine. The script is the only truth, and the rest comes from running it. `advance` is pure:
 * work for the engine is a job in the state, and its result comes back as an event.
 *
 *   ready ── a touch, a step, undo ──▶ working ── done ──▶ ready
 *   any ──── typed ──▶ typing ── run ──▶ working ── download failed ──▶ offline ── retry ──▶ working
 *   opened on a script that hung ──▶ held ── run, typed, undo, reset ──▶ working or typing
 */
import type { Reason } from "../scenario/next/views.ts";
import type { Report } from "../scenario/report.ts";
import { type Saved, THE_END } from "./keep/saved.ts";
import type { Run } from "./sandbox/reply.ts";
import type { Change } from "./script/change.ts";
import type { Changed, Point } from "./script/views.ts";
import { tellingStep } from "./timeline.ts";
import { type Precedent, withPrecedent } from "./verdict.ts";

const UNDO_DEPTH = 200;

/**
 * Which step the timeline shows. "telling" and "end" follow the most telling step or the last one as the game changes,
 * and "chosen" is the reader's own pick.
 */
export type Anchor = "telling" | "end" | "chosen";

/** A change, and what to tell the reader once it is made. */
export interface Touch {
  readonly change: Change;
  /** Whether the change happens at the moment shown, in which case the timeline moves on to just after it. */
  readonly isNow?: boolean;
  /** `instead` is the change that the reader may have meant. It applies to the script as it was before. */
  readonly remark?: { readonly text: string; readonly instead?: { readonly label: string; readonly touch: Touch } };
}

export type Job =
  /** Brings the run and the point up to date. `snap` moves the timeline on to the point. */
  | { readonly kind: "show"; readonly step: number; readonly again?: boolean; readonly snap?: boolean }
  | { readonly kind: "visit"; readonly statement: number }
  /** `from` is the script that it changes. */
  | { readonly kind: "change"; readonly touch: Touch; readonly from: string };

export type Phase =
  | { readonly is: "ready" | "typing" | "held" }
  | { readonly is: "working"; readonly job: Job }
  | { readonly is: "offline"; readonly job: Job; readonly message: string; readonly needsReload: boolean };

export interface State {
  readonly phase: Phase;
  /** What Reset goes back to. */
  readonly original: Saved;
  readonly source: string;
  readonly undoable: readonly Saved[];
  /** Whether the last change was typed, so that more typing joins it as one to undo. */
  readonly isTyped: boolean;
  readonly run: Run;
  /** The script that `run` came from. It lags behind `source` until a job is done. */
  readonly ran: string;
  /** The report of the latest script before `ran` that ran to its end. */
  readonly previous?: Report;
  readonly precedent: Precedent;
  readonly step: number;
  readonly anchor: Anchor;
  /** Whether the reader is changing the game by touch. Only then is there a point. */
  readonly changing: boolean;
  readonly point?: Point;
  /** Whether the reader came to the point to make its choice differently. */
  readonly isRevising?: boolean;
  /** The step at which the last move began, while the timeline still stands at its end. */
  readonly since?: number;
  readonly refusal?: Reason;
  readonly remark?: Touch["remark"];
  /** The spell that the last touch left to be aimed. */
  readonly aiming?: Changed["aiming"];
}

/** The result of a job. If the game refused the change outright, it holds only the refusal. */
export interface Outcome extends Pick<Changed, "refusal" | "aiming"> {
  readonly shown?: { readonly source: string; readonly run: Run; readonly step: number; readonly point?: Point };
}

export interface Opened {
  readonly original: Saved;
  readonly current: Saved;
  readonly undoable: readonly Saved[];
  /** The script's last run never finished. */
  readonly hung: boolean;
  readonly changing: boolean;
}

export type Event =
  | ({ readonly type: "opened" } & Opened)
  | { readonly type: "stepped"; readonly step: number }
  /** The reader has begun to change the game. `snap` moves the timeline on to a moment when a player can act. */
  | { readonly type: "reached"; readonly snap: boolean }
  | { readonly type: "typed"; readonly source: string }
  | { readonly type: "touched"; readonly touch: Touch }
  /** Goes to the moment after this many statements, without giving up the anchor. */
  | { readonly type: "visited"; readonly statement: number }
  | { readonly type: "restored"; readonly saved: Saved }
  | { readonly type: "objected"; readonly refusal: Reason | undefined }
  | { readonly type: "run" | "undo" | "retry" | "instead" }
  | { readonly type: "done"; readonly job: Job; readonly outcome: Outcome }
  | { readonly type: "download failed"; readonly job: Job; readonly message: string; readonly needsReload: boolean };

/** The state that the build draws. */
export function initialState(source: string, report: Report, anchor: Anchor): State {
  return {
    phase: { is: "ready" },
    original: { source, step: THE_END },
    source,
    undoable: [],
    isTyped: false,
    run: { report, log: [] },
    ran: source,
    precedent: withPrecedent({ claims: new Set(), lines: new Set() }, source, report),
    step: anchoredStep(anchor, report, 0),
    anchor,
    changing: false,
  };
}

export function anchoredStep(anchor: Anchor, report: Report, chosen: number): number {
  if (anchor === "telling") return report.problem ? report.steps.length : tellingStep(report);
  return Math.min(anchor === "end" ? THE_END : chosen, report.steps.length);
}

/** The script and step, as a link, a draft or undo keeps them. */
export function savedOf({ source, step, anchor }: State): Saved {
  return { source, step: anchor === "chosen" ? step : THE_END };
}

/** Whether a touch would be taken now. One that came sooner would be written for a point that is out of date. */
export function isTouchable({ phase, point, ran, source }: State): boolean {
  return phase.is === "ready" && point !== undefined && ran === source;
}

/** `home` is the anchor of a script that is opened at its end. */
export function advance(state: State, event: Event, home: Anchor): State {
  const { phase } = state;
  switch (event.type) {
    case "opened": {
      const { original, current, undoable, hung, changing } = event;
      const opened = { ...state, original, undoable, changing };
      if (hung) return { ...opened, source: current.source, phase: { is: "held" } };
      const isDrawn = current.source === state.ran && current.step === THE_END && !changing;
      return isDrawn ? opened : showing(opened, current, home);
    }
    case "stepped": {
      const anchor = event.step >= state.run.report.steps.length ? "end" : "chosen";
      if (phase.is === "working" && phase.job.kind === "change") return state;
      const moved: State = { ...quiet(state), step: event.step, anchor };
      const isIdle = phase.is === "held" || phase.is === "typing" || (!state.changing && state.ran === state.source);
      return isIdle ? moved : working(moved, { kind: "show", step: event.step });
    }
    case "reached": {
      if (state.changing) return state;
      const reached = { ...state, changing: true };
      if (phase.is === "held" || phase.is === "typing") return reached;
      const step = phase.is === "working" && phase.job.kind === "show" ? phase.job.step : state.step;
      return working(reached, { kind: "show", step, snap: event.snap });
    }
    case "typed": {
      if (event.source === state.source) return state;
      const undoable = state.isTyped ? state.undoable : remembered(state);
      const anchor = state.anchor === "telling" ? "end" : state.anchor;
      const typed = { source: event.source, undoable, anchor, isTyped: true, point: undefined };
      return { ...quiet(state), ...typed, phase: { is: "typing" } };
    }
    case "run":
      return working(quiet(state), { kind: "show", step: state.step, again: true });
    case "touched":
      if (!isTouchable(state)) return state;
      return working({ ...state, refusal: undefined }, { kind: "change", touch: event.touch, from: state.source });
    case "instead": {
      const [touch, earlier] = [state.remark?.instead?.touch, state.undoable.at(-1)];
      if (!touch || !earlier || !isTouchable(state)) return state;
      return working(state, { kind: "change", touch, from: earlier.source });
    }
    case "visited":
      return isTouchable(state) ? working(quiet(state), { kind: "visit", statement: event.statement }) : state;
    case "objected":
      return { ...state, refusal: event.refusal };
    case "undo": {
      const earlier = state.undoable.at(-1);
      return earlier ? showing({ ...state, undoable: state.undoable.slice(0, -1) }, earlier, home) : state;
    }
    case "restored":
      return showing({ ...state, undoable: remembered(state) }, event.saved, home);
    case "retry":
      return phase.is === "offline" ? working(state, { ...phase.job }) : state;
    case "download failed": {
      const { job, message, needsReload } = event;
      return isAwaited(phase, job) ? { ...state, phase: { is: "offline", job, message, needsReload } } : state;
    }
    case "done":
      return isAwaited(phase, event.job) ? finished(state, event.job, event.outcome) : state;
  }
}

/** A job that a newer one has overtaken changes nothing. */
function isAwaited(phase: Phase, job: Job): boolean {
  return phase.is === "working" && phase.job === job;
}

function working(state: State, job: Job): State {
  return { ...state, phase: { is: "working", job } };
}

/** Without what was said about the last touch. */
function quiet(state: State): State {
  return { ...state, refusal: undefined, remark: undefined, aiming: undefined, since: undefined };
}

function remembered(state: State): Saved[] {
  return [...state.undoable, savedOf(state)].slice(-UNDO_DEPTH);
}

function showing(state: State, { source, step }: Saved, home: Anchor): State {
  const anchor = step >= THE_END ? home : "chosen";
  return working({ ...quiet(state), source, anchor, isTyped: false }, { kind: "show", step });
}

function isCutShort({ report, unanswered }: Run): boolean {
  return unanswered !== undefined || report.problem !== undefined;
}

function finished(state: State, job: Job, { shown, refusal, aiming }: Outcome): State {
  const ready: State = { ...state, refusal, phase: { is: "ready" } };
  if (!shown) return ready;
  const { source, run, step, point } = shown;
  const isAtEnd = step >= run.report.steps.length && run.unanswered === undefined;
  const next: State = {
    ...ready,
    source,
    run,
    ran: source,
    previous: source === state.ran || isCutShort(state.run) ? state.previous : state.run.report,
    precedent: withPrecedent(state.precedent, source, run.report),
    step,
    anchor: state.anchor === "chosen" && isAtEnd ? "end" : state.anchor,
    point,
    isRevising: job.kind === "visit" || (job.kind === "change" && job.touch.change.kind === "reopen"),
  };
  if (job.kind !== "change") return next;
  const { isNow, remark } = job.touch;
  return {
    ...next,
    undoable: job.from === state.source ? remembered(state) : state.undoable,
    isTyped: false,
    anchor: isNow && next.anchor === "telling" ? "chosen" : next.anchor,
    since: isNow || job.touch.change.kind === "answer" ? Math.min(state.point?.step ?? state.step, step) : undefined,
    remark,
    aiming,
  };
}
