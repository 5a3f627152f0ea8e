/** The clauses of one sentence, with what qualifies them: "unless", "if", "for each", "where X is". */

import type { Condition } from "../../../cards/index.ts";
import { best, lazy, many, map, node, oneOf, type Parser, phrase, use } from "../../parser/combinators.ts";
import { inOrder, isDoing } from "../../terms/effects.ts";
import type { Effects } from "../../tree/meanings.ts";
import { result } from "../conditions/results.ts";
import { cue, framed, inPassing, withCues } from "../nodes.ts";
import { whereX } from "../nouns/amounts.ts";
import { players } from "../nouns/things.ts";
import type { Instruction } from "../verbs/deeds.ts";
import { payment } from "../verbs/payments.ts";
import { span } from "../verbs/stack.ts";
import { delayed, nextStep } from "./delayed.ts";
import { forEach } from "./for-each.ts";
import { clause } from "./subject-and-verb.ts";
import { offeredFirst, wayOut } from "./ways-out.ts";

/** A condition in instructions, which can also ask what an earlier one came to. */
export const proviso: Parser<Condition> = oneOf(result, use("condition"));

/** What trails a sentence qualifies only its last step, so it can't follow a clause that has several. */
function lastStep(parser: Instruction): Instruction {
  return map(withCues(parser), ({ value, cues }) => (cues.includes("then") && value.length > 1 ? undefined : value));
}

function isOneDeed(effects: Effects): boolean {
  const [deed, other] = effects.filter((effect) => !isDoing(effect, "select", "choose", "shuffle"));
  return !other && (deed?.do !== "may" || isOneDeed(deed.effects));
}

const qualified: Instruction = oneOf<Effects>(
  clause,
  node`${lastStep(clause)} unless ${players} ${payment}`((does, payer, cost) => ({
    is: "unless paid",
    does,
    payer,
    cost,
  })),
  phrase`${lastStep(clause)} ${wayOut}`((effects, headedOff) => headedOff(effects)),
  phrase`${clause} ${cue("time last", nextStep)}`((effects, trigger) => {
    if (!isOneDeed(effects)) return undefined;
    // "Enchanted creature" is the one that is enchanted now.
    const now = effects.filter((effect) => effect.do === "select" && effect.what === "attached");
    return [...now, { do: "delay", trigger, body: { effects: effects.filter((effect) => !now.includes(effect)) } }];
  }),
);

/** A duration at the end of "A gets +1/+1 and B gets +2/+2" could be meant for both. */
function joined(parts: readonly Effects[]): Effects | undefined {
  if (parts.length === 1) return parts[0];
  const spans = parts.flat().flatMap((effect) => (effect.do === "apply" ? [effect.until] : []));
  const open = spans.indexOf("forever");
  return open >= 0 && spans.slice(open).some((until) => until !== "forever") ? undefined : parts.flat();
}

const together: Instruction = best(map(many(qualified, "and|, and|,"), joined));

function definingX(parser: Instruction): Instruction {
  return node`${parser} ${framed("before results", whereX)}`((does, x) => ({ is: "where X", does, x }));
}

const measured: Instruction = oneOf(definingX(together), together);
const trailing = framed("before results", inPassing(proviso));

const conditional: Instruction = oneOf<Effects>(
  measured,
  node`${lastStep(measured)} if ${trailing}`((does, condition) => ({ is: "only if", does, condition, unless: false })),
  node`${lastStep(measured)} unless ${trailing}`((does, condition) => ({
    is: "only if",
    does,
    condition,
    unless: true,
  })),
);

const THEN = ", then|and then|, and then";

const steps: Instruction = best(
  oneOf<Effects>(
    // "Where X is" at the end reaches back past "then".
    definingX(map(many(together, THEN), inOrder)),
    map(many(conditional, `${THEN}|, and`), inOrder),
  ),
);

const inner: Instruction = lazy(() => clauses);

/** Everything that one sentence tells players to do. */
export const clauses: Instruction = best(
  oneOf<Effects>(
    steps,
    node`${span} , ${inner}`((until, does) => ({ is: "for a time", until, does })),
    forEach,
    delayed(inner),
    offeredFirst(inner),
  ),
);
