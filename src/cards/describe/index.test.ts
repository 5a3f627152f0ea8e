import { expect, test } from "vitest";
import {
  describe,
  describeAbility,
  describeCondition,
  describeEffect,
  describeFilter,
  describeTarget,
} from "./index.ts";

const creature = { types: ["creature"] };
const yours = { ...creature, controller: "you" };
const all = (filter) => ({ ref: "all", filter });
const target = { ref: "target", index: 0 };
const draw = { do: "draw", count: 1 };
const elves = { amount: "count", of: all({ subtypes: ["Elf"], controller: "you" }) };
const face = (more) => ({
  name: "",
  manaCost: "",
  colors: [],
  supertypes: [],
  types: ["creature"],
  subtypes: [],
  abilities: [],
  ...more,
});

const FILTERS = [
  [
    { ...yours, other: true, noneOf: [{ kind: "token" }], keywords: ["flying"] },
    "another nontoken creature you control with flying",
  ],
  [
    { kind: "card", zone: "graveyard", owner: "you", anyOf: [{ types: ["instant"] }, { types: ["sorcery"] }] },
    "an instant or sorcery card in your graveyard",
  ],
  [
    { controller: "each opponent", anyOf: [{ types: ["artifact"] }, { ...creature, status: ["tapped"] }] },
    "an artifact an opponent controls or a tapped creature an opponent controls",
  ],
  [
    { noneOf: [{ types: ["land"] }], compare: [{ stat: "mana value", op: "<=", to: 3 }] },
    "a nonland permanent with mana value 3 or less",
  ],
];

const CONDITIONS = [
  [{ test: "compare", left: elves, op: ">=", right: 3 }, "you control three or more Elves"],
  [
    {
      test: "not",
      of: {
        test: "or",
        of: [
          { test: "exists", of: all(yours) },
          { test: "among", what: "you", among: "active player" },
        ],
      },
    },
    "you control no creatures and it isn't your turn",
  ],
  [
    { test: "compare", left: { amount: "history", of: { event: "gain life", player: "you" } }, op: ">=", right: 1 },
    "you gained life this turn",
  ],
];

const ABILITIES = [
  [
    {
      kind: "replacement",
      on: { event: "move", object: { is: "self" }, to: "battlefield" },
      with: [{ mod: "tapped" }],
    },
    "This object enters tapped.",
  ],
  [
    {
      kind: "triggered",
      trigger: { on: [{ event: "block", object: { is: "self" }, source: creature }] },
      effects: [{ do: "tap", what: "event source" }],
    },
    "Whenever this object blocks a creature, tap that creature.",
  ],
  [{ kind: "keyword", keyword: "protection", filter: { colors: ["R"] } }, "Protection from red"],
  [{ kind: "keyword", keyword: "ward", cost: { actions: [{ do: "pay life", amount: 7 }] } }, "Ward—Pay 7 life"],
  [
    {
      kind: "activated",
      cost: { mana: "{7}", tap: true },
      effects: [{ do: "add mana", mana: { mana: "any color" }, times: 2, mixed: true }],
      limit: { times: 1, per: "turn" },
    },
    "{7}, {T}: Add two mana of any color (in any combination). Activate only once each turn.",
  ],
  [
    {
      kind: "spell",
      targets: [{ objects: creature }],
      effects: [
        { do: "damage", to: target, amount: elves },
        { do: "mill", who: { ref: "controller", of: target }, count: 7 },
      ],
    },
    "This object deals damage equal to the number of Elves you control to target creature. The targeted creature's controller mills seven cards.",
  ],
  [
    {
      kind: "triggered",
      trigger: { on: [{ event: "move", object: yours, from: "battlefield", to: "graveyard" }], batch: 1 },
      oncePerTurn: true,
      effects: [{ do: "pay", who: "each opponent", cost: { mana: "{7}" }, otherwise: [draw] }],
    },
    "Whenever one or more creatures you control die, each opponent may pay {7}. If they don't, draw a card. This triggers only once each turn.",
  ],
  [
    {
      kind: "static",
      affects: all(yours),
      if: { test: "time", is: "night" },
      changes: [
        { change: "boost", power: { amount: "product", of: [-2, elves] }, toughness: 0 },
        { change: "rule", rule: "can't block" },
      ],
    },
    "As long as it's night, each creature you control gets -2/-0 for each Elf you control and can't block.",
  ],
  [
    {
      kind: "replacement",
      on: { event: "damage", player: "you", combat: false },
      optional: true,
      with: [{ mod: "prevent", amount: 7 }],
    },
    "If you would be dealt noncombat damage, if you so choose, prevent 7 of that damage.",
  ],
  [
    {
      kind: "spell",
      effects: [
        {
          do: "create",
          count: 2,
          as: "made",
          tapped: true,
          token: { token: "described", face: face({ power: 7, toughness: 1, colors: ["G"], subtypes: ["Frog"] }) },
        },
        {
          do: "delay",
          trigger: { on: [{ event: "step", step: "end" }] },
          body: { effects: [{ do: "sacrifice", what: { ref: "saved", name: "made" } }] },
        },
      ],
    },
    "Create two 7/1 green Frog creature tokens (entering tapped). At the start of the next end step, sacrifice the created tokens.",
  ],
  [
    {
      kind: "spell",
      effects: [],
      modes: {
        min: 0,
        max: 1,
        fresh: "ever",
        options: [
          { effects: [draw] },
          { targets: [{ players: "each opponent" }], effects: [{ do: "lose life", who: target, amount: "X" }] },
        ],
      },
    },
    "Choose up to one not chosen before — • Draw a card. • Target opponent loses X life.",
  ],
];

