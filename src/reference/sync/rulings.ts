/** Joins rulings to their cards, making one ruling of each text however many cards carry it. */
import type { CardRuling, Ruling } from "../model.ts";
import { rulingId } from "../ruling-id.ts";
import type { StoredCards } from "../store.ts";
import type { DraftCard } from "./card-file.ts";
import { readRecords } from "./json-records.ts";
import { checked, scryfallRuling } from "./scryfall.ts";
import type { SourceFile } from "./source-file.ts";

export interface JoinedCards extends StoredCards {
  /** Rulings that found their card, counted once for each card and date. */
  readonly joined: number;
  /** Rulings that name a card which isn't there. */
  readonly orphans: number;
  /** Those of the joined rulings that have no text, and so aren't kept. */
  readonly blanks: number;
}

interface DraftRuling {
  readonly id: string;
  readonly text: string;
  cards: readonly string[];
}

export class RulingJoiner {
  readonly #cards = new Map<string, DraftCard>();
  readonly #rulings = new Map<string, DraftRuling>();
  /** Most rulings have one date, of a few hundred in all, so those lists are shared. */
  readonly #dates = new Map<string, readonly string[]>();
  #joined = 0;
  #orphans = 0;
  #blanks = 0;

  /** Replaces any rulings that the cards have. */
  constructor(cards: readonly DraftCard[]) {
    for (const card of cards) {
      card.rulings = [];
      this.#cards.set(card.oracleId, card);
    }
  }

  async addFile(file: SourceFile): Promise<void> {
    await readRecords(file, (record: unknown, line: number): void => {
      const ruling = checked(scryfallRuling, "ruling", record, `${file.place}:${line}`);
      this.#add(ruling.oracle_id, ruling.comment.trim(), ruling.published_at, ruling.source);
    });
  }

  addStored(stored: StoredCards): void {
    const texts = new Map(stored.rulings.map(({ id, text }: Ruling): [string, string] => [id, text]));
    for (const card of stored.cards) {
      for (const { id, dates, source } of card.rulings) {
        for (const date of dates) this.#add(card.oracleId, texts.get(id) ?? "", date, source);
      }
    }
  }

  finish(): JoinedCards {
    const cards = [...this.#cards.values()];
    const rank = (card: DraftCard): number => card.edhrecRank ?? (card.tournament ? 1e9 : 2e9);
    const oldestFirst = (one: CardRuling, other: CardRuling): number =>
      Date.parse(one.dates[0] ?? "") - Date.parse(other.dates[0] ?? "");
    for (const card of cards.toSorted((one: DraftCard, other: DraftCard): number => rank(one) - rank(other))) {
      card.rulings = card.rulings.toSorted(oldestFirst);
      for (const { id } of card.rulings) {
        const ruling = this.#rulings.get(id);
        if (ruling) ruling.cards = ruling.cards.concat(card.slug);
      }
    }
    const rulings = [...this.#rulings.values()];
    return { cards, rulings, joined: this.#joined, orphans: this.#orphans, blanks: this.#blanks };
  }

  #add(oracleId: string, text: string, date: string, source: CardRuling["source"]): void {
    const card = this.#cards.get(oracleId);
    if (!card) {
      this.#orphans++;
      return;
    }
    this.#joined++;
    if (text === "") this.#blanks++;
    else this.#join(card, text, date, source);
  }

  #join(card: DraftCard, text: string, date: string, source: CardRuling["source"]): void {
    const hash = rulingId(text);
    const ruling = this.#rulings.get(hash) ?? { id: hash, text, cards: [] };
    this.#rulings.set(hash, ruling);
    const at = card.rulings.findIndex(({ id }: CardRuling): boolean => id === hash);
    const earlier = card.rulings[at];
    if (earlier) {
      const dates = [...new Set([...earlier.dates, date])].sort();
      card.rulings = card.rulings.with(at, {
        id: ruling.id,
        dates,
        source: source === "wotc" ? source : earlier.source,
      });
      return;
    }
    const dates = this.#dates.get(date) ?? [date];
    this.#dates.set(date, dates);
    card.rulings = card.rulings.concat({ id: ruling.id, dates, source });
  }
}
