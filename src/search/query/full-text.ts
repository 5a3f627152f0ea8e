/** Asks Pagefind where a word occurs. */
import type { Manifest } from "../format.ts";
import type { Entries } from "./entries.ts";
import { type IndexFiles, inflate, type PagefindInstance, remembered } from "./files.ts";

/** For each entry that has the word, its positions within that entry. */
export type Postings = ReadonlyMap<number, readonly number[]>;

/** Takes what `anyForm` or `thisForm` gives. */
export type FullText = (word: string) => Promise<Postings>;

const SIGNATURE = "pagefind_dcd";

/** Refuses what Pagefind would choke on or pass over in silence, such as an error page sent with status 200. */
async function readChecked(files: IndexFiles, path: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await inflate(await files.read(path));
  const start = new TextDecoder().decode(bytes.subarray(0, SIGNATURE.length));
  if (!start.startsWith(path.endsWith(".json") ? "{" : SIGNATURE)) throw new Error(`${path} is not part of the index.`);
  return bytes;
}

/** Starts Pagefind at once. After one failed download, every search rejects. */
export function openFullText(files: IndexFiles, manifest: Manifest, entries: Entries): FullText {
  const { library, reference } = manifest;
  const sheets = new Map(entries.sheets.map((sheet) => [sheet.id, sheet]));
  const read = remembered(8, (path: string) => readChecked(files, path));
  let failure: unknown;

  async function start(): Promise<PagefindInstance> {
    const startup = [library, reference].flatMap((part) => part.startup.map((file) => read(`${part.folder}/${file}`)));
    const [pagefind] = await Promise.all([files.importPagefind(`${library.folder}/pagefind.js`), ...startup]);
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
    const postings = new Map<number, number[]>();
    for (const { id, words } of results) {
      const sheet = sheets.get(id);
      if (!sheet) throw new Error(`The search index has no page ${id}.`);
      for (const position of words) {
        const entry = sheet.first + Math.floor(position / sheet.stride);
        const positions = postings.get(entry);
        if (positions) positions.push(position % sheet.stride);
        else postings.set(entry, [position % sheet.stride]);
      }
    }
    return postings;
  });
}
