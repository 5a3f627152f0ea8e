/** Turns what a script passes to `choose` into the engine's reply, or says why it won't do. */

import { UNDERCITY } from "../cards/keywords/undercity.ts";
import { foldName } from "../cards/names.ts";
import { currentOrLastKnown } from "../core/information.ts";
import { sum } from "../core/query/amounts.ts";
import { type Option, type Question, type Reply, wordsOn } from "../core/question.ts";
import { Refusal } from "../core/refusal.ts";
import { type Entity, isPlayer } from "../core/state.ts";
import type { View } from "../core/view.ts";
import { listed, nameOf } from "../core/wording/names.ts";
import type { Answer } from "./api.ts";
import type { Handles } from "./handles.ts";
import type { NamedCards } from "./named-cards.ts";
import type { Sequel } from "./session.ts";

export interface Answering {
  readonly question: Question;
  readonly view: View;
  readonly handles: Handles;
  readonly namedCards: NamedCards;
}

/** A number that stays the same for one physical card, although the card becomes a new object in each zone. */
function identity(view: View, entity: Entity): number {
  return isPlayer(entity) ? entity : currentOrLastKnown(view, entity).object.key;
}

function words(word: string): string {
  return word
    .trim()
    .toLowerCase()
    .replace(/’/g, "'")
    .replace(/[{}]|\.$/g, "");
}

/** How well the answer names the option: 2 for the option itself, 1 for another way to say it, 0 for not at all. */
export function fit({ view, handles }: Answering, option: Option, answer: Answer): number {
  if (handles.isHandle(answer)) {
    if (option.entity === undefined)
      return "name" in answer && typeof option.value === "string" && foldName(answer.name) === foldName(option.value)
        ? 1
        : 0;
    const named = identity(view, handles.entity(answer));
    if (identity(view, option.entity) === named) return 2;
    const source = isPlayer(option.entity)
      ? undefined
      : currentOrLastKnown(view, option.entity).object.ability?.context.source;
    return source !== undefined && identity(view, source) === named ? 1 : 0;
  }
  if (answer === option.value) return 2;
  const given = words(String(answer));
  const others = [
    option.label,
    wordsOn(option),
    ...(option.aliases ?? []),
    ...(option.entity === undefined ? [] : [nameOf(view, option.entity)]),
  ];
  return typeof option.value === "string" && words(option.value) === given
    ? 2
    : others.some((other) => words(other) === given)
      ? 1
      : 0;
}

function indexOf(job: Answering, answer: Answer, taken: readonly number[]): number {
  const { question, handles } = job;
  const scores = question.options.map((option, index) =>
    taken.includes(index) ? 0 : fit(job, option, answer) * (option.barred ? 1 : 3),
  );
  const index = scores.indexOf(Math.max(1, ...scores));
  const barred = question.options[index]?.barred;
  if (barred) throw barred;
  if (index >= 0) return index;
  const explained = handles.isHandle(answer)
    ? question.explain?.(handles.entity(answer))
    : typeof answer === "string"
      ? question.explain?.(answer)
      : undefined;
  const open = question.options.filter((option) => !option.barred).map(wordsOn);
  const shown = handles.isHandle(answer)
    ? handles.nameOf(answer)
    : Array.isArray(answer)
      ? "That list"
      : JSON.stringify(answer);
  throw (
    explained ??
    new Refusal(
      `${shown} isn't a possible answer to: ${question.prompt} The choices are ${listed(open.slice(0, 12))}${open.length > 12 ? ", among others" : ""}.`,
      question.rule,
    )
  );
}

function indexesOf(job: Answering, answers: readonly Answer[]): number[] {
  const taken: number[] = [];
  for (const answer of answers) taken.push(indexOf(job, answer, taken));
  return taken;
}

