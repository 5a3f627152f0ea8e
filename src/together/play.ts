/** Plays a staging on the engine, and keeps everything that happened. */

import type { CardDefinition, FaceDefinition } from "../cards/index.ts";
import { advancing, attacking, blocking, ENGINE, playing, resolving } from "../core/actions.ts";
import { currentOrLastKnown } from "../core/information.ts";
import type { Reply } from "../core/question.ts";
import { LIMITS, LimitReached, type Refusal, Unsupported } from "../core/refusal.ts";
import { place, startTurnAt } from "../core/setup.ts";
import { type Action, type Attempt, attemptFrom, beginning, type Checkpoint } from "../core/stages.ts";
import type { Entity, ObjectId, State } from "../core/state.ts";
import type { TraceStep } from "../core/trace.ts";
import { View } from "../core/view.ts";
import { newest } from "../scenario/handles.ts";
import { startingState } from "../scenario/table.ts";
import { type Asking, repliesFor } from "./choices.ts";
import { type Aim, ALICE, type Move, type Piece, type Staging, TOP_OF_STACK } from "./staging.ts";

/** How a game departs from its staging. */
export interface Variation {
  /** The ids of the cards that are played without their text. */
  readonly blank?: readonly string[];
  /** The id of a card with which no move is made. */
  readonly idle?: string;
  /** The answer to give to the question with this index, counted through the game. */
  readonly fork?: { readonly at: number; readonly reply: Reply };
}

export interface Choice extends Asking {
  readonly reply: Reply;
}

/** The setting up of a piece or the making of a move, with the answers that it took. */
export interface Deed {
  readonly what: Piece | Move;
  readonly choices: readonly Choice[];
  readonly before: State;
  readonly after: State;
}

export interface Played {
  readonly staging: Staging;
  readonly deeds: readonly Deed[];
  /** The state once everything was set up, and the steps since then. */
  readonly start: State;
  readonly steps: readonly TraceStep[];
  readonly end: State;
  /** The pieces by the keys of their cards. */
  readonly pieces: ReadonlyMap<number, Piece>;
  /** The illegal move at which the game stopped. */
  readonly refused?: { readonly move: Move; readonly refusal: Refusal };
}

/** A staged game is small. One that outgrows these is dropped, as is one that the engine can't play. */
const MOST = { resolutions: 120, events: 1500, questions: 90, objects: 600 } as const;

const blanks = new WeakMap<CardDefinition, CardDefinition>();

function blanked(card: CardDefinition): CardDefinition {
  const [first, ...others] = card.faces;
  const blank = (face: FaceDefinition): FaceDefinition => ({ ...face, abilities: [] });
  const known = blanks.get(card) ?? { ...card, faces: [blank(first), ...others.map(blank)] };
  blanks.set(card, known);
  return known;
}

class Match {
  state: State = { ...startingState(), manaSupplied: true };
  readonly steps: TraceStep[] = [];
  readonly deeds: Deed[] = [];
  readonly pieces = new Map<number, Piece>();
  readonly #keys = new Map<Aim, number>();
  readonly #prompts: string[] = [];
  readonly #staging: Staging;
  readonly #variation: Variation;

  constructor(staging: Staging, variation: Variation) {
    this.#staging = staging;
    this.#variation = variation;
  }

  #object(state: State, aim: Aim): ObjectId {
    if (aim === TOP_OF_STACK) return state.zones.stack.at(-1) ?? this.#object(state, this.#staging.actor);
    return newest(state, this.#keys.get(aim) ?? 0);
  }

