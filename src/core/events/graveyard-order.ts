/** The order of cards that reach a graveyard at the same time (404.3). */

import type { CardDefinition } from "../../cards/index.ts";
import { ZONES } from "../../cards/index.ts";
import { somePart } from "../../cards/visit.ts";
import { offer, pickOrder } from "../ask.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import type { GameEvent, MoveEvent } from "../state.ts";
import { orderInGraveyard } from "../wording/prompts/effects.ts";

const minding = new WeakMap<CardDefinition, boolean>();

function mindsOrder(card: CardDefinition): boolean {
  const minds =
    minding.get(card) ??
    somePart("card", card, { ref: (ref) => typeof ref === "object" && ref.ref === "graveyard top" });
  minding.set(card, minds);
  return minds;
}

/** Owners are asked only in a game with a card to which the order matters. */
export function orderForGraveyards(game: Game, events: readonly GameEvent[]): GameEvent[] {
  const { objects, zones } = game.state;
  const ordered = [...events];
  const moves = events.filter(
    (event): event is MoveEvent =>
      event.kind === "move" && event.to === "graveyard" && objects[event.object]?.kind === "card",
  );
  if (moves.length < 2) return ordered;
  if (!ZONES.some((zone) => zones[zone].some((id) => objects[id] && mindsOrder(objects[id].card)))) return ordered;
  for (const [player, own] of Map.groupBy(moves, ({ object }) => currentOrLastKnown(game.view, object).object.owner)) {
    const options = own.flatMap((item) => offer(game, [item.object]).map((option) => ({ ...option, item })));
    const order = pickOrder(game, { player, rule: "404.3", prompt: orderInGraveyard }, options).reverse();
    for (const [at, event] of own.entries()) ordered[events.indexOf(event)] = order[at] ?? event;
  }
  return ordered;
}
