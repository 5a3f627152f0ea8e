/** The full-text index of both parts: Pagefind's, and the lists of the words that are too frequent for it. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listFile, type Text, type WordList } from "../format.ts";
import { cachedFolder, writeCompressed } from "./cached-folder.ts";
import { type PagefindOutput, runPagefind } from "./run-pagefind.ts";
import type { Packing } from "./sheets.ts";

/** A term that occurs this often takes noticeable bytes and time to fetch. */
const COMMON = 9000;
const OUTPUT = "pagefind.json";

/** `after` counts its entries from 0, and they follow the `size` entries of `before`. */
function joined(before: WordList, size: number, after: WordList): WordList {
  const list = { ...before };
  for (const [form, [first = 0, ...rest]] of Object.entries(after)) {
    const last = before[form]?.reduce((sum, step, at) => (at % 2 === 0 ? sum + step : sum), 0) ?? 0;
    list[form] = (before[form] ?? []).concat(size + first - last, rest);
  }
  return list;
}

/** Both parts must list the same words. */
export async function buildText(
  reference: Packing,
  library: Packing,
  cache: string,
): Promise<{ text: Text; home: string }> {
  const sheets = [...reference.sheets, ...library.sheets].map((sheet) => sheet.content);
  const lists = [...reference.lists].map(([word, list]) =>
    JSON.stringify(joined(list, reference.sources.length, library.lists.get(word) ?? {})),
  );
  const { folder, home } = await cachedFolder(cache, "text", [...sheets, ...lists], async (draft) => {
    const place = join(draft.home, draft.folder);
    writeFileSync(join(draft.home, OUTPUT), JSON.stringify(await runPagefind(sheets, place)));
    for (const [list, json] of lists.entries()) writeCompressed(listFile(place, list), json);
  });
  const output: PagefindOutput = JSON.parse(readFileSync(join(home, OUTPUT), "utf8"));
  const common = Object.fromEntries([...reference.counts].filter(([, count]) => count >= COMMON));
  return { text: { folder, ...output, listed: [...reference.lists.keys()], common }, home };
}
