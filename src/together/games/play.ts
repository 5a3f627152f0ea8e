/** Plays a staging on the engine, and keeps everything that happened. */

import { type Ability, type CardDefinition, COLORS, type FaceDefinition } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { advancing, attacking, blocking, ENGINE, playing, resolving } from "../../core/actions.ts";
import { abilitiesOf, instancesOf } from "../../core/characteristics.ts";
import { removeObject } from "../../core/events/zones.ts";
import { currentOrLastKnown, owned } from "../../core/information.ts";
import { isManaAbility } from "../../core/mana/abilities.ts";
import type { Reply } from "../../core/question.ts";
import { LIMITS, LimitReached, Refusal, Unsupported } from "../../core/refusal.ts";
import { place, startTurnAt } from "../../core/setup.ts";
import { type Action, type Attempt, attemptFrom, beginning, type Checkpoint } from "../../core/stages.ts";
import type { Entity, GameObject, ObjectId, State } from "../../core/state.ts";
import type { TraceStep } from "../../core/trace.ts";
import { reachPriority } from "../../core/turn/priority.ts";
import { View } from "../../core/view.ts";
import { newest } from "../../scenario/handles.ts";
import { WASTES } from "../../scenario/named-cards.ts";
import { startingState } from "../../scenario/table.ts";
import { isOwnArrival } from "../../staging/mentions.ts";
import {
  type Aim,
  ALICE,
  type CardMove,
  FIXED_FLIPS,
  FULL_HAND,
  FULL_TABLE,
  helpersIn,
  MADE_TOKEN,
  type Move,
  type Piece,
  pieceOf,
  piecesIn,
  type Staging,
  TOP_OF_STACK,
} from "../staging.ts";
import { type Asking, repliesFor } from "./choices.ts";

/** How a game departs from its staging. */
export interface Variation {
  /** The ids of the cards that are played without their text. */
  readonly blank?: readonly string[];
  /** The ids of the cards with which no move is made. */
  readonly idle?: readonly string[];
  /** The id of a card that is left out of the game altogether. */
  readonly absent?: string;
  /** Any move that turns out to be illegal is left out. */
  readonly lenient?: boolean;
  /** The answer to give to the question with this index, counted through the game, and whenever it is asked again. */
  readonly fork?: { readonly at: number; readonly reply: Reply };
}

export interface Choice extends Asking {
  readonly reply: Reply;
  /** How many steps of the story came before it. */
  readonly at: number;
}

/** The setting up of a piece or the making of a move, with the answers that it took. */
export interface Deed {
  readonly what: Piece | Move;
  /** For an activation: the ability's number, where the permanent has several. */
  readonly ability?: number;
  /** How many steps of the story came before it. */
  readonly at: number;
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
  readonly refused?: Refused;
  /** The ids of the pieces that state-based actions take off the battlefield before anything is done. */
  readonly doomed: readonly string[];
}

export interface Refused extends Pick<Deed, "ability"> {
  readonly move: Move;
  readonly refusal: Refusal;
}

/** The permanent doesn't have the ability that the move would activate. */
export class NoSuchAbility extends Refusal {}

/** A staged game is small. One that outgrows these is dropped, as is one that the engine can't play. */
const MOST = { resolutions: 120, events: 1500, questions: 90, objects: 600 } as const;

const blanks = new WeakMap<CardDefinition, CardDefinition>();

/** Whether the card needs the ability just to arrive and stay: flash, an Aura's host, or a creature's toughness. */
function keepsItAlive(ability: Ability, { toughness, types }: FaceDefinition): boolean {
  if (ability.kind === "keyword" && (ability.keyword === "enchant" || ability.keyword === "flash")) return true;
  if (!types.includes("creature") || (toughness ?? 0) > 0) return false;
  return instancesOf([ability], "").some(({ ability: one }) =>
    one.kind === "static" ? one.defining : one.kind === "replacement" && isOwnArrival(one.on),
  );
}

/** Whether the card, played without its text, has no abilities at all. */
export function blanksWholly(card: CardDefinition): boolean {
  return blanked(card).faces.every(({ abilities }) => abilities.length === 0);
}

function blanked(card: CardDefinition): CardDefinition {
  const [first, ...others] = card.faces;
  const blank = (face: FaceDefinition): FaceDefinition => ({
    ...face,
    abilities: face.abilities.filter((one) => keepsItAlive(one, face)),
  });
  const known = blanks.get(card) ?? { ...card, faces: [blank(first), ...others.map(blank)] };
  blanks.set(card, known);
  return known;
}

const EMPTY_TABLE: State = { ...startingState(), manaSupplied: true };

export function madeToken({ zones, objects }: State, pieces: Played["pieces"]): GameObject | undefined {
  const tokens = zones.battlefield.flatMap((id) => objects[id] ?? []);
  return tokens.find(({ kind, key }) => kind === "token" && !pieces.has(key));
}

