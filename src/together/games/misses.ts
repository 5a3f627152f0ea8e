/** The steps in which the engine says that something didn't happen, as facts. */

import type { TraceStep } from "../../core/trace.ts";
import { nameOfRole } from "../staging.ts";
import type { Fact } from "./facts.ts";
import { pieceName, type Record } from "./record.ts";

/** How a near miss is treated, by the rule that it cites. Any other is an obstacle: something can't be done. */
const SORTS: Readonly<Partial<{ [rule: string]: "aside" | "condition" | "target" }>> = {
  "603.2": "aside",
  "118.12": "aside",
  "608.2d": "aside",
  "118.3": "condition",
  "603.3d": "condition",
  "603.4": "condition",
  "608.2c": "condition",
  "608.2b": "target",
};

const LONGEST = 170;

/** One of the engine's sentences, with each legend called by its short name. */
export function shortened(record: Record, sentence: string): string {
  const { pieces } = record.played.staging;
  const legends = pieces.filter((piece) => nameOfRole(piece).startsWith(`${pieceName(piece, pieces)}, `));
  return legends.reduce((text, piece) => text.replaceAll(nameOfRole(piece), () => pieceName(piece, pieces)), sentence);
}

/** The engine names a condition that isn't met as it would any other, and a judge says it more briefly. */
function plainly(sentence: string): string {
  const brief = sentence.length > LONGEST ? sentence.replace(/, because this isn't true: .*/, ", because its condition isn't met.") : sentence;
 return brief.replace(/, because this isn't true: /, ": that happens only if ")
    .replace(/\bisn't one with an? /, "has no ")
    .replace(/\bis one with /, "has ")
    .replace(/\bth(is|at) object\b/, "it");
}

/** Its `detail` is its sort, and it is `by` whatever was resolving. */
export function missOf(record: Record, { kind, text, rule, state }: TraceStep, at: number): Fact | undefined {
  const detail = SORTS[rule ?? ""] ?? "obstacle";
  if (kind !== "near miss" || detail === "aside" || text.endsWith("cost was paid.")) return undefined;
  const top = state.zones.stack.at(-1);
  const by = top === undefined ? [] : [record.id(top)];
  const about = record.played.staging.pieces.find((piece) => text.startsWith(nameOfRole(piece)))?.id ?? "";
  const says = plainly(shortened(record, text));
  return {
    key: `near miss|${text}`,
    kind,
    detail,
    subject: "",
    says,
    amount: 1,
    about,
    by,
    quiet: false,
    rule,
    at,
    until: at,
  };
}
