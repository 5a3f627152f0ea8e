/** A played game as typed events, with what to call each card in a sentence. */

import { currentOrLastKnown } from "../core/information.ts";
import {
  type Entity,
  type GameObject,
  isPlayer,
  type ObjectId,
  type PastEvent,
  type StackedAbility,
  type State,
} from "../core/state.ts";
import { View } from "../core/view.ts";
import type { Played } from "./play.ts";
import { nameOfRole, type Piece, playerName } from "./staging.ts";

/** Something that happened. `at` counts the steps of the story before it, and `before` is the state a step earlier. */
export interface Timed<What> {
  readonly what: What;
  readonly at: number;
  readonly before: State;
}

export class Record {
  readonly played: Played;
  readonly view: View;
  readonly events: Timed<PastEvent>[] = [];
  readonly triggers: Timed<StackedAbility>[] = [];
  /** Each spell and ability, as it was last seen on the stack. */
  readonly stacked = new Map<ObjectId, Timed<GameObject>>();

  constructor(played: Played) {
    this.played = played;
    this.view = View.of(played.end);
    const seen = new Set<PastEvent | StackedAbility>();
    let before = played.start;
    for (const [at, state] of [...played.steps.map((step) => step.state), played.end].entries()) {
      const note = <What extends PastEvent | StackedAbility>(all: readonly What[], into: Timed<What>[]): void => {
        for (const what of all) if (!seen.has(what) && seen.add(what)) into.push({ what, at, before });
      };
      if (state.lastTurnHistory !== before.lastTurnHistory) note(state.lastTurnHistory, this.events);
      if (state.history !== before.history) note(state.history, this.events);
      note(state.triggered, this.triggers);
      for (const id of state.zones.stack) {
        const what = state.objects[id];
        if (what) this.stacked.set(id, { at, before, ...this.stacked.get(id), what });
      }
      before = state;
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

  /** The same for the same thing in every game of a staging. Tokens and other cards go by their owner and name. */
  id(entity: Entity): string {
    return this.piece(entity)?.id ?? this.name(entity);
  }

  name(entity: Entity): string {
    if (isPlayer(entity)) return playerName(entity);
    const piece = this.piece(entity);
    if (piece) return pieceName(piece, this.played.staging.pieces);
    const { kind, card, owner } = this.#cardOf(entity);
    const { name } = card.faces[0];
    if (kind === "copy") return `the copy of ${name}`;
    return `${playerName(owner)}'s ${kind === "token" ? `${name.replace(/ Token$/, "")} token` : name}`;
  }
}

/** An asked card goes by its name, and a prop is also somebody's. */
export function pieceName(piece: Piece, all: readonly Piece[]): string {
  const name = nameOfRole(piece);
  const twins = all.filter(({ card }) => card === piece.card);
  if (piece.asked) return twins.some(({ id }) => id < piece.id) ? `the other ${name}` : name;
  if (piece.zone === "hand" && twins.length === 1) return name;
  const place = twins.filter(({ owner, zone }) => owner === piece.owner && zone === piece.zone).indexOf(piece);
  const ordinal = ["", "second ", "third "][place] ?? "next ";
  return `${playerName(piece.owner)}'s ${ordinal}${name}${piece.token ? " token" : ""}`;
}
