/** Reads where a frequent word occurs from its list, as Pagefind doesn't hold it. */
import { listFile, type Text, type WordList } from "../format.ts";
import { anyFormOf } from "../words.ts";
import type { Entries } from "./entries.ts";
import { type IndexFiles, readJson, remembered } from "./files.ts";
import type { FullText } from "./full-text.ts";
import { Postings } from "./postings.ts";

function addTo(postings: Postings, occurrences: readonly number[]): void {
  let entry = 0;
  for (let at = 0; at < occurrences.length; at += 2) {
    entry += occurrences[at] ?? 0;
    postings.add(entry, occurrences[at + 1] ?? 0);
  }
}

/** Leaves every other word to `pagefind`. */
export function withWordLists(files: IndexFiles, text: Text, entries: Entries, pagefind: FullText): FullText {
  const { folder, listed } = text;
  const load = remembered(32, (list: number) => readJson<WordList>(files, listFile(folder, list)));
  const fromList = remembered(32, async (word: string): Promise<Postings> => {
    const postings = new Postings(entries.count);
    for (const [form, occurrences] of Object.entries(await load(listed.indexOf(anyFormOf(word))))) {
      if (form.startsWith(word)) addTo(postings, occurrences);
    }
    return postings;
  });
  return (word) => (listed.includes(anyFormOf(word)) ? fromList(word) : pagefind(word));
}
