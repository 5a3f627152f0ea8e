/** Single cards that search a library or go through its top cards. */

import type { Condition, Filter, Ref } from "../../../../cards/index.ts";
import { CREATURE, count, may, TARGET, YOUR_CREATURE } from "../../../../cards/keywords/shorthand.ts";
import { sum } from "../../../terms/amounts.ts";
import { both, compare, matches, negated, YOUR_TURN } from "../../../terms/conditions.ts";
import { all, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { always } from "../../abilities/static.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  allOf,
  castFree,
  controllerOf,
  exiling,
  exists,
  howManyOf,
  INSTANT_OR_SORCERY,
  inGraveyard,
  LAND,
  manaValueAtMost,
  NONLAND,
  onlyIf,
  put,
  SHUFFLE,
  searchFor,
  statOf,
  those,
  topOf,
  underLibrary,
  unmoved,
  upTo,
} from "./shorthand.ts";

const UNLIKE_TARGET: Filter = { noneOf: [LAND, { shares: { quality: "name", with: TARGET } }] };
const PLAINS: Effects = [
  searchFor({ subtypes: ["Plains"] }, "found"),
  put(saved("found"), "battlefield", { tapped: true }),
];
const BEHIND_ON_LANDS: Condition = {
  test: "some",
  of: "each opponent",
  condition: compare(count(all({ ...LAND, controller: "each" })), ">", count(all({ ...LAND, controller: "you" }))),
};
const OPPONENTS_GRAVEYARD = count(all(inGraveyard(TARGET)));
const MILLED_CREATURES = those("milled", { ...CREATURE, zone: "graveyard" });

function landFor(who: Ref): Effects {
  return [searchFor(LAND, "land", { who }), put(saved("land"), "battlefield", { who })];
}

function drawnAs(filter: Filter): Effects {
  return [
    { do: "reveal", what: { ref: "top until", filter }, as: "shown" },
    put(those("shown", filter), "hand"),
    put(unmoved("shown"), "library", { position: "bottom" }),
  ];
}

function cardsInYourGraveyard(filter: Filter, least: number): Condition {
  return compare(count(all(inGraveyard("you", filter))), ">=", least);
}

