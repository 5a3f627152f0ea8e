/** Changes the state for an event that is really happening. */

import { unlocking } from "../doors.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, owned } from "../information.ts";
import { withinLimit } from "../refusal.ts";
import type { Counts, GameEvent, ObjectId, PastEvent } from "../state.ts";
import type { View } from "../view.ts";
import { nameOf } from "../wording/names.ts";
import { dealDamage } from "./damage.ts";
import { revealIfFaceDown } from "./face-down.ts";
import { moveObject, shuffleLibrary } from "./zones.ts";

export interface CarriedOut {
  /** What happened, with objects under their new ids. */
  readonly happened: readonly PastEvent[];
  /** Further events that are part of it: the results of damage, the counters that a permanent enters with. */
  readonly results?: readonly GameEvent[];
}

function adjusted(counters: Counts, kind: string, change: number): Counts {
  const { [kind]: count = 0, ...others } = counters;
  return count + change > 0 ? { ...counters, [kind]: count + change } : others;
}

function changeCounters(game: Game, event: GameEvent): CarriedOut {
  const { counter = "", object: id, player } = event;
  const object = id === undefined ? undefined : game.state.objects[id];
  const counters = object?.counters ?? (player === undefined ? {} : game.player(player).counters);
  const adding = event.kind === "add counters";
  const amount = adding ? (event.amount ?? 0) : Math.min(event.amount ?? 0, counters[counter] ?? 0);
  if (amount === 0) return { happened: [] };
  const after = adjusted(counters, counter, adding ? amount : -amount);
  if (object) {
    const counterTimestamps = adding
      ? { ...object.counterTimestamps, [counter]: game.timestamp() }
      : object.counterTimestamps;
    const surplus = object.items.filter((item) => item.counter === counter).slice(after[counter] ?? 0);
    game.updateObject(object.id, {
      counters: after,
      counterTimestamps,
      items: object.items.filter((item) => !surplus.includes(item)),
    });
  } else if (player !== undefined) game.updatePlayer(player, { counters: after });
  return { happened: [{ ...event, amount }] };
}

function move(game: Game, event: GameEvent, before: View, newcomers: number): CarriedOut {
  const old = event.object === undefined ? undefined : game.state.objects[event.object];
  if (!old || !event.to) return { happened: [] };
  if (event.to !== "battlefield") revealIfFaceDown(game, old);
  const was = currentOrLastKnown(before, old.id);
  const object = moveObject(game, event, old, event.to, before);
  if (event.arriving?.position === "shuffled") shuffleLibrary(game, old.owner);
  const by = event.arriving?.controller ?? old.owner;
  const counters = Object.entries(event.arriving?.counters ?? {}).map(
    ([counter, amount]): GameEvent => ({
      kind: "add counters",
      object,
      counter,
      amount,
      by,
      byEffect: true,
      newcomers,
      setup: event.setup,
      rule: "122.6",
    }),
  );
  const happened: PastEvent[] = [{ ...event, object, was }];
  if (old.kind === "token" && old.zone === "outside")
    happened.push({ kind: "create", object, player: old.owner, amount: 1, byEffect: true });
  for (const door of game.state.objects[object]?.unlocked ?? [])
    happened.push(...unlocking(game.state, object, door, by));
  if (event.to === "battlefield" && event.arriving?.attachedTo !== undefined) {
    const host = event.arriving.attachedTo;
    happened.push({
      kind: "attach",
      source: object,
      ...(game.state.objects[host] ? { object: host as ObjectId } : { player: host as GameEvent["player"] }),
    });
  }
  return { happened, results: counters };
}

function draw(game: Game, event: GameEvent, before: View): CarriedOut {
  const { player } = event;
  if (player === undefined) return { happened: [] };
  const top = game.state.objects[owned(game.state, player, "library").at(-1) ?? -1];
  if (!top) {
    game.updatePlayer(player, { drewFromNothing: true });
    game.log("near miss", "121.4", () => `${nameOf(before, player)} has no card to draw.`);
    return { happened: [] };
  }
  const object = moveObject(game, event, top, "hand", before);
  if (event.firstInDrawStep) game.updateTurn({ drewInDrawStep: true });
  return {
    happened: [
      { ...event, object, amount: 1 },
      { kind: "move", object, was: currentOrLastKnown(before, top.id), from: "library", to: "hand", player },
    ],
  };
}

function changeObject(game: Game, event: GameEvent, id: ObjectId): void {
  if (event.kind === "tap" || event.kind === "untap") game.updateObject(id, { tapped: event.kind === "tap" });
  else if (event.kind === "turn face up") game.updateObject(id, { faceDown: undefined, timestamp: game.timestamp() });
  else game.updateObject(id, { face: 1 - (game.state.objects[id]?.face ?? 0), timestamp: game.timestamp() });
}

/** `before` is the game just before the event and its siblings. */
export function carryOut(game: Game, event: GameEvent, before: View): CarriedOut {
  const { player, object, amount = 0 } = event;
  switch (event.kind) {
    case "move":
      return move(game, event, before, before.state.objects.length);
    case "draw":
      return draw(game, event, before);
    case "add counters":
    case "remove counters":
      return changeCounters(game, event);
    case "damage":
      return { happened: [event], results: dealDamage(game, event, before) };
    case "gain life":
    case "lose life":
      if (player !== undefined)
        game.updatePlayer(player, { life: game.player(player).life + (event.kind === "gain life" ? amount : -amount) });
      break;
    case "mana":
      if (player === undefined) break;
      withinLimit(game.player(player).pool.length + amount, "mana in one pool");
      game.updatePlayer(player, { pool: [...game.player(player).pool, ...(event.mana ?? [])] });
      break;
    case "tap":
    case "untap":
    case "turn face up":
    case "transform":
      if (object !== undefined) changeObject(game, event, object);
      break;
    case "attach":
      if (event.source !== undefined)
        game.updateObject(event.source, { attachedTo: object ?? player, timestamp: game.timestamp() });
      break;
    case "lose game":
      if (player !== undefined) game.updatePlayer(player, { lost: true });
      break;
    // These three have become moves by now. The rest report what the rules code has already done.
    case "destroy":
    case "create":
    case "mill":
    case "step":
    case "cast":
    case "copy":
    case "activate":
    case "target":
    case "attack":
    case "block":
    case "blocked":
    case "unblocked":
    case "sticker":
    case "action":
      break;
  }
  return { happened: [event] };
}
