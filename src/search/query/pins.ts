/** What goes above the full-text results: whatever the query names, or nearly does. */
import { keyOf } from "../name-keys.ts";
import type { Named, Names } from "./names.ts";
import type { Index } from "./open-index.ts";
import type { Query } from "./parse.ts";

export interface Pins {
  /** What the query names. */
  readonly exact: readonly Named[];
  /** Unless it spells a name exactly: the names that are a typo away. */
  readonly near: readonly Named[];
  /** With nothing named: the names that the reader may be halfway through. */
  readonly unfinished: readonly Named[];
}

const MOST_GUESSES = 4;
const MOST_ASKED = 4;
const RULE = /^\d{3}\./;

/** The glossary entry or the rule that explains a piece of jargon. */
export async function definitions(name: string, names: Names): Promise<Named[]> {
  if (RULE.test(name)) return (await names.rules(name)).filter((rule) => rule.name === name);
  return (await names.exact(name)).filter(({ kind }) => kind === "term");
}

/**
 * Like `definitions`, for a name from the table of jargon. That table uses the project's own rule numbers, so a rule is
 * first given its number in the synced edition.
 */
export function jargonDefinitions(name: string, { names, movedRules }: Index): Promise<Named[]> {
  return definitions(movedRules.get(name) ?? name, names);
}

async function named(query: Query, index: Index): Promise<Named[]> {
  const { names } = index;
  const [only, ...others] = query.concepts;
  const symbolic = /^[{+\-−][^\s]*[}\d]$/.test(query.text);
  const [whole, subject, singular, defined, cited, policy] = await Promise.all([
    // Without its punctuation "{X}" would be the card named X.
    symbolic ? [] : names.exact(query.text),
    symbolic || query.phrases.length > 0 ? [] : names.exact(query.subject),
    /[a-z]s$/i.test(query.subject) && query.phrases.length === 0
      ? definitions(query.subject.replace(/ies$/i, "ys").slice(0, -1), names)
      : [],
    only?.definedBy && others.length === 0 ? jargonDefinitions(only.definedBy, index) : [],
    Promise.all(query.words.filter(({ plain }) => RULE.test(plain)).map(({ plain }) => definitions(plain, names))),
    symbolic ? [] : names.policy(query.question ? query.subject : query.text),
  ]);
  // "What is flash?" asks about the keyword, not the card.
  const asked = subject.toSorted((a, b) => Number(b.kind === "term") - Number(a.kind === "term"));
  const [first, ...namesakes] = whole.filter(({ kind }) => kind === "card" || kind === "face");
  const terms = whole.filter(({ kind }) => kind === "term");
  return [
    ...(first ? [first] : []),
    ...terms,
    ...defined,
    ...namesakes,
    ...whole.filter(({ kind }) => kind === "short").slice(0, MOST_GUESSES),
    ...(query.question ? asked.filter(({ kind, doubtful }) => kind !== "short" || !doubtful).slice(0, MOST_ASKED) : []),
    ...singular,
    ...policy.slice(0, MOST_ASKED),
    ...cited.flat(),
  ];
}

export async function findPins(query: Query, index: Index): Promise<Pins> {
  const { names, entries } = index;
  const exact = await named(query, index);
  const literal = query.phrases.length > 0 || query.text.startsWith("{");
  // Only a query that is exactly a name skips the guesses. "shields" merely reduces to the term "shield", and may be a
  // mistyped card.
  if (literal || exact.some(({ key, kind }) => kind !== "short" && key === keyOf(query.text)))
    return { exact, near: [], unfinished: [] };
  const [near, unfinished] = await Promise.all([names.near(query.text), names.startingWith(query.text)]);
  const likeliest = (guesses: Named[]): Named[] =>
    guesses.sort((a, b) => entries.sheetOf(a.entry).tier - entries.sheetOf(b.entry).tier).slice(0, MOST_GUESSES);
  return {
    exact,
    near: likeliest(near.filter(({ kind }) => exact.length === 0 || kind !== "term")),
    unfinished: exact.some(({ kind }) => kind !== "short") ? [] : likeliest(unfinished),
  };
}
