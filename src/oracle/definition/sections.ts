/** The text of a permanent, where some lines govern those below them: levels, stations and backup. */

import type { Ability, Amount, Change, Condition } from "../../cards/index.ts";
import { onlyWhile } from "../grammar/abilities/conditional.ts";
import { gain } from "../grammar/changes/abilities.ts";
import { stats } from "../grammar/nouns/numbers.ts";
import { both, compare, matches, negated } from "../terms/conditions.ts";
import { type Line, textOf } from "../words/tokens.ts";
import type { Frame } from "./frame.ts";
import { type LineReader, wordsOf } from "./line-reader.ts";

const LEVEL = /^level (\d+)(?:-(\d+)| \+)$/;
const STATION = /^station (\d+) \+$/;
const CLASS_LEVEL = / : level (\d)$/;
const BACKUP = /^backup (\d+)(, backup \1)*$/;

function countersOnSelf(counter: string): Amount {
  return { amount: "counters", counter, on: "self" };
}

function gated(reader: LineReader, heading: Line, condition: Condition, lines: readonly Line[]): Ability[] {
  const abilities = onlyWhile(condition, reader.abilities(lines));
  if (!abilities) reader.unread.push(textOf(heading));
  return abilities ?? [];
}

function changedWhile(condition: Condition, ...changes: readonly Change[]): Ability {
  return { kind: "static", affects: "self", changes, if: condition };
}

/** 711.2. */
function levelBand(reader: LineReader, heading: Line, [size = [], ...lines]: readonly Line[]): Ability[] {
  const [, least, most] = LEVEL.exec(wordsOf(heading)) ?? [];
  const level = countersOnSelf("level");
  const condition = both(compare(level, ">=", Number(least)), most ? compare(level, "<=", Number(most)) : undefined);
  return [
    changedWhile(condition, { change: "set stats", ...reader.require(stats, size) }),
    ...gated(reader, heading, condition, lines),
  ];
}

/** 722.2. The power and toughness box belongs to the last band. */
function stationBand(reader: LineReader, heading: Line, lines: readonly Line[], box: Frame | undefined): Ability[] {
  const condition = compare(countersOnSelf("charge"), ">=", Number(STATION.exec(wordsOf(heading))?.[1]));
  const abilities = gated(reader, heading, condition, lines);
  if (box?.power === undefined) return abilities;
  const size: Change = { change: "set stats", power: box.power, toughness: box.toughness };
  return [changedWhile(condition, { change: "add types", types: ["creature"] }, size), ...abilities];
}

/** 717.2a. A Class keeps the marks of the levels that it has passed. */
function classLevel(reader: LineReader, heading: Line, lines: readonly Line[]): Ability[] {
  const level = Number(heading.at(-1)?.word);
  const reached = (at: number): Condition => matches("self", { mark: `level ${at}` });
  const levelUp: Ability = {
    kind: "activated",
    cost: reader.require(reader.grammar.cost, heading.slice(0, -3)) ?? {},
    timing: "sorcery",
    if: both(negated(reached(level)), level > 2 ? reached(level - 1) : undefined),
    effects: [{ do: "mark", what: "self", mark: `level ${level}` }],
  };
  return [levelUp, ...gated(reader, heading, reached(level), lines)];
}

/** 702.165a. */
function backup(reader: LineReader, heading: Line, lines: readonly Line[]): Ability[] {
  const below = reader.abilities(lines);
  const target = { ref: "target", index: 0 } as const;
  const ability: Ability = {
    kind: "triggered",
    name: "backup",
    trigger: { on: [{ event: "move", to: "battlefield", object: { is: "self" } }] },
    targets: [{ objects: { types: ["creature"] } }],
    effects: [
      { do: "add counters", on: target, counter: "+1/+1", amount: Number(heading[1]?.word) },
      {
        do: "if",
        condition: matches(target, { other: true }),
        then: [{ do: "apply", to: target, changes: [gain(below)], until: "end of turn" }],
      },
    ],
  };
  return [...heading.filter(({ word }) => word === "backup").map(() => ability), ...below];
}

function isHeading(line: Line): boolean {
  if (line.length > 12) return false;
  const words = wordsOf(line);
  return [LEVEL, STATION, CLASS_LEVEL].some((pattern) => pattern.test(words)) || BACKUP.test(words.replace(/ ,/g, ","));
}

export function hasStationBands(lines: readonly Line[]): boolean {
  return lines.some((line) => line.length === 3 && STATION.test(wordsOf(line)));
}

export function readSections(reader: LineReader, lines: readonly Line[], frame: Frame): Ability[] {
  const starts = lines.flatMap((line, index) => (isHeading(line) ? [index] : []));
  const sections = starts.flatMap((start, index) => {
    const [heading = [], ...rest] = lines.slice(start, starts[index + 1]);
    const word = heading[0]?.word;
    if (word === "level") return levelBand(reader, heading, rest);
    if (word === "backup") return backup(reader, heading, rest);
    if (word === "station") return stationBand(reader, heading, rest, index === starts.length - 1 ? frame : undefined);
    return classLevel(reader, heading, rest);
  });
  return [...reader.abilities(lines.slice(0, starts[0])), ...sections];
}
