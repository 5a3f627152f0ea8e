/** Chooses the rulings and the pages that bear on some cards together. */
import type { OfficialFace } from "../../reference/model.ts";
import type { Link } from "../../views/Words.tsx";
import type { DatedRuling, Dossier, PageWithCard } from "./dossier.ts";
import { type Mechanic, mechanicsOf } from "./mechanics.ts";

export interface BearingRuling {
  readonly ruling: DatedRuling;
  /** The card that carries it. */
  readonly on: Dossier;
  /** The other asked cards that it names. */
  readonly names: readonly string[];
  /** The mechanics of the other asked cards that it speaks of, the most particular first. */
  readonly mechanics: readonly string[];
}

function namesOf({ name, faces }: Dossier): string[] {
  return [name, ...faces.map((face: OfficialFace): string => face.name)];
}

/** Without the card's own names, which may hold a mechanic's word or another card's name. */
function wordsOf({ text }: Pick<DatedRuling, "text">, on: Dossier): string {
  const plain = text.map((part: string | Link): string => (typeof part === "string" ? part : part.label)).join("");
  return namesOf(on).reduce((words: string, name: string) => words.replaceAll(name, "~"), plain.replaceAll("’", "'"));
}

/** A name of one word may be an ordinary word, so it counts only where the build has made it a link. */
function isNamed(card: Dossier, { text }: DatedRuling, on: Dossier): boolean {
  if (text.some((part: string | Link): boolean => typeof part !== "string" && part.address === card.address))
    return true;
  const unlinked = text.map((part: string | Link): string => (typeof part === "string" ? part : "~"));
  const words = wordsOf({ text: unlinked }, on);
  return namesOf(card).some((name: string): boolean => name.includes(" ") && words.includes(name));
}

/**
 * The rulings that may apply, each listed once: first those that name another of the cards, then those about its
 * mechanics.
 */
export function rulingsBearing(cards: readonly Dossier[]): BearingRuling[] {
  const weighed = cards.flatMap((on: Dossier) => {
    const others = cards.filter((card: Dossier): boolean => card !== on);
    const theirs = [...new Map(others.flatMap(mechanicsOf).map((one: Mechanic) => [one.name, one])).values()];
    return on.rulings.map((ruling: DatedRuling) => {
      const words = wordsOf(ruling, on);
      const spoken = theirs.filter(({ inRuling }: Mechanic): boolean => inRuling.test(words));
      const weights = spoken.map(({ weight }: Mechanic): number => weight);
      return {
        ruling,
        on,
        names: others.flatMap((card: Dossier): string | [] => (isNamed(card, ruling, on) ? card.name : [])),
        mechanics: spoken.toSorted((a: Mechanic, b: Mechanic) => b.weight - a.weight).map(({ name }) => name),
        // One particular mechanic outweighs several broad ones.
        weight: Math.max(0, ...weights) + weights.length / 10,
      };
    });
  });
  const seen = new Set<string>();
  return weighed
    .filter(({ names, mechanics }: BearingRuling): boolean => names.length + mechanics.length > 0)
    .sort((a, b): number => b.names.length - a.names.length || b.weight - a.weight)
    .filter(({ ruling }: BearingRuling): boolean => !seen.has(ruling.id) && Boolean(seen.add(ruling.id)));
}

/** The pages that have at least two of the cards, and are about one of them. Those about the most come first. */
export function pagesTogether(cards: readonly Dossier[]): PageWithCard[] {
  const uses = new Map<string, PageWithCard[]>();
  for (const page of cards.flatMap(({ pages }: Dossier) => pages))
    uses.set(page.url, [...(uses.get(page.url) ?? []), page]);
  const subjects = (same: readonly PageWithCard[]): number => same.filter(({ about }) => about).length;
  return [...uses.values()]
    .filter((same: PageWithCard[]): boolean => same.length > 1 && subjects(same) > 0)
    .sort((a: PageWithCard[], b: PageWithCard[]): number => subjects(b) - subjects(a) || b.length - a.length)
    .flatMap(([page]: PageWithCard[]) => page ?? []);
}
