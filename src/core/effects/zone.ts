/** Effects that move cards, or show them. */

import { describeFilter } from "../../cards/describe/index.ts";
import type { Arrival, ZoneEffect } from "../../cards/index.ts";
import { offer, offerWords, pickEntities, pickOne, pickOrder } from "../ask.ts";
import { attackable } from "../combat/participants.ts";
import { asOneCreation } from "../events/creation.ts";
import { happen, moving } from "../events/happen.ts";
import { rearrangeLibrary, shuffleLibrary } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { defenderOf, nameOf, namesIn, owned, permanent, recall } from "../lens.ts";
import { includes, latest, playersIn, tally } from "../query/query.ts";
import { withinLimit } from "../refusal.ts";
import {
  type Arriving,
  type Context,
  type Entity,
  type GameEvent,
  type Happening,
  isObject,
  type ObjectId,
  type PlayerId,
} from "../state.ts";
import { changeOnArrival } from "./lasting.ts";
import {
  type Acting,
  actors,
  causedBy,
  type EffectOf,
  type Outcome,
  onBattlefield,
  pick,
  pickObjects,
  pickToRead,
} from "./objects.ts";
import { ableFor, isPossible } from "./possible.ts";
import { tokenModels } from "./tokens.ts";

/** 508.4: its controller picks what it attacks, unless the effect has a player in mind. */
function defenderFor(game: Game, context: Acting): Entity | undefined {
  const replaced = context.memory.saved.attacker?.entities.find(isObject);
  const same = replaced === undefined ? undefined : recall(game.view, replaced).object.attacking;
  if (same !== undefined) return same;
  const all = attackable(game.view, context.actor);
  const meant = all.filter((entity) => defenderOf(game.view, entity) === context.each);
  return pickOne(
    game,
    { player: context.actor, rule: "508.4", prompt: () => "What does it enter attacking?" },
    offer(game, meant.length > 0 ? meant : all),
  );
}

function arrivingBy(game: Game, context: Acting, effect: Arrival, to: GameEvent["to"]): Arriving {
  const query = game.query(context);
  const counters = (effect.counters ?? [])
    .map(({ counter, amount }) => [counter, tally(query, amount)] as const)
    .filter(([, count]) => count > 0);
  return {
    putBy: context.source,
    tapped: effect.tapped,
    attacking: effect.attacking && defenderFor(game, context),
    face: effect.transformed && 1,
    faceDown: effect.faceDown && (to === "battlefield" ? "morph" : "hidden"),
    attachedTo:
      effect.attachedTo &&
      pickToRead(game, context, effect.attachedTo, "attach it to").map((host) =>
        isObject(host) ? latest(query, host) : host,
      )[0],
    counters: Object.fromEntries(counters),
  };
}

/** The objects that the events moved, as they were before. */
function moved(happened: readonly Happening[], wanted: (event: Happening) => boolean = () => true): ObjectId[] {
  return happened.flatMap((event) =>
    event.kind === "move" && event.was && wanted(event) ? [event.was.object.id] : [],
  );
}

/** Top first (401.4). */
export function orderCards(game: Game, player: PlayerId, cards: readonly ObjectId[], where: string): ObjectId[] {
  return pickOrder(
    game,
    { player, rule: "401.4", prompt: () => `In what order do they go ${where}, top first?` },
    offer(game, cards),
  );
}

function toLibrary(game: Game, context: Acting, effect: EffectOf<"move">, cards: readonly ObjectId[]): GameEvent[] {
  return [...Map.groupBy(cards, (id) => recall(game.view, id).object.owner)].flatMap(([owner, own]): GameEvent[] => {
    const asking = {
      player: owner,
      rule: "608.2d",
      prompt: (): string => `Put ${namesIn(game.view, own)} on the top or the bottom?`,
    };
    const end =
      effect.position === "either" ? pickOne(game, asking, offerWords(["top", "bottom"] as const)) : effect.position;
    const position: Arriving["position"] = end === "top" ? undefined : end;
    const within = own.filter((id) => game.state.objects[id]?.zone === "library");
    const where = position === "bottom" ? "on the bottom" : "on top";
    const order = effect.randomOrder
      ? game.shuffled(own)
      : orderCards(game, within.length > 0 ? context.actor : owner, own, where);
    if (within.length > 0) {
      const above =
        typeof position === "number"
          ? owned(game.state, owner, "library")
              .filter((id) => !own.includes(id))
              .reverse()
              .slice(0, position - 1)
          : [];
      rearrangeLibrary(
        game,
        [...above, ...order.filter((id) => within.includes(id))],
        position === "bottom" ? "bottom" : "top",
      );
      // They are the same objects still, but no longer among "the rest".
      const saved = Object.entries(context.memory.saved).map(([name, one]) => [
        name,
        { ...one, after: one.after.filter((id) => !within.some((card) => card === id)) },
      ]);
      context.memory.saved = Object.fromEntries(saved);
      game.log(
        "event",
        "401.4",
        () =>
          `${namesIn(game.view, within)} ${within.length > 1 ? "go" : "goes"} ${where} of ${nameOf(game.view, owner)}'s library.`,
      );
    }
    const others = order.filter((id) => !within.includes(id));
    return (position === "bottom" ? others : others.reverse()).map((id) =>
      moving(game, id, "library", { ...causedBy(context), arriving: { position } }),
    );
  });
}

