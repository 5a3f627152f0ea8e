/** Single cards whose abilities trigger as an upkeep begins. */

import type { Amount, Effect, Filter, Ref } from "../../../../cards/index.ts";
import {
  addCounters,
  atLeast,
  atNext,
  CREATURE,
  count,
  keyword,
  may,
  one,
  SACRIFICE_SELF,
  saved,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum } from "../../../terms/amounts.ts";
import { compare, either, matches, negated } from "../../../terms/conditions.ts";
import type { Doing } from "../../../terms/effects.ts";
import { all, merge, not, PERMANENT_TYPED } from "../../../terms/filters.ts";
import { does, type WrittenOut } from "../written-out.ts";
import {
  allOf,
  cardsIn,
  exists,
  gainsUntilEndOfTurn,
  howManyOf,
  IS_MONARCH,
  inGraveyard,
  LAND,
  manaValueAtMost,
  onlyIf,
  pick,
  put,
  SHUFFLE,
  searchFor,
  select,
  statOf,
  those,
  topOf,
} from "./shorthand.ts";

const THEY = "event player";
const handOf = (owner: Ref): Ref => all(cardsIn("hand", owner));
const BASIC_LAND: Filter = { ...LAND, supertypes: ["basic"] };
const RUSTED: Amount = { amount: "counters", counter: "rust", on: "affected" };

/** The player whose upkeep it is targets an opponent of theirs, who must be ahead or behind as it resolves too. */
function oath(
  card: string,
  hash: string,
  measure: (player: Ref) => Amount,
  op: "<" | ">",
  ...effects: Effect[]
): WrittenOut {
  const condition = compare(measure("each"), op, measure(THEY));
  const players: Ref = { ref: "where", of: { ref: "opponents", of: THEY }, condition };
  return does(card, hash, [{ do: "may", who: THEY, effects }], { players, pickedBy: THEY });
}

function weakest(stat: "power" | "toughness"): Filter {
  return { ...CREATURE, compare: [{ stat, op: "=", to: { amount: "stat", stat, of: all(CREATURE), take: "least" } }] };
}

/** Destroys the creature with the least power. In a tie, an indestructible one can't be picked. */
const DESTROY_WEAKEST: Effect = {
  do: "destroy",
  what: one(merge(weakest("power"), not({ keywords: ["indestructible"] }))),
  noRegeneration: true,
};

function withLife(take: "greatest" | "least"): Ref {
  const extreme: Amount = { amount: "stat", stat: "life", of: "each player", take };
  return { ref: "where", of: "each player", condition: compare(statOf("life", "each"), "=", extreme) };
}

const hurtsYou = (amount: number, as?: string): Effect => ({ do: "damage", to: "you", amount, as });
const giveUp = (filter: Filter, as?: string): Doing<"sacrifice"> => ({
  do: "sacrifice",
  what: one({ ...filter, controller: "you" }),
  as,
});

