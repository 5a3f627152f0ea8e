/** Zones, as places to find objects in. */

import type { Filter, Ref, Zone } from "../../../cards/index.ts";
import { map, oneOf, type Parser, phrase, series, table } from "../../parser/combinators.ts";
import type { Cue } from "../../tree/wrappers.ts";
import { cue } from "../nodes.ts";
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
    "a graveyard|all graveyards|graveyards|any graveyard": { zone: "graveyard" },
    "the battlefield": { zone: "battlefield" },
    exile: { zone: "exile" },
    "the command zone": { zone: "command" },
  }),
  cue("each player", table<Filter>({ "each graveyard": { zone: "graveyard" } })),
  phrase`${whose} ${ownedZone}`((owner, zone) => ({ zone, owner })),
  phrase`${whose} ${series(ownedZone, "and|or|and/or")}`((owner, zone) => ({ zone, owner })),
  phrase`${someone} 's ${ownedZone}`((owner, zone) => ({ zone, owner })),
);

/** The cues for words that place an ability's own object in these zones. */
export function selfIn(...zones: readonly Zone[]): Cue[] {
  return zones.map((one): Cue => `self in ${one}`);
}
