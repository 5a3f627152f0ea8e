/** Instructions about spells and abilities: countering, copying, and permission to cast. */

import type { Amount, Change, Cost, Duration, Effect, Filter, Ref, Zone } from "../../../cards/index.ts";
import { isAfter, opening, unlessJust } from "../../parser/boundaries.ts";
import { flag, map, oneOf, optional, type Parser, phrase, table, use, words } from "../../parser/combinators.ts";
import { SOME, within } from "../../terms/conditions.ts";
import type { Doing } from "../../terms/effects.ts";
import { all, isStackKind, merge, not } from "../../terms/filters.ts";

import { isRef } from "../../terms/references.ts";
import type { Deed } from "../../tree/deeds.ts";
import { type Effects, type Setting, type Thing, who } from "../../tree/meanings.ts";
import { forNewObject } from "../changes/exceptions.ts";
import { quantity } from "../conditions/quantities.ts";
import { framed, impliedObject, inPassing } from "../nodes.ts";

import { each } from "../nouns/amounts.ts";
import { described } from "../nouns/determiners.ts";
import { duration } from "../nouns/durations.ts";
import { manaCost } from "../nouns/numbers.ts";
import { needing } from "../nouns/pronouns.ts";
import { chosen, howMany, objects } from "../nouns/things.ts";
import { selfIn } from "../nouns/zones.ts";
import { actingOn, type Verb } from "./deeds.ts";
import { repetitions } from "./players.ts";

function isOnStack({ ref, filter }: Thing): boolean {
  if (filter?.kind === "card" || filter?.kind === "permanent") return false;
  return typeof ref === "string" || filter?.zone === "stack" || isStackKind(filter);
}

const spells = map(needing("spell", objects), (thing) => (isOnStack(thing) ? thing : undefined));

const copies = oneOf(
  repetitions,
  table({ "an additional time": 1 }),
  phrase`for each ${each}`((amount) => amount),
);

export const stack: Verb = oneOf<Deed>(
  phrase`counter(s) ${spells}`((thing) => actingOn(thing, "countered", (what) => ({ do: "counter", what }))),
  phrase`(copy|copies) ${spells} ${optional(copies)} ${flag("[,] and [you] may choose (new targets|a new target) for (the|that) (copy|copies)")}`(
    (thing, times, newTargets, c) =>
      actingOn(thing, "copied", (what) => ({
        do: "copy",
        ...who(c),
        what,
        times,
        ...(newTargets && { newTargets }),
      })),
  ),
  phrase`copy ${spells} , except ${forNewObject(use("exceptions"))} [if the spell is legendary]`((thing, except, c) =>
    actingOn(thing, "copied", (what) => ({ do: "copy", ...who(c), what, except })),
  ),
  // 707.10d.
  phrase`(copy|copies) ${spells} for each other ${use("description")} [that] (that|the) spell could target . each copy targets a different one of those (creatures|golems)`(
    ({ ref: what }, { filter }, c) => [{ do: "copy", ...who(c), what, forEach: all(filter) }],
  ),
  // 707.12.
  phrase`copy ${objects} ${optional(repetitions)}`((thing, times, c) => {
    if (thing.filter?.kind !== "card") return undefined;
    return actingOn(thing, "copied", (what) => ({ do: "copy", ...who(c), what, times }), { cues: ["copies a card"] });
  }),
  phrase`change ${words("a|the")} target of ${spells} to ~`((article, { ref, filter }, c) =>
    article === "a" || filter?.compare?.some(({ stat }) => stat === "targets")
      ? [{ do: "retarget", ...who(c), what: ref, to: "self" }]
      : undefined,
  ),
  phrase`copy ${chosen()}`((thing, c) =>
    thing.filter?.kind === "card" && !thing.plural
      ? actingOn(thing, "copied", (what) => ({ do: "copy", ...who(c), what }), { cues: ["copies a card"] })
      : undefined,
  ),
  phrase`change the target of ${spells} to ~`(({ ref, filter }, c) =>
    filter?.status?.includes("single target")
      ? [{ do: "retarget", ...who(c), what: ref, to: "self", must: true }]
      : undefined,
  ),
  phrase`copy the next ${inPassing(use("description"))} you cast this turn when you cast it`(({ filter }, { actor }) =>
    filter.kind === "spell" && !actor ? [copyingNext(filter)] : undefined,
  ),
  phrase`change any targets of ${spells}`(({ ref }, c) => [{ do: "retarget", ...who(c), what: ref }]),
  phrase`change the target of ${spells}`(({ ref }, c) => [{ do: "retarget", ...who(c), what: ref, must: true }]),
);