function shares(job: Answering, answers: readonly Answer[]): number[] {
  const { options, min, max, rule } = job.question;
  const result = options.map(() => 0);
  for (const answer of answers) {
    // An option given without an amount gets 1, or the whole total if it is the only answer.
    const [who, amount = answers.length === 1 ? max : 1] = Array.isArray(answer)
      ? (answer as readonly Answer[])
      : [answer];
    if (who === undefined || typeof amount !== "number" || !Number.isInteger(amount) || amount < 0)
      throw new Refusal("Answer with a list of [recipient, amount] pairs, in whole numbers.", rule);
    if (amount === 0 && min === 0) continue;
    const index = indexOf(job, who, []);
    result[index] = (result[index] ?? 0) + amount;
  }
  if (sum(result) !== max) throw new Refusal(`The amounts must add up to ${max}, not ${sum(result)}.`, rule, "510.1a");
  if (result.some((share) => share < min)) throw new Refusal(`Each must get at least ${min}.`, rule);
  return result;
}

function replyFor(job: Answering, answer: Answer): Reply {
  const { shape, options, min, max, rule, prompt } = job.question;
  const list = Array.isArray(answer) ? (answer as readonly Answer[]) : [answer];
  switch (shape) {
    case "name": {
      // Undercity is on no card, and the engine says why it can't be chosen.
      if (job.question.topic === "dungeon" && foldName(String(answer)) === foldName(UNDERCITY.name))
        return { name: UNDERCITY.name };
      if (typeof answer === "string") return job.namedCards.named(answer);
      if (job.handles.isHandle(answer)) return job.namedCards.named(job.handles.nameOf(answer));
      throw new Refusal("Answer with a card's name in quotes.", rule);
    }
    case "number":
      if (typeof answer === "number" && Number.isInteger(answer) && answer >= min && answer <= max) return [answer];
      throw new Refusal(`Answer with a whole number from ${min} to ${max}: ${prompt}`, rule);
    case "divide":
      return shares(job, list);
    case "order": {
      const first = indexesOf(job, list);
      return [...first, ...options.map((_, index) => index).filter((index) => !first.includes(index))];
    }
    case "one":
      // When asked which replacement effect applies first, a script may give the whole order. Only the first is used.
      if (list.length === 1 || (list.length > 1 && job.question.topic === "replacement order"))
        return indexesOf(job, list.slice(0, 1));
      throw list.length > 1 && list.every((one) => typeof one === "string")
        ? (job.question.explain?.(list.join(" ")) ?? new Refusal(`Choose just one: ${prompt}`, rule))
        : new Refusal(`Choose exactly one: ${prompt}`, rule);
    case "many": {
      const chosen = answer === false ? [] : answer === true && options.length === 1 ? [0] : indexesOf(job, list);
      if (chosen.length < min || chosen.length > max)
        throw new Refusal(`Choose ${min === max ? min : `${min} to ${max}`}, not ${chosen.length}: ${prompt}`, rule);
      return chosen;
    }
  }
}

const YES: Reply = [0];

/**
 * A script needn't know how a "may" is split into questions. Naming the thing to pick says yes to it too, and
 * saying yes to a change of targets leaves the question of which.
 */
export function repliesFor(job: Answering, answer: Answer, foresee: (reply: Reply) => Sequel): Reply[] {
  const { options, topic, player } = job.question;
  if (answer === true && topic === "new target") return [];
  const yesOrNo = options[0]?.value === true && options[1]?.value === false;
  if (!yesOrNo || options.some((option) => fit(job, option, answer) > 0)) return [replyFor(job, answer)];
  const { view, forced, question } = foresee(YES);
  const picks = Array.isArray(answer) ? (answer as readonly Answer[]) : [answer];
  if (picks.length > 0 && picks.every((pick) => forced.some((option) => fit({ ...job, view }, option, pick) > 0)))
    return [YES];
  if (question?.player !== player || question.options[0]?.value === true) return [replyFor(job, answer)];
  return [YES, replyFor({ ...job, view, question }, answer)];
}
