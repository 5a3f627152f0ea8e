/** What each effect can act on, and so whether a player can choose to do it or pay it as a cost (118.3, 608.2d). */

import type { Effect, Ref } from "../../cards/index.ts";
import { isA } from "../characteristics.ts";
import { prohibition } from "../events/forbidden.ts";
import { recipient } from "../events/kinds.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, owned } from "../information.ts";
import { areOpponents } from "../players.ts";
import { attachmentObstacle } from "../protection.ts";
import { sum } from "../query/amounts.ts";
import { nonNegative, type Query } from "../query/query.ts";
import { type Context, type Entity, isPlayer, type ObjectId, type ObjectInformation, type PlayerId } from "../state.ts";
import { canTurnOver } from "./faces.ts";
import {
  type Acting,
  actors,
  available,
  candidatesFor,
  type EffectOf,
  enough,
  onBattlefield,
  type Picking,
} from "./objects.ts";
import { cardsOutside } from "./outside-the-game.ts";
import { cannotSearch } from "./search.ts";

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
  const isShielded = (query: Query, rule: "can't be made to sacrifice" | "can't be made to discard"): boolean =>
    game.view
      .rulesOn(actor(query), rule)
      .some((shield) =>
        areOpponents(game.state, shield.query.context.you, query.context.offeredBy ?? query.context.you),
      );
  switch (effect.do) {
    case "sacrifice":
      return (info, query) =>
        onBattlefield(info) &&
        info.characteristics.controller === actor(query) &&
        game.view.rulesOn(info.object.id, "can't be sacrificed").length === 0 &&
        !query.context.spared?.some((filter) => query.matches(info, filter)) &&
        !isShielded(query, "can't be made to sacrifice");
    case "discard":
      return ({ object }, query) =>
        object.zone === "hand" && object.owner === actor(query) && !isShielded(query, "can't be made to discard");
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
  const promised = (game.circumstances.promised ?? []).filter(
    (event) => event.kind === "lose life" && !areOpponents(game.state, event.player, player),
  );
  const owed = sum(promised.map((event) => event.amount ?? 0));
  return (
    amount === 0 ||
    (game.player(player).life >= owed + amount && !prohibition(game.view, { kind: "lose life", player, amount }))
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
    case "bring in":
      return cardsOutside(game, context, effect).length > 0;
    case "pay life":
      return canPayLife(game, player, nonNegative(query, effect.amount));
    case "mill":
      return owned(game.state, player, "library").length >= nonNegative(query, effect.count);
    case "draw":
      return !prohibition(game.view, { kind: "draw", player });
    case "gain life":
      return !context.payingCost || !prohibition(game.view, { kind: "gain life", player, amount: 1 });
    case "apply":
      return !context.payingCost || enough(query, effect.to);
    case "search":
      return !cannotSearch(game, context, effect);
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

/** 121.2b: a player who can draw only some of the cards can't choose to draw them. */
function overDrawLimit(game: Game, player: PlayerId, count: number): boolean {
  const drawn = game.state.history.filter((past) => past.kind === "draw" && past.player === player).length;
  return game.view.rulesOn(player, "draw limit").some(({ rule }) => drawn + count > rule.count);
}

function futileFor(game: Game, context: Acting, effect: Effect): boolean {
  const query = game.query(context);
  const none = (ref: Ref, able: Picking["able"]): boolean => candidatesFor(game, query, ref, able).length === 0;
  switch (effect.do) {
    case "attach": {
      const hosts = candidatesFor(game, query, effect.to, () => true);
      return none(effect.what, (info) => onBattlefield(info) && canAttach(game, info.object.id, hosts));
    }
    case "draw":
      return overDrawLimit(game, context.actor, nonNegative(query, effect.count));
    case "gain life":
      return prohibition(game.view, { kind: "gain life", player: context.actor, amount: 1 }) !== undefined;
    case "fight":
      return [effect.what, effect.with].some((ref) =>
        none(ref, (info) => onBattlefield(info) && isA(info.characteristics, "creature")),
      );
    case "exchange control":
      return [effect.what, effect.with].some((ref) =>
        none(ref, ({ object }) => object.zone === "battlefield" || object.zone === "stack"),
      );
    case "transform":
    case "turn face up":
    case "turn face down": {
      const deed = effect.do;
      return none(effect.what, (info) => canTurnOver(game, context, deed, info));
    }
    default:
      return false;
  }
}

/** Whether an effect that has something to act on could still do nothing with it, so that a player can't choose it (608.2d). */
export function isFutile(game: Game, context: Context, effect: Effect): boolean {
  return actors(game, context, "who" in effect ? effect.who : undefined).some((acting) =>
    futileFor(game, acting, effect),
  );
}

export function canAttach(game: Game, attachment: ObjectId, hosts: readonly Entity[]): boolean {
  return hosts.some((host) => !attachmentObstacle(game.view, currentOrLastKnown(game.view, attachment), host));
}
