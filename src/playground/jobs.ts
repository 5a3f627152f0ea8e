/** Does the state machine's jobs, by asking the engine. */
import type { Report } from "../scenario/report.ts";
import { DownloadError } from "./downloads/files.ts";
import type { RunMark } from "./keep/run-mark.ts";
import { anchoredStep, type Job, type Outcome, type State } from "./machine.ts";
import { inquire, Stopped } from "./sandbox/engine.ts";
import type { Run } from "./sandbox/reply.ts";
import type { Place } from "./script/point.ts";
import type { Point } from "./script/views.ts";
import type { PlayedSeed } from "./seed.ts";

export interface Workplace {
  readonly seed: PlayedSeed;
  readonly mark: RunMark;
  /** False once a newer job has overtaken this one. */
  isWanted(): boolean;
}

/** Throws only a DownloadError. */
export async function perform(job: Job, state: State, place: Workplace): Promise<Outcome> {
  const { source, anchor } = state;
  if (job.kind === "change") return change(job, state, place);
  const run = source === state.ran && !(job.kind === "show" && job.again) ? state.run : await runOf(source, place);
  if (job.kind === "visit") {
    const point = await pointOf(source, { statement: job.statement });
    return { shown: { source, run, step: point?.step ?? state.step, point } };
  }
  const step = anchoredStep(anchor, run.report, job.step);
  const wantsPoint = state.changing && place.isWanted() && run.report.problem?.kind !== "limit";
  const point = wantsPoint ? await pointOf(source, { step }) : undefined;
  return { shown: { source, run, step: point && (job.snap || anchor === "end") ? point.step : step, point } };
}

async function change({ touch, from }: Job & { kind: "change" }, state: State, place: Workplace): Promise<Outcome> {
  try {
    const { edit, refusal, aiming } = await inquire({ kind: "change", source: from, change: touch.change });
    if (!edit) return { refusal };
    const { source, statement } = edit;
    const run = await runOf(source, place);
    // Unless the reader is playing on from a moment of their own, a question that the change raised comes first.
    const step = run.unanswered ?? anchoredStep(state.anchor === "chosen" ? "end" : state.anchor, run.report, 0);
    const point = await pointOf(source, touch.isNow && state.anchor !== "end" ? { statement } : { step });
    return { shown: { source, run, step: point?.step ?? step, point }, refusal, aiming };
  } catch (error) {
    if (error instanceof Stopped) return { refusal: { text: error.message } };
    throw error;
  }
}

async function runOf(source: string, { seed, mark }: Workplace): Promise<Run> {
  if (source === seed.source) return { report: seed.report, log: [] };
  const emptyTable: Pick<Report, "boards" | "objects"> = {
    boards: seed.report.boards.slice(0, 1),
    objects: seed.report.objects,
  };
  mark.set(source);
  try {
    const run = await inquire({ kind: "run", source });
    mark.set(undefined);
    return run.report.boards.length > 0 ? run : { ...run, report: { ...run.report, ...emptyTable } };
  } catch (error) {
    if (error instanceof DownloadError) mark.set(undefined);
    if (!(error instanceof Stopped)) throw error;
    const { message } = error;
    const nothing = { about: [], steps: [], claims: [], cards: [], rules: [], ...emptyTable };
    return { report: { status: "error", message, problem: { kind: "limit", message }, ...nothing }, log: [] };
  }
}

async function pointOf(source: string, place: Place): Promise<Point | undefined> {
  try {
    return (await inquire({ kind: "point", source, place })).point;
  } catch (error) {
    if (error instanceof Stopped) return undefined;
    throw error;
  }
}
