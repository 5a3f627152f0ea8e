/** Single spells and abilities in which players bargain over cards: joining forces, piles and draws. */

import type { Amount, Effect, Ref } from "../../../../cards/index.ts";
import {
  addCounters,
  atLeast,
  CREATURE,
  count,
  creatureToken,
  keyword,
  TARGET,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum, times } from "../../../terms/amounts.ts";
import { compare } from "../../../terms/conditions.ts";
import { all, PERMANENT_TYPED } from "../../../terms/filters.ts";
import { AN_OPPONENT, saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { inPiles } from "../../verbs/dividing.ts";
import { does, type WrittenOut } from "../written-out.ts";
import {
  A_CREATURE,
  AN_OPPONENT_TARGET,
  BASIC_LAND,
  destroying,
  discarding,
  drawing,
  gaining,
  handSize,
  heldBy,
  losing,
  PERMANENT,
  revealing,
  shuffling,
} from "./common-steps.ts";
import { inHand } from "./short-effects.ts";
import {
  CREATURE_OR_PLANESWALKER,
  controllerOf,
  exiling,
  howManyOf,
  inGraveyard,
  onlyIf,
  pick,
  put,
  searchFor,
  select,
  those,
  topOf,
  unmoved,
  upTo,
} from "./shorthand.ts";

/** Each player in turn pays any amount of mana, and the sum is saved as "total". */
const JOINING_FORCES: Effect = {
  do: "in turn",
  effects: [
    { do: "choose", who: "actor", choice: "number", as: "share" },
    onlyIf(atLeast(howManyOf("share"), 1), [
      {
        do: "pay",
        who: "actor",
        cost: { mana: "{1}", times: howManyOf("share") },
        then: [{ do: "note", amount: sum(howManyOf("total"), howManyOf("share")), as: "so far" }],
      },
    ]),
    { do: "note", amount: howManyOf("so far"), as: "total" },
  ],
};

const TOTAL: Amount = howManyOf("total");
const lead = (a: Amount, b: Amount): Amount => sum(a, negative(b));
const handAndGraveyard = (taken: Ref, left: Ref): Effects => [
  put(taken, "hand"),
  put(left, "graveyard", { as: "binned" }),
];

/** You make the piles of the cards saved as "seen", and an opponent picks one. */
function opponentPicksPile(fates: (taken: Ref, left: Ref) => Effects): Effects {
  return [
    select(AN_OPPONENT, "judge"),
    ...inPiles({ name: "pile" }, "you", unmoved("seen"), saved("judge"), fates).value,
  ];
}

const drawThenDiscardOne = (cards: number): Effects => [
  { ...drawing(cards), as: "drawn" },
  { do: "discard", what: pick(those("drawn", { zone: "hand" })) },
];
const TRUCE: Effects = [
  {
    do: "for each",
    of: "each player",
    effects: [
      { do: "choose", who: "each", choice: "number", most: 2, as: "wanted" },
      { ...drawing(howManyOf("wanted"), "each"), as: "drawn" },
      gaining(times(2, lead(2, count(saved("drawn")))), "each"),
    ],
  },
];

export const BARGAIN_CARDS: readonly WrittenOut[] = [
  does("Minds Aglow", "17x3y42", [JOINING_FORCES, drawing(TOTAL, "each player")]),
  does("Shared Trauma", "0yskj42", [JOINING_FORCES, { do: "mill", who: "each player", count: TOTAL }]),
  does("Alliance of Arms", "0afyw7e", [
    JOINING_FORCES,
    { do: "create", who: "each player", token: creatureToken(1, ["W"], ["Soldier"]), count: TOTAL },
  ]),
  does("Collective Voyage", "1ik7pau", [
    JOINING_FORCES,
    searchFor(BASIC_LAND, "found", { who: "each player", count: TOTAL, upTo: true }),
    put(saved("found"), "battlefield", { tapped: true, controller: "owner" }),
    shuffling("each player"),
  ]),
  does("Steam Augury", "188oghy", [revealing(topOf("you", 5), "seen"), ...opponentPicksPile(handAndGraveyard)]),
  does("Epiphany at the Drownyard", "0lgdwdm", [
    revealing(topOf("you", sum("X", 1)), "seen"),
    ...opponentPicksPile(handAndGraveyard),
  ]),
  does("Intrude on the Mind", "1jxn1hl", [
    revealing(topOf("you", 5), "seen"),
    ...opponentPicksPile(handAndGraveyard),
    {
      do: "create",
      token: creatureToken(0, [], ["Thopter"], { types: ["artifact", "creature"], abilities: [keyword("flying")] }),
      as: "thopter",
    },
    addCounters(saved("thopter"), count(saved("binned"))),
  ]),
  does("Split the Spoils", "1cxsihu", [exiling(TARGET, "seen"), ...opponentPicksPile(handAndGraveyard)], {
    objects: inGraveyard("you", PERMANENT_TYPED),
    count: 5,
    min: 0,
  }),
  does("Truth or Tale", "05rbje9", [
    revealing(topOf("you", 5), "seen"),
    ...opponentPicksPile((taken) => [put(pick(taken), "hand")]),
    put(unmoved("seen"), "library", { position: "bottom" }),
  ]),
  does("Death or Glory", "05ls9e5", [
    select(all(inGraveyard("you", CREATURE)), "seen"),
    ...opponentPicksPile((taken, left) => [put(taken, "exile"), put(left, "battlefield")]),
  ]),
  does("Soldevi Sage", "0ibaso7", drawThenDiscardOne(3)),
  does("Krovikan Sorcerer", "03tsati", drawThenDiscardOne(2)),
  does("Read the Runes", "1hzojjf", [
    { ...drawing("X"), as: "drawn" },
    { do: "sacrifice", what: upTo(count(saved("drawn")), heldBy("you", PERMANENT)), as: "paid" },
    discarding(lead(count(saved("drawn")), count(saved("paid")))),
  ]),
  does("Tales of the Ancestors", "08173tm", [
    { do: "note", amount: { amount: "greatest for one", of: "each player", value: handSize("each") }, as: "most" },
    onlyIf(atLeast(howManyOf("most"), 1), [drawing(lead(howManyOf("most"), handSize("actor")), "each player")]),
  ]),
  does("Teachings of the Archaics", "12n01ln", [
    onlyIf(
      { test: "some", of: "each opponent", condition: atLeast(handSize("each"), sum(handSize("you"), 4)) },
      [drawing(3)],
      [
        onlyIf({ test: "some", of: "each opponent", condition: compare(handSize("each"), ">", handSize("you")) }, [
          drawing(2),
        ]),
      ],
    ),
  ]),
  does(
    "Isildur's Fateful Strike",
    "0q1hqur",
    [
      destroying(TARGET),
      put(pick(inHand(controllerOf(TARGET)), lead(handSize(controllerOf(TARGET)), 4)), "exile", {
        who: controllerOf(TARGET),
      }),
    ],
    A_CREATURE,
  ),
  does(
    "Remorseless Punishment",
    "1m5ky42",
    [
      {
        do: "repeat",
        times: 2,
        effects: [
          {
            do: "pay",
            who: TARGET,
            cost: {
              oneOf: [
                { actions: [discarding(2, TARGET)] },
                { actions: [{ do: "sacrifice", who: TARGET, what: pick(heldBy(TARGET, CREATURE_OR_PLANESWALKER)) }] },
              ],
            },
            otherwise: [losing(5, TARGET)],
          },
        ],
      },
    ],
    AN_OPPONENT_TARGET,
  ),
  does("Diminishing Returns", "09m0ivo", [
    put(all({ kind: "card", zone: ["hand", "graveyard"] }), "library"),
    shuffling("each player"),
    put(topOf("you", 10), "exile"),
    {
      do: "for each",
      of: "each player",
      effects: [
        { do: "choose", who: "each", choice: "number", most: 7, as: "wanted" },
        drawing(howManyOf("wanted"), "each"),
      ],
    },
  ]),
  does("Truce", "1idl7ob", TRUCE),
  does("Temporary Truce", "1idl7ob", TRUCE),
  does(
    "Trade Secrets",
    "0u1132z",
    [
      {
        do: "process",
        effects: [
          drawing(2, TARGET),
          { do: "choose", choice: "number", most: 4, as: "wanted" },
          drawing(howManyOf("wanted")),
          { do: "may", who: TARGET, effects: [{ do: "again" }] },
        ],
      },
    ],
    AN_OPPONENT_TARGET,
  ),
];
