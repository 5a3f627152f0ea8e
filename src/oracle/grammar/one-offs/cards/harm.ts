/** Single cards about dealing, preventing and changing damage. */

import type { EventPattern, Filter } from "../../../../cards/index.ts";
import {
  addCounters,
  atLeast,
  CREATURE,
  DRAW,
  keyword,
  one,
  SELF,
  selfIs,
  TARGET,
  when,
  YOUR_UPKEEP,
} from "../../../../cards/keywords/shorthand.ts";
import { compare, DIES, either, happened, matches, negated } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { dividedShields } from "../../verbs/portions.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { ANY_TARGET, countersOn, dealing, isAmong, KICKED, lastingChange, playersWhere } from "./short-effects.ts";
import {
  allOf,
  CREATURE_OR_PLANESWALKER,
  controllerOf,
  exists,
  gainsUntilEndOfTurn,
  howManyOf,
  IS_MONARCH,
  onlyIf,
  put,
  ruleFor,
  SECOND_TARGET,
} from "./shorthand.ts";

const PREVENTS_TO_TARGET: EventPattern = { event: "damage", object: { is: TARGET } };
const WAS_BARGAINED = selfIs({ paid: "bargain" });
const THEIR_FIGHTERS: Filter = { ...CREATURE_OR_PLANESWALKER, controller: "each opponent" };
const drain = (amount: number): Effects => [dealing(amount, TARGET), { do: "gain life", amount }];

