/** The story of a board being set up. */

import type { Zone } from "../../cards/index.ts";
import type { GameView } from "../information.ts";
import type { Entity, ObjectId, PlayerId } from "../state.ts";
import { nameOf } from "./names.ts";

const PLACES: Readonly<Record<Exclude<Zone, "stack">, string>> = {
  battlefield: "on the battlefield",
  hand: "in hand",
  library: "on top of their library",
  graveyard: "in their graveyard",
  exile: "in exile",
  command: "in the command zone",
};

export function isPlaced(
  view: GameView,
  owner: PlayerId,
  id: ObjectId,
  zone: keyof typeof PLACES,
  host: Entity | undefined,
): string {
  const attached = host === undefined ? "" : `, attached to ${nameOf(view, host)}`;
  return `${nameOf(view, owner)} has ${nameOf(view, id)} ${PLACES[zone]}${attached}.`;
}
