/** Single spells and abilities that divide, spread or aim damage. */

import type { Amount, Condition, Effect, ManaType, Ref, TargetSpec } from "../../../../cards/index.ts";
import { activated, atLeast, CREATURE, count, TARGET, YOUR_CREATURE } from "../../../../cards/keywords/shorthand.ts";
import { sum, times } from "../../../terms/amounts.ts";
import { DIES, matches } from "../../../terms/conditions.ts";
import { all, anyOf, merge, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  A_CREATURE,
  A_PLAYER,
  AN_OPPONENT_TARGET,
  ARTIFACT,
  besides,
  destroying,
  diedAmong,
  ENCHANTMENT,
  heldBy,
  OPPOSING_CREATURE,
  replacingThisTurn,
} from "./common-steps.ts";
import { countersOn, dealing, isAmong, KICKED, lastingChange, playersWhere } from "./short-effects.ts";
import {
  ANY_TARGET,
  allOf,
  controllerOf,
  exists,
  howManyOf,
  onlyIf,
  ruleFor,
  SECOND_TARGET,
  select,
  statOf,
  those,
  upTo,
} from "./shorthand.ts";

const evenly = (among: Ref): Effects => [
  { do: "note", amount: { amount: "quotient", of: "X", by: count(among), round: "down" }, as: "share" },
  dealing(howManyOf("share"), among),
];
const byAmount = (condition: Condition, then: Amount, otherwise: Amount): Amount => ({
  amount: "if",
  condition,
  then,
  otherwise,
});
const DIVIDED: Effect = { do: "damage", to: TARGET, amount: "divided" };
const PLAYER_OR_PLANESWALKER: TargetSpec = { objects: { types: ["planeswalker"] }, players: "each player" };
const SPENT = (type: ManaType): Condition => atLeast({ amount: "mana spent", type }, 1);

