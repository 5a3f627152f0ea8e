/** Players leaving the game, and the game ending. */

import { ZONES } from "../../cards/index.ts";
import { designate, takeInitiative } from "../designations.ts";
import type { Game } from "../game.ts";
import { currentInformation, objectsIn } from "../information.ts";
import { opponentsOf, playersFrom, teamOf } from "../players.ts";
import type { PastEvent, PlayerId } from "../state.ts";
import * as story from "../wording/story/events.ts";
import { revealIfFaceDown, revealIfForetold } from "./face-down.ts";
import { moveObject, removeObject } from "./zones.ts";

/** The winner's whole team wins. Without a winner, the game is a draw. */
export function endGame(game: Game, winner: PlayerId | undefined, rule: string, why = ""): void {
  for (const id of [...game.state.zones.battlefield, ...game.state.zones.stack])
    revealIfFaceDown(game, game.state.objects[id]);
  for (const id of game.state.zones.exile) revealIfForetold(game, game.state.objects[id]);
  game.update({ result: { winners: winner === undefined ? [] : teamOf(game.state, winner) } });
  game.log("event", rule, () => story.gameEnds(game.view, winner, why));
}

/** 800.4a: their cards leave with them, and whatever else they controlled goes back or is exiled. Returns the departures. */
function leave(game: Game, player: PlayerId): PastEvent[] {
  const before = game.view;
  const departures = objectsIn(before, "battlefield").flatMap(({ object }): PastEvent[] =>
    object.owner === player ? [{ kind: "action", name: "leave the game", object: object.id }] : [],
  );
  const everything = ZONES.flatMap((zone) => game.state.zones[zone]);
  for (const id of everything.filter((one) => game.state.objects[one]?.owner === player)) {
    revealIfFaceDown(game, game.state.objects[id]);
    revealIfForetold(game, game.state.objects[id]);
    removeObject(game, id, before);
  }
  const { changes, triggered, delayed } = game.state;
  game.update({
    changes: changes.filter(
      (lasting) => lasting.context.you !== player || !lasting.changes.some(({ change }) => change === "control"),
    ),
    triggered: triggered.filter(({ context }) => context.you !== player),
    delayed: delayed.filter(({ context }) => context.you !== player),
  });
  for (const id of everything) {
    const info = currentInformation(game.view, id);
    if (info?.characteristics.controller !== player) continue;
    const object = moveObject(game, {}, info.object, "exile", game.view);
    if (info.object.zone === "battlefield")
      departures.push({ kind: "move", object, was: info, from: "battlefield", to: "exile" });
  }
  game.updateTurn({ priority: playersFrom(game.state, game.state.turn.priority)[0] });
  game.log("event", "800.4a", () => story.leavesGame(game.view, player));
  const [next] = playersFrom(game.state);
  if (game.state.monarch === player && next !== undefined) designate(game, next, "monarch");
  if (game.state.initiative === player && next !== undefined) takeInitiative(game, next);
  return departures;
}

/** Returns the events by which permanents left the battlefield, for triggers to see (603.6c). */
export function removeLosers(game: Game, events: readonly PastEvent[]): PastEvent[] {
  const losers = events.flatMap(({ kind, player }) => (kind === "lose game" ? [player] : []));
  if (losers.length === 0 || game.state.result) return [];
  const [survivor] = playersFrom(game.state);
  if (survivor !== undefined && opponentsOf(game.state, survivor).length > 0)
    return [...new Set(losers)].flatMap((loser) => leave(game, loser));
  endGame(game, survivor, survivor === undefined ? "104.4a" : "104.2a");
  return [];
}
