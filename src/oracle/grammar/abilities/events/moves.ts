/** Zone changes, as the words after their object describe them. */

import type { EventPattern, Filter, Zone } from "../../../../cards/index.ts";
import { map, oneOf, optional, type Parser, phrase, table } from "../../../parser/combinators.ts";
import { DIES } from "../../../terms/conditions.ts";
import { merge, not } from "../../../terms/filters.ts";
import { inPassing } from "../../nodes.ts";
import { zone } from "../../nouns/zones.ts";

export const ENTERS: EventPattern = { event: "move", to: "battlefield" };

interface Place {
  readonly zone: Zone;
  readonly owned: Filter;
}

const place: Parser<Place> = oneOf<Place>(
  map(inPassing(zone), ({ zone, owner }) =>
    typeof zone === "string" ? { zone, owned: owner ? { owner } : {} } : undefined,
  ),
  table<Place>({ "a library": { zone: "library", owned: {} } }),
);

export const origin: Parser<Omit<EventPattern, "event">> = oneOf<Omit<EventPattern, "event">>(
  phrase`from anywhere`(() => ({})),
  phrase`from ${place}`(({ zone, owned }) => ({ from: zone, object: owned })),
  phrase`from anywhere other than ${place}`(({ zone }) => ({ notFrom: zone })),
);

/** What follows "put": "into your graveyard from anywhere". */
export const putInto: Parser<EventPattern> = phrase`into ${place} ${optional(origin)}`((to, from) => ({
  event: "move",
  to: to.zone,
  ...from,
  object: merge(to.owned, from?.object),
}));

const manner = table<Filter>({
  tapped: { status: ["tapped"] },
  untapped: not({ status: ["tapped"] }),
  "under your control": { controller: "you" },
  "under an opponent's control": { controller: "each opponent" },
});

export const move: Parser<EventPattern> = oneOf<EventPattern>(
  phrase`enter(s) [the battlefield] ${optional(manner)} ${optional(origin)}`((how, from) => ({
    ...ENTERS,
    ...from,
    object: merge(how, from?.object),
  })),
  phrase`(is|are|'s) put ${putInto}`((pattern) => pattern),
  phrase`leave(s) ${place}`(({ zone, owned }) => ({ event: "move", from: zone, object: owned })),
  phrase`(is|are) returned to ${table<Filter>({ "your hand": { owner: "you" }, "a player's hand|hand": {} })} [from the battlefield]`(
    (object) => ({
      event: "move",
      from: "battlefield",
      to: "hand",
      object,
    }),
  ),
  table<EventPattern>({
    "die(s)": DIES,
    "leave(s) the battlefield without dying": { event: "move", from: "battlefield", notTo: "graveyard" },
    "(is|are) exiled from the battlefield": { event: "move", from: "battlefield", to: "exile" },
    "(is|are) milled": { event: "move", how: "mill" },
    "(is|are) sacrificed": { event: "move", how: "sacrifice" },
  }),
);

/** The pattern for this object. Where no origin is given, a permanent can only come from the battlefield. */
export function moveOf(pattern: EventPattern, object: Filter): EventPattern {
  const isPermanent =
    object.kind !== "card" && object.is !== "self" && !object.anyOf?.some(({ kind }) => kind === "card");
  const leaves = pattern.to !== "battlefield" && !pattern.from && !pattern.notFrom && !pattern.how && isPermanent;
  return { ...pattern, ...(leaves && { from: "battlefield" }), object: merge(object, pattern.object) };
}
