/** The names that lead to each card: its own, its faces', and the short ones that players use. */
import { foldName } from "../../cards/names.ts";
import { type Nicknames, nicknamesOf } from "../../library/nicknames.ts";
import { gameTerms } from "../../reference/card-mentions.ts";
import { rulesOf } from "../../reference/edition.ts";
import type { OfficialCard, Reference } from "../../reference/model.ts";
import { keyOf } from "../name-keys.ts";
import { JARGON } from "../query/jargon.ts";
import { type Word, wordsOf } from "../words.ts";
import type { SourceName } from "./source.ts";

/** Any word of a name can stand for a card that is this much played, and the first word for any card. */
const MUCH_PLAYED = 3000;
/** A word that no more cards than this have in their names was likely made up for them, as "Snapcaster" was. */
const FEW_CARDS = 3;
/** A word stands for one of several cards only if the next is this many times further down the list of the most played. */
const LEAD = 4;
const SHORTEST_WORD = 4;
/** A single word this long is seldom typed by chance, even where its card is little played. */
const LONG_WORD = 8;

export function rankOf(card: OfficialCard): number {
  return card.tournament ? (card.edhrecRank ?? 1e6) : 1e7;
}

/** Tells whether a word is in everyday use: written in lower case in the official text, a term of the game, or jargon. */
function everydayTest(reference: Reference): (word: Word) => boolean {
  const texts = [
    ...(reference.edition ? rulesOf(reference.edition) : []),
    ...reference.rulings.values(),
    ...reference.cards.flatMap((card) => card.faces),
  ];
  const lowerCase = new Set<string>();
  for (const { text } of texts) for (const word of text.match(/(?<= )[a-z]+(?=[ .,])/g) ?? []) lowerCase.add(word);
  const walkers = reference.cards.flatMap(({ faces }) =>
    faces.flatMap(({ typeLine }) => /^Legendary Planeswalker — (.+)/.exec(typeLine)?.[1]?.split(" ") ?? []),
  );
  const terms = gameTerms(reference);
  // A planeswalker's type is its name.
  for (const walker of walkers) terms.delete(foldName(walker));
  const jargon = new Set(JARGON.flatMap(({ said }) => (said.length === 1 ? said : [])));
  return ({ plain, term, stop }) =>
    stop || lowerCase.has(plain) || terms.has(plain) || terms.has(plain.replace(/s$/, "")) || jargon.has(term);
}

/** `cards` come most played first. Gives each card's names. */
export function cardNames(
  cards: readonly OfficialCard[],
  reference: Reference,
  nicknames: Nicknames,
): (card: OfficialCard) => SourceName[] {
  const isEveryday = everydayTest(reference);
  const bearers = Map.groupBy(
    cards.flatMap((card) => [...new Set(card.name.toLowerCase().split(/[ ,]+/))].map((word) => ({ word, card }))),
    ({ word }) => word,
  );
  const nicknamed = new Set([...nicknames.values()].flat().map(keyOf));

  function isDoubtful(name: string, card: OfficialCard): boolean {
    const words = wordsOf(name);
    const played = rankOf(card) <= 2 * MUCH_PLAYED;
    if (!card.tournament || nicknamed.has(keyOf(name))) return true;
    if (words.length > 1) return !played && words.every(isEveryday);
    return words.every(isEveryday) || (!played && name.length < LONG_WORD);
  }

  /** "Emrakul" and "Elesh Norn" before a comma, "Liliana" of the Veil, "One Ring" without its article. */
  function shortened({ name, typeLine }: OfficialCard["faces"][number]): string[] {
    const first = name.split(/,? /)[0] ?? "";
    const given = /Legendary.*(Creature|Planeswalker)/.test(typeLine) && !first.endsWith("'s") ? [first] : [];
    const forms = [name.split(", ")[0] ?? "", ...given];
    const bare = /^The \S+ /.test(name) ? [name.slice("The ".length)] : [];
    return [...forms.filter((form) => !wordsOf(form).every(isEveryday)), ...bare];
  }

  function ownWords(card: OfficialCard, name: string): SourceName[] {
    const words = name.split(/,? /).slice(0, rankOf(card) <= MUCH_PLAYED ? undefined : 1);
    return words.flatMap((word): SourceName[] => {
      const [first, second, ...others] = bearers.get(word.toLowerCase()) ?? [];
      const isRare = others.length + 2 <= FEW_CARDS && word.length >= LONG_WORD - 1;
      const leads = first?.card === card && (isRare || !second || rankOf(second.card) >= LEAD * rankOf(card));
      if (!leads || word.length < SHORTEST_WORD || word.endsWith("'s") || wordsOf(word).every(isEveryday)) return [];
      const madeUp = isRare && rankOf(card) <= 2 * MUCH_PLAYED;
      return [[word, "short", { whole: card.name, ...(!madeUp && { doubtful: true }) }]];
    });
  }

  return (card) => {
    const full = (name: string, kind: "card" | "face"): SourceName =>
      isDoubtful(name, card) ? [name, kind, { doubtful: true }] : [name, kind];
    const short = (name: string): SourceName => [name, "short", { whole: card.name }];
    const [front] = card.faces;
    const derived = card.tournament && front ? [...shortened(front).map(short), ...ownWords(card, front.name)] : [];
    const names = [
      full(card.name, "card"),
      ...card.faces.map(({ name }) => full(name, "face")),
      ...nicknamesOf(card, nicknames).map(short),
      ...derived.map(
        (each): SourceName =>
          nicknamed.has(keyOf(each[0])) ? [each[0], "short", { whole: card.name, doubtful: true }] : each,
      ),
    ];
    return names.filter(([name], at) => names.findIndex(([other]) => other === name) === at);
  };
}