/** In the cost of a spell, "self" is that spell. */
const MANA_VALUE: Amount = { amount: "stat", stat: "mana value", of: "self" };

export const inPlaceOfMana: Parser<Cost> = phrase`by paying ${oneOf<Cost>(
  map(manaCost, (mana) => ({ mana })),
  table<Cost>({
    "life equal to (its|the spell's) mana value": { actions: [{ do: "pay life", amount: MANA_VALUE }] },
    "an amount of {e} equal to its mana value": {
      actions: [{ do: "remove counters", on: "you", counter: "energy", amount: MANA_VALUE }],
    },
  }),
)} rather than paying its mana cost`((cost) => cost);

const free = oneOf<{ readonly cost?: Cost }>(
  map(inPlaceOfMana, (cost) => ({ cost })),
  map(flag("without paying (its|their) mana cost(s)"), (isFree) => (isFree ? { cost: {} } : {})),
);

/** An object that leaves exile is a new object, to which no permission applies. */
export const span: Parser<Duration> = oneOf<Duration>(
  table({ "for as long as (it|that card|they) remain(s) exiled": "forever" }),
  duration,
);

const THEM = "(it|them|that spell|those spells|spells this way|a spell this way)";
const anyMana = table<true | "color" | false>({
  [`, and mana of any type can be spent to cast ${THEM}`]: true,
  [`[,] and you may spend mana as though it were mana of any color to cast ${THEM}`]: "color",
  "": false,
});

interface Castable {
  readonly what: Ref;
  readonly spell?: Filter;
  readonly byName?: boolean;
}

/** "An instant spell from your hand": where the card is, and what it must be as a spell (601.3e). */
function castable(filter: Filter): { cards: Ref; spell: Filter } | undefined {
  const { zone, owner, is, kind, ...spell } = filter;
  // A description that ends in "exiled this way" has `is` but no `kind`, and is accepted too.
  if ((kind !== "spell" && kind !== "card" && (kind || !is)) || (!zone && !is) || zone === "stack") return undefined;
  return kind === "card" ? { cards: all(filter), spell: {} } : { cards: all({ zone, owner, is }), spell };
}

const namedCards = map(needing("card", objects), (thing): Castable | undefined => {
  if (thing.filter?.kind !== "spell") return { what: thing.ref, byName: thing.byName };
  const found = isRef(thing.ref, "all") ? castable(thing.filter) : undefined;
  return found && { what: found.cards, spell: found.spell };
});

const pickedCards = phrase`${howMany} ${framed("one choice", described)}`((size, { filter }): Castable | undefined => {
  const found = castable(filter);
  if (!found) return undefined;
  const spell = Object.keys(found.spell).length > 0 ? found.spell : undefined;
  return {
    what: size.count === "any" ? found.cards : { ref: "chosen", from: found.cards, count: size.count, upTo: true },
    spell,
  };
});

function permit(
  c: Setting,
  verb: string,
  cards: Castable,
  terms: { cost?: Cost },
  anyMana: boolean | "color",
  until: Duration,
): Effects | undefined {
  const isListedNow = !isRef(cards.what, "all") || cards.what.filter.is !== undefined;
  if (!isListedNow || c.actor?.plural) return undefined;
  const spell = verb === "cast" ? (cards.spell ?? not({ types: ["land"] })) : undefined;
  const change: Change = { change: "rule", rule: "may play", ...who(c), spell, ...terms, ...(anyMana && { anyMana }) };
  return [{ do: "apply", to: cards.what, changes: [change], until }];
}

const origin = optional(table({ "from exile": "exile", "from your graveyard": "graveyard" }));

/** "Cast ~ from your graveyard" says where the ability works. */
function from(zone: Zone | undefined, { byName }: Castable, value: Effects | undefined): Deed | undefined {
  return value && { value, cues: zone && byName ? selfIn(zone) : [] };
}

