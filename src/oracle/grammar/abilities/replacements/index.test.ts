import { describe, expect, test } from "vitest";
import { abilitiesOf, isRefused } from "../../../../../tests/support/invented-cards.ts";

const first = (text: string, typeLine?: string) => abilitiesOf(text, typeLine)[0];

describe("replacement effects", () => {
  test.each([
    [
      "If a Wall would die, exile it instead.",
      { from: "battlefield", to: "graveyard" },
      [{ mod: "zone", to: "exile" }],
    ],
    [
      "If an opponent would gain life, they gain five times that much life instead.",
      { event: "gain life", player: "each opponent" },
      [{ mod: "multiply", amount: 5 }],
    ],
    [
      "If a Wall would deal damage to you, it deals that much damage minus 7 instead.",
      { event: "damage", player: "you" },
      [{ mod: "add", amount: -7 }],
    ],
    [
      "If a Wall would deal combat damage to you, prevent 7 of that damage.",
      { combat: true },
      [{ mod: "prevent", amount: 7 }],
    ],
    [
      "If one or more oil counters would be put on a Wall, that many plus two oil counters are put on it instead.",
      { counter: "oil" },
      [{ mod: "add", amount: 2 }],
    ],
    [
      "If a Cave is tapped for mana, it produces {R} instead of any other type and amount.",
      { event: "mana", tapped: true },
      [{ mod: "mana", type: "R", one: true }],
    ],
    ["Skip your end step.", { step: "end", player: "you" }, [{ mod: "instead", effects: [] }]],
    [
      "Caves enter tapped with seven oil counters on them.",
      { to: "battlefield" },
      [{ mod: "tapped" }, { mod: "counters", counter: "oil", amount: 7 }],
    ],
  ])("%s", (text, on, mods) => {
    expect(first(text)).toMatchObject({ kind: "replacement", on });
    expect(first(text)).toHaveProperty("with", mods);
  });

  test("declining a may leaves the event as it was", () => {
    expect(first("If you would draw a card, you may scry 7 instead.")).toMatchObject({
      optional: true,
      with: [{ mod: "instead", effects: [{ action: "scry" }] }],
    });
  });

  test("the outcome must suit the event", () => {
    expect(isRefused("If you would gain life, exile it instead.")).toBe(true);
    expect(
      isRefused(
        "If one or more oil counters would be put on a Wall, twice that many ice counters are put on it instead.",
      ),
    ).toBe(true);
  });

  test("what is done once for simultaneous damage isn't done for each source", () => {
    expect(isRefused("If damage would be dealt to ~, prevent that damage and put an oil counter on it.")).toBe(true);
  });

  test("unless is the opposite of if", () => {
    const cave = first("~ enters tapped if you control a Cave.") as { if: unknown };
    expect(first("~ enters tapped unless you control a Cave.")).toHaveProperty("if", { test: "not", of: cave.if });
  });

  test("a copy's exceptions go with it (707.9)", () => {
    expect(
      first(
        "You may have ~ enter as a copy of any Wall on the battlefield, except it isn't legendary and it has reach.",
      ),
    ).toMatchObject({
      optional: true,
      with: [{ mod: "copy", except: [{ change: "remove types", supertypes: ["legendary"] }, { change: "gain" }] }],
    });
  });
});

describe("prevention effects", () => {
  test("to and by are two effects", () => {
    expect(abilitiesOf("Prevent all noncombat damage that would be dealt to and dealt by ~.")).toMatchObject([
      { on: { object: { is: "self" }, combat: false } },
      { on: { source: { is: "self" }, combat: false } },
    ]);
  });

  test("a shield lasts the turn and has a size (615.7)", () => {
    expect(first("Prevent the next 9 damage that would be dealt to target Wall this turn.", "Instant")).toMatchObject({
      effects: [
        { do: "replace", shield: 9, until: "end of turn", replacement: { on: { object: { is: { ref: "target" } } } } },
      ],
    });
  });
});
