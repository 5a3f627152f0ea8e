/** Why an event happens, in words that follow the event and a colon. */

import type { GameView } from "../information.ts";
import type { ObjectId } from "../state.ts";
import { nameOf } from "./names.ts";

export const REASONS = {
  cost: "a cost",
  infect: "infect",
  toxic: "toxic",
  lifelink: "lifelink",
  noLife: "their life total is 0 or less",
  emptyLibrary: "they had to draw from an empty library",
  poison: "they have ten poison counters",
  teamPoison: "their team has fifteen poison counters",
  commanderDamage: "one commander has dealt them 21 combat damage",
  noToughness: "toughness 0 or less",
  lethalDamage: "lethal damage",
  deathtouch: "damage from a source with deathtouch",
  noLoyalty: "no loyalty",
  noDefense: "no defense",
  legendRule: "the legend rule",
  worldRule: "the world rule",
  newerRole: "a newer Role",
  unattached: "it isn't attached to anything",
  lastChapter: "its last chapter is done",
  newMonarch: "an opponent has become the monarch",
  hasLeft: (view: GameView, source: ObjectId): string => `${nameOf(view, source)} has left`,
} as const;
