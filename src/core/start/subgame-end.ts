/** Ending a subgame, and going on with the main game (730.5). */

import { ZONES } from "../../cards/index.ts";
import { shuffleAttractionDecks } from "../attractions.ts";
import { isAttractionCard } from "../components.ts";
import { shuffleLibrary } from "../events/library.ts";
import { simultaneously } from "../events/perform-events.ts";
import { createObject } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { playersFrom } from "../players.ts";
import { leaveStack } from "../resolve.ts";
import type { ObjectId, State } from "../state.ts";
import * as story from "../wording/story/outside-the-game.ts";
import { gatherDecks } from "./decks.ts";

/** A player who lost while others played on took their cards out of the subgame, and has them still. */
function returnMissingCards(game: Game, main: State, onHold: ReadonlySet<ObjectId>): void {
  const present = new Set(game.state.objects.map((object) => object?.key));
  for (const object of main.objects) {
    if (!object || object.zone === "outside" || onHold.has(object.id) || present.has(object.key)) continue;
    const { kind, card, owner, commander, zone } = object;
    createObject(game, {
      kind,
      card,
      owner,
      commander,
      zone,
      faceDown: isAttractionCard(object) ? "hidden" : undefined,
    });
  }
}

/** Does nothing unless a subgame has just ended. */
export function resumeMainGame(game: Game): void {
  const { mainGame, result } = game.state;
  if (!mainGame || !result) return;
  const { state: main, context, losers } = mainGame;
  const onHold = new Set(ZONES.flatMap((zone) => main.zones[zone]));
  gatherDecks(
    game,
    game.state.zones.command.filter((id) => game.state.objects[id]?.commander),
  );
  returnMissingCards(game, main, onHold);
  const { objects, departed, zones, clock, seed, flips, rolls } = game.state;
  game.state = {
    ...main,
    ...{ departed, clock, seed, flips, rolls, layerInputs: {} },
    objects: objects.map((object) => (object && onHold.has(object.id) ? main.objects[object.id] : object)),
    zones: { ...main.zones, library: zones.library, command: [...main.zones.command, ...zones.command] },
  };
  const players = playersFrom(game.state);
  for (const player of players) shuffleLibrary(game, player);
  shuffleAttractionDecks(game);
  game.log("turn", "730.5", story.mainGameResumes);
  simultaneously(game, () => {
    for (const actor of players.filter((player) => !result.winners.includes(player)))
      game.engine.perform(game, { ...context, memory: { ...context.memory }, actor }, losers);
  });
  const resolving = main.zones.stack.at(-1);
  if (resolving !== undefined) leaveStack(game, currentOrLastKnown(game.view, resolving), true);
  game.updateTurn({ priority: players[0] });
}
