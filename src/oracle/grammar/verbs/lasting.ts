/** One-shot instructions that start continuous effects. */

import type { Amount, Change, Duration, Effect, Ref } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { many, map, oneOf, optional, phrase, series, table, use, words } from "../../parser/combinators.ts";
import { times } from "../../terms/amounts.ts";
import { all, isListable, merge, not } from "../../terms/filters.ts";
import { filterListed, isRef, saved } from "../../terms/references.ts";
import { contains, replaceRef } from "../../terms/search.ts";
import type { Affecting, Deed } from "../../tree/deeds.ts";
import { type Effects, isSpell, type Lasting, type Predicate, type Setting, type Thing } from "../../tree/meanings.ts";
import { spellSubject, spells } from "../changes/spells.ts";
import { carriedOut, cue, impliedObject, inPassing, recalled } from "../nodes.ts";
import { duration } from "../nouns/durations.ts";
import { numberOrX, stats } from "../nouns/numbers.ts";
import { actorRef, possessive } from "../nouns/players.ts";
import { needing } from "../nouns/pronouns.ts";
import { objects, picked, things } from "../nouns/things.ts";
import { subtype } from "../nouns/type-words.ts";
import { whose } from "../nouns/zones.ts";
import type { Verb } from "./deeds.ts";

/** The duration that the sentence gives before, within or after the phrase. Null if it gives two different ones. */
function durationOf(c: Setting, phrase: Lasting, after: Duration | undefined): Duration | undefined | null {
  const given = [phrase.until, after].filter((until) => until !== undefined);
  return given.every((until) => same(until, given[0])) ? (given[0] ?? c.until) : null;
}

/** In a spell's "each other creature becomes a copy of target creature", it is the original that is left out. */
function besidesOriginal(subject: Thing, [change]: readonly Change[]): Thing {
  const { other, ...filter } = filterListed(subject.ref) ?? {};
  if (!other || change?.change !== "copy") return subject;
  return { ...subject, ref: all(merge(filter, not({ is: change.of }))) };
}

/** Changes with no duration last for good (611.2a), but text says so only of characteristics and control. */
function apply(
  c: Setting,
  thing: Thing,
  changes: readonly Change[],
  until: Duration | undefined | null,
): Affecting | Effects | undefined {
  // What a spell says that it has, it has on the stack, not once it resolves.
  if (thing.ref === "self" && isSpell(c) && changes.some(({ change }) => change === "gain")) return undefined;
  const isRule = changes.some(({ change }) => change === "rule");
  if (until === null || (until === undefined && (isRule || changes.some(({ change }) => change === "boost"))))
    return undefined;
  const effects = (to: Ref): Effects => [{ do: "apply", to, changes, until: until ?? "forever" }];
  // A rule reaches objects that arrive later (611.2c), so its subject can't be fixed now.
  const isOpen =
    isRule && !isRef(thing.ref, "chosen") && contains("ref", thing.ref, { ref: (ref) => isRef(ref, "all") });
  const affected = isSpell(c) ? besidesOriginal(thing, changes) : thing;
  return isOpen ? effects(thing.ref) : { deed: "affect", thing: affected, effects, lasts: true };
}

/** What is said of the clause's subject: "gets +2/+2 until end of turn". */
export const predicate: Verb = phrase`${use("changes")} ${recalled("subject")}`(
  ({ changes, options, until: own }, thing, c): Deed | undefined => {
    const until = own ?? c.until;
    if (!options) return apply(c, thing, changes, until);
    const versions = options.map((option) => apply(c, thing, [...changes, ...option], until));
    if (!versions.every((version) => version !== undefined)) return undefined;
    const effects = (to: Ref): Effects => [
      { do: "either", options: versions.map((one) => ("deed" in one ? one.effects(to) : one)) },
    ];
    return { deed: "affect", thing, effects, lasts: true };
  },
);

const controlGained = carriedOut(
  phrase`gain(s) control of ${needing("permanent or spell", picked)} ${optional(duration)}`((thing, after, c) => {
    // When several players gain control, each may take only what they own, so that the order in which they act can't
    // matter.
    const isOwn = thing.filter?.owner === "actor" && !thing.filter.controller && isRef(thing.ref, "all");
    if (c.actor?.plural && !isOwn) return undefined;
    return apply(c, thing, [{ change: "control", by: actorRef(c) }], durationOf(c, {}, after));
  }),
);

