/** The search itself. It runs in a worker in the browser, and as it is in tests and benchmarks. */
import { type Answer, GROUP_OF, type Request, type Result } from "../answer.ts";
import type { IndexFiles } from "./files.ts";
import { type Index, openIndex } from "./open-index.ts";
import { orderFor } from "./order.ts";
import { MOST_CHARACTERS, MOST_WORDS, parseQuery } from "./parse.ts";
import { hasPhrases } from "./phrases.ts";
import { present } from "./present.ts";

/** Rejects when a file can't be had. Open the index anew after that, as the site may have been deployed again. */
export type Search = (request: Request) => Promise<Answer>;

/** How many entries are downloaded and passed over, at most, in search of a quoted phrase. */
const MOST_PASSED_OVER = 200;

async function answer(request: Request, index: Index): Promise<Answer> {
  const { entries } = index;
  const query = parseQuery(request.query);
  const { order, named, terms, cards, isRule, notes } = await orderFor(query, index);
  const wanted = order.filter(
    (entry) =>
      (!request.group || GROUP_OF[entries.sheetOf(entry).kind] === request.group) &&
      (!request.playground || entries.hasPlayground(entry)),
  );

  const results: Result[] = [];
  let read = 0;
  while (results.length < request.limit && read < wanted.length && read - results.length < MOST_PASSED_OVER) {
    const batch = wanted.slice(read, read + Math.max(request.limit - results.length, read > 0 ? 20 : 0));
    const loaded = await Promise.all(batch.map(async (number) => ({ number, entry: await entries.load(number) })));
    for (const { number, entry } of loaded) {
      if (results.length === request.limit) break;
      read++;
      if (!named.has(number) && !hasPhrases(query, entry)) continue;
      const playground = entries.hasPlayground(number);
      results.push(present(entry, { terms, card: cards.get(number), named: named.has(number), playground }));
    }
  }
  const gaveUp = results.length < request.limit && read < wanted.length;
  return {
    results,
    more: read < wanted.length && !gaveUp,
    rule: isRule ? results[0]?.url : undefined,
    notes: [
      ...(query.cut ? [`Only the first ${MOST_WORDS} words, up to ${MOST_CHARACTERS} characters, were searched.`] : []),
      ...notes,
      ...(gaveUp ? ["The phrase may occur elsewhere too. Add a rarer word to narrow it down."] : []),
    ],
  };
}

export async function openSearch(files: IndexFiles): Promise<Search> {
  const index = await openIndex(files);
  return (request) => answer(request, index);
}
