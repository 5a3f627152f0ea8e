/** The text of a permanent, where some lines govern those below them: levels, stations and backup. */

import type { Ability, Amount, Change, Condition, Cost } from "../../cards/index.ts";
import { backup } from "../../cards/keywords/around-text.ts";
import { onlyWhile } from "../grammar/abilities/conditional.ts";
import { type Heading, heading } from "../grammar/abilities/headings.ts";
import { stats } from "../grammar/nouns/numbers.ts";
import { both, compare, matches, negated } from "../terms/conditions.ts";
import { type Line, textOf } from "../words/tokens.ts";
import type { Frame } from "./frame.ts";
import type { LineReader } from "./line-reader.ts";

/** A heading, with its own line and the lines below it. */
interface Section {
  readonly line: Line;
  readonly below: readonly Line[];
}

function countersOnSelf(counter: string): Amount {
  return { amount: "counters", counter, on: "self" };
}

function gated(reader: LineReader, heading: Line, condition: Condition, lines: readonly Line[]): Ability[] {
  return lines.flatMap((line) => {
    const abilities = onlyWhile(condition, reader.abilities(line));
    if (!abilities) reader.unread.push(textOf(heading));
    return reader.from([line], abilities ?? []);
  });
}

function changedWhile(condition: Condition, ...changes: readonly Change[]): Ability {
  return { kind: "static", affects: "self", changes, if: condition };
}

/** 711.2. */
function levelBand(
  reader: LineReader,
  { line: heading, below: [size = [], ...lines] }: Section,
  least: number,
  most?: number,
): Ability[] {
  const level = countersOnSelf("level");
  const condition = both(compare(level, ">=", least), most ? compare(level, "<=", most) : undefined);
  return [
    ...reader.from([heading, size], [changedWhile(condition, { change: "set stats", ...reader.require(stats, size) })]),
    ...gated(reader, heading, condition, lines),
  ];
}

/** 722.2. The power and toughness box belongs to the last band. */
function stationBand(
  reader: LineReader,
  { line: heading, below: lines }: Section,
  least: number,
  box: Frame | undefined,
): Ability[] {
  const condition = compare(countersOnSelf("charge"), ">=", least);
  const abilities = gated(reader, heading, condition, lines);
  if (box?.power === undefined) return abilities;
  const size: Change = { change: "set stats", power: box.power, toughness: box.toughness };
  return [
    ...reader.from([heading], [changedWhile(condition, { change: "add types", types: ["creature"] }, size)]),
    ...abilities,
  ];
}

/** 717.2a. A Class keeps the marks of the levels that it has passed. */
function classLevel(
  reader: LineReader,
  { line: heading, below: lines }: Section,
  level: number,
  cost: Cost,
): Ability[] {
  const reached = (at: number): Condition => matches("self", { mark: `level ${at}` });
  const levelUp: Ability = {
    kind: "activated",
    cost,
    timing: "sorcery",
    if: both(negated(reached(level)), level > 2 ? reached(level - 1) : undefined),
    effects: [{ do: "mark", what: "self", mark: `level ${level}` }],
  };
  return [...reader.from([heading], [levelUp]), ...gated(reader, heading, reached(level), lines)];
}

function backedUp(reader: LineReader, { line, below }: Section, amounts: readonly number[]): Ability[] {
  const lent = below.flatMap((one) => reader.abilities(one));
  return [
    ...reader.from(
      [line],
      amounts.map((amount) => backup(amount, lent)),
    ),
    ...reader.numbered(below),
  ];
}

const LONGEST_HEADING = 12;

function headingOf(reader: LineReader, line: Line): Heading | undefined {
  return line.length > LONGEST_HEADING ? undefined : reader.recognise(heading, line);
}

export function hasStationBands(reader: LineReader, lines: readonly Line[]): boolean {
  return lines.some((line) => line.length === 3 && headingOf(reader, line)?.heads === "station band");
}

export function readSections(reader: LineReader, lines: readonly Line[], frame: Frame): Ability[] {
  const starts = lines.flatMap((line, at) => {
    const found = headingOf(reader, line);
    return found ? [{ found, line, at }] : [];
  });
  const sections = starts.flatMap(({ found, line, at }, index): Ability[] => {
    const next = starts[index + 1];
    const section = { line, below: lines.slice(at + 1, next?.at) };
    if (found.heads === "level band") return levelBand(reader, section, found.least, found.most);
    if (found.heads === "station band") return stationBand(reader, section, found.least, next ? undefined : frame);
    if (found.heads === "backup") return backedUp(reader, section, found.amounts);
    return classLevel(reader, section, found.level, found.cost);
  });
  return [...reader.numbered(lines.slice(0, starts[0]?.at)), ...sections];
}
