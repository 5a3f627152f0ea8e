/** Asks Pagefind where a word occurs. */
import { PAGEFIND_WASM, type Text } from "../format.ts";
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
export function openFullText(files: IndexFiles, text: Text, entries: Entries): FullText {
  const sheets = new Map(entries.sheets.map((sheet, number) => [text.ids[number], sheet]));
  const read = remembered(8, async (file: string) => {
    const base64 = text.startup[file];
    return base64
      ? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))
      : readChecked(files, `${text.folder}/${file}`);
  });
  let failure: unknown;

  async function start(): Promise<PagefindInstance> {
    const [pagefind] = await Promise.all([files.importPagefind(`${text.folder}/pagefind.js`), read(PAGEFIND_WASM)]);
    pagefind.fetchWith(async (url) => {
      try {
        return new Response(await read(url.replace(/^\/|\?.*/g, "")));
      } catch (error) {
        failure = error;
        throw error;
      }
    });
    const instance = pagefind.createInstance({ basePath: "/", noWorker: true });
    // Rejects if Pagefind couldn't start.
    await instance.filters();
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
