/** A `Game` is one attempt at one action. It holds the state as it changes, the answers given so far, and the trace. */

import type { Cost, Effect, ManaType } from "../cards/index.ts";
import type { Outcome, Proposal } from "./effects/outcome.ts";
import { altersLayerInputs, altersObjectInputs } from "./layers/inputs.ts";
import type { Need } from "./mana/pool.ts";
import { playerAt, playersAfter } from "./players.ts";
import type { Query } from "./query/query.ts";
import { Asked, type Option, type Question, type Reply } from "./question.ts";
import type {
  Context,
  GameEvent,
  GameObject,
  ObjectId,
  PastEvent,
  PlayerId,
  PlayerState,
  State,
  Turn,
} from "./state.ts";
import type { StepKind, TraceStep } from "./trace.ts";
import { View } from "./view.ts";

/** The rules that call each other in a circle: an effect has a cost paid, which has an event replaced by an effect. */
export interface Engine {
  /** False if some part couldn't be done. */
  perform(game: Game, context: Context, effects: readonly Effect[]): boolean;
  /** Makes an effect's choices. It returns the events that the effect proposes, or carries out one that proposes none. */
  begin(game: Game, context: Context, effect: Effect): Outcome | Proposal;
  /** Offers a player an optional payment, and says whether they paid. */
  offerCost(game: Game, context: Context, player: PlayerId, cost: Cost): boolean;
  activateManaAbility(game: Game, player: PlayerId, source: ObjectId, key: string): void;
  /** Offers a player some cards to cast, and returns the ones that they cast. */
  castByEffect(
    game: Game,
    context: Context,
    cards: readonly ObjectId[],
    effect: Effect & { readonly do: "cast" },
  ): ObjectId[];
}

/** Facts about the calls in progress, which a what-if inherits. */
export interface Circumstances {
  /** Replacement effects whose own effects are being carried out (614.5). */
  readonly replacing: readonly string[];
  /** Mana abilities being activated, as "id:key", which can't be activated again meanwhile (605.3c). */
  readonly activating: readonly string[];
  /** Permanents kept back from making mana, because they help to pay the cost. */
  readonly reserved: readonly ObjectId[];
  /** Objects about to enter the battlefield or to move at the same time, which can't be chosen as they do (614.13a). */
  readonly changingZones: readonly ObjectId[];
  /** Events that have been chosen, and that wait for other choices so as to happen with them. */
  readonly promised?: readonly GameEvent[];
  /** While several permanents enter at once: the game before any of them was paid for (614.12). */
  readonly beforeEntering?: Pick<State, "players" | "history">;
  /** While "could produce" is being worked out: the types found so far for each permanent. */
  readonly couldProduce?: Map<ObjectId, readonly ManaType[]>;
  /** While the answers to one announcement are tried: the payments already found to be out of reach. */
  readonly unpayable?: Set<string>;
  /**
   * While a payment is planned, a mana ability's own mana cost activates no further abilities. It is paid from the pool,
   * in each way that it can be, or it is waived so that what the ability adds can be measured.
   */
  readonly manaAbilitiesPaid?: "from the pool" | "never";
  /** Orders of replacement effects are being compared, so each is a question. */
  readonly comparingOrders?: boolean;
}

/** A part of a stage that was played to its end before a later question, and how it left the game. */
export interface FinishedPart {
  readonly made: ObjectId;
  readonly state: State;
  readonly steps: readonly TraceStep[];
  readonly answered: number;
  readonly spent: Game["spent"];
}

