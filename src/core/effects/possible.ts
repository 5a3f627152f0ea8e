/** What each effect can act on, and so whether a player can choose to do it or pay it as a cost (118.3, 608.2d). */

import type { Effect } from "../../cards/index.ts";
import { prohibition } from "../events/forbidden.ts";
import { recipient } from "../events/kinds.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, owned } from "../information.ts";
import { sum } from "../query/amounts.ts";
import { nonNegative, type Query } from "../query/query.ts";
import { type Context, type Entity, isPlayer, type ObjectInformation } from "../state.ts";
import { type Acting, actors, available, type EffectOf, enough, onBattlefield, type Picking } from "./objects.ts";

export function countersOn(game: Game, entity: Entity, kind?: string): number {
  const { counters } = isPlayer(entity) ? game.player(entity) : currentOrLastKnown(game.view, entity).object;
  return kind ? (counters[kind] ?? 0) : sum(Object.values(counters));
}

/** Counters go on a card that has just left the battlefield only if it was exiled. */
function holdsCounters({ object }: ObjectInformation): boolean {
  return object.zone === "battlefield" || object.zone === "exile" || object.zone === "stack";
}

type Selective = EffectOf<"sacrifice" | "discard" | "tap" | "untap" | "unattach" | "add counters" | "remove counters">;

export function ableFor(game: Game, effect: Selective): NonNullable<Picking["able"]> {
  const actor = ({ context }: Query): Entity => context.actor ?? context.you;
  switch (effect.do) {
    case "sacrifice":
      return (info, query) =>
        onBattlefield(info) &&
        info.characteristics.controller === actor(query) &&
        game.view.rulesOn(info.object.id, "can't be sacrificed").length === 0;
    case "discard":
      return ({ object }, query) => object.zone === "hand" && object.owner === actor(query);
    case "tap":
    case "untap":
      return (info) => onBattlefield(info) && info.object.tapped === (effect.do === "untap");
    case "unattach":
      return (info) => onBattlefield(info) && info.object.attachedTo !== undefined;
    case "add counters":
      return holdsCounters;
    case "remove counters":
      return ({ object }) => countersOn(game, object.id, effect.counter) > 0;
  }
}

export function canBeMoved(game: Game, { beamUp }: EffectOf<"move">, { object }: ObjectInformation): boolean {
  return !beamUp || game.view.rulesOn(object.id, "can't be beamed up").length === 0;
}

export function canPayLife(game: Game, player: Acting["actor"], amount: number): boolean {
  return (
    amount === 0 ||
    (game.player(player).life >= amount && !prohibition(game.view, { kind: "lose life", player, amount }))
  );
}

function possibleFor(game: Game, context: Acting, effect: Effect): boolean {
  const query = game.query(context);
  const player = context.actor;
  switch (effect.do) {
    case "sacrifice":
    case "discard":
    case "tap":
    case "untap":
    case "unattach":
      return enough(query, effect.what, ableFor(game, effect as Selective));
    case "move":
      return enough(query, effect.what, (info) => canBeMoved(game, effect, info));
    case "reveal":
    case "cast":
    case "transform":
      return enough(query, effect.what);
    case "copy":
      return effect.what !== "exiled with self" || enough(query, effect.what);
    case "action":
      return effect.action !== "exert" || enough(query, effect.what ?? "self", onBattlefield);
    case "move counters":
      return (
        effect.amount === "any" ||
        (enough(query, effect.to, onBattlefield) &&
          enough(
            query,
            effect.from,
            (info) => onBattlefield(info) && countersOn(game, info.object.id, effect.counter) > 0,
          ))
      );
    case "pay life":
      return canPayLife(game, player, nonNegative(query, effect.amount));
    case "mill":
      return owned(game.state, player, "library").length >= nonNegative(query, effect.count);
    case "draw":
      return !prohibition(game.view, { kind: "draw", player });
    case "search":
      return game.view.rulesOn(player, "can't search").length === 0;
    case "add counters": {
      const { counter } = effect;
      const open = (entity: Entity): boolean =>
        !prohibition(game.view, { kind: "add counters", counter, amount: 1, ...recipient(entity) });
      return (
        enough(query, effect.on, (info) => holdsCounters(info) && open(info.object.id)) &&
        (effect.on !== "you" || open(player))
      );
    }
    case "remove counters": {
      const wanted = effect.amount === "all" ? 0 : nonNegative(query, effect.amount);
      const on = typeof effect.on === "object" && effect.on.ref === "chosen" ? effect.on.from : effect.on;
      return wanted === 0 || available(query, on).some((entity) => countersOn(game, entity, effect.counter) >= wanted);
    }
    default:
      return true;
  }
}

export function isPossible(game: Game, context: Context, effect: Effect): boolean {
  return actors(game, context, "who" in effect ? effect.who : undefined).every((acting) =>
    possibleFor(game, acting, effect),
  );
}
