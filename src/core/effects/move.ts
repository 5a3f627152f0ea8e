/** The effect that moves cards from zone to zone, or within a library. */

import type { Arrival, Ref, Zone } from "../../cards/index.ts";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { offer, offerWords, pickOne, pickOrder } from "../ask.ts";
import { attackable } from "../combat/participants.ts";
import { zoneChange } from "../events/kinds.ts";
import { rearrangeLibrary } from "../events/library.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, defenderOf, owned } from "../information.ts";
import { withExceptions } from "../layers/copiable.ts";
import { areOpponents } from "../players.ts";
import { acquiredThrough, followObject, followObjects, includes, nonNegative, playersIn } from "../query/query.ts";
import type { Context } from "../state/context.ts";
import type { Arriving, GameEvent, PastEvent } from "../state/event.ts";
import { type Entity, isObject, type ObjectId, type PlayerId } from "../state/ids.ts";
import type { MoveEvent } from "../state.ts";
import { whoLookedAt } from "../visibility.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as story from "../wording/story/effects.ts";
import { changeOnArrival } from "./lasting.ts";
import { type Acting, actors, causedBy, type EffectOf, pickObjects, pickToRead } from "./objects.ts";
import type { Outcome, Proposal } from "./outcome.ts";
import { canBeMoved, isPossible } from "./possible.ts";

/**
 * 508.4: the players and permanents that a creature could enter attacking. That is all of them, unless the effect
 * narrows the choice.
 */
function defendersFor(game: Game, context: Acting): readonly Entity[] {
  const replaced = context.memory.saved.attacker?.entities.find(isObject);
  const same = replaced === undefined ? undefined : currentOrLastKnown(game.view, replaced).object.attacking;
  if (same !== undefined) return [same];
  const all = attackable(game.view, context.actor);
  const meant = all.filter((entity) => defenderOf(game.view, entity) === context.each);
  return meant.length > 0 ? meant : all;
}

/** Each creature gets its own choice as it enters. The first release asked once for all the tokens of one effect. */
function attacking(game: Game, context: Acting, whom: Ref | undefined): Arriving {
  const defenders = whom
    ? attackable(game.view, context.actor).filter((one) => includes(game.query(context), whom, one))
    : defendersFor(game, context);
  if (!game.state.firstReleaseQuestions) return { attackingOneOf: defenders };
  const asking = { player: context.actor, rule: "508.4", prompt: prompts.enterAttackingWhat };
  return { attacking: pickOne(game, asking, offer(game, defenders)) };
}

export function arrivingBy(game: Game, context: Acting, effect: Arrival, to: Zone): Arriving {
  const query = game.query(context);
  const counters = (effect.counters ?? [])
    .map(({ counter, amount }) => [counter, nonNegative(query, amount)] as const)
    .filter(([, count]) => count > 0);
  const [host] = effect.attachedTo ? pickToRead(game, context, effect.attachedTo, phrases.toAttachTo()) : [];
  return {
    putBy: context.source,
    tapped: effect.tapped,
    ...(effect.attacking && attacking(game, context, effect.attackingWhom)),
    ...(effect.faceDownAs && { faceDownAs: withExceptions(query, BLANK_FACE, effect.faceDownAs) }),
    blocking: effect.blocking && query.refs(effect.blocking).find(isObject),
    face: effect.transformed && 1,
    faceDown: effect.faceDown && (to === "battlefield" ? "morph" : "hidden"),
    attachedTo: host !== undefined && isObject(host) ? followObject(query, host) : host,
    hostUndefined: effect.attachedTo && host === undefined,
    counters: Object.fromEntries(counters),
  };
}

/** How a token enters. One that is created attached to what has since become several permanents is created for each. */
export function tokenArrivals(game: Game, context: Acting, effect: Arrival): Arriving[] {
  const arriving = arrivingBy(game, context, effect, "battlefield");
  const hosts = effect.attachedTo === "self" ? followObjects(game.query(context), context.source) : [];
  return hosts.length > 1 ? hosts.map((attachedTo) => ({ ...arriving, attachedTo })) : [arriving];
}

/** The objects that the events moved, as they were before. */
export function moved(happened: readonly PastEvent[], wanted: (event: MoveEvent) => boolean = () => true): ObjectId[] {
  return happened.flatMap((event) =>
    event.kind === "move" && event.was && wanted(event) ? [event.was.object.id] : [],
  );
}

/** 401.4: the player orders cards that go to one place in a library. The top card comes first. */
export function orderCards(game: Game, player: PlayerId, cards: readonly ObjectId[], where: string): ObjectId[] {
  return pickOrder(game, { player, rule: "401.4", prompt: () => prompts.orderCards(where) }, offer(game, cards));
}