function move(game: Game, context: Context, effect: EffectOf<"move">): Outcome {
  const source = latest(game.query(context), context.source);
  if (effect.untilSelfLeaves && !permanent(game.view, source)) {
    game.log(
      "near miss",
      "610.3b",
      () => `${nameOf(game.view, source)} has already left the battlefield, so nothing is exiled.`,
    );
    return { done: false };
  }
  const possible = isPossible(game, context, effect);
  const chosen: ObjectId[] = [];
  const events = actors(game, context, effect.who).flatMap((acting) => {
    const verb =
      effect.to === "exile"
        ? "exile"
        : effect.to === "battlefield"
          ? "put onto the battlefield"
          : `put into the ${effect.to}`;
    const cards = pickObjects(game, acting, effect.what, {
      verb,
      able: ({ object }) => !object.ability && (object.zone !== effect.to || effect.to === "library"),
    });
    chosen.push(...cards);
    if (effect.to === "library") return toLibrary(game, acting, effect, cards);
    return cards.map((id) => {
      const { owner, zone } = recall(game.view, id).object;
      const controller =
        effect.controller === "owner" ? owner : playersIn(game.query(acting), effect.controller ?? "actor")[0];
      const exiledUntil = effect.untilSelfLeaves && zone !== "outside" ? { source, zone } : undefined;
      const arriving = {
        ...arrivingBy(game, acting, effect, effect.to),
        controller,
        exiledBy: context.source,
        exiledUntil,
        changes: context.entersWith && [changeOnArrival(game, context, id, context.entersWith)],
      };
      return moving(game, id, effect.to, { ...causedBy(context), player: acting.actor, arriving });
    });
  });
  const happened = happen(game, events);
  const entities =
    effect.to === "library" ? chosen : moved(happened, ({ to }) => to === effect.to || context.payingCost === true);
  return { entities, done: possible && (moved(happened).length > 0 || entities.length > 0) };
}

function giveUp(game: Game, context: Context, effect: EffectOf<"sacrifice" | "discard">): Outcome {
  const named =
    effect.name && permanent(game.view, context.source) ? { name: effect.name, source: context.source } : {};
  const possible = isPossible(game, context, effect);
  const events = actors(game, context, effect.who).flatMap((acting) =>
    pickObjects(game, acting, effect.what, { verb: effect.do, able: ableFor(game, effect) }).map((id) =>
      moving(game, id, "graveyard", { ...causedBy(context), how: effect.do, player: acting.actor, ...named }),
    ),
  );
  if (!possible && effect.what === "self") {
    game.log(
      "near miss",
      effect.do === "sacrifice" ? "701.21a" : "701.9a",
      () => `${nameOf(game.view, context.you)} can't ${effect.do} ${nameOf(game.view, context.source)} now.`,
    );
  }
  const open =
    typeof effect.what === "object" &&
    effect.what.ref === "chosen" &&
    (effect.what.count === "any" || effect.what.upTo);
  return { entities: moved(happen(game, events)), done: possible && (events.length > 0 || !open) };
}

/** 121.2: cards are drawn one at a time. */
export function drawCards(game: Game, player: PlayerId, count: number, more: Partial<GameEvent> = {}): ObjectId[] {
  return Array.from({ length: withinLimit(count, "cards") }).flatMap(() => {
    const { step, active, drewInDrawStep } = game.state.turn;
    const firstInDrawStep = step === "draw" && active === player && !drewInDrawStep;
    return happen(game, [{ kind: "draw", player, firstInDrawStep, ...more }]).flatMap(({ kind, object }) =>
      kind === "draw" && object !== undefined ? [object] : [],
    );
  });
}

