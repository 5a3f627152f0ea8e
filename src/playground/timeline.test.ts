import { expect, it } from "vitest";
import { changedSince, digestOf, stopsOf, tellingStep, toldAt, weightiest } from "./timeline.ts";

const steps = ["setup", "choice", "setup", "action", "routine", "routine", "resolve", "claim"].map((kind) => ({
  kind,
}));

it("starts from the board as set up, and steps over routine unless asked", () => {
  expect(stopsOf(steps, 8, false)).toEqual([3, 4, 7, 8]);
  expect(stopsOf(steps, 8, true)).toEqual([3, 4, 5, 6, 7, 8]);
  expect(stopsOf(steps, 5, false)).toEqual([3, 5, 7, 8]);
  expect([toldAt(steps, 6, false), toldAt(steps, 6, true)]).toEqual([4, 6]);
  expect(stopsOf(steps, 1, false)).toEqual([0, 1, 2, 3, 4, 7, 8]);
});

it("highlights what moved or looks different, and nothing else", () => {
  const zones = { battlefield: [], hand: [], graveyard: [], exile: [], command: [], library: [] };
  const board = (stack, own) => ({ stack, players: [{ name: "Alice", ...zones, ...own }] });
  const changed = changedSince(
    board([], { hand: [1, 2], battlefield: [3] }),
    board([1], { hand: [2], battlefield: [4] }),
  );
  expect([...changed]).toEqual([1, 4]);
});

it("opens on a surprise, or else before the board is swept", () => {
  const boards = [[1, 2], []].map((battlefield) => ({ stack: [], players: [{ battlefield }] }));
  const opening = (...kinds) =>
    tellingStep({
      about: [],
      boards,
      steps: [...kinds.map((kind) => ({ kind, board: 0 })), { kind: "event", board: 1 }],
    });
  expect(opening("setup", "action", "resolve")).toBe(2);
  expect(opening("setup", "action", "replacement", "event")).toBe(3);
});

it("sums a move up with each sentence once, and never leaves a surprise out", () => {
  const kinds = { a: "resolve", b: "event", c: "event", d: "event", e: "near miss", f: "routine" };
  const lines = digestOf([..."abbcdef"].map((text) => ({ text, kind: kinds[text] })));
  expect(weightiest(lines, 2).map(({ text, times }) => text + times)).toEqual(["b2", "e1"]);
});
