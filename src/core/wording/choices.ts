/** The options of a question, and the story of its answer. */

import { describeEffect, describeRef } from "../../cards/describe/index.ts";
import { CARD_TYPES, COLOR_NAMES, COLORS, type Effect, familyOf, SUPERTYPES } from "../../cards/index.ts";
import type { Offered } from "../ask.ts";
import type { Game } from "../game.ts";
import type { GameView } from "../information.ts";
import type { Option } from "../question.ts";
import type { Context, PlayerId } from "../state.ts";
import { nameOf, namesIn } from "./names.ts";

export function choiceMade(view: GameView, player: PlayerId, prompt: string, answer: string): string {
  const who = nameOf(view, player);
  const [, source, what] = /^(?:(.+): c|C)hoose (.+)\.$/.exec(prompt) ?? [];
  return what
    ? `${who} chooses ${what}${source ? ` for ${source}` : ""}: ${answer}.`
    : `${who} is asked “${prompt}” and answers: ${answer}.`;
}

export function inOrder(labels: readonly string[]): string {
  return labels.join(", then ");
}

/** For a prompt: with the source's name, and the names of what earlier effects picked out. */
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
