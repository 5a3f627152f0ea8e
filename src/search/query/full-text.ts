/** Asks Pagefind where a word occurs. */
import { SHEET_ORDER, type Tally, type Text } from "../format.ts";
import { startShard } from "../name-keys.ts";
import { indexedForm } from "../words.ts";
import type { Entries } from "./entries.ts";
import { type IndexFiles, openBlocks, type PagefindInstance, type PagefindResult, remembered } from "./files.ts";
import { Postings } from "./postings.ts";

/** Where a term occurs. */
export interface Occurrences {
  readonly all: Postings;
  /** Only where it has this ending. */
  ending(ending: string): Postings;
}

export type FullText = (term: string) => Promise<Occurrences>;

interface Started {
  readonly pagefind: PagefindInstance;
  /** Each sheet's number, by the id of its page in Pagefind. */
  readonly sheets: ReadonlyMap<string, number>;
}

async function start(files: IndexFiles, { folder }: Text, count: number): Promise<Started> {
  const { createInstance } = await files.importPagefind(`${folder}/pagefind.js`);
  // This runs in a worker already, and nothing in the folder changes under its name.
  const pagefind = createInstance({ basePath: `${files.root}${folder}/`, noWorker: true, metaCacheTag: folder });
  const { results } = await pagefind.search(null, { sort: { [SHEET_ORDER]: "asc" } });
  if (results.length !== count) throw new Error(`Pagefind has ${results.length} of the index's ${count} pages.`);
  return { pagefind, sheets: new Map(results.map(({ id }, sheet) => [id, sheet])) };
}

/** Starts Pagefind at once. */
export function openFullText(files: IndexFiles, text: Text, entries: Entries): FullText {
  const started = start(files, text, entries.sheets.length);
  started.catch(() => "Reported by the first search.");
  const tallies = openBlocks<Tally>(files, text.tallies);
  const tally = remembered(64, async (shard: number) => new Map(await tallies.load(shard)));

  return remembered(64, async (term: string): Promise<Occurrences> => {
    const [{ pagefind, sheets }, terms] = await Promise.all([started, tally(startShard(term, tallies.length))]);
    const forms = await Promise.all(
      (terms.get(term) ?? []).map(async ([ending, uses]) => {
        const { results } = await pagefind.search(indexedForm(term, ending));
        const found = results.reduce((sum, { words }) => sum + words.length, 0);
        if (found < uses) throw new Error("Part of Pagefind's index could not be loaded.");
        return { ending, results: results.map(({ id, words }) => ({ id, words })) };
      }),
    );

    function postingsOf(results: readonly PagefindResult[]): Postings {
      const postings = new Postings(entries.count);
      for (const { id, words } of results) {
        const sheet = entries.sheets[sheets.get(id) ?? -1];
        if (!sheet) throw new Error(`The search index has no page ${id}.`);
        for (const position of words)
          postings.add(sheet.first + Math.floor(position / sheet.stride), position % sheet.stride);
      }
      return postings;
    }
    return {
      all: postingsOf(forms.flatMap(({ results }) => results)),
      ending: (ending) => postingsOf(forms.find((form) => form.ending === ending)?.results ?? []),
    };
  });
}