const chosenTypeTaken = carriedOut(
  phrase`${objects} ${cue("becomes", words("become(s)"))} the creature type of your choice ${optional(duration)}`(
    (thing, _, after, c) =>
      apply(c, thing, [{ change: "set types", chosen: "creature type" }], durationOf(c, {}, after)),
  ),
);

const doubled = table({ power: [1, 0], toughness: [0, 1], "power and toughness": [1, 1] });

const doubling = oneOf(
  phrase`${possessive} ${doubled}`((thing, factors) => ({ thing, factors })),
  phrase`the ${doubled} of ${objects}`((factors, thing) => ({ thing, factors })),
);

const baseStats = table<(amount: Amount) => { power?: Amount; toughness?: Amount }>({
  power: (power) => ({ power }),
  toughness: (toughness) => ({ toughness }),
  "power and [base] toughness [each]": (amount) => ({ power: amount, toughness: amount }),
});

const becoming = phrase`base ${baseStats} become(s) [equal to] ${use("amount")}`((stats, amount) => stats(amount));

const wordKind = table({
  "color word": "color",
  "basic land type": "basic land type",
  "creature type": "creature type",
});

const switched = oneOf(
  phrase`${possessive} power and toughness`((thing) => thing),
  phrase`the power and toughness of ${objects}`((thing) => thing),
);

export const lastingInstructions: Verb = oneOf<Deed>(
  map(controlGained, (effects, { actor }) =>
    actor?.plural
      ? [{ do: "for each", of: actor.ref, effects: replaceRef("effects", effects, "actor", "each") }]
      : effects,
  ),
  phrase`${table({ double: 1, triple: 2 })} ${doubling} ${optional(duration)}`((more, { thing, factors }, after, c) => {
    const own = (stat: "power" | "toughness", factor: number): Amount =>
      times(more * factor, { amount: "stat", stat, of: "affected" });
    const change: Change = {
      change: "boost",
      power: own("power", factors[0]),
      toughness: own("toughness", factors[1]),
    };
    return apply(c, thing, [change], durationOf(c, {}, after));
  }),
  phrase`change ${possessive} base ${baseStats} to ${use("amount")} ${optional(duration)}`(
    (thing, stats, amount, after, c) =>
      apply(c, thing, [{ change: "set stats", ...stats(amount) }], durationOf(c, {}, after)),
  ),
  phrase`change the base power and toughness of ${objects} to ~ 's power and toughness ${duration}`((thing, until, c) =>
    apply(
      c,
      thing,
      [
        {
          change: "set stats",
          power: { amount: "stat", stat: "power", of: "self" },
          toughness: { amount: "stat", stat: "toughness", of: "self" },
        },
      ],
      until,
    ),
  ),
  phrase`change the text of ${objects} by replacing all instances of one ${wordKind} with another ${optional(
    phrase`or one ${wordKind} with another`((kind) => kind),
  )} ${optional(duration)}`(({ ref }, kind, second, until) => [
    { do: "change text", what: ref, words: second ? [kind, second] : [kind], until: until ?? "forever" },
  ]),
  phrase`change the text of ${objects} by replacing all instances of one creature type with ${subtype}`(
    ({ ref }, to) => [{ do: "change text", what: ref, words: ["creature type"], to, until: "forever" }],
  ),
  phrase`exchange the text boxes of ${objects}`(({ ref }, c) => [
    { do: "exchange text", what: ref, until: durationOf(c, {}, undefined) ?? "forever" },
  ]),
  phrase`switch ${switched} ${optional(duration)}`((thing, after, c) =>
    apply(c, thing, [{ change: "switch stats" }], durationOf(c, {}, after)),
  ),
);

