/**
 * Asking a player, as an ordinary call. A choice with one possible answer isn't asked.
 *
 * A script that doesn't fit today's questions is run again with those of the first release. So a question that has been
 * added since then has a `presumed` answer, and one that has been dropped is still put with `confirmInVain`.
 */

import type { Game } from "./game.ts";
import { currentOrLastKnown } from "./information.ts";
import { isActive, playersFrom } from "./players.ts";
import type { NamedCard, Option, Question, Reply } from "./question.ts";
import { type Entity, isObject, type PlayerId } from "./state.ts";
import { asAnswer, choiceMade, inOrder } from "./wording/choices.ts";
import { listed, nameOf } from "./wording/names.ts";
import * as phrases from "./wording/phrases/game.ts";

export interface Asking
  extends Partial<Pick<Question, "explain" | "lethal" | "suggested" | "forTeam" | "topic" | "quote" | "withheld">> {
  readonly player: PlayerId;
  readonly rule: string;
  /** A function, so that nothing is worded for a choice that isn't asked. */
  readonly prompt: () => string;
  /** The answer to assume for a script that was written before this question existed. Only new questions have one. */
  readonly presumed?: Presumed;
}

/** The first of the options, which is "yes" or the order given, or else these indexes or this number. */
type Presumed = "first" | readonly number[];

export type Offered<Item> = Option & { readonly item: Item };

/** Who answers: the player asked, or the one who controls them this turn (724.5). */
function decider(game: Game, { player }: Asking): PlayerId {
  // 800.4h.
  if (game.player(player).lost) return playersFrom(game.state, player)[0] ?? player;
  const { controller } = game.state.turn;
  return isActive(game.state, player) && controller !== undefined && !game.player(controller).lost
    ? controller
    : player;
}

function put(game: Game, asking: Asking, form: Pick<Question, "shape" | "options" | "min" | "max">): Reply {
  const { presumed } = asking;
  if (presumed && game.state.firstReleaseQuestions)
    return presumed === "first" ? [...form.options.keys()].slice(0, form.min) : presumed;
  const question = { ...asking, ...form, player: decider(game, asking), prompt: game.trace ? asking.prompt() : "" };
  return game.guide ? game.guide(question) : game.reply(question);
}

function numbers(reply: Reply): readonly number[] {
  return "name" in reply ? [] : reply;
}

function logChoice(game: Game, asking: Asking, answer: () => string): void {
  game.log("choice", asking.rule, () => choiceMade(game.view, decider(game, asking), asking.prompt(), answer()));
}

function picked<Item>(game: Game, asking: Asking, options: readonly Offered<Item>[], reply: Reply): Item[] {
  const chosen = numbers(reply).flatMap((index) => options[index] ?? []);
  logChoice(game, asking, () => listed(chosen.map(asAnswer)));
  return chosen.map((option) => option.item);
}

function forced<Item>(game: Game, options: readonly Offered<Item>[]): Item[] {
  if (game.trace) for (const option of options) game.forced.push({ option, step: game.trace.length });
  return options.map((option) => option.item);
}

/** Asks for one of the options. The result is undefined only when there are none. */
export function pickOne<Item>(game: Game, asking: Asking, options: readonly Offered<Item>[]): Item | undefined {
  if (options.length < 2) return forced(game, options)[0];
  return picked(game, asking, options, put(game, asking, { shape: "one", options, min: 1, max: 1 }))[0];
}

/** Asks for between `least` and `most` of the options. If there are fewer than `least`, all of them are picked. */
export function pickMany<Item>(
  game: Game,
  asking: Asking,
  options: readonly Offered<Item>[],
  least: number,
  most: number,
): Item[] {
  const max = Math.min(most, options.length);
  const min = Math.min(least, max);
  if (max === 0 || min === options.length) return forced(game, options.slice(0, max));
  const shape = min === 1 && max === 1 ? "one" : "many";
  return picked(game, asking, options, put(game, asking, { shape, options, min, max }));
}

export function pickOrder<Item>(game: Game, asking: Asking, options: readonly Offered<Item>[]): Item[] {
  if (new Set(options.map((option) => option.label)).size < 2) return options.map((option) => option.item);
  const order = numbers(put(game, asking, { shape: "order", options, min: options.length, max: options.length }));
  const chosen = order.flatMap((index) => options[index] ?? []);
  logChoice(game, asking, () => inOrder(chosen.map(asAnswer)));
  return chosen.map((option) => option.item);
}

export function confirm(game: Game, asking: Asking): boolean {
  const options = [true, false].map((item): Offered<boolean> => ({ item, value: item, label: item ? "Yes" : "No" }));
  return pickOne(game, asking, options) === true;
}

/**
 * Asks a yes-or-no question whose answer makes no difference, but only for scripts that expect the first release's
 * questions.
 */
export function confirmInVain(game: Game, asking: Asking): void {
  if (game.state.firstReleaseQuestions) confirm(game, asking);
}

export function pickNumber(game: Game, asking: Asking, min: number, max: number): number {
  if (max <= min) return min;
  const [number = min] = numbers(put(game, asking, { shape: "number", options: [], min, max }));
  logChoice(game, asking, () => String(number));
  return number;
}

/** Asks how to divide `total` among the options, with at least `least` for each. Returns each option's share. */
export function divide(
  game: Game,
  asking: Asking,
  options: readonly Option[],
  total: number,
  least: number,
): readonly number[] {
  if (options.length === 1) return [total];
  if (total <= least * options.length) return options.map(() => least);
  const shares = numbers(put(game, asking, { shape: "divide", options, min: least, max: total }));
  logChoice(game, asking, () =>
    listed(options.flatMap((option, index) => (shares[index] ? [phrases.shareOf(shares[index], option.label)] : []))),
  );
  return shares;
}

export function pickName(game: Game, asking: Asking, suggestions: readonly Option[]): NamedCard {
  const reply = put(game, asking, { shape: "name", options: suggestions, min: 1, max: 1 });
  const named = "name" in reply ? reply : { name: "" };
  logChoice(game, asking, () => named.name);
  return named;
}

export function offer<Item extends Entity>(game: Game, entities: readonly Item[]): Offered<Item>[] {
  return entities.map((entity) => ({ item: entity, entity, label: nameOf(game.view, entity) }));
}

export function offerWords<Word extends string>(words: readonly Word[]): Offered<Word>[] {
  return words.map((word) => ({ item: word, value: word, label: word }));
}

/** Picks objects or players. A player isn't asked to choose between identical cards in a hand or library. */
export function pickEntities<Item extends Entity>(
  game: Game,
  asking: Asking,
  entities: readonly Item[],
  min: number,
  max: number,
): Item[] {
  const looks = entities.map((entity) => {
    const object = isObject(entity) ? currentOrLastKnown(game.view, entity).object : undefined;
    return object?.zone === "hand" || object?.zone === "library"
      ? `${object.owner} ${object.zone} ${object.card.name}`
      : entity;
  });
  if (min === max && new Set(looks).size === 1) return forced(game, offer(game, entities)).slice(0, max);
  return pickMany(game, asking, offer(game, entities), min, max);
}
