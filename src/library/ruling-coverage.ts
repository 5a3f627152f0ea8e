/** How many of the official rulings have a proof. */
import type { OfficialCard, Reference } from "../reference/model.ts";
import type { Library } from "./model.ts";
import { type Playing, playedWith } from "./showings.ts";

export interface Share {
  readonly total: number;
  readonly covered: number;
}

export interface RulingCoverage {
  /** A ruling counts once for each card page that it stands on. */
  readonly rulings: Share;
  /** A ruling counts once, however many cards share it. */
  readonly distinctRulings: Share;
  /** The distinct rulings of the 2,000 most played cards. One is covered when it is proved or marked outdated. */
  readonly top2000Rulings: Share;
  /** How many of the rest are listed with the reason why no game can show them. */
  readonly top2000Unshowable: number;
}

const MOST_PLAYED = 2000;

/** The tournament cards whose every ruling should be played, most played first. */
export function mostPlayedCards({ cards }: Reference): OfficialCard[] {
  return cards
    .filter(({ tournament, edhrecRank }) => tournament && edhrecRank !== undefined)
    .sort((a, b) => (a.edhrecRank ?? 0) - (b.edhrecRank ?? 0))
    .slice(0, MOST_PLAYED);
}

export function rulingCoverage(reference: Reference, library: Library): RulingCoverage {
  const rulingsOn = (cards: readonly OfficialCard[]): string[] =>
    cards.flatMap((card) => card.rulings.map((ruling) => ruling.id));
  const isProved = (id: string): boolean => library.proofsOf(id).length > 0;
  const share = (ids: readonly string[]): Share => ({ total: ids.length, covered: ids.filter(isProved).length });
  const standing = rulingsOn(reference.cards);
  const played = [...new Set(rulingsOn(mostPlayedCards(reference)))];
  const open = played.filter((id) => !isProved(id) && !library.outdated.rulings.has(id));
  return {
    rulings: share(standing),
    distinctRulings: share([...new Set(standing)]),
    top2000Rulings: { total: played.length, covered: played.length - open.length },
    top2000Unshowable: open.filter((id) => library.unshowable.has(id)).length,
  };
}

/** Of the rulings on card pages, those that a game plays with that very card. This runs whichever games aren't kept. */
export function ownCardCoverage(playing: Playing, { pages }: Library): Share {
  const played = pages.flatMap((page) =>
    page.proves.flatMap((tie) => playedWith(playing, page, tie).map(({ slug }) => `${slug} ${tie.ruling}`)),
  );
  const total = playing.reference.cards.reduce((sum, { rulings }) => sum + rulings.length, 0);
  return { total, covered: new Set(played).size };
}
