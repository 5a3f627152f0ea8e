/** Single cards that exile cards in order to play them, or to bring them back. */

import type { CardType, DieRow, Effect, Modification, Ref, Replacement, RuleChange } from "../../../../cards/index.ts";
import { CARD_TYPES } from "../../../../cards/index.ts";
import {
  addCounters,
  atNext,
  CREATURE,
  count,
  may,
  one,
  TARGET,
  when,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { times } from "../../../terms/amounts.ts";
import { matches } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { rule } from "../../changes/subject.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  allOf,
  CREATURE_OR_PLANESWALKER,
  castFree,
  exiling,
  exists,
  howManyOf,
  INSTANT_OR_SORCERY,
  IS_MONARCH,
  inGraveyard,
  LAND,
  NONLAND,
  onlyIf,
  put,
  ruleFor,
  SHUFFLE,
  searchFor,
  statOf,
  those,
  tokenOf,
  topOf,
  underLibrary,
  unmoved,
  upTo,
} from "./shorthand.ts";

const STILL_EXILED = those("exiled", { zone: "exile" });
const MAY_PLAY: RuleChange = { rule: "may play" };
const SPAWN = tokenOf(1, "W", ["Eldrazi", "Spawn"], {
  power: 0,
  colors: [],
  abilities: [
    {
      kind: "activated",
      cost: { actions: [{ do: "sacrifice", what: "self" }] },
      effects: [{ do: "add mana", mana: { mana: "listed", options: [["C"]] } }],
    },
  ],
});

function atNextEndStepOf(player: Ref, ...effects: Effects): Effect {
  return { do: "delay", trigger: { on: [{ event: "step", step: "end", player }] }, body: { effects } };
}

function returned(name: string, as?: string): Effect {
  return put(saved(name), "battlefield", { controller: "owner", as });
}

/** Exiles and returns a permanent, which gets the counter given for each card type that it enters with. */
function flicker(counters: Partial<Record<CardType, string>>): Effects {
  const mods = CARD_TYPES.flatMap((type): Modification[] => {
    const counter = counters[type];
    return counter ? [{ mod: "counters", counter, amount: 1, only: { types: [type] } }] : [];
  });
  const replacement: Replacement = {
    on: { event: "move", to: "battlefield", object: { is: saved("exiled") } },
    with: mods,
  };
  return [
    exiling(TARGET, "exiled"),
    atNext("end", { do: "replace", replacement, until: "end of turn" }, returned("exiled")),
  ];
}

function wandRow(from: number, to: number, spells: number): DieRow {
  return { from, to, effects: [{ do: "note", amount: spells, as: "spells" }] };
}

