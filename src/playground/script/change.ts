/** Carries out what a reader did on the board, as an edit to the script. What the game refuses isn't written. */

import type { Report } from "../../scenario/report.ts";
import type { Announced } from "./announced.ts";
import { PLAYERS } from "./lines.ts";
import { type Outline, outlineOf, slotAfter, slotInPlaceOf, withOptions, withoutStatement } from "./outline.ts";
import { movesAt } from "./point.ts";
import { fill } from "./slot.ts";
import { questionsAnswered, withoutStaleAnswers } from "./stale-answers.ts";
import { endingAt, type Probe, stopsIn } from "./stops.ts";
import type { Changed, Slot } from "./views.ts";

export type Change =
  /** Writes statements into a gap in the script. */
  | { readonly kind: "write"; readonly slot: Slot; readonly lines: readonly string[] }
  /**
   * Writes statements into a gap, then casts or plays the card in this variable. If that is refused, the statements
   * stay.
   */
  | { readonly kind: "play"; readonly slot: Slot; readonly lines: readonly string[]; readonly card: string }
  /** With `always`, the same answer is given for as long as the same question comes back. */
  | { readonly kind: "answer"; readonly slot: Slot; readonly line: string; readonly always?: boolean }
  | { readonly kind: "remove"; readonly statement: number }
  /** Takes one choice out of a play, so that the game asks for it. */
  | { readonly kind: "reopen"; readonly statement: number; readonly choice: Announced }
  /** Replaces the one call of this method, which comes first in the script. Without a line, takes it out. */
  | { readonly kind: "setting"; readonly method: "startAt" | "supplyMana"; readonly line?: string }
  | { readonly kind: "seats"; readonly players: number; readonly format?: string }
  | { readonly kind: "option"; readonly name: "startingLife" | "seed"; readonly value: number };

const MOST_REPEATS = 100;
const ONLY_BY_EDIT: Changed = { refusal: { text: "This game is written in a way that only Edit can change." } };

export function applyChange(source: string, change: Change, probe: Probe): Changed {
  const { edit, ...rest } = edited(source, change, probe);
  if (!edit) return rest;
  const questions = questionsAnswered(source, probe);
  return { ...rest, edit: { ...edit, source: withoutStaleAnswers(edit.source, edit.statement, questions, probe) } };
}

function edited(source: string, change: Change, probe: Probe): Changed {
  if (change.kind === "write") return written(change.slot, change.lines, probe);
  if (change.kind === "play") return played(change.slot, change.lines, change.card, probe);
  if (change.kind === "answer") return answered(change.slot, change.line, change.always === true, probe);
  const stops = stopsIn(source, probe);
  if (!stops) return ONLY_BY_EDIT;
  const { outline } = stops;
  if (change.kind === "remove") return { edit: without(outline, change.statement) };
  if (change.kind === "reopen") return reopened(outline, change.statement, change.choice, probe);
  if (change.kind === "seats") return reseated(outline, change.players, change.format);
  if (change.kind === "option") {
    const values = { [change.name]: String(change.value) };
    return outline.options
      ? { edit: { source: withOptions(outline.source, outline.options, values), statement: 0 } }
      : ONLY_BY_EDIT;
  }
  const present = outline.statements.findIndex(({ method }) => method === change.method) + 1;
  if (change.line === undefined) return present > 0 ? { edit: without(outline, present) } : ONLY_BY_EDIT;
  return written(present > 0 ? slotInPlaceOf(outline, present) : slotAfter(outline, 0), [change.line], probe);
}

function refusalIn({ problem, message }: Report): Changed {
  return { refusal: { text: problem?.message ?? message, rule: problem?.rule, reworded: problem?.reworded } };
}

function without(outline: Outline, statement: number): NonNullable<Changed["edit"]> {
  return { source: withoutStatement(outline, statement), statement: statement - 1 };
}

/**
 * If the statement before the gap assigns to the same property as this line, the line replaces it. So pressing + or −
 * several times leaves only one line in the script.
 */
function overwriting(slot: Slot, line: string): Slot {
  const property = /^(?!const )[^=]+ = /.exec(line)?.[0];
  const outline = property === undefined ? undefined : outlineOf(fill(slot, ""));
  const previous = outline?.statements[slot.statement - 2];
  const isSame = property && previous && outline?.source.startsWith(property, previous.start);
  return outline && isSame ? slotInPlaceOf(outline, slot.statement - 1) : slot;
}

