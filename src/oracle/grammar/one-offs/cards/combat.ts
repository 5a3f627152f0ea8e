/** Single cards about attacking and dealing damage. */

import type { EventPattern, Trigger } from "../../../../cards/index.ts";
import {
  addCounters,
  boost,
  CREATURE,
  count,
  keyword,
  one,
  onSelf,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { EARTHBEND_TARGET, earthbend } from "../../../../cards/keywords/written-actions.ts";
import { negative, sum, times } from "../../../terms/amounts.ts";
import { compare, matches, negated, YOUR_TURN } from "../../../terms/conditions.ts";
import { all, anyOf } from "../../../terms/filters.ts";
import { always } from "../../abilities/static.ts";
import { rule } from "../../changes/subject.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  allOf,
  anyNumber,
  CREATURE_OR_PLANESWALKER,
  controllerOf,
  gainsUntilEndOfTurn,
  howManyOf,
  SECOND_TARGET,
  statOf,
  tokenOf,
} from "./shorthand.ts";

const X_IS_FIVE = compare("X", ">=", 5);
const ATTACK_ON_OPPONENT: Trigger = {
  on: [{ event: "attack", by: "each player", object: { attacking: "each opponent" } }],
  batch: 1,
  per: "player",
};
const RED_NONCOMBAT: EventPattern = { event: "damage", source: { colors: ["R"], controller: "you" }, combat: false };