export const UPKEEP_CARDS: readonly WrittenOut[] = [
  oath(
    "Oath of Lieges",
    "0mb6cxm",
    (controller) => count(all({ ...LAND, controller })),
    ">",
    searchFor(BASIC_LAND, "land", { who: THEY }),
    put(saved("land"), "battlefield", { who: THEY }),
    { do: "shuffle", who: THEY },
  ),
  oath(
    "Oath of Druids",
    "1r2jux9",
    (controller) => count(all({ ...CREATURE, controller })),
    ">",
    { do: "reveal", who: THEY, what: { ref: "top until", filter: CREATURE, of: THEY }, as: "seen" },
    {
      do: "at once",
      effects: [
        put(those("seen", CREATURE), "battlefield", { who: THEY }),
        put(those("seen", not(CREATURE)), "graveyard", { who: THEY }),
      ],
    },
  ),
  oath(
    "Oath of Scholars",
    "042tjyj",
    (player) => count(handOf(player)),
    ">",
    { do: "discard", who: THEY, what: handOf(THEY) },
    { do: "draw", who: THEY, count: 3 },
  ),
  oath("Oath of Mages", "077fdww", (player) => statOf("life", player), ">", { do: "damage", to: TARGET, amount: 1 }),
  oath(
    "Oath of Ghouls",
    "189zkpc",
    (player) => count(all(inGraveyard(player, CREATURE))),
    "<",
    put(one(inGraveyard(THEY, CREATURE)), "hand", { who: THEY }),
  ),
  does("Drop of Honey", "1wnbtlt", [DESTROY_WEAKEST]),
  does("Porphyry Nodes", "1wnbtlt", [DESTROY_WEAKEST]),
  does("Purging Scythe", "1syetpj", [
    select(one(weakest("toughness")), "weakest"),
    { do: "damage", to: saved("weakest"), amount: 2 },
  ]),
  does("Killer Instinct", "03y0vcy", [
    { do: "reveal", what: topOf("you"), as: "top" },
    onlyIf(matches(saved("top"), CREATURE), [
      put(saved("top"), "battlefield", { as: "beast" }),
      gainsUntilEndOfTurn(saved("beast"), keyword("haste")),
      atNext("end", { do: "sacrifice", what: saved("beast") }),
    ]),
  ]),
  does(
    "Keen Duelist",
    "1gm72ii",
    [
      { do: "reveal", what: topOf("you"), as: "yours" },
      { do: "reveal", who: TARGET, what: topOf(TARGET), as: "theirs" },
      {
        do: "at once",
        effects: [
          { do: "lose life", amount: statOf("mana value", saved("theirs")) },
          { do: "lose life", who: TARGET, amount: statOf("mana value", saved("yours")) },
        ],
      },
      put(allOf(saved("yours"), saved("theirs")), "hand"),
    ],
    { players: "each opponent" },
  ),
  does("World Queller", "1d4ucfy", [
    may(
      { do: "choose", choice: "card type" },
      {
        do: "sacrifice",
        who: "each player",
        what: one({ kind: "permanent", chosen: "card type", controller: "actor" }),
      },
    ),
  ]),
  does("Court of Ardenvale", "13n4vej", [onlyIf(IS_MONARCH, [put(TARGET, "battlefield")], [put(TARGET, "hand")])], {
    objects: inGraveyard("you", merge(PERMANENT_TYPED, manaValueAtMost(3))),
  }),
  does("Draco", "1tvfpy0", [
    {
      do: "pay",
      cost: {
        mana: "{2}",
        times: sum(
          5,
          negative({ amount: "distinct", quality: "basic land type", among: all({ ...LAND, controller: "you" }) }),
        ),
      },
      otherwise: [SACRIFICE_SELF],
    },
  ]),
  does("Xathrid Demon", "1mnc12n", [
    {
      do: "try",
      effects: [giveUp({ ...CREATURE, other: true }, "victim")],
      then: [{ do: "lose life", who: "each opponent", amount: statOf("power", saved("victim")) }],
      otherwise: [
        { do: "tap", what: "self" },
        { do: "lose life", amount: 7 },
      ],
    },
  ]),
  does("Canopy Gargantuan", "0gz9z7g", [
    addCounters(all({ ...YOUR_CREATURE, other: true }), statOf("toughness", "affected")),
  ]),
  does("Loxodon Peacekeeper", "1hhmznb", [
    select(pick(withLife("least")), "poorest"),
    { do: "apply", to: "self", changes: [{ change: "control", by: saved("poorest") }], until: "forever" },
  ]),
  does("Celestial Convergence", "08xv0fu", [
    { do: "remove counters", on: "self", counter: "omen", amount: 1 },
    onlyIf(negated(selfIs({ counter: "omen" })), [
      onlyIf(
        atLeast(count(withLife("greatest")), 2),
        [{ do: "draw game" }],
        [{ do: "win", who: withLife("greatest") }],
      ),
    ]),
  ]),
  does("Elder Spawn", "1am94yh", [
    { do: "pay", cost: { actions: [giveUp({ subtypes: ["Island"] })] }, otherwise: [SACRIFICE_SELF, hurtsYou(6)] },
  ]),
  does("Gargantuan Gorilla", "1wnep0p", [
    {
      do: "may",
      effects: [giveUp({ subtypes: ["Forest"] }, "forest")],
      then: [
        onlyIf(matches(saved("forest"), { supertypes: ["snow"] }), [gainsUntilEndOfTurn("self", keyword("trample"))]),
      ],
      otherwise: [SACRIFICE_SELF, hurtsYou(7)],
    },
  ]),
  does("Cosmic Horror", "09aulwh", [
    {
      do: "pay",
      cost: { mana: "{3}{B}{B}{B}" },
      otherwise: [{ do: "destroy", what: "self", as: "horror" }, onlyIf(exists(saved("horror")), [hurtsYou(7)])],
    },
  ]),
  does("Minion of Leshrac", "0bpi79y", [
    {
      do: "pay",
      cost: { actions: [giveUp({ ...CREATURE, other: true })] },
      otherwise: [
        hurtsYou(5, "hurt"),
        onlyIf({ test: "among", what: "you", among: saved("hurt") }, [{ do: "tap", what: "self" }]),
      ],
    },
  ]),
  does("Demonic Hordes", "1lf3cuy", [
    {
      do: "pay",
      cost: { mana: "{B}{B}{B}" },
      otherwise: [
        { do: "tap", what: "self" },
        { do: "sacrifice", what: pick(all({ ...LAND, controller: "you" }), 1, { by: "each opponent" }) },
      ],
    },
  ]),
  does("Skullcage", "06vkbuu", [
    onlyIf(either([compare(count(handOf(THEY)), "<", 3), compare(count(handOf(THEY)), ">", 4)]), [
      { do: "damage", to: THEY, amount: 2 },
    ]),
  ]),
  does("Elfhame Sanctuary", "0x7xlqc", [
    may(searchFor(BASIC_LAND, "land"), { do: "reveal", what: saved("land") }, put(saved("land"), "hand"), SHUFFLE, {
      do: "replace",
      replacement: { on: { event: "step", step: "draw", player: "you" }, with: [{ mod: "instead", effects: [] }] },
      until: "end of turn",
    }),
  ]),
  does(
    "Descendant of Masumaro",
    "14t42l4",
    [
      addCounters("self", count(handOf("you"))),
      { do: "remove counters", on: "self", counter: "+1/+1", amount: count(handOf(TARGET)) },
    ],
    { players: "each opponent" },
  ),
  does("Mist of Stagnation", "0s2yc8u", [
    select(pick(all({ kind: "permanent" }), count(all(inGraveyard(THEY)))), "freed", THEY),
    { do: "untap", who: THEY, what: saved("freed") },
  ]),
  does("Lily Bowen, Raging Grandma", "010ezk2", [
    { do: "note", amount: { amount: "counters", counter: "+1/+1", on: "self" }, as: "had" },
    onlyIf(
      compare(statOf("power", "self"), "<=", 16),
      [addCounters("self", howManyOf("had"))],
      [
        { do: "remove counters", on: "self", counter: "+1/+1", amount: sum(howManyOf("had"), -1), as: "shed" },
        { do: "gain life", amount: howManyOf("shed") },
      ],
    ),
  ]),
  does("Game Preserve", "0ff2j25", [
    { do: "reveal", who: "each player", what: topOf("actor"), as: "tops" },
    onlyIf(negated(exists(those("tops", not(CREATURE)))), [put(saved("tops"), "battlefield", { controller: "owner" })]),
  ]),
  does("Curse of the Pierced Heart", "0ol3509", [
    select(pick(allOf(THEY, all({ types: ["planeswalker"], controller: THEY }))), "victim"),
    { do: "damage", to: saved("victim"), amount: 1 },
  ]),
  does(
    "Corrosion",
    "1xrcp5f",
    [
      addCounters(all({ types: ["artifact"], controller: TARGET }), 1, "rust"),
      { do: "destroy", what: all({ types: ["artifact"], ...manaValueAtMost(RUSTED) }), noRegeneration: true },
    ],
    { players: "each opponent" },
  ),
  does("Descent into Madness", "1b5qabp", [
    addCounters("self", 1, "despair"),
    { do: "note", amount: { amount: "counters", counter: "despair", on: "self" }, as: "x" },
    put(pick(allOf(all({ kind: "permanent", controller: "actor" }), handOf("actor")), howManyOf("x")), "exile", {
      who: "each player",
    }),
  ]),
  does("Delaying Shield", "1cdax6h", [
    { do: "remove counters", on: "self", counter: "delay", amount: "all", as: "owed" },
    {
      do: "repeat",
      times: howManyOf("owed"),
      effects: [{ do: "pay", cost: { mana: "{1}{W}" }, otherwise: [{ do: "lose life", amount: 1 }] }],
    },
  ]),
];
