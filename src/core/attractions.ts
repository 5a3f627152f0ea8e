/** Attractions (718). An Attraction deck is face down in the command zone, top last, and a junkyard is face up there. */

import { confirm } from "./ask.ts";
import { hasSubtype } from "./characteristics.ts";
import { rollDice } from "./effects/chance.ts";
import { causedBy } from "./effects/objects.ts";
import { isEntering, zoneChange } from "./events/kinds.ts";
import { performEvents, simultaneously } from "./events/perform-events.ts";
import type { Game } from "./game.ts";
import { objectsIn } from "./information.ts";
import type { Context, GameObject, ObjectId, PlayerId, State } from "./state.ts";

import * as prompts from "./wording/prompts/effects.ts";
import * as story from "./wording/story/effects.ts";

export function attractionDeck({ zones, objects }: State): ObjectId[] {
  return zones.command.filter((id) => objects[id]?.faceDown);
}

/** 718.2. */
export function shuffleAttractionDecks(game: Game): void {
  const { zones } = game.state;
  const deck = attractionDeck(game.state);
  game.update({
    zones: { ...zones, command: [...zones.command.filter((id) => !deck.includes(id)), ...game.shuffled(deck)] },
  });
}

/** 701.51. */
export function openAttraction(game: Game, player: PlayerId, context: Context): void {
  const top = attractionDeck(game.state).findLast((id) => game.state.objects[id]?.owner === player);
  if (top === undefined) {
    game.log("near miss", "701.51a", () => story.noAttractionLeft(game.view, player));
    return;
  }
  game.updateObject(top, { faceDown: undefined });
  const move = zoneChange(game, top, "battlefield", {
    ...causedBy(context),
    arriving: { controller: player },
    rule: "701.51b",
  });
  simultaneously(game, () => {
    const opened = performEvents(game, [move]).find(isEntering);
    if (opened) performEvents(game, [{ kind: "action", name: "open an Attraction", player, object: opened.object }]);
  });
}

export function attractionsOf(game: Game, player: PlayerId): GameObject[] {
  return objectsIn(game.view, "battlefield")
    .filter(({ characteristics }) => characteristics.controller === player && hasSubtype(characteristics, "Attraction"))
    .map(({ object }) => object);
}

/** 701.52a. Printings of one Attraction light different numbers (718.1), so the player says whether theirs has the result. */
export function visitAttractions(game: Game, player: PlayerId): void {
  const [result = 0] = rollDice(game, player, 6);
  const visited = attractionsOf(game, player).filter(({ id }) =>
    confirm(game, { player, rule: "718.5", prompt: () => prompts.isLitUp(game.view, id, result) }),
  );
  performEvents(
    game,
    visited.map(({ id }) => ({ kind: "action", name: "visit", object: id, player })),
  );
}