function toLibrary(game: Game, context: Acting, effect: EffectOf<"move">, cards: readonly ObjectId[]): GameEvent[] {
  return [...Map.groupBy(cards, (id) => currentOrLastKnown(game.view, id).object.owner)].flatMap(
    ([owner, own]): GameEvent[] => {
      const asking = {
        player: owner,
        rule: "608.2d",
        prompt: (): string => prompts.topOrBottom(game.view, own),
      };
      const end =
        effect.position === "either" ? pickOne(game, asking, offerWords(["top", "bottom"] as const)) : effect.position;
      const position: Arriving["position"] = end === "top" ? undefined : end;
      const within = own.filter((id) => game.state.objects[id]?.zone === "library");
      const where = position === "bottom" ? phrases.onTheBottom() : phrases.onTop();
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
        // Cards that move within a library stay the same objects, but no longer count among "the rest".
        const saved = Object.entries(context.memory.saved).map(([name, one]) => [
          name,
          { ...one, after: one.after.filter((id) => !within.some((card) => card === id)) },
        ]);
        context.memory.saved = Object.fromEntries(saved);
        game.log("event", "401.4", () => story.movesWithinLibrary(game.view, within, where, owner));
      }
      const others = order.filter((id) => !within.includes(id));
      return (position === "bottom" ? others : others.reverse()).map((id) =>
        zoneChange(game, id, "library", { ...causedBy(context), arriving: { position } }),
      );
    },
  );
}

/** 610.3b: whether an opponent has become the monarch since the ability's source entered. */
function opponentWasCrowned({ state, view }: Game, { source, you }: Context): boolean {
  const entered = currentOrLastKnown(view, source).object.timestamp;
  return state.players.some(
    ({ crownedAt = 0 }, seat) => crownedAt > entered && areOpponents(state, you, seat as PlayerId),
  );
}

export function move(game: Game, context: Context, effect: EffectOf<"move">): Outcome | Proposal {
  const [keeper] = game
    .query(context)
    .refs(effect.keeper ?? "self")
    .filter(isObject);
  if (keeper === undefined) return { done: false };
  const source = followObject(game.query(context), keeper);
  // 702.26d: a permanent that is phased out hasn't left.
  if (effect.untilSelfLeaves && game.state.objects[source]?.zone !== "battlefield") {
    game.log("near miss", "610.3b", () => story.sourceAlreadyLeft(game.view, source));
    return { done: false };
  }
  if (effect.untilNewMonarch && opponentWasCrowned(game, context)) {
    game.log("near miss", "610.3b", story.opponentAlreadyCrowned);
    return { done: false };
  }
  const possible = isPossible(game, context, effect);
  const chosen: ObjectId[] = [];
  const events = actors(game, context, effect.who).flatMap((acting) => {
    const verb =
      effect.to === "exile"
        ? "exile"
        : effect.to === "battlefield"
          ? phrases.toPutOntoBattlefield()
          : phrases.toPutInto(effect.to);
    const cards = pickObjects(game, acting, effect.what, {
      verb,
      able: (info) =>
        !info.object.ability &&
        (info.object.zone !== effect.to ||
          effect.to === "library" ||
          effect.to === "exile" ||
          effect.to === "command") &&
        canBeMoved(game, effect, info),
    });
    chosen.push(...cards);
    if (effect.to === "library") return toLibrary(game, acting, effect, cards);
    return cards.map((id) => {
      const { owner, zone } = currentOrLastKnown(game.view, id).object;
      const controller =
        effect.controller === "owner" ? owner : playersIn(game.query(acting), effect.controller ?? "actor")[0];
      const returns = effect.untilSelfLeaves || effect.untilNewMonarch;
      const exiledUntil =
        returns && zone !== "outside"
          ? { source, zone, ...(effect.untilNewMonarch && { rivalOf: context.you }) }
          : undefined;
      const arriving = {
        ...arrivingBy(game, acting, effect, effect.to),
        controller,
        exiledBy: context.source,
        exiledThrough: acquiredThrough(game.query(context)),
        lookedAtBy: effect.faceDown && whoLookedAt(game.state, context, id),
        exiledUntil,
        changes: context.entersWith && [changeOnArrival(game, context, id, context.entersWith)],
      };
      return zoneChange(game, id, effect.to, { ...causedBy(context), player: acting.actor, arriving });
    });
  });
  const outcome = (happened: readonly PastEvent[]): Outcome => {
    const entities =
      effect.to === "library" ? chosen : moved(happened, ({ to }) => to === effect.to || context.payingCost === true);
    return { entities, done: possible && (moved(happened).length > 0 || entities.length > 0) };
  };
  // Cards that are exiled "until" one is found go one at a time, and abilities trigger for each.
  if (effect.to === "exile" && typeof effect.what === "object" && effect.what.ref === "top until")
    return outcome(events.flatMap((event) => performEvents(game, [event])));
  return { events, outcome };
}