class Match {
  state: State;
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
    this.state = staging.crowded ? { ...startingState({ players: FULL_TABLE }), manaSupplied: true } : EMPTY_TABLE;
  }

  #object(state: State, aim: Aim): ObjectId {
    if (aim === TOP_OF_STACK) return state.zones.stack.at(-1) ?? this.#object(state, this.#staging.actor);
    return newest(state, (aim === MADE_TOKEN ? madeToken(state, this.pieces)?.key : this.#keys.get(aim)) ?? 0);
  }

  #entity(state: State, aim: Aim): Entity {
    return typeof aim === "number" ? aim : this.#object(state, aim);
  }

  #sourceIn(state: State): Piece | undefined {
    const top = state.objects[state.zones.stack.at(-1) ?? -1];
    return top && this.pieces.get(currentOrLastKnown(View.of(state), top.ability?.context.source ?? top.id).object.key);
  }

  /** Answers each question as it comes. After a refusal the game is as it was. */
  #run(what: Piece | Move, action: Action, ability?: number): Refusal | undefined {
    const [before, at] = [this.state, this.steps.length];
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
      const replies =
        fork && (this.#prompts[fork.at] ?? (fork.at === this.#prompts.length && question.prompt)) === question.prompt
          ? [fork.reply]
          : repliesFor(asking);
      this.#prompts.push(question.prompt);
      const earlier = choices.map(({ reply }) => reply);
      const reply = replies.find((one) => {
        attempt = attemptFrom(ENGINE, stage.from, [...earlier, one]);
        return !attempt.refusal;
      });
      if (!reply) throw new Unsupported();
      choices.push({ ...asking, reply, at: at + steps.length + stage.steps });
    }
    if (attempt.refusal) return attempt.refusal;
    this.state = attempt.state;
    this.steps.push(...steps, ...attempt.trace);
    this.deeds.push({ what, ability, at, choices, before, after: this.state });
    return undefined;
  }

  /** Changes the game outside the rules, before any card is set up. */
  begin(): void {
    const { starter, nearlyDead, lifeLeft = 1, decked, laden, rainbow, flips } = this.#staging;
    const begin: Action = (game) => {
      if (starter !== ALICE) startTurnAt(game, starter, "precombat main");
      if (nearlyDead !== undefined) game.updatePlayer(nearlyDead, { life: lifeLeft });
      if (flips) game.update({ flips: Array.from({ length: FIXED_FLIPS }, () => flips === "win") });
      if (rainbow !== undefined) game.updatePlayer(rainbow, { pool: COLORS.map((type) => ({ type })) });
      for (let count = 0; laden !== undefined && count < FULL_HAND; count += 1) place(game, laden, "hand", WASTES, {});
      if (decked !== undefined)
        for (const id of owned(game.state, decked, "library")) removeObject(game, id, game.view);
    };
    this.state = attemptFrom(ENGINE, beginning(this.state, begin), []).state;
  }

  setUp(piece: Piece): Refusal | undefined {
    const { id, owner, zone, card, token, tapped, counters, attachedTo, buried, commander, faceDown, transformed } =
      piece;
    if (id === this.#variation.absent) return undefined;
    const key = this.state.objects.length;
    this.#keys.set(id, key);
    this.pieces.set(key, piece);
    const host = attachedTo === undefined ? undefined : this.#entity(this.state, attachedTo);
    const played = this.#variation.blank?.includes(id) ? blanked(card) : card;
    const placement = {
      token,
      tapped,
      counters,
      commander,
      faceDown,
      face: transformed ? 1 : undefined,
      attachedTo: host,
    };
    return this.#run(piece, (game) =>
      place(game, owner, zone, played, { ...placement, position: buried ? "bottom" : undefined }),
    );
  }

  #activate(move: CardMove): Refused | undefined {
    const { activating, by, card, modes, x, targets } = move;
    const { characteristics } = currentOrLastKnown(View.of(this.state), this.#object(this.state, card));
    const all = abilitiesOf(characteristics, "activated").map(({ ability }) => ability);
    const exact = all.findIndex((one) => same(one, activating));
    // A land that has become another kind of land is still tapped for mana.
    const isTapForMana = activating && isManaAbility(activating) && same(activating.cost, { tap: true });
    const index =
      exact < 0 && isTapForMana
        ? all.findLastIndex((one) => isManaAbility(one) && same(one.cost, { tap: true }))
        : exact;
    if (index < 0) return { move, refusal: new NoSuchAbility("", "602.2") };
    const ability = all.length > 1 ? index : undefined;
    const action = playing(
      by,
      (state) => this.#object(state, card),
      (state) => ({
        ...{ kind: "activate", ability, modes, x },
        targets: targets?.map((aim) => this.#entity(state, aim)),
      }),
    );
    const refusal = this.#run(move, action, ability);
    return refusal && { move, refusal, ability };
  }

  #actionFor(move: Move): Action {
    switch (move.do) {
      case "resolve":
      case "resolve all":
        return resolving(move.do === "resolve all");
      case "advance":
        return advancing(move.step, move.whose);
      case "attack":
        return attacking(move.by, (state) => [
          [this.#object(state, move.card), move.at === undefined ? undefined : this.#object(state, move.at)],
        ]);
      case "block":
        return blocking(move.by, (state) => [[this.#object(state, move.card), this.#object(state, move.attacker)]]);
      default: {
        const { by, card, targets, face, using, modes, x, paying } = move;
        const kind = move.do === "activate" ? "cast" : move.do;
        const find = (state: State): ObjectId => this.#object(state, card);
        const aimed = (state: State): Entity[] | undefined => targets?.map((aim) => this.#entity(state, aim));
        const helping = (state: State): ObjectId[] | undefined => move.helpers?.map((id) => this.#object(state, id));
        if (!this.#variation.blank?.includes(card))
          return playing(by, find, (state) => ({
            kind,
            face,
            using,
            modes,
            x,
            paying,
            targets: aimed(state),
            helpers: helping(state),
          }));
        const isAura = pieceOf(this.#staging, card)?.card.faces[0].subtypes.includes("Aura");
        return playing(by, find, (state) => ({ kind, face, x, targets: isAura ? aimed(state) : undefined }));
      }
    }
  }

  /** Whether the attack can be made once the creatures that have to attack join it. */
  #attackInCompany(move: Extract<Move, { do: "attack" }>): boolean {
    const [view, leader] = [View.of(this.state), this.#object(this.state, move.card)];
    const bound = owned(this.state, move.by, "battlefield").filter(
      (id) => id !== leader && view.rulesOn(id, "must attack").length > 0,
    );
    const all = attacking(move.by, () => [leader, ...bound].map((id) => [id, undefined]));
    return bound.length > 0 && !this.#run(move, all);
  }

  make(move: Move): Refused | undefined {
    const { blank = [], idle = [], absent, lenient } = this.#variation;
    if ("card" in move && (idle.includes(move.card) || [...piecesIn(move), ...helpersIn(move)].includes(absent ?? "")))
      return undefined;
    if (piecesIn(move).includes(MADE_TOKEN) && !madeToken(this.state, this.pieces)) return undefined;
    const isBlank = "told" in move && "card" in move && blank.includes(move.card);
    const alone = move.do === "activate" ? undefined : this.#run(move, this.#actionFor(move));
    const refusal = alone && move.do === "attack" && this.#attackInCompany(move) ? undefined : alone;
    const refused = move.do === "activate" ? this.#activate(move) : refusal && { move, refusal };
    return lenient || isBlank || ("round" in move && move.round) ? undefined : refused;
  }
}

/** Whether the actor was refused the ability of an asked card in a hand as its target. */
export function isAimedAtAskedAbility({ refused, staging, deeds }: Played): boolean {
  const last = deeds.at(-1)?.what;
  const source = last && "activating" in last ? pieceOf(staging, last.card) : undefined;
  const [mover, aim] = refused ? piecesIn(refused.move) : [];
  return (
    mover === staging.actor &&
    aim === TOP_OF_STACK &&
    source?.asked === true &&
    source.zone === "hand" &&
    /target/.test(refused?.refusal.message ?? "")
  );
}

/** How many coins were flipped. */
export function flipsIn({ staging, end }: Played): number {
  return staging.flips ? FIXED_FLIPS - end.flips.length : 0;
}

/** Undefined if the engine can't play the game to its end. */
export function play(staging: Staging, variation: Variation = {}): Played | undefined {
  const match = new Match(staging, variation);
  try {
    match.begin();
    if (staging.pieces.some((piece) => match.setUp(piece))) return undefined;
    const start = match.state;
    const settled = attemptFrom(ENGINE, beginning(start, reachPriority()), []).state;
    const isGone = (key: number): boolean => settled.objects[newest(start, key)] === undefined;
    const doomed = [...match.pieces].flatMap(([key, { id }]) => (isGone(key) ? [id] : []));
    match.steps.length = 0;
    let refused: Refused | undefined;
    for (const move of staging.moves) {
      if (match.state.result || refused) break;
      refused = match.make(move);
    }
    const { deeds, steps, state: end, pieces } = match;
    return { staging, deeds, start, steps, end, pieces, refused, doomed };
  } catch (error) {
    if (error instanceof Unsupported || error instanceof LimitReached) return undefined;
    throw error;
  }
}
