/** A card as the search for its rules sees it. */
import type { OfficialCard, OfficialFace } from "../model.ts";

export interface Reading {
  /** The rules text of every face, without reminder text, with "~" for the card's own names. */
  readonly text: string;
  /** The same without the abilities, in quotes, that it gives to others. */
  readonly ownText: string;
  readonly manaCost: string;
  readonly typeLine: string;
  readonly layout: string;
  /** Its lines that are mana abilities (605.1). */
  readonly manaAbilities: string;
}

const LOYALTY = /^\[?[+−-]?(\d+|X)\]?:/;
const ADDS_MANA = /\badds? (\{|[^.]*\bmana\b|[^.]*\{[WUBRGC]\})/i;
const MOVES_LIBRARY_CARD = /\b(draws?|mills?|surveil)\b|\b(exile|put|search|shuffle)\b[^.]*\blibrary\b/i;

function isManaAbility(line: string): boolean {
  if (!ADDS_MANA.test(line) || /\btarget\b/i.test(line) || LOYALTY.test(line)) return false;
  if (/^[^.:]*\bwhenever\b[^,]*\b(for mana|for \{|adds? )/i.test(line)) return true;
  // A trigger on the spending of the mana is a separate ability.
  return /^[^.]*:/.test(line) && !MOVES_LIBRARY_CARD.test(line.replace(/\. When .*/, ""));
}

function rulesText(face: OfficialFace): string {
  const shortName = face.name.split(",")[0] ?? face.name;
  return face.text
    .replace(/ ?\([^)]*\)/g, "")
    .replaceAll(face.name, "~")
    .replaceAll(shortName, "~")
    .replaceAll("’", "'");
}

export function readingOf(card: OfficialCard): Reading {
  const text = card.faces.map(rulesText).join("\n");
  const ownText = text.replace(/["“][^"”]*["”]/g, "");
  return {
    text,
    ownText,
    manaCost: card.faces.map((face: OfficialFace): string => face.manaCost).join(" "),
    typeLine: card.faces.map((face: OfficialFace): string => face.typeLine).join("\n"),
    layout: card.layout,
    manaAbilities: ownText.split("\n").filter(isManaAbility).join("\n"),
  };
}
