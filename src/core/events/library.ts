/** Reordering a library, which moves no card to a new zone. */

import type { Game } from "../game.ts";
import { owned } from "../information.ts";
import type { ObjectId, PlayerId } from "../state.ts";

/** Puts some of a library's cards on its top or bottom, given top first. They stay the same objects. */
export function rearrangeLibrary(game: Game, cards: readonly ObjectId[], end: "top" | "bottom"): void {
  const others = game.state.zones.library.filter((id) => !cards.includes(id));
  const moved = cards.toReversed();
  game.update({
    zones: { ...game.state.zones, library: end === "top" ? [...others, ...moved] : [...moved, ...others] },
  });
}

export function shuffleLibrary(game: Game, player: PlayerId): void {
  rearrangeLibrary(game, game.shuffled(owned(game.state, player, "library")), "top");
}