test.each(FILTERS)("filter %#", (filter, text) => expect(describeFilter(filter)).toBe(text));
test.each(CONDITIONS)("condition %#", (condition, text) => expect(describeCondition(condition)).toBe(text));
test.each(ABILITIES)("ability %#", (ability, text) => expect(describeAbility(ability)).toBe(text));

test("a face is a line an ability, and calls itself by its type", () => {
  const abilities = [
    { kind: "keyword", keyword: "haste" },
    { kind: "static", affects: "self", changes: [{ change: "rule", rule: "must attack" }] },
  ];
  expect(describe(face({ abilities }))).toEqual(["Haste", "This creature attacks each combat if able."]);
});

test("a part of an ability takes its name and targets from the context", () => {
  const targets = [{ objects: creature, players: "each player", count: 2, min: 0, divide: 7 }];
  expect(describeTarget(targets[0])).toBe("up to two target creatures and/or players");
  expect(describeEffect({ do: "damage", to: target, amount: "divided" }, { self: "Gizmo", targets })).toBe(
    "Gizmo deals 7 damage divided as you choose among up to two target creatures and/or players.",
  );
});

test("a target that no effect mentions is still said", () => {
  expect(describeAbility({ kind: "spell", targets: [{ objects: creature }], effects: [draw] })).toBe(
    "Choose target creature. Draw a card.",
  );
});

test("a branch inside a branch shows where it ends", () => {
  const inner = { do: "flip", then: [draw] };
  expect(
    describeEffect({
      do: "if",
      condition: { test: "time", is: "day" },
      then: [inner],
      otherwise: [{ do: "end turn" }],
    }),
  ).toBe("If it's day, (flip a coin. If you win the flip, draw a card). Otherwise, end the turn.");
});

/** Every copy of the value with one number raised or one flag dropped. */
function* altered(value) {
  if (value === true) yield undefined;
  else if (typeof value === "number") yield value + 1;
  else if (typeof value === "object") {
    for (const [key, part] of Object.entries(value)) {
      for (const other of altered(part))
        yield Array.isArray(value) ? value.with(Number(key), other) : { ...value, [key]: other };
    }
  }
}

test("no number or flag goes unsaid", () => {
  for (const [ability, text] of ABILITIES)
    for (const other of altered(ability)) expect(describeAbility(other)).not.toBe(text);
});
