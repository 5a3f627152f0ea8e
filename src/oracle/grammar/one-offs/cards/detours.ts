/** Single cards that send an action, a spell or a card somewhere other than where it was going. */

import { type Effect, type EventPattern, type Filter, type Ref, ZONES } from "../../../../cards/index.ts";
import {
  addCounters,
  atLeast,
  CREATURE,
  count,
  DIES,
  ENTERS,
  gain,
  keyword,
  may,
  one,
  RESOLVES,
  saved,
  TARGET,
  when,
  YOUR_CREATURE,
  YOUR_UPKEEP,
} from "../../../../cards/keywords/shorthand.ts";
import { sum, times } from "../../../terms/amounts.ts";
import { DIES as ANY_DEATH, compare, matches } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { LACKS_SUSPEND, suspending } from "../../verbs/suspending.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { copyOf, dealing, inHand, ownerOf, reflexively } from "./short-effects.ts";
import {
  allOf,
  castFree,
  exiling,
  howManyOf,
  INSTANT_OR_SORCERY,
  inGraveyard,
  LAND,
  manaValueAtMost,
  NONLAND,
  onlyIf,
  pick,
  put,
  ruleFor,
  SECOND_TARGET,
  SHUFFLE,
  select,
  statOf,
  those,
  tokenOf,
  topOf,
  underLibrary,
  upTo,
} from "./shorthand.ts";
import { first, howMany, instead, replacing, sized, standing, thereIs } from "./standing.ts";

const explorer: EventPattern = { event: "action", name: "start to explore", object: YOUR_CREATURE };
const EXPLORE: Effect = { do: "action", action: "explore", what: "event object" };
const CYBERMAN = [{ change: "set types", types: ["artifact", "creature"], subtypes: ["Cyberman"] }, sized(2)] as const;
const OFF_BATTLEFIELD = ZONES.filter((zone) => zone !== "battlefield");
const TO_EXILE = { mod: "zone", to: "exile" } as const;
const CHEAP_NONLAND: Filter = { ...NONLAND, ...manaValueAtMost(4) };
const FETCH: Effect = { do: "bring in", filter: {}, toLibrary: true };
const DRAWS: EventPattern = { event: "draw", player: "you" };
const ITS_DRAWER: Ref = "event player";
const CAST: Ref = saved("cast");

function shelving(who: Ref): Effect {
  return {
    do: "may",
    who,
    effects: [
      select(pick(inHand("actor", NONLAND)), "shelved", "actor"),
      put(saved("shelved"), "exile", {
        who: "actor",
        as: "exiled",
        counters: [{ counter: "time", amount: statOf("mana value", saved("shelved")) }],
      }),
      ...suspending(saved("exiled"), LACKS_SUSPEND),
    ],
  };
}

function orLose(effect: Effect): Effect {
  return { do: "try", effects: [effect], otherwise: [{ do: "lose" }] };
}

