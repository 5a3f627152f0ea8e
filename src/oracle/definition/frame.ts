/** Everything on a face but its text: name, cost, colors, type line and numbers. */

import {
  CARD_TYPES,
  COLORS,
  colorsOfCost,
  type FaceDefinition,
  familyOf,
  parseManaCost,
  SUPERTYPES,
} from "../../cards/index.ts";
import type { PrintedFace } from "../printed.ts";
import { remembering } from "../words/remembering.ts";

export type Frame = Omit<FaceDefinition, "abilities">;

export interface FrameReading {
  readonly frame: Frame;
  /** The printed values with a star in them, which an ability has to define. */
  readonly starred: readonly ("power" | "toughness")[];
  readonly unread: readonly string[];
}

const STARRED = /^(\d+[+-])?\*(\+\d+)?$/;

function among<T extends string>(known: readonly T[], words: readonly string[]): T[] {
  return words.filter((word): word is T => (known as readonly string[]).includes(word));
}

/** Each word is a subtype, except where two words make one, as in "Time Lord" (205.3m). */
function subtypesIn(text: string): string[] {
  const subtypes: string[] = [];
  for (const word of text.match(/\S+/g) ?? []) {
    subtypes.push(familyOf(`${subtypes.at(-1)} ${word}`) ? `${subtypes.pop()} ${word}` : word);
  }
  return subtypes;
}

interface TypeLine extends Pick<Frame, "supertypes" | "types" | "subtypes"> {
  readonly isKnown: boolean;
}

const readTypeLine = remembering((typeLine): TypeLine => {
  const [left = "", ...right] = typeLine.replace(/[‘’]/g, "'").split(/\s*—\s*|\s+-\s+/);
  const words = left.toLowerCase().match(/\S+/g) ?? [];
  const supertypes = among(SUPERTYPES, words);
  const types = among(CARD_TYPES, words);
  const subtypes = subtypesIn(right.join(" "));
  const isKnown = supertypes.length + types.length === words.length && subtypes.every((name) => familyOf(name));
  return { supertypes, types, subtypes, isKnown };
});

const costColors = remembering((manaCost) => parseManaCost(manaCost) && colorsOfCost(manaCost));

export function readFrame(face: PrintedFace): FrameReading {
  const { supertypes, types, subtypes, isKnown } = readTypeLine(face.typeLine);
  const unread: string[] = [];
  if (!isKnown || types.length === 0) unread.push(face.typeLine || "(no type line)");
  const fromCost = costColors(face.manaCost);
  if (!fromCost) unread.push(face.manaCost);

  const numbers: Partial<Record<"power" | "toughness" | "loyalty" | "defense", number>> = {};
  const starred: ("power" | "toughness")[] = [];
  for (const key of ["power", "toughness", "loyalty", "defense"] as const) {
    const printed = face[key];
    const isStat = key === "power" || key === "toughness";
    if (printed === undefined) {
      if (isStat && types.includes("creature")) unread.push(`(no ${key})`);
    } else if (/^-?\d{1,6}$/.test(printed)) numbers[key] = Number(printed);
    else if (key === "loyalty" && printed === "X") numbers[key] = 0;
    else if (isStat && STARRED.test(printed)) {
      // 208.2a: the star is 0 where nothing defines it.
      numbers[key] = Number(/\d+/.exec(printed)?.[0] ?? 0);
      starred.push(key);
    } else unread.push(`${key} ${printed}`);
  }

  const given = face.colorIndicator ?? (fromCost?.length ? fromCost : (face.colors ?? []));
  const colors = COLORS.filter((color) => given.includes(color));
  const frame = { name: face.name, manaCost: face.manaCost, colors, supertypes, types, subtypes, ...numbers };
  return { frame, starred, unread };
}
