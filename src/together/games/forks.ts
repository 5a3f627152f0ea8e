/** How a game ends otherwise if a player chooses otherwise, or if two permanents arrived in the other order. */

import { objectsIn } from "../../core/information.ts";
import type { Reply } from "../../core/question.ts";
import { type Term, termsIn, usesAny } from "../../staging/terms.ts";
import { playerName } from "../staging.ts";
import { isYesOrNo, MOST_ROUNDS, otherReplies, pieceOffered } from "./choices.ts";
import { type Difference, differences, type Trial, trial } from "./contrast.ts";
import type { Choice } from "./play.ts";
import { pieceName } from "./record.ts";

export interface Fork {
  /** What was chosen and what might have been, up to the comma before what would then happen. */
  readonly lead: string;
  readonly differences: readonly Difference[];
  readonly rule: string;
  readonly isOrderOfArrival?: true;
}

const MOST_FORKS = 4;
const TIMESTAMPED: readonly Term[] = [
  "change: set stats",
  "change: set types",
  "change: set colors",
  "change: lose all abilities",
  "change: lose",
  "change: gain",
  "change: add types",
  "change: control",
  "rule: hand size",
];

function answerWords(choice: Choice, reply: Reply): string {
  const option = "name" in reply ? undefined : choice.question.options[reply[0] ?? 0];
  const piece = option && pieceOffered(choice, option);
  return piece ? pieceName(piece, choice.staging.pieces) : (option?.label ?? "");
}

function leadOf(choice: Choice, reply: Reply): string {
  const { question } = choice;
  const who = playerName(question.player);
  const [was, other] = [answerWords(choice, choice.reply), answerWords(choice, reply)];
  if (question.topic === "replacement order")
    return `The order matters, and ${who} chooses it as the player affected. That was with ${was} applied first. With ${other} first`;
  if (question.shape === "order")
    return `The order matters, and ${who} chooses it. That was with ${was}'s trigger resolving first. With ${other}'s first`;
  if (isYesOrNo(question) && !/\bpay\b/i.test(question.prompt))
    return `If ${who} chose ${reply.toString() === "0" ? "to" : "not to"}`;
  if (isYesOrNo(question)) return `If ${who} ${reply.toString() === "0" ? "paid" : "didn't pay"}`;
  return `The choice matters: ${who} picks ${was} here. If ${who} picked ${other}`;
}

function otherOrder(main: Trial): Fork[] {
  const { record } = main;
  const { staging } = record.played;
  const lasting = staging.pieces.filter(
    ({ asked, zone, card }) => asked && zone === "battlefield" && usesAny(termsIn("card", card), TIMESTAMPED),
  );
  const [first, second] = lasting;
  const isLayered =
    staging.laden !== undefined ||
    objectsIn(record.view, "battlefield").some(({ characteristics }) => characteristics.step);
  if (!first || !second || !isLayered || staging.pieces.some(({ attachedTo }) => attachedTo === first.id)) return [];
  const swapped = trial({ ...staging, pieces: [...staging.pieces.filter((piece) => piece !== first), first] });
  if (!swapped || swapped.record.played.refused) return [];
  const [earlier, later] = [first, second].map((piece) => pieceName(piece, staging.pieces));
  const lead = `The order matters: here ${later} arrived later. If ${earlier} had`;
  return [{ lead, differences: differences(main, swapped), rule: "613.7", isOrderOfArrival: true }];
}

/** Each game that was played another way, whether or not it ended otherwise. */
export function forksOf(main: Trial): Fork[] {
  const { staging, deeds } = main.record.played;
  const choices = deeds.flatMap((deed) => deed.choices);
  const isRepeated = ({ question }: Choice): boolean =>
    choices.filter((one) => one.question.prompt === question.prompt).length > MOST_ROUNDS;
  const others = choices.flatMap((choice, at) =>
    choice.repeats > 0 || isRepeated(choice)
      ? []
      : otherReplies(choice, choice.reply).map((reply) => ({ choice, at, reply })),
  );
  const forks = others.slice(0, MOST_FORKS).flatMap(({ choice, at, reply }): Fork[] => {
    const forked = trial(staging, { fork: { at, reply } });
    if (!forked || forked.record.played.refused) return [];
    return [{ lead: leadOf(choice, reply), differences: differences(main, forked), rule: choice.question.rule }];
  });
  return [...forks, ...otherOrder(main)];
}
