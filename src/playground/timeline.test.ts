import { expect, it } from "vitest";
import { changedSince, stopsOf, toldAt } from "./timeline.ts";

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
