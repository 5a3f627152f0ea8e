/** All that the project knows about one card. */
import type { CardLookup } from "../cards/index.ts";
import { unknownCard } from "../cards/unknown-card.ts";
import type { OfficialCard, Reference } from "../reference/model.ts";
import type { Catalog } from "./catalog.ts";
import type { Library } from "./model.ts";
import type { Numbering } from "./numbering.ts";
import { renumberedMark } from "./outdated.ts";

export interface Sources {
  readonly reference: Reference;
  readonly catalog: Catalog;
  readonly library: Library;
  readonly numbering?: Numbering;
}

export interface SheetRuling {
  readonly id: string;
  readonly text: string;
  /** The path of the page that proves it, where its anchor is "r-" and its id. */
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
