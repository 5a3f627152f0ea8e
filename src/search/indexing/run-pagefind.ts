/** Has Pagefind index the sheets and write its bundle. */
import { createIndex } from "pagefind";
import { SHEET_ORDER } from "../format.ts";

/** A language code that Pagefind has no stemmer for, because the terms are stemmed already. */
const LANGUAGE = "qaa";

/** Ends every page, as Pagefind leaves out a page with no words. No query can match it. */
const LAST_WORD = "þ";

function check(step: string, errors: readonly string[]): void {
  if (errors.length > 0) throw new Error(`Pagefind could not ${step}: ${errors.join("; ")}`);
}

export async function runPagefind(sheets: readonly string[], folder: string): Promise<void> {
  // A fragment is Pagefind's copy of a page. Results are drawn from our entries, so the fragments may share one file.
  const { index, errors } = await createIndex({ maxFragments: 1 });
  if (!index) throw new Error(`Pagefind could not start: ${errors.join("; ")}`);
  for (const [number, sheet] of sheets.entries()) {
    const content = sheet + LAST_WORD;
    const sort = { [SHEET_ORDER]: String(number) };
    const added = await index.addCustomRecord({ url: `/${number}`, content, language: LANGUAGE, sort });
    check("index a page", added.errors);
  }
  check(`write ${folder}`, (await index.writeFiles({ outputPath: folder })).errors);
  await index.deleteIndex();
}
