import { describe, expect, test } from "vitest";
import { abilitiesOf, isRefused } from "../../../../tests/support/invented-cards.ts";

const first = (text: string, typeLine = "Enchantment") => abilitiesOf(text, typeLine)[0];
const rule = (name: string, more = {}) => ({ change: "rule", rule: name, ...more });

describe("types (205.1)", () => {
  test.each([
    ["are Islands", [{ change: "set types", subtypes: ["Island"] }]],
    ["are Islands in addition to their other types", [{ change: "add types", subtypes: ["Island"] }]],
    ["are enchantments", [{ change: "set types", types: ["enchantment"] }]],
    ["are legendary", [{ change: "add types", supertypes: ["legendary"] }]],
    ["are artifact creatures", [{ change: "add types", types: ["artifact", "creature"] }]],
    [
      "are Golem artifact creatures",
      [
        { change: "add types", types: ["artifact", "creature"] },
        { change: "set types", subtypes: ["Golem"] },
      ],
    ],
    ["are creatures that are still lands", [{ change: "add types", types: ["creature"] }]],
    [
      "are red Goats in addition to their other types",
      [
        { change: "add types", subtypes: ["Goat"] },
        { change: "set colors", colors: ["R"] },
      ],
    ],
    ["are red in addition to their other colors", [{ change: "add colors", colors: ["R"] }]],
    ["aren't creatures", [{ change: "remove types", types: ["creature"] }]],
  ])("Caves %s", (predicate, changes) => {
    expect(first(`Caves ${predicate}.`)).toHaveProperty("changes", changes);
  });

  test("it's still a land, a sentence later (205.1b)", () => {
    expect(
      first("Target Cave becomes a 7/1 Goat creature until end of turn. It's still a land.", "Instant"),
    ).toMatchObject({
      effects: [
        {
          until: "end of turn",
          changes: [{ change: "add types", types: ["creature"], subtypes: ["Goat"] }, { power: 7 }],
        },
      ],
    });
  });

  test("what it gains outlasts the loss of all other abilities", () => {
    expect(first("Walls have reach and lose all other abilities.")).toMatchObject({
      changes: [{ change: "lose all abilities" }, { change: "gain" }],
    });
  });
});

describe("rules", () => {
  test.each([
    ["Walls can't attack or block", [rule("can't attack"), rule("can't block")]],
    ["Walls can't attack or block alone", [rule("can't attack alone"), rule("can't block alone")]],
    [
      "Walls can't be blocked except by Goats",
      [rule("can't be blocked", { by: { noneOf: [{ subtypes: ["Goat"] }] } })],
    ],
    ["Walls can't be blocked except by five or more creatures", [rule("blocker count", { min: 5 })]],
    ["Goat spells cost {G}{G} more to cast", [rule("costs more", { mana: "{G}{G}" })]],
    ["You may play seven additional lands on each of your turns", [rule("extra lands", { count: 7 })]],
    ["Your opponents can't draw more than seven cards each turn", [rule("draw limit", { count: 7 })]],
  ])("%s", (text, changes) => {
    expect(first(`${text}.`)).toHaveProperty("changes", changes);
  });

  test("the defending player is known only for each attack", () => {
    const ability = first("~ can't attack unless defending player controls a Cave.", "Creature — Goat");
    expect(ability).toMatchObject({ changes: [{ rule: "can't attack", unless: { test: "exists" } }] });
    expect(ability).not.toHaveProperty("if");
  });

  test("a spell's own cost changes on the stack (113.6d)", () => {
    expect(first("This spell costs {X} less to cast, where X is your life total.")).toMatchObject({
      zone: "stack",
      changes: [{ mana: "{1}", times: { stat: "life" } }],
    });
  });

  test("a player can't be given a creature's abilities", () => {
    expect(isRefused("You have flying.")).toBe(true);
  });
});

describe("several objects", () => {
  test("it is each of them", () => {
    expect(first("Each Wall gets +1/+0 for each oil counter on it.")).toHaveProperty("changes.0.power.on", "affected");
    expect(first("Each Wall has reach as long as it's tapped.")).toMatchObject({
      affects: { ref: "where", condition: { what: "each" } },
    });
  });

  test("a static ability has no duration, target or choice", () => {
    expect(isRefused("Walls get +1/+1 until end of turn.")).toBe(true);
    expect(isRefused("Target Wall has reach.")).toBe(true);
    expect(isRefused("~ has protection from the color of your choice.")).toBe(true);
  });
});
