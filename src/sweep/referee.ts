/** Takes actions with random answers, checks each against the invariants, and keeps what went wrong. */

import { attempt, ENGINE } from "../core/actions.ts";
import { Game } from "../core/game.ts";
import type { Question, Reply } from "../core/question.ts";
import { LimitReached, Refusal, Unsupported } from "../core/refusal.ts";
import { type Action, type Attempt, runToEnd } from "../core/stages.ts";
import type { State } from "../core/state.ts";
import type { TraceStep } from "../core/trace.ts";
import { randomReply } from "./answers.ts";
import type { Chance } from "./chance.ts";
import { freeze, layerFault, numberFault, priorityFault, replayFault, traceFault, zoneFault } from "./invariants.ts";
import { leakIn, sentencesOf, wordsOf } from "./leaks.ts";

export interface Finding {
  /** With "limit" and "unsupported" the engine said plainly that it can't go on. The rest are faults. */
  readonly kind: "crash" | "hang" | "invariant" | "wording" | "limit" | "unsupported";
  readonly message: string;
  /** What was being done. */
  readonly during: string;
  /** For a crash, the innermost calls. */
  readonly where?: string;
}

export function isFault({ kind }: Pick<Finding, "kind">): boolean {
  return kind !== "limit" && kind !== "unsupported";
}

/** Answers as it is asked, so that the action needn't start again for each question. */
class RandomGame extends Game {
  readonly given: Reply[] = [];
  /** The prompts and options that it was shown. */
  readonly read: string[] = [];
  readonly #chance: Chance;
  readonly #sparing: boolean;

  /** A sparing player picks as few as they may, which is least likely to be illegal. */
  constructor(state: State, chance: Chance, sparing: boolean) {
    super(state, ENGINE, [], []);
    this.#chance = chance;
    this.#sparing = sparing;
  }

  override reply(question: Question): Reply {
    const asked = this.#sparing && question.shape === "many" ? { ...question, max: question.min } : question;
    const reply = randomReply(asked, this.state, this.#chance);
    this.read.push(...wordsOf(question));
    this.answered = this.given.push(reply);
    return reply;
  }
}

/** Random answers can be illegal together, as in dividing trample damage, so a refusal gets more tries. */
const TRIES = 8;

function callsOf({ stack = "" }: Error): string {
  const calls = [...stack.matchAll(/at (?:(\S+) \()?\S*\/(src\/[^:]+:\d+)/g)].slice(0, 3);
  return calls.map(([, name = "", place]) => `${place} ${name}`.trim()).join(" < ");
}

interface Duties {
  /** Freezes every state and replays every action, which is several times slower. */
  readonly strict?: boolean;
  /** Runs the layers afresh after every step of every action, to compare with the cached ones. */
  readonly layers?: boolean;
  /** Is shown every action that is taken or refused. */
  readonly watcher?: {
    watch(trace: readonly TraceStep[], after: State): void;
    refused(refusal: Refusal): void;
  };
}

/** A referee that isn't strict replays one action in this many. */
const REPLAY_EVERY = 10;

export class Referee {
  readonly findings: Finding[] = [];
  readonly chance: Chance;
  actions = 0;
  /** The reason for the most recent refusal. */
  refusal: Refusal | undefined;
  readonly #rules: ReadonlySet<string>;
  readonly #duties: Duties;

  constructor(chance: Chance, rules: ReadonlySet<string>, duties: Duties = { strict: true }) {
    this.chance = chance;
    this.#rules = rules;
    this.#duties = duties;
  }

  /** Runs code that reads the game, and notes what it throws. */
  guard<Result>(during: string, run: () => Result): Result | undefined {
    try {
      return run();
    } catch (stop) {
      const error = stop instanceof Error ? stop : new Error("A question was asked outside any action.");
      const { message } = error;
      if (error instanceof LimitReached) this.findings.push({ kind: "limit", message, during });
      else if (error instanceof Unsupported) this.findings.push({ kind: "unsupported", message, during });
      else this.findings.push({ kind: "crash", message, during, where: callsOf(error) });
      return undefined;
    }
  }

  report(during: string, ...faults: (string | undefined)[]): void {
    for (const message of faults) if (message) this.findings.push({ kind: "invariant", message, during });
  }

  /** Reads what a player would be told. */
  proofread(during: string, sentences: readonly string[]): void {
    for (const sentence of sentences) {
      const leak = leakIn(sentence);
      if (leak) this.findings.push({ kind: "wording", message: `It shows ${leak}: ${sentence}`, during });
    }
  }

  #play(state: State, during: string, action: Action): Attempt | Refusal {
    const { strict, layers, watcher } = this.#duties;
    if (strict) freeze(state);
    for (let tries = 1; ; tries += 1) {
      const game = new RandomGame(state, this.chance, tries === TRIES);
      try {
        runToEnd(game, action);
      } catch (stop) {
        if (!(stop instanceof Refusal)) throw stop;
        if (game.answered > 0 && tries < TRIES) continue;
        if (!this.#rules.has(stop.rule)) this.report(during, `A refusal cites ${stop.rule}, which isn't a known rule.`);
        this.proofread(during, [stop.message]);
        watcher?.refused(stop);
        this.refusal = stop;
        return stop;
      }
      const done = { state: game.state, trace: game.trace ?? [] };
      this.actions += 1;
      watcher?.watch(done.trace, done.state);
      this.proofread(during, [...done.trace.flatMap(sentencesOf), ...game.read]);
      this.report(during, zoneFault(state, done.state), numberFault(done.state), traceFault(done.trace, this.#rules));
      if (layers) this.report(during, layerFault([...done.trace.map((step) => step.state), done.state]));
      // The random number is drawn even in strict mode, so that being strict doesn't change any later answer.
      if (this.chance.between(1, REPLAY_EVERY) === 1 || strict)
        this.report(during, replayFault(done, attempt(state, action, game.given)));
      return done;
    }
  }

  /** Changes the board outside the rules, so state-based actions may be left pending. */
  setUp(state: State, action: Action): State | undefined {
    const done = this.guard("setting up", () => this.#play(state, "setting up", action));
    return done instanceof Refusal ? undefined : done?.state;
  }

  /** The state after the action, unless it was refused or went wrong. */
  act(state: State, during: string, action: Action): State | undefined {
    this.refusal = undefined;
    return this.guard(during, () => {
      const done = this.#play(state, during, action);
      if (done instanceof Refusal) return undefined;
      this.report(during, priorityFault(done.state));
      return done.state;
    });
  }

  /** For what can't be illegal, such as letting the stack resolve. */
  insist(state: State, during: string, action: Action): State | undefined {
    const next = this.act(state, during, action);
    if (!next && this.refusal) this.report(during, `The game can't go on: ${this.refusal.message}`);
    return next;
  }
}
