/** The keyword actions in which a player looks at the top of a library and decides where the cards go. */

import { KEYWORD_ACTIONS } from "../../cards/index.ts";
import { confirm, offer, pickEntities, pickOne } from "../ask.ts";
import { zoneChange } from "../events/kinds.ts";
import { rearrangeLibrary } from "../events/library.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, owned } from "../information.ts";
import { opponentsOf, playersFrom } from "../players.ts";
import { sum } from "../query/amounts.ts";
import type { ObjectId, PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as prompts from "../wording/prompts/effects.ts";
import { whoseFateIsSealed } from "../wording/prompts/keyword-actions.ts";
import * as story from "../wording/story/effects.ts";
import { fateseals, revealsForClash } from "../wording/story/keyword-actions.ts";
import { orderCards } from "./move.ts";
import { type Acting, causedBy } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

/** Where a player has decided that the cards will go. Both lists begin with the topmost. */
interface Sorting {
  readonly kept: readonly ObjectId[];
  readonly unwanted: readonly ObjectId[];
}

function topCards(game: Game, owner: PlayerId, count: number): ObjectId[] {
  return owned(game.state, owner, "library").slice(-count).reverse();
}

function sort(game: Game, player: PlayerId, seen: readonly ObjectId[], rule: string, toBottom: boolean): Sorting {
  const away = toBottom ? phrases.onTheBottom() : phrases.intoTheGraveyard();
  const asking = { player, rule, prompt: (): string => prompts.whichCardsGoAway(away) };
  const unwanted = pickEntities(game, asking, seen, 0, seen.length);
  const others = seen.filter((id) => !unwanted.includes(id));
  const kept = orderCards(game, player, others, phrases.onTop());
  return { kept, unwanted: toBottom ? orderCards(game, player, unwanted, away) : unwanted };
}

function putBack(game: Game, sortings: readonly Sorting[]): Outcome {
  for (const { kept, unwanted } of sortings) {
    rearrangeLibrary(game, kept, "top");
    rearrangeLibrary(game, unwanted, "bottom");
  }
  return { entities: sortings.flatMap(({ unwanted }) => unwanted) };
}

/** 701.22c: every player decides before any card moves. */
export function scry(game: Game, scrying: readonly { readonly player: PlayerId; readonly amount: number }[]): Outcome {
  const sortings = scrying.map(({ player, amount }) => {
    const seen = topCards(game, player, amount);
    game.log("event", KEYWORD_ACTIONS.scry, () => story.scriesOrSurveils(game.view, player, "scry", amount, seen));
    return sort(game, player, seen, KEYWORD_ACTIONS.scry, true);
  });
  return putBack(game, sortings);
}

export function surveil(game: Game, context: Acting, amount: number): Outcome {
  const player = context.actor;
  // 701.25b.
  const more = sum(game.view.rulesOn(player, "deeper surveil").map(({ rule }) => rule.count));
  const seen = topCards(game, player, amount + more);
  const rule = KEYWORD_ACTIONS.surveil;
  game.log("event", rule, () => story.scriesOrSurveils(game.view, player, "surveil", amount, seen));
  const { kept, unwanted } = sort(game, player, seen, rule, false);
  rearrangeLibrary(game, kept, "top");
  performEvents(
    game,
    unwanted.map((id) => zoneChange(game, id, "graveyard", causedBy(context))),
  );
  // The outcome's objects are the cards put into the graveyard, and its amount is the number left on top.
  return { entities: unwanted, amount: kept.length };
}

export function fateseal(game: Game, player: PlayerId, amount: number): Outcome {
  const rule = KEYWORD_ACTIONS.fateseal;
  const owner = pickOne(
    game,
    { player, rule, prompt: whoseFateIsSealed },
    offer(game, opponentsOf(game.state, player)),
  );
  if (owner === undefined) return { done: false };
  const seen = topCards(game, owner, amount);
  game.log("event", rule, () => fateseals(game.view, player, owner, seen));
  return putBack(game, [sort(game, player, seen, rule, true)]);
}

/** 701.30: the action counts as done only if the player wins the clash. */
export function clash(game: Game, { actor }: Acting): Outcome {
  const rival = pickOne(
    game,
    { player: actor, rule: "701.30b", prompt: prompts.clashWithWhom },
    offer(game, opponentsOf(game.state, actor)),
  );
  const shown = playersFrom(game.state)
    .filter((player) => player === actor || player === rival)
    .flatMap((player) =>
      topCards(game, player, 1).map((card) => ({
        player,
        card,
        value: currentOrLastKnown(game.view, card).characteristics.manaValue,
      })),
    );
  for (const { player, card } of shown)
    game.log("event", "701.30a", () => revealsForClash(game.view, player, card), {
      revealed: { player, names: [nameOf(game.view, card)] },
    });
  const winner = shown.find((one) => shown.every((other) => other === one || other.value < one.value))?.player;
  game.log("event", "701.30d", () => story.clashReveals(game.view, shown, winner));
  const buried = shown.filter(({ player, card }) =>
    confirm(game, { player, rule: "701.30a", prompt: () => prompts.putOnBottom(game.view, card) }),
  );
  rearrangeLibrary(
    game,
    buried.map(({ card }) => card),
    "bottom",
  );
  // 701.30b: the opponent has clashed too.
  if (rival !== undefined) performEvents(game, [{ kind: "action", name: "clash", player: rival }]);
  if (winner !== undefined) performEvents(game, [{ kind: "action", name: "win a clash", player: winner }]);
  return { entities: rival === undefined ? [] : [rival], done: winner === actor, amount: Number(winner === actor) };
}
