/** Single cards that counter, copy, allow or forbid spells and abilities. */

import type { Condition, Filter, ManaType } from "../../../../cards/index.ts";
import { ZONES } from "../../../../cards/index.ts";
import { atLeast, CREATURE, count, HITS_PLAYER, may, TARGET, when } from "../../../../cards/keywords/shorthand.ts";
import { both, happened, matches } from "../../../terms/conditions.ts";
import type { Doing } from "../../../terms/effects.ts";
import { all, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import { always } from "../../abilities/static.ts";
import { LACKS_SUSPEND, suspending } from "../../verbs/suspending.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { cardsIn, exists, INSTANT_OR_SORCERY, NONLAND, onlyIf, pick, put, ruleFor, select } from "./shorthand.ts";
import { pricedByImprint } from "./token-makers.ts";

const CAST_COPIES: Doing<"cast"> = { do: "cast", what: saved("copies"), cost: {} };
const spent = (type: ManaType): Condition => atLeast({ amount: "mana spent", type }, 1);
const THEIR_SPELL: Filter = { kind: "spell", controller: TARGET };

export const STACK_CARDS: readonly WrittenOut[] = [
  means(
    "Eye of the Storm",
    "18l65zj",
    when({ event: "cast", player: "each player", object: { kind: "card", ...INSTANT_OR_SORCERY } }, [
      put(all({ is: "event object", zone: "stack" }), "exile"),
      { do: "copy", who: "event player", what: all({ is: "exiled with self", ...INSTANT_OR_SORCERY }), as: "copies" },
      { ...CAST_COPIES, who: "event player" },
    ]),
  ),
  means(
    "Elite Arcanist",
    "0f8uc33",
    pricedByImprint({ do: "copy", what: "exiled with self", as: "copies" }, CAST_COPIES),
  ),
  means(
    "Evercoat Ursine",
    "1lwci1v",
    when(HITS_PLAYER, [{ do: "cast", what: pick("exiled with self", 1, { upTo: true }), cost: {}, lands: true }], {
      if: exists("exiled with self"),
    }),
  ),
  means(
    "Unstable Glyphbridge // Sandswirl Wanderglyph",
    "1fqjej2",
    always(
      all({
        kind: "spell",
        controller: {
          ref: "where",
          of: "each opponent",
          condition: happened({
            event: "attack",
            by: "each",
            player: "you",
            object: { noneOf: [{ attacking: all({ types: ["battle"] }) }] },
          }),
        },
      }),
      { rule: "can't be cast" },
    ),
  ),
  does(
    "Trickbind",
    "1w5ym2i",
    [
      select(
        { ref: "where", of: all({ kind: "permanent" }), condition: matches(TARGET, { source: { is: "each" } }) },
        "source",
      ),
      { do: "counter", what: TARGET, as: "countered" },
      onlyIf(exists(saved("countered")), [ruleFor(saved("source"), { rule: "can't activate" })]),
    ],
    { objects: { kind: "ability" } },
  ),
  does(
    "Psychic Rebuttal",
    "0t75dmv",
    [
      { do: "counter", what: TARGET, as: "countered" },
      onlyIf(
        both(atLeast(count(all(cardsIn("graveyard", "you", INSTANT_OR_SORCERY))), 2), exists(saved("countered"))),
        [may({ do: "copy", what: saved("countered"), newTargets: true })],
      ),
    ],
    { objects: { kind: "spell", ...INSTANT_OR_SORCERY, targeting: "you" } },
  ),
  does(
    "Kheru Spellsnatcher",
    "02pnnkf",
    [
      { do: "counter", what: TARGET, to: "exile", as: "countered" },
      ruleFor(
        all({ is: saved("countered"), zone: "exile" }),
        { rule: "may play", spell: NONLAND, cost: {} },
        "forever",
      ),
    ],
    { objects: { kind: "spell" } },
  ),
  does(
    "Chain Stasis",
    "17bw3q4",
    [
      may({ do: "either", options: [[{ do: "tap", what: TARGET }], [{ do: "untap", what: TARGET }]] }),
      {
        do: "pay",
        who: { ref: "controller", of: TARGET },
        cost: { mana: "{2}{U}" },
        then: [{ do: "may", who: "actor", effects: [{ do: "copy", who: "actor", what: "self", newTargets: true }] }],
      },
    ],
    { objects: CREATURE },
  ),
  does("Chandra, Flame's Catalyst", "0huqhfb", [
    { do: "discard", what: all(cardsIn("hand", "you")) },
    { do: "draw", count: 7 },
    ruleFor(all({ kind: "spell", controller: "you", owner: "you", castFrom: "hand" }), {
      rule: "alternative cost",
      cost: {},
    }),
  ]),
  does("Ashiok, Nightmare Muse", "1rlg1qk", [
    {
      do: "cast",
      what: pick(all(cardsIn("exile", "each opponent", not({ status: ["face down"] }))), 3, { upTo: true }),
      cost: {},
    },
  ]),
  does(
    "Sen Triplets",
    "1wfvs7h",
    [
      ruleFor(all(THEIR_SPELL), { rule: "can't be cast" }),
      ruleFor(all({ zone: ZONES, controller: TARGET }), { rule: "can't activate" }),
      ruleFor(TARGET, { rule: "reveals hand" }),
      ruleFor(all(cardsIn("hand", TARGET)), { rule: "may play" }),
    ],
    { players: "each opponent" },
  ),
  does(
    "Reversal of Fortune",
    "1n1gr43",
    [
      { do: "reveal", who: TARGET, what: all(cardsIn("hand", TARGET)) },
      {
        do: "may",
        effects: [{ do: "copy", what: pick(all(cardsIn("hand", TARGET, INSTANT_OR_SORCERY))), as: "copies" }],
        then: [CAST_COPIES],
      },
    ],
    { players: "each opponent" },
  ),
  does(
    "Moonhold",
    "1ivuxr6",
    [
      onlyIf(spent("R"), [ruleFor(TARGET, { rule: "can't play lands" })]),
      onlyIf(spent("W"), [ruleFor(all({ ...THEIR_SPELL, ...CREATURE }), { rule: "can't be cast" })]),
    ],
    { players: "each player" },
  ),
  does("Repeated Reverberation", "0x9xjgq", [
    {
      do: "delay",
      until: "end of turn",
      trigger: {
        on: [
          { event: "cast", player: "you", object: INSTANT_OR_SORCERY },
          { event: "activate", player: "you", name: "loyalty" },
        ],
      },
      body: {
        effects: [
          onlyIf(
            exists("event source"),
            [{ do: "copy", what: "event source", times: 2, newTargets: true }],
            [{ do: "copy", what: "event object", times: 2, newTargets: true }],
          ),
        ],
      },
    },
  ]),
  does("Taigam, Master Opportunist", "0auilz8", [
    { do: "copy", what: "event object" },
    put(all({ is: "event object", zone: "stack" }), "exile", {
      counters: [{ counter: "time", amount: 4 }],
      as: "exiled",
    }),
    ...suspending(saved("exiled"), LACKS_SUSPEND),
  ]),
];