export class Game {
  state: State;
  readonly engine: Engine;
  /** The steps of the story so far. Undefined in a what-if, which never logs. */
  readonly trace: TraceStep[] | undefined;
  circumstances: Circumstances = { replacing: [], activating: [], reserved: [], changingZones: [] };
  /** Set while a spell or ability is announced, to keep its questions to the answers that can work. */
  guide: ((question: Question) => Reply) | undefined;
  /** Events carried out together, which triggers will see when the last is done. */
  batch: PastEvent[] | undefined;
  /** The work done so far, which is checked against LIMITS. */
  readonly spent = { events: 0, depth: 0, resolutions: 0 };
  answered = 0;
  /** The mana cost that wasn't paid, where `manaAbilitiesPaid` is "never". */
  waived: Need | undefined;
  /** Choices that weren't asked because they had one answer, each with the length of the trace at the time. */
  readonly forced: { readonly option: Option; readonly step: number }[] = [];
  /**
   * The parts of this stage that this attempt or an earlier one has finished, and how many of them this attempt has got
   * past.
   */
  parts: { readonly finished: FinishedPart[]; passed: number } = { finished: [], passed: 0 };
  readonly #replies: readonly Reply[];

  constructor(state: State, engine: Engine, replies: readonly Reply[], trace?: TraceStep[]) {
    this.state = state;
    this.engine = engine;
    this.#replies = replies;
    this.trace = trace;
  }

  get view(): View {
    return View.of(this.state);
  }

  query(context: Context): Query {
    return this.view.query(context);
  }

  /** The next answer on hand. Without one the attempt stops. */
  reply(question: Question): Reply {
    const reply = this.#replies[this.answered];
    if (reply === undefined) throw new Asked(question);
    this.answered += 1;
    return reply;
  }

  /** `text` is a function so that a what-if needn't word anything. */
  log(
    kind: StepKind,
    rule: string | undefined,
    text: () => string,
    more?: Pick<TraceStep, "topic" | "cause" | "about" | "before" | "after" | "revealed">,
  ): void {
    this.trace?.push({ kind, text: text(), rule, ...more, state: this.state });
  }

  /**
   * Makes one of many objects that each ask a question, such as storm's copies. When the stage is replayed for a later
   * answer, this part is skipped to its end. It must change nothing but the game, and hold no other such part.
   */
  once(make: () => ObjectId): ObjectId {
    const { trace, parts } = this;
    if (!trace || this.guide || this.batch) return make();
    const known = parts.finished[parts.passed];
    parts.passed += 1;
    if (known) {
      trace.push(...known.steps);
      [this.state, this.answered] = [known.state, known.answered];
      Object.assign(this.spent, known.spent);
      return known.made;
    }
    const first = trace.length;
    const made = make();
    const { state, answered, spent } = this;
    parts.finished.push({ made, state, steps: trace.slice(first), answered, spent: { ...spent } });
    return made;
  }

  within<Result>(change: Partial<Circumstances>, run: () => Result): Result {
    const outer = this.circumstances;
    this.circumstances = { ...outer, ...change };
    try {
      return run();
    } finally {
      this.circumstances = outer;
    }
  }

  update(change: Partial<State>): void {
    this.state = { ...this.state, layerInputs: altersLayerInputs(change) ? {} : this.state.layerInputs, ...change };
  }

  updateTurn(change: Partial<Turn>): void {
    this.update({ turn: { ...this.state.turn, ...change } });
  }

  player(player: PlayerId): PlayerState {
    return playerAt(this.state, player);
  }

  updatePlayer(player: PlayerId, change: Partial<PlayerState>): void {
    this.update({ players: playersAfter(this.state, player, change) });
  }

  /** Does nothing to an object that is gone. */
  updateObject(id: ObjectId, change: Partial<GameObject>): void {
    const object = this.state.objects[id];
    if (!object) return;
    const objects = this.state.objects.with(id, { ...object, ...change });
    this.update(
      altersObjectInputs(change) && !object.ability ? { objects } : { objects, layerInputs: this.state.layerInputs },
    );
  }

  timestamp(): number {
    this.update({ clock: this.state.clock + 1 });
    return this.state.clock;
  }

  /** A whole number from 0 up to but not including `bound`, from the game's seed. */
  random(bound: number): number {
    const seed = (Math.imul(this.state.seed, 1664525) + 1013904223) >>> 0;
    this.update({ seed });
    const mixed = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
    return Math.floor((((mixed ^ (mixed >>> 13)) >>> 0) / 2 ** 32) * bound);
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const pile = [...items];
    return items.flatMap(() => pile.splice(this.random(pile.length), 1));
  }
}
