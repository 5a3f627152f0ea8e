/** A played game as typed events, with what to call each card in a sentence. */

import { currentOrLastKnown } from "../../core/information.ts";
import {
  type Entity,
  type GameObject,
  isPlayer,
  type ObjectId,
  type PastEvent,
  type StackedAbility,
  type State,
} from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { nameOfRole, type Piece, playerName } from "../staging.ts";
import type { Played } from "./play.ts";

/** Something that happened. `at` counts the steps of the story before it, and `before` is the state just before. */
export interface Timed<What> {
  readonly what: What;
  readonly at: number;
  readonly before: State;
}

export class Record {
  readonly played: Played;
  readonly view: View;
  /** A card that is drawn also moves to the hand, and only the draw is here. */
  readonly events: Timed<PastEvent>[] = [];
  readonly triggers: Timed<StackedAbility>[] = [];
  /** Each spell and ability, as it was last seen on the stack. */
  readonly stacked = new Map<ObjectId, Timed<GameObject>>();

  constructor(played: Played) {
    this.played = played;
    this.view = View.of(played.end);
    const states = [played.start, ...played.steps.map((step) => step.state), played.end];
    const seen = new Set<PastEvent>();
    const isNew = (what: PastEvent): boolean => !seen.has(what) && Boolean(seen.add(what));
    for (const [at, state] of states.slice(1).entries()) {
      const before = states[at] ?? state;
      const history = state.history === before.history ? [] : [...state.lastTurnHistory, ...state.history];
      for (const what of history.filter(isNew)) {
        // A move is added to the history after its object has left, so look for the last state that still had the
        // object.
        const was = what.kind === "move" ? what.was?.object.id : undefined;
        const last = was === undefined ? undefined : states.slice(0, at + 1).findLast(({ objects }) => objects[was]);
        const previous = this.events.at(-1)?.what;
        if (what.kind !== "move" || previous?.kind !== "draw" || previous.object !== what.object)
          this.events.push({ what, at, before: last ?? before });
      }
      // An ability that triggers an additional time is in the list twice.
      for (const what of new Set(state.triggered)) {
        const count = (all: readonly StackedAbility[]): number => all.filter((one) => one === what).length;
        for (let had = count(this.triggers.map((one) => one.what)); had < count(state.triggered); had += 1)
          this.triggers.push({ what, at, before });
      }
      for (const id of state.zones.stack) {
        const what = state.objects[id];
        if (what) this.stacked.set(id, { at, before, ...this.stacked.get(id), what });
      }
    }
  }

  /** The card behind an object, which for an ability is its source. */
  #cardOf(id: ObjectId): GameObject {
    const { object } = currentOrLastKnown(this.view, id);
    return object.ability ? this.#cardOf(object.ability.context.source) : object;
  }

  piece(entity: Entity | undefined): Piece | undefined {
    return entity === undefined || isPlayer(entity) ? undefined : this.played.pieces.get(this.#cardOf(entity).key);
  }

  /** The piece, if it is a card that was asked about. */
  asked(entity: Entity | undefined): Piece | undefined {
    const piece = this.piece(entity);
    return piece?.asked ? piece : undefined;
  }

  /**
   * An id that is equal for the same thing in every game of a staging. Tokens and other cards go by their owner and
   * name.
   */
  id(entity: Entity): string {
    return this.piece(entity)?.id ?? this.name(entity);
  }

  /** The short name of the card that the token is a copy of, if that card is in the game. */
  modelOf(id: ObjectId): string | undefined {
    const { kind, card } = this.#cardOf(id);
    const { pieces } = this.played.staging;
    const model = pieces.find((piece) => !piece.token && nameOfRole(piece) === card.faces[0].name);
    return kind === "token" ? model && shortName(model, pieces) : undefined;
  }

  name(entity: Entity): string {
    if (isPlayer(entity)) return playerName(entity);
    const piece = this.piece(entity);
    const { kind, card, owner, face, zone } = this.#cardOf(entity);
    // An Adventure, or half of a split card, is a spell with a name of its own.
    const half = zone === "stack" && (face > 0 || card.layout === "split") ? card.faces[face]?.name : undefined;
    if (piece) return half ?? pieceName(piece, this.played.staging.pieces);
    const { name } = card.faces[0];
    if (kind === "copy") return `the copy of ${name}`;
    return `${playerName(owner)}'s ${kind === "token" ? `${this.modelOf(entity) ?? name.replace(/ Token$/, "")} token` : name}`;
  }
}

/** Players call a legend by what comes before its comma, unless that would mean two of the cards at hand. */
function shortName(piece: Piece, all: readonly Piece[]): string {
  const name = nameOfRole(piece);
  const [short = name] = name.split(", ");
  const isShared = all.some((other) => other.card !== piece.card && nameOfRole(other).startsWith(short));
  return isShared ? name : short;
}

/** A card that is in the game twice is told from its twin by its owner, or else by number. */
export function pieceName(piece: Piece, all: readonly Piece[]): string {
  const name = `${shortName(piece, all).replace(/ Token$/, "")}${piece.token ? " token" : ""}`;
  const twins = all.filter(({ card }) => card.name === piece.card.name);
  if (twins.length === 1) return piece.token ? `the ${name}` : name;
  const place = twins.filter(({ owner }) => owner === piece.owner).findIndex(({ id }) => id === piece.id);
  return `${playerName(piece.owner)}'s ${["", "second ", "third ", "fourth ", "fifth "][place] ?? "next "}${name}`;
}
