/** Reordering a library, which moves no card to a new zone. */

import type { Game } from "../game.ts";
import { owned } from "../information.ts";
import { type Entity, isObject, type ObjectId, type PlayerId } from "../state.ts";

/** Puts some of a library's cards on its top or bottom, given top first. They stay the same objects. */
export function rearrangeLibrary(game: Game, cards: readonly ObjectId[], end: "top" | "bottom"): void {
  const others = game.state.zones.library.filter((id) => !cards.includes(id));
  const moved = cards.toReversed();
  game.update({
    zones: { ...game.state.zones, library: end === "top" ? [...others, ...moved] : [...moved, ...others] },
  });
}

/** 701.20d: the cards are new objects afterwards, so the effects that were on them lose track of them. */
export function shuffleLibrary(game: Game, player: PlayerId): void {
  const cards = owned(game.state, player, "library");
  rearrangeLibrary(game, game.shuffled(cards), "top");
  const isShuffled = (entity: Entity): boolean => isObject(entity) && cards.includes(entity);
  const changes = game.state.changes.map((change) =>
    "fixed" in change.affects && change.affects.fixed.some(isShuffled)
      ? { ...change, affects: { fixed: change.affects.fixed.filter((entity) => !isShuffled(entity)) } }
      : change,
  );
  if (changes.some((change, at) => change !== game.state.changes[at])) game.update({ changes });
}
