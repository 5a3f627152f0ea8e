/** Instructions that move objects between zones. */

import type { Effect, Filter, Ref } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { mention, type Thing } from "../../binding/discourse.ts";
import {
  type Context,
  flag,
  list,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  saveName,
  series,
  words,
} from "../../parser/combinators.ts";
import { all, merge } from "../../terms/filters.ts";
import { field } from "../../terms/search.ts";
import { counted, rounding } from "../nouns/amounts.ts";
import { number } from "../nouns/numbers.ts";
import { actorRef } from "../nouns/players.ts";
import { chosen, described, objects, picked } from "../nouns/things.ts";
import { ownedZone, whose, zone } from "../nouns/zones.ts";
import { actingOn, asPile, type Effects, type Instruction, inOrder, isChoice, who } from "./deeds.ts";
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

/** A replacement may have sent it elsewhere. For "~" the zone is the one in which the ability works (113.6m). */
const located = phrase`${objects} from ${zone}`((thing, where, c): Thing | undefined => {
  const { ref } = thing;
  if (ref === "self") return (where.owner ?? "you") === "you" ? thing : undefined;
  const isKnown =
    typeof ref === "string" || ref.ref === "saved" || (ref.ref === "target" && c.scope.targets === c.before.targets);
  return isKnown ? { ...thing, ref: all({ is: ref, zone: where.zone }) } : undefined;
});

const movable = oneOf(picked, located, wholeZone);

function move(c: Context, thing: Thing, where: Destination, participle: string): Effects {
  const build = (what: Ref): Effect => ({ do: "move", ...who(c), what, ...where });
  return actingOn(c, thing, participle, build, where.to);
}

const placement: Instruction = oneOf(
  phrase`${movable} ${destination}`((thing, where, c) => move(c, thing, where, "returned")),
  phrase`your commander ${destination} from the command zone`((where, c) => {
    const filter: Filter = { zone: "command", status: ["commander"], owner: "you" };
    return move(c, { ref: { ref: "chosen", from: all(filter), count: 1 }, sort: "object", filter }, where, "returned");
  }),
  phrase`${destination} ${picked}`((where, thing, c) => move(c, thing, where, "returned")),
);

const sacrificed = chosen((filter, scope) =>
  filter.zone || filter.kind === "card" ? filter : merge(filter, { controller: actorRef(scope) }),
);

const inHand = chosen((filter, scope) => merge(filter, { zone: "hand", owner: actorRef(scope) }));

const discarded = oneOf<Thing>(
  inHand,
  objects,
  wholeZone,
  phrase`all [the] ${described}`(({ filter }, c) => {
    const held = merge(filter, { zone: "hand", owner: actorRef(c.scope) });
    return { ref: all(held), sort: "object", plural: true, filter: held };
  }),
  phrase`${counted(words("card(s)"))} ${flag("at random")}`(({ amount }, random, c) => {
    const filter: Filter = { kind: "card", zone: "hand", owner: actorRef(c.scope) };
    const ref: Ref = { ref: "chosen", from: all(filter), count: amount, ...(random && { random }) };
    return { ref, sort: "object", plural: true, filter };
  }),
);

const sacrificedPerCount = map(
  counted(phrase`${described} [of their choice]`((found) => found)),
  ({ amount, value }, c): Thing | undefined => {
    if (typeof amount === "number" || amount === "X") return undefined;
    const filter = merge(value.filter, { controller: actorRef(c.scope) });
    return { ref: { ref: "chosen", from: all(filter), count: amount }, sort: "object", plural: true, filter };
  },
);

const untilSelfLeaves = flag("until ~ leaves the battlefield");

