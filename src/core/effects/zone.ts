/** Effects that move cards, or show them. */

import type { ZoneEffect } from "../../cards/index.ts";
import { asOneCreation } from "../events/creation.ts";
import { zoneChange } from "../events/kinds.ts";
import { shuffleLibrary } from "../events/library.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { permanent } from "../information.ts";
import { isActive } from "../players.ts";
import { nonNegative } from "../query/query.ts";
import { withinLimit } from "../refusal.ts";
import type { Context, CreateEvent, EventCause, ObjectId, PlayerId } from "../state.ts";
import { noteLookedAt } from "../visibility.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as story from "../wording/story/effects.ts";
import { arrivingBy, move, moved } from "./move.ts";
import {
  actors,
  causedBy,
  type EffectOf,
  type Outcome,
  onBattlefield,
  type Performers,
  pick,
  pickObjects,
} from "./objects.ts";
import { ableFor, isPossible } from "./possible.ts";
import { search } from "./search.ts";
import { tokenModels } from "./tokens.ts";

function sacrificeOrDiscard(game: Game, context: Context, effect: EffectOf<"sacrifice" | "discard">): Outcome {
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
  return { entities: moved(performEvents(game, events)), done: possible && (events.length > 0 || !open) };
}

/** 121.2: cards are drawn one at a time. */
export function drawCards(game: Game, player: PlayerId, count: number, more: EventCause = {}): ObjectId[] {
  return Array.from({ length: withinLimit(count, "cards") }).flatMap(() => {
    const { step, drewInDrawStep } = game.state.turn;
    const firstInDrawStep = step === "draw" && isActive(game.state, player) && !drewInDrawStep.includes(player);
    return performEvents(game, [{ kind: "draw", player, firstInDrawStep, ...more }]).flatMap(({ kind, object }) =>
      kind === "draw" && object !== undefined ? [object] : [],
    );
  });
}

function revealOrLook(game: Game, context: Context, effect: EffectOf<"reveal" | "look">): Outcome {
  const entities = actors(game, context, effect.who).flatMap((one) => {
    const cards = pick(game, one, effect.what, { verb: effect.do === "look" ? phrases.toLookAt() : "reveal" });
    game.log(
      "event",
      "701.20a",
      () => story.looksOrReveals(game.view, one.actor, effect.do, cards),
      effect.do === "reveal"
        ? { revealed: { player: one.actor, names: cards.map((card) => nameOf(game.view, card)) } }
        : {},
    );
    if (effect.do === "look") noteLookedAt(context, one.actor, cards);
    return cards;
  });
  return { entities, done: entities.length > 0 };
}

export const ZONE_EFFECTS: Performers<ZoneEffect> = {
  move,
  sacrifice: sacrificeOrDiscard,
  discard: sacrificeOrDiscard,
  destroy(game, context, effect): Outcome {
    const permanents = pickObjects(game, context, effect.what, { verb: "destroy", able: onBattlefield });
    const entities = moved(
      performEvents(
        game,
        permanents.map((object) => ({
          kind: "destroy",
          object,
          noRegeneration: effect.noRegeneration,
          ...causedBy(context),
        })),
      ),
    );
    return { entities, done: entities.length > 0 };
  },
  draw: (game, context, effect): Outcome => ({
    entities: actors(game, context, effect.who).flatMap((one) =>
      drawCards(game, one.actor, nonNegative(game.query(one), effect.count), causedBy(context)),
    ),
  }),
  mill(game, context, effect): Outcome {
    const done = isPossible(game, context, effect);
    return {
      done,
      entities: moved(
        performEvents(
          game,
          actors(game, context, effect.who).map((one) => ({
            kind: "mill",
            player: one.actor,
            amount: nonNegative(game.query(one), effect.count),
            ...causedBy(context),
          })),
        ),
      ),
    };
  },
  reveal: revealOrLook,
  look: revealOrLook,
  search: (game, context, effect): Outcome => ({
    entities: actors(game, context, effect.who).flatMap((one) => search(game, one, effect)),
  }),
  shuffle(game, context, effect): Outcome {
    for (const { actor } of actors(game, context, effect.who)) {
      shuffleLibrary(game, actor);
      game.log("event", "701.24a", () => story.shuffles(game.view, actor));
      performEvents(game, [{ kind: "action", name: "shuffle", player: actor }]);
    }
    return {};
  },
  create(game, context, effect): Outcome {
    const events = actors(game, context, effect.who).flatMap((one) => {
      const portions = [effect, ...(effect.also ?? [])].flatMap(({ token, count = 1 }) =>
        tokenModels(game, one, token).map(
          (object): CreateEvent => ({
            kind: "create",
            object,
            player: one.actor,
            amount: nonNegative(game.query(one), count),
            arriving: arrivingBy(game, one, effect, "battlefield"),
            ...causedBy(context),
          }),
        ),
      );
      return asOneCreation(game.state, portions) ?? [];
    });
    const entities = performEvents(game, events).flatMap(({ kind, object }) =>
      kind === "create" && object !== undefined ? [object] : [],
    );
    return { entities, done: entities.length > 0 };
  },
};
