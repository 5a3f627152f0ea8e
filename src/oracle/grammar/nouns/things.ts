/** Every way to refer to objects and players. */

import type { Amount, AsAGroup, Chosen, Condition, Filter, Ref } from "../../../cards/index.ts";
import { notBefore, opening, unlessJust } from "../../parser/boundaries.ts";
import { flag, map, oneOf, optional, type Parser, phrase, series, table, use } from "../../parser/combinators.ts";
import { sum } from "../../terms/amounts.ts";
import { matches, negated } from "../../terms/conditions.ts";
import { all, anyOf, isListable, merge, RING_BEARER } from "../../terms/filters.ts";
import { isEachOfPlayers, isRef, remaining } from "../../terms/references.ts";
import { group, type Setting, type Thing } from "../../tree/meanings.ts";
import { cue, framed, introducing, mentioning, recalled } from "../nodes.ts";
import { friendsOrFoes } from "../verbs/processes.ts";
import { count, rounding } from "./amounts.ts";
import { quality, total } from "./comparisons.ts";
import { described, indefinite } from "./determiners.ts";
import { topOfGraveyard } from "./graveyard-order.ts";
import { theLeader } from "./leading-players.ts";
import { uncastCards } from "./origins.ts";
import { actorRef, namedPlayers, playerOf } from "./players.ts";
import { itsSubject, needing, pointer, pronoun, selfOrHost } from "./pronouns.ts";
import { qualifier } from "./qualifiers.ts";
import { playersWho } from "./such-players.ts";
import { target } from "./targets.ts";
import { whose } from "./zones.ts";

const NO_BATTLE: Condition = negated(matches("each", { types: ["battle"] }));

function everyOne(filter: Filter): Thing | undefined {
  return isListable(filter) ? group(filter) : undefined;
}

const LIBRARY_CARD: Filter = { kind: "card", zone: "library" };

const topCards = oneOf<Thing>(
  phrase`the top card ${notBefore("of")} ${recalled("library")}`(() => ({
    ref: { ref: "top", count: 1, of: "you" },
    sort: "object",
    filter: LIBRARY_CARD,
  })),
  phrase`the top ${count} cards ${notBefore("of")} ${recalled("library")}`((count) => ({
    ref: { ref: "top", count, of: "you" },
    sort: "object",
    plural: true,
    filter: LIBRARY_CARD,
  })),
  phrase`all but the bottom card of ${whose} library`((of) =>
    isEachOfPlayers(of)
      ? undefined
      : {
          ref: { ref: "top", count: sum({ amount: "count", of: all({ zone: "library", owner: of }) }, -1), of },
          sort: "object",
          plural: true,
          filter: LIBRARY_CARD,
        },
  ),
  phrase`the top card of ${whose} (library|libraries)`((of, c) => ({
    ref: { ref: "top", count: 1, of },
    sort: "object",
    plural: isEachOfPlayers(of) && !c.actor,
    filter: LIBRARY_CARD,
  })),
  map(
    oneOf<Ref>(
      phrase`the top ${count} cards of ${whose} library`((count, of) => ({ ref: "top", count, of })),
      phrase`the top half of ${whose} library ${rounding}`((of, round) => ({
        ref: "top",
        of,
        count: { amount: "half", of: { amount: "count", of: all({ zone: "library", owner: of }) }, round },
      })),
      phrase`${count} cards from the top of ${whose} library`((count, of) => ({ ref: "top", count, of })),
      phrase`[a number of] cards equal to ${use("amount")} from the top of ${whose} library`((count, of) => ({
        ref: "top",
        count,
        of,
      })),
      phrase`[a number of] cards from the top of ${whose} library equal to ${use("amount")}`((of, count) => ({
        ref: "top",
        count,
        of,
      })),
    ),
    (ref) => ({ ref, sort: "object", plural: true, filter: LIBRARY_CARD }),
  ),
);

const kinds = oneOf<Thing>(
  topCards,
  topOfGraveyard,
  phrase`(each|all) ${described}`(({ filter, plural }) =>
    isListable(filter) ? { ...group(filter), oneByOne: !plural } : undefined,
  ),
  cue(
    "each player",
    phrase`each ${playersWho}`((ref): Thing => ({ ref, sort: "player", plural: true })),
  ),
  theLeader,
  phrase`both creatures ${pointer("", { form: "the other in the event" })}`(() => ({
    ref: { ref: "both", of: ["event object", "event source"] },
    sort: "object",
    plural: true,
    filter: { types: ["creature"] },
  })),
  phrase`the player or planeswalker ${oneOf(pronoun, itsSubject)} ('s|is) attacking`(({ ref, sort, plural }) =>
    sort === "object" && !plural
      ? { ref: { ref: "where", of: { ref: "attacked", of: ref }, condition: NO_BATTLE }, sort: "either" }
      : undefined,
  ),
  uncastCards,
  cue("each player", friendsOrFoes),
  phrase`your ring-bearer`(() => ({ ref: all(RING_BEARER), sort: "object", filter: RING_BEARER })),
  // "The exiled cards" are particular ones, not all that are in exile.
  phrase`the ${opening("exiled", described, false)}`(({ filter, plural }) =>
    filter.is !== undefined || filter.zone !== undefined ? { ...group(filter), plural } : undefined,
  ),
  phrase`[all the] ${described}`(({ filter, plural }) => (plural ? everyOne(filter) : undefined)),
  phrase`${table({ each: true, "all|both": false })} of ${oneOf(target, pronoun)}`((oneByOne, thing) =>
    thing.plural ? { ...thing, oneByOne } : undefined,
  ),
);

