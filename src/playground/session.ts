/** Drives one playground's state machine: does its jobs, times the pause in typing, and keeps the reader's changes. */
import { DownloadError } from "./downloads/files.ts";
import { perform } from "./jobs.ts";
import type { Kept } from "./keep/keeper.ts";
import { type Anchor, advance, type Event, initialState, type Job, type State, savedOf } from "./machine.ts";
import { type Opening, openingOf } from "./opening.ts";
import { restartEngine } from "./sandbox/engine.ts";
import { type PlayedSeed, SCRATCH } from "./seed.ts";

/** How long typing must pause before the script runs. Monaco waits 500 ms before it checks types. */
const PAUSE_MS = 250;

export class Session {
  readonly seed: PlayedSeed;
  opening: Opening;
  state: State;
  /** How keeping the reader's changes last went. */
  kept: Kept = { isStored: true };
  onChange: () => void = (): void => {};
  readonly #home: Anchor;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(seed: PlayedSeed) {
    this.seed = seed;
    this.opening = openingOf(seed);
    this.#home = seed.id === SCRATCH ? "end" : "telling";
    this.state = initialState(seed.source, seed.report, this.#home);
  }

  get isChanged(): boolean {
    return this.state.source !== this.state.original.source;
  }

  open(opening: Opening): void {
    const { original, current, undoable, displaced, mark, origin } = opening;
    this.opening = opening;
    this.kept = { isStored: true, displaced };
    const hung = current.source !== this.seed.source && mark.isOn(current.source);
    const changing = origin === "scratch" || (origin === "proof" && current.source !== original.source);
    this.send({ type: "opened", original, current, undoable, hung, changing });
  }

  reset(): void {
    restartEngine();
    this.send({ type: "restored", saved: this.state.original });
  }

  /** Opens the draft that this tab's change took the place of. Undo comes back. */
  openDisplaced(): void {
    const saved = this.kept.displaced;
    this.kept = { ...this.kept, displaced: undefined };
    if (saved) this.send({ type: "restored", saved });
  }

  send(event: Event): void {
    const before = this.state;
    const after = advance(before, event, this.#home);
    this.state = after;
    if (event.type !== "opened" && (after.source !== before.source || event.type === "stepped")) {
      this.kept = this.opening.keep(savedOf(after), after.undoable, this.kept.displaced);
    }
    if (after.phase !== before.phase) {
      clearTimeout(this.#pause);
      if (after.phase.is === "typing") this.#pause = setTimeout(() => this.send({ type: "run" }), PAUSE_MS);
      if (after.phase.is === "working") this.#work(after.phase.job);
    }
    this.onChange();
  }

  async #work(job: Job): Promise<void> {
    const isWanted = (): boolean => this.state.phase.is === "working" && this.state.phase.job === job;
    try {
      const outcome = await perform(job, this.state, { seed: this.seed, mark: this.opening.mark, isWanted });
      this.send({ type: "done", job, outcome });
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      this.send({ type: "download failed", job, message: error.message, needsReload: error.needsReload });
    }
  }
}
