/** Effects that move cards, or show them. */

import type { ZoneEffect } from "../../cards/index.ts";
import { save } from "../context.ts";
import { asOneCreation } from "../events/creation.ts";
import { isDiscardedUnseen, isEntering, zoneChange } from "../events/kinds.ts";
import { rearrangeLibrary, shuffleLibrary } from "../events/library.ts";
import { performEvents } from "../events/perform-events.ts";
import { replacementEffectsFor } from "../events/replacement-effects.ts";
import type { Game } from "../game.ts";
import { permanent } from "../information.ts";
import { isActive } from "../players.ts";
import { findObject, nonNegative } from "../query/query.ts";
import { withinLimit } from "../refusal.ts";
import {
  type Context,
  type CreateEvent,
  type Entity,
  type EventCause,
  type GameEvent,
  isObject,
  type ObjectId,
  type PastEvent,
  type PlayerId,
} from "../state.ts";
import { noteLookedAt } from "../visibility.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as story from "../wording/story/effects.ts";
import { revealIfFirstDraw } from "./first-draw.ts";
import { meld } from "./meld.ts";
import { move, moved, orderCards, tokenArrivals } from "./move.ts";
import { actors, causedBy, type EffectOf, onBattlefield, type Performers, pick, pickObjects } from "./objects.ts";
import type { Outcome, Proposal } from "./outcome.ts";
import { bringIn } from "./outside-the-game.ts";
import { ableFor, isPossible } from "./possible.ts";
import { search } from "./search.ts";
import { tokenModels } from "./tokens.ts";

function sacrificeOrDiscard(game: Game, context: Context, effect: EffectOf<"sacrifice" | "discard">): Proposal {
  const named =
    effect.name && permanent(game.view, context.source) ? { name: effect.name, source: context.source } : {};
  const possible = isPossible(game, context, effect);
  const events = actors(game, context, effect.who).flatMap((acting) =>
    pickObjects(game, acting, effect.what, { verb: effect.do, able: ableFor(game, effect) }).map((id) =>
      zoneChange(game, id, "graveyard", { ...causedBy(context), how: effect.do, player: acting.actor, ...named }),
    ),
  );
  if (!possible && effect.what === "self") {
    game.log("near miss", effect.do === "sacrifice" ? "701.21a" : "701.9a", () =>
      story.cannotSacrificeOrDiscard(game.view, context.you, effect.do, context.source),
    );
  }
  const open =
    typeof effect.what === "object" &&
    effect.what.ref === "chosen" &&
    (effect.what.count === "any" || effect.what.upTo);
  return {
    events,
    outcome(happened): Outcome {
      for (const [player, own] of Map.groupBy(happened.filter(isDiscardedUnseen), (event) => event.player)) {
        const cards = own.flatMap(({ object }) => object ?? []);
        if (player !== undefined && cards.length > 1)
          rearrangeLibrary(game, orderCards(game, player, cards, phrases.onTop()), "top");
      }
      return { entities: moved(happened), done: possible && (events.length > 0 || !open) };
    },
  };
}

/** 121.2a: what replaces the number of cards applies before any one of them is drawn. */
function numberToDraw(game: Game, player: PlayerId, amount: number): number {
  const event: GameEvent = { kind: "action", name: "draw cards", player, amount };
  if (amount === 0 || replacementEffectsFor(game.view, event, game.circumstances.replacing).length === 0) return amount;
  return performEvents(game, [event])[0]?.amount ?? 0;
}

/** 121.2: cards are drawn one at a time. */
export function drawCards(game: Game, player: PlayerId, count: number, more: EventCause = {}): ObjectId[] {
  return Array.from({ length: withinLimit(numberToDraw(game, player, count), "cards") }).flatMap(() => {
    const { step, drewInDrawStep } = game.state.turn;
    const firstInDrawStep = step === "draw" && isActive(game.state, player) && !drewInDrawStep.includes(player);
    const drawn = performEvents(game, [{ kind: "draw", player, firstInDrawStep, ...more }]).flatMap(
      ({ kind, object }) => (kind === "draw" && object !== undefined ? [object] : []),
    );
    for (const card of drawn) revealIfFirstDraw(game, player, card);
    return drawn;
  });
}

/**
 * The outcome names only the cards whose draws weren't replaced (121.6c), but its amount counts every card that the
 * players really drew. How many each is to draw is settled before any of them does (608.2h).
 */
