/** How many cards compile, and which unread words hold back the most. */

export interface Share {
  readonly total: number;
  readonly covered: number;
}

export interface CountedCard {
  readonly name: string;
  readonly tournament: boolean;
  readonly edhrecRank?: number;
  readonly rulings?: { readonly length: number };
  readonly faces?: readonly { readonly typeLine: string }[];
}

export interface WantedPhrase {
  /** The first words that couldn't be read, in lower case, with "N" for numbers and "{M}" for mana. */
  readonly phrase: string;
  /** How many cards stop at these words and nowhere else. */
  readonly cards: number;
  /** How many of those cards are among the 1,000 most played. */
  readonly top1000: number;
  /** The names of a few of them, most played first. */
  readonly examples: readonly string[];
}

export interface Coverage {
  readonly tournament: Share;
  readonly top1000: Share;
  readonly top3000: Share;
  /** The cards with five or more rulings. */
  readonly muchRuled: Share;
  /** Most wanted first. */
  readonly wanted: readonly WantedPhrase[];
}

const MOST_PLAYED = 1000;
const MUCH_PLAYED = 3000;
const MANY_RULINGS = 5;
const PHRASE_WORDS = 4;
const EXAMPLES = 3;

/** Passages that differ only in their numbers, or in how they go on, are one phrase. */
function phraseOf(unread: string): string {
  const words = unread
    .toLowerCase()
    .replace(/(\{[^{}]*\})+/g, "{M}")
    .replace(/\b(\d+|two|three|four|five|six|seven|eight|nine|ten)\b/g, "N")
    .replace(/^[,.\s]+/, "")
    .split(/\s+/);
  return words
    .slice(0, PHRASE_WORDS)
    .join(" ")
    .replace(/[,.:]$/, "");
}

/** Counts the tournament cards. `unreadOf` gives a refused card's unread words, and undefined for a playable one. */
export function measureCoverage<Card extends CountedCard>(
  cards: readonly Card[],
  unreadOf: (card: Card) => readonly string[] | undefined,
): Coverage {
  const rank = (card: Card): number => card.edhrecRank ?? Number.MAX_SAFE_INTEGER;
  const results = cards
    .filter((card) => card.tournament)
    .sort((a, b) => rank(a) - rank(b))
    .map((card, place) => ({
      card,
      // A sticker sheet is read, but is no card that anyone could play (123.2).
      unread: card.faces?.[0]?.typeLine === "Stickers" ? [] : unreadOf(card),
      isTop: place < MOST_PLAYED && card.edhrecRank !== undefined,
    }));
  const share = (some: typeof results): Share => ({
    total: some.length,
    covered: some.filter(({ unread }) => !unread).length,
  });
  const blocked = results.flatMap((result) => {
    const [phrase, second] = new Set(result.unread?.map(phraseOf));
    return phrase && second === undefined ? [{ ...result, phrase }] : [];
  });
  const wanted = [...Map.groupBy(blocked, ({ phrase }) => phrase)].map(([phrase, some]) => ({
    phrase,
    cards: some.length,
    top1000: some.filter(({ isTop }) => isTop).length,
    examples: some.slice(0, EXAMPLES).map(({ card }) => card.name),
  }));
  return {
    tournament: share(results),
    top1000: share(results.filter(({ isTop }) => isTop)),
    top3000: share(results.slice(0, MUCH_PLAYED).filter(({ card }) => card.edhrecRank !== undefined)),
    muchRuled: share(results.filter(({ card }) => (card.rulings?.length ?? 0) >= MANY_RULINGS)),
    wanted: wanted.sort((a, b) => b.cards - a.cards || b.top1000 - a.top1000),
  };
}
