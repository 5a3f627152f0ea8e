/**
 * Each word matters: with a meaningful word deleted or swapped, a real card must compile to something else or be
 * refused. A seeded sample runs by default; JUDGECALL_MUTATE=all (or a number of cards) prints the figures too.
 */

import { hash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { invented } from "../../tests/support/invented-cards.ts";
import { loadReference } from "../reference/load.ts";
import { compileCard, type PrintedCard } from "./compile.ts";

const SEED = 20260807;
const SAMPLE = 400;
const asked = process.env.JUDGECALL_MUTATE;

const NUMBERS = "one two three four five six seven eight nine ten eleven".split(" ");
const COLORS = "white blue black red green white".split(" ");
const next = (list: string[]) => (word: string) => list[list.indexOf(word) + 1] as string;
const swap = (a: string, b: string) => (word: string) => (word === a ? b : a);

const MUTATIONS: Record<string, [RegExp, (found: string) => string]> = {
  another: [/\banother\b/g, () => "a"],
  other: [/(?<!its |their |any )\b[Oo]ther (?!than|player|type|color)/g, () => ""],
  "you control": [/ you control\b/g, () => ""],
  "whose control": [/\b(you control|an opponent controls)\b/g, swap("you control", "an opponent controls")],
  non: [/\b[Nn]on-?[A-Za-z]+,? /g, () => ""],
  may: [/\b[Yy]ou may /g, () => ""],
  "up to": [/\b[Uu]p to /g, () => ""],
  "until end of turn": [/ until end of turn|Until end of turn, /g, () => ""],
  "this turn": [/ this turn\b/g, () => ""],
  digit: [/(?<![\w/+−-])\d+(?![\w/—])/g, (digits) => String(Number(digits) + 1)],
  "power or toughness": [/\d+(?=\/[+-]?\d)|(?<=\d\/[+-]?)\d+/g, (digits) => String(Number(digits) + 1)],
  "number word": [/\b(two|three|four|five|six|seven|eight|nine|ten)\b/g, next(NUMBERS)],
  "more or less": [/\bor (more|greater)\b/g, () => "or less"],
  target: [/\btarget (?=creature|player|opponent|artifact|land|permanent)/g, () => "each "],
  opponent: [/(?<=\b(?:each|target|Each|Target) )(opponent|player)\b/g, swap("opponent", "player")],
  color: [/\b(white|blue|black|red|green)\b/g, next(COLORS)],
  "card type": [/(?<=\b(?:target|each|all|a|an|another) )(creature|artifact)\b/g, swap("creature", "artifact")],
  adjective: [/\b(tapped|untapped|attacking|blocking|legendary|basic) (?=[A-Za-z])/g, () => ""],
  combat: [/\b(non)?combat (?=damage)/g, () => ""],
  "can't": [/\bcan't\b/g, () => "can"],
  unless: [/\bunless\b/g, () => "if"],
  instead: [/ instead\b/g, () => ""],
  zone: [/(?<=\byour )(graveyard|hand)\b/g, swap("graveyard", "hand")],
  "whose step": [/\byour (?=upkeep|end step|draw step)/g, () => "each "],
  "at random": [/ at random\b/g, () => ""],
  bottom: [/\bthe bottom of\b/g, () => "top of"],
  "gain or lose": [/\b(gain|lose)(?=s? \w+ life)/g, swap("gain", "lose")],
  "in addition": [/ in addition to (its|their) other types/g, () => ""],
};

/** Mutants that mean what the card does. `where` is tried on the text, with the changed words between « and ». */
const SYNONYMS = [
  {
    mutation: "until end of turn",
    where: /» and [^.]* this turn/,
    why: 'The "this turn" that ends the sentence then covers both predicates, and is the same duration (514.2).',
  },
  {
    mutation: "this turn",
    where: /» and [^.]* until end of turn|Until end of turn, [^.]*«/,
    why: 'The sentence\'s "until end of turn" then covers it, and is the same duration (514.2).',
  },
  {
    mutation: "you control",
    where: /[Ss]acrifice [^.:]*«/,
    why: "A player can sacrifice only what they control (701.21a).",
  },
  {
    mutation: "you control",
    where: /» or (a|another) [^,]* you control/,
    why: 'The last "you control" of a list of alternatives is for all of them.',
  },
  {
    mutation: "up to",
    where: /may play «up to »\w+ additional lands/,
    why: "Both only raise the number of lands that may be played (305.2).",
  },
  {
    mutation: "in addition",
    where: /(legendary|it's a \S+ artifact creature)«/,
    why: 'Gaining a supertype (205.4b) and becoming an "artifact creature" (205.1b) keep the other types anyway.',
  },
  {
    mutation: "may",
    where: /»pay \{[^.]*\. If you don't/,
    why: "A player told to pay mana can always leave it unpaid by not making any (118.3c, 118.12).",
  },
  { mutation: "another", where: /put «another» \S+ counter/, why: "Counters of one kind are interchangeable (122.1)." },
  {
    mutation: "adjective",
    where: /Tap an untapped creature[^.]* the «tapped »creature/,
    why: "The creature that the cost tapped is the only one that the text has named.",
  },
];

interface Mutant {
  mutation: string;
  marked: string;
  card: PrintedCard;
}

function* mutantsOf(card: PrintedCard): Generator<Mutant> {
  for (const [at, face] of card.faces.entries()) {
    const text = face.text.replace(/ ?\([^()]*\)/g, "");
    // Names and labels are no rules text.
    const fixed = text
      .replaceAll(face.name, "_".repeat(face.name.length))
      .replace(/^[^.\n]* — /gm, (label) => "_".repeat(label.length));
    for (const [mutation, [pattern, change]] of Object.entries(MUTATIONS)) {
      for (const { 0: found, index } of fixed.matchAll(pattern)) {
        const around = (middle: string) => text.slice(0, index) + middle + text.slice(index + found.length);
        const faces = card.faces.with(at, { ...face, text: around(change(found)) });
        yield { mutation, marked: around(`«${found}»`), card: { ...card, faces } };
      }
    }
  }
}

function mutate(cards: readonly PrintedCard[], synonyms = SYNONYMS) {
  const figures = { cards: 0, mutants: 0, changed: 0, refused: 0, synonyms: 0 };
  const survivors: string[] = [];
  for (const card of cards) {
    const original = compileCard(card);
    if (!original.ok || original.card.layout === "stickers") continue;
    figures.cards++;
    const definition = JSON.stringify(original.card);
    for (const mutant of mutantsOf(card)) {
      figures.mutants++;
      const result = compileCard(mutant.card);
      if (!result.ok) figures.refused++;
      else if (JSON.stringify(result.card) !== definition) figures.changed++;
      else if (synonyms.some(({ mutation, where }) => mutation === mutant.mutation && where.test(mutant.marked)))
        figures.synonyms++;
      else survivors.push(`${mutant.mutation} | ${card.name} | ${/.*«.*/.exec(mutant.marked)?.[0]}`);
    }
  }
  return { figures, survivors };
}

describe("each word matters", () => {
  test("on an invented card", () => {
    const { figures, survivors } = mutate([
      invented(
        "Whenever another nontoken creature you control dies, you may have up to two target creatures get +1/+0 until end of turn.",
      ),
    ]);
    expect(survivors).toEqual([]);
    expect(figures.mutants).toBe(11);
  });

  test("a mutant that compiles to the same definition is reported", () => {
    const { survivors } = mutate([invented("{T}: Target Wall becomes legendary in addition to its other types.")], []);
    expect(survivors).toEqual([expect.stringContaining("« in addition to its other types»")]);
  });

  const real = loadReference().cards.filter((card) => card.tournament);

  test.skipIf(real.length === 0)("on real cards (needs the synced data)", { timeout: 1_800_000 }, () => {
    const drawn = real.map((card) => ({ card, lot: hash("sha1", `${SEED}${card.oracleId}`) }));
    const shuffled = drawn.sort((a, b) => (a.lot < b.lot ? -1 : 1)).map(({ card }) => card);
    const { figures, survivors } = mutate(shuffled.slice(0, asked === "all" ? undefined : Number(asked ?? SAMPLE)));
    if (asked) console.log({ ...figures, survivors: survivors.length }, `\n${survivors.sort().join("\n")}`);
    expect(figures.mutants).toBeGreaterThan(figures.cards);
    expect(survivors).toEqual([]);
  });
});
