/** How a game ends otherwise if a player chooses otherwise, or if two permanents arrived in the other order. */

import type { Reply } from "../core/question.ts";
import { termsIn, usesAny } from "../staging/terms.ts";
import { isYesOrNo, MOST_ROUNDS, otherReplies, pieceOffered } from "./choices.ts";
import { type Difference, differences, type Trial, trial } from "./contrast.ts";
import type { Choice } from "./play.ts";
import { pieceName } from "./record.ts";
import { nameOfRole, playerName } from "./staging.ts";

export interface Fork {
  /** A sentence on the choice as it was made, if it needs one. */
  readonly made?: string;
  /** What is different, to follow "If". */
  readonly otherwise: string;
  readonly trial: Trial;
  readonly differences: readonly Difference[];
  readonly rule: string;
}

const MOST_FORKS = 5;

function answerWords(choice: Choice, reply: Reply): string {
  const option = "name" in reply ? undefined : choice.question.options[reply[0] ?? 0];
  const piece = option && pieceOffered(choice, option);
  return piece ? pieceName(piece, choice.staging.pieces) : (option?.label ?? "");
}

function wording(choice: Choice, reply: Reply): Pick<Fork, "made" | "otherwise"> {
  const { question } = choice;
  const who = playerName(question.player);
  const [was, other] = [answerWords(choice, choice.reply), answerWords(choice, reply)];
  if (question.topic === "replacement order")
    return {
      made: `${who}, as the affected player, chooses the order, and here applies ${was} first.`,
      otherwise: `${who} applies ${other} first`,
    };
  if (question.shape === "order")
    return {
      made: `${who} orders the triggers, and here has ${was}'s resolve first.`,
      otherwise: `${other}'s resolves first`,
    };
  if (isYesOrNo(question)) return { otherwise: `${who} says ${other.toLowerCase()} to “${question.prompt}”` };
  return { made: `Asked “${question.prompt}”, ${who} picks ${was}.`, otherwise: `${who} picks ${other}` };
}

function otherOrder(main: Trial): Fork[] {
  const { staging } = main.record.played;
  const lasting = staging.pieces.filter(
    ({ asked, zone, card, attachedTo }) =>
      asked &&
      zone === "battlefield" &&
      !staging.pieces.some(({ id, asked: too }) => too && id === attachedTo) &&
      usesAny(termsIn("card", card), [
        "change: set stats",
        "change: set types",
        "change: set colors",
        "change: lose all abilities",
        "change: lose",
        "change: gain",
        "change: add types",
        "rule: hand size",
      ]),
  );
  const [first, second] = lasting;
  if (!first || !second) return [];
  const swapped = trial({ ...staging, pieces: [...staging.pieces.filter((piece) => piece !== first), first] });
  const otherwise = `${nameOfRole(first)} arrived after ${nameOfRole(second)}`;
  return swapped ? [{ otherwise, trial: swapped, differences: differences(main, swapped), rule: "613.7" }] : [];
}

/** Each game that was played another way, whether or not it ended otherwise. */
export function forksOf(main: Trial): Fork[] {
  const { staging, deeds } = main.record.played;
  const choices = deeds.flatMap((deed) => deed.choices);
  const isLoop = ({ question }: Choice): boolean =>
    choices.some((one) => one.question.prompt === question.prompt && one.repeats >= MOST_ROUNDS);
  const others = choices.flatMap((choice, at) =>
    choice.repeats > 0 || isLoop(choice)
      ? []
      : otherReplies(choice, choice.reply).map((reply) => ({ choice, at, reply })),
  );
  const forks = others.slice(0, MOST_FORKS).flatMap(({ choice, at, reply }): Fork[] => {
    const forked = trial(staging, { fork: { at, reply } });
    if (!forked || forked.record.played.refused) return [];
    return [
      { ...wording(choice, reply), trial: forked, differences: differences(main, forked), rule: choice.question.rule },
    ];
  });
  return [...forks, ...otherOrder(main)];
}
