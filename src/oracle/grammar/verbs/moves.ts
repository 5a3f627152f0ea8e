/** Instructions that move objects between zones. */

import type { Amount, Filter, Ref } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import type { Tests } from "../../../cards/visit.ts";
import { isBefore } from "../../parser/boundaries.ts";
import {
  flag,
  list,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  series,
  table,
  use,
  words,
} from "../../parser/combinators.ts";
import { inOrder } from "../../terms/effects.ts";
import { all, merge } from "../../terms/filters.ts";
import { filterListed, isRef } from "../../terms/references.ts";
import { contains, refersTo } from "../../terms/search.ts";
import type { Action, Deed } from "../../tree/deeds.ts";
import { type Effects, group, type Setting, type Thing, who } from "../../tree/meanings.ts";
import type { Participle } from "../../tree/references.ts";
import type { Cue, Introduction } from "../../tree/wrappers.ts";
import { carriedOut, introducing, stepSeparator } from "../nodes.ts";
import { counted, rounding } from "../nouns/amounts.ts";
import { described } from "../nouns/determiners.ts";
import { counterKind, number } from "../nouns/numbers.ts";
import { actorRef } from "../nouns/players.ts";
import { needing, ownName } from "../nouns/pronouns.ts";
import { chosen, objects, permanentsNamed, permanentsPicked, picked } from "../nouns/things.ts";
import { ownedZone, selfIn, whose, zone } from "../nouns/zones.ts";
import { actingOn, type Instruction, isChoice, type Verb } from "./deeds.ts";
import { type Destination, destination, OWNERS, withCounters } from "./destinations.ts";

/** "your hand", as the cards in it. */
const wholeZone: Parser<Thing> = map(
  oneOf<Filter>(
    phrase`${whose} ${list(ownedZone, "and")}`((owner, zones) => ({
      zone: zones.length > 1 ? zones : zones[0],
      owner,
    })),
    phrase`all graveyards`(() => ({ zone: "graveyard" })),
  ),
  (filter) => ({ ref: all(filter), sort: "object", plural: true, filter: { ...filter, kind: "card" } }),
);

/** Several things, of which some are picked as the effect happens: "a creature and a land". */
function severalOf(one: Parser<Thing>): Parser<Thing> {
  return map(series(one, "and"), (parts) =>
    parts.every((part) => part.sort === "object")
      ? { ref: { ref: "both", of: parts.map((part) => part.ref) }, sort: "object", plural: true }
      : undefined,
  );
}

/**
 * An object "from" a zone must still be there, since a replacement may have sent it elsewhere. For "~", the zone says
 * where the ability works (113.6m).
 */
const located = introducing(
  phrase`${objects} from ${zone}`((thing, where, c): Introduction<Thing> | undefined => {
    const { ref } = thing;
    if (ref === "self") {
      const cues = thing.byName ? selfIn(...[where.zone ?? []].flat().filter((one) => one !== "battlefield")) : [];
      return (where.owner ?? "you") === "you" ? { value: { ...thing, byName: false }, cues } : undefined;
    }
    const isKnown = typeof ref === "string" || ref.ref === "saved" || (ref.ref === "target" && !c.isNewTarget(ref));
    return isKnown ? { value: { ...thing, ref: all({ is: ref, zone: where.zone }) } } : undefined;
  }),
);

const movable = oneOf(picked, located, wholeZone);

/** In "return ~ and target land card from your graveyard", both are there. */
function placedTogether({ ref, filter }: Thing): Cue[] {
  if (!isRef(ref, "both") || ref.of[0] !== "self") return [];
  const inGraveyard: Tests = {
    filter: ({ kind, zone, owner }) => kind === "card" && zone === "graveyard" && owner === "you",
  };
  return contains("ref", ref, inGraveyard) || contains("filter", filter ?? {}, inGraveyard) ? selfIn("graveyard") : [];
}

