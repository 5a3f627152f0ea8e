/** Single cards whose abilities trigger on an attack, a block or damage, or at a step after the upkeep. */

import type { Amount, Effect, Ref } from "../../../../cards/index.ts";
import {
  ATTACKS,
  addCounters,
  atLeast,
  atNext,
  boost,
  CREATURE,
  count,
  DIES,
  DRAW,
  happened,
  keyword,
  may,
  one,
  SACRIFICE_SELF,
  saved,
  selfIs,
  TARGET,
  when,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum, times } from "../../../terms/amounts.ts";
import { both, compare, matches, negated } from "../../../terms/conditions.ts";
import { all, not } from "../../../terms/filters.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { takingOneOfEach } from "./entering.ts";
import {
  ANY_TARGET,
  anyNumber,
  cardsIn,
  controllerOf,
  exiling,
  exists,
  gainsUntilEndOfTurn,
  howManyOf,
  inGraveyard,
  LAND,
  onlyIf,
  pick,
  put,
  SHUFFLE,
  searchFor,
  statOf,
  those,
  tokenOf,
  topOf,
} from "./shorthand.ts";

const THEY = "event player";
const handSize = (owner: Ref): Amount => count(all(cardsIn("hand", owner)));
const HELD = selfIs({ status: ["held since turn began"] });
const BORROWED = count(all({ kind: "permanent", controller: "actor", ...not({ owner: "actor" }) }));

function giveTo(by: Ref, to: Ref): Effect {
  return { do: "apply", to, changes: [{ change: "control", by }], until: "forever" };
}

