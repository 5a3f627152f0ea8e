/** Making events, and reading the fields that only some kinds of event have. */

import type { Zone } from "../../cards/index.ts";
import type { Game } from "../game.ts";
import {
  type Arriving,
  type Entity,
  type GameEvent,
  isPlayer,
  type Mana,
  type MoveEvent,
  type ObjectId,
  type Recipient,
} from "../state.ts";

/** Makes the event that moves an object out of whichever zone it is in. */
export function zoneChange(game: Game, object: ObjectId, to: Zone, more: Partial<MoveEvent> = {}): MoveEvent {
  const zone = game.state.objects[object]?.zone;
  return { kind: "move", object, from: zone === "outside" ? undefined : zone, to, ...more };
}

export function recipient(entity: Entity): Recipient {
  return isPlayer(entity) ? { player: entity } : { object: entity };
}

export function isEntering(event: GameEvent): event is MoveEvent & { readonly to: "battlefield" } {
  return event.kind === "move" && event.to === "battlefield";
}

/** How the object will arrive, for an event that moves or creates one. */
export function arrivalOf(event: GameEvent): Arriving | undefined {
  return event.kind === "move" || event.kind === "create" ? event.arriving : undefined;
}

/** The mana that the event produced, if any. */
export function manaProducedBy(event: GameEvent | undefined): readonly Mana[] {
  return event?.kind === "mana" ? event.mana : [];
}

/** 701.9c: whether a card is discarded into a library, which leaves its characteristics undefined. */
export function isDiscardedUnseen(event: GameEvent): boolean {
  return event.kind === "move" && event.how === "discard" && event.to === "library";
}
