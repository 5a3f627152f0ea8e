import { describe, expect, it } from "vitest";
import type { Ability, Filter } from "./index.ts";
import { plain, record } from "./shapes/shape.ts";
import { look, mentions, partsOf, rewrite, somePart, usesX } from "./visit.ts";

const granted: Ability = { kind: "activated", cost: { mana: "{X}" }, effects: [{ do: "draw", count: "X" }] };
const ability: Ability = {
  kind: "triggered",
  trigger: { on: [{ event: "attack", object: { is: "self" } }] },
  targets: [{ objects: { colors: ["R"], noneOf: [{ subtypes: ["Goblin"] }] } }],
  effects: [
    { do: "add counters", on: "self", counter: "affected", amount: 2, as: "put" },
    {
      do: "apply",
      to: { ref: "saved", name: "put" },
      changes: [{ change: "gain", abilities: [granted] }],
      until: "end of turn",
    },
  ],
};

describe("looking through a definition", () => {
  it("finds the parts of one sort at any depth, outermost first", () => {
    expect(partsOf("ability", ability, "effect").map((effect) => effect.do)).toEqual(["add counters", "apply", "draw"]);
    expect(partsOf("ability", ability, "subtype")).toEqual(["Goblin"]);
    expect(partsOf("ability", ability, "savedName")).toEqual(["put", "put"]);
  });

  it("doesn't take a card's own word for a term of the vocabulary", () => {
    expect(mentions("ability", ability, "self")).toBe(true);
    expect(mentions("ability", ability, "affected")).toBe(false);
  });

  it("passes over what a handler skips", () => {
    const isX = (amount: unknown) => amount === "X";
    expect(somePart("ability", ability, { amount: isX })).toBe(true);
    expect(somePart("ability", ability, { amount: isX, abilities: () => "skip" })).toBe(false);
    const amounts: unknown[] = [];
    look("ability", ability, { amount: (amount) => amounts.push(amount), abilities: () => "skip" });
    expect(amounts).toEqual([2]);
  });

  it("finds an X in each kind of cost", () => {
    const costs = [{ mana: "{X}{R}" }, { loyalty: "-X" }, { oneOf: [{ waterbend: "X" }] }, { mana: "{2}" }] as const;
    expect(costs.map((cost) => usesX("cost", cost))).toEqual([true, true, true, false]);
  });
});

describe("rewriting a definition", () => {
  it("copies only the way to what changes", () => {
    const blue = rewrite("ability", ability, { color: () => "U" });
    expect(partsOf("ability", blue, "color")).toEqual(["U"]);
    expect(partsOf("ability", ability, "color")).toEqual(["R"]);
    expect(partsOf("ability", blue, "effects")[0]).toBe(ability.effects);
    expect(rewrite("ability", ability, { color: (color) => color })).toBe(ability);
  });

  it("goes inside a part only when its handler does, with other handlers if it gives them", () => {
    const amounts = (one: Ability) => partsOf("ability", one, "amount");
    expect(amounts(rewrite("ability", ability, { amount: () => 7, abilities: (all) => all }))).toEqual([7, "X"]);
    const nested = rewrite("ability", ability, { abilities: (all, inside) => inside(all, { amount: () => 3 }) });
    expect(amounts(nested)).toEqual([2, 3]);
  });
});

// The type check fails if either of these shapes is accepted.
// @ts-expect-error A field is left out.
record<{ name: string; of: Filter }>({ name: plain });
// @ts-expect-error A field that holds a part is called plain.
record<{ of: Filter }>({ of: plain });
