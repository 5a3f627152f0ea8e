import { describe, expect, test } from "vitest";
import { abilitiesOf, isRefused } from "../../../../tests/support/invented-cards.ts";

const SELF = { is: "self" };
const DIES = { event: "move", from: "battlefield", to: "graveyard" };
const first = (text: string, typeLine?: string) => abilitiesOf(text, typeLine)[0];

describe("trigger events", () => {
  test.each([
    [
      "When ~ enters or dies",
      {
        on: [
          { event: "move", to: "battlefield", object: SELF },
          { ...DIES, object: SELF },
        ],
      },
    ],
    ["Whenever another Wall dies", { on: [{ ...DIES, object: { subtypes: ["Wall"], other: true } }] }],
    ["Whenever two or more Walls die", { on: [{ ...DIES, object: { subtypes: ["Wall"] } }], batch: 2 }],
    ["When ~ is put into a graveyard from anywhere", { on: [{ event: "move", to: "graveyard", object: SELF }] }],
    ["Whenever you attack", { on: [{ event: "attack", object: { controller: "you" } }], batch: 1 }],
    ["Whenever a Wall attacks you", { on: [{ event: "attack", object: { subtypes: ["Wall"], attacking: "you" } }] }],
    [
      "Whenever you attack with creatures",
      { on: [{ event: "attack", object: { types: ["creature"], controller: "you" } }], batch: 1 },
    ],
    [
      "Whenever a Wall is dealt damage",
      { on: [{ event: "damage", object: { subtypes: ["Wall"] } }], batch: 1, per: "object" },
    ],
    ["Whenever ~ becomes blocked", { on: [{ event: "blocked", object: SELF }] }],
    ["Whenever ~ deals damage", { on: [{ event: "damage", source: SELF }], batch: 1 }],
    ["Whenever ~ is dealt noncombat damage", { on: [{ event: "damage", object: SELF, combat: false }], batch: 1 }],
    [
      "Whenever an opponent draws their third card each turn",
      { on: [{ event: "draw", player: "each opponent", nth: 3, object: { kind: "card" } }] },
    ],
    [
      "Whenever you cast a spell from exile",
      { on: [{ event: "cast", player: "you", object: { kind: "spell", castFrom: "exile" } }] },
    ],
    [
      "Whenever you tap a Cave for {G}",
      { on: [{ event: "mana", tapped: true, mana: "G", player: "you", object: { subtypes: ["Cave"] } }] },
    ],
    [
      "At the beginning of each opponent's draw step",
      { on: [{ event: "step", step: "draw", player: "each opponent" }] },
    ],
    [
      "When you control no Caves",
      {
        state: {
          test: "not",
          of: { test: "exists", of: { ref: "all", filter: { subtypes: ["Cave"], controller: "you" } } },
        },
      },
    ],
  ])("%s", (clause, trigger) => {
    expect(first(`${clause}, scry 3.`)).toHaveProperty("trigger", trigger);
  });

  test("a creature that is targeted is a permanent, but a source may be anywhere", () => {
    expect(first("Whenever a Wall becomes the target of a spell, scry 3.")).toHaveProperty(
      "trigger.on.0.object.zone",
      "battlefield",
    );
    expect(first("Whenever an artifact source deals damage to you, scry 3.")).toHaveProperty("trigger.on.0.source", {
      types: ["artifact"],
    });
  });

  test("an intervening if is checked twice, and a while once (603.4)", () => {
    expect(first("Whenever ~ attacks, if you control a Cave, scry 3.")).toMatchObject({
      if: { test: "exists" },
      effects: [{ action: "scry" }],
    });
    expect(first("Whenever ~ attacks while you control a Cave, scry 3.")).toMatchObject({
      trigger: { while: { test: "exists" } },
    });
  });

  test("a delayed trigger's words make no ability of a permanent", () => {
    expect(isRefused("Whenever a Wall attacks this turn, scry 3.")).toBe(true);
  });
});

