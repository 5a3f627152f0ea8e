/** Single cards that move, take or change permanents, or restrict their attacks. */

import type { Amount, Filter, Ref } from "../../../../cards/index.ts";
import { COLORS } from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  asItEnters,
  atLeast,
  CREATURE,
  count,
  onSelf,
  SELF,
  TARGET,
  when,
  YOUR_CREATURE,
  YOUR_UPKEEP,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum } from "../../../terms/amounts.ts";
import { both, inStep, YOUR_TURN } from "../../../terms/conditions.ts";
import { all, not } from "../../../terms/filters.ts";
import { AN_OPPONENT, saved } from "../../../terms/references.ts";
import { ATTACKERS_OF_HOST } from "../../sentences/afterthoughts.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  allOf,
  cardsIn,
  exists,
  howManyOf,
  INSTANT_OR_SORCERY,
  NONLAND,
  onlyIf,
  pick,
  put,
  ruleFor,
  SECOND_TARGET,
  select,
} from "./shorthand.ts";

const CHARGE: Amount = { amount: "counters", counter: "+1/+0", on: "self" };
const THEIRS: Ref = { ref: "controller", of: TARGET };
const NAMESAKE: Filter = { shares: { quality: "name", with: TARGET } };
const YOUR_PERMANENTS = all({ kind: "permanent", controller: "you" });
const OPPONENTS_HIT: Amount = {
  amount: "history",
  of: { event: "damage", combat: true, player: "each opponent" },
  distinct: "players",
};
const PLUNDERED: Ref = {
  ref: "where",
  of: "each player",
  condition: atLeast(
    {
      amount: "history",
      of: { event: "damage", combat: true, player: "each", source: { subtypes: ["Pirate"] } },
      distinct: "sources",
    },
    3,
  ),
};

