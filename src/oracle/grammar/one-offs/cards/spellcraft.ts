/** Single cards that counter spells, change what they cost, or make mana. */

import type { Ability, Color, Condition, Effect } from "../../../../cards/index.ts";
import {
  activated,
  atLeast,
  CREATURE,
  count,
  DRAW,
  one,
  onSelf,
  SACRIFICE_SELF,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { sum, times } from "../../../terms/amounts.ts";
import { compare, happened, negated } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { rule } from "../../changes/subject.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  A_PLAYER,
  A_SPELL,
  ARTIFACT,
  besides,
  destroying,
  drawing,
  ENCHANTMENT,
  heldBy,
  PERMANENT,
} from "./common-steps.ts";
import { inHand, playersWhere } from "./short-effects.ts";
import {
  cardsIn,
  controllerOf,
  exists,
  howManyOf,
  INSTANT_OR_SORCERY,
  inGraveyard,
  LAND,
  manaValueAtMost,
  onlyIf,
  pick,
  put,
  ruleFor,
  select,
  statOf,
  those,
} from "./shorthand.ts";

const COUNTER: Effect = { do: "counter", what: TARGET, as: "countered" };

function cheaperIf(mana: string, condition: Condition): Ability {
  return onSelf([rule({ rule: "costs less", mana })], { zone: "stack", if: condition });
}

const TARGETS_SMALL_CREATURE: Condition = selfIs({
  targeting: all(inGraveyard("each player", { ...CREATURE, ...manaValueAtMost(3) })),
});

function scion(colors: readonly Color[], event: "gain life" | "lose life"): Ability {
  const spells = all({ kind: "spell", controller: "you", ...anyOf(colors.map((color) => ({ colors: [color] }))) });
  const effects: Effects = [
    { do: "note", amount: { amount: "history", of: { event, player: "you" }, total: true }, as: "life" },
    ruleFor(spells, { rule: "costs less", mana: "{1}", times: howManyOf("life") }),
  ];
  return activated({ tap: true }, { effects }, { timing: "sorcery" });
}

