/** Share links. Version 1 of the fragment is "v1." and then JSON `{source, step}`, zlib-compressed, in base64url. */
import { readSaved, type Saved } from "./saved.ts";

const VERSION = 1;
/** Room for the longest script that can run, whatever its alphabet. */
export const MAX_INFLATED_BYTES = 400_000;
/** Inflating a little at a time lets a link that grows past the limit be dropped early. */
const PIECE_BYTES = 512;

export type OpenedLink =
  { readonly ok: true; readonly saved: Saved } | { readonly ok: false; readonly message: string };

const DAMAGED = "This link is damaged, perhaps cut short when it was copied. Ask for the whole link.";
const TOO_LARGE = `This link holds more than ${MAX_INFLATED_BYTES / 1000} KB, too much to open. Ask for a shorter script.`;
const TOO_NEW = "This link was made by a newer version of the site. Reload the page, or ask for the script as text.";

/** Without the "#". */
export async function fragmentOf({ source, step }: Saved): Promise<string> {
  const deflated = new Blob([JSON.stringify({ source, step })]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function openFragment(fragment: string): Promise<OpenedLink> {
  if (fragment.length > 2 * MAX_INFLATED_BYTES) return { ok: false, message: TOO_LARGE };
  // Chat programs like to take a sentence's closing punctuation into the link.
  const [, version, data] = /^v([1-9]\d{0,3})\.([\w-]+)[.,;:!?)\]>]{0,3}$/.exec(fragment) ?? [];
  if (data === undefined) return { ok: false, message: DAMAGED };
  if (Number(version) > VERSION) return { ok: false, message: TOO_NEW };
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const json = await inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
    if (json === undefined) return { ok: false, message: TOO_LARGE };
    const saved = readSaved(JSON.parse(json));
    return saved ? { ok: true, saved } : { ok: false, message: DAMAGED };
  } catch {
    return { ok: false, message: DAMAGED };
  }
}

/** Undefined once it passes the limit. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller: ReadableStreamDefaultController<BufferSource>): void {
      if (offset < bytes.length) controller.enqueue(bytes.slice(offset, offset + PIECE_BYTES));
      else controller.close();
      offset += PIECE_BYTES;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_INFLATED_BYTES) return reader.cancel().then(() => undefined);
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}
