/** Everything under /play/files/. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { foldName } from "../../cards/names.ts";
import { STOCK_CARDS } from "../../library/cards-in-use.ts";
import { loadCatalog } from "../../library/catalog.ts";
import { loadNumbering } from "../../library/load.ts";
import { readNicknames } from "../../library/nicknames.ts";
import { loadReference } from "../../reference/load.ts";
import { dataFolder, readNamesHeader } from "../../reference/store.ts";
import {
  type CardShard,
  FILES_PATH,
  FILES_VERSION,
  MANIFEST_FILE,
  type Manifest,
  PROPS_FILE,
} from "../downloads/layout.ts";
import { bundleClassic, bundleEditor } from "./bundles.ts";
import { cardFiles } from "./card-files.ts";
import { apiDeclarations } from "./declarations.ts";
import { hashOf } from "./hash.ts";

/** Each file's content, made when asked for, by its path. */
export type Files = ReadonlyMap<string, () => string | Uint8Array>;

export async function playgroundFiles(root: string): Promise<Files> {
  const withoutSucrase = { sucrase: join(root, "src/playground/sandbox/sucrase.ts") };
  const [runner, compiler, together, editor] = await Promise.all([
    bundleClassic(root, "src/playground/sandbox/worker.ts", withoutSucrase),
    bundleClassic(root, "src/oracle/compile.ts"),
    bundleClassic(root, "src/ask/playing/worker.ts"),
    bundleEditor(root),
  ]);
  const stripper = await bundleClassic(root, "src/playground/sandbox/stripper.ts");
  const declarations = JSON.stringify(apiDeclarations(root));
  const catalog = loadCatalog();
  const official = loadReference().cards.toSorted((a, b) => (a.edhrecRank ?? 1e9) - (b.edhrecRank ?? 1e9));
  const { nicknames } = readNicknames(root);
  const cards = cardFiles([...official, ...catalog.locked()], catalog.lookup, nicknames);

  const props: CardShard = STOCK_CARDS.map((name) => [foldName(name), catalog.lookup(name)]);
  const manifest: Manifest = {
    version: FILES_VERSION,
    runner: `runner-${hashOf(runner)}.js`,
    compiler: `compiler-${hashOf(compiler)}.js`,
    together: `together-${hashOf(together)}.js`,
    editor: `editor-${editor.hash}/`,
    stripper: `stripper-${hashOf(stripper)}.js`,
    declarations: `declarations-${hashOf(declarations)}.json`,
    cards: `cards-${hashOf(runner, compiler, together, String(cards.cardShards), JSON.stringify([catalog.lookup.words, ...nicknames]))}/`,
    cardShards: cards.cardShards,
    nameLists: cards.nameLists,
    onlyLocked: official.length === 0,
    hasPrintedNames: readNamesHeader(dataFolder()) !== undefined,
    words: catalog.lookup.words,
    renumbering: loadNumbering().renumbering(),
  };
  return new Map<string, () => string | Uint8Array>([
    [MANIFEST_FILE, () => JSON.stringify(manifest)],
    [manifest.runner, () => runner],
    [manifest.compiler, () => compiler],
    [manifest.stripper, () => stripper],
    [manifest.together, () => together],
    [manifest.cards + PROPS_FILE, () => JSON.stringify(props)],
    [manifest.declarations, () => declarations],
    ...[...editor.files].map(([name, content]) => [manifest.editor + name, () => content] as const),
    ...[...cards.files].map(([name, make]) => [manifest.cards + name, make] as const),
  ]);
}

/** `site` is the build's folder. */
export function writeFiles(files: Files, site: string): void {
  for (const [path, make] of files) {
    const file = join(site, FILES_PATH, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, make());
  }
}