  #entity(state: State, aim: Aim): Entity {
    return typeof aim === "number" ? aim : this.#object(state, aim);
  }

  #sourceIn(state: State): Piece | undefined {
    const top = state.objects[state.zones.stack.at(-1) ?? -1];
    return top && this.pieces.get(currentOrLastKnown(View.of(state), top.ability?.context.source ?? top.id).object.key);
  }

  /** Answers each question as it comes. After a refusal the game is as it was. */
  #run(what: Piece | Move, action: Action): Refusal | undefined {
    const before = this.state;
    const spent = { depth: 0, events: LIMITS.events - MOST.events, resolutions: LIMITS.resolutions - MOST.resolutions };
    const from: Checkpoint = { ...beginning(before, action), spent };
    const choices: Choice[] = [];
    const steps: TraceStep[] = [];
    let attempt: Attempt = attemptFrom(ENGINE, from, []);
    while (attempt.question && attempt.stage) {
      const { question, stage, state, trace } = attempt;
      if (this.#prompts.length > MOST.questions || state.objects.length > MOST.objects) throw new LimitReached();
      steps.push(...trace.slice(0, trace.length - stage.steps));
      const asking: Asking = {
        question,
        state,
        staging: this.#staging,
        pieces: this.pieces,
        source:
          "id" in what
            ? what
            : (this.#sourceIn(state) ?? [...this.pieces.values()].find(({ id }) => "card" in what && id === what.card)),
        repeats: this.#prompts.filter((prompt) => prompt === question.prompt).length,
      };
      const { fork } = this.#variation;
      const replies = fork?.at === this.#prompts.length ? [fork.reply] : repliesFor(asking);
      this.#prompts.push(question.prompt);
      const earlier = choices.map(({ reply }) => reply);
      const reply = replies.find((one) => {
        attempt = attemptFrom(ENGINE, stage.from, [...earlier, one]);
        return !attempt.refusal;
      });
      if (!reply) throw new Unsupported();
      choices.push({ ...asking, reply });
    }
    if (attempt.refusal) return attempt.refusal;
    this.state = attempt.state;
    this.steps.push(...steps, ...attempt.trace);
    this.deeds.push({ what, choices, before, after: this.state });
    return undefined;
  }

  setUp(piece: Piece): Refusal | undefined {
    const { id, owner, zone, card, token, tapped, counters, attachedTo } = piece;
    const key = this.state.objects.length;
    this.#keys.set(id, key);
    this.pieces.set(key, piece);
    const host = attachedTo === undefined ? undefined : this.#entity(this.state, attachedTo);
    const played = this.#variation.blank?.includes(id) ? blanked(card) : card;
    return this.#run(piece, (game) => place(game, owner, zone, played, { token, tapped, counters, attachedTo: host }));
  }

  #actionFor(move: Move): Action | undefined {
    const { blank = [], idle } = this.#variation;
    if ("card" in move && move.card === idle) return undefined;
    switch (move.do) {
      case "resolve":
      case "resolve all":
        return resolving(move.do === "resolve all");
      case "advance":
        return advancing(move.step, move.whose);
      case "attack":
        return attacking(move.by, (state) => [[this.#object(state, move.card), undefined]]);
      case "block":
        return blocking(move.by, (state) => [[this.#object(state, move.card), this.#object(state, move.attacker)]]);
      default: {
        const { do: kind, by, card, targets, face, ability, using, modes, x, paying } = move;
        const find = (state: State): ObjectId => this.#object(state, card);
        if (blank.includes(card)) return kind === "activate" ? undefined : playing(by, find, () => ({ kind, face, x }));
        return playing(by, find, (state) => ({
          ...{ kind, face, ability, using, modes, x, paying },
          targets: targets?.map((aim) => this.#entity(state, aim)),
        }));
      }
    }
  }

  make(move: Move): Refusal | undefined {
    const action = this.#actionFor(move);
    const refusal = action && this.#run(move, action);
    const isOptional = "again" in move || this.#variation.idle !== undefined;
    const isBlank =
      "card" in move && move.do !== "attack" && move.do !== "block" && this.#variation.blank?.includes(move.card);
    return isOptional || isBlank ? undefined : refusal;
  }
}

/** Undefined if the engine can't play the game to its end. */
export function play(staging: Staging, variation: Variation = {}): Played | undefined {
  const match = new Match(staging, variation);
  try {
    if (staging.starter !== ALICE) {
      const begin: Action = (game) => startTurnAt(game, staging.starter, "precombat main");
      match.state = attemptFrom(ENGINE, beginning(match.state, begin), []).state;
    }
    if (staging.pieces.some((piece) => match.setUp(piece))) return undefined;
    const [start, first] = [match.state, match.steps.length];
    let refused: Played["refused"];
    for (const move of staging.moves) {
      if (match.state.result) break;
      const refusal = match.make(move);
      refused = refusal && { move, refusal };
      if (refused) break;
    }
    const { deeds, steps, state: end, pieces } = match;
    return { staging, deeds, start, steps: steps.slice(first), end, pieces, refused };
  } catch (error) {
    if (error instanceof Unsupported || error instanceof LimitReached) return undefined;
    throw error;
  }
}
