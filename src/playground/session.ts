/** One playground's state and all that changes it. The script is the only truth: the rest comes from running it. */
import type { Report } from "../scenario/report.ts";
import { DownloadError } from "./downloads/files.ts";
import { type Saved, THE_END } from "./keep/saved.ts";
import { type Opening, openingOf } from "./opening.ts";
import { findPoint, restartEngine, runScript, Stopped } from "./sandbox/engine.ts";
import type { Run } from "./sandbox/protocol.ts";
import type { Place, Point } from "./script/point.ts";
import { fill, type Slot } from "./script/slot.ts";
import { SCRATCH, type Seed } from "./seed.ts";
import { type Precedent, withPrecedent } from "./verdict.ts";

/** How long typing must pause before the script runs. Monaco waits 500 ms before it checks types. */
const PAUSE_MS = 250;
const UNDO_DEPTH = 200;
/** With more permanents than this, the players' moves are listed only on request. */
const CROWD = 60;

export interface State {
  readonly opening: Opening;
  readonly source: string;
  readonly run: Run;
  /** The script that `run` came from. It lags behind `source` while the reader types. */
  readonly ran: string;
  readonly step: number;
  readonly precedent: Precedent;
  readonly undoable: readonly Saved[];
  /** Whether the reader is changing the game by clicks, and what they can do. */
  readonly changing: boolean;
  readonly point?: Point;
  /** Why the point lacks the players' own moves, if it does. */
  readonly unlisted?: "crowded" | "too slow";
  /** The script never finished its last run, so it waits to be edited or run on purpose. */
  readonly held: boolean;
  /** Why the last click changed nothing. */
  readonly refusal?: string;
  readonly busy: boolean;
  readonly failure?: { readonly error: DownloadError; retry(): void };
  readonly unkept: boolean;
}

function isCrowded({ boards }: Report): boolean {
  return boards.some(({ players }) => players.flatMap(({ battlefield }) => battlefield).length > CROWD);
}

export class Session {
  readonly seed: Seed;
  state: State;
  onChange: (state: State) => void = (): void => {};
  /** Counts jobs, so that one overtaken by a newer one changes nothing. */
  #job = 0;
  /** The step that the job under way will show. Until then `state.step` belongs to the run before. */
  #heading: number | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #typing = false;

  constructor(seed: Seed) {
    const { source, report } = seed;
    this.seed = seed;
    this.state = {
      opening: openingOf(seed),
      source,
      run: { report, log: [] },
      ran: source,
      step: report.steps.length,
      precedent: withPrecedent({ claims: new Set(), lines: new Set() }, source, report),
      undoable: [],
      changing: seed.id === SCRATCH,
      busy: seed.id === SCRATCH,
      held: false,
      unkept: false,
    };
  }

  open(opening: Opening): void {
    const { source, step } = opening.draft ?? opening.original;
    const isReaders = opening.origin === "shared" || opening.draft !== undefined;
    const held = isReaders && opening.mark.isOn(source);
    this.#set({ opening, source, held, busy: false, changing: opening.origin === "scratch" });
    if (isReaders || opening.origin === "scratch") this.#show(step);
  }

  goTo(step: number): void {
    this.#heading = undefined;
    this.#set({ step, refusal: undefined });
    if (this.state.opening.origin === "shared" || this.isChanged) this.#keep();
    if (this.state.changing) this.#show(step);
  }

  setChanging(changing: boolean): void {
    this.#set({ changing, point: undefined, refusal: undefined });
    if (changing) this.#show(this.#heading ?? this.state.step, { snap: true });
  }