/** What follows "may" where it grants a permission, not a choice to make now. */
export const permission: Verb = oneOf<Deed>(
  phrase`[look at and] ${words("play|cast")} ${namedCards} ${origin} ${free} ${span} ${free} ${anyMana}`(
    (verb, cards, zone, early, until, late, anyMana, c) =>
      from(zone, cards, permit(c, verb, cards, { ...early, ...late }, anyMana, until)),
  ),
  phrase`${words("play|cast")} ${namedCards} ${free} ${anyMana}`((verb, cards, terms, anyMana, c) =>
    c.until ? permit(c, verb, cards, terms, anyMana, c.until) : undefined,
  ),
  phrase`cast ${oneOf(namedCards, pickedCards)} ${origin} ${flag("transformed")} ${free} ${anyMana}`(
    (cards, zone, transformed, terms, anyMana, c) => {
      if (zone && isRef(cards.what, "chosen")) return undefined;
      const what = zone ? all({ is: cards.what, zone }) : cards.what;
      const effect: Effect = {
        do: "cast",
        ...who(c),
        what,
        spell: cards.spell,
        ...terms,
        ...(transformed && { transformed }),
        ...(anyMana && { anyMana }),
      };
      return c.until ? undefined : from(zone, cards, [effect]);
    },
  ),
  phrase`cast your commander from the command zone ${free}`((terms, c) => {
    const from = all({ zone: "command", status: ["commander"], owner: "you" });
    return c.actor || c.until
      ? undefined
      : [{ do: "cast", what: { ref: "chosen", from, count: 1, upTo: true }, ...terms }];
  }),
  phrase`play lands and cast spells from among ${objects} without paying their mana costs`(({ ref: what }, c) =>
    c.actor
      ? undefined
      : c.until
        ? permit(c, "play", { what }, { cost: {} }, false, c.until)
        : [{ do: "cast", what, cost: {}, lands: true }],
  ),
  phrase`cast (a|an) ${use("description")} this turn`(({ filter }, c) => {
    const found = filter.kind === "spell" && filter.zone === "graveyard" && !c.actor ? castable(filter) : undefined;
    return (
      found && [
        {
          do: "apply",
          to: found.cards,
          changes: [{ change: "rule", rule: "may play", spell: found.spell, single: true }],
          until: "end of turn",
        },
      ]
    );
  }),
  phrase`cast it from your graveyard as an adventure ${span} ${impliedObject()}`((until, { ref }, c) =>
    ref === "self"
      ? permit(
          c,
          "cast",
          { what: all({ is: ref, zone: "graveyard" }), spell: { subtypes: ["Adventure"] } },
          {},
          false,
          until,
        )
      : undefined,
  ),

  phrase`play ${namedCards} without paying its mana cost`(({ what }, c) =>
    c.until || (typeof what === "object" && what.ref === "all")
      ? undefined
      : [{ do: "cast", ...who(c), what, cost: {}, lands: true }],
  ),
  phrase`choose new targets for ${unlessJust("the (copy|copies)", spells)}`(({ ref }, c) => [
    { do: "retarget", ...who(c), what: ref },
  ]),
);

const attackedWith =
  phrase`attacked with ${inPassing(oneOf(quantity, table({ "~": { bound: SOME, filter: { is: "self" } } })))}`(
    ({ bound, filter }) =>
      within(
        { amount: "history", of: { event: "attack", object: merge(filter, { controller: "you" }) }, distinct: true },
        bound,
      ),
  );

/** 118.8c. */
export const castingIfAble: Verb = oneOf<Deed>(
  phrase`cast(s) ${namedCards} (without paying its mana cost if able|if able without paying their mana costs)`(
    ({ what }, c) => [{ do: "cast", ...who(c), what, cost: {}, must: true }],
  ),
  // "Any number" leaves each card to the player, as "may" does.
  phrase`${isAfter("may")} cast ${opening("any number of", pickedCards)} without paying their mana costs`(
    (isOffer, { what, spell }, c) =>
      isOffer || c.until ? undefined : [{ do: "cast", ...who(c), what, spell, cost: {} }],
  ),
  phrase`during any turn you ${attackedWith} , you may ${words("play|cast")} ${namedCards} ${flag("and you may spend mana as though it were mana of any color to cast that spell")}`(
    (condition, verb, { what }, anyColor) => {
      const change: Change = {
        change: "rule",
        rule: "may play",
        who: { ref: "where", of: "you", condition },
        spell: verb === "cast" ? not({ types: ["land"] }) : undefined,
        anyMana: anyColor ? "color" : undefined,
      };
      return [{ do: "apply", to: what, changes: [change], until: "forever" }];
    },
  ),
);

export function copyingNext(object: Filter, how: Partial<Doing<"copy">> = {}): Effect {
  const effects: Effects = [{ do: "copy", what: "event object", ...how }];
  return {
    do: "delay",
    trigger: { on: [{ event: "cast", player: "you", object }] },
    body: { effects },
    until: "end of turn",
  };
}
