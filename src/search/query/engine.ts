/** The search itself. It runs in a worker in the browser, and as it is in tests and benchmarks. */
import { type Answer, GROUP_OF, type Request, type Result } from "../answer.ts";
import type { Entry } from "../format.ts";
import type { Entries } from "./entries.ts";
import type { IndexFiles } from "./files.ts";
import { type Index, openIndex } from "./open-index.ts";
import { orderFor } from "./order.ts";
import { MOST_CHARACTERS, MOST_WORDS, parseQuery } from "./parse.ts";
import { hasPhrases } from "./phrases.ts";
import { unsyncedNotes } from "./policy.ts";
import { offerTogether, present } from "./present.ts";
import { asksTheSame } from "./verdict.ts";

/** Rejects when a file can't be had. Open the index anew after that, as the site may have been deployed again. */
export type Search = (request: Request) => Promise<Answer>;

/** How many entries are downloaded and passed over, at most, in search of a quoted phrase. */
const MOST_PASSED_OVER = 200;

/** Gives stretches of the wanted entries, each entry once, going no further through `order` than it must. */
function listOf(
  order: Iterable<number>,
  isWanted: (entry: number) => boolean,
): (from: number, count: number) => number[] {
  const rest = order[Symbol.iterator]();
  const found = new Set<number>();
  return (from, count) => {
    while (found.size < from + count) {
      const next = rest.next();
      if (next.done) break;
      if (isWanted(next.value)) found.add(next.value);
    }
    return [...found].slice(from, from + count);
  };
}

interface Loaded {
  readonly number: number;
  readonly entry: Entry;
  readonly correction: Entry | undefined;
}

/** An outdated ruling is never shown without its correction, so the two are downloaded together. */
async function load(number: number, entries: Entries): Promise<Loaded> {
  const outdated = entries.outdated.get(number);
  const [entry, correction] = await Promise.all([entries.load(number), outdated && entries.load(outdated.correction)]);
  return { number, entry, correction };
}

async function answer(request: Request, index: Index): Promise<Answer> {
  const { entries } = index;
  const query = parseQuery(request.query);
  const { order, named, terms, cards, together, isRule, notes } = await orderFor(query, index);
  const isWanted = (entry: number): boolean =>
    (!request.group || GROUP_OF[entries.sheetOf(entry).kind] === request.group) &&
    (!request.playground || entries.hasPlayground(entry));
  const wanted = listOf(order, isWanted);

  const results: Result[] = request.group ? [] : offerTogether(together);
  let read = 0;
  const isLeft = (): boolean => wanted(read, 1).length > 0;
  while (results.length < request.limit && isLeft() && read - results.length < MOST_PASSED_OVER) {
    const batch = wanted(read, Math.max(request.limit - results.length, read > 0 ? 20 : 0));
    const loaded = await Promise.all(batch.map((number) => load(number, entries)));
    for (const { number, entry, correction } of loaded) {
      if (results.length === request.limit) break;
      read++;
      if (!named.has(number) && !hasPhrases(query, entry)) continue;
      const playground = entries.hasPlayground(number);
      const featured =
        entry.kind === "proof" && results.every(({ kind }) => kind !== "proof") && asksTheSame(query.words, entry);
      results.push(
        present(entry, {
          number,
          terms,
          card: cards.get(number),
          named: named.has(number),
          playground,
          featured,
          correction,
        }),
      );
    }
  }
  const gaveUp = results.length < request.limit && isLeft();
  return {
    results,
    more: isLeft() && !gaveUp,
    rule: isRule ? results[0]?.url : undefined,
    notes: [
      ...(query.cut ? [`Only the first ${MOST_WORDS} words, up to ${MOST_CHARACTERS} characters, were searched.`] : []),
      ...new Set([...unsyncedNotes(query.text, request.group === "policy", index), ...notes]),
      ...(gaveUp ? ["The phrase may occur elsewhere too. Add a rarer word to narrow it down."] : []),
    ],
  };
}

export async function openSearch(files: IndexFiles): Promise<Search> {
  const index = await openIndex(files);
  return (request) => answer(request, index);
}
