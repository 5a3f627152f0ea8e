/** Changes the state for an event that is really happening. */

import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { printedCharacteristics } from "../characteristics.ts";
import { enterCombat } from "../combat/changes.ts";
import { transformed, turnedFaceUp } from "../components.ts";
import { unlocking } from "../doors.ts";
import type { Game } from "../game.ts";
import { cardsInLibrary, currentOrLastKnown } from "../information.ts";
import { teamOf } from "../players.ts";
import { Unsupported, withinLimit } from "../refusal.ts";
import type {
  CounterEvent,
  Counts,
  DrawEvent,
  GameEvent,
  GameObject,
  MoveEvent,
  ObjectInformation,
  PastEvent,
} from "../state.ts";
import { isPlayer } from "../state.ts";
import type { View } from "../view.ts";
import * as phrases from "../wording/phrases/events.ts";
import { drawWhileCasting } from "../wording/refusals/events.ts";
import * as story from "../wording/story/events.ts";
import { type DamageResult, dealDamage } from "./damage.ts";
import { revealIfFaceDown } from "./face-down.ts";
import { isDiscardedUnseen, recipient } from "./kinds.ts";
import { shuffleLibrary } from "./library.ts";
import { moveObject } from "./zones.ts";

export interface CarriedOut {
  /** What happened, with objects under their new ids. */
  readonly happened: readonly PastEvent[];
  /** Further events that are part of it: the results of damage, the counters that a permanent enters with. */
  readonly results?: readonly DamageResult[];
}

function adjusted(counters: Counts, kind: string, change: number): Counts {
  const { [kind]: count = 0, ...others } = counters;
  return count + change > 0 ? { ...counters, [kind]: count + change } : others;
}

function changeCounters(game: Game, event: CounterEvent): CarriedOut {
  const { counter, object: id, player } = event;
  const object = id === undefined ? undefined : game.state.objects[id];
  const counters = object?.counters ?? (player === undefined ? {} : game.player(player).counters);
  const adding = event.kind === "add counters";
  const amount = adding ? event.amount : Math.min(event.amount, counters[counter] ?? 0);
  if (amount === 0) return { happened: [] };
  const after = adjusted(counters, counter, adding ? amount : -amount);
  if (object) {
    const counterTimestamps = adding
      ? { ...object.counterTimestamps, [counter]: game.timestamp() }
      : object.counterTimestamps;
    const surplus = object.items.filter((item) => item.counter === counter).slice(after[counter] ?? 0);
    const items = object.items.filter((item) => !surplus.includes(item));
    game.updateObject(object.id, { counters: after, counterTimestamps, items });
  } else if (player !== undefined) game.updatePlayer(player, { counters: after });
  return { happened: [{ ...event, amount }] };
}

/** Stops at a draw made while a spell is being cast. The engine can't keep that card face down as 121.8 requires. */
function requireNothingBeingCast({ state }: Game): void {
  const top = state.objects[state.zones.stack.at(-1) ?? -1];
  if (top?.kind === "card" && !state.history.some(({ kind, object }) => kind === "cast" && object === top.id))
    throw new Unsupported(drawWhileCasting());
}

function undefinedCard(object: GameObject): ObjectInformation {
  return { object, characteristics: printedCharacteristics(BLANK_FACE, object.owner) };
}

