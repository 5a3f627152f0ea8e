/** Single cards that deal or prevent damage. */

import type { Amount, Effect, EventPattern, Filter, Ref } from "../../../../cards/index.ts";
import {
  addCounters,
  asItEnters,
  atLeast,
  boost,
  CREATURE,
  count,
  creatureToken,
  gain,
  keyword,
  may,
  onSelf,
  SELF,
  selfIs,
  TARGET,
  when,
  withCounters,
  YOUR_CREATURE,
  YOUR_UPKEEP,
} from "../../../../cards/keywords/shorthand.ts";
import { support, supportTargets } from "../../../../cards/keywords/written-actions.ts";
import { negative, sum } from "../../../terms/amounts.ts";
import { both, DIES, matches, negated } from "../../../terms/conditions.ts";
import type { Doing } from "../../../terms/effects.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  ANY_TARGET,
  allOf,
  cardsIn,
  exists,
  howManyOf,
  onlyIf,
  pick,
  ruleFor,
  SECOND_TARGET,
  select,
  statOf,
} from "./shorthand.ts";

const THEIR_CREATURE: Filter = { types: ["creature"], controller: "each opponent" };
const RANDOM_OPPONENT = select(pick("each opponent", 1, { random: true }), "victim");
const SPELL_SIZE = statOf("mana value", "event object");
const CHOOSE_COLOR: Effect = { do: "choose", choice: "color" };
const PAY_BACK: Effect = { do: "damage", to: TARGET, amount: "event amount" };

function eachHits(sources: Ref, to: Ref): Effect {
  return { do: "damage", from: sources, to, amount: statOf("power", "affected") };
}

function preventing(on: Omit<EventPattern, "event">, then?: readonly Effect[]): Doing<"replace"> {
  return {
    do: "replace",
    replacement: { on: { event: "damage", ...on }, with: [{ mod: "prevent", then }] },
    until: "end of turn",
  };
}

/** The creature of the event may deal damage now in place of its combat damage. */
function inPlaceOfCombat(who: Ref, amount: Amount): Effect {
  return {
    do: "may",
    who,
    effects: [{ do: "damage", from: "event object", to: TARGET, amount }],
    then: [ruleFor("event object", { rule: "assigns no damage" })],
  };
}

const MITE = creatureToken(1, [], ["Phyrexian", "Mite"], {
  types: ["artifact", "creature"],
  abilities: [{ ...keyword("toxic"), amount: 1 }, onSelf([{ change: "rule", rule: "can't block" }])],
});

