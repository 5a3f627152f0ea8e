/** Answers requests from the packs of one copy. */
import { decompress } from "fzstd";
import { lookup } from "mrmime";
import { CARD_HEADER, type DatedRuling, DOSSIERS_PATH, type Dossier } from "../../ask/dossiers/dossier.ts";
import { remembered } from "../../search/query/files.ts";
import type { CardPageProps } from "../../views/card-page/CardPage.tsx";
import { cardDocument } from "../../views/card-page/document.tsx";
import type { OwnRuling } from "../../views/card-page/Rulings.tsx";
import { type Copy, isPage, ROOT } from "../layout.ts";
import { type CopyIndex, type DossierRest, dossierKey, type Entry, jsonIn, type Part, splitEntries } from "../pack.ts";

/** Enough for the packs that one search reads. */
const OPEN_PACKS = 10;

export interface CopyReader {
  has(path: string): Promise<boolean>;
  /** Gives nothing if the copy has no such path, and rejects if its pack can't be read. */
  answer(path: string, headers?: Headers): Promise<Response | undefined>;
}

function gzipped(content: BodyInit): Promise<Blob> {
  return new Response(new Response(content).body?.pipeThrough(new CompressionStream("gzip"))).blob();
}

/** The block isn't byte for byte the deployed one, but its reader only inflates it. */
async function blockResponse(content: BodyInit): Promise<Response> {
  return new Response(await gzipped(content), { status: 206 });
}

async function gzipResponse({ parts }: Entry, range: string | null | undefined): Promise<Response | undefined> {
  if (!range) return new Response(new Blob(await Promise.all(parts.map(({ bytes }: Part) => gzipped(bytes)))));
  const block = parts.find(({ start }: Part): boolean => range.startsWith(`bytes=${start}-`));
  return block && blockResponse(block.bytes);
}

function dossierFrom({ card, rulings }: CardPageProps, { path, ...rest }: DossierRest): Dossier {
  const dated = (ruling: OwnRuling): DatedRuling => ({ ...ruling, date: ruling.dates.at(-1) });
  return { ...card, ...rest, address: ROOT + path, rulings: rulings.map(dated) };
}

export function openCopy(copy: Copy, readPack: (path: string) => Promise<ArrayBuffer>): CopyReader {
  const unpack = async (pack: string): Promise<Entry[]> =>
    splitEntries(decompress(new Uint8Array(await readPack(pack))) as Uint8Array<ArrayBuffer>);
  const entriesOf = remembered(OPEN_PACKS, unpack);
  const indexIn = remembered(1, async (pack: string): Promise<CopyIndex> => {
    const [entry] = await unpack(pack);
    if (!entry) throw new Error(`${pack} holds no index.`);
    return jsonIn(entry);
  });
  const index = (): Promise<CopyIndex> => indexIn(copy.packs[0]?.path ?? "");

  /** A worker is started afresh after each pause, and searching the text is quicker than making a table of it. */
  async function placeOf(key: string): Promise<{ pack: string; position: number } | undefined> {
    for (const [pack, keys] of Object.entries((await index()).keys)) {
      const at = keys.indexOf(`\n${key}\n`);
      if (at >= 0) return { pack, position: keys.slice(0, at).split("\n").length - 1 };
    }
    return undefined;
  }

  async function entryAt(key: string): Promise<Entry | undefined> {
    const place = await placeOf(key);
    return place && (await entriesOf(place.pack))[place.position];
  }

  async function dossierBlock(name: string): Promise<Response> {
    const entry = await entryAt(dossierKey(name));
    const rest = entry && jsonIn<DossierRest>(entry);
    const page = rest && (await entryAt(rest.path));
    return blockResponse(JSON.stringify(rest && page ? [dossierFrom(jsonIn(page), rest)] : []));
  }

  return {
    has: async (path: string): Promise<boolean> => (await placeOf(path)) !== undefined,
    async answer(path: string, headers?: Headers): Promise<Response | undefined> {
      const card = headers?.get(CARD_HEADER);
      if (card && `/${path}`.startsWith(DOSSIERS_PATH)) return dossierBlock(decodeURIComponent(card));
      const entry = await entryAt(path);
      if (!entry) return undefined;
      if (entry.kind === "gzip") return gzipResponse(entry, headers?.get("Range"));
      const body =
        entry.kind === "card"
          ? cardDocument(jsonIn(entry), ROOT + path, (await index()).cardSetting)
          : entry.parts[0]?.bytes;
      const type = isPage(path) ? "text/html; charset=utf-8" : (lookup(path) ?? "application/octet-stream");
      return new Response(body, { headers: { "Content-Type": type } });
    },
  };
}