  /** The reader typed in the editor. */
  type(source: string): void {
    if (source === this.state.source) return;
    if (!this.#typing) this.#remember();
    this.#typing = true;
    this.#job++;
    this.#set({ source, point: undefined, held: false, busy: true });
    this.#keep();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.run(), PAUSE_MS);
  }

  run(): void {
    const { step, run } = this.state;
    this.#set({ held: false });
    this.#show(step >= run.report.steps.length ? THE_END : step, { again: true });
  }

  /** Lists the players' moves even on a crowded board. */
  listPlays(): void {
    const { source, step } = this.state;
    this.#do(() => this.#pointOf(source, { step }, true));
  }

  /** Writes a line into the script, or with "" takes one out. A line that the game refuses isn't written. */
  write(slot: Slot, line: string): void {
    const source = fill(slot, line);
    const statement = line === "" ? slot.statement - 1 : slot.statement;
    this.#do(async (): Promise<Partial<State>> => {
      const run = await this.#runOf(source);
      const { point, unlisted } = await this.#pointOf(source, { statement }, !isCrowded(run.report));
      if (line !== "" && (!point || point.slot.statement <= statement)) {
        return { refusal: run.report.problem?.message ?? run.report.message };
      }
      const { undoable, source: earlier, step } = this.state;
      return {
        ...this.#showing(source, run, point?.step ?? step),
        point,
        unlisted,
        undoable: [...undoable, { source: earlier, step }].slice(-UNDO_DEPTH),
      };
    });
  }

  undo(): void {
    const earlier = this.state.undoable.at(-1);
    if (!earlier) return;
    this.#set({ undoable: this.state.undoable.slice(0, -1) });
    this.#restore(earlier);
  }

  reset(): void {
    this.#remember();
    restartEngine();
    this.#restore(this.state.opening.original);
  }

  get isChanged(): boolean {
    return this.state.source !== this.state.opening.original.source;
  }

  #restore({ source, step }: Saved): void {
    this.#typing = false;
    this.#set({ source, point: undefined, held: false });
    this.#keep();
    this.#show(step);
  }

  #remember(): void {
    const { undoable, source, step } = this.state;
    this.#set({ undoable: [...undoable, { source, step }].slice(-UNDO_DEPTH) });
  }

  /**
   * Brings the run, and the point if there is need of one, up to date with the script. `snap` moves the timeline on
   * to that point, which stepping must not do, or there would be no stepping back.
   */
  #show(step: number, { again, snap }: { again?: boolean; snap?: boolean } = {}): void {
    const { source, held } = this.state;
    if (held) return;
    this.#heading = step;
    this.#do(async (isWanted): Promise<Partial<State>> => {
      const run = source === this.state.ran && !again ? this.state.run : await this.#runOf(source);
      const wantsPoint = this.state.changing && isWanted() && run.report.problem?.kind !== "limit";
      const { point, unlisted } = wantsPoint ? await this.#pointOf(source, { step }, !isCrowded(run.report)) : {};
      return { ...this.#showing(source, run, snap && point ? point.step : step), point, unlisted };
    });
  }

  #showing(source: string, run: Run, step: number): Partial<State> {
    const precedent = withPrecedent(this.state.precedent, source, run.report);
    return { source, run, ran: source, step: Math.min(step, run.report.steps.length), precedent };
  }

  async #runOf(source: string): Promise<Run> {
    if (source === this.seed.source) return { report: this.seed.report, log: [] };
    const { mark } = this.state.opening;
    mark.set(source);
    try {
      const run = await runScript(source);
      mark.set(undefined);
      return run.report.boards.length > 0 ? run : { ...run, report: { ...run.report, ...this.#emptyTable() } };
    } catch (error) {
      if (error instanceof DownloadError) mark.set(undefined);
      if (!(error instanceof Stopped)) throw error;
      const { message } = error;
      const nothing = { about: [], steps: [], claims: [], cards: [], rules: [], ...this.#emptyTable() };
      return { report: { status: "error", message, problem: { kind: "limit", message }, ...nothing }, log: [] };
    }
  }

  #emptyTable(): Pick<Report, "boards" | "objects"> {
    return { boards: this.seed.report.boards.slice(0, 1), objects: this.seed.report.objects };
  }

  async #pointOf(source: string, place: Place, plays: boolean): Promise<Pick<State, "point" | "unlisted">> {
    try {
      return { point: await findPoint(source, place, plays), unlisted: plays ? undefined : "crowded" };
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      return plays ? { ...(await this.#pointOf(source, place, false)), unlisted: "too slow" } : { point: undefined };
    }
  }

  async #do(job: (isWanted: () => boolean) => Promise<Partial<State>>): Promise<void> {
    const number = ++this.#job;
    const isWanted = (): boolean => number === this.#job;
    clearTimeout(this.#pause);
    this.#set({ busy: true, failure: undefined, refusal: undefined });
    try {
      const changes = await job(isWanted);
      if (!isWanted()) return;
      this.#heading = undefined;
      const isNew = changes.source !== undefined && changes.source !== this.state.source;
      if (isNew) this.#typing = false;
      this.#set({ ...changes, busy: false });
      if (isNew) this.#keep();
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      if (isWanted()) this.#set({ busy: false, failure: { error, retry: (): void => void this.#do(job) } });
    }
  }

  #keep(): void {
    const { opening, source, step, run } = this.state;
    this.#set({ unkept: !opening.keep({ source, step: step >= run.report.steps.length ? THE_END : step }) });
  }

  #set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this.state);
  }
}
