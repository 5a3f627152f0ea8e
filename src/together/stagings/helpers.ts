/** The cards that pay for part of a spell with convoke, delve or improvise. */

import type { Ability, Filter } from "../../cards/index.ts";
import type { PlayerId } from "../../core/state.ts";
import { suits } from "../../staging/filters.ts";
import type { Aim, StartingZone } from "../staging.ts";
import type { Stage } from "./stage.ts";

const HELPS = ["convoke", "delve", "improvise"] as const;

export type Help = (typeof HELPS)[number];

const PAID_WITH: Readonly<Record<Help, readonly [Filter, StartingZone]>> = {
  convoke: [{ types: ["creature"] }, "battlefield"],
  delve: [{ types: ["instant"] }, "graveyard"],
  improvise: [{ types: ["artifact"] }, "battlefield"],
};

const HELPERS = 2;

export function helpsIn(abilities: readonly Ability[]): Help[] {
  return HELPS.filter((help) => abilities.some((one) => one.kind === "keyword" && one.keyword === help));
}

/** The ids of the helpers. An asked card that can help does. */
export function helpersFor(stage: Stage, help: Help, side: PlayerId, targets: readonly Aim[]): string[] {
  const [filter, zone] = PAID_WITH[help];
  const helpers = stage.pieces
    .filter((piece) => piece.asked && piece.owner === side && piece.zone === zone && !targets.includes(piece.id))
    .filter(({ card }) => zone === "graveyard" || suits(card.faces[0], filter))
    .map(({ id }) => id);
  while (helpers.length < HELPERS) helpers.push(stage.fit(filter, side, zone, [...targets, ...helpers]).id);
  return helpers;
}