export const lastingClauses: Verb = oneOf<Deed>(
  phrase`${possessive} activated abilities can't be activated ${duration}`((thing, until, c) =>
    thing.sort === "object" ? apply(c, thing, [{ change: "rule", rule: "can't activate" }], until) : undefined,
  ),
  // "Other" is other than the original.
  phrase`each other ${inPassing(use("description"))} becomes a copy of that creature ${impliedObject()} ${optional(duration)} ${optional(phrase`, except ${use("exceptions")}`((found) => found))}`(
    ({ filter }, { ref: of }, until = "forever", except) =>
      isRef(of, "target") && isListable(filter)
        ? [{ do: "apply", to: all(merge(filter, not({ is: of }))), changes: [{ change: "copy", of, except }], until }]
        : undefined,
  ),
  phrase`~ 's base power and toughness become ${series(stats, "or")} ${duration}`((sizes, until) => [
    {
      do: "either",
      options: sizes.map(
        (size) => [{ do: "apply", to: "self", changes: [{ change: "set stats", ...size }], until }] as const,
      ),
    },
  ]),
  phrase`during ${whose} next turn , (creatures|each creature) that player controls attack(s) ${optional(table({ "~": "self", you: "you" }))} if able`(
    (turnOf, whom, { name }) =>
      isRef(turnOf, "target")
        ? [
            ...(whom ? [{ do: "select", what: whom, as: name } as const] : []),
            {
              do: "apply",
              to: all({ types: ["creature"], controller: turnOf }),
              changes: [{ change: "rule", rule: "must attack", whom: whom && saved(name) }],
              until: "end of your next turn",
              turnOf,
            },
          ]
        : undefined,
  ),
  phrase`as you cast ${spells} this turn , they gain ${use("keywords")}`((filter, abilities) => [
    {
      do: "apply",
      to: all(merge(filter, { controller: "you" })),
      changes: [{ change: "gain", abilities }],
      until: "end of turn",
      next: "each",
    },
  ]),
  phrase`${objects} attacks ~ during its controller's next turn if able`(({ ref }, { name }) => [
    { do: "select", what: "self", as: name },
    {
      do: "apply",
      to: ref,
      changes: [{ change: "rule", rule: "must attack", whom: saved(name) }],
      until: "end of its controller's next turn",
    },
  ]),
  map(chosenTypeTaken, (effects) => [{ do: "choose", choice: "creature type" }, ...effects]),
  phrase`${possessive} ${many(becoming, "and its")} ${optional(duration)}`((thing, sizes, after, c) =>
    thing.sort === "object"
      ? apply(c, thing, [Object.assign({ change: "set stats" }, ...sizes)], durationOf(c, {}, after))
      : undefined,
  ),
  // 611.2f.
  phrase`the next ${spellSubject} this turn ${oneOf<Predicate>(
    use("changes"),
    table({ "can be cast as though it had flash": { changes: [{ change: "rule", rule: "as though flash" }] } }),
  )}`((to, { changes, until, options }) =>
    until || options || (filterListed(to)?.controller !== "you" && !isRef(filterListed(to)?.controller, "target"))
      ? undefined
      : [{ do: "apply", to, changes, until: "end of turn", next: true }],
  ),
  phrase`${use("statement")} ${optional(duration)}`((found, after, c) => {
    const until = durationOf(c, found, after);
    return until && !found.options ? [{ do: "apply", to: found.affects, changes: found.changes, until }] : undefined;
  }),
  // 615.11: each gets a shield of its own as the effect begins.
  phrase`prevent the next ${numberOrX} damage that would be dealt to ${things} this turn`((shield, { ref, plural }) => {
    const replacement = {
      on: { event: "damage", object: { is: "each" }, player: "each" },
      with: [{ mod: "prevent" }],
    } as const;
    const isEach = plural && (isRef(ref, "all") || isRef(ref, "both"));
    return isEach
      ? [{ do: "for each", of: ref, effects: [{ do: "replace", replacement, until: "end of turn", shield }] }]
      : undefined;
  }),
  phrase`${use("replacement")} ${optional(duration)}`((found, after, c) => {
    const until = durationOf(c, found, after);
    const { replacement, also, first = [], once, shield } = found;
    if (!until) return undefined;
    const made = (also ? [replacement, also] : [replacement]).map(
      (one): Effect => ({ do: "replace", replacement: one, until, once, shield }),
    );
    return [...first, ...made];
  }),
);
