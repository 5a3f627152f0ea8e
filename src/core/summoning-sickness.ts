import { has, isA } from "./characteristics.ts";
import { playerAt } from "./players.ts";
import type { ObjectInformation } from "./state.ts";
import type { View } from "./view.ts";

/** 302.6: whether a creature without haste came under its controller's control after their latest turn began. */
export function isSummoningSick(
  view: View,
  { object, characteristics }: ObjectInformation,
  purpose: "activate" | "attack" = "activate",
): boolean {
  if (object.zone !== "battlefield" || !isA(characteristics, "creature") || has(characteristics, "haste")) return false;
  if (
    object.controlledBy === characteristics.controller &&
    object.controlledSince < playerAt(view.state, characteristics.controller).turnBegan
  )
    return false;
  return view.rulesOn(object.id, `${purpose}s as though hasty`).length === 0;
}
