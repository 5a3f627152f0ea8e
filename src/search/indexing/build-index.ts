/** Builds the whole index. */
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Reference } from "../../reference/model.ts";
import { FORMAT, MANIFEST, type Manifest, type OutdatedEntry, sizeOf } from "../format.ts";
import { JARGON } from "../query/jargon.ts";
import { anyFormOf } from "../words.ts";
import { corrections } from "./correction-sources.ts";
import { pageSources } from "./page-sources.ts";
import { type BuiltPart, buildPart } from "./part.ts";
import { type Content, referenceSources } from "./reference-sources.ts";
import { buildText } from "./text.ts";

export interface BuiltIndex {
  /** The manifest's file. */
  readonly manifest: Uint8Array;
  /** For each folder that the manifest names, where it is in the cache. */
  readonly folders: ReadonlyMap<string, string>;
}

/** Pagefind scores every occurrence of a word, so one that occurs this often is quicker to read from a list. */
const FREQUENT = 2000;

/** With cards and rules synced, editing a page can't change this part, so the dev server doesn't work it out again. */
const official = new WeakMap<
  Reference,
  { readonly cache: string; readonly frequent: number; readonly built: BuiltPart }
>();

async function referencePart(content: Content, cache: string, frequent: number): Promise<BuiltPart> {
  const { reference } = content;
  const known = official.get(reference);
  if (known?.cache === cache && known.frequent === frequent) return known.built;
  const built = await buildPart("reference", referenceSources(content), cache, (counts) =>
    [...counts].filter(([word, count]) => count >= frequent && word === anyFormOf(word)).map(([word]) => word),
  );
  if (reference.edition && reference.cards.length > 0) official.set(reference, { cache, frequent, built });
  return built;
}

function movedRules({ numbering }: Content): Record<string, string> {
  const renumbering = numbering?.renumbering() ?? {};
  const rules = JARGON.flatMap(({ definedBy = "" }) => (Object.hasOwn(renumbering, definedBy) ? [definedBy] : []));
  return Object.fromEntries(rules.map((rule) => [rule, renumbering[rule]?.rule ?? ""]));
}

export async function buildIndex(content: Content, cache: string, frequent: number = FREQUENT): Promise<BuiltIndex> {
  const reference = await referencePart(content, cache, frequent);
  const listed = [...reference.packing.lists.keys()];
  const corrected = corrections(content);
  const sources = [...pageSources(content.library, content.numbering), ...corrected.map(({ source }) => source)];
  const library = await buildPart("library", sources, cache, () => listed);
  const { text, home } = await buildText(reference.packing, library.packing, cache);
  const inLibrary = (id: string = ""): number => sizeOf(reference.part) + (library.numbers.get(id) ?? 0);
  const playable = content.library.pages.flatMap((page) => [
    ...(page.scenarios.length > 0 ? [inLibrary(page.url)] : []),
    ...page.proves.flatMap((tie) => reference.numbers.get(tie.ruling) ?? []),
  ]);
  const outdated = corrected.flatMap(({ source, rulings }) =>
    rulings.flatMap((id): OutdatedEntry | [] => {
      const ruling = reference.numbers.get(id);
      if (ruling === undefined) return [];
      const proofs = content.library.proofsOf(id).map(({ url }) => inLibrary(url));
      return { ruling, correction: inLibrary(source.id), proofs, rule: reference.numbers.get(source.entry.rule ?? "") };
    }),
  );
  const manifest: Manifest = {
    format: FORMAT,
    reference: reference.part,
    library: library.part,
    text,
    playable: [...new Set(playable)].sort((a, b) => a - b),
    outdated,
    movedRules: movedRules(content),
  };
  const homes = [
    [reference.part.folder, reference.home],
    [library.part.folder, library.home],
    [text.folder, home],
  ] as const;
  return {
    manifest: gzipSync(JSON.stringify(manifest)),
    folders: new Map(homes.map(([folder, cached]) => [folder, join(cached, folder)])),
  };
}

export function writeIndex(index: BuiltIndex, target: string): void {
  mkdirSync(target, { recursive: true });
  for (const [folder, cached] of index.folders) cpSync(cached, join(target, folder), { recursive: true });
  writeFileSync(join(target, MANIFEST), index.manifest);
}
