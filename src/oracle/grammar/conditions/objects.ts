/** What an object is, has and has done. */

import { COLORS, type Condition, type Filter, type Ref, ZONES, type Zone } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import {
  among,
  list,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  table,
  use,
  words,
  wrapped,
} from "../../parser/combinators.ts";
import { both, compare, either, happened, matches, negated, numbering, SOME, within } from "../../terms/conditions.ts";
import { all, anyOf, isListable, merge, not, RING_BEARER } from "../../terms/filters.ts";
import { isRef } from "../../terms/references.ts";
import { contains } from "../../terms/search.ts";
import type { Thing } from "../../tree/meanings.ts";
import type { Participle } from "../../tree/references.ts";
import { apartFromSubject } from "../changes/subject.ts";
import { framed, inPassing, introducing, recalled } from "../nodes.ts";
import { comparison, quality, stat } from "../nouns/comparisons.ts";
import { adjective } from "../nouns/description.ts";
import { indefinite } from "../nouns/determiners.ts";
import { counterKind } from "../nouns/numbers.ts";
import { someone, WITH_MOST_LIFE } from "../nouns/players.ts";
import { objects, things } from "../nouns/things.ts";
import { keywordName } from "../nouns/type-words.ts";
import { selfIn, zone } from "../nouns/zones.ts";
import { castState } from "./casting.ts";
import { bound, boundOrOne, type Quantity, quantity } from "./quantities.ts";

type Claim = (what: Ref) => Condition;

function fitting(filter: Filter): Claim {
  return (what) => matches(what, filter);
}

/** An object that has gone is no longer a permanent or spell, so a question about the past doesn't ask that. */
function formerly(filter: Filter): Filter {
  return filter.kind === "permanent" || filter.kind === "spell" ? { ...filter, kind: undefined } : filter;
}

function denied(claim: Claim): Claim {
  return (what) => negated(claim(what));
}

const anything = map(
  list(
    oneOf<Ref>(
      map(things, ({ ref }) => ref),
      someone,
      map(indefinite, (filter) => (isListable(filter) ? all(filter) : undefined)),
    ),
    "or|and/or",
  ),
  (of): Ref | undefined => (of.length > 1 ? { ref: "both", of } : of[0]),
);

/** What follows "is". */
export const state: Parser<Filter> = map(
  list(
    oneOf<Filter>(
      adjective,
      indefinite,
      castState,
      map(words("monstrous|saddled|solved|prepared|harnessed"), (mark) => ({ mark })),
      phrase`(in|on) ${zone}`((where) => where),
      phrase`attached to ${anything}`((attachedTo) => ({ attachedTo })),
      phrase`blocking or blocked by ${anything}`((ref) => anyOf([{ blocking: ref }, { blockedBy: ref }])),
      phrase`exiled with (a|an) ${counterKind} counter on it`((counter) => ({ zone: "exile", counter })),
      phrase`attacking the player with the most life or tied for most life`(() => ({ attacking: WITH_MOST_LIFE })),
      phrase`attacking ${anything}`((attacking) => ({ attacking })),
      table<Filter>({
        "all colors": { colors: COLORS, implied: "colors" },
        "face down": { status: ["face down"] },
        "your ring-bearer": RING_BEARER,
        "on the stack": { zone: "stack" },
        "your commander": { status: ["commander"], owner: "you" },
      }),
    ),
    "or",
  ),
  anyOf,
);

const having = oneOf<Claim>(
  phrase`${optional(boundOrOne)} ${optional(counterKind)} counter(s) on (it|him|her)`(
    (bound = SOME, counter) =>
      (on: Ref): Condition =>
        within({ amount: "counters", counter, on }, bound),
  ),
  map(list(keywordName, "or"), (names) => fitting(anyOf(names.map((name) => ({ keywords: [name] }))))),
  phrase`${stat} ${comparison}`((stat, bound) => fitting({ compare: [{ stat, ...bound }] })),
  phrase`the same ${quality} as ${anything}`((quality, ref) => fitting({ shares: { quality, with: ref } })),
  table({ "the chosen name": fitting({ chosen: "name" }) }),
);

const past = map(
  list(
    table<Filter>({
      "attacked|attack": { history: { event: "attack" } },
      "blocked|block": { history: { event: "block" } },
      "(entered|enter) [the battlefield]": { status: ["entered this turn"] },
      "(was|been) dealt damage": { history: { event: "damage" } },
    }),
    "or",
  ),
  anyOf,
);

