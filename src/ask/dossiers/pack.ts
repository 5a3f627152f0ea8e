/** Packs the dossiers as search packs its blocks: a page reads a small range, and a whole copy is few files. */
import { gzipSync } from "node:zlib";
import { hashOf } from "../../playground/build/hash.ts";
import { blocksFile, MANIFEST } from "../../search/format.ts";
import { blockOf, type Dossier, type DossierIndex } from "./dossier.ts";

const CARDS_PER_BLOCK = 32;
const BLOCKS_PER_FILE = 40;

/** Each file's content, by its path under DOSSIERS_PATH. `dossierOf` is called a block at a time, to spare memory. */
export function packDossiers<Card extends { readonly name: string }>(
  cards: readonly Card[],
  dossierOf: (card: Card) => Dossier,
): Map<string, Buffer<ArrayBuffer>> {
  const count = Math.max(1, Math.ceil(cards.length / CARDS_PER_BLOCK));
  const members = Map.groupBy(cards, ({ name }: Card): number => blockOf(name, count));
  const blocks = Array.from({ length: count }, (_, block: number) =>
    gzipSync(JSON.stringify((members.get(block) ?? []).map(dossierOf))),
  );
  const files = [...Map.groupBy(blocks, (_, block: number): number => Math.floor(block / BLOCKS_PER_FILE)).values()];
  const index: DossierIndex = {
    folder: hashOf(...blocks),
    sizes: files.map((inFile) => inFile.map(({ length }): number => length)),
  };
  return new Map([
    [MANIFEST, gzipSync(JSON.stringify(index))],
    ...files.map((inFile, file: number) => [blocksFile(index.folder, file), Buffer.concat(inFile)] as const),
  ]);
}