export const moves: Instruction = oneOf<Effects>(
  phrase`destroy(s) ${picked}`((thing, c) =>
    c.scope.actor && isChoice(thing) ? undefined : actingOn(c, thing, "destroyed", (what) => ({ do: "destroy", what })),
  ),
  phrase`exile(s) ${oneOf(movable, severalOf(oneOf(picked, wholeZone)))} ${flag("face down")} ${optional(withCounters)} ${untilSelfLeaves}`(
    (thing, faceDown, arrival, untilSelfLeaves, c) => {
      const where = {
        to: "exile",
        ...arrival,
        ...(faceDown && { faceDown }),
        ...(untilSelfLeaves && { untilSelfLeaves }),
      } as const;
      const effects = move(c, thing, where, "exiled");
      if (field(thing.ref, "ref") === "top") asPile(c, "exiled");
      return effects;
    },
  ),
  phrase`(return(s)|put(s)) ${oneOf(list(placement, "and"), many(placement, ", then|,|, and"))}`(inOrder),
  phrase`sacrifice(s) ${oneOf(sacrificed, objects, severalOf(oneOf(sacrificed, objects)), sacrificedPerCount)}`(
    (thing, c) => {
      // Whatever was "any target" is not what "sacrifice it" means.
      const { ref } = thing;
      if (typeof ref === "object" && ref.ref === "target" && c.scope.targets[ref.index]?.players) return undefined;
      return actingOn(c, thing, "sacrificed", (what) => ({ do: "sacrifice", ...who(c), what }));
    },
  ),
  phrase`discard(s) ${discarded}`((thing, c) =>
    actingOn(c, thing, "discarded", (what) => ({ do: "discard", ...who(c), what })),
  ),
  phrase`shuffle(s) ${oneOf(movable, severalOf(oneOf(objects, wholeZone)))} into ${words(`${OWNERS}|your|their`)} (library|libraries)`(
    (thing, owner, c) => {
      const effects = move(c, thing, { to: "library" }, "shuffled");
      const moved = c.scope.mentions.at(-1)?.ref ?? thing.ref;
      if (owner === "their" && !c.scope.actor) return undefined;
      const shuffler: { who?: Ref } = owner.includes("owner")
        ? { who: { ref: "owner", of: moved } }
        : owner === "your"
          ? {}
          : who(c);
      return [...effects, { do: "shuffle", ...shuffler }];
    },
  ),
  phrase`shuffle(s) ${optional(phrase`${whose} library`((owner) => owner))}`((owner, c) =>
    owner === undefined || same(owner, actorRef(c.scope)) ? [{ do: "shuffle", ...who(c) }] : undefined,
  ),
  phrase`${words("draw(s)|mill(s)")} ${counted(words("[additional|more] card(s)"))}`((verb, { amount }, c) => {
    const isDraw = verb.startsWith("draw");
    const filter: Filter = { kind: "card" };
    const cards: Thing = { ref: { ref: "top", count: amount }, sort: "object", plural: amount !== 1, filter };
    const before = c.scope;
    const build = (): Effect => ({ do: isDraw ? "draw" : "mill", ...who(c), count: amount });
    const effects = actingOn(c, cards, isDraw ? "drawn" : "milled", build);
    // Cards that were drawn are hidden, and "it" means one only where the text goes on to reveal it.
    if (isDraw) c.scope = { ...c.scope, mentions: before.mentions };
    else asPile(c, "milled");
    if (isDraw && c.tokens[c.end + 1]?.word.startsWith("reveal") && c.scope.done.drawn)
      c.scope = mention(c.scope, c.scope.done.drawn);
    return effects;
  }),
  phrase`mill(s) half ${whose} library ${rounding}`((owner, round, c) => [
    {
      do: "mill",
      ...who(c),
      count: { amount: "half", of: { amount: "count", of: all({ zone: "library", owner }) }, round },
    },
  ]),
  phrase`draw(s) up to ${number} cards`((most, c) => {
    const as = saveName(c);
    const among = Array.from({ length: most + 1 }, (_, count) => String(count));
    if (most > 20 || c.scope.actor?.plural) return undefined;
    return [
      { do: "choose", ...who(c), choice: "number", among, as },
      { do: "draw", ...who(c), count: { amount: "saved", name: as } },
    ];
  }),
);
