/** Single cards that search, reveal or reorder libraries and hands. */

import type { Amount, Condition, Effect, Filter, Ref } from "../../../../cards/index.ts";
import {
  activated,
  atLeast,
  atNext,
  CREATURE,
  count,
  DRAW,
  one,
  SELF,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum } from "../../../terms/amounts.ts";
import { both, compare, DIES, matches, negated } from "../../../terms/conditions.ts";
import { all, anyOf, not, PERMANENT_TYPED } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { dealing, HAS_BLESSING, inHand, KICKED, ownerOf, pickOf, playersWhere } from "./short-effects.ts";
import {
  allOf,
  CREATURE_OR_PLANESWALKER,
  controllerOf,
  exiling,
  exists,
  howManyOf,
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

const AURA: Filter = { subtypes: ["Aura"] };
const DOCTOR: Filter = { subtypes: ["Doctor"] };
const FOUND_VALUE = statOf("mana value", saved("found"));
const SACRIFICED_VALUE = statOf("mana value", saved("sacrificed"));
const TAKEN_FROM_EXILE: Amount = {
  amount: "history",
  of: { event: "move", from: "exile", to: "hand", object: { owner: "you" } },
};
const FEROCIOUS = exists(all({ ...YOUR_CREATURE, compare: [{ stat: "power", op: ">=", to: 4 }] }));
const DELIRIUM = atLeast({ amount: "distinct", quality: "card type", among: all(inGraveyard("you")) }, 4);
const twoIf = (condition: Condition): Amount => ({ amount: "if", condition, then: 2, otherwise: 1 });

/** The player trades all their permanents for as many cards, which enter in two waves. */
function reshuffling(who: Ref, first: Filter, second: Filter, randomOrder?: true): Effects {
  const wave = (filter: Filter): Effect => put(all({ ...filter, is: unmoved("shown") }), "battlefield", { who });
  return [
    put(all({ kind: "permanent", owner: who }), "library", { who, as: "shuffled" }),
    { do: "shuffle", who },
    { do: "reveal", who, what: topOf(who, howManyOf("shuffled")), as: "shown" },
    wave(first),
    wave(second),
    put(unmoved("shown"), "library", { who, position: "bottom", randomOrder }),
  ];
}

function losingThree(losers: Condition): Effects {
  return [{ do: "lose life", who: playersWhere("each opponent", losers), amount: 3 }];
}

export const SEARCHING_CARDS: readonly WrittenOut[] = [
  does("Glimpse of Tomorrow", "0wmb0wb", reshuffling("you", { ...PERMANENT_TYPED, ...not(AURA) }, AURA, true)),
  does("Warp World", "0sgv5yr", [
    {
      do: "for each",
      of: "each player",
      together: true,
      effects: reshuffling("each", anyOf([{ types: ["artifact"] }, CREATURE, LAND]), { types: ["enchantment"] }),
    },
  ]),
  does("Kroxa, Titan of Death's Hunger", "1so4pjy", [
    { do: "discard", who: "each opponent", what: pickOf(inHand("actor")), as: "discarded" },
    ...losingThree(negated(exists(those("discarded", { ...NONLAND, owner: "each" })))),
  ]),
  does("Creeping Dread", "1s8vrps", [
    { do: "discard", who: "each player", what: pickOf(inHand("actor")), as: "discarded" },
    ...losingThree(
      exists(
        those("discarded", {
          owner: "each",
          shares: { quality: "card type", with: those("discarded", { owner: "you" }) },
        }),
      ),
    ),
  ]),
  means("Chains of Mephistopheles", "18mlsxl", {
    kind: "replacement",
    on: { event: "draw", player: "each player", exceptFirstInDrawStep: true },
    with: [
      {
        mod: "instead",
        effects: [
          { do: "discard", who: "event player", what: pickOf(inHand("event player")), as: "discarded" },
          onlyIf(
            exists(saved("discarded")),
            [{ do: "draw", who: "event player", count: 1 }],
            [{ do: "mill", who: "event player", count: 1 }],
          ),
        ],
      },
    ],
  }),
  does(
    "Zoyowa's Justice",
    "1v5w45n",
    [
      { do: "note", amount: statOf("mana value", TARGET), as: "value" },
      { do: "select", what: ownerOf(TARGET), as: "owner" },
      put(TARGET, "library", { who: saved("owner") }),
      { do: "shuffle", who: saved("owner") },
      { do: "action", who: saved("owner"), action: "discover", amount: howManyOf("value") },
    ],
    { objects: { ...anyOf([{ types: ["artifact"] }, CREATURE]), compare: [{ stat: "mana value", op: ">=", to: 1 }] } },
  ),
  does("Expand the Sphere", "1dfwwt0", [
    { do: "look", what: topOf("you", 6), as: "seen" },
    put(upTo(2, those("seen", LAND)), "battlefield", { tapped: true, as: "lands" }),
    underLibrary(unmoved("seen")),
    { do: "action", action: "proliferate", amount: sum(2, negative(howManyOf("lands"))) },
  ]),
  does(
    "Distended Mindbender",
    "0ixqsxr",
    [
      { do: "reveal", who: TARGET, what: inHand(TARGET) },
      {
        do: "discard",
        who: TARGET,
        what: allOf(
          { ref: "chosen", by: "you", count: 1, from: inHand(TARGET, { ...NONLAND, ...manaValueAtMost(3) }) },
          { ref: "chosen", by: "you", count: 1, from: inHand(TARGET, not(manaValueAtMost(3))) },
        ),
      },
    ],
    { players: "each opponent" },
  ),
  does(
    "Invasive Surgery",
    "1d9tmqt",
    [
      { do: "select", what: controllerOf(TARGET), as: "caster" },
      { do: "counter", what: TARGET },
      onlyIf(DELIRIUM, [
        searchFor({ shares: { quality: "name", with: TARGET } }, "found", {
          of: saved("caster"),
          also: ["graveyard", "hand"],
          count: "any",
        }),
        put(saved("found"), "exile"),
        { do: "shuffle", who: saved("caster") },
      ]),
    ],
    { objects: { kind: "spell", types: ["sorcery"] } },
  ),
  does("Transmute Artifact", "0110qsc", [
    {
      do: "try",
      effects: [{ do: "sacrifice", what: one({ types: ["artifact"], controller: "you" }), as: "sacrificed" }],
      then: [
        searchFor({ types: ["artifact"] }, "found"),
        onlyIf(
          compare(FOUND_VALUE, "<=", SACRIFICED_VALUE),
          [put(saved("found"), "battlefield")],
          [
            {
              do: "pay",
              cost: { mana: "{1}", times: sum(FOUND_VALUE, negative(SACRIFICED_VALUE)) },
              then: [put(saved("found"), "battlefield")],
              otherwise: [put(saved("found"), "graveyard")],
            },
          ],
        ),
        SHUFFLE,
      ],
    },
  ]),
  does("Demonlord Belzenlok", "1g2ni37", [
    { do: "note", amount: TAKEN_FROM_EXILE, as: "earlier" },
    {
      do: "process",
      effects: [
        exiling({ ref: "top until", filter: NONLAND, of: "you" }, "exiled"),
        put(those("exiled", NONLAND), "hand", { as: "taken" }),
        onlyIf(atLeast(statOf("mana value", saved("taken")), 4), [{ do: "again" }]),
      ],
    },
    dealing(sum(TAKEN_FROM_EXILE, negative(howManyOf("earlier"))), "you"),
  ]),
  does("Triumph of Saint Katherine", "0vj1d3e", [
    onlyIf(
      both(exists(all({ ...SELF, zone: "graveyard" })), atLeast(count(all({ zone: "library", owner: "you" })), 6)),
      [
        put(allOf("self", topOf("you", 6)), "exile", { faceDown: true, as: "pile" }),
        put(saved("pile"), "library", { randomOrder: true }),
      ],
    ),
  ]),
  means(
    "Underdark Rift",
    "0oycg12",
    activated(
      { mana: "{5}", tap: true, actions: [{ do: "move", what: "self", to: "exile" }] },
      {
        targets: [{ objects: anyOf([{ types: ["artifact"] }, CREATURE_OR_PLANESWALKER]) }],
        effects: [
          {
            do: "roll",
            sides: 10,
            table: Array.from({ length: 10 }, (_, at) => ({
              from: at + 1,
              to: at + 1,
              effects: [put(TARGET, "library", { position: at + 2 })],
            })),
          },
        ],
      },
      { timing: "sorcery" },
    ),
  ),
  does("Reclaim the Wastes", "0w9jolt", [
    searchFor({ ...LAND, supertypes: ["basic"] }, "found", { count: twoIf(KICKED) }),
    { do: "reveal", what: saved("found") },
    put(saved("found"), "hand"),
    SHUFFLE,
  ]),
  does("See the Unwritten", "1t9zjnp", [
    { do: "reveal", what: topOf("you", 8), as: "shown" },
    put(upTo(twoIf(FEROCIOUS), those("shown", CREATURE)), "battlefield"),
    put(unmoved("shown"), "graveyard"),
  ]),
  does("The Five Doctors", "1jjeow2", [
    {
      do: "either",
      options: [
        [searchFor(DOCTOR, "found", { also: ["graveyard"], count: 5, upTo: true }), SHUFFLE],
        [{ do: "select", what: upTo(5, all(inGraveyard("you", DOCTOR))), as: "found" }],
      ],
    },
    { do: "reveal", what: saved("found") },
    onlyIf(KICKED, [put(saved("found"), "battlefield")], [put(saved("found"), "hand")]),
  ]),
  does(
    "Temporal Cleansing",
    "00rhp9z",
    [
      {
        do: "either",
        who: ownerOf(TARGET),
        options: [
          [put(TARGET, "library", { who: "actor", position: 2 })],
          [put(TARGET, "library", { who: "actor", position: "bottom" })],
        ],
      },
    ],
    { objects: { kind: "permanent", ...NONLAND } },
  ),
  means("Enduring Renewal", "1hxk0g6", {
    kind: "replacement",
    on: { event: "draw", player: "you" },
    with: [
      {
        mod: "instead",
        effects: [
          { do: "reveal", what: topOf("you"), as: "shown" },
          onlyIf(matches(saved("shown"), CREATURE), [put(saved("shown"), "graveyard")], [DRAW]),
        ],
      },
    ],
  }),
  does("Synthetic Destiny", "109b0wl", [
    { do: "note", amount: count(all(YOUR_CREATURE)), as: "creatures" },
    put(all(YOUR_CREATURE), "exile"),
    atNext(
      "end",
      {
        do: "reveal",
        what: { ref: "top until", filter: CREATURE, count: howManyOf("creatures"), of: "you" },
        as: "shown",
      },
      put(those("shown", CREATURE), "battlefield"),
      SHUFFLE,
    ),
  ]),
  does("Fblthp, the Lost", "18zucbk", [
    {
      do: "draw",
      count: twoIf(
        selfIs({ owner: "you", ...anyOf([{ castFrom: "library" }, { history: { event: "move", from: "library" } }]) }),
      ),
    },
  ]),
  does("The Deck of Many Things", "1iew7ea", [
    {
      do: "roll",
      sides: 20,
      plus: negative(count(inHand("you"))),
      table: [
        { from: 0, to: 0, effects: [{ do: "discard", what: inHand("you") }] },
        {
          from: 1,
          to: 9,
          effects: [put({ ref: "chosen", from: all(inGraveyard("you")), count: 1, random: true }, "hand")],
        },
        { from: 10, to: 19, effects: [{ do: "draw", count: 2 }] },
        {
          from: 20,
          to: 20,
          effects: [
            put(one(inGraveyard("each player", CREATURE)), "battlefield", { as: "raised" }),
            {
              do: "delay",
              trigger: { on: [{ ...DIES, object: { is: saved("raised") } }] },
              body: { effects: [{ do: "lose", who: ownerOf("event object") }] },
            },
          ],
        },
      ],
    },
  ]),
  does("Kumena's Awakening", "1wzxsb3", [onlyIf(HAS_BLESSING, [DRAW], [{ do: "draw", who: "each player", count: 1 }])]),
];
