/** Putting every card back into its owner's deck, as a game is restarted or a subgame ends. */

import { ZONES } from "../../cards/index.ts";
import { isAttractionCard } from "../components.ts";
import { moveObject, removeObject } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { componentsOf, type GameObject, type ObjectId } from "../state.ts";

/** 728.2: every card goes back to its owner's deck, and everything else is gone. */
export function gatherDecks(game: Game, exempt: readonly ObjectId[]): void {
  const before = game.view;
  const everything = (): GameObject[] =>
    ZONES.flatMap((zone) => game.state.zones[zone]).flatMap((id) => game.state.objects[id] ?? []);
  for (const object of everything().filter(({ id }) => !exempt.includes(id))) {
    if (!componentsOf(object).some(({ kind }) => kind === "card")) continue;
    if (isAttractionCard(object)) moveObject(game, { arriving: { faceDown: "hidden" } }, object, "command", before);
    else moveObject(game, {}, object, "library", before);
  }
  for (const { id, kind } of everything()) if (kind !== "card") removeObject(game, id, before);
}