describe("what later words refer to", () => {
  test.each([
    ["Whenever a Wall deals damage to a creature, tap it.", "event source"],
    ["Whenever a Wall deals damage to a creature, tap that creature.", "event object"],
    ["Whenever ~ blocks a creature, tap it.", "self"],
    ["Whenever you cast a spell that targets ~, tap it.", "self"],
    ["Whenever ~ blocks a creature, tap that creature.", "event source"],
    ["Whenever a Wall becomes the target of a spell, counter that spell.", "event source"],
  ])("%s", (text, what) => {
    expect(first(text)).toHaveProperty("effects.0.what", what);
  });

  test("that player is the one who was said to control it", () => {
    expect(first("Whenever a Wall an opponent controls dies, that player mills seven cards.")).toHaveProperty(
      "effects.0.who",
      {
        ref: "controller",
        of: "event object",
      },
    );
  });

  test("that many needs an event with an amount", () => {
    expect(first("Whenever you lose life, mill that many cards.")).toHaveProperty("effects.0.count", "event amount");
    expect(isRefused("Whenever ~ blocks, mill that many cards.")).toBe(true);
  });

  test("a blocker isn't made to block itself", () => {
    expect(first("Whenever an Elf attacks, target Wall blocks it this turn if able.")).toHaveProperty(
      "effects.0.changes.0.what",
      "event object",
    );
  });
});

describe("where an ability works (113.6m)", () => {
  test.each([
    ["Whenever you scry, return this card from your graveyard to your hand.", "graveyard"],
    ["At the beginning of your upkeep, if this card is in your graveyard, scry 3.", "graveyard"],
    ["When ~ dies, return it to its owner's hand.", undefined],
    ["{5}, Discard this card: Scry 3.", "hand"],
    ["{5}, Exile this card from your graveyard: Scry 3.", "graveyard"],
    ["{5}, Sacrifice this creature: Scry 3.", undefined],
  ])("%s", (text, zone) => {
    expect((first(text) as { zone?: string }).zone).toBe(zone);
  });
});

test("a static ability may work in other zones (113.6b, 113.6c)", () => {
  const zones = (text: string) => abilitiesOf(text).map((ability) => (ability as { zone?: string }).zone);
  expect(zones("As long as this card is in your graveyard, Walls enter tapped.")).toEqual(["graveyard"]);
  expect(zones("As long as ~ is in the command zone or on the battlefield, Walls have reach.")).toEqual([
    "command",
    "battlefield",
  ]);
  expect(zones("As long as ~ isn't on the battlefield, it's blue.")).toEqual([
    "hand",
    "library",
    "graveyard",
    "exile",
    "stack",
    "command",
  ]);
});

describe("activated abilities", () => {
  test("every restriction is kept", () => {
    expect(
      first(
        "{5}, {Q}, Pay 7 life: Scry 3. Activate only during combat, only if you control a Cave, and only once each turn.",
      ),
    ).toMatchObject({
      cost: { mana: "{5}", untap: true, actions: [{ do: "pay life", amount: 7 }] },
      if: { test: "and", of: [{ test: "step" }, { test: "exists" }] },
      limit: { times: 1, per: "turn" },
    });
  });

  test("them doesn't reach back to a cost", () => {
    expect(isRefused("Sacrifice two Caves: Scry 3, then exile one of them.")).toBe(true);
  });

  test("a loyalty cost has its sign", () => {
    const costs = abilitiesOf("+2: Scry 3.\n0: Scry 4.\n−7: Scry 5.\n−X: Scry X.", "Planeswalker", { loyalty: "3" });
    expect(costs).toMatchObject([2, 0, -7, "-X"].map((loyalty) => ({ cost: { loyalty } })));
  });
});

describe("keywords", () => {
  test("protection from two things is two abilities (702.16g)", () => {
    expect(abilitiesOf("Protection from Walls and from blue")).toMatchObject([
      { filter: { subtypes: ["Wall"] } },
      { filter: { colors: ["U"] } },
    ]);
  });

  test("a keyword takes its number, cost or type", () => {
    expect(abilitiesOf("Snow islandwalk, toxic 7\nWard—Pay 9 life.\nCavecycling {5}")).toMatchObject([
      { keyword: "landwalk", filter: { supertypes: ["snow"], subtypes: ["Island"] } },
      { keyword: "toxic", amount: 7 },
      { keyword: "ward", cost: { actions: [{ do: "pay life", amount: 9 }] } },
      { keyword: "typecycling", filter: { subtypes: ["Cave"] }, cost: { mana: "{5}" } },
    ]);
  });

  test("backup gives only the abilities below it (702.165a)", () => {
    expect(abilitiesOf("Flash\nBackup 4\nReach")[1]).toHaveProperty("effects.1.then.0.changes.0.abilities", [
      { kind: "keyword", keyword: "reach" },
    ]);
  });
});
