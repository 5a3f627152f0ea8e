/** Seeded queries drawn from the official data, each with the result that it should find. */
import { slugOf } from "../../../src/cards/names.ts";
import { isHeading, rulesOf } from "../../../src/reference/edition.ts";
import type { OfficialCard, Reference, Ruling } from "../../../src/reference/model.ts";
import type { Result } from "../../../src/search/answer.ts";

export interface Trial {
  readonly query: string;
  readonly finds: (result: Result) => boolean;
}

export interface Sample {
  readonly what: string;
  /** How far down the result may be. */
  readonly within: number;
  /** The share of trials that must succeed. */
  readonly target?: number;
  readonly trials: readonly Trial[];
}

type Random = (below: number) => number;

function seeded(seed: number): Random {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

function draw<T>(from: readonly T[], count: number, random: Random): T[] {
  const left = [...from];
  return Array.from({ length: Math.min(count, left.length) }).flatMap(() => left.splice(random(left.length), 1));
}

function spellings(card: OfficialCard, reference: Reference): string[] {
  const unaccented = card.name.normalize("NFD").replace(/\p{M}/gu, "");
  const faces = card.faces.map((face) => face.name).filter((name) => reference.cardNamed(name) === card);
  const apostrophes = [card.name.replaceAll("'", "’"), card.name.replaceAll("'", "")];
  return [...new Set([card.name, card.name.toUpperCase(), unaccented.toLowerCase(), ...apostrophes, ...faces])];
}

/** A letter dropped, added, changed or swapped, anywhere in the name. */
function withTypo(name: string, random: Random): string {
  const at = random(name.length - 1);
  const letter = "abcdefghijklmnopqrstuvwxyz".charAt(random(26));
  const [before, here, next, after] = [name.slice(0, at), name.charAt(at), name.charAt(at + 1), name.slice(at + 2)];
  return before + ([next, letter + here + next, letter + next, next + here][random(4)] ?? "") + after;
}

/** Words are taken as a reader would see them, not as the index splits them. */
function plainWords(text: string): string[] {
  return [...new Set(text.toLowerCase().match(/(?<![\w'’])[a-z]{4,}(?![\w'’])/g))];
}

export function samples(reference: Reference, seed: number, size: number): Sample[] {
  const random = seeded(seed);
  const cards = reference.cards.filter((card) => reference.cardNamed(card.name) === card);
  const rules = reference.edition ? rulesOf(reference.edition) : [];
  const rulings = [...reference.rulings.values()];
  const frequency = new Map<string, number>();
  for (const word of rulings.flatMap(({ text }) => plainWords(text)))
    frequency.set(word, (frequency.get(word) ?? 0) + 1);
  const rarest = (words: string[], count: number): string[] => {
    const kept = words.toSorted((a, b) => (frequency.get(a) ?? 0) - (frequency.get(b) ?? 0)).slice(0, count);
    return words.filter((word) => kept.includes(word));
  };

  const at = (query: string, ...urls: string[]): Trial => ({ query, finds: ({ url }) => urls.includes(url) });
  const ruleUrl = (number: string): string => `/rules/${number.slice(0, 3)}/#${number}`;
  const forRuling = (query: string, { id }: Ruling): Trial => ({ query, finds: ({ url }) => url.endsWith(`#r-${id}`) });
  const named = (card: OfficialCard): Trial[] =>
    spellings(card, reference).map((name) => at(name, `/cards/${card.slug}/`));
  const awkward = cards.filter(({ name }) => /[^A-Za-z ]/.test(name) || name.length < 7);
  const played = cards.filter(({ edhrecRank = Infinity }) => edhrecRank <= 3000);
  const wordy = rulings.filter(({ text }) => plainWords(text).length >= 6);
  const fourWords = (pick: (words: string[]) => string[]): Trial[] =>
    draw(wordy, size, random).map((ruling) => forRuling(pick(plainWords(ruling.text)).join(" "), ruling));

  return [
    {
      what: "Exact card name, in every spelling",
      within: 1,
      target: 1,
      trials: [...draw(cards, size, random), ...draw(awkward, size, random)].flatMap(named),
    },
    {
      what: "Card name with one typo",
      within: 3,
      target: 0.95,
      trials: draw(cards, size, random).map((card) => at(withTypo(card.name, random), `/cards/${card.slug}/`)),
    },
    {
      what: "Rule number",
      within: 1,
      target: 1,
      trials: draw(rules, size, random).map(({ number }) =>
        at(`${["", "CR ", "rule "][random(3)]}${number}`, ruleUrl(number)),
      ),
    },
    {
      what: "Keyword or glossary term",
      within: 3,
      target: 1,
      trials: [
        ...draw(reference.edition?.glossary ?? [], size, random).map(({ term }) =>
          at(term.toLowerCase(), `/glossary/#${slugOf(term)}`),
        ),
        ...draw(
          rules.filter((rule) => /^70[12]\./.test(rule.number) && isHeading(rule)),
          size,
          random,
        ).map(({ number, text }) =>
          at(text.toLowerCase(), ruleUrl(number), `/glossary/#${slugOf(text)}`, `/keywords/${slugOf(text)}/`),
        ),
      ],
    },
    { what: "A ruling's four rarest words", within: 5, target: 0.95, trials: fourWords((words) => rarest(words, 4)) },
    {
      what: "Any four of a ruling's eight rarest words, shuffled",
      within: 5,
      trials: fourWords((words) => draw(rarest(words, 8), 4, random)),
    },
    {
      what: "Any of a ruling's cards and two of its four rarest words",
      within: 5,
      target: 0.95,
      trials: draw(wordy, size, random).map((ruling) => {
        const name = reference.cardAt(ruling.cards[random(ruling.cards.length)] ?? "")?.name ?? "";
        const words = plainWords(ruling.text).filter((word) => !name.toLowerCase().includes(word));
        return forRuling(`${name} ${draw(rarest(words, 4), 2, random).join(" ")}`, ruling);
      }),
    },
    {
      what: "Two much-played cards in a question, offered together",
      within: 1,
      target: 0.95,
      trials: Array.from({ length: size }, (): Trial => {
        const names = draw(played, 2, random).map(({ name }) => name);
        const [first, second] = names.map((name) => name.split(" // ")[0]?.toLowerCase().replace(/[',]/g, ""));
        const forms = [`${first} ${second}`, `${first} and ${second}`, `does ${first} stop ${second}`];
        const offers = ({ url }: Result): boolean =>
          new URLSearchParams(url.split("?")[1]).getAll("card").join() === names.join();
        return { query: forms[random(forms.length)] ?? "", finds: offers };
      }),
    },
  ];
}
