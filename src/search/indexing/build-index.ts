/** Builds the whole index. */
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Reference } from "../../reference/model.ts";
import { FORMAT, MANIFEST, type Manifest, type OutdatedEntry, sizeOf } from "../format.ts";
import { JARGON } from "../query/jargon.ts";
import { type CachedBlocks, cachedBlocks } from "./blocks.ts";
import { corrections } from "./correction-sources.ts";
import { nameTable } from "./name-table.ts";
import { pageSources } from "./page-sources.ts";
import { type BuiltPart, buildPart } from "./part.ts";
import { questionsOf } from "./questions.ts";
import { type Content, referenceSources } from "./reference-sources.ts";
import { buildText } from "./text.ts";

export interface BuiltIndex {
  /** The manifest's file. */
  readonly manifest: Uint8Array;
  /** For each folder that the manifest names, where it is in the cache. */
  readonly folders: ReadonlyMap<string, string>;
}

interface BuiltReference extends BuiltPart {
  readonly names: CachedBlocks;
}

/**
 * Caches the official part of the index. With cards and rules synced, only a nickname can change it, so the dev server
 * seldom rebuilds it.
 */
const official = new WeakMap<Reference, { readonly basis: string; readonly built: BuiltReference }>();

async function referencePart(content: Content, cache: string): Promise<BuiltReference> {
  const { reference } = content;
  const known = official.get(reference);
  const basis = JSON.stringify([cache, ...content.library.nicknames]);
  if (known?.basis === basis) return known.built;
  const sources = referenceSources(content);
  const part = await buildPart("reference", sources, cache);
  const built = { ...part, names: await cachedBlocks(cache, "names", nameTable(sources, part.packing)) };
  if (reference.edition && reference.cards.length > 0) official.set(reference, { basis, built });
  return built;
}

function movedRules({ numbering }: Content): Record<string, string> {
  const renumbering = numbering?.renumbering() ?? {};
  const rules = JARGON.flatMap(({ definedBy = "" }) => (Object.hasOwn(renumbering, definedBy) ? [definedBy] : []));
  return Object.fromEntries(rules.map((rule) => [rule, renumbering[rule]?.rule ?? ""]));
}

export async function buildIndex(content: Content, cache: string): Promise<BuiltIndex> {
  const reference = await referencePart(content, cache);
  const corrected = corrections(content);
  const sources = [...pageSources(content.library, content.numbering), ...corrected.map(({ source }) => source)];
  const library = await buildPart("library", sources, cache);
  const { text, homes: textHomes } = await buildText(reference.packing, library.packing, cache);
  const inLibrary = (id: string = ""): number => sizeOf(reference.part) + (library.numbers.get(id) ?? 0);
  const playable = content.library.pages.flatMap((page) => [
    ...(page.scenarios.length > 0 && library.numbers.has(page.url) ? [inLibrary(page.url)] : []),
    ...page.proves.flatMap((tie) => reference.numbers.get(tie.ruling) ?? []),
  ]);
  const outdated = corrected.flatMap(({ source, rulings }) =>
    rulings.flatMap((id): OutdatedEntry | [] => {
      const ruling = reference.numbers.get(id);
      if (ruling === undefined) return [];
      const proofs = content.library
        .proofsOf(id)
        .flatMap(({ url }) => (library.numbers.has(url) ? inLibrary(url) : []));
      return { ruling, correction: inLibrary(source.id), proofs, rule: reference.numbers.get(source.entry.rule ?? "") };
    }),
  );
  const questions = await cachedBlocks(cache, "questions", [questionsOf(reference, library)]);
  const manifest: Manifest = {
    format: FORMAT,
    reference: reference.part,
    library: library.part,
    names: reference.names.blocks,
    text,
    questions: questions.blocks,
    playable: [...new Set(playable)].sort((a, b) => a - b),
    outdated,
    policy: content.reference.policy.map(({ kind }) => kind),
    hasPrintedNames: content.reference.printedNames.size > 0,
    movedRules: movedRules(content),
  };
  const homes = [
    [reference.part.entries.folder, reference.home],
    [reference.names.blocks.folder, reference.names.home],
    [library.part.entries.folder, library.home],
    [questions.blocks.folder, questions.home],
    ...textHomes,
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