function move(c: Setting, thing: Thing, where: Destination, participle: Participle): Action {
  const cues: Cue[] = thing.byName && where.to === "exile" ? ["moves self"] : placedTogether(thing);
  return actingOn(thing, participle, (what) => ({ do: "move", ...who(c), what, ...where }), { to: where.to, cues });
}

const placement: Instruction = carriedOut(
  oneOf(
    phrase`${movable} ${destination}`((thing, where, c) => move(c, thing, where, "returned")),
    phrase`your commander ${destination} from the command zone`((where, c) => {
      const filter: Filter = { zone: "command", status: ["commander"], owner: "you" };
      return move(
        c,
        { ref: { ref: "chosen", from: all(filter), count: 1 }, sort: "object", filter },
        where,
        "returned",
      );
    }),
    phrase`${ownName} ${destination} from the command zone`((thing, where, c) => ({
      ...move(c, thing, where, "returned"),
      cues: selfIn("command"),
    })),
    phrase`${objects} ${destination} except for ${list(use("description"), "and")}`((thing, where, kinds, c) => {
      const filter = filterListed(thing.ref);
      return filter && move(c, group(merge(filter, { noneOf: kinds.map((kind) => kind.filter) })), where, "returned");
    }),
    phrase`${destination} ${picked}`((where, thing, c) => move(c, thing, where, "returned")),
  ),
);

const sacrificed = chosen((filter, c) =>
  filter.zone || filter.kind === "card" ? filter : merge(filter, { controller: actorRef(c) }),
);

const inHand = chosen((filter, c) => merge(filter, { zone: "hand", owner: actorRef(c) }));

const discarded = oneOf<Thing>(
  inHand,
  needing("card", objects),
  wholeZone,
  phrase`all [the] ${described}`(({ filter }, c) => {
    const held = merge(filter, { zone: "hand", owner: actorRef(c) });
    return { ref: all(held), sort: "object", plural: true, filter: held };
  }),
  phrase`${counted(words("card(s)"))} ${flag("at random")}`(({ amount }, random, c) => {
    const filter: Filter = { kind: "card", zone: "hand", owner: actorRef(c) };
    const ref: Ref = { ref: "chosen", from: all(filter), count: amount, ...(random && { random }) };
    return { ref, sort: "object", plural: true, filter };
  }),
);

const sacrificedPerCount = map(
  counted(phrase`${described} [of their choice]`((found) => found)),
  ({ amount, value }, c): Thing | undefined => {
    if (typeof amount === "number" || amount === "X") return undefined;
    const filter = merge(value.filter, { controller: actorRef(c) });
    return { ref: { ref: "chosen", from: all(filter), count: amount }, sort: "object", plural: true, filter };
  },
);

const cardCount = oneOf<Amount>(
  map(counted(words("[additional|more] card(s)")), ({ amount }) => amount),
  table({ "another card": 1 }),
);

function topOfLibrary(count: Amount): Thing {
  return { ref: { ref: "top", count }, sort: "object", plural: count !== 1, filter: { kind: "card" } };
}

const untilSelfLeaves = flag("until ~ leaves the battlefield");