const simple: Parser<Thing> = oneOf(selfOrHost, pronoun, namedPlayers, target, mentioning(kinds));

const single: Parser<Thing> = oneOf(simple, playerOf(simple));

function together(parts: readonly Thing[]): Thing {
  const sort = parts.every((part) => part.sort === parts[0]?.sort) ? (parts[0] as Thing).sort : "either";
  const filter = { anyOf: parts.map((part) => part.filter ?? {}) };
  return { ref: { ref: "both", of: parts.map((part) => part.ref) }, sort, plural: true, filter };
}

/** Any reference that needs no choice as the effect happens. */
export const things: Parser<Thing> = oneOf(
  single,
  mentioning(
    phrase`${namedPlayers} and each ${described} they control`((some, { filter }) => {
      const theirs = some.plural ? everyOne(merge(filter, { controller: some.ref })) : undefined;
      return theirs && together([some, theirs]);
    }),
  ),
  mentioning(map(series(single, "and"), together)),
);

export const objects: Parser<Thing> = map(things, (thing) => (thing.sort === "object" ? thing : undefined));
export const players: Parser<Thing> = map(things, (thing) => (thing.sort === "player" ? thing : undefined));

export type HowMany = Pick<Chosen, "count" | "upTo" | "total" | "differing">;

export const howMany: Parser<HowMany> = oneOf<HowMany>(
  map(count, (count) => ({ count })),
  phrase`up to ${count}`((count: Amount) => ({ count, upTo: true })),
  table({ "any number of": { count: "any" } }),
);

const byNumber = oneOf(unlessJust("a|an", howMany));

const asAGroup = oneOf<AsAGroup>(
  map(total, (found) => ({ total: found })),
  phrase`with different ${quality}`((differing) => ({ differing })),
);

const manner = table({
  "at random|chosen at random": "random",
  "of your choice": "your choice",
  "of their choice": "their choice",
});

function choice(from: Ref, filter: Filter | undefined, size: HowMany, random: boolean): Thing {
  const ref: Ref = { ref: "chosen", from, ...size, ...(random && { random }) };
  return { ref, sort: "object", plural: size.count !== 1, filter };
}

/**
 * Objects to be picked as the effect happens: "a creature", "up to two of them". `complete` adds what the verb
 * implies, such as a discarded card's zone.
 */
export function chosen(complete: (filter: Filter, setting: Setting) => Filter = (filter) => filter): Parser<Thing> {
  const counted = oneOf<[HowMany, Filter]>(
    map(indefinite, (filter) => [{ count: 1 }, filter]),
    // Where only the last alternative names a zone or a controller, that applies to all of them.
    map(series(indefinite, "or"), (filters) => {
      const { zone, owner, is, controller } = filters.at(-1) as Filter;
      const isUnplaced = filters.slice(0, -1).every((one) => !one.zone && !one.is && !one.controller);
      const kind = filters.every((one) => one.kind === "card") ? "card" : undefined;
      return isUnplaced ? [{ count: 1 }, merge({ kind, zone, owner, is, controller }, anyOf(filters))] : undefined;
    }),
    phrase`${byNumber} ${described}`((size, { filter }) => [size, filter]),
    phrase`${byNumber} ${described} ${asAGroup} ${optional(qualifier)}`((size, { filter }, limit, more) => [
      { ...size, ...limit },
      merge(filter, more),
    ]),
  );
  return oneOf(
    framed(
      "one choice",
      phrase`${counted} ${optional(phrase`${manner} ${optional(qualifier)}`((how, more) => ({ how, more })))}`(
        ([size, wanted], after, c) => {
          if (after?.how === "your choice" && actorRef(c) !== "you") return undefined;
          if (after?.how === "their choice" && actorRef(c) === "you") return undefined;
          const filter = complete(merge(wanted, after?.more), c);
          return isListable(filter) ? choice(all(filter), filter, size, after?.how === "random") : undefined;
        },
      ),
    ),
    phrase`${indefinite} and/or ${indefinite}`((first, last) => {
      const { zone, owner, is } = last;
      if (first.zone || first.is || (!zone && !is)) return undefined;
      const of = [merge(first, { zone, owner, is }), last].map(
        (filter) => choice(all(filter), filter, { count: 1, upTo: true }, false).ref,
      );
      return { ref: { ref: "both", of }, sort: "object", plural: true, filter: { kind: "card" } };
    }),
    introducing(
      phrase`${howMany} [of] ${pronoun} ${flag("at random")}`((size, pile, random) =>
        pile.plural && pile.sort === "object"
          ? { value: choice(remaining(pile.ref), pile.filter, size, random), roles: { pile } }
          : undefined,
      ),
    ),
    phrase`${byNumber} ${recalled("pile")}`((size, { ref, filter }) =>
      isRef(ref, "saved") && size.count !== "any" ? choice(remaining(ref), filter, size, false) : undefined,
    ),
  );
}

/** Objects, whether named or to be picked. */
export const picked: Parser<Thing> = oneOf(objects, chosen());

/** Like `objects` and `picked`, for verbs whose "it" must be a permanent. */
export const permanentsNamed: Parser<Thing> = needing("permanent", objects);
export const permanentsPicked: Parser<Thing> = needing("permanent", picked);