export const LIBRARY_CARDS: readonly WrittenOut[] = [
  does(
    "Tibalt's Trickery",
    "1mjhoa9",
    [
      { do: "counter", what: TARGET },
      { do: "choose", choice: "number", among: ["1", "2", "3"], random: true, as: "n" },
      { do: "mill", who: controllerOf(TARGET), count: howManyOf("n") },
      exiling({ ref: "top until", filter: UNLIKE_TARGET }, "dug", controllerOf(TARGET)),
      castFree(those("dug", UNLIKE_TARGET), { who: controllerOf(TARGET) }),
      underLibrary(unmoved("dug"), controllerOf(TARGET)),
    ],
    { objects: { kind: "spell" } },
  ),
  does("Lim-Dûl's Vault", "1wc4d9k", [
    { do: "look", what: topOf("you", 5) },
    {
      do: "process",
      effects: [
        {
          do: "pay",
          cost: { actions: [{ do: "pay life", amount: 1 }] },
          then: [
            put(topOf("you", 5), "library", { position: "bottom" }),
            { do: "look", what: topOf("you", 5) },
            { do: "again" },
          ],
        },
      ],
    },
    { do: "select", what: topOf("you", 5), as: "kept" },
    SHUFFLE,
    put(saved("kept"), "library"),
  ]),
  does(
    "Scheming Symmetry",
    "0stswjl",
    [
      searchFor({}, "found", { who: TARGET }),
      { do: "shuffle", who: TARGET },
      put(those("found", { owner: "actor" }), "library", { who: TARGET }),
    ],
    { players: "each player", count: 2 },
  ),
  does("Demonic Counsel", "0amd7j7", [
    onlyIf(
      compare({ amount: "distinct", quality: "card type", among: all(inGraveyard("you")) }, ">=", 4),
      [searchFor({}, "found")],
      [searchFor({ subtypes: ["Demon"] }, "found"), { do: "reveal", what: saved("found") }],
    ),
    put(saved("found"), "hand"),
    SHUFFLE,
  ]),
  does("Turntimber Symbiosis // Turntimber, Serpentine Wood", "0j3f30l", [
    { do: "look", what: topOf("you", 7), as: "seen" },
    { do: "select", what: upTo(1, those("seen", CREATURE)), as: "picked" },
    onlyIf(
      matches(saved("picked"), manaValueAtMost(3)),
      [put(saved("picked"), "battlefield", { counters: [{ counter: "+1/+1", amount: 3 }] })],
      [put(saved("picked"), "battlefield")],
    ),
    underLibrary(unmoved("seen")),
  ]),
  does("Nissa's Pilgrimage", "1ighix8", [
    searchFor({ supertypes: ["basic"], subtypes: ["Forest"] }, "found", {
      upTo: true,
      count: { amount: "if", condition: cardsInYourGraveyard(INSTANT_OR_SORCERY, 2), then: 3, otherwise: 2 },
    }),
    { do: "reveal", what: saved("found") },
    put({ ref: "chosen", from: saved("found"), count: 1 }, "battlefield", { tapped: true }),
    put(unmoved("found"), "hand"),
    SHUFFLE,
  ]),
  does("Harvest Season", "0uw4c2e", [
    searchFor({ ...LAND, supertypes: ["basic"] }, "found", {
      upTo: true,
      count: count(all({ ...YOUR_CREATURE, status: ["tapped"] })),
    }),
    put(saved("found"), "battlefield", { tapped: true }),
    SHUFFLE,
  ]),
  does("Claim Jumper", "1nzcrz3", [
    { do: "may", effects: PLAINS, as: "first" },
    onlyIf(BEHIND_ON_LANDS, [{ do: "may", effects: PLAINS, as: "second" }]),
    onlyIf(exists(allOf(saved("first"), saved("second"))), [SHUFFLE]),
  ]),
  does("Tempt with Discovery", "049ls9t", [
    ...landFor("you"),
    { do: "may", who: "each opponent", effects: landFor("actor"), as: "tempted" },
    { do: "repeat", times: count(saved("tempted")), effects: landFor("you") },
    { do: "shuffle", who: allOf("you", saved("tempted")) },
  ]),
  does("Light-Paws, Emperor's Voice", "1hz6tw2", [
    may(
      searchFor(
        {
          subtypes: ["Aura"],
          ...manaValueAtMost(statOf("mana value", "event object")),
          ...not({ shares: { quality: "name", with: all({ subtypes: ["Aura"], controller: "you" }) } }),
        },
        "found",
      ),
      put(saved("found"), "battlefield", { attachedTo: "self" }),
      SHUFFLE,
    ),
  ]),
  does("Sunforger", "0xe07c1", [
    searchFor({ types: ["instant"], anyOf: [{ colors: ["R"] }, { colors: ["W"] }], ...manaValueAtMost(4) }, "found"),
    castFree(saved("found"), { must: true }),
    SHUFFLE,
  ]),
  does("Beseech the Mirror", "0zfttl9", [
    searchFor({}, "found"),
    put(saved("found"), "exile", { faceDown: true, as: "hidden" }),
    SHUFFLE,
    onlyIf(matches("self", { paid: "bargain" }), [castFree(unmoved("hidden"), { spell: manaValueAtMost(4) })]),
    put(unmoved("hidden"), "hand"),
  ]),
  does("Unlucky Cabbage Merchant", "1gsns7f", [
    may(
      searchFor({ ...LAND, supertypes: ["basic"] }, "found"),
      put(saved("found"), "battlefield", { tapped: true }),
      put(all({ is: "self", zone: "battlefield" }), "library", { position: "bottom" }),
      SHUFFLE,
    ),
  ]),
  does("Wandering Archaic // Explore the Vastlands", "0bg8cmw", [
    { do: "look", who: "each player", what: topOf("actor", 5), as: "seen" },
    {
      do: "reveal",
      who: "each player",
      what: allOf(...[LAND, INSTANT_OR_SORCERY].map((kind) => upTo(1, those("seen", { ...kind, owner: "actor" })))),
      as: "shown",
    },
    put(those("shown", { owner: "actor" }), "hand", { who: "each player" }),
    underLibrary(all({ is: unmoved("seen"), owner: "actor" }), "each player"),
    { do: "gain life", who: "each player", amount: 3 },
  ]),
  means("Abundance", "0dccnrf", {
    kind: "replacement",
    on: { event: "draw", player: "you" },
    optional: true,
    with: [{ mod: "instead", effects: [{ do: "either", options: [drawnAs(LAND), drawnAs(NONLAND)] }] }],
  }),
  does("Descendants' Path", "1fymk3n", [
    { do: "reveal", what: topOf("you"), as: "shown" },
    castFree(those("shown", { ...CREATURE, shares: { quality: "creature type", with: all(YOUR_CREATURE) } })),
    put(unmoved("shown"), "library", { position: "bottom" }),
  ]),
  does("Powerbalance", "13dekpp", [
    {
      do: "may",
      effects: [{ do: "reveal", what: topOf("you"), as: "shown" }],
      then: [
        castFree(saved("shown"), {
          spell: { compare: [{ stat: "mana value", op: "=", to: statOf("mana value", "event object") }] },
        }),
      ],
    },
  ]),
  means("Eladamri, Korvecdal", "0321cgd", {
    kind: "activated",
    if: YOUR_TURN,
    cost: {
      mana: "{G}",
      tap: true,
      actions: [
        {
          do: "tap",
          what: { ref: "chosen", from: all({ ...YOUR_CREATURE, ...not({ status: ["tapped"] }) }), count: 2 },
        },
      ],
    },
    effects: [
      {
        do: "reveal",
        what: { ref: "chosen", from: allOf(all({ zone: "hand", owner: "you" }), topOf("you")), count: 1 },
        as: "shown",
      },
      put(those("shown", CREATURE), "battlefield"),
    ],
  }),
  does("Accumulate Wisdom", "16jd6y8", [
    { do: "look", what: topOf("you", 3), as: "seen" },
    onlyIf(
      cardsInYourGraveyard({ subtypes: ["Lesson"] }, 3),
      [put(saved("seen"), "hand")],
      [
        put({ ref: "chosen", from: saved("seen"), count: 1 }, "hand"),
        put(unmoved("seen"), "library", { position: "bottom" }),
      ],
    ),
  ]),
  does("Tainted Pact", "0lmrovy", [
    {
      do: "process",
      effects: [
        exiling(topOf("you"), "card"),
        onlyIf(
          both(
            exists(saved("card")),
            negated(
              exists(
                all({
                  is: "exiled with self",
                  shares: { quality: "name", with: saved("card") },
                  ...not({ is: saved("card") }),
                }),
              ),
            ),
          ),
          [{ do: "may", effects: [put(saved("card"), "hand")], otherwise: [{ do: "again" }] }],
        ),
      ],
    },
  ]),
  means("Helm of Obedience", "11rpxez", {
    kind: "activated",
    cost: { mana: "{X}", tap: true, nonzeroX: true },
    targets: [{ players: "each opponent" }],
    effects: [
      { do: "note", amount: sum(OPPONENTS_GRAVEYARD, "X"), as: "goal" },
      {
        do: "process",
        effects: [
          { do: "mill", who: TARGET, count: 1, as: "milled" },
          onlyIf(
            both(
              exists(topOf(TARGET)),
              negated(exists(MILLED_CREATURES)),
              compare(OPPONENTS_GRAVEYARD, "<", howManyOf("goal")),
            ),
            [{ do: "again" }],
          ),
        ],
      },
      onlyIf(exists(MILLED_CREATURES), [
        { do: "sacrifice", what: "self" },
        put({ ref: "chosen", from: MILLED_CREATURES, count: 1 }, "battlefield"),
      ]),
    ],
  }),
  means("Library of Leng", "1f3bpvl", {
    kind: "replacement",
    on: { event: "move", how: "discard", player: "you", to: "graveyard", byEffect: true },
    optional: true,
    with: [{ mod: "zone", to: "library" }],
  }),
  means("Opposition Agent", "1xfv074", always("each opponent", { rule: "controlled while searching" })),
  means("Opposition Agent", "0idsvvi", always("each opponent", { rule: "exiles cards found" })),
];
