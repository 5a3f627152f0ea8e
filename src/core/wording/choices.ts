/** The options of a question, and the story of its answer. */

import { capital } from "../../cards/describe/english.ts";
import { describeEffect, describeEffects, describeModification, describeRef } from "../../cards/describe/index.ts";
import {
  CARD_TYPES,
  COLOR_NAMES,
  COLORS,
  type Effect,
  familyOf,
  type Modification,
  SUPERTYPES,
} from "../../cards/index.ts";
import type { Offered } from "../ask.ts";
import type { Game } from "../game.ts";
import type { GameView } from "../information.ts";
import { type Option, wordsOn } from "../question.ts";
import type { Context, PlayerId } from "../state.ts";
import { meanings } from "./in-play.ts";
import { nameOf, namesIn } from "./names.ts";

export function choiceMade(view: GameView, player: PlayerId, prompt: string, answer: string): string {
  const who = nameOf(view, player);
  const stop = answer.endsWith(".”") ? "" : ".";
  const [, source] = /^(.+): choose .+\.$/.exec(prompt) ?? [];
  if (source) return `${who} chooses ${answer} for ${source}${source.endsWith(".") ? "" : "."}`;
  const [, what] = /^Choose (.+)\.$/.exec(prompt) ?? [];
  return what
    ? `${who} chooses ${what}: ${answer}${stop}`
    : `${who} is asked “${prompt}” and answers: ${answer}${stop}`;
}

/** The option as part of a sentence, where only a card's own words stand in quotation marks. */
export function asAnswer(option: Option): string {
  const shown = option.shown?.();
  const isQuoted = shown && !shown.paraphrased && shown.text.endsWith(".");
  return isQuoted ? `“${shown.text}”` : wordsOn(option).replace(/\.$/, "");
}

/** For a prompt or an option: with the names of the source, the targets and what earlier effects picked out. */
export function effectsInPlay(view: GameView, context: Context, effects: readonly Effect[]): string {
  return describeEffects(effects, meanings(view, context))
    .replace(/\.$/, "")
    .replace(/^Choose one: (.*)/, (_, ways: string) => ways.replaceAll("; or", " or"));
}

export function inOrder(labels: readonly string[]): string {
  return labels.join(", then ");
}

/** One of the ways in which a permanent can enter. */
export function enteringWay(view: GameView, context: Context, way: readonly Modification[]): string {
  const parts = way.map((one) => describeModification(one, meanings(view, context)));
  return capital(parts.join(", ").replace("from the start it has", "it has").replace("it arrives", "it enters"));
}

/** The label by which a script names one of the things that an effect offers. */
export function offeredEffects(game: Game, context: Context, effects: readonly Effect[]): string {
  if (!game.trace) return "";
  const self = nameOf(game.view, context.each ?? context.source);
  const sentences = effects.map((effect) => {
    const text = describeEffect(effect, { self: nameOf(game.view, context.source) }).replace("that one", () => self);
    const what = "what" in effect ? effect.what : "on" in effect ? effect.on : undefined;
    if (typeof what !== "object" || what.ref !== "saved" || !context.memory.saved[what.name]) return text;
    return text.replace(describeRef(what), () => namesIn(game.view, game.query(context).refs(what)));
  });
  const targets = context.part?.targets ?? [];
  const target = targets.length === 1 ? namesIn(game.view, targets.flat()) : undefined;
  return sentences
    .join(" ")
    .replace(/\.$/, "")
    .replace(/the target\b/gi, (words) => target ?? words)
    .replace(/^Choose one: (.*)/, (_, ways: string) => ways.replaceAll("; or", " or"));
}

/** Lets each option be picked by a word that only its label has, such as "white" (and so "W") or "flying". */
export function withTellingWords<Item>(options: readonly Offered<Item>[]): Offered<Item>[] {
  const wordsIn = ({ label }: Option): string[] => label.toLowerCase().match(/[^\s.,"]+/g) ?? [];
  const telling = options.map((option) =>
    wordsIn(option).filter((word) => !options.some((other) => other !== option && wordsIn(other).includes(word))),
  );
  const speaking = telling.every((own) => own.length === 1 && /^\p{L}+$/u.test(own.join()));
  return options.map((option, index) => {
    const own = telling[index] ?? [];
    const colors = COLORS.filter((color) => own.includes(COLOR_NAMES[color]));
    const value = speaking ? (colors[0] ?? own[0]) : option.value;
    return { ...option, value, aliases: [...own, own.join(" "), ...colors, String(option.value)] };
  });
}

export function whyNotACreatureType(text: string): string {
  const words = text.split(/\s+/).map((word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase());
  const family = familyOf(words.join(" "));
  const lower = text.toLowerCase();
  const reason = family
    ? `is ${/^[ae]/.test(family) ? "an" : "a"} ${family} type, not a creature type`
    : [...CARD_TYPES, ...SUPERTYPES].some((type) => type === lower)
      ? "is a card type or supertype, not a creature type"
      : words.length > 1 && words.every((word) => familyOf(word) === "creature")
        ? "is more than one creature type"
        : "is not an existing creature type";
  return `"${text}" ${reason}. Choose one creature type, such as "Elf".`;
}
