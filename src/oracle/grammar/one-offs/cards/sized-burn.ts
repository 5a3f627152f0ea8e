/** Single spells and abilities whose damage depends on the game, or leads to something more. */

import type { Amount, Condition, TargetSpec } from "../../../../cards/index.ts";
import {
  addCounters,
  atLeast,
  CREATURE,
  count,
  creatureToken,
  DRAW,
  SELF,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum } from "../../../terms/amounts.ts";
import { compare, DIES, happened, matches } from "../../../terms/conditions.ts";
import { all, anyOf, merge, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { does, type WrittenOut } from "../written-out.ts";
import {
  A_CREATURE,
  A_PLAYER,
  ARTIFACT,
  besides,
  destroying,
  diedAmong,
  drawing,
  gaining,
  heldBy,
  losing,
  manaValueOf,
  OPPOSING_CREATURE,
  replacingThisTurn,
  SPELL_MASTERY,
  whenThisTurn,
} from "./common-steps.ts";
import { dealing, inHand, isAmong, playersWhere, reflexively } from "./short-effects.ts";
import {
  ANY_TARGET,
  ARTIFACT_OR_ENCHANTMENT,
  CREATURE_OR_PLANESWALKER,
  controllerOf,
  exiling,
  howManyOf,
  INSTANT_OR_SORCERY,
  inGraveyard,
  LAND,
  manaValueAtMost,
  onlyIf,
  pick,
  ruleFor,
  SECOND_TARGET,
  statOf,
  those,
  topOf,
} from "./shorthand.ts";

const halved = (of: Amount, round: "up" | "down"): Amount => ({ amount: "half", of, round });
const byAmount = (condition: Condition, then: Amount, otherwise: Amount): Amount => ({
  amount: "if",
  condition,
  then,
  otherwise,
});
const PLAYER_OR_PLANESWALKER: TargetSpec = { objects: { types: ["planeswalker"] }, players: "each player" };

function hitsOwnSide(condition: Condition): Effects {
  return [destroying(TARGET, "gone"), onlyIf(condition, [dealing(statOf("power", TARGET), controllerOf(TARGET))])];
}

export const SIZED_BURN_CARDS: readonly WrittenOut[] = [
  does(
    "Cinder Cloud",
    "0gtlazu",
    hitsOwnSide(atLeast(diedAmong("gone", { ...CREATURE, colors: ["W"] }), 1)),
    A_CREATURE,
  ),
  does("Kaervek's Purge", "0js46t1", hitsOwnSide(atLeast(diedAmong("gone"), 1)), {
    objects: { ...CREATURE, ...manaValueOf("X") },
  }),
  does(
    "Unleash the Inferno",
    "13vv3cl",
    [
      { ...dealing(7, TARGET), excessAs: "excess" },
      onlyIf(atLeast(howManyOf("excess"), 1), [
        reflexively([destroying(TARGET)], {
          objects: { ...ARTIFACT_OR_ENCHANTMENT, controller: "each opponent", ...manaValueAtMost(howManyOf("excess")) },
        }),
      ]),
    ],
    { objects: CREATURE_OR_PLANESWALKER },
  ),
  does(
    "Whipkeeper",
    "10s0rzo",
    [dealing({ amount: "history", of: { event: "damage", object: { is: TARGET } }, total: true }, TARGET)],
    A_CREATURE,
  ),
  does(
    "Banshee",
    "0byn828",
    [{ ...dealing(halved("X", "down"), TARGET), also: [{ to: "you", amount: halved("X", "up") }] }],
    ANY_TARGET,
  ),
  does(
    "Eternal Flame",
    "1h6g3gx",
    [
      {
        ...dealing(count(heldBy("you", { subtypes: ["Mountain"] })), TARGET),
        also: [{ to: "you", amount: halved(count(heldBy("you", { subtypes: ["Mountain"] })), "up") }],
      },
    ],
    { ...PLAYER_OR_PLANESWALKER, players: "each opponent" },
  ),
  does(
    "Frantic Firebolt",
    "13jhxav",
    [
      dealing(
        sum(2, count(all(inGraveyard("you", anyOf([INSTANT_OR_SORCERY, { status: ["has an Adventure"] }]))))),
        TARGET,
      ),
    ],
    A_CREATURE,
  ),
  does(
    "Triumphant Chomp",
    "0pbyfv6",
    [
      dealing(
        {
          amount: "greatest",
          of: [2, { amount: "stat", stat: "power", of: heldBy("you", { subtypes: ["Dinosaur"] }), take: "greatest" }],
        },
        TARGET,
      ),
    ],
    A_CREATURE,
  ),
  does(
    "Acorn Catapult",
    "1ursk6o",
    [dealing(1, TARGET), { do: "create", who: controllerOf(TARGET), token: creatureToken(1, ["G"], ["Squirrel"]) }],
    ANY_TARGET,
  ),
  does(
    "Rhystic Lightning",
    "1dx4ehk",
    [
      {
        do: "pay",
        who: controllerOf(TARGET),
        cost: { mana: "{2}" },
        then: [dealing(2, TARGET)],
        otherwise: [dealing(4, TARGET)],
      },
    ],
    ANY_TARGET,
  ),
  does(
    "Lithomantic Barrage",
    "0w26a1c",
    [dealing(byAmount(matches(TARGET, anyOf([{ colors: ["W"] }, { colors: ["U"] }])), 5, 1), TARGET)],
    { objects: CREATURE_OR_PLANESWALKER },
  ),
  does("Needle Drop", "085o2dv", [dealing(1, TARGET), DRAW], {
    objects: { ...ANY_TARGET.objects, history: { event: "damage" } },
    players: playersWhere("each player", happened({ event: "damage", player: "each" })),
  }),
  does(
    "Winter Blast",
    "0eyskfu",
    [{ do: "tap", what: TARGET }, dealing(2, all({ is: TARGET, keywords: ["flying"] }))],
    { objects: CREATURE, count: "X" },
  ),
  does(
    "Builder's Bane",
    "07swq4r",
    [destroying(TARGET, "gone"), dealing(diedAmong("gone", { controller: "each" }), "each player")],
    { objects: ARTIFACT, count: "X" },
  ),
  does("Olórin's Searing Light", "0vdg768", [
    exiling(
      pick(
        heldBy("actor", {
          ...CREATURE,
          compare: [
            {
              stat: "power",
              op: "=",
              to: { amount: "stat", stat: "power", of: heldBy("actor", CREATURE), take: "greatest" },
            },
          ],
        }),
      ),
      "gone",
      "each opponent",
    ),
    onlyIf(SPELL_MASTERY, [dealing(statOf("power", those("gone", { controller: "each" })), "each opponent")]),
  ]),
  does("Spiteful Repossession", "0929wcr", [
    {
      ...dealing(
        sum(count(heldBy("each", LAND)), negative(count(heldBy("you", LAND)))),
        playersWhere("each opponent", compare(count(heldBy("each", LAND)), ">", count(heldBy("you", LAND)))),
      ),
      as: "dealt",
    },
    { do: "create", token: { token: "predefined", name: "Treasure" }, count: howManyOf("dealt") },
  ]),
  does(
    "Leeches",
    "1qg6bou",
    [
      { do: "remove counters", on: TARGET, counter: "poison", amount: "all", as: "cured" },
      dealing(howManyOf("cured"), TARGET),
    ],
    A_PLAYER,
  ),
  does("Snort", "1txthjv", [
    {
      do: "may",
      who: "each player",
      effects: [{ do: "discard", who: "actor", what: inHand("actor") }, drawing(5, "actor")],
      as: "takers",
    },
    dealing(5, playersWhere("each opponent", isAmong("each", saved("takers")))),
  ]),
  does("Fire and Brimstone", "0uglpvy", [{ ...dealing(4, TARGET), also: [{ to: "you", amount: 4 }] }], {
    players: playersWhere("each player", happened({ event: "attack", object: { controller: "each" } })),
  }),
  does("Wicked Akuba", "0mhf81x", [losing(1, TARGET)], {
    players: playersWhere("each player", happened({ event: "damage", player: "each", source: SELF })),
  }),
  does(
    "Delirium",
    "1lv8ap8",
    [
      { do: "tap", what: TARGET },
      { ...dealing(statOf("power", TARGET), "active player"), from: TARGET },
      replacingThisTurn({ event: "damage", combat: true, object: { is: TARGET } }, { mod: "prevent" }),
      replacingThisTurn({ event: "damage", combat: true, source: { is: TARGET } }, { mod: "prevent" }),
    ],
    { objects: { ...CREATURE, controller: "active player" } },
  ),
  does(
    "Time to Feed",
    "0emwwxo",
    [whenThisTurn({ ...DIES, object: { is: TARGET } }, gaining(3)), { do: "fight", what: SECOND_TARGET, with: TARGET }],
    { objects: OPPOSING_CREATURE },
    { objects: YOUR_CREATURE },
  ),
  does(
    "Devouring Tendrils",
    "1ag52wj",
    [
      { ...dealing(statOf("power", TARGET), SECOND_TARGET), from: TARGET },
      whenThisTurn({ ...DIES, object: { is: SECOND_TARGET } }, gaining(2)),
    ],
    { objects: YOUR_CREATURE },
    { objects: merge(CREATURE_OR_PLANESWALKER, not({ controller: "you" })) },
  ),
  does(
    "Duel for Dominance",
    "086pokc",
    [
      onlyIf(atLeast({ amount: "distinct", quality: "power", among: all(YOUR_CREATURE) }, 3), [addCounters(TARGET, 1)]),
      { do: "fight", what: TARGET, with: SECOND_TARGET },
    ],
    { objects: YOUR_CREATURE },
    { objects: merge(CREATURE, not({ controller: "you" })) },
  ),
  does(
    "Waltz of Rage",
    "05tmqvh",
    [
      { ...dealing(statOf("power", TARGET), besides(TARGET, CREATURE)), from: TARGET },
      {
        ...whenThisTurn(
          { ...DIES, object: YOUR_CREATURE },
          exiling(topOf("you"), "card"),
          ruleFor(saved("card"), { rule: "may play" }, "end of your next turn"),
        ),
        repeats: true,
      },
    ],
    { objects: YOUR_CREATURE },
  ),
];
