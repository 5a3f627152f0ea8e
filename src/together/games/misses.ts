/** The steps in which the engine says that something didn't happen, as facts. */

import type { TraceStep } from "../../core/trace.ts";
import { nothingHappens } from "../../core/wording/phrases/events.ts";
import { WASTES } from "../../scenario/named-cards.ts";
import { termsIn } from "../../staging/terms.ts";
import { nameOfRole } from "../staging.ts";
import type { Fact } from "./facts.ts";
import { pieceName, type Record } from "./record.ts";

/** How a near miss is treated. An aside isn't told, and any that isn't listed is an obstacle: something can't be done. */
const SORTS: Partial<{ [Topic in NonNullable<TraceStep["topic"]>]: "aside" | "condition" | "target" }> = {
  "unmatched trigger": "aside",
  "impossible offer": "aside",
  "unmet condition": "condition",
  "illegal target": "target",
};

/** One of the engine's sentences, with each legend called by its short name. */
export function shortened(record: Record, sentence: string): string {
  const { pieces } = record.played.staging;
  const legends = pieces.filter((piece) => nameOfRole(piece).startsWith(`${pieceName(piece, pieces)}, `));
  return legends.reduce((text, piece) => text.replaceAll(nameOfRole(piece), () => pieceName(piece, pieces)), sentence);
}

/** An event that a card has replaced with nothing. Protection is left to the reason that explains it. */
export function stopOf(
  record: Record,
  { kind, topic, cause, before, after, rule, about: of }: TraceStep,
  at: number,
): Fact | undefined {
  if (kind !== "replacement" || topic === "protection" || after !== nothingHappens() || !cause || !before)
    return undefined;
  const [, source, damage, victim] = /^(.*) deals (\d+ (?:combat )?damage) to (.*)$/.exec(before) ?? [];
  const text = source
    ? `${cause} prevents the ${damage} that ${source} would deal to ${victim === cause ? "it" : victim}.`
    : `Because of ${cause}, this doesn't happen: ${before}.`;
  const plain = { kind: "near miss", detail: "stopped", subject: "", amount: 1, quiet: false } as const;
  const by = source
    ? record.played.staging.pieces.flatMap((piece) => (nameOfRole(piece) === cause ? [piece.id] : []))
    : [];
  return {
    ...plain,
    by,
    key: `near miss|${text}`,
    says: shortened(record, text),
    about: source && of ? record.id(of.source) : "",
    rule,
    at,
    until: at,
  };
}

/** The fact for a near miss. Its `detail` is the kind of near miss, and its `by` is whatever was resolving. */
export function missOf(
  record: Record,
  { kind, topic, text, rule, state, about: of }: TraceStep,
  at: number,
): Fact | undefined {
  const detail = (topic && SORTS[topic]) ?? "obstacle";
  // Evoke, replicate and the like have a trigger that goes unused whenever their cost isn't paid.
  const name = of?.ability.kind === "triggered" ? of.ability.name : undefined;
  const isPaid = record.played.staging.moves.some(
    (move) => move.do === "cast" && (move.using === name || move.paying?.[name ?? ""]),
  );
  const isUnpaidKeyword =
    (detail === "condition" || !isPaid) &&
    of?.ability.kind === "triggered" &&
    of.ability.name !== undefined &&
    termsIn("condition", of.ability.if).includes("filter: paid");
  // The cards that fill a library are named nowhere else, so a sentence about one would make no sense.
  const isOfFiller =
    text.includes(WASTES.name) && !record.played.staging.pieces.some(({ card }) => card.name === WASTES.name);
  if (kind !== "near miss" || detail === "aside" || isUnpaidKeyword || isOfFiller) return undefined;
  const top = state.zones.stack.at(-1);
  const by = top === undefined ? [] : [record.id(top)];
  const about = of
    ? record.id(of.source)
    : (record.played.staging.pieces.find((piece) => text.startsWith(nameOfRole(piece)))?.id ?? "");
  const copy = state.objects[top ?? -1]?.kind === "copy" ? state.objects[top ?? -1]?.card.faces[0].name : undefined;
  const says = `${copy && text.startsWith(copy) ? "The copy of " : ""}${shortened(record, text)}`;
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
