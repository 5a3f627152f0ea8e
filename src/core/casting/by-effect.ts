/** Casting or playing cards because a resolving effect says so (608.2g). */

import { partsOf } from "../../cards/visit.ts";
import { pickOne } from "../ask.ts";
import { abilitiesOf, isA } from "../characteristics.ts";
import type { EffectOf } from "../effects/objects.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { followObject } from "../query/query.ts";
import { playLand } from "../special-actions/play-land.ts";
import type { Context, ObjectId, PlayerId } from "../state.ts";
import { obstacleTo, withWorkableAnswers } from "../what-if.ts";
import * as phrases from "../wording/phrases/casting.ts";
import * as prompts from "../wording/prompts/casting.ts";
import { castSpell } from "./cast.ts";
import { playableFaces } from "./ways.ts";

/** Playing a card as a land, or casting it. */
interface Use {
  readonly value: "play" | "cast";
  readonly take: (game: Game) => void;
}

function usesOf(game: Game, context: Context, card: ObjectId, effect: EffectOf<"cast">): Use[] {
  const player = context.actor ?? context.you;
  const permission = {
    ...effect,
    now: true,
    spell: effect.spell && { filter: effect.spell, query: game.query(context) },
  };
  const play: Use = { value: "play", take: (attempt) => playLand(attempt, player, card, {}, permission) };
  const cast: Use = { value: "cast", take: (attempt) => castSpell(attempt, player, card, {}, permission) };
  const isLand = playableFaces(currentOrLastKnown(game.view, card)).map(([, face]) => isA(face, "land"));
  if (!effect.lands || !isLand.includes(true)) return [cast];
  return isLand.includes(false) ? [play, cast] : [play];
}

function isLegal(game: Game, { take }: Use): boolean {
  const obstacle = obstacleTo(game, take);
  if (obstacle) game.log("near miss", obstacle.rule, () => obstacle.message);
  return !obstacle;
}

/** 118.8c: nobody can check that a player has a card of some kind in hand, so nobody has to cast a spell that costs one. */
function costsHiddenCards(game: Game, card: ObjectId): boolean {
  const costs = abilitiesOf(currentOrLastKnown(game.view, card).characteristics, "extra cost").map(
    ({ ability }) => ability,
  );
  return partsOf("abilities", costs, "filter").some(
    (filter) =>
      filter.zone === "hand" &&
      [filter.types, filter.subtypes, filter.colors, filter.anyOf, filter.noneOf].some(Boolean),
  );
}

function cardName(game: Game, card: ObjectId): string {
  const { object, characteristics } = currentOrLastKnown(game.view, card);
  return characteristics.name || object.card.name;
}

/** The player says yes or no to this card, or names another to take first. Returns the card to cast now, if any. */
function chooseNext(
  game: Game,
  player: PlayerId,
  card: ObjectId,
  asLand: boolean,
  others: readonly ObjectId[],
): ObjectId | undefined {
  const prompt = (): string => prompts.whetherToPlay(asLand, cardName(game, card));
  return pickOne<ObjectId | undefined>(game, { player, rule: "608.2g", prompt }, [
    { item: card, value: true, label: "Yes", entity: others.length > 0 ? card : undefined },
    { item: undefined, value: false, label: "No" },
    ...others.map((item) => ({ item, entity: item, label: phrases.takeFirst(cardName(game, item)) })),
  ]);
}

function useCard(game: Game, player: PlayerId, card: ObjectId, uses: readonly Use[]): void {
  const options = uses.map(({ value, take }) => ({
    item: take,
    value,
    label: value === "play" ? phrases.playAsLand() : phrases.castIt(),
  }));
  const use = pickOne(game, { player, rule: "608.2g", prompt: () => prompts.howPlayed(cardName(game, card)) }, options);
  if (use) withWorkableAnswers(game, use);
}

/**
 * Narrows an effect that casts spells up to a total mana value, so that it offers only the spells that fit in what is
 * left of that total.
 */
function withinTotal(
  game: Game,
  context: Context,
  effect: EffectOf<"cast">,
  cast: readonly ObjectId[],
): EffectOf<"cast"> {
  if (effect.totalManaValue === undefined) return effect;
  const query = game.query(context);
  const to = cast.reduce(
    (left: number, card) => left - currentOrLastKnown(game.view, followObject(query, card)).characteristics.manaValue,
    query.amount(effect.totalManaValue),
  );
  return { ...effect, spell: { compare: [{ stat: "mana value", op: "<=", to }], allOf: [effect.spell ?? {}] } };
}

/**
 * The player casts any of the cards, in the order of their choice. Returns those that they did.
 * A card that can't be cast yet is offered again after the next spell, which may give it a target.
 */
export function castByEffect(
  game: Game,
  context: Context,
  cards: readonly ObjectId[],
  effect: EffectOf<"cast">,
): ObjectId[] {
  const player = context.actor ?? context.you;
  const cast: ObjectId[] = [];
  const waiting = [...cards];
  const notYet: ObjectId[] = [];
  let agreed = context.agreed;
  for (let card = waiting.shift(); card !== undefined; card = waiting.shift()) {
    const uses = usesOf(game, context, card, withinTotal(game, context, effect, cast));
    const legal = uses.filter((use) => isLegal(game, use));
    const next =
      legal.length === 0
        ? undefined
        : agreed || (effect.must && !costsHiddenCards(game, card))
          ? card
          : chooseNext(game, player, card, uses[0]?.value === "play", waiting);
    agreed = next !== undefined && next !== card;
    if (legal.length === 0) notYet.push(card);
    else if (next === card) {
      useCard(game, player, card, legal);
      cast.push(card);
      waiting.push(...notYet.splice(0).filter((id) => game.state.objects[id]));
    } else if (next !== undefined) waiting.unshift(...waiting.splice(waiting.indexOf(next), 1), card);
  }
  return cast;
}
