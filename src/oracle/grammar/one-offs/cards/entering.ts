/** Single cards whose abilities trigger as a permanent enters. */

import {
  BASIC_LAND_TYPES,
  type Body,
  COLORS,
  type Effect,
  type Filter,
  type Ref,
  type TargetSpec,
} from "../../../../cards/index.ts";
import {
  addCounters,
  boost,
  CREATURE,
  count,
  DRAW,
  keyword,
  may,
  one,
  SACRIFICE_SELF,
  saved,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum } from "../../../terms/amounts.ts";
import { matches, negated } from "../../../terms/conditions.ts";
import { all, merge, not, PERMANENT_TYPED } from "../../../terms/filters.ts";
import { does, type WrittenOut } from "../written-out.ts";
import {
  ARTIFACT_OR_ENCHANTMENT,
  allOf,
  anyNumber,
  cardsIn,
  castFree,
  controllerOf,
  exiling,
  exists,
  gainsUntilEndOfTurn,
  howManyOf,
  inGraveyard,
  LAND,
  manaValueAtMost,
  NONLAND,
  onlyIf,
  pick,
  put,
  ruleFor,
  SHUFFLE,
  searchFor,
  select,
  statOf,
  those,
  tokenOf,
  topOf,
  underLibrary,
  unmoved,
  upTo,
} from "./shorthand.ts";

const OTHER_CREATURE: Filter = { ...YOUR_CREATURE, other: true };
const THEIR_CREATURES = all({ ...CREATURE, controller: "each" });
const ONE_PER_OPPONENT: TargetSpec = {
  objects: { ...CREATURE, controller: "each opponent" },
  count: "any",
  group: "one for each player",
};
const HAND = all(cardsIn("hand", "you"));

function strongest(filter: Filter, of: Ref): Filter {
  return {
    ...filter,
    compare: [{ stat: "power", op: "=", to: { amount: "stat", stat: "power", of, take: "greatest" } }],
  };
}

/** A card that is of several kinds is taken as just one of them. */
export function takingOneOfEach(top: Effect & { readonly as: string }, kinds: readonly Filter[]): Effect[] {
  const names = kinds.map((_, at) => `kind ${at}`);
  const taken = allOf(...names.map(saved));
  return [
    top,
    ...kinds.map((kind, at) => {
      const left = merge(kind, at > 0 ? not({ is: allOf(...names.slice(0, at).map(saved)) }) : undefined);
      return select(upTo(1, those(top.as, left)), `kind ${at}`);
    }),
    ...(top.do === "look" ? [{ do: "reveal", what: taken } as const] : []),
    put(taken, "hand"),
    underLibrary(unmoved(top.as)),
  ];
}

/** "You may ... one or more. When you do": picking none is the way to decline. */
function whenSome(name: string, body: Body): Effect {
  return onlyIf(exists(saved(name)), [{ do: "reflexive", body }]);
}

function whenLeaves(is: Ref, effect: Effect): Effect {
  return {
    do: "delay",
    trigger: { on: [{ event: "move", from: "battlefield", object: { is } }] },
    body: { effects: [effect] },
  };
}

