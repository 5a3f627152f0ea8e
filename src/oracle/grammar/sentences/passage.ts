/** A run of sentences, each with the words that join it to those before: "If you do", "Otherwise", "instead". */

import type { DieRow, Ref } from "../../../cards/index.ts";
import { endingBefore, isAfter, isBefore, paragraphEnd, withinParagraph } from "../../parser/boundaries.ts";
import {
  chain,
  lazy,
  many,
  map,
  node,
  oneOf,
  optional,
  type Parser,
  phrase,
  table,
  token,
  use,
  words,
  wrapped,
} from "../../parser/combinators.ts";
import { flavorWord } from "../../parser/names.ts";
import { asksIfCard } from "../../terms/conditions.ts";
import { doesAny } from "../../terms/search.ts";
import type { Outcome, Passage, Sentence } from "../../tree/clauses.ts";
import type { Effects } from "../../tree/meanings.ts";
import { framed, inPassing } from "../nodes.ts";
import { count } from "../nouns/amounts.ts";
import { number, numberRange } from "../nouns/numbers.ts";
import type { Instruction } from "../verbs/deeds.ts";
import { proviso } from "./joined-clauses.ts";
import { doings } from "./subject-and-verb.ts";

const clauses = use("clauses");

const outcome = table<Outcome>({
  "if (you|they) do|if you pay|if (that|the) player does": "did",
  "if you win the flip": "won",
  "if (you|they) don't|if (that|the) player doesn't": "didn't",
  "if (you|they|that player|the player) can't": "couldn't",
  "if (you|they) lose the flip": "lost",
  otherwise: "otherwise",
  "if (it doesn't|it isn't|it's not)": "denied",
});

const asked = table<Ref>({ "[for] each player": "each player", "[for] each opponent": "each opponent" });
const answer = table<Outcome>({ "who does": "did", "who doesn't": "didn't" });

const replacing = oneOf<Effects>(
  phrase`instead ${clauses}`((effects) => effects),
  phrase`${clauses} instead`((effects) => effects),
);

const selfReplacement = oneOf(
  phrase`[then] if ${proviso} , ${replacing}`((condition, effects) => ({ condition, effects })),
  phrase`${clauses} instead if ${inPassing(proviso)}`((effects, condition) => ({ condition, effects })),
);

/** "If it's a land card" is never about a token that has just been made. */
const leading = oneOf(
  proviso,
  map(framed("without new tokens", proviso), (found) => (asksIfCard(found) ? found : undefined)),
);

const doneThisWay = phrase`${proviso} ${isAfter("this way")}`((condition, isDone) => (isDone ? condition : undefined));
const rest = lazy(() => paragraph);

const sentence: Parser<Sentence> = oneOf<Sentence>(
  wrapped(use("amendment"), (amend) => ({ is: "amendment", amend })),
  node`${outcome} , ${clauses}`((outcome, does) => ({ is: "outcome", outcome, does })),
  node`${asked} ${answer} , ${clauses}`((players, outcome, does) => ({
    is: "each outcome",
    players,
    outcome,
    does,
    isSubject: false,
  })),
  node`${asked} ${answer} ${doings}`((players, outcome, does) => ({
    is: "each outcome",
    players,
    outcome,
    does,
    isSubject: true,
  })),
  phrase`repeat the following process ${count} times . ${rest}`((times, effects) => ({
    joins: "after",
    effects: [{ do: "repeat", times, effects }],
  })),
  node`when you do , ${isBefore("if")} ${rest}`((intervenes, does) => ({ is: "when you do", intervenes, does })),
  node`when you pay this cost one or more times , ${rest}`((does) => ({ is: "when you pay", does })),
  node`when ${doneThisWay} , ${rest}`((condition, does) => ({ is: "when done this way", condition, does })),
  wrapped(selfReplacement, (parts) => ({ is: "instead", parts })),
  node`[then] if ${leading} , ${clauses}`((condition, does) => ({ is: "if", condition, does })),
  phrase`[then] ${clauses}`((effects) => ({ joins: "after", effects })),
);

/** Sentences, without the last one's full stop. */
const run: Instruction = oneOf(
  wrapped<Passage, Effects>(
    chain<Sentence, Passage>(endingBefore(".", sentence), ".", (earlier, sentence, opensParagraph) => ({
      is: "passage",
      earlier,
      sentence,
      opensParagraph,
    })),
    (passage) => ({ is: "closed passage", passage }),
  ),
);

/** A reflexive trigger runs to the end of its paragraph, or to words that aren't an instruction. */
const paragraph: Instruction = endingBefore(
  oneOf(endingBefore(paragraphEnd, words(".")), words('. ("|activate|this|do|•)')),
  withinParagraph(run),
);

const range = oneOf<readonly [number, number | undefined]>(
  phrase`${number} +`((from) => [from, undefined]),
  phrase`${number} — ${number}`((from, to) => [from, to]),
  numberRange,
  map(number, (only) => [only, only]),
);

const bar = token(({ word }) => word === "|" || undefined);

const row: Parser<DieRow> = phrase`${range} ${bar} ${optional(flavorWord)} ${framed("die row", run)} .`(
  ([from, to], _, _title, effects) => ({
    from,
    to,
    effects,
  }),
);

const instructions = wrapped<Effects, Effects>(run, (does) => ({ is: "instructions", does }));

export const sentences: Instruction = phrase`${instructions} . ${optional(many(row))}`((effects, table) => {
  if (!table) return effects;
  const last = effects.at(-1);
  const repeats = table.some((one) => doesAny(one.effects, "again"));
  return last?.do === "roll" && !repeats ? effects.with(-1, { ...last, table }) : undefined;
});
