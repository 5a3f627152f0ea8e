/** One run of a script: the game so far, the action waiting for an answer, and the record. */

import { ENGINE } from "../core/actions.ts";
import type { Option, Question, Reply } from "../core/question.ts";
import { LimitReached, Refusal } from "../core/refusal.ts";
import { type Action, attemptFrom, beginning, type Checkpoint } from "../core/stages.ts";
import type { State } from "../core/state.ts";
import type { TraceStep } from "../core/trace.ts";
import { View } from "../core/view.ts";
import type { ClaimView, Observation } from "./report.ts";

export interface Entry extends TraceStep {
  readonly line?: number;
  readonly claim?: number;
}

interface Pending {
  /** The beginning of the stage that asked. */
  readonly from: Checkpoint;
  readonly replies: readonly Reply[];
  readonly question: Question;
  /** How many of that stage's steps are in the record already. */
  readonly told: number;
}

export interface Sequel {
  readonly view: View;
  readonly forced: readonly Option[];
  readonly question: Question | undefined;
}

const MAX_ENTRIES = 25_000;

export class Session {
  state: State;
  pending: Pending | undefined;
  readonly entries: Entry[] = [];
  readonly claims: ClaimView[] = [];
  /** Undefined unless the run asks for it. */
  observed: Observation[] | undefined;
  /** The first lines of the statements being run, innermost last. */
  readonly lines: number[] = [];

  constructor(state: State) {
    this.state = state;
  }

  get view(): View {
    return View.of(this.state);
  }

  note(entry: Omit<Entry, "state" | "line"> & { readonly state?: State }): void {
    if (this.entries.length >= MAX_ENTRIES)
      throw new LimitReached(
        `The story has reached ${MAX_ENTRIES} steps, where the engine stops. Try a shorter script.`,
      );
    this.entries.push({ state: this.state, ...entry, line: this.lines.at(-1) });
  }

  claim(claim: Omit<ClaimView, "line">): void {
    this.note({ kind: "claim", text: claim.text, claim: this.claims.length });
    this.claims.push({ ...claim, line: this.lines.at(-1) });
  }

  #run(from: Checkpoint, replies: readonly Reply[], told: number): void {
    const { state, trace, question, stage, refusal } = attemptFrom(ENGINE, from, replies);
    if (refusal) throw refusal;
    for (const step of trace.slice(told)) this.note(step);
    this.state = state;
    this.pending = question && stage && { from: stage.from, replies, question, told: stage.steps };
    // The last step of a call shows the board that the call left, whatever was tidied after it.
    const last = this.entries.at(-1);
    if (last && trace.length > told) this.entries[this.entries.length - 1] = { ...last, state };
  }

  /** Throws a Refusal, and changes nothing, if the rules forbid it. */
  act(action: Action): void {
    if (this.pending) {
      const { player, prompt, rule } = this.pending.question;
      throw new Refusal(
        `Nothing else can happen until ${this.state.players[player]?.name} answers this: ${prompt}`,
        rule,
        "117.2e",
        "117.1",
        "614.12a",
        "608.2d",
      );
    }
    this.#run(beginning(this.state, action), [], 0);
  }

  answer({ from, replies, told }: Pending, ...more: Reply[]): void {
    this.#run(from, [...replies, ...more], told);
  }

  /** What the reply would lead to at once: the choices then made without asking, and the next question. */
  foresee({ from, replies, told }: Pending, reply: Reply): Sequel {
    const { state, question, forced = [] } = attemptFrom(ENGINE, from, [...replies, reply]);
    return {
      view: View.of(state),
      question,
      forced: forced.flatMap(({ option, step }) => (step === told + 1 ? [option] : [])),
    };
  }

  /** Runs `trial`, then puts everything but the claims back as it was. */
  rehearse(trial: () => void): void {
    const { state, pending } = this;
    const [entries, lines] = [this.entries.length, this.lines.length];
    try {
      trial();
    } finally {
      this.state = state;
      this.pending = pending;
      this.entries.push(...this.entries.splice(entries).filter(({ kind }) => kind === "claim"));
      this.lines.length = lines;
      // What was seen after the trial had changed the game isn't true of the game itself.
      while ((this.observed?.at(-1)?.step ?? 0) > entries) this.observed?.pop();
    }
  }
}
