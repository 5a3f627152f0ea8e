/** How the library's pages relate to cards and their rulings. */

import { loadLibrary } from "../library/load.ts";
import type { Library, Page, Tie } from "../library/model.ts";
import { runProof } from "../library/proofs.ts";
import { standingOf } from "../library/standing.ts";
import type { ClaimView, Report } from "../scenario/report.ts";
import { cardNamed, type SiteCard } from "./cards.ts";
import { perLibrary } from "./per-library.ts";

export interface Demonstration {
  readonly page: Page;
  readonly tie: Tie;
  /** The cards that the scenarios making the tied claims are about. */
  readonly cards: readonly SiteCard[];
}

function cardsNamed(names: readonly string[]): SiteCard[] {
  return [...new Set(names.flatMap((name: string): SiteCard | [] => cardNamed(name) ?? []))];
}

function reportsOf(page: Page): Report[] {
  return page.scenarios.map((id: string): Report => runProof(id).report);
}

const demonstrated = perLibrary((library: Library): Map<string, Demonstration[]> => {
  const all = library.pages.flatMap((page: Page): Demonstration[] => {
    if (!standingOf(page).holds) return [];
    const reports = reportsOf(page);
    return page.proves.map((tie: Tie): Demonstration => {
      const isTied = (claim: ClaimView): boolean => tie.claims.includes(claim.text);
      const about = reports.flatMap((report: Report): readonly string[] =>
        report.claims.some(isTied) ? report.about : [],
      );
      return { page, tie, cards: cardsNamed(about) };
    });
  });
  return Map.groupBy(all, ({ tie }: Demonstration): string => tie.ruling);
});

/** The proofs of a ruling, with those that use this very card first. */
export function demonstrationsOf(ruling: string, slug: string | undefined): Demonstration[] {
  const distance = (shown: Demonstration): number => (usesCard(shown, slug) ? 0 : 1);
  return (demonstrated().get(ruling) ?? []).toSorted(
    (a: Demonstration, b: Demonstration): number => distance(a) - distance(b),
  );
}

export function usesCard({ cards }: Demonstration, slug: string | undefined): boolean {
  return cards.some((card: SiteCard): boolean => card.slug === slug);
}

function pagesByCard(namesOn: (page: Page) => readonly string[]): Map<string, Page[]> {
  const bySlug = new Map<string, Page[]>();
  for (const page of loadLibrary().pages) {
    for (const { slug } of cardsNamed(namesOn(page))) bySlug.set(slug, [...(bySlug.get(slug) ?? []), page]);
  }
  return bySlug;
}

/** By a card's slug, the pages that are about it. */
export const pagesAbout = perLibrary(
  (): Map<string, Page[]> =>
    pagesByCard((page: Page): string[] => [
      ...page.cards,
      ...reportsOf(page).flatMap((report: Report): readonly string[] => report.about),
    ]),
);

/** By a card's slug, the pages that have it on a board. */
export const pagesPlaying = perLibrary(
  (): Map<string, Page[]> =>
    pagesByCard((page: Page): string[] => reportsOf(page).flatMap((report: Report): readonly string[] => report.cards)),
);