export const SPELLCRAFT_CARDS: readonly WrittenOut[] = [
  does(
    "Teferi's Response",
    "0fhbd4i",
    [
      select(all({ ...PERMANENT, is: { ref: "source", of: TARGET } }), "culprit"),
      COUNTER,
      onlyIf(exists(saved("countered")), [destroying(saved("culprit"))]),
      drawing(2),
    ],
    { objects: { zone: "stack", controller: "each opponent", targeting: heldBy("you", LAND) } },
  ),
  does(
    "Interdict",
    "1jp1h95",
    [
      select({ ref: "source", of: TARGET }, "culprit"),
      COUNTER,
      ruleFor(saved("culprit"), { rule: "can't activate" }),
      DRAW,
    ],
    {
      objects: {
        kind: "activated",
        source: { zone: "battlefield", ...anyOf([ARTIFACT, CREATURE, ENCHANTMENT, LAND]) },
      },
    },
  ),
  does(
    "Ouphe Vandals",
    "1q1wk13",
    [
      select(all({ ...PERMANENT, is: { ref: "source", of: TARGET } }), "culprit"),
      COUNTER,
      destroying(saved("culprit")),
    ],
    { objects: { kind: "activated", source: ARTIFACT } },
  ),
  does("Vexing Shusher", "0y6kgrr", [ruleFor(TARGET, { rule: "can't be countered" }, "forever")], A_SPELL),
  does(
    "Spelljack",
    "13305hs",
    [
      { do: "counter", what: TARGET, to: "exile", as: "countered" },
      ruleFor(those("countered", { zone: "exile" }), { rule: "may play", cost: {} }, "forever"),
    ],
    A_SPELL,
  ),
  does(
    "Fold into Aether",
    "0srjleu",
    [
      select(controllerOf(TARGET), "caster"),
      COUNTER,
      onlyIf(exists(saved("countered")), [
        {
          do: "may",
          who: saved("caster"),
          effects: [put(pick(inHand("actor", CREATURE)), "battlefield", { who: "actor" })],
        },
      ]),
    ],
    A_SPELL,
  ),
  does(
    "Plasm Capture",
    "0tcf0n3",
    [
      { do: "note", amount: statOf("mana value", TARGET), as: "size" },
      COUNTER,
      {
        do: "delay",
        trigger: { on: [{ event: "step", step: "precombat main", player: "you" }] },
        body: { effects: [{ do: "add mana", mana: { mana: "any color" }, mixed: true, times: howManyOf("size") }] },
      },
    ],
    A_SPELL,
  ),
  does("Errant, Street Artist", "05fhga3", [{ do: "copy", what: TARGET, newTargets: true }], {
    objects: { kind: "spell", controller: "you", ...not({ status: ["was cast"] }) },
  }),
  does("Irencrag Feat", "0mfih3x", [
    { do: "add mana", mana: { mana: "listed", options: [["R"]] }, times: 7 },
    { do: "note", amount: { amount: "history", of: { event: "cast", player: "you" } }, as: "so far" },
    ruleFor(
      all({
        kind: "spell",
        controller: playersWhere(
          "you",
          compare({ amount: "history", of: { event: "cast", player: "you" } }, ">", howManyOf("so far")),
        ),
      }),
      { rule: "can't be cast" },
    ),
  ]),
  does("Kaza, Roil Chaser", "0rwuimr", [
    { do: "note", amount: count(heldBy("you", { subtypes: ["Wizard"] })), as: "wizards" },
    {
      do: "apply",
      to: all({ kind: "spell", controller: "you", ...INSTANT_OR_SORCERY }),
      changes: [rule({ rule: "costs less", mana: "{1}", times: howManyOf("wizards") })],
      until: "end of turn",
      next: true,
    },
  ]),
  means("Rowan, Scion of War", "1ha33b9", scion(["B", "R"], "lose life")),
  means("Will, Scion of Peace", "1n68ghw", scion(["W", "U"], "gain life")),
  means("Revoke Demise", "1w3ff6f", cheaperIf("{2}", TARGETS_SMALL_CREATURE)),
  means("No One Left Behind", "1fjamz4", cheaperIf("{3}", TARGETS_SMALL_CREATURE)),
  means(
    "Assassin's Ink",
    "1mfeszv",
    cheaperIf("{1}", exists(heldBy("you", ARTIFACT))),
    cheaperIf("{1}", exists(heldBy("you", ENCHANTMENT))),
  ),
  means("Ravenous Trap", "1sj8plp", {
    kind: "cast option",
    name: "alternative cost",
    cost: { mana: "{0}" },
    if: {
      test: "some",
      of: "each opponent",
      condition: atLeast(
        { amount: "history", of: { event: "move", to: "graveyard", object: { kind: "card", owner: "each" } } },
        3,
      ),
    },
  }),
  means("Cobra Trap", "14aemvr", {
    kind: "cast option",
    name: "alternative cost",
    cost: { mana: "{G}" },
    if: happened({
      event: "move",
      how: "destroy",
      causedBy: "each opponent",
      object: { controller: "you", ...not(CREATURE) },
    }),
  }),
  means("Summoning Trap", "06jl1d1", {
    kind: "cast option",
    name: "alternative cost",
    cost: { mana: "{0}" },
    if: happened({ event: "move", how: "counter", causedBy: "each opponent", object: { ...CREATURE, castBy: "you" } }),
  }),
  means("Land Grant", "0hdp8fs", {
    kind: "cast option",
    name: "alternative cost",
    cost: { actions: [{ do: "reveal", what: inHand("you") }] },
    if: negated(exists(inHand("you", LAND))),
  }),
  means("Foil", "0if9brc", {
    kind: "cast option",
    name: "alternative cost",
    cost: {
      actions: [
        { do: "discard", what: pick(inHand("you", { subtypes: ["Island"] })), as: "island" },
        { do: "discard", what: pick(besides(saved("island"), cardsIn("hand", "you"))) },
      ],
    },
  }),
  means("Phyrexian Purge", "19hmw9m", {
    kind: "extra cost",
    cost: { actions: [{ do: "pay life", amount: times(3, statOf("targets", "self")) }] },
  }),
  means("Tegwyll's Scouring", "01mh3lb", {
    kind: "cast option",
    name: "flash",
    timing: "instant",
    extra: {
      actions: [
        { do: "tap", what: pick(all({ ...YOUR_CREATURE, keywords: ["flying"], ...not({ status: ["tapped"] }) }), 3) },
      ],
    },
  }),
  means("Kaervek's Torch", "1porpf5", {
    kind: "static",
    zone: "stack",
    affects: all({ kind: "spell", targeting: "self" }),
    changes: [rule({ rule: "costs more", mana: "{2}" })],
  }),
  does("Spectral Searchlight", "1cytg7k", [
    select(pick("each player"), "player"),
    { do: "add mana", who: saved("player"), mana: { mana: "any color" } },
  ]),
  does("Victory Chimes", "1nb10b7", [
    select(pick("each player"), "player"),
    { do: "add mana", who: saved("player"), mana: { mana: "listed", options: [["C"]] } },
  ]),
  means(
    "Soldevi Adnate",
    "13s8lm5",
    activated(
      {
        tap: true,
        actions: [
          { do: "sacrifice", what: one({ ...YOUR_CREATURE, ...anyOf([{ colors: ["B"] }, ARTIFACT]) }), as: "victim" },
        ],
      },
      {
        effects: [
          { do: "add mana", mana: { mana: "listed", options: [["B"]] }, times: statOf("mana value", saved("victim")) },
        ],
      },
    ),
  ),
  does("Obeka, Brute Chronologist", "0pdlw89", [{ do: "may", who: "active player", effects: [{ do: "end turn" }] }]),
  means(
    "Blitzball",
    "00xt008",
    activated(
      { tap: true, actions: [SACRIFICE_SELF] },
      { effects: [drawing(2)] },
      {
        if: happened({
          event: "damage",
          combat: true,
          player: "each opponent",
          source: { ...CREATURE, supertypes: ["legendary"] },
        }),
      },
    ),
  ),
  does(
    "Phyrexian Furnace",
    "1i8m2hk",
    [
      put(
        besides(
          { ref: "graveyard top", of: TARGET, filter: {}, count: sum(count(all(inGraveyard(TARGET))), -1) },
          inGraveyard(TARGET),
        ),
        "exile",
      ),
    ],
    A_PLAYER,
  ),
];
