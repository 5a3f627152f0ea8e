/** How the library's pages relate to cards and their rulings. */

import { loadCatalog } from "../library/catalog.ts";
import { loadLibrary } from "../library/load.ts";
import type { Library, Page, Tie } from "../library/model.ts";
import { runProof } from "../library/proofs.ts";
import { type PlayedCards, type Playing, playedCards, type TiedGame, tiedGames } from "../library/showings.ts";
import { standingOf } from "../library/standing.ts";
import { loadReference } from "../reference/load.ts";
import type { Report } from "../scenario/report.ts";
import { cardNamed, type SiteCard } from "./cards.ts";
import { perLibrary } from "./per-library.ts";

export interface Demonstration {
  readonly page: Page;
  /** The games that make the tied claims. */
  readonly games: readonly TiedGame[];
}

/** A demonstration with the cards that it is played with. Finding these plays games, so only card pages ask. */
export type CardDemonstration = Demonstration & PlayedCards;

function cardsNamed(names: readonly string[]): SiteCard[] {
  return [...new Set(names.flatMap((name: string): SiteCard | [] => cardNamed(name) ?? []))];
}

function reportsOf(page: Page): Report[] {
  return page.scenarios.map((id: string): Report => runProof(id).report);
}

function playing(): Playing {
  return { root: process.cwd(), reference: loadReference(), catalog: loadCatalog(), scenario: runProof };
}

export function gamesShowing(page: Page, tie: Tie): TiedGame[] {
  return tiedGames(playing(), page, tie);
}

/** The pages that prove a ruling and still stand. */
export function demonstrationsOf(ruling: string): Demonstration[] {
  return loadLibrary()
    .proofsOf(ruling)
    .filter((page: Page): boolean => standingOf(page).holds)
    .flatMap((page: Page): Demonstration[] =>
      page.proves
        .filter((tie: Tie): boolean => tie.ruling === ruling)
        .map((tie: Tie): Demonstration => ({ page, games: gamesShowing(page, tie) })),
    );
}

const withCards = perLibrary((_: Library): Map<string, CardDemonstration[]> => new Map());

export function cardDemonstrationsOf(ruling: string): readonly CardDemonstration[] {
  const found =
    withCards().get(ruling) ??
    demonstrationsOf(ruling).map(
      (shown: Demonstration): CardDemonstration => ({
        ...shown,
        ...playedCards(playing(), shown.games, ruling),
      }),
    );
  withCards().set(ruling, found);
  return found;
}

/** The cards that a demonstration's games say that they are about. */
export function subjectsOf({ games }: Demonstration): SiteCard[] {
  return cardsNamed(games.flatMap(({ report }: TiedGame): readonly string[] => report.about));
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
