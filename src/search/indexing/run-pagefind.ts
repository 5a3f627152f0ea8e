/** Has Pagefind index the sheets, and keeps only the files that the site reads. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createIndex } from "pagefind";
import { PAGEFIND_WASM, type Text } from "../format.ts";

export type PagefindOutput = Pick<Text, "ids" | "startup">;

/** One that Pagefind has no stemmer for, as the terms are stemmed already. */
const LANGUAGE = "qaa";

/** Pagefind turns a failed download into an empty result. This lets the engine do its downloading for it. */
const FETCH_HOOK = "let fetch;export function fetchWith(replacement){fetch=replacement}\n";

/**
 * Pagefind looks every 50 ms whether it has started, and loads a text segmenter that words of plain letters don't need.
 * These names shadow the global ones in its module alone.
 */
const QUICK_START = "const setTimeout=(then)=>globalThis.setTimeout(then,2),Intl={getCanonicalLocales:()=>[]};\n";

/** A chunk is parsed whole for one word of it. Pagefind's own size is 20,000 positions. */
const CHUNK_SIZE = "4000";

/** Pagefind takes the chunk size only from its environment, as its process starts. */
async function createSmallChunked(): ReturnType<typeof createIndex> {
  process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE = CHUNK_SIZE;
  try {
    return await createIndex();
  } finally {
    delete process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE;
  }
}

function check(step: string, errors: readonly string[]): void {
  if (errors.length > 0) throw new Error(`Pagefind could not ${step}: ${errors.join("; ")}`);
}

/** A fragment is Pagefind's copy of a page, named after the page's id. */
function idsFrom(fragments: string): string[] {
  const ids: string[] = [];
  for (const file of readdirSync(fragments)) {
    const sheet = /"url":"\/(\d+)"/.exec(gunzipSync(readFileSync(join(fragments, file))).toString())?.[1];
    if (sheet === undefined) throw new Error(`${join(fragments, file)} names no page. Has Pagefind's format changed?`);
    ids[Number(sheet)] = file.replace(/\.pf_fragment$/, "");
  }
  return ids;
}

export async function runPagefind(sheets: readonly string[], folder: string): Promise<PagefindOutput> {
  const { index, errors } = await createSmallChunked();
  if (!index) throw new Error(`Pagefind could not start: ${errors.join("; ")}`);
  for (const [number, content] of sheets.entries()) {
    const added = await index.addCustomRecord({ url: `/${number}`, content, language: LANGUAGE });
    check("index a page", added.errors);
  }
  check(`write ${folder}`, (await index.writeFiles({ outputPath: folder })).errors);
  await index.deleteIndex();

  const ids = idsFrom(join(folder, "fragment"));
  const files = readdirSync(folder);
  const startup: Record<string, string> = {};
  for (const file of files) {
    const bytes = (): Buffer => readFileSync(join(folder, file));
    if (file === "pagefind-entry.json") startup[file] = bytes().toString("base64");
    if (file.endsWith(".pf_meta")) startup[file] = gunzipSync(bytes()).toString("base64");
  }
  const script = readFileSync(join(folder, "pagefind.js"), "utf8");
  for (const file of files) {
    if (file !== "index" && file !== PAGEFIND_WASM) rmSync(join(folder, file), { recursive: true });
  }
  writeFileSync(join(folder, "pagefind.js"), FETCH_HOOK + QUICK_START + script);
  return { ids, startup };
}
