/** Invented cards, for tests of the grammar. */

import type { Ability } from "../../src/cards/index.ts";
import { compileCard, type PrintedCard, type PrintedFace } from "../../src/oracle/compile.ts";

/** A face called Moss Warden, which "~" stands for in its text. */
export function inventedFace(text: string, typeLine = "Creature — Elf", more: Partial<PrintedFace> = {}): PrintedFace {
  const size = typeLine.includes("Creature") ? { power: "2", toughness: "2" } : {};
  return {
    name: "Moss Warden",
    manaCost: "{1}{G}",
    typeLine,
    text: text.replaceAll("~", "Moss Warden"),
    ...size,
    ...more,
  };
}

export function invented(...face: Parameters<typeof inventedFace>): PrintedCard {
  return { name: "Moss Warden", layout: "normal", faces: [inventedFace(...face)] };
}

/** Without their notes of which lines they came from. */
export function abilitiesOf(...face: Parameters<typeof inventedFace>): readonly Ability[] {
  const result = compileCard(invented(...face));
  if (!result.ok) throw new Error(`Refused at: ${result.unread.join("; ")}`);
  return result.card.faces[0].abilities.map(({ oracleLines: _, ...ability }) => ability);
}

export function isRefused(...face: Parameters<typeof inventedFace>): boolean {
  return !compileCard(invented(...face)).ok;
}
