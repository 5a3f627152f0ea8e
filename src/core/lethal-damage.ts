/** How much damage destroys a creature (704.5g). */

import type { ObjectInformation } from "./state.ts";
import type { View } from "./view.ts";

/** Its toughness, unless an effect goes by its power. Some damage is needed even then. */
export function lethalAmount(view: View, { object, characteristics }: ObjectInformation): number {
  return view.rulesOn(object.id, "lethal damage by power").length > 0
    ? Math.max(1, characteristics.power ?? 0)
    : (characteristics.toughness ?? 0);
}
