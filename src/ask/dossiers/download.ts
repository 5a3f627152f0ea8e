import { href } from "../../markup/href.ts";
import { downloadFailed } from "../../playground/downloads/files.ts";
import { openBlocks, readManifest, remembered } from "../../search/query/files.ts";
import { blockOf, CARD_HEADER, DOSSIERS_PATH, type Dossier, type DossierIndex } from "./dossier.ts";

const KEPT = 24;
const FILES = { root: href(DOSSIERS_PATH) };

let index: Promise<DossierIndex> | undefined;

const dossierOf = remembered(KEPT, async (name: string): Promise<Dossier | undefined> => {
  index ??= readManifest<DossierIndex>(FILES);
  const headers = { [CARD_HEADER]: encodeURIComponent(name) };
  const blocks = openBlocks<readonly Dossier[]>(FILES, await index, headers);
  return (await blocks.load(blockOf(name, blocks.length))).find((dossier: Dossier): boolean => dossier.name === name);
});

/** `names` are proper names. A card that is named twice comes once. */
export async function downloadDossiers(names: readonly string[]): Promise<readonly Dossier[]> {
  try {
    return (await Promise.all([...new Set(names)].map(dossierOf))).filter((dossier) => dossier !== undefined);
  } catch {
    // After a deploy the files have other names, so the next try starts from the manifest.
    index = undefined;
    throw downloadFailed("the cards’ texts and rulings");
  }
}
