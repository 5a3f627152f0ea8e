/** Reading the index's files, wherever they are. */

/** Pagefind's browser module, as far as it is used here. `fetchWith` is added when the index is built. */
export interface PagefindModule {
  fetchWith(replacement: (url: string) => Promise<Response>): void;
  createInstance(options: { basePath: string; noWorker: boolean }): PagefindInstance;
}

export interface PagefindInstance {
  filters(): Promise<unknown>;
  search(term: string): Promise<{ results: readonly { id: string; words: readonly number[] }[] }>;
}

/** Paths are relative to the index's folder. Both reject when the file can't be had. */
export interface IndexFiles {
  read(path: string): Promise<Uint8Array<ArrayBuffer>>;
  importPagefind(path: string): Promise<PagefindModule>;
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Rejects when the file is cut short. Some servers undo the compression on the way. */
export async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  if (!isGzip(bytes)) return bytes;
  // Not a Blob, which Chromium would send to another process and back.
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function readJson<T>(files: IndexFiles, path: string): Promise<T> {
  return JSON.parse(new TextDecoder().decode(await inflate(await files.read(path))));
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
