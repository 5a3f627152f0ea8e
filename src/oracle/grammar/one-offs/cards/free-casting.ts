/** Single cards that let cards be cast or played from unusual places. */

import type { Amount, Condition, Cost, Effect, Filter, Ref } from "../../../../cards/index.ts";
import { ZONES } from "../../../../cards/index.ts";
import {
  ATTACKS,
  activated,
  addCounters,
  atLeast,
  CREATURE,
  count,
  gain,
  keyword,
  one,
  selfIs,
  TARGET,
  when,
} from "../../../../cards/keywords/shorthand.ts";
import { both, compare, either, negated, YOUR_TURN } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { always } from "../../abilities/static.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { inHand, ownerOf, pickOf } from "./short-effects.ts";
import {
  castFree,
  controllerOf,
  exiling,
  exists,
  gainsUntilEndOfTurn,
  INSTANT_OR_SORCERY,
  inGraveyard,
  LAND,
  manaValueAtMost,
  NONLAND,
  onlyIf,
  put,
  ruleFor,
  statOf,
  those,
  topOf,
  underLibrary,
  unmoved,
  upTo,
} from "./shorthand.ts";

const LIFE_INSTEAD: Cost = { actions: [{ do: "pay life", amount: statOf("mana value", "self") }] };
const MILLED_TODAY: Filter = { kind: "card", zone: "graveyard", history: { event: "move", from: "library" } };
const SPELL_MASTERY = atLeast(count(all(inGraveyard("you", INSTANT_OR_SORCERY))), 2);
const untilNonland = (of: Ref): Ref => ({ ref: "top until", filter: NONLAND, of });
const playable = (cards: Ref, until: "end of turn" | "end of your next turn" | "your next turn"): Effect =>
  ruleFor(cards, { rule: "may play" }, until);

function gainsEscape(others: number): Effects {
  const what = pickOf(all(inGraveyard("you", { other: true })), others);
  return [
    gainsUntilEndOfTurn(TARGET, {
      ...keyword("escape"),
      cost: { ownManaCost: true, actions: [{ do: "move", what, to: "exile" }] },
    }),
  ];
}

/** The card is cast only if the player guesses wrong. */
function guessing(who: Ref, limit: Amount): Effects {
  const isGreater = compare(statOf("mana value", saved("card")), ">", limit);
  const guessedGreater: Condition = { test: "chosen word", word: "greater" };
  const isWrong = either([both(isGreater, negated(guessedGreater)), both(negated(isGreater), guessedGreater)]);
  return [
    { do: "select", what: pickOf(inHand("you")), as: "card" },
    onlyIf(exists(saved("card")), [
      { do: "choose", who, choice: "word", among: ["greater", "not greater"] },
      onlyIf(isWrong, [castFree(saved("card"), { as: "cast" })]),
    ]),
  ];
}

