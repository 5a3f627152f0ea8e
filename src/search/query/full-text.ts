/** Asks Pagefind where a word occurs. */
import { type Manifest, PAGEFIND_WASM } from "../format.ts";
import type { Entries } from "./entries.ts";
import { type IndexFiles, inflate, type PagefindInstance, remembered } from "./files.ts";
import { Postings } from "./postings.ts";

/** Takes what `anyForm` or `thisForm` gives. */
export type FullText = (word: string) => Promise<Postings>;

const SIGNATURE = "pagefind_dcd";

/** Refuses what Pagefind would choke on or pass over in silence, such as an error page sent with status 200. */
async function readChecked(files: IndexFiles, path: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await inflate(await files.read(path));
  const start = new TextDecoder().decode(bytes.subarray(0, SIGNATURE.length));
  if (start !== SIGNATURE) throw new Error(`${path} is not part of the index.`);
  return bytes;
}

/** Starts Pagefind at once. After one failed download, every search rejects. */
export function openFullText(files: IndexFiles, manifest: Manifest, entries: Entries): FullText {
  const { library, reference } = manifest;
  const sheets = new Map(entries.sheets.map((sheet) => [sheet.id, sheet]));
  const wasm = `${library.folder}/${PAGEFIND_WASM}`;
  const carried = new Map(
    [library, reference].flatMap(({ folder, startup }) =>
      Object.entries(startup).map(([file, base64]) => [`${folder}/${file}`, base64] as const),
    ),
  );
  const read = remembered(8, async (path: string) => {
    const base64 = carried.get(path);
    return base64 ? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) : readChecked(files, path);
  });
  let failure: unknown;

  async function start(): Promise<PagefindInstance> {
    const [pagefind] = await Promise.all([files.importPagefind(`${library.folder}/pagefind.js`), read(wasm)]);
    pagefind.fetchWith(async (url) => {
      try {
        return new Response(await read(url.replace(/^\/|\?.*/g, "")));
      } catch (error) {
        failure = error;
        throw error;
      }
    });
    const instance = pagefind.createInstance({ basePath: `/${library.folder}/`, noWorker: true });
    // Rejects if Pagefind couldn't start, where merging would wait for ever.
    await instance.filters();
    if (reference.sheets.length > 0) await instance.mergeIndex(`/${reference.folder}/`);
    return instance;
  }
  const started = start();
  started.catch(() => "Reported by the first search.");

  return remembered(64, async (word: string): Promise<Postings> => {
    const { results } = await (await started).search(word);
    if (failure) throw failure;
    const postings = new Postings(entries.count);
    for (const { id, words } of results) {
      const sheet = sheets.get(id);
      if (!sheet) throw new Error(`The search index has no page ${id}.`);
      for (const position of words)
        postings.add(sheet.first + Math.floor(position / sheet.stride), position % sheet.stride);
    }
    return postings;
  });
}