function move(game: Game, event: MoveEvent, before: View): CarriedOut {
  const old = game.state.objects[event.object];
  if (!old) return { happened: [] };
  if (event.to !== "battlefield") revealIfFaceDown(game, old);
  const was = isDiscardedUnseen(event) ? undefinedCard(old) : currentOrLastKnown(before, old.id);
  const object = moveObject(game, event, old, event.to, before);
  const last = isDiscardedUnseen(event) && game.state.departed[old.id];
  if (last) game.update({ departed: game.state.departed.with(old.id, { ...last, ...was }) });
  if (event.arriving?.position === "shuffled") shuffleLibrary(game, old.owner);
  const by = event.arriving?.controller ?? old.owner;
  // 122.6a, 702.104a: the opponent who pays tribute is the one who puts those counters on it.
  const paidTribute = old.usedFor?.tribute?.find(isPlayer);
  const arrivals = game.state.departed[old.id]?.successors ?? [];
  const counters = Object.entries(event.arriving?.counters ?? {}).flatMap(([counter, amount]) =>
    arrivals.map(
      (arrival): CounterEvent => ({
        kind: "add counters",
        object: arrival,
        counter,
        amount,
        by: counter === "+1/+1" ? (paidTribute ?? by) : by,
        byEffect: true,
        newcomers: before.state.objects.length,
        setup: event.setup,
        partOf: "entering",
        rule: "122.6",
      }),
    ),
  );
  const happened: PastEvent[] = [{ ...event, object, was }];
  if (event.arriving?.position === "shuffled") happened.push({ kind: "action", name: "shuffle", player: old.owner });
  if (old.kind === "token" && old.zone === "outside")
    happened.push({ kind: "create", object, player: old.owner, amount: 1, byEffect: true });
  for (const door of game.state.objects[object]?.unlocked ?? [])
    happened.push(...unlocking(game.state, object, door, by));
  if (event.to === "battlefield") happened.push(...enterCombat(game, object, event.arriving?.blocking));
  const host = event.to === "battlefield" ? event.arriving?.attachedTo : undefined;
  if (host !== undefined) happened.push({ kind: "attach", source: object, ...recipient(host) });
  return { happened, results: counters };
}

function draw(game: Game, event: DrawEvent, before: View): CarriedOut {
  const { player } = event;
  const end = before.rulesOn(player, "draws from bottom").length > 0 ? 0 : -1;
  const top = game.state.objects[cardsInLibrary(game.state, player).at(end) ?? -1];
  if (!top) {
    game.updatePlayer(player, { drewFromNothing: true });
    game.log("near miss", "121.4", () => story.noCardToDraw(before, player));
    return { happened: [] };
  }
  const object = moveObject(game, {}, top, "hand", before);
  if (event.firstInDrawStep) game.updateTurn({ drewInDrawStep: [...game.state.turn.drewInDrawStep, player] });
  return {
    happened: [
      { ...event, object, amount: 1 },
      { kind: "move", object, was: currentOrLastKnown(before, top.id), from: "library", to: "hand", player },
    ],
  };
}

/** `before` is the game just before the event and its siblings. */
export function carryOut(game: Game, event: GameEvent, before: View): CarriedOut {
  switch (event.kind) {
    case "move":
      return move(game, event, before);
    case "draw":
      requireNothingBeingCast(game);
      return draw(game, event, before);
    case "add counters":
    case "remove counters":
      return changeCounters(game, event);
    case "damage":
      return { happened: [event], results: dealDamage(game, event, before) };
    case "gain life":
    case "lose life": {
      const change = event.kind === "gain life" ? event.amount : -event.amount;
      game.updatePlayer(event.player, { life: game.player(event.player).life + change });
      break;
    }
    case "mana": {
      const { pool } = game.player(event.player);
      withinLimit(pool.length + event.amount, phrases.manaInOnePool());
      game.updatePlayer(event.player, { pool: [...pool, ...event.mana] });
      break;
    }
    case "tap":
    case "untap":
      game.updateObject(event.object, { tapped: event.kind === "tap" });
      break;
    case "turn face up":
    case "transform": {
      const turned = (event.kind === "transform" ? transformed : turnedFaceUp)(
        currentOrLastKnown(before, event.object).object,
      );
      const timestamp = game.timestamp();
      game.updateObject(event.object, {
        ...turned,
        timestamp,
        ...(event.kind === "transform" && { transformedAt: timestamp }),
      });
      break;
    }
    case "attach": {
      const reconfigured = currentOrLastKnown(game.view, event.source).characteristics.abilities.some(
        ({ from, granted }) => from?.keyword === "reconfigure" && granted !== undefined,
      );
      const attachedTo = event.object ?? event.player;
      game.updateObject(event.source, { attachedTo, reconfigured, timestamp: game.timestamp() });
      break;
    }
    case "lose game": {
      // 810.8a: a team loses as one.
      const team = teamOf(game.state, event.player);
      for (const player of team) game.updatePlayer(player, { lost: true });
      return { happened: team.map((player) => ({ ...event, player })) };
    }
    // Destroying, creating and milling have become moves by now. The other kinds only report what the rules code has
    // already done.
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
