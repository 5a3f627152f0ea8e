/** Setting up a melded permanent by the name on its combined back face. */

import type { CardDefinition, Zone } from "../cards/index.ts";
import { meldPairOf } from "../cards/meld-pairs.ts";
import { meldOf } from "../core/effects/meld.ts";
import { createObject } from "../core/events/zones.ts";
import { currentOrLastKnown } from "../core/information.ts";
import { type Placement, relocate } from "../core/setup.ts";
import type { PlayerId } from "../core/state.ts";

import type { Card } from "./api.ts";
import { mistake } from "./problem.ts";
import type { Seating } from "./seating.ts";

export function isMeldedFace({ layout, name }: CardDefinition): boolean {
  return layout === "meld" && meldPairOf(name)?.melded === name;
}

/** Returns the card that has the ability to meld. With `commander`, that card is the commander. */
export function putMelded(
  { session, handles, namedCards }: Seating,
  owner: PlayerId,
  zone: Zone,
  { name }: CardDefinition,
  how: Placement,
): Card {
  const { melder = name, counterpart = name } = meldPairOf(name) ?? {};
  if (zone !== "battlefield" || how.faceDown)
    throw mistake(`${name} exists only face up on the battlefield. Put ${melder} or ${counterpart} instead.`);
  const [card, other, key] = [namedCards.find(melder), namedCards.find(counterpart), session.state.objects.length];
  session.act((game) => {
    const id = createObject(game, { kind: "card", card, owner, commander: how.commander });
    const second = createObject(game, { kind: "card", card: other, owner });
    const meld = meldOf(card, currentOrLastKnown(game.view, second).object);
    relocate(game, id, zone, { ...how, meld });
  });
  return handles.card(key);
}
