/** The choices that the rules put to players. */

import type { Quotation } from "../cards/describe/quotation.ts";
import type { FaceDefinition } from "../cards/index.ts";
import type { Refusal } from "./refusal.ts";
import type { Entity, PlayerId } from "./state.ts";

export interface Option {
  /** The words by which a script names it. They don't depend on the official text, and never change. */
  readonly label: string;
  /** What a player reads instead: the card's own words, or ours with the game's names in them. A script can give these too. */
  readonly shown?: () => Quotation;
  /** The object or player that a script names to pick it. */
  readonly entity?: Entity;
  /** The plain value that a script gives to pick it, if it isn't an object or a player. */
  readonly value?: string | number | boolean;
  /** Other words that pick it. */
  readonly aliases?: readonly string[];
  /** Why picking it would make the action illegal. */
  readonly barred?: Refusal;
}

export interface Question {
  readonly player: PlayerId;
  /** Whether the choice is the whole team's, so that a teammate may answer too (805.2). */
  readonly forTeam?: boolean;
  readonly prompt: string;
  /** The text that calls for the choice. */
  readonly quote?: () => Quotation | undefined;
  /** The rule that calls for the choice, and that a wrong answer breaks. */
  readonly rule: string;
  /** What is being chosen, where whatever answers it needs to know. */
  readonly topic?: "replacement order" | "new target" | "division among targets" | "dungeon" | "target" | "payment";
  readonly shape: "one" | "many" | "order" | "number" | "divide" | "name";
  readonly options: readonly Option[];
  /** How many options to pick; the range of a number; the least share and the total of a division. */
  readonly min: number;
  readonly max: number;
  /** What a player might look for among the options, each with why it isn't there. */
  readonly withheld?: () => readonly Option[];
  /** An answer that is known to be legal, for a question where many answers are illegal. */
  readonly suggested?: readonly number[];
  /** When combat damage is divided: how much would be lethal to each creature among the options, which come first. */
  readonly lethal?: readonly number[];
  /** Says why something that isn't among the options can't be picked. */
  readonly explain?: (answer: Entity | string | number) => Refusal | undefined;
}

/** Indexes of options; for "number" the number; for "divide" each option's share; for "name" a card's name. */
export type Reply = readonly number[] | NamedCard;

export interface NamedCard {
  readonly name: string;
  /** Known for any card that the engine can play. */
  readonly face?: FaceDefinition;
}

/** The option as a player reads it. */
export function wordsOn(option: Option): string {
  return option.shown?.().text ?? option.label;
}

/** Stops an attempt at an action, to be run again once there is an answer. */
export class Asked {
  readonly question: Question;

  constructor(question: Question) {
    this.question = question;
  }
}

function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);
}

function subsets(items: readonly number[], size: number, limit: number): number[][] {
  if (size === 0) return [[]];
  const found: number[][] = [];
  for (const [at, item] of items.entries()) {
    if (found.length >= limit || items.length - at < size) break;
    found.push(...subsets(items.slice(at + 1), size - 1, limit - found.length).map((rest) => [item, ...rest]));
  }
  return found;
}

const SAMPLE = 24;

/** Answers for a what-if to try, and whether they are all that there are. */
export interface Replies {
  readonly replies: readonly Reply[];
  readonly all: boolean;
}

/** Every way to share out the spare amount, as far as the limit. */
function sharings(spare: number, parts: number, limit: number): number[][] {
  if (parts <= 1) return [[spare]];
  const found: number[][] = [];
  for (let share = spare; share >= 0 && found.length < limit; share -= 1)
    found.push(...sharings(spare - share, parts - 1, limit - found.length).map((rest) => [share, ...rest]));
  return found;
}

/** The divisions that give one option all that it can have. They show the most that each could get. */
export function extremeDivisions({ options, min, max }: Question): number[][] {
  const spare = max - min * options.length;
  return options.map((_, lucky) => options.map((_, index) => (index === lucky ? min + spare : min)));
}

/** `horizon` is the greatest number to try, where that is more than the usual sample has. */
export function repliesTo(question: Question, horizon = 0): Replies {
  const { options, min, max, suggested } = question;
  const indexes = options.map((_, index) => index);
  const afterSuggested = (replies: readonly Reply[]): readonly Reply[] =>
    suggested ? [suggested, ...replies] : replies;
  switch (question.shape) {
    case "one":
      return { replies: indexes.map((index) => [index]), all: true };
    case "number": {
      const last = Math.min(max, Math.max(min + SAMPLE, horizon));
      return { replies: range(min, last).map((number) => [number]), all: last === max };
    }
    case "many": {
      const bySize = range(min, max).map((size) => subsets(indexes, size, SAMPLE));
      return { replies: afterSuggested(bySize.flat()), all: bySize.every(({ length }) => length < SAMPLE) };
    }
    case "order":
      return options.length === 2
        ? { replies: [indexes, indexes.toReversed()], all: true }
        : { replies: [indexes], all: false };
    case "divide": {
      const spread = sharings(max - min * options.length, options.length, SAMPLE);
      const all = spread.length < SAMPLE;
      const replies = all ? spread.map((shares) => shares.map((share) => min + share)) : extremeDivisions(question);
      return { replies: afterSuggested(replies), all };
    }
    case "name":
      return { replies: [{ name: options[0]?.label ?? "" }], all: false };
  }
}