export const moves: Verb = oneOf<Deed>(
  phrase`destroy(s) ${permanentsPicked}`((thing, c) =>
    c.actor && isChoice(thing) ? undefined : actingOn(thing, "destroyed", (what) => ({ do: "destroy", what })),
  ),
  phrase`exile(s) ${oneOf(movable, severalOf(oneOf(picked, wholeZone)))} ${flag("face down")} ${optional(withCounters)} ${untilSelfLeaves}`(
    (thing, faceDown, arrival, untilSelfLeaves, c) => {
      // In "with counters on it equal to its mana value", "its" is a card that is yet to be picked.
      if (isChoice(thing) && arrival?.counters?.some(({ amount }) => refersTo("amount", amount, "self")))
        return undefined;
      const where = {
        to: "exile",
        ...arrival,
        ...(faceDown && { faceDown }),
        ...(untilSelfLeaves && { untilSelfLeaves }),
      } as const;
      return { ...move(c, thing, where, "exiled"), makesPile: isRef(thing.ref, "top") };
    },
  ),
  phrase`(return(s)|put(s)) ${oneOf(list(placement, "and"), many(placement, stepSeparator(", then", ",|, and")))}`(
    inOrder,
  ),
  phrase`exile ${chosen()} with a number of ${counterKind} counters on it equal to its mana value`(
    (thing, counter, c) =>
      thing.plural
        ? undefined
        : {
            ...move(c, thing, { to: "exile" }, "exiled"),
            within: (effects: Effects, on: Ref): Effects => [
              ...effects,
              { do: "add counters", on, counter, amount: { amount: "stat", stat: "mana value", of: on } },
            ],
          },
  ),
  phrase`put ${objects} onto the battlefield or into your hand`(({ ref: what, plural }, c) =>
    plural || c.actor
      ? undefined
      : [{ do: "either", options: [[{ do: "move", what, to: "battlefield" }], [{ do: "move", what, to: "hand" }]] }],
  ),
  phrase`sacrifice(s) ${oneOf(sacrificed, permanentsNamed, severalOf(oneOf(sacrificed, objects)), sacrificedPerCount)}`(
    (thing, c) => {
      const cues: Cue[] = thing.byName ? ["moves self"] : [];
      return actingOn(thing, "sacrificed", (what) => ({ do: "sacrifice", ...who(c), what }), { cues });
    },
  ),
  phrase`discard(s) ${discarded}`((thing, c) =>
    actingOn(thing, "discarded", (what) => ({ do: "discard", ...who(c), what }), {
      cues: thing.byName ? selfIn("hand") : [],
    }),
  ),
  phrase`shuffle(s) ${oneOf(movable, severalOf(oneOf(objects, wholeZone)))} into ${words(`${OWNERS}|your|their`)} (library|libraries)`(
    (thing, owner, c) => {
      if (owner === "their" && !c.actor) return undefined;
      const shuffler = (moved: Ref): { who?: Ref; of?: Ref } =>
        owner.includes("owner") ? { ...who(c), of: { ref: "owner", of: moved } } : owner === "your" ? {} : who(c);
      const within = (effects: Effects, moved: Ref): Effects => [...effects, { do: "shuffle", ...shuffler(moved) }];
      return { ...move(c, thing, { to: "library" }, "shuffled"), within };
    },
  ),
  phrase`shuffle(s) ${optional(phrase`${whose} library`((owner) => owner))}`((owner, c) => {
    const roles = owner === "you" ? { library: group({ zone: "library", owner }) } : undefined;
    return owner === undefined || same(owner, actorRef(c))
      ? { value: [{ do: "shuffle", ...who(c) }], roles }
      : undefined;
  }),
  // Cards that were drawn are hidden, and "it" means one only where the text goes on to reveal it.
  phrase`draw(s) ${cardCount} ${isBefore("(and|,|.|then) reveal(s)")}`((count, isRevealed, c) =>
    actingOn(topOfLibrary(count), "drawn", () => ({ do: "draw", ...who(c), count }), { isHidden: !isRevealed }),
  ),
  phrase`mill(s) ${cardCount}`((count, c) =>
    actingOn(topOfLibrary(count), "milled", () => ({ do: "mill", ...who(c), count }), { makesPile: true }),
  ),
  phrase`mill(s) half ${whose} library ${rounding}`((owner, round, c) => [
    {
      do: "mill",
      ...who(c),
      count: { amount: "half", of: { amount: "count", of: all({ zone: "library", owner }) }, round },
    },
  ]),
  phrase`draw(s) up to ${number} cards`((most, c) => {
    const as = c.name;
    const among = Array.from({ length: most + 1 }, (_, count) => String(count));
    if (most > 20 || c.actor?.plural) return undefined;
    return [
      { do: "choose", ...who(c), choice: "number", among, as },
      { do: "draw", ...who(c), count: { amount: "saved", name: as } },
    ];
  }),
);
