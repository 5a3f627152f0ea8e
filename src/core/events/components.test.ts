import { expect, test } from "vitest";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { newest } from "../../scenario/handles.ts";
import { ENGINE } from "../actions.ts";
import { resolutionContext } from "../context.ts";
import { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { emptyState } from "../setup.ts";
import { contextOf, type PlayerId } from "../state.ts";
import { createObject, simpleCard } from "./zones.ts";

/** A permanent made of a card of each player's, and a way to carry out effects of its own. */
function twoCardPermanent() {
  const game = new Game(emptyState(["Alice", "Bob"], 1), ENGINE, []);
  const card = (name: string) => simpleCard({ ...BLANK_FACE, name, types: ["artifact"] });
  const top = createObject(game, { kind: "card", card: card("Top"), owner: 0 as PlayerId, zone: "battlefield" });
  const under = createObject(game, { kind: "card", card: card("Under"), owner: 1 as PlayerId });
  game.updateObject(top, { components: [top, under].map((id) => currentOrLastKnown(game.view, id).object) });
  return { game, top, under, context: resolutionContext(game, contextOf(currentOrLastKnown(game.view, top))) };
}

test("a permanent of two cards leaves in one event, and each card goes to its owner's zone", () => {
  const { game, top, under, context } = twoCardPermanent();
  ENGINE.perform(game, context, [{ do: "destroy", what: "self" }]);
  const graveyard = game.state.zones.graveyard.map((id) => game.state.objects[id]);
  expect(graveyard.map((object) => [object?.card.name, object?.owner, object?.key])).toEqual([
    ["Top", 0, top],
    ["Under", 1, under],
  ]);
  expect(game.state.history.map(({ furtherCard }) => furtherCard ?? false)).toEqual([false, true]);
  expect(newest(game.state, top)).toBe(game.state.zones.graveyard[0]);
});

test("an effect that can find what such a permanent became acts on each of its cards", () => {
  const { game, context } = twoCardPermanent();
  ENGINE.perform(game, context, [
    { do: "move", what: "self", to: "exile" },
    { do: "move", what: "self", to: "battlefield", controller: "owner" },
  ]);
  expect(game.state.zones.battlefield.map((id) => game.state.objects[id]?.card.name)).toEqual(["Top", "Under"]);
});