function draw(game: Game, context: Context, effect: EffectOf<"draw">): Outcome {
  const draws = actors(game, context, effect.who).map(
    (one) => [one.actor, nonNegative(game.query(one), effect.count)] as const,
  );
  const drawersSoFar = (): PlayerId[] =>
    [...game.state.history, ...(game.batch ?? [])].flatMap(({ kind, player }) =>
      kind === "draw" && player !== undefined && draws.some(([drawer]) => drawer === player) ? player : [],
    );
  const before = effect.as ? drawersSoFar().length : 0;
  const entities = draws.flatMap(([player, count]) => drawCards(game, player, count, causedBy(context)));
  if (!effect.as) return { entities };
  const drawers = drawersSoFar().slice(before);
  save(context, `${effect.as} drawers`, [...new Set(drawers)]);
  return { entities, amount: drawers.length };
}

/** 406.3: a player who has looked at a card that is face down in exile may go on looking at it. */
function keepLooking(game: Game, context: Context, player: PlayerId, cards: readonly Entity[]): void {
  for (const card of cards.filter(isObject)) {
    const object = findObject(game.query(context), card)?.object;
    if (object?.zone === "exile" && object.faceDown)
      game.updateObject(object.id, { lookedAtBy: [...(object.lookedAtBy ?? []), player] });
  }
}

function revealOrLook(game: Game, context: Context, effect: EffectOf<"reveal" | "look">): Outcome {
  const entities = actors(game, context, effect.who).flatMap((one) => {
    const verb = effect.do === "look" ? phrases.toLookAt() : "reveal";
    // 702.38a: amplify is the only reveal that can't use cards which are entering at the same time as its creature.
    const cards = pick(game, one, effect.what, { verb, movesNothing: context.keyword?.name !== "amplify" });
    game.log(
      "event",
      "701.20a",
      () => story.looksOrReveals(game.view, one.actor, effect.do, cards),
      effect.do === "reveal"
        ? { revealed: { player: one.actor, names: cards.map((card) => nameOf(game.view, card)) } }
        : {},
    );
    if (effect.do === "look") {
      noteLookedAt(context, one.actor, cards);
      keepLooking(game, context, one.actor, cards);
    }
    return cards;
  });
  return { entities, done: entities.length > 0 };
}

export const ZONE_EFFECTS: Performers<ZoneEffect> = {
  move,
  meld,
  sacrifice: sacrificeOrDiscard,
  discard: sacrificeOrDiscard,
  destroy(game, context, { what, noRegeneration }): Proposal {
    const permanents = pickObjects(game, context, what, { verb: "destroy", able: onBattlefield });
    // 614.6: what is destroyed in place of something else, as with umbra armor, is destroyed by the same spell or rule.
    const { causer, byEffect } = context.event?.kind === "destroy" ? context.event : causedBy(context);
    const why = { cause: context.source, causer, byEffect };
    return {
      events: permanents.map((object) => ({ kind: "destroy", object, noRegeneration, ...why })),
      outcome: (happened) => ({ entities: moved(happened), done: moved(happened).length > 0 }),
    };
  },
  draw,
  mill(game, context, effect): Proposal {
    const done = isPossible(game, context, effect);
    return {
      events: actors(game, context, effect.who).map((one) => ({
        kind: "mill",
        player: one.actor,
        amount: nonNegative(game.query(one), effect.count),
        ...causedBy(context),
      })),
      outcome: (happened) => ({ entities: moved(happened), done }),
    };
  },
  "bring in": bringIn,
  reveal: revealOrLook,
  look: revealOrLook,
  search: (game, context, effect): Outcome => ({
    entities: actors(game, context, effect.who).flatMap((one) => search(game, one, effect)),
  }),
  shuffle(game, context, effect): Outcome {
    const shufflers = actors(game, context, effect.who).map(({ actor }) => actor);
    for (const { actor: owner } of actors(game, context, effect.of ?? effect.who)) {
      const player = shufflers.includes(owner) ? owner : (shufflers[0] ?? owner);
      shuffleLibrary(game, owner);
      game.log("event", "701.24a", () => story.shuffles(game.view, player, owner));
      // Abilities watch only for a player who shuffles their own library.
      if (player === owner) performEvents(game, [{ kind: "action", name: "shuffle", player }]);
    }
    return {};
  },
  create(game, context, effect): Proposal {
    const events = actors(game, context, effect.who).flatMap((one) => {
      const portions = [effect, ...(effect.also ?? [])].flatMap(({ token, count = 1 }) =>
        tokenModels(game, one, token).flatMap((object) =>
          tokenArrivals(game, one, effect).map(
            (arriving): CreateEvent => ({
              kind: "create",
              object,
              player: one.actor,
              amount: nonNegative(game.query(one), count),
              arriving,
              ...causedBy(context),
            }),
          ),
        ),
      );
      return asOneCreation(game.state, portions) ?? [];
    });
    const outcome = (happened: readonly PastEvent[]): Outcome => {
      const entities = happened.filter(isEntering).map(({ object }) => object);
      return { entities, done: entities.length > 0 };
    };
    return { events, outcome };
  },
};
