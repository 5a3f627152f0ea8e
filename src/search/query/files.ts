/** Downloading the index's files. */
import { type Blocks, blocksFile, MANIFEST } from "../format.ts";

/** Pagefind's browser module, as far as it is used here. */
export interface PagefindModule {
  createInstance(options: { basePath: string; noWorker: boolean; metaCacheTag: string }): PagefindInstance;
}

export interface PagefindResult {
  readonly id: string;
  /** The positions in the page that match. */
  readonly words: readonly number[];
}

export interface PagefindInstance {
  /** With no term it gives every page. */
  search(
    term: string | null,
    options?: { sort: Record<string, "asc"> },
  ): Promise<{ results: readonly PagefindResult[] }>;
}

export interface Folder {
  /** Its absolute address. */
  readonly root: string;
}

export interface IndexFiles extends Folder {
  importPagefind(path: string): Promise<PagefindModule>;
}

export async function download(files: Folder, path: string, options: RequestInit): Promise<Response> {
  const response = await fetch(files.root + path, options);
  if (!response.ok) throw new Error(`${path} gave status ${response.status}.`);
  return response;
}

/** Rejects when the bytes are cut short, or are something else, such as an error page. */
function unpacked<T>(bytes: ArrayBuffer): Promise<T> {
  // Not a Blob, which Chromium would send to another process and back.
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

export async function readManifest<T>(files: Folder): Promise<T> {
  return unpacked(await (await download(files, MANIFEST, { cache: "no-cache" })).arrayBuffer());
}

export interface BlockList<T> {
  readonly length: number;
  load(block: number): Promise<T>;
}

/** `headers` are sent with each request for a range. */
export function openBlocks<T>(
  files: Folder,
  { folder, sizes }: Blocks,
  headers: Record<string, string> = {},
): BlockList<T> {
  const places = sizes.flatMap((inFile, file) => {
    let end = 0;
    return inFile.map((size) => {
      end += size;
      return { file, start: end - size, end };
    });
  });
  return {
    length: places.length,
    async load(block: number): Promise<T> {
      const place = places[block];
      if (!place) throw new Error(`${folder} has no block ${block}.`);
      const { file, start, end } = place;
      const read = async (options: RequestInit): Promise<T> => {
        const response = await download(files, blocksFile(folder, file), options);
        const bytes = await response.arrayBuffer();
        // HTTP lets a server, or a stored copy, answer a range with the whole file.
        return unpacked(response.status === 206 ? bytes : bytes.slice(start, end));
      };
      // Chromium's cache pieces ranges together, and garbles the file where a server compresses some of them.
      const range: RequestInit = { headers: { ...headers, Range: `bytes=${start}-${end - 1}` }, cache: "no-store" };
      // GitHub Pages is known to give some browsers a range of the file compressed again, which can't be read.
      return read(range).catch(() => read({}));
    },
  };
}

/** Loads each key once, and keeps the `size` most recently used. A failure is not kept. */
export function remembered<K, V>(size: number, load: (key: K) => Promise<V>): (key: K) => Promise<V> {
  const kept = new Map<K, Promise<V>>();
  return (key) => {
    const value = kept.get(key) ?? load(key);
    if (!kept.delete(key)) value.catch(() => kept.delete(key));
    kept.set(key, value);
    for (const oldest of kept.keys()) {
      if (kept.size <= size) break;
      kept.delete(oldest);
    }
    return value;
  };
}