export const HARM_CARDS: readonly WrittenOut[] = [
  does(
    "Screaming Nemesis",
    "0o1ylq6",
    [
      { ...dealing("event amount", TARGET), as: "dealt" },
      ruleFor(playersWhere("each player", isAmong("each", saved("dealt"))), { rule: "can't gain life" }, "forever"),
    ],
    { ...ANY_TARGET, objects: { ...ANY_TARGET.objects, other: true } },
  ),
  means("Aegar, the Freezing Flame", "14nx7kc", {
    kind: "triggered",
    trigger: { on: [{ event: "damage", object: THEIR_FIGHTERS, excess: true }], batch: 1, per: "object" },
    if: happened({
      event: "damage",
      object: { is: "event object" },
      source: {
        controller: "you",
        ...anyOf([
          { subtypes: ["Giant"], kind: "permanent" },
          { subtypes: ["Wizard"], kind: "permanent" },
          { kind: "spell" },
        ]),
      },
    }),
    effects: [DRAW],
  }),
  means("Cryoshatter", "0cwxo99", {
    kind: "triggered",
    trigger: {
      on: [
        { event: "tap", object: { is: "attached" } },
        { event: "damage", object: { is: "attached" } },
      ],
      batch: 1,
    },
    effects: [{ do: "destroy", what: "event object" }],
  }),
  means("Archon of Coronation", "1mmycoe", {
    kind: "replacement",
    on: { event: "lose life", player: "you", name: "damage" },
    if: IS_MONARCH,
    with: [{ mod: "instead", effects: [] }],
  }),
  means("Swans of Bryn Argoll", "07mvwc6", {
    kind: "replacement",
    on: { event: "damage", object: SELF },
    with: [{ mod: "prevent", then: [{ do: "draw", who: controllerOf("event source"), count: "event amount" }] }],
  }),
  does("Pollen Remedy", "0myup14", [dividedShields(TARGET)], {
    ...ANY_TARGET,
    count: "any",
    divide: { amount: "if", condition: KICKED, then: 6, otherwise: 3 },
  }),
  does(
    "Acolyte's Reward",
    "1ahw8tb",
    [
      { do: "select", what: SECOND_TARGET, as: "victim" },
      {
        do: "replace",
        replacement: {
          on: PREVENTS_TO_TARGET,
          with: [{ mod: "prevent", then: [dealing("event amount", saved("victim"))] }],
        },
        until: "end of turn",
        shield: { amount: "devotion", colors: ["W"] },
      },
    ],
    { objects: CREATURE },
    ANY_TARGET,
  ),
  does(
    "Flaming Gambit",
    "1w49ip9",
    [
      {
        do: "may",
        who: controllerOf(TARGET),
        effects: [{ do: "select", who: "actor", what: one({ ...CREATURE, controller: "actor" }), as: "shield" }],
      },
      onlyIf(exists(saved("shield")), [dealing("X", saved("shield"))], [dealing("X", TARGET)]),
    ],
    { objects: { types: ["planeswalker"] }, players: "each player" },
  ),
  means("Quakebringer", "1p9tdkd", when(YOUR_UPKEEP, [dealing(2, "each opponent")]), {
    kind: "triggered",
    zone: "graveyard",
    trigger: { on: [YOUR_UPKEEP], while: exists(all({ subtypes: ["Giant"], controller: "you" })) },
    effects: [dealing(2, "each opponent")],
  }),
  does("Cathedral Membrane", "0pew0t2", [
    dealing(
      6,
      playersWhere(
        all(CREATURE),
        atLeast(
          { amount: "history", of: { event: "block", object: SELF, source: { is: "each" } }, thisCombat: true },
          1,
        ),
      ),
    ),
  ]),
  does(
    "Grisly Sigil",
    "1t2uno0",
    [onlyIf(matches(TARGET, { history: { event: "damage", combat: false } }), drain(3), drain(1))],
    { objects: CREATURE_OR_PLANESWALKER },
  ),
  does("Maddening Hex", "1pqzh2f", [
    { do: "roll", sides: 6, as: "result" },
    dealing(howManyOf("result"), "event player"),
    {
      do: "select",
      what: {
        ref: "chosen",
        from: playersWhere("each opponent", negated(isAmong("each", "attached"))),
        count: 1,
        random: true,
      },
      as: "next",
    },
    onlyIf(exists(saved("next")), [{ do: "attach", what: "self", to: saved("next") }]),
  ]),
  means("Invasion of Regatha // Disciples of the Inferno", "0i40gzm", {
    kind: "replacement",
    on: {
      event: "damage",
      source: { controller: "you", ...not(CREATURE) },
      object: anyOf([CREATURE, { types: ["battle"] }]),
      player: "each opponent",
    },
    with: [{ mod: "add", amount: 2 }],
  }),
  does("Toralf, God of Fury // Toralf's Hammer", "02cft9x", [dealing("event amount", TARGET)], {
    ...ANY_TARGET,
    objects: { ...ANY_TARGET.objects, ...not({ is: "event object" }) },
  }),
  means("Donna Noble", "0bptdjg", {
    kind: "triggered",
    trigger: { on: [{ event: "damage", object: { is: allOf("self", "paired with self") } }], batch: 1, per: "object" },
    targets: [{ players: "each opponent" }],
    effects: [dealing("event amount", TARGET)],
  }),
  does(
    "Pia's Revolution",
    "0mtdq17",
    [{ do: "may", who: TARGET, effects: [dealing(3, TARGET)], otherwise: [put("event object", "hand")] }],
    { players: "each opponent" },
  ),
  means("Camel", "0higwud", {
    kind: "replacement",
    on: {
      event: "damage",
      source: { subtypes: ["Desert"], zone: "battlefield" },
      object: { is: allOf("self", "banded with self") },
    },
    if: selfIs({ status: ["attacking"] }),
    with: [{ mod: "prevent" }],
  }),
  does(
    "Vigorous Charge",
    "0eie3qg",
    [
      gainsUntilEndOfTurn(TARGET, keyword("trample")),
      onlyIf(KICKED, [
        {
          do: "delay",
          trigger: { on: [{ event: "damage", source: { is: TARGET }, combat: true }], batch: 1 },
          body: { effects: [{ do: "gain life", amount: "event amount" }] },
          until: "end of turn",
          repeats: true,
        },
      ]),
    ],
    { objects: CREATURE },
  ),
  does("Quest for Pure Flame", "0nsiqkd", [
    {
      do: "replace",
      replacement: { on: { event: "damage", source: { controller: "you" } }, with: [{ mod: "multiply", amount: 2 }] },
      until: "end of turn",
    },
  ]),
  does(
    "Torch the Tower",
    "0ovsk2n",
    [
      onlyIf(WAS_BARGAINED, [dealing(3, TARGET), { do: "action", action: "scry", amount: 1 }], [dealing(2, TARGET)]),
      {
        do: "replace",
        replacement: {
          on: { ...DIES, object: { history: { event: "damage", source: SELF } } },
          with: [{ mod: "zone", to: "exile" }],
        },
        until: "end of turn",
      },
    ],
    { objects: CREATURE_OR_PLANESWALKER },
  ),
  does("Sword of Hours", "164ybdv", [
    { do: "roll", sides: 12, as: "result" },
    onlyIf(either([compare(howManyOf("result"), ">", "event amount"), compare(howManyOf("result"), "=", 12)]), [
      addCounters("event source", countersOn("event source", "+1/+1")),
    ]),
  ]),
  does(
    "Tamiyo, Field Researcher",
    "15p00r7",
    [
      {
        do: "delay",
        trigger: { on: [{ event: "damage", source: { is: TARGET }, combat: true }], batch: 1, per: "source" },
        body: { effects: [DRAW] },
        until: "your next turn",
        repeats: true,
      },
    ],
    { objects: CREATURE, count: 2, min: 0 },
  ),
  does(
    "Debt of Loyalty",
    "0bzumsj",
    [
      {
        do: "replace",
        replacement: {
          on: { event: "destroy", object: { is: TARGET } },
          regeneration: true,
          with: [
            {
              mod: "instead",
              effects: [
                { do: "heal", what: "event object" },
                { do: "tap", what: "event object" },
                { do: "remove from combat", what: "event object" },
                lastingChange("event object", "forever", { change: "control", by: "you" }),
              ],
            },
          ],
        },
        until: "end of turn",
        once: true,
      },
    ],
    { objects: CREATURE },
  ),
];