export const ENTERING_CARDS: readonly WrittenOut[] = [
  does("Confusion in the Ranks", "1f74znl", [{ do: "exchange control", what: "event object", with: TARGET }], {
    objects: {
      kind: "permanent",
      shares: { quality: "card type", with: "event object" },
      ...not({ controller: controllerOf("event object") }),
    },
    pickedBy: controllerOf("event object"),
  }),
  does("Desecrator Hag", "0v7zt1v", [
    put(one(strongest(inGraveyard("you", CREATURE), all(inGraveyard("you", CREATURE)))), "hand"),
  ]),
  does(
    "Dinrova Horror",
    "1f231nj",
    [
      select({ ref: "owner", of: TARGET }, "owner"),
      put(TARGET, "hand"),
      { do: "discard", who: saved("owner"), what: one(cardsIn("hand", saved("owner"))) },
    ],
    { objects: { kind: "permanent" } },
  ),
  does("Sundering Titan", "1034kfw", [
    ...[...BASIC_LAND_TYPES.keys()].map((type) =>
      select(one({ ...LAND, subtypes: [type], implied: "subtypes" }), type),
    ),
    { do: "destroy", what: allOf(...[...BASIC_LAND_TYPES.keys()].map(saved)) },
  ]),
  does(
    "Atraxa, Grand Unifier",
    "02nsqh9",
    takingOneOfEach(
      { do: "reveal", what: topOf("you", 10), as: "seen" },
      (
        [
          "artifact",
          "battle",
          "creature",
          "enchantment",
          "instant",
          "kindred",
          "land",
          "planeswalker",
          "sorcery",
        ] as const
      ).map((type) => ({ types: [type] })),
    ),
  ),
  does(
    "Kaalia, Zenith Seeker",
    "0zzaqnd",
    takingOneOfEach(
      { do: "look", what: topOf("you", 6), as: "seen" },
      ["Angel", "Demon", "Dragon"].map((type) => ({ subtypes: [type] })),
    ),
  ),
  does(
    "Transcendent Dragon",
    "1evpam7",
    [{ do: "counter", what: TARGET, to: "exile", as: "countered" }, castFree(those("countered", { zone: "exile" }))],
    { objects: { kind: "spell" } },
  ),
  does("Keldon Firebombers", "1muydai", [
    select(pick(all({ ...LAND, controller: "actor" }), 3), "kept", "each player"),
    { do: "sacrifice", who: "each player", what: all({ ...LAND, controller: "actor", ...not({ is: saved("kept") }) }) },
  ]),
  does("Breaching Dragonstorm", "00p9xdq", [
    exiling({ ref: "top until", filter: NONLAND }, "seen"),
    select(those("seen", { ...NONLAND, zone: "exile" }), "hit"),
    castFree(saved("hit"), { spell: manaValueAtMost(8) }),
    put(those("hit", { zone: "exile" }), "hand"),
  ]),
  does("Wicked Guardian", "1k5pcdv", [
    select(upTo(1, all(OTHER_CREATURE)), "victim"),
    onlyIf(exists(saved("victim")), [{ do: "damage", to: saved("victim"), amount: 2 }, DRAW]),
  ]),
  does("Resolute Archangel", "1mv3rgc", [{ do: "set life", amount: statOf("starting life", "you") }]),
  does(
    "Luminate Primordial",
    "1ndjr7l",
    [
      select(TARGET, "victims"),
      put(TARGET, "exile"),
      {
        do: "gain life",
        who: controllerOf(saved("victims")),
        amount: statOf("power", those("victims", { controller: "actor" })),
      },
    ],
    ONE_PER_OPPONENT,
  ),
  does(
    "Havoc Eater",
    "1554cin",
    [{ do: "action", action: "goad", what: TARGET }, addCounters("self", statOf("power", TARGET))],
    ONE_PER_OPPONENT,
  ),
  does("Bringer of the Last Gift", "14xoawr", [
    select(all(inGraveyard("each player")), "dead"),
    { do: "sacrifice", who: "each player", what: all({ ...CREATURE, other: true, controller: "actor" }) },
    put(those("dead", inGraveyard("actor", CREATURE)), "battlefield", { who: "each player" }),
  ]),
  does("Goblin Assassin", "0gtfskr", [
    { do: "flip", who: "each player", heads: true, as: "heads" },
    {
      do: "sacrifice",
      who: {
        ref: "where",
        of: "each player",
        condition: negated({ test: "among", what: "each", among: saved("heads") }),
      },
      what: one({ ...CREATURE, controller: "actor" }),
    },
  ]),
  does("Seht's Tiger", "1lbrt4z", [
    {
      do: "either",
      options: COLORS.map((color) => [
        gainsUntilEndOfTurn("you", { ...keyword("protection"), filter: { colors: [color], implied: "colors" } }),
      ]),
    },
  ]),
  does("Eldrazi Mimic", "052044t", [
    may({
      do: "apply",
      to: "self",
      changes: [
        { change: "set stats", power: statOf("power", "event object"), toughness: statOf("toughness", "event object") },
      ],
      until: "end of turn",
    }),
  ]),
  does("Highcliff Felidar", "1hp9h6q", [
    {
      do: "for each",
      of: "each opponent",
      effects: [select(one(strongest({ ...CREATURE, controller: "each" }, THEIR_CREATURES)), "doomed")],
    },
    { do: "destroy", what: saved("doomed") },
  ]),
  does("Chaos Defiler", "0ccn8u0", [
    {
      do: "for each",
      of: "each opponent",
      effects: [select(one({ ...NONLAND, kind: "permanent", controller: "each" }), "marked")],
    },
    select(pick(those("marked", not({ keywords: ["indestructible"] })), 1, { random: true }), "doomed"),
    { do: "destroy", what: saved("doomed") },
  ]),
  does(
    "Knight of the Mists",
    "0v5xubf",
    [{ do: "pay", cost: { mana: "{U}" }, otherwise: [{ do: "destroy", what: TARGET, noRegeneration: true }] }],
    {
      objects: { subtypes: ["Knight"] },
    },
  ),
  does("Embermouth Sentinel", "14qbw2c", [
    may(
      searchFor({ ...LAND, supertypes: ["basic"] }, "land"),
      { do: "reveal", what: saved("land") },
      onlyIf(
        exists(all({ subtypes: ["Dragon"], controller: "you" })),
        [put(saved("land"), "battlefield", { tapped: true }), SHUFFLE],
        [SHUFFLE, put(saved("land"), "library")],
      ),
    ),
  ]),
  does("Guidelight Pathmaker", "1djhwkp", [
    may(
      searchFor({ types: ["artifact"] }, "found"),
      { do: "reveal", what: saved("found") },
      onlyIf(
        matches(saved("found"), manaValueAtMost(2)),
        [put(saved("found"), "battlefield")],
        [put(saved("found"), "hand")],
      ),
      SHUFFLE,
    ),
  ]),
  does("Armored Kincaller", "0wifrqd", [
    may({ do: "reveal", what: one(cardsIn("hand", "you", { subtypes: ["Dinosaur"] })), as: "shown" }),
    onlyIf(exists(allOf(saved("shown"), all({ subtypes: ["Dinosaur"], controller: "you", other: true }))), [
      { do: "gain life", amount: 3 },
    ]),
  ]),
  does("Mysterio, Master of Illusion", "07clhye", [
    {
      do: "create",
      token: tokenOf(3, "U", ["Illusion", "Villain"]),
      count: count(all({ subtypes: ["Villain"], controller: "you", ...not({ kind: "token" }) })),
      as: "illusions",
    },
    whenLeaves("self", put(saved("illusions"), "exile")),
  ]),
  does("Stangg", "0tzi2jg", [
    {
      do: "create",
      token: tokenOf(3, "R", ["Human", "Warrior"], {
        name: "Stangg Twin",
        supertypes: ["legendary"],
        colors: ["R", "G"],
        toughness: 4,
      }),
      as: "twin",
    },
    whenLeaves("self", put(saved("twin"), "exile")),
    whenLeaves(saved("twin"), SACRIFICE_SELF),
  ]),
  does("Charmed Griffin", "0waqyg3", [
    {
      do: "may",
      who: "each other player",
      effects: [put(one(cardsIn("hand", "actor", ARTIFACT_OR_ENCHANTMENT)), "battlefield", { who: "actor" })],
    },
  ]),
  does("Doomsday Excruciator", "0evezn0", [
    put(topOf("actor", sum(count(all({ zone: "library", owner: "actor" })), -6)), "exile", {
      who: "each player",
      faceDown: true,
    }),
  ]),
  does("Lumbering Battlement", "1g3iwe5", [
    put(anyNumber(all({ ...OTHER_CREATURE, ...not({ kind: "token" }) })), "exile", { untilSelfLeaves: true }),
  ]),
  does("Miasma Demon", "1xshgx1", [
    { do: "discard", what: anyNumber(HAND), as: "gone" },
    whenSome("gone", {
      targets: [{ objects: CREATURE, count: howManyOf("gone"), min: 0 }],
      effects: [boost(TARGET, -2)],
    }),
  ]),
  does("Loamcrafter Faun", "0ome0qb", [
    { do: "discard", what: anyNumber(all(cardsIn("hand", "you", LAND))), as: "gone" },
    whenSome("gone", {
      targets: [{ objects: inGraveyard("you", merge(PERMANENT_TYPED, NONLAND)), count: howManyOf("gone"), min: 0 }],
      effects: [put(TARGET, "hand")],
    }),
  ]),
  does("Specter of Mortality", "1dppkg5", [
    exiling(anyNumber(all(inGraveyard("you", CREATURE))), "gone"),
    whenSome("gone", { effects: [boost(all({ ...CREATURE, other: true }), negative(howManyOf("gone")))] }),
  ]),
  does("Mausoleum Turnkey", "0yjyckh", [put(TARGET, "hand")], {
    objects: inGraveyard("you", CREATURE),
    byOpponent: true,
  }),
  does(
    "Lost in the Maze",
    "086582c",
    [{ do: "tap", what: TARGET }, addCounters(all({ is: TARGET, ...not({ controller: "you" }) }), 1, "stun")],
    {
      objects: CREATURE,
      count: "X",
    },
  ),
  does("Life of the Party", "1bz2qg4", [
    { do: "create", who: "each opponent", token: { token: "copy", of: "self" }, as: "guests" },
    ruleFor(saved("guests"), { rule: "goaded" }, "forever"),
  ]),
  does(
    "Volcano Hellion",
    "1r9i9zq",
    [
      { do: "choose", choice: "number", as: "size" },
      { do: "damage", to: allOf("you", TARGET), amount: howManyOf("size"), unpreventable: true },
    ],
    { objects: CREATURE },
  ),
  does("Stadium Vendors", "0yabyf5", [
    select(pick("each player"), "customer"),
    { do: "add mana", who: saved("customer"), mana: { mana: "any color" }, times: 2 },
  ]),
  does("Wall of Mourning", "106pnou", [put(topOf("you", count("each opponent")), "exile", { faceDown: true })]),
];
