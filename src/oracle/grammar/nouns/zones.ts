/** Zones, as places to find objects in. */

import type { Filter, Ref, Zone } from "../../../cards/index.ts";
import { type Context, map, oneOf, type Parser, phrase, series, table } from "../../parser/combinators.ts";
import { textOf } from "../../words/tokens.ts";
import { possessive, someone } from "./players.ts";

export const ownedZone: Parser<Zone> = table({
  "graveyard(s)": "graveyard",
  "hand(s)": "hand",
  "library|libraries": "library",
});

/** The player or players in "your", "their" or "target opponent's". */
export const whose: Parser<Ref> = map(possessive, (thing) => (thing.sort === "player" ? thing.ref : undefined));

/** "your graveyard", "a graveyard", "exile". */
export const zone: Parser<Filter> = oneOf<Filter>(
  table({
    "a graveyard|all graveyards|graveyards|each graveyard|any graveyard": { zone: "graveyard" },
    "the battlefield": { zone: "battlefield" },
    exile: { zone: "exile" },
    "the command zone": { zone: "command" },
  }),
  phrase`${whose} ${ownedZone}`((owner, zone) => ({ zone, owner })),
  phrase`${whose} ${series(ownedZone, "and|or|and/or")}`((owner, zone) => ({ zone, owner })),
  phrase`${someone} 's ${ownedZone}`((owner, zone) => ({ zone, owner })),
);

/** "A card from each graveyard" is one for each player, which a single choice can't say. */
export function isPerPlayer({ tokens, start, end }: Context): boolean {
  if (!tokens.some(({ word }) => word === "each")) return false;
  return /\beach (opponent|player|graveyard|of your opponents)/.test(textOf(tokens.slice(start, end)));
}