export const CONTROL_CARDS: readonly WrittenOut[] = [
  means(
    "Simic Manipulator",
    "1b7e73z",
    activated(
      { tap: true, nonzeroX: true, actions: [{ do: "remove counters", on: "self", counter: "+1/+1", amount: "X" }] },
      {
        targets: [{ objects: { ...CREATURE, compare: [{ stat: "power", op: "<=", to: "X" }] } }],
        effects: [{ do: "apply", to: TARGET, changes: [{ change: "control", by: "you" }], until: "forever" }],
      },
    ),
  ),
  means("Curse of Leeches // Leeching Lurker", "1pz3afn", {
    kind: "replacement",
    on: { event: "transform", object: SELF },
    with: [{ mod: "then", effects: [{ do: "attach", what: "self", to: pick("each player") }] }],
  }),
  means(
    "Mariposa Military Base",
    "0gt9m8f",
    asItEnters([{ mod: "tapped" }, { mod: "then", effects: [addCounters("you", 2, "rad")] }], { optional: true }),
  ),
  means("Narfi, Betrayer King", "0szb2k2", {
    kind: "static",
    affects: all({ ...YOUR_CREATURE, other: true, anyOf: [{ supertypes: ["snow"] }, { subtypes: ["Zombie"] }] }),
    changes: [{ change: "boost", power: 1, toughness: 1 }],
  }),
  means(
    "Fallaji Wayfarer",
    "1j8dbm6",
    onSelf([{ change: "set colors", colors: COLORS, implied: "colors" }], { defining: true }),
  ),
  means(
    "Happily Ever After",
    "0iux0td",
    when(YOUR_UPKEEP, [{ do: "win" }], {
      if: both(
        atLeast({ amount: "distinct", quality: "color", among: YOUR_PERMANENTS }, 5),
        atLeast(
          {
            amount: "distinct",
            quality: "card type",
            among: allOf(YOUR_PERMANENTS, all(cardsIn("graveyard", "you"))),
          },
          6,
        ),
        atLeast({ amount: "stat", stat: "life", of: "you" }, { amount: "stat", stat: "starting life", of: "you" }),
      ),
    }),
  ),
  means(
    "Clockwork Beast",
    "12m8eze",
    activated(
      { mana: "{X}", tap: true },
      {
        effects: [
          {
            do: "choose",
            choice: "number",
            most: { amount: "least", of: ["X", sum(7, negative(CHARGE))] },
            as: "wound",
          },
          addCounters("self", howManyOf("wound"), "+1/+0"),
        ],
      },
      { if: both(YOUR_TURN, inStep("upkeep")) },
    ),
  ),
  means("Canal Courier", "0b5d1yt", {
    kind: "triggered",
    effects: [ruleFor("self", { rule: "can't be blocked" }, "end of combat")],
    trigger: {
      on: [{ event: "attack", object: { ...SELF, attacking: "each player" } }],
      while: exists(all({ attacking: "each player", ...not({ attacking: { ref: "attacked", of: "self" } }) })),
    },
  }),
  does("Champions of Minas Tirith", "0bi99p3", [
    {
      do: "pay",
      who: "event player",
      cost: { mana: "{1}", times: count(all(cardsIn("hand", "event player"))) },
      otherwise: [
        ruleFor(
          all({ ...CREATURE, controller: "event player" }),
          { rule: "can't attack", whom: "you" },
          "end of combat",
        ),
      ],
    },
  ]),
  does(
    "Ashiok, Nightmare Muse",
    "1fzrl9w",
    [put(TARGET, "hand"), put(pick(all(cardsIn("hand", "actor"))), "exile", { who: { ref: "owner", of: TARGET } })],
    { objects: { kind: "permanent", ...NONLAND } },
  ),
  does("Unstable Glyphbridge // Sandswirl Wanderglyph", "0j1osz5", [
    select(
      pick(all({ ...CREATURE, controller: "actor", compare: [{ stat: "power", op: "<=", to: 2 }] }), 1, { by: "you" }),
      "spared",
      "each player",
    ),
    { do: "destroy", what: all({ ...CREATURE, ...not({ is: saved("spared") }) }) },
  ]),
  does(
    "Legion's End",
    "1lsqowc",
    [
      put(allOf(TARGET, all({ ...CREATURE, ...NAMESAKE, controller: THEIRS })), "exile"),
      { do: "reveal", who: THEIRS, what: all(cardsIn("hand", THEIRS)) },
      put(all({ kind: "card", zone: ["hand", "graveyard"], owner: THEIRS, ...NAMESAKE }), "exile", { who: THEIRS }),
    ],
    { objects: { ...CREATURE, controller: "each opponent", compare: [{ stat: "mana value", op: "<=", to: 2 }] } },
  ),
  does("Tymna the Weaver", "0xu1h51", [
    { do: "note", amount: OPPONENTS_HIT, as: "hit" },
    {
      do: "pay",
      cost: { actions: [{ do: "pay life", amount: howManyOf("hit") }] },
      then: [{ do: "draw", count: howManyOf("hit") }],
    },
  ]),
  does("Another Round", "04buxit", [
    {
      do: "repeat",
      times: sum("X", 1),
      effects: [
        put(pick(all(YOUR_CREATURE), "any"), "exile", { as: "exiled" }),
        put(saved("exiled"), "battlefield", { controller: "owner" }),
      ],
    },
  ]),
  does("Dack Fayden", "1366988", [
    {
      do: "emblem",
      abilities: [
        when({ event: "cast", player: "you", object: { targeting: all({ kind: "permanent" }) } }, [
          {
            do: "apply",
            to: all({ is: "event targets", kind: "permanent" }),
            changes: [{ change: "control", by: "you" }],
            until: "forever",
          },
        ]),
      ],
    },
  ]),
  does(
    "Admiral Beckett Brass",
    "0bnarpe",
    [{ do: "apply", to: TARGET, changes: [{ change: "control", by: "you" }], until: "forever" }],
    { objects: { kind: "permanent", ...NONLAND, controller: PLUNDERED } },
  ),
  does(
    "Coveted Falcon",
    "1biwgtr",
    [
      onlyIf(exists(TARGET), [
        { do: "apply", to: SECOND_TARGET, changes: [{ change: "control", by: TARGET }], until: "forever" },
        { do: "draw", count: count(all({ is: SECOND_TARGET, controller: TARGET })) },
      ]),
    ],
    { players: "each opponent" },
    { objects: { kind: "permanent", controller: "you" }, count: "any" },
  ),
  does("Slithermuse", "0exegi0", [
    select(AN_OPPONENT, "opponent"),
    {
      do: "draw",
      count: sum(count(all(cardsIn("hand", saved("opponent")))), negative(count(all(cardsIn("hand", "you"))))),
    },
  ]),
  does("Unstable Glyphbridge // Sandswirl Wanderglyph", "0rttcqi", [
    ruleFor(all({ ...CREATURE, controller: "event player" }), {
      rule: "can't attack",
      whom: allOf("you", all({ types: ["planeswalker"], controller: "you" })),
    }),
  ]),
  does("Eumidian Wastewaker", "1cejn55", [
    {
      do: "either",
      who: allOf("you", "defending player"),
      options: [
        [{ do: "discard", who: "actor", what: pick(all(cardsIn("hand", "actor"))), as: "discarded" }],
        [
          {
            do: "sacrifice",
            who: "actor",
            what: pick(all({ kind: "permanent", controller: "actor" })),
            as: "sacrificed",
          },
        ],
      ],
    },
    {
      do: "draw",
      count: count(
        all(cardsIn("graveyard", undefined, { types: ["land"], is: allOf(saved("discarded"), saved("sacrificed")) })),
      ),
    },
  ]),
  does("Captivating Glance", "0ozoudb", [
    { do: "action", action: "clash", as: "rival" },
    onlyIf(
      atLeast(howManyOf("rival"), 1),
      [{ do: "apply", to: "attached", changes: [{ change: "control", by: "you" }], until: "forever" }],
      [{ do: "apply", to: "attached", changes: [{ change: "control", by: saved("rival") }], until: "forever" }],
    ),
  ]),
  means(
    "Heart of Kiran",
    "14ng3q5",
    activated(
      {
        actions: [
          {
            do: "remove counters",
            on: pick(all({ types: ["planeswalker"], controller: "you", counter: "loyalty" })),
            counter: "loyalty",
            amount: 1,
          },
        ],
      },
      {
        effects: [
          {
            do: "apply",
            to: "self",
            changes: [{ change: "add types", types: ["artifact", "creature"] }],
            until: "end of turn",
          },
        ],
      },
      { name: "crew" },
    ),
  ),
  means("Fugitive Codebreaker", "157chj6", {
    kind: "keyword",
    keyword: "disguise",
    cost: {
      mana: "{R}",
      oneOf: [{ mana: "{1}", times: sum(5, negative(count(all(cardsIn("graveyard", "you", INSTANT_OR_SORCERY))))) }],
    },
  }),
  does("Curse of Bounty", "14d1z1b", [
    { do: "untap", what: all({ kind: "permanent", ...NONLAND, controller: "you" }) },
    { do: "untap", who: ATTACKERS_OF_HOST, what: all({ kind: "permanent", ...NONLAND, controller: "actor" }) },
  ]),
  does("Palace Jailer", "0at8x8i", [put(TARGET, "exile", { untilNewMonarch: true })], {
    objects: { ...CREATURE, controller: "each opponent" },
  }),
];
