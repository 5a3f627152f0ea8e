/** Single cards that look through, exile or play the cards of a library. */

import type { Ability, Amount, Effect, Filter, Ref } from "../../../../cards/index.ts";
import { COLORS } from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  atLeast,
  CREATURE,
  count,
  gain,
  keyword,
  may,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { sum, times } from "../../../terms/amounts.ts";
import { compare, matches } from "../../../terms/conditions.ts";
import { all, not } from "../../../terms/filters.ts";
import { AN_OPPONENT, saved } from "../../../terms/references.ts";
import { inPiles } from "../../verbs/dividing.ts";
import { payingAnyAmount } from "../../verbs/open-choices.ts";
import { LACKS_SUSPEND, suspending } from "../../verbs/suspending.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  ANY_TARGET,
  allOf,
  cardsIn,
  exists,
  howManyOf,
  NONLAND,
  onlyIf,
  pick,
  put,
  ruleFor,
  SHUFFLE,
  select,
  statOf,
  topOf,
  unmoved,
} from "./shorthand.ts";

const SEEN = saved("seen");
const TO_BOTTOM = put(unmoved("seen"), "library", { position: "bottom" });
const colorsOf = (among: Ref): Amount => ({ amount: "distinct", quality: "color", among });
const CHEAPER_SPELL: Filter = {
  anyOf: [{ types: ["instant"] }, { types: ["sorcery"] }],
  compare: [{ stat: "mana value", op: "<", to: statOf("mana value", "event object") }],
};
const BASIC_SPHERE_OR_LOCUS: Filter = {
  types: ["land"],
  anyOf: [{ supertypes: ["basic"] }, { subtypes: ["Sphere"] }, { subtypes: ["Locus"] }],
};
/** Whichever card is on top at the time. */
const THEIR_TOP_CARD = all({ zone: "library", allOf: [{ is: topOf(TARGET) }] });

const ARTIFACT_OR_CREATURE: Filter = { anyOf: [{ types: ["artifact"] }, CREATURE] };
const BEREFT: Ref = { ref: "controller", of: saved("destroyed") };

/** Finds a namesake of each permanent, and saves them as "all". No card is found twice. */
function searchingForEach(permanents: Ref, of: Ref): Effect {
  const filter: Filter = { kind: "card", shares: { quality: "name", with: "each" }, ...not({ is: saved("earlier") }) };
  return {
    do: "for each",
    of: permanents,
    effects: [
      { do: "search", of, filter, count: 1, as: "found" },
      select(allOf(saved("earlier"), saved("found")), "all"),
      select(saved("all"), "earlier"),
    ],
  };
}

function insteadOfDrawing(show: "reveal" | "look", taken: Ref): Ability {
  return {
    kind: "replacement",
    on: { event: "draw", player: "you" },
    with: [
      { mod: "instead", effects: [{ do: show, what: topOf("you", 3), as: "seen" }, put(taken, "hand"), TO_BOTTOM] },
    ],
  };
}