const claim: Parser<Claim> = inPassing(
  oneOf<Claim>(
    phrase`(is|'s|remains) ${state}`(fitting),
    phrase`${words("was|wasn't")} ${state}`((verb, filter) => {
      const saysMore = Object.entries(filter).some(([key, value]) => key !== "kind" && value !== undefined);
      const wasSo = fitting(saysMore ? formerly(filter) : filter);
      return filter.zone ? undefined : verb === "was" ? wasSo : denied(wasSo);
    }),
    phrase`(isn't|is not|'s not) ${state}`((filter) => denied(fitting(filter))),
    phrase`(has|had) ${having}`((found) => found),
    phrase`(doesn't|didn't) have ${having}`(denied),
    phrase`[has] ${past} this turn`(fitting),
    phrase`(didn't|hasn't) ${past} this turn`((filter) => denied(fitting(filter))),
    phrase`shares a ${quality} with ${anything}`((quality, ref) => fitting({ shares: { quality, with: ref } })),
    phrase`is the only ${use("description")}`(({ filter }) =>
      filter.zone
        ? (what: Ref): Condition => both(matches(what, filter), numbering(all(filter), { op: "=", to: 1 }))
        : undefined,
    ),
    phrase`targets ${anything}`((targeting) => fitting({ targeting })),
    table<Claim>({
      "wasn't put onto the battlefield with this ability": denied(fitting({ is: "put by self" })),
      "wasn't dealt damage this turn": denied(fitting({ history: { event: "damage" } })),
      "was blocked this turn": fitting({ history: { event: "blocked" } }),
      "didn't deal combat damage to a creature this turn": (is) =>
        negated(happened({ event: "damage", combat: true, source: { is }, object: { types: ["creature"] } })),
      escaped: fitting({ paid: "escape" }),
      "had to attack this combat": (what) => matches(what, { status: ["had to attack"] }),
      "(is|'s) attacking alone": (what) =>
        both(
          matches(what, { status: ["attacking"] }),
          compare({ amount: "count", of: all({ status: ["attacking"] }) }, "=", 1),
        ),
      // 506.6.
      "(is|'s) attacking a player alone": (of) =>
        both(
          { test: "among", what: { ref: "attacked", of }, among: "each player" },
          compare({ amount: "count", of: all({ attacking: { ref: "attacked", of } }) }, "=", 1),
        ),
      "dealt damage to an opponent this turn": (is) =>
        happened({ event: "damage", source: { is }, player: "each opponent" }),
      "hasn't been exerted this turn": (is) => negated(happened({ event: "action", name: "exert", object: { is } })),
    }),
  ),
);

const single = map(objects, (thing) => (thing.plural ? undefined : thing));
const oneObject = map(single, ({ ref }) => ref);
const participle = among<Participle>(
  ...(["sacrificed", "exiled", "discarded", "revealed", "milled"] as const),
  ...(["returned", "destroyed", "countered", "dealt damage"] as const),
);

const verbOfDoing = table({
  "sacrifice(d)": "sacrificed",
  "exile(d)": "exiled",
  "discard(ed)": "discarded",
  "reveal(ed)": "revealed",
  "mill(ed)": "milled",
  "return(ed)": "returned",
});

function doneThisWay({ bound, filter }: Quantity, { ref }: Thing): Condition | undefined {
  return isRef(ref, "saved") ? numbering(all(merge(formerly(filter), { is: ref })), bound) : undefined;
}

/** The zones in which a claim about an ability's own object says that the ability works (113.6b). */
function zonesClaimed(condition: Condition): readonly Zone[] {
  const zonesOf = ({ zone, anyOf }: Filter): Zone[] => [zone ?? [], anyOf?.flatMap(zonesOf) ?? []].flat();
  if (condition.test === "or") return condition.of.flatMap(zonesClaimed);
  if (condition.test === "not")
    return same(condition.of, matches("self", { zone: "battlefield" }))
      ? ZONES.filter((one) => one !== "battlefield")
      : [];
  if (condition.test === "and") return condition.of.slice(0, 1).flatMap(zonesClaimed);
  const zones = condition.test === "matches" ? zonesOf(condition.filter) : [];
  return same(zones, ["battlefield"]) ? [] : zones;
}

/** Nothing is attached to itself or compared with itself, so an "it" there is another object. */
const anyClaims = oneOf(list(claim, "or"));

const question = introducing(
  phrase`${single} ${oneOf(anyClaims, apartFromSubject(anyClaims))}`((thing, claims) => {
    const condition = either(claims.map((found) => found(thing.ref)));
    const isCircular = contains("condition", condition, {
      filter: ({ attachedTo, shares }) => same(attachedTo ?? shares?.with, thing.ref),
    });
    return isCircular
      ? undefined
      : { value: { of: thing.ref, condition }, cues: thing.byName ? selfIn(...zonesClaimed(condition)) : undefined };
  }),
);

export const objectCondition: Parser<Condition> = oneOf<Condition>(
  wrapped(question, (asked) => ({ is: "question", asked })),
  inPassing(
    oneOf<Condition>(
      phrase`${quantity} (is|are) ${state}`(({ bound, filter }, more) => {
        const whole = merge(filter, more);
        return isListable(whole) ? numbering(all(whole), bound) : undefined;
      }),
      phrase`${quantity} (is|are|was|were) ${recalled(participle)} this way`(doneThisWay),
      framed(
        "one player",
        phrase`you ${recalled(verbOfDoing)} ${quantity} this way`((done, many) => doneThisWay(many, done)),
      ),
      phrase`${bound} of ${objects} are ${state}`((bound, { ref, plural }, filter) =>
        plural ? numbering(all(merge(filter, { is: ref })), bound) : undefined,
      ),
      phrase`${bound} damage was dealt to ${oneObject} this turn`((bound, is) =>
        within({ amount: "history", of: { event: "damage", object: { is } }, total: true }, bound),
      ),
      phrase`you controlled ${oneObject}`((what) => matches(what, { controller: "you" })),
      phrase`all ${use("description")} are ${state}`(({ filter }, more) =>
        isListable(filter) ? negated({ test: "exists", of: all(merge(filter, not(more))) }) : undefined,
      ),
    ),
  ),
);