export const DETOUR_CARDS: readonly WrittenOut[] = [
  means("Topography Tracker", "0cniern", replacing(explorer, instead(EXPLORE, EXPLORE))),
  means(
    "Twists and Turns // Mycoid Maze",
    "1c5vvfo",
    replacing(explorer, instead({ do: "action", action: "scry", amount: 1 }, EXPLORE)),
  ),
  means("Retriever Phoenix", "0pnif8d", {
    ...replacing({ event: "action", name: "start to learn", player: "you" }, instead(put("self", "battlefield"))),
    zone: "graveyard",
    optional: true,
  }),
  means(
    "Eligeth, Crossroads Augur",
    "16usy12",
    replacing(
      { event: "action", name: "start to scry", player: "you" },
      instead({ do: "draw", count: "event amount" }),
    ),
  ),
  means(
    "Rain of Gore",
    "1uas4i4",
    replacing(
      { event: "gain life", causedBy: "event player" },
      instead({ do: "lose life", who: "event player", amount: "event amount" }),
    ),
  ),
  means(
    "Firesong and Sunspeaker",
    "0s9p4xv",
    when(
      {
        event: "gain life",
        player: "you",
        cause: { is: all({ ...INSTANT_OR_SORCERY, kind: "spell", colors: ["W"] }) },
      },
      [dealing(3, TARGET)],
      { targets: [{ objects: CREATURE, players: "each player" }] },
    ),
  ),
  means(
    "Anafenza, the Foremost",
    "0w5imo0",
    replacing({ ...ANY_DEATH, object: { ...CREATURE, owner: "each opponent", ...not({ kind: "token" }) } }, TO_EXILE),
    replacing(
      {
        event: "move",
        to: "graveyard",
        notFrom: "battlefield",
        object: { ...CREATURE, kind: "card", owner: "each opponent" },
      },
      TO_EXILE,
    ),
  ),
  means(
    "Sanctifier en-Vec",
    "1pfuh4r",
    replacing({ event: "move", to: "graveyard", object: anyOf([{ colors: ["B"] }, { colors: ["R"] }]) }, TO_EXILE),
  ),
  means(
    "Guile",
    "1ejiek4",
    replacing(
      { event: "move", how: "counter", object: { kind: "spell" }, causedBy: "you" },
      instead(exiling("event object", "exiled"), castFree(saved("exiled"), { lands: true })),
    ),
  ),
  means(
    "Nemata, Primeval Warden",
    "10bqgyz",
    replacing({ ...ANY_DEATH, object: { ...CREATURE, controller: "each opponent" } }, TO_EXILE, {
      mod: "then",
      effects: [reflexively([{ do: "create", token: tokenOf(1, "G", ["Saproling"]) }])],
    }),
  ),
  means(
    "Pulmonic Sliver",
    "0yzbek7",
    standing(
      all({ subtypes: ["Sliver"] }),
      gain({
        ...replacing(DIES, { mod: "zone", to: "library" }),
        zone: "battlefield",
        optional: true,
      }),
    ),
  ),
  means("Nephalia Academy", "18soj7g", {
    ...replacing(
      { event: "move", how: "discard", player: "you", causedBy: "each opponent" },
      first({ do: "reveal", what: "event object" }),
      { mod: "zone", to: "library" },
    ),
    optional: true,
  }),
  means("Forbidden Crypt", "1kowrlt", replacing(DRAWS, instead(orLose(put(one(inGraveyard("you")), "hand"))))),
  means(
    "Nefarious Lich",
    "0amcw4d",
    replacing(
      { event: "damage", player: "you" },
      instead(orLose(put(pick(all(inGraveyard("you")), "event amount"), "exile"))),
    ),
  ),
  means(
    "Eruth, Tormented Prophet",
    "0h78xj3",
    replacing(DRAWS, instead(exiling(topOf("you", 2), "exiled"), ruleFor(saved("exiled"), { rule: "may play" }))),
  ),
  means(
    "Breathstealer's Crypt",
    "1wbgv3t",
    replacing(
      { event: "draw" },
      instead(
        { do: "draw", who: ITS_DRAWER, count: 1, as: "drawn" },
        { do: "reveal", who: ITS_DRAWER, what: saved("drawn") },
        onlyIf(matches(saved("drawn"), CREATURE), [
          {
            do: "pay",
            who: ITS_DRAWER,
            cost: { actions: [{ do: "pay life", amount: 3 }] },
            otherwise: [{ do: "discard", who: "actor", what: saved("drawn") }],
          },
        ]),
      ),
    ),
  ),
  means("Eon Hub", "19lhy49", replacing({ event: "step", step: "upkeep", player: "each player" }, instead())),
  means("Jinnie Fay, Jetmir's Second", "0ljgtyq", {
    ...replacing(
      { event: "create", player: "you" },
      {
        mod: "either",
        options: [
          [
            {
              mod: "tokens",
              tokens: [tokenOf(2, "G", ["Cat"], { abilities: [keyword("haste")] })],
              count: "event amount",
              instead: true,
            },
          ],
          [
            {
              mod: "tokens",
              tokens: [tokenOf(3, "G", ["Dog"], { toughness: 1, abilities: [keyword("vigilance")] })],
              count: "event amount",
              instead: true,
            },
          ],
        ],
      },
    ),
    optional: true,
  }),
  does(
    "Delay",
    "110g64i",
    [
      { do: "counter", what: TARGET, to: "exile", as: "countered" },
      addCounters(those("countered", { zone: "exile" }), 3, "time"),
      ...suspending(saved("countered"), LACKS_SUSPEND),
    ],
    { objects: { kind: "spell" } },
  ),
  does("Cyber Conversion", "15l20vy", [{ do: "turn face down", what: TARGET, faceDownAs: CYBERMAN }], {
    objects: CREATURE,
  }),
  does("Missy", "1xngv6f", [
    put("event object", "battlefield", { faceDown: true, tapped: true, faceDownAs: CYBERMAN }),
  ]),
  // Chaos ensuing does nothing outside Planechase.
  does("Missy", "12vb9og", [
    {
      do: "for each",
      of: "each opponent",
      effects: [
        {
          do: "either",
          who: "each",
          between: "villainous options",
          options: [
            [{ ...dealing(1, "actor"), from: all({ types: ["artifact", "creature"], controller: "you" }) }],
            [{ do: "draw", who: "you", count: 1 }],
          ],
        },
      ],
    },
  ]),
  does(
    "Finale of Promise",
    "03u71rp",
    [
      castFree(allOf(TARGET, SECOND_TARGET), { exileAfter: "graveyard", as: "cast" }),
      onlyIf(atLeast("X", 10), [{ do: "copy", what: CAST, times: 2, newTargets: true }]),
    ],
    { objects: inGraveyard("you", { types: ["instant"], ...manaValueAtMost("X") }), min: 0 },
    { objects: inGraveyard("you", { types: ["sorcery"], ...manaValueAtMost("X") }), min: 0 },
  ),
  does("Invasion of Alara // Awaken the Maelstrom", "0eipzvv", [
    exiling({ ref: "top until", filter: CHEAP_NONLAND, count: 2 }, "exiled"),
    select(those("exiled", { zone: "exile", ...not(CHEAP_NONLAND) }), "passed"),
    castFree(upTo(1, those("exiled", { zone: "exile", ...CHEAP_NONLAND }))),
    put(pick(those("exiled", { zone: "exile", ...CHEAP_NONLAND })), "hand"),
    underLibrary(saved("passed")),
  ]),
  does(
    "Invasion of Alara // Awaken the Maelstrom",
    "0ot85g0",
    [
      { do: "draw", who: TARGET, count: 2 },
      may(put(pick(inHand("you", { types: ["artifact"] })), "battlefield")),
      select(one({ kind: "permanent", controller: "you" }), "model"),
      { do: "create", token: copyOf(saved("model")) },
      select(one(YOUR_CREATURE), "first"),
      select(one(YOUR_CREATURE), "second"),
      select(one(YOUR_CREATURE), "third"),
      {
        do: "for each",
        together: true,
        of: allOf(saved("first"), saved("second"), saved("third")),
        effects: [
          addCounters(
            "each",
            sum(...["first", "second", "third"].map((name) => howMany({ is: saved(name), allOf: [{ is: "each" }] }))),
          ),
        ],
      },
      { do: "destroy", what: SECOND_TARGET },
    ],
    { players: "each player" },
    { objects: { kind: "permanent", controller: "each opponent" } },
  ),
  does(
    "The Wedding of River Song",
    "1300vrk",
    [
      { do: "draw", count: 2 },
      shelving("you"),
      { do: "draw", who: TARGET, count: 2 },
      shelving(TARGET),
      { do: "action", action: "time travel" },
    ],
    { players: "each opponent" },
  ),
  does("Timesifter", "1csq77t", [
    select("each player", "tied"),
    {
      do: "process",
      effects: [
        exiling(topOf(saved("tied")), "exiled"),
        select(
          ownerOf(
            those("exiled", {
              compare: [
                {
                  stat: "mana value",
                  op: "=",
                  to: { amount: "stat", stat: "mana value", of: saved("exiled"), take: "greatest" },
                },
              ],
            }),
          ),
          "tied",
        ),
        onlyIf(atLeast(count(saved("tied")), 2), [{ do: "again" }], [{ do: "extra turn", who: saved("tied") }]),
      ],
    },
  ]),
  does("The Raven's Warning", "1r2b1ds", [may(FETCH)]),
  does("Research // Development", "1rbo34m", [{ do: "repeat", times: 4, effects: [may(FETCH)] }, SHUFFLE]),
  does("Research // Development", "0uem04h", [
    {
      do: "repeat",
      times: 3,
      effects: [
        { do: "note", amount: 0, as: "allowed" },
        {
          do: "for each",
          of: "each opponent",
          effects: [
            onlyIf(compare(howManyOf("allowed"), "=", 0), [
              {
                do: "may",
                who: "each",
                effects: [{ do: "draw", who: "you", count: 1 }],
                then: [{ do: "note", amount: 1, as: "allowed" }],
              },
            ]),
          ],
        },
        onlyIf(compare(howManyOf("allowed"), "=", 0), [
          { do: "create", token: tokenOf(3, "R", ["Elemental"], { toughness: 1 }) },
        ]),
      ],
    },
  ]),
  does("Starving Revenant", "1kvzg4s", [
    { do: "action", action: "surveil", amount: 2, as: "kept" },
    { do: "draw", count: howManyOf("kept") },
    { do: "lose life", amount: times(3, howManyOf("kept")) },
  ]),
  means("Primeval Spawn", "1eo9uin", {
    ...replacing(ENTERS, TO_EXILE),
    if: compare({ amount: "mana spent" }, "=", 0),
  }),
  does("Primeval Spawn", "187wvhi", [
    exiling(topOf("you", 10), "exiled"),
    castFree(saved("exiled"), { totalManaValue: 10 }),
  ]),
  does("Rod of Absorption", "0643kd6", [
    select("event object", "spell"),
    {
      do: "replace",
      until: "forever",
      once: true,
      replacement: { on: { ...RESOLVES, object: { is: saved("spell") } }, with: [TO_EXILE] },
    },
  ]),
  does("Rod of Absorption", "0cwobif", [castFree("exiled with self", { totalManaValue: "X" })]),
  means(
    "Death Spark",
    "00urf0h",
    when(YOUR_UPKEEP, [{ do: "pay", cost: { mana: "{1}" }, then: [put("self", "hand")] }], {
      zone: "graveyard",
      if: thereIs({
        ...CREATURE,
        is: { ref: "graveyard top", of: "you", filter: {} },
        ...not({
          is: {
            ref: "graveyard top",
            of: "you",
            filter: {},
            count: sum(count({ ref: "graveyard top", of: "you", filter: {} }), -1),
          },
        }),
      }),
    }),
  ),
  means(
    "Dune Chanter",
    "16ad77s",
    standing(
      allOf(all({ ...LAND, controller: "you" }), all({ ...LAND, kind: "card", owner: "you", zone: OFF_BATTLEFIELD })),
      { change: "add types", subtypes: ["Desert"] },
    ),
  ),
  means("Susan Foreman", "06imcvw", { kind: "pregame", allows: "act in a variant" }),
  means("Ichor Elixir", "1akxcjz", { kind: "pregame", allows: "act in a variant" }),
  means("Steamflogger Boss", "08eeqv6", { kind: "pregame", allows: "act in a variant" }),
];