export const ATTACK_CARDS: readonly WrittenOut[] = [
  does("Bloodcrazed Socialite", "0aiwvhq", [
    {
      do: "may",
      effects: [{ do: "sacrifice", what: one({ kind: "token", subtypes: ["Blood"], controller: "you" }) }],
      then: [boost("self", 2)],
    },
  ]),
  does("Kari Zev, Skyship Raider", "0k08lsi", [
    {
      do: "create",
      token: tokenOf(2, "R", ["Monkey"], { name: "Ragavan", supertypes: ["legendary"], toughness: 1 }),
      tapped: true,
      attacking: true,
      as: "monkey",
    },
    atNext("end of combat", put(saved("monkey"), "exile")),
  ]),
  does("Surtland Flinger", "180j22f", [
    {
      do: "may",
      effects: [{ do: "sacrifice", what: one({ ...YOUR_CREATURE, other: true }), as: "flung" }],
      then: [
        {
          do: "reflexive",
          body: {
            targets: [ANY_TARGET],
            effects: [
              {
                do: "damage",
                to: TARGET,
                amount: times(statOf("power", saved("flung")), {
                  amount: "if",
                  condition: matches(saved("flung"), { subtypes: ["Giant"] }),
                  then: 2,
                  otherwise: 1,
                }),
              },
            ],
          },
        },
      ],
    },
  ]),
  does("Kain, Traitorous Dragoon", "0c4ccu1", [
    {
      do: "try",
      effects: [giveTo(THEY, "self")],
      then: [
        { do: "draw", count: "event amount" },
        { do: "create", token: { token: "predefined", name: "Treasure" }, count: "event amount", tapped: true },
        { do: "lose life", amount: "event amount" },
      ],
    },
  ]),
  does("Lost in the Woods", "0fnte8n", [
    { do: "reveal", what: topOf("you"), as: "top" },
    onlyIf(matches(saved("top"), { subtypes: ["Forest"] }), [{ do: "remove from combat", what: "event object" }]),
    put(saved("top"), "library", { position: "bottom" }),
  ]),
  does(
    "Blim, Comedic Genius",
    "0mi4016",
    [
      giveTo(THEY, TARGET),
      { do: "lose life", who: "each player", amount: BORROWED },
      { do: "discard", who: "each player", what: pick(all(cardsIn("hand", "actor")), BORROWED) },
    ],
    { objects: { kind: "permanent", controller: "you" } },
  ),
  does("Agrus Kos, Wojek Veteran", "1izo4gu", [
    boost(all({ ...CREATURE, status: ["attacking"], colors: ["R"] }), 2, 0),
    boost(all({ ...CREATURE, status: ["attacking"], colors: ["W"] }), 0, 2),
  ]),
  does("Mr. Foxglove", "1mcvnlc", [
    { do: "draw", count: sum(handSize("defending player"), negative(handSize("you"))), as: "drawn" },
    onlyIf(negated(exists(saved("drawn"))), [may(put(one(cardsIn("hand", "you", CREATURE)), "battlefield"))]),
  ]),
  does("Greatbow Doyen", "022kb1p", [
    { do: "damage", from: "event source", to: controllerOf("event object"), amount: "event amount" },
  ]),
  does("Mirko Vosk, Mind Drinker", "1gygll0", [
    { do: "reveal", who: THEY, what: { ref: "top until", filter: LAND, count: 4, of: THEY }, as: "seen" },
    put(saved("seen"), "graveyard", { who: THEY }),
  ]),
  does("Cecil, Dark Knight", "1m4tdbw", [
    { do: "lose life", amount: "event amount" },
    onlyIf(compare(times(2, statOf("life", "you")), "<=", statOf("starting life", "you")), [
      { do: "untap", what: "self" },
      { do: "transform", what: "self" },
    ]),
  ]),
  does("Righteous Indignation", "1o51jai", [boost("event object", 1)]),
  does("Order of the Mirror // Order of the Alabaster Host", "1xu2ats", [boost("event source", -1)]),
  does(
    "Misfortune Teller",
    "18gpi4h",
    [
      put(TARGET, "exile"),
      onlyIf(matches(TARGET, CREATURE), [{ do: "create", token: tokenOf(2, "B", ["Rogue"]) }]),
      onlyIf(matches(TARGET, LAND), [{ do: "create", token: { token: "predefined", name: "Treasure" } }]),
      onlyIf(matches(TARGET, { noneOf: [CREATURE, LAND] }), [{ do: "gain life", amount: 3 }]),
    ],
    { objects: cardsIn("graveyard") },
  ),
  does(
    "Harper Recruiter",
    "1cw2yqk",
    takingOneOfEach(
      { do: "look", what: topOf("you", 4), as: "seen" },
      ["Cleric", "Rogue", "Warrior", "Wizard"].map((type) => ({ subtypes: [type] })),
    ),
  ),
  does("Isperia the Inscrutable", "1h76yyn", [
    { do: "choose", choice: "name" },
    { do: "reveal", who: THEY, what: all(cardsIn("hand", THEY)), as: "hand" },
    onlyIf(exists(those("hand", { chosen: "name" })), [
      searchFor({ ...CREATURE, keywords: ["flying"] }, "flier"),
      { do: "reveal", what: saved("flier") },
      put(saved("flier"), "hand"),
      SHUFFLE,
    ]),
  ]),
  does("Scalpelexis", "0qyxhcn", [
    {
      do: "process",
      effects: [
        exiling(topOf(THEY, 4), "four", THEY),
        onlyIf(atLeast({ amount: "most alike", quality: "name", among: saved("four") }, 2), [{ do: "again" }]),
      ],
    },
  ]),
  does("Atemsis, All-Seeing", "1es4tir", [
    may(
      { do: "reveal", what: all(cardsIn("hand", "you")), as: "hand" },
      onlyIf(atLeast({ amount: "distinct", quality: "mana value", among: saved("hand") }, 6), [
        { do: "lose", who: THEY },
      ]),
    ),
  ]),
  does("Fell Shepherd", "1rlydk3", [
    may(put(all(inGraveyard("you", { ...CREATURE, history: { event: "move", from: "battlefield" } })), "hand")),
  ]),
  does("Strength-Testing Hammer", "1gyjmq7", [
    { do: "roll", sides: 6, as: "result" },
    boost("event object", howManyOf("result"), 0),
    onlyIf(
      atLeast(statOf("power", "event object"), { amount: "stat", stat: "power", of: all(CREATURE), take: "greatest" }),
      [DRAW],
    ),
  ]),
  does("Baldin, Century Herdmaster", "12pzv5i", [boost(TARGET, 0, handSize("you"))], {
    objects: CREATURE,
    count: 100,
    min: 0,
  }),
  does(
    "Unruly Krasis",
    "0xaxrjz",
    [
      may({
        do: "apply",
        to: TARGET,
        changes: [{ change: "set stats", power: statOf("power", "self"), toughness: statOf("power", "self") }],
        until: "end of turn",
      }),
    ],
    { objects: { ...YOUR_CREATURE, other: true } },
  ),
  does("Garnet, Princess of Alexandria", "04um407", [
    {
      do: "remove counters",
      on: anyNumber(all({ subtypes: ["Saga"], controller: "you" })),
      counter: "lore",
      amount: 1,
      as: "lore",
    },
    addCounters("self", howManyOf("lore")),
  ]),
  does("Angelic Skirmisher", "0xf3htf", [
    {
      do: "either",
      options: (["first strike", "vigilance", "lifelink"] as const).map((name) => [
        gainsUntilEndOfTurn(all(YOUR_CREATURE), keyword(name)),
      ]),
    },
  ]),
  does("Bounty of the Luxa", "1343are", [
    { do: "remove counters", on: "self", counter: "flood", amount: "all", as: "drained" },
    onlyIf(
      atLeast(howManyOf("drained"), 1),
      [{ do: "add mana", mana: { mana: "listed", options: [["C", "G", "U"]] } }],
      [addCounters("self", 1, "flood"), DRAW],
    ),
  ]),
  does("Skeletal Swarming", "1s1qcfz", [
    {
      do: "create",
      token: tokenOf(1, "B", ["Skeleton"]),
      tapped: true,
      count: { amount: "if", condition: happened({ ...DIES, object: CREATURE }), then: 2, otherwise: 1 },
    },
  ]),
  does("Erg Raiders", "0tk16bc", [onlyIf(HELD, [{ do: "damage", to: "you", amount: 2 }])]),
  means(
    "Mad Dog",
    "17k0cf6",
    when({ event: "step", step: "end", player: "you" }, [SACRIFICE_SELF], {
      if: both(HELD, negated(happened(ATTACKS))),
    }),
  ),
  does("Keldon Twilight", "14xwwgi", [
    { do: "sacrifice", who: THEY, what: one({ ...CREATURE, controller: THEY, status: ["held since turn began"] }) },
  ]),
  does("Kynaios and Tiro of Meletis", "1cea3uv", [
    DRAW,
    {
      do: "may",
      who: "each player",
      effects: [put(one(cardsIn("hand", "actor", LAND)), "battlefield", { who: "actor" })],
      as: "did",
    },
    {
      do: "draw",
      who: {
        ref: "where",
        of: "each opponent",
        condition: negated({ test: "among", what: "each", among: saved("did") }),
      },
      count: 1,
    },
  ]),
  does(
    "Enchanter's Bane",
    "0qopy4k",
    [
      {
        do: "pay",
        who: controllerOf(TARGET),
        cost: { actions: [{ do: "sacrifice", who: "actor", what: TARGET }] },
        otherwise: [{ do: "damage", from: TARGET, to: controllerOf(TARGET), amount: statOf("mana value", TARGET) }],
      },
    ],
    { objects: { types: ["enchantment"] } },
  ),
];
