/** Everything that one run of a script is played with. */

import { ZONES } from "../cards/index.ts";
import { objectsIn } from "../core/information.ts";
import type { ObjectInformation, PlayerId } from "../core/state.ts";
import type { Target, Zone } from "./api.ts";
import type { Handles } from "./handles.ts";
import type { NamedCards } from "./named-cards.ts";
import { oneOf } from "./problem.ts";
import type { Renumbering } from "./renumbering.ts";
import type { Session } from "./session.ts";

export interface Seating {
  readonly session: Session;
  readonly handles: Handles;
  readonly namedCards: NamedCards;
  readonly renumbering: Renumbering;
  /** The calls of `expect` that have had no matcher yet, each with its line. */
  readonly unmatched: Set<{ readonly line: number | undefined }>;
  /** What was set up for the targets and costs of a game's card, the newest first. */
  readonly prepared: Target[];
}

/** What `cards` lists, and `card` counts through. */
export function cardsIn({ session }: Pick<Seating, "session">, id: PlayerId, zone: Zone): ObjectInformation[] {
  return objectsIn(session.view, oneOf(zone, ZONES, "a zone")).filter(
    ({ object, characteristics }) =>
      characteristics.controller === id && !object.ability && object.kind !== "designation",
  );
}
