/** Single cards that put a choice to each player, or that single a player out. */

import type { Effect, Filter, Ref, TokenSpec } from "../../../../cards/index.ts";
import { ZONES } from "../../../../cards/index.ts";
import { CREATURE, DRAW, keyword, one, TARGET, YOUR_CREATURE } from "../../../../cards/keywords/shorthand.ts";
import { sum } from "../../../terms/amounts.ts";
import { both, compare, matches, negated } from "../../../terms/conditions.ts";
import { all, anyOf, merge, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { keepingOneOfEach } from "../../verbs/dividing.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  ARTIFACT_OR_ENCHANTMENT,
  allOf,
  CREATURE_OR_PLANESWALKER,
  exists,
  gainsUntilEndOfTurn,
  howManyOf,
  inGraveyard,
  NONLAND,
  onlyIf,
  put,
  ruleFor,
  statOf,
  those,
  tokenOf,
  topOf,
  upTo,
} from "./shorthand.ts";

const TREASURE: TokenSpec = { token: "predefined", name: "Treasure" };
const YOU_AND_YOUR_PLANESWALKERS = allOf("you", all({ types: ["planeswalker"], controller: "you" }));
const KEPT_TYPES = ["artifact", "creature", "enchantment", "planeswalker"] as const;
const NOT_THE_CASTER: Ref = {
  ref: "where",
  of: "each player",
  condition: negated({ test: "among", what: "each", among: "event player" }),
};

/** Each opponent picks a word, and is saved under that word. */
function opponentsChoose(among: readonly string[]): Effect {
  const noted = among.map((word) => onlyIf({ test: "chosen word", word }, [{ do: "select", what: "each", as: word }]));
  return {
    do: "for each",
    of: "each opponent",
    together: true,
    effects: [{ do: "choose", who: "each", choice: "word", among }, ...noted],
  };
}

function forWhoChose(word: string, ...effects: Effects): Effect {
  return { do: "for each", of: saved(word), effects: [{ do: "try", effects }] };
}

/** You choose first, and then the others. */
function eachMayChoose(filter: Filter): Effects {
  return (["you", "each other player"] as const).map((who) => ({
    do: "select",
    who,
    what: upTo(1, all(filter)),
    as: who,
  }));
}

const CHOSEN_BY_ANYONE = allOf(saved("you"), saved("each other player"));

function sacrificeAllBut(filter: Filter, ...kept: readonly string[]): Effect {
  return {
    do: "sacrifice",
    who: "each player",
    what: all(merge(filter, { controller: "actor", noneOf: kept.map((name) => ({ is: saved(name) })) })),
  };
}

