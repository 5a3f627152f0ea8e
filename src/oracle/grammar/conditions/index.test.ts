import { expect, test } from "vitest";
import { abilitiesOf, isRefused } from "../../../../tests/support/invented-cards.ts";

const conditionOf = (words: string) => (abilitiesOf(`~ has reach as long as ${words}.`)[0] as { if?: unknown }).if;
const caves = (controller: string) => ({ ref: "all", filter: { subtypes: ["Cave"], controller } });
const compare = (left: unknown, op: string, right: unknown) => ({ test: "compare", left, op, right });
const not = (of: unknown) => ({ test: "not", of });
const life = (of: string) => ({ amount: "stat", stat: "life", of });
const someOpponent = (condition: unknown) => ({ test: "some", of: "each opponent", condition });

test.each([
  ["you control a Cave", { test: "exists", of: caves("you") }],
  ["you control no Caves", not({ test: "exists", of: caves("you") })],
  ["you control seven or fewer Caves", compare({ amount: "count", of: caves("you") }, "<=", 7)],
  ["you control exactly seven Caves", compare({ amount: "count", of: caves("you") }, "=", 7)],
  // One opponent must have them all.
  ["an opponent controls seven or more Caves", someOpponent(compare({ amount: "count", of: caves("each") }, ">=", 7))],
  ["your opponents control seven or more Caves", compare({ amount: "count", of: caves("each opponent") }, ">=", 7)],
  ["no opponent has more life than you", not(someOpponent(compare(life("each"), ">", life("you"))))],
  ["each opponent has 7 or less life", not(someOpponent(not(compare(life("each"), "<=", 7))))],
  ["it's not your turn", not({ test: "among", what: "you", among: "active player" })],
  ["it's tapped", { test: "matches", what: "self", filter: { status: ["tapped"] } }],
  ["it has no oil counters on it", compare({ amount: "counters", counter: "oil", on: "self" }, "=", 0)],
  [
    "you gained 7 or more life this turn",
    compare({ amount: "history", of: { event: "gain life", player: "you" }, total: true }, ">=", 7),
  ],
  [
    "you haven't drawn a card this turn",
    not(compare({ amount: "history", of: { event: "draw", player: "you" } }, ">=", 1)),
  ],
  ["{G}{G} was spent to cast it", compare({ amount: "mana spent", type: "G", on: "self" }, ">=", 2)],
])("%s", (words, condition) => {
  expect(conditionOf(words)).toEqual(condition);
});

test("and needs both, or needs either", () => {
  expect(conditionOf("you control a Cave and a Wall")).toMatchObject({ test: "and" });
  expect(conditionOf("you control a Cave or it's night")).toMatchObject({ test: "or" });
});

test("cards must be said to be somewhere", () => {
  expect(isRefused("~ has reach as long as there are seven or more Cave cards.")).toBe(true);
});
