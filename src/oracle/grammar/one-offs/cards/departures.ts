/** Single cards whose abilities trigger as a permanent or a card leaves its zone, or as a spell is cast. */

import type { Effect, Ref } from "../../../../cards/index.ts";
import {
  addCounters,
  atLeast,
  boost,
  CREATURE,
  count,
  DIES,
  happened,
  one,
  onSelf,
  SACRIFICE_SELF,
  SELF,
  saved,
  TARGET,
  when,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { YOUR_TURN } from "../../../terms/conditions.ts";
import { all, anyOf, PERMANENT_TYPED } from "../../../terms/filters.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  ANY_TARGET,
  CREATURE_OR_PLANESWALKER,
  cardsIn,
  controllerOf,
  exists,
  inGraveyard,
  LAND,
  onlyIf,
  pick,
  put,
  SHUFFLE,
  searchFor,
  select,
  statOf,
  those,
  tokenOf,
} from "./shorthand.ts";

const OWNER: Ref = { ref: "owner", of: "event object" };
const YOUR_CREATURES = count(all(YOUR_CREATURE));
const ELEMENTAL: Effect = {
  do: "create",
  token: tokenOf(0, "W", ["Elemental"], {
    colors: ["W", "G"],
    abilities: [
      onSelf([{ change: "set stats", power: YOUR_CREATURES, toughness: YOUR_CREATURES }], { defining: true }),
    ],
  }),
};

const HOLDER = controllerOf("event object");
const CREEP: Effect[] = [select(one(LAND), "next", HOLDER), { do: "attach", what: "self", to: saved("next") }];

export const DEPARTURE_CARDS: readonly WrittenOut[] = [
  does("Warped Devotion", "1jyja7t", [{ do: "discard", who: OWNER, what: one(cardsIn("hand", OWNER)) }]),
  means(
    "Undead Alchemist",
    "1x2m9he",
    when(
      {
        event: "move",
        from: "library",
        to: "graveyard",
        object: { ...CREATURE, kind: "card", owner: "each opponent" },
      },
      [put("event object", "exile"), { do: "create", token: tokenOf(2, "B", ["Zombie"]) }],
    ),
  ),
  does(
    "Festering Newt",
    "0nqkeam",
    [onlyIf(exists(all({ ...YOUR_CREATURE, name: "Bogbrew Witch" })), [boost(TARGET, -4)], [boost(TARGET, -1)])],
    {
      objects: { ...CREATURE, controller: "each opponent" },
    },
  ),
  does("Phytotitan", "1yhjsbg", [
    select({ ref: "owner", of: "self" }, "owner"),
    {
      do: "delay",
      trigger: { on: [{ event: "step", step: "upkeep", player: saved("owner") }] },
      body: { effects: [put("self", "battlefield", { tapped: true, controller: "owner" })] },
    },
  ]),
  does("Rampant Rejuvenator", "1i6iukj", [
    searchFor({ ...LAND, supertypes: ["basic"] }, "lands", { count: statOf("power", "self"), upTo: true }),
    put(saved("lands"), "battlefield"),
    SHUFFLE,
  ]),
  does("Cinderheart Giant", "0iln1wr", [
    select(pick(all({ ...CREATURE, controller: "each opponent" }), 1, { random: true }), "victim"),
    { do: "damage", to: saved("victim"), amount: 7 },
  ]),
  means(
    "One with the Kami",
    "03o0z6y",
    when({ ...DIES, object: anyOf([{ is: "attached" }, { ...YOUR_CREATURE, status: ["modified"] }]) }, [
      { do: "create", token: tokenOf(1, "W", ["Spirit"], { colors: [] }), count: statOf("power", "event object") },
    ]),
  ),
  means(
    "Voice of Resurgence",
    "1bp0qdd",
    {
      kind: "triggered",
      trigger: { on: [{ event: "cast", player: "each opponent" }], while: YOUR_TURN },
      effects: [ELEMENTAL],
    },
    when(DIES, [ELEMENTAL]),
  ),
  does("Casting of Bones", "02ao2nc", [
    { do: "draw", count: 3, as: "drawn" },
    { do: "discard", what: pick(those("drawn", { zone: "hand" })) },
  ]),
  does("Bounty Board", "1v8p29d", [
    { do: "draw", who: { ref: "opponents", of: HOLDER }, count: 1 },
    { do: "gain life", who: { ref: "opponents", of: HOLDER }, amount: 2 },
  ]),
  does("Trove Warden", "1e1za26", [
    put(all({ is: "exiled with self", ...PERMANENT_TYPED }), "battlefield", { controller: "owner" }),
  ]),
  does("Pitchstone Wall", "0vfkoka", [
    { do: "may", effects: [SACRIFICE_SELF], then: [put(all({ is: "event object", zone: "graveyard" }), "hand")] },
  ]),
  does("Brine Hag", "0lq3pr3", [
    {
      do: "apply",
      to: {
        ref: "where",
        of: all(CREATURE),
        condition: happened({ event: "damage", source: { is: "each" }, object: SELF }),
      },
      changes: [{ change: "set stats", power: 0, toughness: 2 }],
      until: "forever",
    },
  ]),
  does("Kudzu", "1ez0jsc", [
    { do: "destroy", what: "event object" },
    { do: "may", who: HOLDER, effects: CREEP },
  ]),
  does("Steam Vines", "15wt13q", [
    { do: "destroy", what: "event object" },
    { do: "damage", to: HOLDER, amount: 1 },
    ...CREEP,
  ]),
  means("Dragonlord Kolaghan", "1dqqtpt", {
    kind: "triggered",
    trigger: {
      on: [{ event: "cast", player: "each opponent", object: CREATURE_OR_PLANESWALKER }],
      while: exists(all(inGraveyard("event player", { shares: { quality: "name", with: "event object" } }))),
    },
    effects: [{ do: "lose life", who: "event player", amount: 10 }],
  }),
  // The spell's mana value is the number of counters that there were when the ability triggered.
  does(
    "Imminent Doom",
    "16qy5dy",
    [{ do: "damage", to: TARGET, amount: statOf("mana value", "event object") }, addCounters("self", 1, "doom")],
    ANY_TARGET,
  ),
  does("Voracious Bibliophile", "0e3yo8f", [{ do: "draw", count: statOf("targets", "event object") }]),
  means(
    "Jackal, Genius Geneticist",
    "0eqafyf",
    when(
      {
        event: "cast",
        player: "you",
        object: { ...CREATURE, compare: [{ stat: "mana value", op: "=", to: statOf("power", "self") }] },
      },
      [
        { do: "copy", what: "event object", except: [{ change: "remove types", supertypes: ["legendary"] }] },
        addCounters("self", 1),
      ],
    ),
  ),
  means("Phyrexian Devourer", "0iae072", {
    kind: "triggered",
    trigger: { state: atLeast(statOf("power", "self"), 7) },
    effects: [SACRIFICE_SELF],
  }),
  does("Oath of Lim-Dûl", "0wr9wii", [
    {
      do: "repeat",
      times: "event amount",
      effects: [
        {
          do: "pay",
          cost: { actions: [{ do: "discard", what: one(cardsIn("hand", "you")) }] },
          otherwise: [{ do: "sacrifice", what: one({ kind: "permanent", controller: "you", other: true }) }],
        },
      ],
    },
  ]),
  does("Szarel, Genesis Shepherd", "06rj0a0", [addCounters(TARGET, statOf("power", "self"))], {
    objects: { ...CREATURE, other: true },
    min: 0,
  }),
  does("Vexing Puzzlebox", "0xgmtlb", [addCounters("self", "event amount", "charge")]),
];