export const EXILE_CARDS: readonly WrittenOut[] = [
  does(
    "Court of Locthwain",
    "0um7ltp",
    [
      exiling(topOf(TARGET), "exiled"),
      ruleFor(saved("exiled"), { rule: "may play", anyMana: true }, "forever"),
      onlyIf(IS_MONARCH, [
        ruleFor("exiled with self", { rule: "may play", spell: NONLAND, cost: {}, single: true }, "end of turn"),
      ]),
    ],
    { players: "each opponent" },
  ),
  does("Wand of Wonder", "0nrt87i", [
    { do: "roll", sides: 20, table: [wandRow(1, 9, 1), wandRow(10, 19, 2), wandRow(20, 20, 3)] },
    exiling({ ref: "top until", filter: INSTANT_OR_SORCERY }, "dug", "each opponent"),
    put(those("dug", { owner: "actor", ...not(INSTANT_OR_SORCERY) }), "library", { who: "each opponent" }),
    { do: "shuffle", who: "each opponent" },
    castFree(upTo(howManyOf("spells"), unmoved("dug")), { spell: INSTANT_OR_SORCERY }),
  ]),
  does("Glimpse the Impossible", "1cjgyxa", [
    exiling(topOf("you", 3), "exiled"),
    ruleFor(saved("exiled"), MAY_PLAY, "end of turn"),
    atNext("end", put(STILL_EXILED, "graveyard", { as: "buried" }), {
      do: "create",
      token: SPAWN,
      count: howManyOf("buried"),
    }),
  ]),
  does("Mnemonic Betrayal", "0xv5uvk", [
    exiling(all(inGraveyard("each opponent")), "exiled"),
    ruleFor(saved("exiled"), { rule: "may play", spell: NONLAND, anyMana: true }, "end of turn"),
    atNext("end", put(STILL_EXILED, "graveyard")),
    put("self", "exile"),
  ]),
  does("Dragonhawk, Fate's Tempest", "1jbsokf", [
    exiling(topOf("you", count(all({ ...YOUR_CREATURE, compare: [{ stat: "power", op: ">=", to: 4 }] }))), "exiled"),
    ruleFor(saved("exiled"), MAY_PLAY, "your next end step"),
    atNextEndStepOf("you", { do: "damage", to: "each opponent", amount: times(2, count(STILL_EXILED)) }),
  ]),
  means(
    "Valakut Exploration",
    "18ngkn7",
    when(
      { event: "step", step: "end", player: "you" },
      [
        put("exiled with self", "graveyard", { as: "buried" }),
        { do: "damage", to: "each opponent", amount: howManyOf("buried") },
      ],
      { if: exists("exiled with self") },
    ),
  ),
  does("Plargg and Nassari", "01o2o0b", [
    exiling({ ref: "top until", filter: NONLAND }, "dug", "each player"),
    { do: "select", what: { ref: "chosen", from: those("dug", NONLAND), count: 1, by: "each opponent" }, as: "denied" },
    castFree(upTo(2, those("dug", { noneOf: [LAND, { is: saved("denied") }] }))),
  ]),
  does("Nashi, Moon Sage's Scion", "04dsqgc", [
    exiling(topOf("each player"), "exiled"),
    ruleFor(
      saved("exiled"),
      { rule: "may play", single: true, cost: { actions: [{ do: "pay life", amount: statOf("mana value", "self") }] } },
      "end of turn",
    ),
  ]),
  does("Aminatou's Augury", "1w5vav9", [
    exiling(topOf("you", 8), "exiled"),
    put(upTo(1, those("exiled", LAND)), "battlefield"),
    {
      do: "try",
      effects: [
        {
          do: "apply",
          to: unmoved("exiled"),
          until: "end of turn",
          changes: CARD_TYPES.filter((type) => type !== "land").map((type) =>
            rule({ rule: "may play", spell: { types: [type] }, cost: {}, single: true }),
          ),
        },
      ],
    },
  ]),
  does("Gríma, Saruman's Footman", "0z69ejl", [
    exiling({ ref: "top until", filter: INSTANT_OR_SORCERY }, "dug", "event player"),
    castFree(those("dug", INSTANT_OR_SORCERY)),
    underLibrary(unmoved("dug"), "event player"),
  ]),
  does("Solstice Revelations", "12l5f33", [
    exiling({ ref: "top until", filter: NONLAND }, "dug"),
    castFree(those("dug", NONLAND), {
      spell: {
        compare: [{ stat: "mana value", op: "<", to: count(all({ subtypes: ["Mountain"], controller: "you" })) }],
      },
    }),
    put(all({ is: unmoved("dug"), ...NONLAND }), "hand"),
  ]),
  does("Arcane Bombardment", "0kftoqc", [
    put({ ref: "chosen", from: all(inGraveyard("you", INSTANT_OR_SORCERY)), count: 1, random: true }, "exile"),
    { do: "copy", what: "exiled with self", as: "copies" },
    castFree(saved("copies")),
  ]),
  means("Cunning Rhetoric", "0518tdt", {
    kind: "triggered",
    trigger: {
      on: [
        {
          event: "attack",
          by: "each opponent",
          object: { attacking: allOf("you", all({ types: ["planeswalker"], controller: "you" })) },
        },
      ],
      batch: 1,
    },
    effects: [
      exiling(topOf("attacking player"), "exiled"),
      ruleFor(saved("exiled"), { rule: "may play", anyMana: "color" }, "forever"),
    ],
  }),
  does("Karn, the Great Creator", "0fy9l9e", [
    may({
      do: "either",
      options: [
        [{ do: "bring in", filter: { kind: "card", types: ["artifact"], owner: "you" }, revealed: true }],
        [
          put(
            one({ kind: "card", types: ["artifact"], owner: "you", zone: "exile", ...not({ status: ["face down"] }) }),
            "hand",
          ),
        ],
      ],
    }),
  ]),
  does(
    "Phelia, Exuberant Shepherd",
    "1astmd5",
    [
      exiling(TARGET, "exiled"),
      atNext(
        "end",
        returned("exiled", "back"),
        onlyIf(matches(saved("back"), { zone: "battlefield", controller: "you" }), [addCounters("self", 1)]),
      ),
    ],
    { objects: { kind: "permanent", other: true, ...NONLAND }, min: 0 },
  ),
  does("Teferi's Time Twist", "0kma5t9", flicker({ creature: "+1/+1" }), {
    objects: { kind: "permanent", controller: "you" },
  }),
  does("Semester's End", "0bmdbr6", flicker({ creature: "+1/+1", planeswalker: "loyalty" }), {
    objects: { ...CREATURE_OR_PLANESWALKER, controller: "you" },
    count: "any",
  }),
  does(
    "The Eternal Wanderer",
    "1wywy3e",
    [exiling(TARGET, "exiled"), atNextEndStepOf({ ref: "owner", of: saved("exiled") }, returned("exiled"))],
    { objects: anyOf([{ types: ["artifact"] }, CREATURE]), min: 0 },
  ),
  does(
    "Sword of Hearth and Home",
    "0df9b10",
    [
      exiling(TARGET, "exiled"),
      searchFor({ ...LAND, supertypes: ["basic"] }, "found"),
      put(allOf(saved("exiled"), saved("found")), "battlefield"),
      SHUFFLE,
    ],
    { objects: { ...CREATURE, owner: "you" }, min: 0 },
  ),
  does("Lae'zel's Acrobatics", "11pshi9", [
    exiling(all({ ...YOUR_CREATURE, ...not({ kind: "token" }) }), "exiled"),
    {
      do: "roll",
      sides: 20,
      table: [
        { from: 1, to: 9, effects: [atNext("end", returned("exiled"))] },
        {
          from: 10,
          to: 20,
          effects: [returned("exiled", "back"), exiling(saved("back"), "again"), atNext("end", returned("again"))],
        },
      ],
    },
  ]),
];