/**
 * Writes the lines into the gap. If one raises a question, the later lines are still written, and the answer will go
 * between them.
 */
function written(gap: Slot, lines: readonly string[], probe: Probe): Changed {
  const slot = overwriting(gap, lines[0] ?? "");
  const source = fill(slot, lines.join(`\n${/[ \t]*$/.exec(slot.before)?.[0]}`));
  const stops = stopsIn(source, probe);
  if (!stops) return ONLY_BY_EDIT;
  const statement = slot.statement + lines.length - 1;
  const report = stops.after(statement);
  const waits = report.problem && (stops.unanswered() ?? 0) >= slot.statement;
  return report.problem && !waits ? refusalIn(report) : { edit: { source, statement } };
}

function played(slot: Slot, lines: readonly string[], variable: string, probe: Probe): Changed {
  const placed = written(slot, lines, probe);
  const outline = placed.edit && outlineOf(placed.edit.source);
  if (!placed.edit || !outline) return placed;
  const next = slotAfter(outline, placed.edit.statement);
  const card = probe(endingAt(next), { detail: "table" }).next?.table?.cards.find(({ code }) => code === variable);
  const moves = card ? movesAt(next, card.key, probe).filter(({ kind }) => kind === "cast" || kind === "play") : [];
  const move = moves.find(({ obstacle }) => !obstacle) ?? moves[0];
  if (!card || !move?.code || move.obstacle) return { ...placed, refusal: move?.obstacle };
  if (move.aim) return { ...placed, aiming: { name: card.name, aim: move.aim } };
  const made = written(next, [move.code], probe);
  return made.edit ? made : { ...placed, refusal: made.refusal };
}

function answered(slot: Slot, line: string, always: boolean, probe: Probe): Changed {
  let result = written(slot, [line], probe);
  for (let round = 0; always && result.edit && round < MOST_REPEATS; round++) {
    const { source, statement } = result.edit;
    const stops = stopsIn(source, probe);
    const [was, is] = [statement - 1, statement].map((count) => stops?.after(count).next?.question);
    if (!stops || !is || is.prompt !== was?.prompt || is.player !== was.player) break;
    const again = written(slotAfter(stops.outline, statement), [line], probe);
    if (!again.edit) break;
    result = again;
  }
  return result;
}

function reopened(outline: Outline, statement: number, choice: Announced, probe: Probe): Changed {
  const options = outline.statements[statement - 1]?.options;
  if (!options) return ONLY_BY_EDIT;
  // What a spell can target depends on its modes and on how it is cast, but seldom on X.
  const dropped = choice === "x" ? { x: undefined } : { [choice]: undefined, targets: undefined };
  const stops = stopsIn(withOptions(outline.source, options, dropped), probe);
  const report = stops?.after(statement);
  if (!stops || !report) return ONLY_BY_EDIT;
  if (report.problem) return refusalIn(report);
  if (!report.next?.question) return { refusal: { text: "That was the only legal choice." } };
  return { edit: { source: stops.outline.source, statement } };
}

/** Players who leave the table take with them every statement that depends on them. */
function reseated(outline: Outline, players: number, format: string | undefined): Changed {
  const gone = new Set<string>(PLAYERS.slice(players));
  const leaving: number[] = [];
  for (const [index, { reads, declares }] of outline.statements.entries()) {
    if (!reads.some((name) => gone.has(name))) continue;
    leaving.push(index + 1);
    for (const name of declares) gone.add(name);
  }
  let rest: Outline | undefined = outline;
  for (const statement of leaving.toReversed()) rest = rest && outlineOf(without(rest, statement).source);
  if (!rest?.options) return ONLY_BY_EDIT;
  const isPlain = players === 2 || format === "two-headed giant";
  const values = { players: isPlain ? undefined : String(players), format: format && JSON.stringify(format) };
  const source = withOptions(rest.source, rest.options, values);
  const head = source
    .slice(0, rest.start)
    .replace(/\(\s*\{[^{}]*\}(?=[^{}]*\{$)/, (names) =>
      PLAYERS.slice(players).reduce(
        (kept, name) => kept.replace(new RegExp(`,\\s*${name}\\b|\\b${name}\\s*,`), ""),
        names,
      ),
    );
  return { edit: { source: head + source.slice(rest.start), statement: 0 } };
}
