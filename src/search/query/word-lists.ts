/** Reads where a frequent word occurs from its lists, as Pagefind doesn't hold it. */
import { listFile, type Manifest, sizeOf, type WordList } from "../format.ts";
import { anyFormOf } from "../words.ts";
import { type IndexFiles, readJson, remembered } from "./files.ts";
import type { FullText, Postings } from "./full-text.ts";

function addTo(postings: Map<number, number[]>, occurrences: readonly number[], firstEntry: number): void {
  let entry = firstEntry;
  for (let at = 0; at < occurrences.length; at += 2) {
    entry += occurrences[at] ?? 0;
    const position = occurrences[at + 1] ?? 0;
    const positions = postings.get(entry);
    if (positions) positions.push(position);
    else postings.set(entry, [position]);
  }
}

/** Leaves every other word to `pagefind`. */
export function withWordLists(files: IndexFiles, manifest: Manifest, pagefind: FullText): FullText {
  const { reference, library, listed } = manifest;
  const firstEntries = [0, sizeOf(reference)];
  const load = remembered(32, (list: number) =>
    Promise.all([reference, library].map(({ folder }) => readJson<WordList>(files, listFile(folder, list)))),
  );
  const fromLists = remembered(32, async (word: string): Promise<Postings> => {
    const postings = new Map<number, number[]>();
    for (const [part, list] of (await load(listed.indexOf(anyFormOf(word)))).entries()) {
      for (const [form, occurrences] of Object.entries(list)) {
        if (form.startsWith(word)) addTo(postings, occurrences, firstEntries[part] ?? 0);
      }
    }
    return postings;
  });
  return (word) => (listed.includes(anyFormOf(word)) ? fromLists(word) : pagefind(word));
}
