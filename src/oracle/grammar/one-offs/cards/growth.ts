/** Single cards that put counters on creatures or change what they are. */

import type { Amount, Change, Color, Filter, Mode, Ref } from "../../../../cards/index.ts";
import { COLORS } from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  asItEnters,
  atLeast,
  boost,
  CREATURE,
  count,
  gain,
  keyword,
  may,
  one,
  SELF,
  TARGET,
  when,
  withCounters,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { sum } from "../../../terms/amounts.ts";
import { DIES, happened, matches } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { CHOOSE_FRIENDS, FOES, FRIENDS } from "../../verbs/processes.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { countersOn, inHand, lastingChange, pickOf, reflexively } from "./short-effects.ts";
import {
  ARTIFACT_OR_ENCHANTMENT,
  anyNumber,
  exists,
  gainsUntilEndOfTurn,
  howManyOf,
  LAND,
  onlyIf,
  put,
  ruleFor,
  statOf,
  those,
  tokenOf,
} from "./shorthand.ts";

const CROWD = count(all({ ...YOUR_CREATURE, other: true }));
const DRAGON: Filter = { subtypes: ["Dragon"] };
const STUN_ONE = addCounters(pickOf(TARGET), 1, "stun");
const SHRINKING: Amount = {
  amount: "if",
  condition: { test: "player mark", who: "you", mark: "completed a dungeon" },
  then: -5,
  otherwise: -2,
};
const sizeOf = (of: Ref): Change => ({
  change: "set stats",
  power: statOf("power", of),
  toughness: statOf("toughness", of),
});
const protectionFrom = (color: Color): Change =>
  gain({ ...keyword("protection"), filter: { colors: [color], implied: "colors" } });
const xIfSpent = (type: "G" | "W"): Amount => ({
  amount: "if",
  condition: atLeast({ amount: "mana spent", type }, 1),
  then: "X",
  otherwise: 0,
});

function shifted(type: string, power: number, toughness: number, ...more: readonly Change[]): Mode {
  return {
    effects: [
      lastingChange(
        "self",
        "end of turn",
        { change: "set types", subtypes: [type] },
        { change: "set stats", power, toughness },
        ...more,
      ),
    ],
  };
}

/** The player names a number, and may then pay the mana that many times. */
function payingOften(mana: string, then: Effects): Effects {
  return [
    { do: "choose", choice: "number", least: 1, as: "times" },
    { do: "pay", cost: { mana, times: howManyOf("times") }, then },
  ];
}