export const FREE_CASTING_CARDS: readonly WrittenOut[] = [
  means(
    "Kheru Mind-Eater",
    "0sijpql",
    always("exiled with self", { rule: "may be looked at" }),
    always("exiled with self", { rule: "may play" }),
  ),
  does(
    "Transforming Flourish",
    "0ht3er7",
    [
      { do: "select", what: controllerOf(TARGET), as: "victim" },
      { do: "destroy", what: TARGET, as: "destroyed" },
      onlyIf(exists(saved("destroyed")), [
        exiling(untilNonland(saved("victim")), "exiled", saved("victim")),
        castFree(those("exiled", NONLAND), { who: saved("victim") }),
      ]),
    ],
    { objects: { ...anyOf([{ types: ["artifact"] }, CREATURE]), ...not({ controller: "you" }) } },
  ),
  does("Diluvian Primordial", "0kcu1ra", [castFree(TARGET, { exileAfter: "graveyard" })], {
    objects: inGraveyard("each opponent", INSTANT_OR_SORCERY),
    count: count("each opponent"),
    min: 0,
    group: "one for each player",
  }),
  does("Master of Predicaments", "1yl4d4b", guessing("event player", 4)),
  does("The Seventh Doctor", "1sbso7i", [
    ...guessing("defending player", count(all({ types: ["artifact"], controller: "you" }))),
    onlyIf(negated(exists(saved("cast"))), [{ do: "action", action: "investigate" }]),
  ]),
  does("Desdemona, Freedom's Edge", "1c80m62", gainsEscape(2), {
    objects: inGraveyard("you", { ...CREATURE, ...anyOf([{ types: ["artifact"] }, manaValueAtMost(3)]) }),
  }),
  does("Confession Dial", "15z3zqp", gainsEscape(3), {
    objects: inGraveyard("you", { ...CREATURE, supertypes: ["legendary"] }),
  }),
  does("Ziatora's Envoy", "1jiggck", [
    { do: "look", what: topOf("you"), as: "top" },
    castFree(saved("top"), { lands: true, spell: manaValueAtMost("event amount") }),
    put(unmoved("top"), "hand"),
  ]),
  does("Blightwing Bandit", "06k7oho", [
    { do: "look", what: topOf("active player"), as: "top" },
    put(saved("top"), "exile", { faceDown: true, as: "exiled" }),
    ruleFor(saved("exiled"), { rule: "may play", anyMana: true }, "forever"),
  ]),
  does("Fevered Suspicion", "0njt7ab", [
    exiling(untilNonland("actor"), "exiled", "each opponent"),
    castFree(those("exiled", NONLAND)),
  ]),
  does("Ryan Sinclair", "1e5p8ph", [
    exiling(untilNonland("you"), "exiled"),
    castFree(those("exiled", NONLAND), { spell: manaValueAtMost(statOf("power", "self")) }),
    underLibrary(unmoved("exiled")),
  ]),
  does(
    "Talent of the Telepath",
    "04uddsp",
    [
      { do: "reveal", who: TARGET, what: topOf(TARGET, 7), as: "shown" },
      castFree(upTo({ amount: "if", condition: SPELL_MASTERY, then: 2, otherwise: 1 }, saved("shown")), {
        spell: INSTANT_OR_SORCERY,
      }),
      put(unmoved("shown"), "graveyard", { who: TARGET }),
    ],
    { players: "each opponent" },
  ),
  does("Kefka, Dancing Mad", "08nfx6b", [
    exiling({ ref: "chosen", from: all(inGraveyard("actor")), count: 1, random: true }, "exiled", "each opponent"),
    castFree(saved("exiled"), { as: "cast" }),
    {
      do: "for each",
      of: all({ kind: "spell", allOf: [{ is: saved("cast") }] }),
      effects: [{ do: "lose life", who: ownerOf("each"), amount: statOf("mana value", "each") }],
    },
  ]),
  means(
    "Coram, the Undertaker",
    "0yk6bgz",
    { ...always(all({ ...MILLED_TODAY, ...LAND }), { rule: "may play", oncePerTurn: "land" }), if: YOUR_TURN },
    { ...always(all(MILLED_TODAY), { rule: "may play", spell: NONLAND, oncePerTurn: "spell" }), if: YOUR_TURN },
  ),
  means(
    "Hedonist's Trove",
    "0mqoj1h",
    always("exiled with self", { rule: "may play", spell: NONLAND, oncePerTurn: true }),
  ),
  does("Ecstatic Beauty", "0rdshbs", [
    exiling(topOf("you", 3), "exiled"),
    playable(saved("exiled"), "end of turn"),
    addCounters(those("exiled", { keywords: ["suspend"] }), 4, "time"),
  ]),
  // Nothing can be played between the start of a turn and its upkeep.
  does("Elkin Bottle", "1d0o742", [exiling(topOf("you"), "exiled"), playable(saved("exiled"), "your next turn")]),
  does("Ignite the Future", "0lz9ck4", [
    exiling(topOf("you", 3), "exiled"),
    playable(saved("exiled"), "end of your next turn"),
    onlyIf(selfIs({ castFrom: "graveyard" }), [
      ruleFor(saved("exiled"), { rule: "may play", spell: NONLAND, cost: {} }, "end of your next turn"),
    ]),
  ]),
  does("Nahiri, Forged in Fury", "1rqliyn", [
    exiling(topOf("you"), "exiled"),
    playable(saved("exiled"), "end of turn"),
    ruleFor(saved("exiled"), { rule: "may play", spell: { subtypes: ["Equipment"] }, cost: {} }, "end of turn"),
  ]),
  does("Xander's Pact", "1d696s0", [
    exiling(topOf("actor"), "exiled", "each opponent"),
    ruleFor(saved("exiled"), { rule: "may play", spell: NONLAND, cost: LIFE_INSTEAD }, "end of turn"),
  ]),
  does(
    "The Tale of Tamiyo",
    "15tlckq",
    [
      exiling(TARGET, "exiled"),
      { do: "copy", what: saved("exiled"), as: "copies" },
      { do: "cast", what: saved("copies") },
    ],
    {
      objects: inGraveyard("you", anyOf([INSTANT_OR_SORCERY, { types: ["planeswalker"], subtypes: ["Tamiyo"] }])),
      count: "any",
    },
  ),
  means(
    "Smirking Spelljacker",
    "12p19jr",
    when(ATTACKS, [castFree("exiled with self")], { if: exists("exiled with self") }),
  ),
  means(
    "Primordial Mist",
    "0f1kc7x",
    activated(
      {
        actions: [
          {
            do: "move",
            what: one({ kind: "permanent", status: ["face down"], controller: "you" }),
            to: "exile",
            as: "exiled",
          },
        ],
      },
      { effects: [playable(all({ is: saved("exiled"), zone: "exile" }), "end of turn")] },
    ),
  ),
  means("Falkenrath Gorger", "1hbprb7", {
    kind: "static",
    affects: all({
      ...CREATURE,
      subtypes: ["Vampire"],
      kind: "card",
      owner: "you",
      zone: ZONES.filter((zone) => zone !== "battlefield"),
    }),
    changes: [gain({ ...keyword("madness"), cost: { ownManaCost: true } })],
  }),
];
