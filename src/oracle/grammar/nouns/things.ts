/** Every way to refer to objects and players. */

import type { Amount, Chosen, Condition, Filter, Ref } from "../../../cards/index.ts";
import type { Scope, Thing } from "../../binding/discourse.ts";
import {
  earlierInSentence,
  flag,
  map,
  notBefore,
  oneOf,
  optional,
  type Parser,
  phrase,
  series,
  table,
  use,
} from "../../parser/combinators.ts";
import type { Description } from "../../parser/grammar.ts";
import { matches, negated } from "../../terms/conditions.ts";
import { all, anyOf, isListable, merge, RING_BEARER } from "../../terms/filters.ts";
import { field } from "../../terms/search.ts";
import { count } from "./amounts.ts";
import { actorRef, namedPlayers, playerOf } from "./players.ts";
import { mentioned, pronoun, selfOrHost } from "./pronouns.ts";
import { qualifier, remaining, takingFrom } from "./qualifiers.ts";
import { playersWho } from "./such-players.ts";
import { target, withoutOther } from "./targets.ts";
import { isPerPlayer, whose } from "./zones.ts";

const NO_BATTLE: Condition = negated(matches("each", { types: ["battle"] }));

/** A description that may start with "other". */
export const described: Parser<Description> = oneOf(
  use("description"),
  phrase`other ${use("description")}`((found, c) => {
    const filter = withoutOther(c.before, found.filter);
    return filter && { ...found, filter };
  }),
);

/** "a creature", "another Elf you control". */
export const indefinite: Parser<Filter> = oneOf(
  phrase`(a|an) ${use("description")}`(({ filter }) => filter),
  phrase`another ${use("description")}`(({ filter }, c) => withoutOther(c.before, filter)),
);

function everyOne(filter: Filter): Thing | undefined {
  return isListable(filter) ? { ref: all(filter), sort: "object", plural: true, filter } : undefined;
}

const LIBRARY_CARD: Filter = { kind: "card", zone: "library" };

