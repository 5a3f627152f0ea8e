import { playerAt } from "./lens.ts";
import type { Seen } from "./state.ts";
import { has, isA } from "./traits.ts";
import type { View } from "./view.ts";

/** 302.6: a creature must have been ours since our latest turn began, unless it has haste. */
export function isSummoningSick(
  view: View,
  { object, traits }: Seen,
  purpose: "activate" | "attack" = "activate",
): boolean {
  if (object.zone !== "battlefield" || !isA(traits, "creature") || has(traits, "haste")) return false;
  if (object.heldBy === traits.controller && object.heldSince < playerAt(view.state, traits.controller).turnBegan)
    return false;
  return purpose === "attack" || view.rulesOn(object.id, "activates as though hasty").length === 0;
}
