/** Single spells and abilities that change a permanent's size, types or abilities. */

import type { Change, Effect, KeywordName, Ref } from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  atNext,
  CREATURE,
  gain,
  keyword,
  SELF,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { negated } from "../../../terms/conditions.ts";
import { all, anyOf } from "../../../terms/filters.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { rule } from "../../changes/subject.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { A_CREATURE, AN_OPPONENT_TARGET, ARTIFACT, drawing, heldBy, PERMANENT } from "./common-steps.ts";
import { countersOn, lastingChange, reflexively } from "./short-effects.ts";
import { controllerOf, exists, LAND, NONLAND } from "./shorthand.ts";

function regenerating(...reward: Effects): Effect {
  const steps: Effects = [
    { do: "heal", what: "self" },
    { do: "tap", what: "self" },
    { do: "remove from combat", what: "self" },
    reflexively(reward),
  ];
  return {
    do: "replace",
    replacement: {
      on: { event: "destroy", object: SELF },
      regeneration: true,
      with: [{ mod: "instead", effects: steps }],
    },
    until: "end of turn",
    once: true,
  };
}

function counterOrKeyword(to: Ref, ...names: readonly KeywordName[]): Effect {
  return {
    do: "either",
    options: [[addCounters(to, 1)], ...names.map((name) => [lastingChange(to, "forever", gain(keyword(name)))])],
  };
}

const eitherChange = (...options: readonly (readonly Change[])[]): Effect => ({
  do: "either",
  options: options.map((changes) => [lastingChange(TARGET, "end of turn", ...changes)]),
});

export const RESHAPING_CARDS: readonly WrittenOut[] = [
  does("Matopi Golem", "0eczy2q", [regenerating(addCounters("self", 1, "-1/-1"))]),
  means(
    "Skeleton Scavengers",
    "0fpww7k",
    activated({ mana: "{1}", times: countersOn("self", "+1/+1") }, { effects: [regenerating(addCounters("self", 1))] }),
  ),
  does(
    "Soldevi Sentry",
    "1crgltc",
    [regenerating({ do: "may", who: TARGET, effects: [drawing(1, TARGET)] })],
    AN_OPPONENT_TARGET,
  ),
  does("Nature's Blessing", "1pj1s7e", [counterOrKeyword(TARGET, "banding", "first strike", "trample")], A_CREATURE),
  does("Flowstone Sculpture", "0aw8seq", [counterOrKeyword("self", "flying", "first strike", "trample")]),
  does(
    "Walking Sponge",
    "1eunl1c",
    [
      eitherChange(
        ...(["flying", "first strike", "trample"] as const).map((name): Change[] => [
          { change: "lose", keywords: [name] },
        ]),
      ),
    ],
    A_CREATURE,
  ),
  does(
    "Vhati il-Dal",
    "0s1txxk",
    [eitherChange([{ change: "set stats", power: 1 }], [{ change: "set stats", toughness: 1 }])],
    A_CREATURE,
  ),
  does(
    "Tundra Kavu",
    "12rivmp",
    [eitherChange([{ change: "set types", subtypes: ["Plains"] }], [{ change: "set types", subtypes: ["Island"] }])],
    { objects: LAND },
  ),
  does(
    "Mercurial Transformation",
    "1p4st5m",
    [
      eitherChange(
        ...(
          [
            ["Frog", 1],
            ["Octopus", 4],
          ] as const
        ).map(([type, size]): Change[] => [
          { change: "lose all abilities" },
          { change: "set types", types: ["creature"], subtypes: [type] },
          { change: "set colors", colors: ["U"] },
          { change: "set stats", power: size, toughness: size },
        ]),
      ),
    ],
    { objects: { ...PERMANENT, ...NONLAND } },
  ),
  {
    card: "Wild Shape",
    hash: "1jke1hd",
    body: {
      effects: [],
      modes: {
        min: 1,
        max: 1,
        options: (
          [
            [1, 3, "Turtle", "hexproof"],
            [1, 5, "Spider", "reach"],
            [3, 3, "Elephant", "trample"],
          ] as const
        ).map(([power, toughness, type, name]) => ({
          targets: [{ objects: YOUR_CREATURE }],
          effects: [
            lastingChange(
              TARGET,
              "end of turn",
              { change: "set stats", power, toughness },
              { change: "set types", subtypes: [type] },
              gain(keyword(name)),
            ),
          ],
        })),
      },
    },
  },
  does(
    "Behind the Mask",
    "1gtfv3q",
    [
      lastingChange(
        TARGET,
        "end of turn",
        { change: "add types", types: ["artifact", "creature"] },
        {
          change: "set stats",
          power: { amount: "if", condition: selfIs({ paid: "additional" }), then: 1, otherwise: 4 },
          toughness: { amount: "if", condition: selfIs({ paid: "additional" }), then: 1, otherwise: 3 },
        },
      ),
    ],
    { objects: anyOf([ARTIFACT, CREATURE]) },
  ),
  does(
    "Xathrid Gorgon",
    "0zojokw",
    [
      addCounters(TARGET, 1, "petrification"),
      lastingChange(
        TARGET,
        "forever",
        gain(keyword("defender")),
        { change: "add types", types: ["artifact"] },
        { change: "set colors", colors: [] },
        rule({ rule: "can't activate" }),
      ),
    ],
    A_CREATURE,
  ),
  means(
    "Haunted Plate Mail",
    "167ndav",
    activated(
      { mana: "{0}" },
      {
        effects: [
          lastingChange(
            "self",
            "end of turn",
            { change: "add types", types: ["artifact", "creature"], subtypes: ["Spirit"] },
            { change: "remove types", subtypes: ["Equipment"] },
            { change: "set stats", power: 4, toughness: 4 },
          ),
        ],
      },
      { if: negated(exists(all(YOUR_CREATURE))) },
    ),
  ),
  does(
    "Riding the Dilu Horse",
    "1het0jv",
    [lastingChange(TARGET, "forever", { change: "boost", power: 2, toughness: 2 }, gain(keyword("horsemanship")))],
    A_CREATURE,
  ),
  means(
    "Goblin Ski Patrol",
    "1jsv2o5",
    activated(
      { mana: "{1}{R}" },
      {
        effects: [
          lastingChange("self", "forever", { change: "boost", power: 2, toughness: 0 }, gain(keyword("flying"))),
          atNext("end", { do: "sacrifice", who: controllerOf("self"), what: "self" }),
        ],
      },
      { limit: { times: 1, per: "game" }, if: exists(heldBy("you", { supertypes: ["snow"], subtypes: ["Mountain"] })) },
    ),
  ),
];
