/** The story of a board being set up. */

import type { Zone } from "../../cards/index.ts";
import type { GameView } from "../information.ts";
import type { Entity, GameObject, ObjectId } from "../state.ts";
import { nameOf } from "./names.ts";

const PLACES: Readonly<Record<Exclude<Zone, "stack">, string>> = {
  battlefield: "on the battlefield",
  hand: "in hand",
  library: "on top of their library",
  graveyard: "in their graveyard",
  exile: "in exile",
  command: "in the command zone",
};

function placeIn(zone: keyof typeof PLACES, position: "bottom" | number = 1): string {
  if (zone !== "library" || position === 1) return PLACES[zone];
  return position === "bottom" ? "on the bottom of their library" : `as card ${position} from the top of their library`;
}

/** `was` is the object before it was placed. */
export function isPlaced(
  view: GameView,
  was: GameObject,
  id: ObjectId,
  zone: keyof typeof PLACES,
  { attachedTo, position }: { readonly attachedTo?: Entity; readonly position?: "bottom" | number },
): string {
  const attached = attachedTo === undefined ? "" : `, attached to ${nameOf(view, attachedTo)}`;
  const has = was.zone === "outside" ? "has" : "now has";
  return `${nameOf(view, was.owner)} ${has} ${nameOf(view, id)} ${placeIn(zone, position)}${attached}.`;
}

export function whoLooksIsUnknown(view: GameView, source: ObjectId): string {
  return `The engine doesn't keep track of who may look at a card that ${nameOf(view, source)} exiled face down.`;
}
