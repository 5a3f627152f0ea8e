/** Bringing in cards from outside the game (400.11). */

import { pickEntities } from "../ask.ts";
import { isAttractionCard } from "../components.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { isActive } from "../players.ts";
import { isCommanderGame } from "../query/color-identity.ts";
import { Unsupported } from "../refusal.ts";
import type { Context, ObjectId } from "../state.ts";
import { whichCardFromOutside } from "../wording/prompts/keyword-actions.ts";
import * as story from "../wording/story/outside-the-game.ts";
import { type Acting, actors, causedBy, type EffectOf } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

/** No such effect finds a dungeon or an Attraction (108.5, 309.2d), or anything in a game of Commander (903.11). */
export function cardsOutside(game: Game, context: Acting, { filter }: EffectOf<"bring in">): ObjectId[] {
  if (game.state.mainGame) throw new Unsupported(story.notFromMainGame());
  if (isCommanderGame(game.state)) return [];
  // 724.4: whoever controls the player makes their choices, but can't see these cards.
  const { controller = context.actor } = game.state.turn;
  if (controller !== context.actor && isActive(game.state, context.actor)) return [];
  return game.state.objects.flatMap((object) => {
    if (object?.zone !== "outside" || object.kind !== "card" || object.owner !== context.actor) return [];
    if (isAttractionCard(object) || object.card.faces[0].abilities.some((ability) => "room" in ability)) return [];
    return game.query(context).matches(currentOrLastKnown(game.view, object.id), filter) ? [object.id] : [];
  });
}

export function bringIn(game: Game, context: Context, effect: EffectOf<"bring in">): Outcome {
  const entities = actors(game, context, effect.who).flatMap((acting) => {
    const player = acting.actor;
    const able = cardsOutside(game, acting, effect);
    const count = Math.min(1, able.length);
    const [card] = pickEntities(game, { player, rule: "400.11b", prompt: whichCardFromOutside }, able, count, count);
    if (card === undefined) return [];
    const names = [currentOrLastKnown(game.view, card).object.card.name];
    game.log(
      "event",
      "400.11b",
      () => story.bringsIn(game.view, player, card),
      effect.revealed && { revealed: { player, names } },
    );
    performEvents(game, [zoneChange(game, card, effect.toLibrary ? "library" : "hand", causedBy(context))]);
    return [card];
  });
  return { entities, done: entities.length > 0 };
}