const topCards = oneOf<Thing>(
  phrase`the top card ${notBefore("of")}`((_, c) =>
    earlierInSentence(c).join(" ").startsWith("shuffle your library")
      ? { ref: { ref: "top", count: 1, of: "you" }, sort: "object", filter: LIBRARY_CARD }
      : undefined,
  ),
  phrase`the top card of ${whose} (library|libraries)`((of, c) => ({
    ref: { ref: "top", count: 1, of },
    sort: "object",
    plural: (of === "each player" || of === "each opponent") && !c.scope.actor,
    filter: LIBRARY_CARD,
  })),
  map(
    oneOf<Ref>(
      phrase`the top ${count} cards of ${whose} library`((count, of) => ({ ref: "top", count, of })),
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

/** "each opponent who controls an artifact". */
const someOf: Parser<Thing> = phrase`each ${playersWho}`((ref, c) =>
  mentioned(c, { ref, sort: "player", plural: true }),
);

const simple: Parser<Thing> = oneOf(
  selfOrHost,
  pronoun,
  namedPlayers,
  target,
  map(topCards, (thing, c) => mentioned(c, thing)),
  phrase`(each|all) ${described}`(({ filter, plural }, c) => {
    const thing = everyOne(filter);
    return mentioned(c, thing && { ...thing, oneByOne: !plural });
  }),
  someOf,
  phrase`the player or planeswalker ${pronoun} 's attacking`((attacker, c) =>
    attacker.sort === "object" && !attacker.plural
      ? mentioned(c, {
          ref: { ref: "where", of: { ref: "attacked", of: attacker.ref }, condition: NO_BATTLE },
          sort: "either",
        })
      : undefined,
  ),
  phrase`your ring-bearer`((c) => mentioned(c, { ref: all(RING_BEARER), sort: "object", filter: RING_BEARER })),
  phrase`[the|all the] ${described}`(({ filter, plural }, c) => {
    const isKnown = filter.is !== undefined || filter.zone !== undefined;
    // "The exiled cards" are particular ones, not all that are in exile.
    if (c.tokens[c.start]?.word === "the" ? !isKnown || c.tokens[c.start + 1]?.word === "exiled" : !plural)
      return undefined;
    const thing = everyOne(filter);
    return mentioned(c, thing && { ...thing, plural });
  }),
  phrase`(each|all|both) of ${oneOf(target, pronoun)}`((thing, c) =>
    thing.plural ? mentioned(c, { ...thing, oneByOne: c.tokens[c.start]?.word === "each" }) : undefined,
  ),
);

const single: Parser<Thing> = oneOf(simple, playerOf(simple));

function together(parts: readonly Thing[]): Thing {
  const sort = parts.every((part) => part.sort === parts[0]?.sort) ? (parts[0] as Thing).sort : "either";
  const filter = { anyOf: parts.map((part) => part.filter ?? {}) };
  return { ref: { ref: "both", of: parts.map((part) => part.ref) }, sort, plural: true, filter };
}

/** Any reference that needs no choice as the effect happens. */
export const things: Parser<Thing> = oneOf(
  single,
  phrase`${namedPlayers} and each ${described} they control`((some, { filter }, c) => {
    const theirs = some.plural ? everyOne(merge(filter, { controller: some.ref })) : undefined;
    return mentioned(c, theirs && together([some, theirs]));
  }),
  map(series(single, "and"), (parts, c) => mentioned(c, together(parts))),
);

export const objects: Parser<Thing> = map(things, (thing) => (thing.sort === "object" ? thing : undefined));
export const players: Parser<Thing> = map(things, (thing) => (thing.sort === "player" ? thing : undefined));

export type HowMany = Pick<Chosen, "count" | "upTo">;

export const howMany: Parser<HowMany> = oneOf<HowMany>(
  map(count, (count) => ({ count })),
  phrase`up to ${count}`((count: Amount) => ({ count, upTo: true })),
  table({ "any number of": { count: "any" } }),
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
export function chosen(complete: (filter: Filter, scope: Scope) => Filter = (filter) => filter): Parser<Thing> {
  const counted = oneOf<[HowMany, Filter]>(
    map(indefinite, (filter) => [{ count: 1 }, filter]),
    // Where only the last says where it is, that is meant for all.
    map(series(indefinite, "or"), (filters) => {
      const { zone, owner, is, controller } = filters.at(-1) as Filter;
      const isUnplaced = filters.slice(0, -1).every((one) => !one.zone && !one.is && !one.controller);
      const kind = filters.every((one) => one.kind === "card") ? "card" : undefined;
      return isUnplaced ? [{ count: 1 }, merge({ kind, zone, owner, is, controller }, anyOf(filters))] : undefined;
    }),
    phrase`${howMany} ${described}`((size, { filter }, c) =>
      /^an?$/.test(c.tokens[c.start]?.word ?? "") && size.count === 1 ? undefined : [size, filter],
    ),
  );
  return oneOf(
    phrase`${counted} ${optional(phrase`${manner} ${optional(qualifier)}`((how, more) => ({ how, more })))}`(
      ([size, wanted], after, c) => {
        if (isPerPlayer(c)) return undefined;
        if (after?.how === "your choice" && actorRef(c.scope) !== "you") return undefined;
        if (after?.how === "their choice" && actorRef(c.scope) === "you") return undefined;
        const filter = complete(merge(wanted, after?.more), c.scope);
        return isListable(filter) ? choice(all(filter), filter, size, after?.how === "random") : undefined;
      },
    ),
    phrase`${indefinite} and/or ${indefinite}`((first, last) => {
      const { zone, owner, is } = last;
      if (first.zone || first.is || (!zone && !is)) return undefined;
      const of = [merge(first, { zone, owner, is }), last].map(
        (filter) => choice(all(filter), filter, { count: 1, upTo: true }, false).ref,
      );
      return { ref: { ref: "both", of }, sort: "object", plural: true, filter: { kind: "card" } };
    }),
    phrase`${howMany} [of] ${pronoun} ${flag("at random")}`((size, pile, random, c) => {
      if (!pile.plural || pile.sort !== "object") return undefined;
      c.scope = takingFrom(c.scope, pile);
      return choice(remaining(pile.ref), pile.filter, size, random);
    }),
    phrase`${howMany}`((size, { scope, tokens, start }) => {
      const pile = scope.done.pile;
      const isNumber = field(pile?.ref, "ref") === "saved" && !/^an?$/.test(tokens[start]?.word ?? "");
      return pile && isNumber && size.count !== "any"
        ? choice(remaining(pile.ref), pile.filter, size, false)
        : undefined;
    }),
  );
}

/** Objects, whether named or to be picked. */
export const picked: Parser<Thing> = oneOf(objects, chosen());