export const DAMAGE_CARDS: readonly WrittenOut[] = [
  means(
    "Polukranos, Unchained",
    "169w84i",
    asItEnters([withCounters({ amount: "if", condition: selfIs({ paid: "escape" }), then: 12, otherwise: 6 })]),
  ),
  means("Bloatfly Swarm", "1qbwnwp", {
    kind: "replacement",
    on: { event: "damage", object: SELF },
    if: selfIs({ counter: "+1/+1" }),
    with: [
      {
        mod: "then",
        effects: [
          { do: "remove counters", on: "self", counter: "+1/+1", amount: "event amount", as: "removed" },
          addCounters("each player", howManyOf("removed"), "rad"),
        ],
      },
      { mod: "prevent" },
    ],
  }),
  means(
    "Haktos the Unscarred",
    "0rgh007",
    asItEnters([{ mod: "first", effects: [{ do: "choose", choice: "number", among: ["2", "3", "4"], random: true }] }]),
  ),
  means(
    "Haktos the Unscarred",
    "0umb3o4",
    onSelf(
      [
        gain({
          ...keyword("protection"),
          filter: not({ compare: [{ stat: "mana value", op: "=", to: "chosen number" }] }),
        }),
      ],
      { if: atLeast("chosen number", 2) },
    ),
  ),
  does(
    "The Bears of Littjara",
    "1kdss77",
    [eachHits(all({ ...YOUR_CREATURE, compare: [{ stat: "power", op: ">=", to: 4 }] }), TARGET)],
    { objects: anyOf([CREATURE, { types: ["planeswalker"] }]), min: 0 },
  ),
  does(
    "Nissa's Judgment",
    "16bcuhs",
    [support(TARGET), eachHits(all({ ...YOUR_CREATURE, counter: "+1/+1" }), SECOND_TARGET)],
    supportTargets(2, false),
    { objects: THEIR_CREATURE, min: 0 },
  ),
  does(
    "Alpha Brawl",
    "059ql59",
    [
      select(all({ ...CREATURE, controller: { ref: "controller", of: TARGET }, ...not({ is: TARGET }) }), "others"),
      { do: "damage", from: TARGET, to: saved("others"), amount: statOf("power", TARGET) },
      eachHits(saved("others"), TARGET),
    ],
    { objects: THEIR_CREATURE },
  ),
  does(
    "Savage Punch",
    "0qinqsn",
    [
      onlyIf(exists(all({ ...YOUR_CREATURE, compare: [{ stat: "power", op: ">=", to: 4 }] })), [boost(TARGET, 2)]),
      { do: "fight", what: TARGET, with: SECOND_TARGET },
    ],
    { objects: YOUR_CREATURE },
    { objects: { ...CREATURE, ...not({ controller: "you" }) } },
  ),
  does(
    "Channel Harm",
    "1pa4yxa",
    [
      preventing({ player: "you", object: { controller: "you" }, source: not({ controller: "you" }) }, [
        onlyIf(atLeast("event amount", 1), [may(PAY_BACK)]),
      ]),
    ],
    { objects: CREATURE },
  ),
  does("Vengeful Archon", "0fb1353", [{ ...preventing({ player: "you" }, [PAY_BACK]), shield: "X" }], {
    objects: { types: ["planeswalker"] },
    players: "each player",
  }),
  does(
    "Avacyn, Guardian Angel",
    "1o3vl48",
    [CHOOSE_COLOR, preventing({ object: { is: TARGET }, source: { chosen: "color" } })],
    { objects: { ...CREATURE, other: true } },
  ),
  does(
    "Avacyn, Guardian Angel",
    "0oa39k0",
    [CHOOSE_COLOR, preventing({ object: { is: TARGET }, player: TARGET, source: { chosen: "color" } })],
    { objects: { types: ["planeswalker"] }, players: "each player" },
  ),
  does("Prismatic Strands", "012gbia", [CHOOSE_COLOR, preventing({ source: { chosen: "color" } })]),
  does(
    "Ria Ivor, Bane of Bladehold",
    "0uopd5e",
    [
      {
        ...preventing({ source: { is: TARGET }, player: "each player", combat: true }, [
          { do: "create", token: MITE, count: "event amount" },
        ]),
        until: "end of combat",
        once: true,
      },
    ],
    { objects: CREATURE },
  ),
  does(
    "Scorching Lava",
    "0b05qtw",
    [
      { do: "damage", to: TARGET, amount: 2 },
      onlyIf(both(selfIs({ paid: "kicker" }), matches(TARGET, CREATURE)), [
        ruleFor(TARGET, { rule: "can't be regenerated" }),
        {
          do: "replace",
          replacement: { on: { ...DIES, object: { is: TARGET } }, with: [{ mod: "zone", to: "exile" }] },
          until: "end of turn",
        },
      ]),
    ],
    ANY_TARGET,
  ),
  does("Avacyn's Judgment", "1b5qnih", [{ do: "damage", to: TARGET, amount: "divided" }], {
    ...ANY_TARGET,
    count: "any",
    divide: { amount: "if", condition: selfIs({ paid: "madness" }), then: "X", otherwise: 2 },
  }),
  does("Lukka, Bound to Ruin", "0ksgnad", [{ do: "damage", to: TARGET, amount: "divided" }], {
    objects: anyOf([CREATURE, { types: ["planeswalker"] }]),
    count: "any",
    divide: { amount: "stat", stat: "power", of: all(YOUR_CREATURE), take: "greatest" },
  }),
  does(
    "Farrel's Mantle",
    "0t4sv37",
    [inPlaceOfCombat({ ref: "controller", of: "event object" }, sum(statOf("power", "event object"), 2))],
    { objects: { ...CREATURE, ...not({ is: "event object" }) } },
  ),
  does("Laccolith Rig", "1w8b8uf", [inPlaceOfCombat("you", statOf("power", "event object"))], { objects: CREATURE }),
  does("Zaffai, Thunder Conductor", "0nmtj8c", [
    { do: "action", action: "scry", amount: 1 },
    onlyIf(atLeast(SPELL_SIZE, 5), [{ do: "create", token: creatureToken(4, ["U", "R"], ["Elemental"]) }]),
    onlyIf(atLeast(SPELL_SIZE, 10), [RANDOM_OPPONENT, { do: "damage", to: saved("victim"), amount: 10 }]),
  ]),
  does("Vial Smasher the Fierce", "0dq0gg9", [
    RANDOM_OPPONENT,
    {
      do: "damage",
      to: pick(allOf(saved("victim"), all({ types: ["planeswalker"], controller: saved("victim") }))),
      amount: SPELL_SIZE,
    },
  ]),
  does("Mishra's War Machine", "1qpegny", [
    {
      do: "pay",
      cost: { actions: [{ do: "discard", what: pick(all(cardsIn("hand", "you"))) }] },
      otherwise: [
        { do: "damage", to: "you", amount: 3, as: "dealt" },
        onlyIf({ test: "among", what: "you", among: saved("dealt") }, [{ do: "tap", what: "self" }]),
      ],
    },
  ]),
  does("Chandra, Fire of Kaladesh // Chandra, Roaring Flame", "0ox487i", [
    { do: "damage", to: "each opponent", amount: 6, as: "dealt" },
    { do: "emblem", who: saved("dealt"), abilities: [when(YOUR_UPKEEP, [{ do: "damage", to: "you", amount: 3 }])] },
  ]),
  does(
    "Burning of Xinye",
    "1ahwwjj",
    [
      { do: "destroy", what: pick(all({ types: ["land"], controller: "you" }), 4) },
      { do: "destroy", what: pick(all({ types: ["land"], controller: TARGET }), 4, { by: TARGET }) },
      { do: "damage", to: all(CREATURE), amount: 4 },
    ],
    { players: "each opponent" },
  ),
  does("Zoyowa Lava-Tongue", "0fg9ocg", [
    {
      do: "pay",
      who: "each opponent",
      as: "payers",
      cost: {
        oneOf: [
          { actions: [{ do: "discard", who: "actor", what: pick(all(cardsIn("hand", "actor"))) }] },
          { actions: [{ do: "sacrifice", who: "actor", what: pick(all({ kind: "permanent", controller: "actor" })) }] },
        ],
      },
    },
    {
      do: "damage",
      to: {
        ref: "where",
        of: "each opponent",
        condition: negated({ test: "among", what: "each", among: saved("payers") }),
      },
      amount: 3,
    },
  ]),
  does(
    "Nightshade Assassin",
    "0bvexsy",
    [
      { do: "reveal", what: pick(all(cardsIn("hand", "you", { colors: ["B"] })), "any"), as: "shown" },
      boost(TARGET, negative(count(saved("shown")))),
    ],
    { objects: CREATURE },
  ),
  means("Nine Lives", "1xnvghi", {
    kind: "replacement",
    on: { event: "damage", player: "you" },
    with: [{ mod: "prevent", then: [addCounters("self", 1, "incarnation")] }],
  }),
  means("Undergrowth Champion", "1hydzb5", {
    kind: "replacement",
    on: { event: "damage", object: SELF },
    if: selfIs({ counter: "+1/+1" }),
    with: [{ mod: "prevent", once: true, then: [{ do: "remove counters", on: "self", counter: "+1/+1", amount: 1 }] }],
  }),
];
