/** All that the project knows about one card, for the terminal. */
import { describe } from "../cards/describe/index.ts";
import type { CardLookup } from "../cards/index.ts";
import { unknownCard } from "../cards/unknown-card.ts";
import type { Catalog } from "../library/catalog.ts";
import type { Library } from "../library/model.ts";
import type { Numbering } from "../library/numbering.ts";
import { renumberedMark } from "../library/outdated.ts";
import type { OfficialCard, OfficialFace, Reference } from "../reference/model.ts";
import { count } from "./terminal.ts";

export interface Sources {
  readonly reference: Reference;
  readonly catalog: Catalog;
  readonly library: Library;
  readonly numbering?: Numbering;
}

export interface SheetRuling {
  readonly id: string;
  readonly text: string;
  /** The path of the page that proves it. */
  readonly proof: string | null;
  /** The rule and what is true now, if the ruling no longer holds. */
  readonly outdated: { readonly rule: string; readonly note: string } | null;
  readonly dates: readonly string[];
  readonly official: boolean;
  /** How many cards carry it. */
  readonly cards: number;
}

export interface CardSheet {
  readonly name: string;
  /** Absent when the card is known only from the card lock. */
  readonly official: OfficialCard | undefined;
  readonly reading: Extract<CardLookup, { kind: "found" | "unsupported" }>;
  readonly rulings: readonly SheetRuling[];
}

/** Throws, with a suggestion, when no card has the name. */
export function cardSheet(typed: string, { reference, catalog, library, numbering }: Sources, base: string): CardSheet {
  const reading = catalog.lookup(typed);
  if (reading.kind === "unknown" || reading.kind === "needed") {
    throw new Error(unknownCard(typed, { suggestions: [], ...reading, kind: "unknown" }));
  }
  const official = reference.cardNamed(typed);
  const rulings = (official?.rulings ?? []).map(({ id, dates, source }): SheetRuling => {
    const { text = "", cards = [] } = reference.rulings.get(id) ?? {};
    const [page] = library.proofsOf(id);
    const proof = page ? base + page.url.slice(1) : null;
    const mark = library.outdated.rulings.get(id);
    const current = mark && renumberedMark(mark, numbering);
    const outdated = current ? { rule: current.rule, note: current.note } : null;
    return { id, text, proof, outdated, dates, official: source === "wotc", cards: cards.length };
  });
  const name = official?.name ?? (reading.kind === "found" ? reading.card.name : reading.name);
  return { name, official, reading, rulings };
}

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
