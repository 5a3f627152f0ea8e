/** Phasing (702.26). */

import { OUT_OF_COMBAT } from "../events/immediate.ts";
import { performEvents, simultaneously } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import type { GameObject, ObjectId, PlayerId } from "../state.ts";
import * as story from "../wording/story/turn.ts";

function attachedTo(game: Game, hosts: readonly ObjectId[]): ObjectId[] {
  const direct = game.state.zones.battlefield.filter(
    (id) => !hosts.includes(id) && hosts.some((host) => game.state.objects[id]?.attachedTo === host),
  );
  return direct.length === 0 ? [] : [...direct, ...attachedTo(game, [...hosts, ...direct])];
}

export function phaseOut(game: Game, ids: readonly ObjectId[], until?: GameObject["phasedOutUntil"]): void {
  if (ids.length === 0) return;
  const { view } = game;
  // 702.26h: an attachment that would phase out both directly and with its host phases out indirectly.
  const along = [...new Set(ids.flatMap((id) => attachedTo(game, [id])))].filter(
    (id) => game.state.objects[id]?.phasedOut === undefined,
  );
  simultaneously(game, () => {
    for (const id of [...ids, ...along])
      game.updateObject(id, { phasedOutAs: currentOrLastKnown(view, id).characteristics });
    for (const id of ids) {
      const phasedOut = currentOrLastKnown(view, id).characteristics.controller;
      game.updateObject(id, { phasedOut, phasedOutUntil: until, ...OUT_OF_COMBAT });
    }
    for (const id of along)
      game.updateObject(id, { phasedOut: "indirectly", phasedOutUntil: until && { source: until.source } });
    const direct = ids.filter((id) => !along.includes(id));
    game.log("event", "702.26b", () => story.phasesOut(view, direct, along));
    performEvents(
      game,
      [...direct, ...along].map((object) => ({ kind: "action", name: "phase out", object })),
    );
  });
}

/** 702.26n: the players who have left the game, and whose turns would have come just before this one. */
function passedOver({ state }: Game, player: PlayerId): PlayerId[] {
  const { players, turn } = state;
  const passed: PlayerId[] = [];
  for (let back = 1; back < players.length && turn.previousActive !== player; back += 1) {
    const seat = ((player + players.length - back) % players.length) as PlayerId;
    if (seat === turn.previousActive || !players[seat]?.lost) break;
    passed.push(seat);
  }
  return passed;
}

export function phaseIn(game: Game, player: PlayerId): void {
  const due = [player, ...passedOver(game, player)];
  const ids = game.state.zones.battlefield.filter(
    (id) =>
      due.some((one) => game.state.objects[id]?.phasedOut === one) &&
      !game.state.objects[id]?.phasedOutUntil &&
      game.view.rulesOn(id, "can't phase in").length === 0,
  );
  const all = [...ids, ...attachedTo(game, ids).filter((id) => game.state.objects[id]?.phasedOut === "indirectly")];
  for (const id of all) game.updateObject(id, { phasedOut: undefined, preparedCopy: undefined });
  if (all.length === 0) return;
  game.log("event", "702.26c", () => story.phasesIn(game.view, all));
  performEvents(
    game,
    all.map((object) => ({ kind: "action", name: "phase in", object })),
  );
}