export const GROWTH_CARDS: readonly WrittenOut[] = [
  does("Regna's Sanction", "0qit7a3", [
    CHOOSE_FRIENDS,
    { do: "add counters", who: FRIENDS, on: all({ ...CREATURE, controller: "actor" }), counter: "+1/+1", amount: 1 },
    {
      do: "select",
      who: FOES,
      what: one({ ...CREATURE, controller: "actor", ...not({ status: ["tapped"] }) }),
      as: "spared",
    },
    { do: "tap", who: FOES, what: all({ ...CREATURE, controller: "actor", ...not({ is: saved("spared") }) }) },
  ]),
  does("Wicked Slumber", "181ltb4", [{ do: "tap", what: TARGET }, STUN_ONE, STUN_ONE], {
    objects: CREATURE,
    count: 2,
    min: 0,
  }),
  does("Arlinn, the Pack's Hope // Arlinn, the Moon's Fury", "0m1txdk", [
    ruleFor(all({ ...YOUR_CREATURE, kind: "spell" }), { rule: "as though flash" }, "your next turn"),
    {
      do: "replace",
      replacement: { on: { event: "move", to: "battlefield", object: YOUR_CREATURE }, with: [withCounters(1)] },
      until: "your next turn",
    },
  ]),
  means(
    "Dark Intimations",
    "0dw4dmu",
    when(
      { event: "cast", player: "you", object: { types: ["planeswalker"], subtypes: ["Bolas"] } },
      [
        put("self", "exile"),
        { do: "select", what: "event object", as: "spell" },
        {
          do: "replace",
          replacement: {
            on: { event: "move", to: "battlefield", object: { is: saved("spell") } },
            with: [withCounters(1, "loyalty")],
          },
          until: "forever",
          once: true,
        },
      ],
      { zone: "graveyard" },
    ),
  ),
  does(
    "Woodcaller Automaton",
    "1qoj274",
    [
      { do: "untap", what: TARGET },
      lastingChange(
        TARGET,
        "forever",
        { change: "add types", types: ["creature"], subtypes: ["Treefolk"] },
        gain(keyword("haste")),
        sizeOf("self"),
      ),
    ],
    { objects: { ...LAND, controller: "you" } },
  ),
  does("Strength of the Tajuru", "0n70vp2", [addCounters(TARGET, "X")], {
    objects: CREATURE,
    count: sum(1, { amount: "times paid", name: "kicker" }),
  }),
  does(
    "Elspeth Resplendent",
    "016jqkn",
    [
      onlyIf(exists(TARGET), [
        {
          do: "either",
          options: ["flying", "first strike", "lifelink", "vigilance"].map((counter) => [
            { do: "at once", effects: [addCounters(TARGET, 1), addCounters(TARGET, 1, counter)] },
          ]),
        },
      ]),
    ],
    { objects: CREATURE, min: 0 },
  ),
  does(
    "Aurelia, Exemplar of Justice",
    "0gnu6z2",
    [
      boost(TARGET, 2, 0),
      onlyIf(matches(TARGET, { colors: ["R"] }), [gainsUntilEndOfTurn(TARGET, keyword("trample"))]),
      onlyIf(matches(TARGET, { colors: ["W"] }), [gainsUntilEndOfTurn(TARGET, keyword("vigilance"))]),
    ],
    { objects: YOUR_CREATURE, min: 0 },
  ),
  means("Favor of the Mighty", "14howvy", {
    kind: "static",
    affects: all({
      ...CREATURE,
      compare: [
        {
          stat: "mana value",
          op: "=",
          to: { amount: "stat", stat: "mana value", of: all(CREATURE), take: "greatest" },
        },
      ],
    }),
    changes: COLORS.map(protectionFrom),
  }),
  does("Linvala, Shield of Sea Gate", "1t027el", [
    {
      do: "either",
      options: (["hexproof", "indestructible"] as const).map((name) => [
        gainsUntilEndOfTurn(all(YOUR_CREATURE), keyword(name)),
      ]),
    },
  ]),
  means("Reyhan, Last of the Abzan", "1ukv3lt", {
    kind: "triggered",
    trigger: {
      on: [
        { ...DIES, object: YOUR_CREATURE },
        { ...DIES, to: "command", object: YOUR_CREATURE },
      ],
    },
    if: atLeast(countersOn("event object", "+1/+1"), 1),
    targets: [{ objects: CREATURE }],
    effects: [may(addCounters(TARGET, countersOn("event object", "+1/+1")))],
  }),
  means("Precipitous Drop", "1ahsbis", {
    kind: "static",
    affects: "attached",
    changes: [{ change: "boost", power: SHRINKING, toughness: SHRINKING }],
  }),
  does("Dawnglow Infusion", "08jimeg", [{ do: "gain life", amount: sum(xIfSpent("G"), xIfSpent("W")) }]),
  does("Tovolar, Dire Overlord // Tovolar, the Midnight Scourge", "0n83kdv", [
    { do: "set time", to: "night" },
    { do: "transform", what: anyNumber(all({ subtypes: ["Human", "Werewolf"], controller: "you" })) },
  ]),
  does(
    "Change of Plans",
    "00cciib",
    [
      { do: "action", action: "connive", what: TARGET },
      { do: "phase out", what: anyNumber(TARGET) },
    ],
    { objects: YOUR_CREATURE, count: "X" },
  ),
  means(
    "Dragon's Disciple",
    "0taeol1",
    asItEnters([
      {
        mod: "pay",
        cost: { actions: [{ do: "reveal", what: pickOf(inHand("you", DRAGON)) }] },
        then: [withCounters(1)],
        otherwise: [withCounters({ amount: "least", of: [1, count(all({ ...DRAGON, controller: "you" }))] })],
      },
    ]),
  ),
  means("Crowd-Control Warden", "0ez98su", asItEnters([withCounters(CROWD)]), {
    kind: "replacement",
    on: { event: "turn face up", object: SELF },
    with: [{ mod: "then", effects: [addCounters("self", CROWD)] }],
  }),
  means("Sheriff of Safe Passage", "0iaqo7k", asItEnters([withCounters(sum(1, CROWD))])),
  does("The Wise Mothman", "153jol5", [addCounters(TARGET, 1)], { objects: CREATURE, count: "event amount", min: 0 }),
  does(
    "Spectral Adversary",
    "03v5zf9",
    payingOften("{1}{U}", [
      reflexively([addCounters("self", howManyOf("times")), { do: "phase out", what: TARGET }], {
        objects: { ...anyOf([CREATURE, ARTIFACT_OR_ENCHANTMENT]), other: true },
        count: howManyOf("times"),
        min: 0,
      }),
    ]),
  ),
  does(
    "Numa, Joraga Chieftain",
    "1joatzb",
    payingOften("{2}", [
      reflexively([{ do: "add counters", on: TARGET, counter: "+1/+1", amount: "divided" }], {
        objects: { subtypes: ["Elf"] },
        count: "any",
        divide: howManyOf("times"),
      }),
    ]),
  ),
  does("Nyssa of Traken", "18eqc8y", [
    { do: "sacrifice", what: anyNumber(all({ types: ["artifact"], controller: "you" })), as: "sacrificed" },
    onlyIf(exists(saved("sacrificed")), [
      reflexively(
        [
          { do: "tap", what: TARGET },
          { do: "draw", count: howManyOf("sacrificed") },
        ],
        { objects: CREATURE, count: howManyOf("sacrificed"), min: 0 },
      ),
    ]),
  ]),
  does("Opal Titan", "0bi6icx", [
    lastingChange(
      "self",
      "forever",
      { change: "set types", types: ["creature"], subtypes: ["Giant"] },
      { change: "set stats", power: 4, toughness: 4 },
    ),
    ...COLORS.map((color) =>
      onlyIf(matches("event object", { colors: [color], implied: "colors" }), [
        lastingChange("self", "forever", protectionFrom(color)),
      ]),
    ),
  ]),
  does("Shape Stealer", "1xbp0sm", [lastingChange("self", "end of turn", sizeOf("event source"))]),
  means(
    "Skinshifter",
    "1vtb35h",
    activated(
      { mana: "{G}" },
      {
        effects: [],
        modes: {
          min: 1,
          max: 1,
          options: [
            shifted("Rhino", 4, 4, gain(keyword("trample"))),
            shifted("Bird", 2, 2, gain(keyword("flying"))),
            shifted("Plant", 0, 8),
          ],
        },
      },
      { limit: { times: 1, per: "turn" } },
    ),
  ),
  means("Swallow Whole", "10fre02", {
    kind: "extra cost",
    cost: { actions: [{ do: "tap", what: one({ ...YOUR_CREATURE, ...not({ status: ["tapped"] }) }), as: "tapped" }] },
  }),
  does("Swallow Whole", "14wm9o7", [put(TARGET, "exile"), addCounters(those("tapped", { kind: "permanent" }), 1)], {
    objects: { ...CREATURE, status: ["tapped"] },
  }),
  means(
    "Master's Guide-Mural // Master's Manufactory",
    "1cmf0qy",
    activated(
      { tap: true },
      {
        effects: [
          { do: "create", token: tokenOf(4, "W", ["Golem"], { colors: ["W", "U"], types: ["artifact", "creature"] }) },
        ],
      },
      {
        if: happened({
          event: "move",
          to: "battlefield",
          object: { controller: "you", ...anyOf([SELF, { types: ["artifact"] }]) },
        }),
      },
    ),
  ),
];
