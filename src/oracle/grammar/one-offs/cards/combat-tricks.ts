/** Single spells and abilities that strengthen or protect creatures. */

import { type Amount, COLORS, type Effect, type Ref, type TargetSpec } from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  atLeast,
  boost,
  CREATURE,
  count,
  keyword,
  may,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { BASIC_LAND_TYPES } from "../../../../cards/subtypes.ts";
import { negative, sum } from "../../../terms/amounts.ts";
import { both, compare, DIES, inStep, matches } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { controlledAsCast } from "../../conditions/as-cast.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { A_CREATURE, drawing, heldBy, losing, OPPOSING_CREATURE, PERMANENT, whenThisTurn } from "./common-steps.ts";
import { dealing, lastingChange, reflexively } from "./short-effects.ts";
import {
  ANY_TARGET,
  allOf,
  controllerOf,
  exiling,
  exists,
  gainsUntilEndOfTurn,
  howManyOf,
  INSTANT_OR_SORCERY,
  inGraveyard,
  onlyIf,
  ruleFor,
  SECOND_TARGET,
  statOf,
  topOf,
} from "./shorthand.ts";

const BOBBLEHEADS: TargetSpec = {
  objects: YOUR_CREATURE,
  min: 0,
  count: count(heldBy("you", { subtypes: ["Bobblehead"] })),
};

function protectionFromChosen(to: Ref): Effect {
  return gainsUntilEndOfTurn(to, { ...keyword("protection"), filter: { chosen: "color" } });
}

const CONTROLLER_PICKS_COLOR: Effects = [
  { do: "choose", who: controllerOf(TARGET), choice: "color" },
  protectionFromChosen(TARGET),
];
const SPELLS_SPENT: Amount = count(
  all({
    kind: "card",
    zone: ["exile", "graveyard"],
    owner: "you",
    ...anyOf([INSTANT_OR_SORCERY, { status: ["has an Adventure"] }]),
  }),
);

