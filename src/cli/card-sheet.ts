/** Lays out a card's sheet for the terminal. */
import { describe } from "../cards/describe/index.ts";
import type { CardSheet, SheetRuling } from "../library/card-sheet.ts";
import type { OfficialFace } from "../reference/model.ts";
import { count } from "./terminal.ts";

export function formatCardSheet({ name, official, reading, rulings }: CardSheet): string {
  const printed = official?.faces.map(formatFace) ?? [name];
  const heading = rulings.length > 0 ? `${count(rulings.length, "ruling")}:` : "It has no rulings.";
  const ruled = official ? [heading, ...rulings.map(formatRuling)] : ["For its text and rulings, run `npm run sync`."];
  return [...printed, formatReading(reading), ...ruled].join("\n\n");
}

export function formatRuling({ id, text, proof, outdated, dates, official, cards }: SheetRuling): string {
  const notes = [
    dates.join(", "),
    !official && "Scryfall's note, not official",
    cards > 1 && `on ${count(cards, "card")}`,
  ];
  const standing = proof ? `${outdated ? "today's rule is shown" : "proved"} at ${proof}#r-${id}` : "no proof yet";
  const body = outdated ? `OUTDATED under rule ${outdated.rule}. ${outdated.note}\nThe old ruling: ${text}` : text;
  return `${[id, ...notes, standing].filter(Boolean).join("  ")}\n${indent(body)}`;
}

export function formatReading(reading: CardSheet["reading"]): string {
  if (reading.kind === "unsupported") {
    return ["The engine can't play it. It could not read:", ...reading.unread.map(indent)].join("\n");
  }
  const { faces } = reading.card;
  const lines = faces.flatMap((face) => {
    const abilities = face.abilities.length > 0 ? describe(face) : ["(no abilities)"];
    return faces.length > 1 ? [`${face.name}:`, ...abilities.map(indent)] : abilities;
  });
  return ["The engine plays it as:", ...lines.map(indent)].join("\n");
}

function formatFace({ name, manaCost, typeLine, text, power, toughness, loyalty, defense }: OfficialFace): string {
  const numbers = [power && `${power}/${toughness}`, loyalty && `Loyalty ${loyalty}`, defense && `Defense ${defense}`];
  return [`${name}  ${manaCost}`.trim(), typeLine, text && indent(text), ...numbers].filter(Boolean).join("\n");
}

function indent(text: string): string {
  return text.replace(/^/gm, "  ");
}