export const BURN_CARDS: readonly WrittenOut[] = [
  does("Fireball", "1vxgrx6", evenly(TARGET), { ...ANY_TARGET, count: "any" }),
  does("Dwarven Catapult", "09xrmn3", evenly(heldBy(TARGET, CREATURE)), AN_OPPONENT_TARGET),
  does("Jaws of Stone", "1menqji", [DIVIDED], {
    ...ANY_TARGET,
    count: "any",
    divide: count(heldBy("you", { subtypes: ["Mountain"] })),
  }),
  does("Monstrous Onslaught", "1ux1qgl", [DIVIDED], {
    objects: CREATURE,
    count: "any",
    divide: { amount: "stat", stat: "power", of: all(YOUR_CREATURE), take: "greatest" },
  }),
  does("Volcanic Wind", "1c9wcar", [DIVIDED], { objects: CREATURE, count: "any", divide: count(all(CREATURE)) }),
  does(
    "Grim Contest",
    "1tqu8fz",
    [
      {
        do: "at once",
        effects: [
          { ...dealing(statOf("toughness", TARGET), SECOND_TARGET), from: TARGET },
          { ...dealing(statOf("toughness", SECOND_TARGET), TARGET), from: SECOND_TARGET },
        ],
      },
    ],
    { objects: YOUR_CREATURE },
    { objects: OPPOSING_CREATURE },
  ),
  does(
    "Moonlight Hunt",
    "03t3vn0",
    [
      {
        ...dealing(statOf("power", "affected"), TARGET),
        from: all({ ...YOUR_CREATURE, ...anyOf([{ subtypes: ["Wolf"] }, { subtypes: ["Werewolf"] }]) }),
      },
    ],
    { objects: merge(CREATURE, not({ controller: "you" })) },
  ),
  does("Hellfire", "0vp83ez", [
    destroying(all(merge(CREATURE, not({ colors: ["B"] }))), "gone"),
    dealing(sum(diedAmong("gone"), 3), "you"),
  ]),
  does(
    "Unforge",
    "1ffce4p",
    [
      select(all({ ...CREATURE, is: { ref: "host", of: TARGET } }), "bearer"),
      destroying(TARGET),
      dealing(2, saved("bearer")),
    ],
    { objects: { subtypes: ["Equipment"] } },
  ),
  does(
    "Cut Propulsion",
    "0dqege4",
    [
      {
        ...dealing(times(byAmount(matches(TARGET, { keywords: ["flying"] }), 2, 1), statOf("power", TARGET)), TARGET),
        from: TARGET,
      },
    ],
    A_CREATURE,
  ),
  does(
    "Burn from Within",
    "0q6yrgm",
    [
      { ...dealing("X", TARGET), as: "dealt" },
      onlyIf(exists(those("dealt", CREATURE)), [
        lastingChange(saved("dealt"), "end of turn", { change: "lose", keywords: ["indestructible"] }),
        replacingThisTurn({ ...DIES, object: { is: saved("dealt") } }, { mod: "zone", to: "exile" }),
      ]),
    ],
    ANY_TARGET,
  ),
  does(
    "Chocobo Kick",
    "17jm55f",
    [{ ...dealing(times(byAmount(KICKED, 2, 1), statOf("power", TARGET)), SECOND_TARGET), from: TARGET }],
    { objects: YOUR_CREATURE },
    { objects: OPPOSING_CREATURE },
  ),
  does("Fervent Paincaster", "0m81yny", [dealing(1, TARGET)], A_CREATURE),
  does(
    "Dragonspark Reactor",
    "0bfxvz2",
    [
      {
        ...dealing(countersOn("self", "charge"), TARGET),
        also: [{ to: SECOND_TARGET, amount: countersOn("self", "charge") }],
      },
    ],
    A_PLAYER,
    { objects: CREATURE, min: 0 },
  ),
  means(
    "Geistflame Reservoir",
    "0zz8oa2",
    activated(
      { mana: "{1}{R}", tap: true, actions: [{ do: "remove counters", on: "self", counter: "charge", amount: "X" }] },
      { targets: [ANY_TARGET], effects: [dealing("X", TARGET)] },
    ),
  ),
  does("Lava Storm", "1l71rf7", [
    {
      do: "either",
      options: [
        [dealing(2, all({ ...CREATURE, status: ["attacking"] }))],
        [dealing(2, all({ ...CREATURE, status: ["blocking"] }))],
      ],
    },
  ]),
  does("Steadfast Armasaur", "16j8zbj", [dealing(statOf("toughness", "self"), TARGET)], {
    objects: { ...CREATURE, ...anyOf([{ blocking: "self" }, { blockedBy: "self" }]) },
  }),
  does("Kaervek's Hex", "1hxww82", [
    dealing(
      sum(byAmount(matches("each", { colors: ["B"] }), 0, 1), byAmount(matches("each", { colors: ["G"] }), 1, 0)),
      all({ ...CREATURE, ...anyOf([not({ colors: ["B"] }), { colors: ["G"] }]) }),
    ),
  ]),
  does("Tropical Storm", "0m3cx3k", [
    dealing(
      sum(
        byAmount(matches("each", { keywords: ["flying"] }), "X", 0),
        byAmount(matches("each", { colors: ["U"] }), 1, 0),
      ),
      all({ ...CREATURE, ...anyOf([{ keywords: ["flying"] }, { colors: ["U"] }]) }),
    ),
  ]),
  does("Firespout", "1op4fb8", [
    dealing(
      3,
      allOf(
        playersWhere(all(merge(CREATURE, not({ keywords: ["flying"] }))), SPENT("R")),
        playersWhere(all({ ...CREATURE, keywords: ["flying"] }), SPENT("G")),
      ),
    ),
  ]),
  does("Aura Barbs", "0gat1a9", [
    {
      do: "for each",
      of: all(ENCHANTMENT),
      together: true,
      effects: [{ ...dealing(2, controllerOf("each")), from: "each" }],
    },
    {
      do: "for each",
      of: all({ subtypes: ["Aura"], attachedTo: all(CREATURE) }),
      together: true,
      effects: [{ ...dealing(2, { ref: "host", of: "each" }), from: "each" }],
    },
  ]),
  does("Thunderwave", "18v7i8i", [
    {
      do: "roll",
      sides: 20,
      table: [
        { from: 1, to: 9, effects: [dealing(3, all(CREATURE))] },
        {
          from: 10,
          to: 19,
          effects: [select(upTo(1, all(CREATURE)), "spared"), dealing(3, besides(saved("spared"), CREATURE))],
        },
        { from: 20, to: 20, effects: [dealing(6, all(OPPOSING_CREATURE))] },
      ],
    },
  ]),
  does(
    "Concussive Bolt",
    "0zp828e",
    [
      dealing(4, TARGET),
      onlyIf(atLeast(count(heldBy("you", ARTIFACT)), 3), [
        select(controllerOf(TARGET), "victim"),
        ruleFor(heldBy(saved("victim"), CREATURE), { rule: "can't block" }),
      ]),
    ],
    PLAYER_OR_PLANESWALKER,
  ),
  does(
    "Aurelia's Fury",
    "1wp82xn",
    [
      { ...DIVIDED, as: "dealt" },
      { do: "tap", what: those("dealt", CREATURE) },
      ruleFor(
        all({
          kind: "spell",
          controller: playersWhere("each player", isAmong("each", saved("dealt"))),
          ...not(CREATURE),
        }),
        { rule: "can't be cast" },
      ),
    ],
    { ...ANY_TARGET, count: "any", divide: "X" },
  ),
  does(
    "Play with Fire",
    "1fuyzje",
    [
      { ...dealing(2, TARGET), as: "dealt" },
      onlyIf(isAmong("each player", saved("dealt")), [{ do: "action", action: "scry", amount: 1 }]),
    ],
    ANY_TARGET,
  ),
];
