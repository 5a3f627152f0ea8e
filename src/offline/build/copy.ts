/** Finishes the offline copy of a built site. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../../playground/build/hash.ts";
import { COPY_FILE, COPY_FORMAT, COPY_WORKER, type Copy, type DataDates, type Pack } from "../layout.ts";
import { type CopyIndex, jsonEntry } from "../pack.ts";
import type { CardPacks } from "./card-packs.ts";
import { type WrittenPack, writePack } from "./pack-writer.ts";
import { packSiteFiles } from "./site-files.ts";

/** `workerCode` is the bundle of workers/copy.ts. Each deploy's worker begins with the copy that it answers from. */
export async function writeCopy(
  site: string,
  cardPacks: CardPacks,
  dates: DataDates,
  workerCode: string,
): Promise<Copy> {
  const { packs: cards, cardSetting } = cardPacks;
  const cardKeys = new Set(cards.flatMap(({ keys }: WrittenPack): readonly string[] => keys));
  const written = [...(await packSiteFiles(site, cardKeys)), ...cards];
  const listed = ({ pack, keys }: WrittenPack): [string, string] => [pack.path, `\n${keys.join("\n")}\n`];
  const index: CopyIndex = { keys: Object.fromEntries(written.map(listed)), cardSetting };
  const indexPack = await writePack(site, [jsonEntry("file", JSON.stringify(index))]);
  const copy: Copy = {
    format: COPY_FORMAT,
    version: hashOf(indexPack.integrity, workerCode, JSON.stringify(dates)),
    dates,
    packs: [indexPack, ...written.map(({ pack }: WrittenPack): Pack => pack)],
  };
  writeFileSync(join(site, COPY_FILE), JSON.stringify(copy));
  writeFileSync(join(site, COPY_WORKER), `const COPY = ${JSON.stringify(copy)};\n${workerCode}`);
  return copy;
}