export const PLAYER_CARDS: readonly WrittenOut[] = [
  does("Seize the Spotlight", "0fe3g8f", [
    opponentsChoose(["fame", "fortune"]),
    {
      do: "for each",
      of: saved("fame"),
      effects: [{ do: "select", what: one({ ...CREATURE, controller: "each" }), as: "seized" }],
    },
    { do: "apply", to: saved("seized"), changes: [{ change: "control", by: "you" }], until: "end of turn" },
    { do: "untap", what: saved("seized") },
    gainsUntilEndOfTurn(saved("seized"), keyword("haste")),
    forWhoChose("fortune", DRAW, { do: "create", token: TREASURE }),
  ]),
  does("Master of Ceremonies", "17uxg02", [
    opponentsChoose(["money", "friends", "secrets"]),
    forWhoChose("money", { do: "create", who: allOf("you", "each"), token: TREASURE }),
    forWhoChose("friends", {
      do: "create",
      who: allOf("you", "each"),
      token: tokenOf(1, "G", ["Citizen"], { colors: ["W", "G"] }),
    }),
    forWhoChose("secrets", { do: "draw", who: allOf("you", "each"), count: 1 }),
  ]),
  does("Orzhov Advokist", "02twxy4", [
    {
      do: "may",
      who: "each player",
      effects: [
        {
          do: "add counters",
          who: "actor",
          on: one({ ...CREATURE, controller: "actor" }),
          counter: "+1/+1",
          amount: 2,
        },
      ],
      then: [
        ruleFor(
          all({ ...CREATURE, controller: "actor" }),
          { rule: "can't attack", whom: YOU_AND_YOUR_PLANESWALKERS },
          "your next turn",
        ),
      ],
    },
  ]),
  does("Zenith Chronicler", "08u6lng", [{ do: "draw", who: NOT_THE_CASTER, count: 1 }]),
  does("The Lord of Pain", "1mn0gce", [{ do: "damage", to: TARGET, amount: statOf("mana value", "event object") }], {
    players: NOT_THE_CASTER,
  }),
  does("Druid of Purification", "0aaj34g", [
    ...eachMayChoose({ ...ARTIFACT_OR_ENCHANTMENT, ...not({ controller: "you" }) }),
    { do: "destroy", what: CHOSEN_BY_ANYONE },
  ]),
  does("The Legend of Yangchen // Avatar Yangchen", "1rga6ux", [
    ...eachMayChoose({ controller: "each opponent", compare: [{ stat: "mana value", op: ">=", to: 3 }] }),
    put(CHOSEN_BY_ANYONE, "exile"),
  ]),
  does("Professor Onyx", "0m1dcga", [
    {
      do: "repeat",
      times: 7,
      effects: [
        {
          do: "may",
          who: "each opponent",
          effects: [{ do: "discard", who: "actor", what: one({ kind: "card", zone: "hand", owner: "actor" }) }],
          otherwise: [{ do: "lose life", who: "actor", amount: 3 }],
        },
      ],
    },
  ]),
  does("Patriarch's Bidding", "13ffqpp", [
    {
      do: "for each",
      of: "each player",
      together: true,
      effects: [
        { do: "choose", who: "each", choice: "creature type" },
        { do: "select", what: all(inGraveyard("each player", { ...CREATURE, chosen: "creature type" })), as: "bidden" },
      ],
    },
    put(allOf(those("bidden", { owner: "actor" })), "battlefield", { who: "each player" }),
  ]),
  does("Breach the Multiverse", "1dul917", [
    { do: "mill", who: "each player", count: 10 },
    {
      do: "for each",
      of: "each player",
      effects: [{ do: "select", what: one(inGraveyard("each", CREATURE_OR_PLANESWALKER)), as: "picked" }],
    },
    put(saved("picked"), "battlefield"),
    // They enter as they are, and become Phyrexians only afterwards.
    {
      do: "try",
      effects: [
        {
          do: "apply",
          to: all(YOUR_CREATURE),
          changes: [{ change: "add types", subtypes: ["Phyrexian"] }],
          until: "forever",
        },
      ],
    },
  ]),
  does("Promise of Loyalty", "1d27azt", [
    { do: "select", who: "each player", what: one({ ...CREATURE, controller: "actor" }), as: "sworn" },
    { do: "add counters", who: "each player", on: those("sworn", { controller: "actor" }), counter: "vow", amount: 1 },
    sacrificeAllBut(CREATURE, "sworn"),
    {
      do: "for each",
      of: saved("sworn"),
      effects: [
        ruleFor(
          "each",
          { rule: "can't attack", whom: YOU_AND_YOUR_PLANESWALKERS },
          { while: matches("each", { counter: "vow" }) },
        ),
      ],
    },
  ]),
  does("Tragic Arrogance", "0zbokv0", [
    keepingOneOfEach(KEPT_TYPES, "each player", "you", ""),
    sacrificeAllBut(NONLAND, ...KEPT_TYPES),
  ]),
  does("The Eternal Wanderer", "1h14qdc", [
    keepingOneOfEach(["creature"], "each player", "you", ""),
    sacrificeAllBut(CREATURE, "creature"),
  ]),
  means(
    "Trouble in Pairs",
    "0c8l0mj",
    {
      kind: "triggered",
      trigger: { on: [{ event: "attack", by: "each opponent", object: { attacking: "you" } }], batch: 2 },
      effects: [DRAW],
    },
    {
      kind: "triggered",
      trigger: { on: (["draw", "cast"] as const).map((event) => ({ event, player: "each opponent", nth: 2 })) },
      effects: [DRAW],
    },
  ),
  does("Approach of the Second Sun", "08zv1oz", [
    onlyIf(
      both(
        matches("self", { castFrom: "hand", owner: "you", castBy: "you" }),
        compare({ amount: "spells this game", filter: { name: "Approach of the Second Sun" } }, ">=", 2),
      ),
      [{ do: "win" }],
      [put("self", "library", { position: 7 }), { do: "gain life", amount: 7 }],
    ),
  ]),
  does("Well of Lost Dreams", "0nlqcr9", [
    { do: "choose", choice: "number", most: "event amount", as: "n" },
    { do: "pay", cost: { mana: "{1}", times: howManyOf("n") }, then: [{ do: "draw", count: howManyOf("n") }] },
  ]),
  does(
    "Commander's Insight",
    "0skmclm",
    [
      {
        do: "draw",
        who: TARGET,
        count: sum("X", {
          amount: "command zone casts",
          of: all({ status: ["commander"], owner: TARGET, zone: ZONES }),
        }),
      },
    ],
    { players: "each player" },
  ),
  means("Out of the Tombs", "1khnxva", {
    kind: "replacement",
    on: { event: "draw", player: "you" },
    if: negated(exists(topOf("you"))),
    with: [
      {
        mod: "instead",
        effects: [
          { do: "try", effects: [put(one(inGraveyard("you", CREATURE)), "battlefield")], otherwise: [{ do: "lose" }] },
        ],
      },
    ],
  }),
  does(
    "Lost Days",
    "1q3myio",
    [
      {
        do: "either",
        who: { ref: "owner", of: TARGET },
        options: [[put(TARGET, "library", { position: 2 })], [put(TARGET, "library", { position: "bottom" })]],
      },
      { do: "create", token: { token: "predefined", name: "Clue" } },
    ],
    { objects: anyOf([CREATURE, { types: ["enchantment"] }]) },
  ),
];