function search(game: Game, context: Acting, effect: EffectOf<"search">): readonly ObjectId[] {
  const { actor } = context;
  const query = game.query(context);
  const name = nameOf(game.view, actor);
  const barred = game.view.rulesOn(actor, "can't search").length > 0;
  if (barred) game.log("near miss", "101.2", () => `${name} can't search libraries.`);
  const { zone: _, ...filter } = effect.filter;
  const zones = [...(barred ? [] : ["library" as const]), ...(effect.also ?? [])];
  const depth = Math.min(...game.view.rulesOn(actor, "search limit").map(({ rule }) => rule.count));
  const cards = playersIn(query, effect.of ?? "actor")
    .flatMap((owner) =>
      zones.flatMap((zone) =>
        owned(game.state, owner, zone)
          .toReversed()
          .slice(0, zone === "library" ? depth : undefined),
      ),
    )
    .filter((id) => query.matches(recall(game.view, id), filter));
  const most = effect.count === "any" ? cards.length : tally(query, effect.count);
  // 701.23b: a player needn't find a card with a stated quality, even if it is there.
  const optional =
    effect.upTo || effect.count === "any" || Object.keys(filter).some((field) => field !== "kind" && field !== "owner");
  const asking = {
    player: actor,
    rule: "701.23a",
    prompt: (): string => `Search for ${describeFilter(effect.filter)}.`,
  };
  const found = pickEntities(game, asking, cards, optional ? 0 : most, most);
  if (barred) return found;
  game.log("event", "701.23a", () => `${name} searches and finds ${namesIn(game.view, found)}.`);
  const own = includes(query, effect.of ?? "actor", actor) ? ["search own library"] : [];
  happen(
    game,
    ["search", ...own].map((name) => ({ kind: "action", name, player: actor })),
  );
  return found;
}

export function performZoneEffect(game: Game, context: Context, effect: ZoneEffect): Outcome {
  const acting = actors(game, context, "who" in effect ? effect.who : undefined);
  const cause = causedBy(context);
  switch (effect.do) {
    case "move":
      return move(game, context, effect);
    case "sacrifice":
    case "discard":
      return giveUp(game, context, effect);
    case "destroy": {
      const doomed = pickObjects(game, context, effect.what, { verb: "destroy", able: onBattlefield });
      const entities = moved(
        happen(
          game,
          doomed.map((object) => ({ kind: "destroy", object, noRegeneration: effect.noRegeneration, ...cause })),
        ),
      );
      return { entities, done: entities.length > 0 };
    }
    case "draw":
      return {
        entities: acting.flatMap((one) => drawCards(game, one.actor, tally(game.query(one), effect.count), cause)),
      };
    case "mill": {
      const done = isPossible(game, context, effect);
      return {
        done,
        entities: moved(
          happen(
            game,
            acting.map((one) => ({
              kind: "mill",
              player: one.actor,
              amount: tally(game.query(one), effect.count),
              ...cause,
            })),
          ),
        ),
      };
    }
    case "reveal":
    case "look": {
      const entities = acting.flatMap((one) => {
        const cards = pick(game, one, effect.what, { verb: effect.do === "look" ? "look at" : "reveal" });
        game.log(
          "event",
          "701.20a",
          () =>
            `${nameOf(game.view, one.actor)} ${effect.do === "look" ? "looks at" : "reveals"} ${namesIn(game.view, cards)}.`,
          effect.do === "reveal"
            ? { revealed: { player: one.actor, names: cards.map((card) => nameOf(game.view, card)) } }
            : {},
        );
        return cards;
      });
      return { entities, done: entities.length > 0 };
    }
    case "search":
      return { entities: acting.flatMap((one) => search(game, one, effect)) };
    case "shuffle":
      for (const { actor } of acting) {
        shuffleLibrary(game, actor);
        game.log("event", "701.24a", () => `${nameOf(game.view, actor)} shuffles.`);
        happen(game, [{ kind: "action", name: "shuffle", player: actor }]);
      }
      return {};
    case "create": {
      const events = acting.flatMap((one) => {
        const portions = [effect, ...(effect.also ?? [])].flatMap(({ token, count = 1 }) =>
          tokenModels(game, one, token).map(
            (object): GameEvent => ({
              kind: "create",
              object,
              player: one.actor,
              amount: tally(game.query(one), count),
              arriving: arrivingBy(game, one, effect, "battlefield"),
              ...cause,
            }),
          ),
        );
        return asOneCreation(game.state, portions) ?? [];
      });
      const entities = happen(game, events).flatMap(({ kind, object }) =>
        kind === "create" && object !== undefined ? [object] : [],
      );
      return { entities, done: entities.length > 0 };
    }
  }
}
