/** Where a card is put, and how it arrives. */

import type { Arrival, Ref, Zone } from "../../../cards/index.ts";
import { unlessJust } from "../../parser/boundaries.ts";
import { list, many, map, oneOf, optional, type Parser, phrase, table, words } from "../../parser/combinators.ts";
import { inPassing } from "../nodes.ts";
import { counted } from "../nouns/amounts.ts";
import { counterKind, ordinal } from "../nouns/numbers.ts";
import { things } from "../nouns/things.ts";
import { whose } from "../nouns/zones.ts";

export interface Destination extends Arrival {
  readonly to: Exclude<Zone, "stack">;
  readonly controller?: Ref | "owner";
  readonly position?: "bottom" | "either" | number;
  readonly randomOrder?: true;
}

export const OWNERS = "(its|their|his|her) owner(s) 's";

/** A card can go only to its owner's hand, library or graveyard (400.3), so whose it is says nothing more. */
const theirs = oneOf<unknown>(words(`${OWNERS}|your|their|that|that player's`), inPassing(whose));

const counters = map(
  list(counted(phrase`[additional] ${counterKind} counter(s) [on it|on them|on each of them]`((kind) => kind)), "and"),
  (found) => found.map(({ amount, value }) => ({ counter: value, amount })),
);

export const withCounters: Parser<Arrival> = phrase`with ${counters}`((counters) => ({ counters }));

type Manner = Omit<Destination, "to">;

const manner = oneOf<Manner>(
  table<Manner>({
    tapped: { tapped: true },
    "face down": { faceDown: true },
    attacking: { attacking: true },
    transformed: { transformed: true },
    [`under ${OWNERS} control`]: { controller: "owner" },
  }),
  phrase`under ${unlessJust(OWNERS, whose)} control`((controller, c) => ({
    controller: c.actor?.plural && controller === c.actor.ref ? "actor" : controller,
  })),
  withCounters,
  phrase`blocking ${inPassing(things)}`((attacker) => (attacker.plural ? undefined : { blocking: attacker.ref })),
  phrase`attached to ${inPassing(things)}`((host) => (host.plural ? undefined : { attachedTo: host.ref })),
);

const order = table<Manner>({ "in any order": {}, "in a random order": { randomOrder: true } });

export const destination: Parser<Destination> = oneOf<Destination>(
  phrase`(to|into) ${theirs} hand(s)`(() => ({ to: "hand" })),
  phrase`(to|into) ${theirs} graveyard(s)`(() => ({ to: "graveyard" })),
  phrase`(to|onto) the battlefield ${optional(many(manner, "[and]"))}`((manners) =>
    Object.assign({ to: "battlefield" }, ...(manners ?? [])),
  ),
  phrase`[back] on top ${optional(phrase`of ${theirs} (library|libraries)`(() => true))} ${optional(order)}`(
    (_, how) => ({ to: "library", ...how }),
  ),
  phrase`on the bottom ${optional(phrase`of ${theirs} (library|libraries)`(() => true))} ${optional(order)}`(
    (_, how) => ({
      to: "library",
      position: "bottom",
      ...how,
    }),
  ),
  phrase`to the command zone`(() => ({ to: "command" })),
  phrase`back ${optional(order)}`((how) => ({ to: "library", ...how })),
  phrase`into ${theirs} library ${ordinal} from the top`((_, position) => ({ to: "library", position })),
  phrase`on (their choice of the top or bottom of their|the top or bottom of their) library`((c) =>
    c.actor ? { to: "library", position: "either" } : undefined,
  ),
  phrase`on (your choice of the|the) top or bottom of ${theirs} library`((_, c) =>
    c.actor ? undefined : { to: "library", position: "either" },
  ),
);