export const TOP_OF_LIBRARY_CARDS: readonly WrittenOut[] = [
  means("Sages of the Anima", "0qr62lk", insteadOfDrawing("reveal", all({ ...CREATURE, is: SEEN }))),
  means("Tomorrow, Azami's Familiar", "13geqnu", insteadOfDrawing("look", pick(SEEN))),
  means(
    "Evolving Door",
    "0s6g3ds",
    activated(
      { mana: "{1}", tap: true, actions: [{ do: "sacrifice", what: pick(all(YOUR_CREATURE)), as: "sacrificed" }] },
      {
        effects: [
          {
            do: "search",
            count: 1,
            as: "found",
            filter: {
              kind: "card",
              ...CREATURE,
              is: {
                ref: "where",
                of: all(cardsIn("library", "you")),
                condition: compare(colorsOf("each"), "=", sum(colorsOf(saved("sacrificed")), 1)),
              },
            },
          },
          put(saved("found"), "exile"),
          SHUFFLE,
          { do: "cast", what: saved("found") },
        ],
      },
      { timing: "sorcery" },
    ),
  ),
  means(
    "Monument to Perfection",
    "1y6fhtg",
    activated(
      { mana: "{3}" },
      {
        effects: [
          {
            do: "apply",
            to: "self",
            until: "forever",
            changes: [
              { change: "add types", types: ["artifact", "creature"] },
              { change: "set types", subtypes: ["Phyrexian", "Construct"] },
              { change: "set stats", power: 9, toughness: 9 },
              { change: "lose all abilities" },
              gain(keyword("indestructible"), { ...keyword("toxic"), amount: 9 }),
            ],
          },
        ],
      },
      {
        if: atLeast(
          { amount: "distinct", quality: "name", among: all({ ...BASIC_SPHERE_OR_LOCUS, controller: "you" }) },
          9,
        ),
      },
    ),
  ),
  does("Monument to Perfection", "0e4e2mp", [
    { do: "search", filter: { kind: "card", ...BASIC_SPHERE_OR_LOCUS }, count: 1, as: "found" },
    { do: "reveal", what: saved("found") },
    put(saved("found"), "hand"),
    SHUFFLE,
  ]),
  does("Dance with Calamity", "0avfd31", [
    SHUFFLE,
    { do: "process", effects: [{ do: "may", effects: [put(topOf("you"), "exile")], then: [{ do: "again" }] }] },
    onlyIf(compare(statOf("mana value", "exiled with self"), "<=", 13), [
      { do: "cast", what: "exiled with self", cost: {} },
    ]),
  ]),
  does("Calibrated Blast", "0ygum8l", [
    { do: "reveal", what: { ref: "top until", filter: NONLAND }, as: "seen" },
    select(all({ ...NONLAND, is: SEEN }), "hit"),
    put(SEEN, "library", { position: "bottom", randomOrder: true }),
    onlyIf(exists(saved("hit")), [
      {
        do: "reflexive",
        body: {
          targets: [ANY_TARGET],
          effects: [{ do: "damage", to: TARGET, amount: statOf("mana value", saved("hit")) }],
        },
      },
    ]),
  ]),
  does("Reason // Believe", "10u1isp", [
    { do: "look", what: topOf("you"), as: "seen" },
    onlyIf(matches(SEEN, CREATURE), [may(put(SEEN, "battlefield"))]),
    put(unmoved("seen"), "hand"),
  ]),
  does(
    "Psychotic Episode",
    "1t4a073",
    [
      { do: "reveal", who: TARGET, what: allOf(all(cardsIn("hand", TARGET)), topOf(TARGET)), as: "seen" },
      put(pick(SEEN), "library", { position: "bottom" }),
    ],
    { players: "each player" },
  ),
  does("Verdant Mastery", "0b7uzmd", [
    {
      do: "search",
      filter: { kind: "card", supertypes: ["basic"], types: ["land"] },
      count: 4,
      upTo: true,
      as: "seen",
    },
    { do: "reveal", what: SEEN },
    onlyIf(selfIs({ paid: "alternative cost" }), [
      select(AN_OPPONENT, "opponent"),
      put(pick(unmoved("seen")), "battlefield", { tapped: true, controller: saved("opponent") }),
    ]),
    put(pick(unmoved("seen"), 2), "battlefield", { tapped: true }),
    put(unmoved("seen"), "hand"),
    SHUFFLE,
  ]),
  does("Karn, Living Legacy", "05itwc9", [
    { do: "choose", choice: "number", as: "paid" },
    {
      do: "pay",
      cost: { mana: "{1}", times: howManyOf("paid") },
      then: [
        { do: "look", what: topOf("you", howManyOf("paid")), as: "seen" },
        put(pick(SEEN), "hand"),
        put(unmoved("seen"), "library", { position: "bottom", randomOrder: true }),
      ],
    },
  ]),
  does("Vault 112: Sadistic Simulation", "0zkwr5v", [
    ...payingAnyAmount("energy", "paid"),
    onlyIf(atLeast(howManyOf("paid"), 1), [
      SHUFFLE,
      put(topOf("you", howManyOf("paid")), "exile", { as: "seen" }),
      { do: "cast", what: pick(SEEN, 1, { upTo: true }), cost: {}, lands: true },
    ]),
  ]),
  does("Codie, Vociferous Codex", "0lm99q7", [
    { do: "add mana", mana: { mana: "listed", options: [COLORS] } },
    {
      do: "delay",
      trigger: { on: [{ event: "cast", player: "you" }] },
      until: "end of turn",
      body: {
        effects: [
          put({ ref: "top until", filter: CHEAPER_SPELL }, "exile", { as: "seen" }),
          select(all({ ...CHEAPER_SPELL, is: SEEN }), "hit"),
          ruleFor(saved("hit"), { rule: "may play", spell: NONLAND, cost: {} }),
          put(all({ is: SEEN, zone: "exile", ...not({ is: saved("hit") }) }), "library", {
            position: "bottom",
            randomOrder: true,
          }),
        ],
      },
    },
  ]),
  does("Jace, Architect of Thought", "0ka36w2", [
    {
      do: "for each",
      of: "each player",
      together: true,
      effects: [
        { do: "search", of: "each", filter: { kind: "card", ...NONLAND }, count: 1, as: "found" },
        put(saved("found"), "exile", { as: "exiled" }),
        { do: "shuffle", who: "each" },
      ],
    },
    { do: "cast", what: saved("exiled"), cost: {} },
  ]),
  does("Caustic Bronco", "0ajzi72", [
    { do: "reveal", what: topOf("you"), as: "seen" },
    put(SEEN, "hand"),
    onlyIf(
      selfIs({ mark: "saddled" }),
      [{ do: "lose life", who: "each opponent", amount: statOf("mana value", SEEN) }],
      [{ do: "lose life", amount: statOf("mana value", SEEN) }],
    ),
  ]),
  does("Valgavoth's Onslaught", "0yb27mo", [
    { do: "action", action: "manifest dread", amount: "X", as: "manifested" },
    addCounters(saved("manifested"), "X"),
  ]),
  does("Brilliant Ultimatum", "02hpek5", [
    put(topOf("you", 5), "exile", { as: "seen" }),
    ...inPiles({ name: "pile" }, AN_OPPONENT, unmoved("seen"), "you", (what) => [
      { do: "cast", what, cost: {}, lands: true },
    ]).value,
  ]),
  does(
    "Xanathar, Guild Kingpin",
    "116s0zs",
    [
      ruleFor(all({ kind: "spell", controller: TARGET }), { rule: "can't be cast" }),
      ruleFor(THEIR_TOP_CARD, { rule: "may be looked at" }),
      ruleFor(THEIR_TOP_CARD, { rule: "may play", anyMana: "color" }),
    ],
    { players: "each opponent" },
  ),
  does("The Parting of the Ways", "0k4obx1", [
    put(topOf("you", 5), "exile", { as: "seen" }),
    select(all({ ...NONLAND, is: SEEN, zone: "exile" }), "spells"),
    { do: "for each", of: saved("spells"), effects: [addCounters("each", statOf("mana value", "each"), "time")] },
    ...suspending(saved("spells"), LACKS_SUSPEND),
  ]),
  does(
    "Increasing Confusion",
    "1o8bf38",
    [
      onlyIf(
        selfIs({ castFrom: "graveyard" }),
        [{ do: "mill", who: TARGET, count: times(2, "X") }],
        [{ do: "mill", who: TARGET, count: "X" }],
      ),
    ],
    { players: "each player" },
  ),
  does(
    "Indomitable Creativity",
    "1jx7xa4",
    [
      { do: "destroy", what: TARGET, as: "destroyed" },
      {
        do: "reveal",
        who: BEREFT,
        what: {
          ref: "top until",
          filter: ARTIFACT_OR_CREATURE,
          count: count(all({ is: saved("destroyed"), controller: "actor" })),
        },
        as: "seen",
      },
      put(all({ ...ARTIFACT_OR_CREATURE, is: SEEN }), "exile", { as: "exiled" }),
      put(saved("exiled"), "battlefield", { controller: "owner" }),
      { do: "shuffle", who: BEREFT },
    ],
    { objects: ARTIFACT_OR_CREATURE, count: "X" },
  ),
  does("Clarion Ultimatum", "0774yc1", [
    searchingForEach(pick(all({ kind: "permanent", controller: "you" }), 5), "you"),
    put(saved("all"), "battlefield", { tapped: true }),
    SHUFFLE,
  ]),
  does(
    "Dichotomancy",
    "1xzo7ja",
    [
      searchingForEach(all({ kind: "permanent", ...NONLAND, status: ["tapped"], controller: TARGET }), TARGET),
      put(saved("all"), "battlefield"),
      { do: "shuffle", who: TARGET },
    ],
    { players: "each opponent" },
  ),
];
