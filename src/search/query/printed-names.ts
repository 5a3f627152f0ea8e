/** Finds the cards that were printed with the query as their name, once the query has failed to read as English. */
import {
  isInOtherScript,
  type PrintedAs,
  type PrintedMatches,
  printedAs,
  printedNameLabel,
} from "../../cards/printed-names.ts";
import type { Match } from "./matches.ts";
import type { Named } from "./names.ts";
import type { Index } from "./open-index.ts";
import type { Query } from "./parse.ts";
import type { Pins } from "./pins.ts";

export interface Printed {
  readonly exact: readonly Named[];
  /** The cards with a printed name that the query only begins. */
  readonly unfinished: readonly Named[];
  readonly notes: readonly string[];
}

const NONE: Printed = { exact: [], unfinished: [], notes: [] };
const MOST_CARDS = 4;
const MOST_WORDS = 10;
/** A query of this many letters that is a typo away from an English name is that name. */
const LONG_NAME = 8;

async function mayBePrinted(query: Query, pins: Pins, matches: readonly Match[], { names }: Index): Promise<boolean> {
  if (isInOtherScript(query.text)) return true;
  const isWhole = ({ kind }: Named): boolean => kind !== "short";
  if (pins.exact.some(isWhole) || query.words.length > MOST_WORDS) return false;
  if (/(?![a-z])\p{L}/iu.test(query.text)) return true;
  if (pins.exact.length + pins.unfinished.length > 0) return false;
  if (pins.near.length > 0) return query.text.length < LONG_NAME;
  const unknown = matches.filter(
    ({ postings, asTyped, respelled }: Match): boolean =>
      respelled !== undefined || (asTyped ?? postings).entries.length === 0,
  );
  const isAsked = query.question && query.words.filter(({ stop }): boolean => stop).length > 1;
  if (unknown.length === 0 || unknown.length * 3 < matches.length || isAsked) return false;
  // The last word may only be unfinished.
  const last = query.words.at(-1)?.plain ?? "";
  if (unknown.length > 1 || unknown[0]?.concept.word !== query.words.length - 1) return true;
  return !(await names.respell(last, true))?.startsWith(last);
}

export async function findPrinted(query: Query, pins: Pins, matches: readonly Match[], index: Index): Promise<Printed> {
  const { printedNames, names } = index;
  if (!printedNames || !(await mayBePrinted(query, pins, matches, index))) return NONE;
  const { exact, begun } = await printedAs(query.text, printedNames).catch((error: Error): PrintedMatches => {
    // If the printed names can't be downloaded, a query in Latin letters is still searched for, since it may be
    // mistyped English.
    if (isInOtherScript(query.text)) throw error;
    return { exact: [], begun: [] };
  });
  const cardsOf = async (found: readonly PrintedAs[]): Promise<Named[]> => {
    const each = found.slice(0, MOST_CARDS).map(([, , name]: PrintedAs): Promise<Named[]> => names.exact(name));
    return (await Promise.all(each)).flatMap((named: Named[]): Named[] => named.slice(0, 1));
  };
  const said = exact.length > 0 ? exact.slice(0, MOST_CARDS) : pins.near.length === 0 ? begun.slice(0, 1) : [];
  return {
    exact: await cardsOf(exact),
    unfinished: await cardsOf(begun),
    notes: said.map(
      ([printed, language, name]: PrintedAs): string => `“${printed}” is ${printedNameLabel(language)} of ${name}.`,
    ),
  };
}