export const COMBAT_CARDS: readonly WrittenOut[] = [
  does("Myr Battlesphere", "087witt", [
    { do: "tap", what: anyNumber(all({ subtypes: ["Myr"], controller: "you" })), as: "tapped" },
    boost("self", howManyOf("tapped"), 0),
    {
      do: "damage",
      to: {
        ref: "where",
        of: { ref: "attacked", of: "self" },
        condition: negated(matches("each", { types: ["battle"] })),
      },
      amount: howManyOf("tapped"),
    },
  ]),
  does("Sovereign Okinec Ahau", "13it4o5", [
    {
      do: "for each",
      together: true,
      of: all({ ...YOUR_CREATURE, compare: [{ stat: "power", op: ">", to: statOf("base power", "affected") }] }),
      effects: [addCounters("each", sum(statOf("power", "each"), negative(statOf("base power", "each"))))],
    },
  ]),
  means("Breena, the Demagogue", "1htzzyg", {
    kind: "triggered",
    trigger: ATTACK_ON_OPPONENT,
    if: {
      test: "some",
      of: "each opponent",
      condition: compare(statOf("life", "event player"), ">", statOf("life", "each")),
    },
    effects: [{ do: "draw", who: "attacking player", count: 1 }, addCounters(one(YOUR_CREATURE), 2)],
  }),
  means("Combat Calligrapher", "1sa6a4n", {
    kind: "triggered",
    trigger: ATTACK_ON_OPPONENT,
    effects: [
      {
        do: "create",
        who: "attacking player",
        token: tokenOf(1, "W", ["Inkling"], { power: 2, colors: ["W", "B"], abilities: [keyword("flying")] }),
        tapped: true,
        attacking: true,
        attackingWhom: "event player",
      },
    ],
  }),
  means("Frontier Warmonger", "1p6u6r3", {
    kind: "triggered",
    trigger: {
      on: [
        {
          event: "attack",
          object: { attacking: allOf("each opponent", all({ types: ["planeswalker"], controller: "each opponent" })) },
        },
      ],
      batch: 1,
    },
    effects: [gainsUntilEndOfTurn("event object", keyword("menace"))],
  }),
  means("Malcolm, Keen-Eyed Navigator", "0noj7he", {
    kind: "triggered",
    trigger: {
      on: [
        {
          event: "damage",
          source: { subtypes: ["Pirate"], controller: "you", zone: "battlefield" },
          player: "each opponent",
        },
      ],
      batch: 1,
      acrossPlayers: true,
    },
    effects: [{ do: "create", token: { token: "predefined", name: "Treasure" }, count: count("event player") }],
  }),
  means("Coveted Jewel", "1x5x2xm", {
    kind: "triggered",
    trigger: {
      on: [{ event: "unblocked", object: { controller: "each opponent", attacking: "you" } }],
      batch: 1,
      per: "object's controller",
    },
    effects: [
      { do: "draw", who: controllerOf("event object"), count: 3 },
      { do: "apply", to: "self", changes: [{ change: "control", by: controllerOf("event object") }], until: "forever" },
      { do: "untap", what: "self" },
    ],
  }),
  does("Kazuul, Tyrant of the Cliffs", "0vpk2nu", [
    {
      do: "pay",
      who: controllerOf("event object"),
      cost: { mana: "{3}" },
      otherwise: [{ do: "create", token: tokenOf(3, "R", ["Ogre"]) }],
    },
  ]),
  does(
    "Combustion Man",
    "1cnngpj",
    [
      {
        do: "may",
        who: controllerOf(TARGET),
        effects: [{ do: "damage", to: "actor", amount: statOf("power", "self") }],
        otherwise: [{ do: "destroy", what: TARGET }],
      },
    ],
    { objects: { kind: "permanent" } },
  ),
  means(
    "The Aetherspark",
    "00kwml3",
    ...[
      always(all(CREATURE), { rule: "can't attack", whom: "self" }),
      onSelf([
        {
          change: "gain",
          abilities: [
            {
              kind: "triggered",
              trigger: {
                on: [{ event: "damage", source: { is: "attached" }, combat: true }],
                batch: 1,
                while: YOUR_TURN,
              },
              effects: [addCounters("self", "event amount", "loyalty")],
            },
          ],
        },
      ]),
    ].map((ability) => ({ ...ability, if: matches("attached", CREATURE) })),
  ),
  does(
    "Shatterskull Smashing // Shatterskull, the Hammer Pass",
    "1k06a1a",
    [{ do: "damage", to: TARGET, amount: "divided" }],
    {
      objects: CREATURE_OR_PLANESWALKER,
      count: 2,
      min: 0,
      divide: { amount: "if", condition: compare("X", ">=", 6), then: times(2, "X"), otherwise: "X" },
    },
  ),
  does("Comet Storm", "0r7kfcr", [{ do: "damage", to: TARGET, amount: "X" }], {
    objects: anyOf([CREATURE, { types: ["planeswalker"] }, { types: ["battle"] }]),
    players: "each player",
    count: sum(1, { amount: "times paid", name: "kicker" }),
  }),
  does(
    "Allies at Last",
    "1hpbg8b",
    [{ do: "damage", from: TARGET, to: SECOND_TARGET, amount: statOf("power", "affected") }],
    { objects: YOUR_CREATURE, count: 2, min: 0 },
    { objects: { ...CREATURE, controller: "each opponent" } },
  ),
  does(
    "Earth Rumble",
    "1id8knh",
    [
      ...earthbend(TARGET, 2),
      {
        do: "reflexive",
        body: {
          targets: [{ objects: YOUR_CREATURE, min: 0 }, { objects: { ...CREATURE, controller: "each opponent" } }],
          effects: [{ do: "fight", what: TARGET, with: SECOND_TARGET }],
        },
      },
    ],
    EARTHBEND_TARGET,
  ),
  means(
    "Banefire",
    "1l5qe06",
    onSelf([rule({ rule: "can't be countered" }), rule({ rule: "unpreventable" })], { zone: "stack", if: X_IS_FIVE }),
  ),
  means("Ojer Axonil, Deepest Might // Temple of Power", "0jdup2m", {
    kind: "replacement",
    on: { ...RED_NONCOMBAT, player: "each opponent" },
    if: compare("event amount", "<", statOf("power", "self")),
    with: [{ mod: "set", amount: statOf("power", "self") }],
  }),
  means("Ojer Axonil, Deepest Might // Temple of Power", "0x6bcvt", {
    kind: "activated",
    cost: { mana: "{2}{R}", tap: true },
    timing: "sorcery",
    if: compare({ amount: "history", of: RED_NONCOMBAT, total: true }, ">=", 4),
    effects: [{ do: "transform", what: "self" }],
  }),
];
