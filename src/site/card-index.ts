/** Cards A to Z. */
import { foldName } from "../cards/names.ts";
import { href } from "../markup/href.ts";
import { type SiteCard, siteCards } from "./cards.ts";
import { perLibrary } from "./per-library.ts";

export interface Letter {
  /** "A" to "Z", or "#" for every other start. */
  readonly label: string;
  readonly slug: string;
  readonly address: string;
  readonly cards: readonly SiteCard[];
}

function slugOfLetter(card: SiteCard): string {
  return /^["(]?([a-z])/.exec(foldName(card.name))?.[1] ?? "other";
}

/** Only the letters that have cards. */
export const letters = perLibrary((): Letter[] => {
  const sorted = siteCards().sort((a: SiteCard, b: SiteCard): number => (a.slug < b.slug ? -1 : 1));
  const groups = Map.groupBy(sorted, slugOfLetter);
  return [..."abcdefghijklmnopqrstuvwxyz", "other"].flatMap((slug: string): Letter[] => {
    const cards = groups.get(slug);
    const label = slug === "other" ? "#" : slug.toUpperCase();
    return cards ? [{ label, slug, address: href(`/cards/by-letter/${slug}/`), cards }] : [];
  });
});
