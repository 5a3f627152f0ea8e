/** The objects and players that an event is said to involve. */

import type { EventPattern, Filter, Ref } from "../../../../cards/index.ts";
import { list, map, oneOf, optional, type Parser, phrase, table, use } from "../../../parser/combinators.ts";
import { anyOf, merge } from "../../../terms/filters.ts";
import { isRef, saved } from "../../../terms/references.ts";
import { filterOf, type Thing } from "../../../tree/meanings.ts";
import { inPassing, introducing, withCues } from "../../nodes.ts";
import { described, indefinite } from "../../nouns/determiners.ts";
import { number } from "../../nouns/numbers.ts";
import { someone } from "../../nouns/players.ts";
import { qualifier } from "../../nouns/qualifiers.ts";
import { playersWho } from "../../nouns/such-players.ts";
import { things } from "../../nouns/things.ts";

export interface Party {
  readonly object?: Filter | undefined;
  readonly player?: Ref | undefined;
  /** Given where the words name one particular object or player: "~", "enchanted creature", "you". */
  readonly named?: Thing | undefined;
  /** "One or more" is 1. */
  readonly batch?: number | undefined;
  /** A plural with no number, which doesn't say how often an ability would trigger. */
  readonly bare?: boolean | undefined;
  /** A "source" can be in any zone. */
  readonly anywhere?: boolean | undefined;
}

export const orMore: Parser<number> = oneOf(
  phrase`${number} or more`((least) => least),
  phrase`at least ${number}`((least) => least),
);

function partyOf(thing: Thing): Party {
  const named = thing.plural ? undefined : { ...thing, byName: false };
  const parts = isRef(thing.ref, "both") ? thing.ref.of : [];
  const sorts = thing.filter?.anyOf ?? [];
  if (thing.sort !== "player" && parts.length > 0 && sorts.length === parts.length) {
    const isPlayer = (ref: Ref): boolean => ref === "you" || ref === "each player" || ref === "each opponent";
    const objects = parts.filter((ref) => !isPlayer(ref)).map((ref) => filterOf({ ref, sort: "object" }));
    return { object: anyOf(objects), player: thing.sort === "either" ? thing.ref : undefined };
  }
  return {
    object: thing.sort === "player" ? undefined : filterOf(thing),
    player: thing.sort === "object" ? undefined : thing.ref,
    named,
    bare: thing.plural && thing.sort === "object",
  };
}

const playerNoun = table<Ref>({ player: "each player", opponent: "each opponent" });

const one = oneOf<Party>(
  map(things, partyOf),
  map(someone, (player) => ({ player })),
  phrase`(a|an) ${playersWho}`((player) => ({ player })),
  map(indefinite, (object) => ({ object })),
  // 609.7a. The effect that uses it makes the choice.
  introducing<Party>(
    phrase`${withCues(indefinite)} of your choice ${optional(qualifier)}`(({ value, cues }, more, c) => {
      if (!cues.includes("source") || c.actor) return undefined;
      const [ref, filter] = [saved(c.name), merge(value, more)];
      return { value: { object: merge(filter, { is: ref }) }, roles: { source: { ref, sort: "object", filter } } };
    }),
  ),
  phrase`${orMore} ${described}`((batch, { filter }) => ({ object: filter, batch })),
  phrase`(a|an) ${playerNoun} or ${use("description")}`((player, { filter }) => ({ object: filter, player })),
  phrase`${indefinite} [,] or ${playerNoun}`((object, player) => ({ object, player })),
  map(withCues(use("description")), ({ value: { filter, plural }, cues }) =>
    plural && cues.includes("source") ? { object: filter } : undefined,
  ),
  table<Party>({
    "your commander": { object: { status: ["commander"], owner: "you" } },
    "one or more players": { player: "each player", batch: 1 },
    "one or more [of your] opponents": { player: "each opponent", batch: 1 },
  }),
);

const worded = inPassing(
  map(withCues(one), ({ value, cues }): Party => (cues.includes("source") ? { ...value, anywhere: true } : value)),
);

/** Joins alternatives. In "a Shaman or another Wizard you control", "you control" applies to both. */
function union(parties: readonly Party[]): Party | undefined {
  if (parties.length === 1) return parties[0];
  if (parties.some((party) => (party.batch ?? 1) > 1)) return undefined;
  const controller = parties.at(-1)?.object?.controller;
  const objects = parties.flatMap(({ object }) =>
    object ? [controller && !object.is && !object.controller ? merge(object, { controller }) : object] : [],
  );
  const players = parties.flatMap(({ player }) => (player ? [player] : []));
  return {
    object: objects.length > 0 ? anyOf(objects) : undefined,
    player: players.length > 1 ? { ref: "both", of: players } : players[0],
    batch: parties.find((party) => party.batch)?.batch,
    bare: parties.some((party) => party.bare),
    anywhere: parties.some((party) => party.anywhere),
  };
}

export const party: Parser<Party> = oneOf(inPassing(map(list(worded, "or|and/or"), union)));

export const objectParty: Parser<Party & { readonly object: Filter }> = map(party, (found) =>
  found.object && !found.player ? { ...found, object: found.object } : undefined,
);

/** The objects of a trigger event. */
export const occurrence: typeof objectParty = map(objectParty, (found) => (found.bare ? undefined : found));

export const playerParty: Parser<Party & { readonly player: Ref }> = map(party, (found) =>
  found.player && !found.object ? { ...found, player: found.player } : undefined,
);

/** "A creature" is a permanent, also for an event that can befall a spell or card. */
export function inPlay(filter: Filter): Filter {
  if (filter.zone || filter.kind || filter.is) return filter;
  if (filter.types || filter.subtypes) return { ...filter, zone: "battlefield" };
  return filter.anyOf ? { ...filter, anyOf: filter.anyOf.map(inPlay) } : filter;
}

/** The filter for what deals damage. */
export function dealer(by: Party | undefined): Filter | undefined {
  return by?.object && (by.anywhere ? by.object : inPlay(by.object));
}

/** The fields of a pattern for whatever is dealt damage, targeted or given counters. */
export function recipient(to: Party | undefined): Pick<EventPattern, "object" | "player"> {
  return { object: to?.object, player: to?.player };
}

/** How later words refer to a party. */
export function thingOf(found: Party, objectRole: Ref = "event object"): Thing {
  if (found.named?.ref === "self" || found.named?.ref === "you") return found.named;
  if (found.object && found.player) return { ref: "event recipient", sort: "either" };
  const plural = found.batch !== undefined;
  if (!found.object) return { ref: "event player", sort: "player", plural };
  return { ref: objectRole, sort: "object", plural, filter: found.named?.filter ?? found.object };
}
