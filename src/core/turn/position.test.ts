import { expect, test } from "vitest";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { ENGINE } from "../actions.ts";
import { addChange } from "../effects/lasting.ts";
import { createObject, moveObject, simpleCard } from "../events/zones.ts";
import { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { emptyState } from "../setup.ts";
import { contextOf, type ObjectId, type PlayerId } from "../state.ts";
import { isEndless, newWatch, watched } from "./loop.ts";

/** Whether twenty rounds of this, on a board of twenty like artifacts, look like a loop. */
function looksLikeLoop(round: (game: Game, first: ObjectId, count: number) => void): boolean {
  const game = new Game(emptyState(["Alice", "Bob"], 1), ENGINE, []);
  const card = simpleCard({ ...BLANK_FACE, name: "Relic", types: ["artifact"] });
  const ids = Array.from({ length: 20 }, () =>
    createObject(game, { kind: "card", card, owner: 0 as PlayerId, zone: "battlefield" }),
  );
  let watch = newWatch(game);
  return ids.some((_, count) => {
    round(game, game.state.zones.battlefield[0] as ObjectId, count);
    watch = watched(game, watch);
    return isEndless(game, watch);
  });
}

test("a position is the same although its permanents are new objects", () => {
  expect(
    looksLikeLoop((game, first) =>
      moveObject(game, {}, currentOrLastKnown(game.view, first).object, "battlefield", game.view),
    ),
  ).toBe(true);
});

test("a position differs if something is attached elsewhere", () => {
  expect(
    looksLikeLoop((game, first, count) =>
      game.updateObject(first, { attachedTo: game.state.zones.battlefield[count] }),
    ),
  ).toBe(false);
});

test.each([
  ["is the same if an effect is replaced by its like", () => 1, true],
  ["differs if an effect is replaced by a different one", (count: number) => count, false],
])("a position %s", (_, power, isLoop) => {
  const replaceEffect = (game: Game, first: ObjectId, count: number) => {
    game.update({ changes: [] });
    const boost = { change: "boost", power: power(count), toughness: 0 } as const;
    addChange(game, contextOf(currentOrLastKnown(game.view, first)), { fixed: [first] }, [boost], "forever");
  };
  expect(looksLikeLoop(replaceEffect)).toBe(isLoop);
});
