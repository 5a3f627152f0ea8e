import { expect, test } from "vitest";
import { foldName } from "../../cards/names.ts";
import { readLock } from "../../library/card-lock.ts";
import { STOCK_CARDS } from "../../library/cards-in-use.ts";
import { FAMOUS_PAIR, FAMOUS_PAIRS } from "../famous-pairs.ts";
import { repliesTo } from "./replies.ts";

const locked = readLock(".");
const lastReply = (names) => {
  const cards = locked
    .filter(({ name }) => names.includes(name))
    .map((card) => [foldName(card.name), { kind: "found", card }]);
  return [...repliesTo({ names: FAMOUS_PAIR, cards })].at(-1);
};

test("the lock holds the props and the famous pairs", () => {
  const names = new Set(locked.map(({ name }) => name));
  expect([...STOCK_CARDS, ...FAMOUS_PAIRS.flat()].filter((name) => !names.has(name))).toEqual([]);
});

test("the stock cards are enough to play a pair", () => {
  const { kind, answer } = lastReply([...FAMOUS_PAIR, ...STOCK_CARDS]);
  expect(kind).toBe("answer");
  expect(answer.situations.length).toBeGreaterThan(0);
});

test("a card that isn't at hand is asked for, and no answer is given without it", () => {
  const names = [...FAMOUS_PAIR, ...STOCK_CARDS.filter((name) => name !== "Forest")];
  expect(lastReply(names)).toEqual({ kind: "needs", names: ["Forest"] });
});