export const COMBAT_TRICK_CARDS: readonly WrittenOut[] = [
  does(
    "Arm the Cathars",
    "1fo3mec",
    [
      boost(TARGET, 3),
      boost(SECOND_TARGET, 2),
      boost({ ref: "target", index: 2 }, 1),
      gainsUntilEndOfTurn(allOf(TARGET, SECOND_TARGET, { ref: "target", index: 2 }), keyword("vigilance")),
    ],
    A_CREATURE,
    { objects: CREATURE, min: 0, distinct: true },
    { objects: CREATURE, min: 0, distinct: true },
  ),
  does(
    "Exponential Growth",
    "1kgvplk",
    [{ do: "repeat", times: "X", effects: [boost(TARGET, statOf("power", "affected"), 0)] }],
    A_CREATURE,
  ),
  does(
    "Full Bore",
    "1nndofu",
    [
      boost(TARGET, 3, 2),
      onlyIf(matches(TARGET, { paid: "warp" }), [gainsUntilEndOfTurn(TARGET, keyword("trample"), keyword("haste"))]),
    ],
    { objects: YOUR_CREATURE },
  ),
  does(
    "Lethal Exploit",
    "0iahim5",
    [boost(TARGET, -2), boost(TARGET, negative(controlledAsCast({ ...CREATURE, status: ["modified"] })))],
    A_CREATURE,
  ),
  does(
    "Desperate Measures",
    "1ggv0va",
    [boost(TARGET, 1, -1), whenThisTurn({ ...DIES, object: { is: TARGET, controller: "you" } }, drawing(2))],
    A_CREATURE,
  ),
  does(
    "Touch of Moonglove",
    "0te36u5",
    [
      boost(TARGET, 1, 0),
      gainsUntilEndOfTurn(TARGET, keyword("deathtouch")),
      {
        ...whenThisTurn(
          { ...DIES, object: { ...CREATURE, history: { event: "damage", source: { is: TARGET } } } },
          losing(2, controllerOf("event object")),
        ),
        repeats: true,
      },
    ],
    { objects: YOUR_CREATURE },
  ),
  does(
    "Fire Giant's Fury",
    "04jjct8",
    [
      boost(TARGET, 2),
      gainsUntilEndOfTurn(TARGET, keyword("trample")),
      {
        ...whenThisTurn(
          { event: "damage", combat: true, source: { is: TARGET }, player: "each player" },
          exiling(topOf("you", "event amount"), "cards"),
          ruleFor(saved("cards"), { rule: "may play" }, "end of your next turn"),
        ),
        repeats: true,
      },
    ],
    { objects: { subtypes: ["Giant"], controller: "you" } },
  ),
  does(
    "Spoils of the Hunt",
    "1f8cezm",
    [
      boost(TARGET, { amount: "mana spent", from: { subtypes: ["Treasure"] } }, 0),
      { ...dealing(statOf("power", TARGET), SECOND_TARGET), from: TARGET },
    ],
    { objects: YOUR_CREATURE },
    { objects: OPPOSING_CREATURE },
  ),
  does("Bronze Cudgels", "0ptxbjt", [boost("attached", "times resolved", 0)]),
  means(
    "Lesser Werewolf",
    "1fs9bli",
    activated(
      { mana: "{B}" },
      {
        targets: [{ objects: { ...CREATURE, ...anyOf([{ blocking: "self" }, { blockedBy: "self" }]) } }],
        effects: [onlyIf(atLeast(statOf("power", "self"), 1), [boost("self", -1, 0), addCounters(TARGET, 1, "-0/-1")])],
      },
      { if: inStep("declare blockers") },
    ),
  ),
  does(
    "Sworn Defender",
    "12ksz2r",
    [
      lastingChange("self", "end of turn", {
        change: "set stats",
        power: sum(statOf("toughness", TARGET), -1),
        toughness: sum(1, statOf("power", TARGET)),
      }),
    ],
    { objects: { ...CREATURE, ...anyOf([{ blocking: "self" }, { blockedBy: "self" }]) } },
  ),
  means(
    "Grizzled Wolverine",
    "17mdu87",
    activated(
      { mana: "{R}" },
      { effects: [boost("self", 2, 0)] },
      {
        limit: { times: 1, per: "turn" },
        if: both(inStep("declare blockers"), exists(all({ ...CREATURE, blocking: "self" }))),
      },
    ),
  ),
  means(
    "Sea Troll",
    "17a9cio",
    activated(
      { mana: "{U}" },
      { effects: [{ do: "regenerate", what: "self" }] },
      {
        if: selfIs(
          anyOf(
            (["block", "blocked"] as const).map((event) => ({
              history: { event, source: { ...CREATURE, colors: ["U"] } },
            })),
          ),
        ),
      },
    ),
  ),
  does(
    "Agility Bobblehead",
    "0jea29d",
    [
      gainsUntilEndOfTurn(TARGET, keyword("haste")),
      ruleFor(TARGET, { rule: "can't be blocked", by: not({ ...CREATURE, keywords: ["haste"] }) }),
    ],
    BOBBLEHEADS,
  ),
  means(
    "Endurance Bobblehead",
    "10qlmzb",
    activated(
      { mana: "{3}", tap: true },
      {
        targets: [BOBBLEHEADS],
        effects: [boost(TARGET, 1, 0), gainsUntilEndOfTurn(TARGET, keyword("indestructible"))],
      },
      { timing: "sorcery" },
    ),
  ),
  does(
    "Undercity Upheaval",
    "1bdiaeq",
    [
      { do: "add counters", on: TARGET, counter: "+1/+1", amount: "divided" },
      gainsUntilEndOfTurn(all(YOUR_CREATURE), keyword("vigilance")),
    ],
    { objects: YOUR_CREATURE, count: "any", divide: count(all(inGraveyard("you", CREATURE))) },
  ),
  means(
    "Willowdusk, Essence Seer",
    "17ky6ae",
    activated(
      { mana: "{1}", tap: true },
      {
        targets: [{ objects: { ...CREATURE, other: true } }],
        effects: [
          addCounters(TARGET, {
            amount: "greatest",
            of: (["gain life", "lose life"] as const).map((event) => ({
              amount: "history",
              of: { event, player: "you" },
              total: true,
            })),
          }),
        ],
      },
      { timing: "sorcery" },
    ),
  ),
  does("Candlekeep Inspiration", "1k58btv", [
    lastingChange(all(YOUR_CREATURE), "end of turn", {
      change: "set stats",
      power: SPELLS_SPENT,
      toughness: SPELLS_SPENT,
    }),
  ]),
  does("Sita Varma, Masked Racer", "1q9skry", [
    addCounters("self", "X"),
    may(
      lastingChange(all({ ...YOUR_CREATURE, other: true }), "end of turn", {
        change: "set stats",
        power: statOf("power", "self"),
        toughness: statOf("power", "self"),
      }),
    ),
  ]),
  does("Inferno of the Star Mounts", "09cu7iy", [
    { do: "note", amount: statOf("power", "self"), as: "before" },
    boost("self", 1, 0),
    onlyIf(both(compare(statOf("power", "self"), "=", 20), compare(howManyOf("before"), "<", 20)), [
      reflexively([dealing(20, TARGET)], ANY_TARGET),
    ]),
  ]),
  does(
    "Faith's Shield",
    "1nxdtpl",
    [
      { do: "choose", choice: "color" },
      onlyIf(
        compare(statOf("life", "you"), "<=", 5),
        [protectionFromChosen(allOf("you", heldBy("you", PERMANENT)))],
        [protectionFromChosen(TARGET)],
      ),
    ],
    { objects: { ...PERMANENT, controller: "you" } },
  ),
  does("Pale Wayfarer", "0supvx6", CONTROLLER_PICKS_COLOR, A_CREATURE),
  means(
    "Wishmonger",
    "1p3drui",
    activated({ mana: "{2}" }, { targets: [A_CREATURE], effects: CONTROLLER_PICKS_COLOR }, { anyPlayer: true }),
  ),
  does(
    "Dominaria's Judgment",
    "1e5d5oj",
    [...BASIC_LAND_TYPES].map(([type], at) =>
      onlyIf(exists(heldBy("you", { subtypes: [type] })), [
        gainsUntilEndOfTurn(all(YOUR_CREATURE), {
          ...keyword("protection"),
          filter: { colors: COLORS.slice(at, at + 1) },
        }),
      ]),
    ),
  ),
  does(
    "Samite Elder",
    "0u05kfp",
    COLORS.map((color) =>
      onlyIf(matches(TARGET, { colors: [color], implied: "colors" }), [
        gainsUntilEndOfTurn(all(YOUR_CREATURE), {
          ...keyword("protection"),
          filter: { colors: [color], implied: "colors" },
        }),
      ]),
    ),
    { objects: { ...PERMANENT, controller: "you" } },
  ),
];
