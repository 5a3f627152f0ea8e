/** Reads everything in content/. */
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { loadReference } from "../reference/load.ts";
import { type CitationSource, readCitations } from "./citations.ts";
import { filesIn, readText } from "./files.ts";
import { type Finding, formatFinding } from "./finding.ts";
import { topicSchema } from "./frontmatter.ts";
import type { Library, Page, Topic } from "./model.ts";
import { type NicknameSource, readNicknames } from "./nicknames.ts";
import { type Numbering, openNumbering } from "./numbering.ts";
import { type ChangeSource, outdatedIn, readChanges } from "./outdated.ts";
import { type PageSource, parsePage } from "./page-source.ts";
import { readRulesLock } from "./rules-lock.ts";
import { readYaml } from "./yaml-source.ts";

export interface LibrarySource {
  /** What could be read. */
  readonly library: Library;
  readonly pages: readonly PageSource[];
  readonly citations: readonly CitationSource[];
  readonly changes: readonly ChangeSource[];
  readonly nicknames: NicknameSource;
  /** Why the rest could not. */
  readonly findings: readonly Finding[];
}

export function readLibrary(root: string): LibrarySource {
  const sources = filesIn(root, "content")
    .filter((file) => /\.mdx?$/i.test(file))
    .map((file) => parsePage(file, readText(join(root, file))));
  const cited = readCitations(root);
  const changes = readChanges(root);
  const nicknames = readNicknames(root);
  const findings = [...[...sources, ...changes, nicknames].flatMap((source) => source.findings), ...cited.findings];

  const all = sources.flatMap(({ page }) => page ?? []).sort((a, b) => a.order - b.order);
  const topics = [...new Set(all.flatMap((page) => (page.kind === "ruling" && page.topic) || []).sort())]
    .map((slug) => ({ ...readTopic(root, slug, findings), slug, pages: all.filter((page) => page.topic === slug) }))
    .sort((a, b) => a.order - b.order);
  const guides = all.filter((page) => page.kind === "guide");
  const ofCards = all.filter((page) => page.kind === "card");
  const pages = [...topics.flatMap((topic) => topic.pages), ...guides, ...ofCards];

  const proofs = new Map<string, Page[]>();
  for (const page of pages) {
    for (const id of new Set(page.proves.map((tie) => tie.ruling))) proofs.set(id, [...(proofs.get(id) ?? []), page]);
  }
  const citations = new Map(cited.citations.map(({ rule, gloss, hash }) => [rule, { rule, gloss, hash }]));
  const outdated = outdatedIn(changes, pages);
  const library: Library = {
    topics,
    guides,
    pages,
    citations,
    outdated,
    nicknames: nicknames.nicknames,
    proofsOf: (ruling) => proofs.get(ruling) ?? [],
    unshowable: new Map(pages.flatMap((page) => page.cannotShow.map(({ ruling, reason }) => [ruling, reason]))),
  };
  return { library, pages: sources, citations: cited.citations, changes, nicknames, findings };
}

type TopicHeading = Pick<Topic, "title" | "description"> & { readonly order: number };

function readTopic(root: string, slug: string, findings: Finding[]): TopicHeading {
  const file = `content/rulings/${slug}/topic.yml`;
  const untitled = { title: slug, description: "", order: Number.MAX_SAFE_INTEGER };
  if (!existsSync(join(root, file))) {
    const fix = 'Create this file with three lines: "title: …", "description: …" and "order: 100".';
    findings.push({ file, line: 1, message: `The topic "${slug}" has no title.`, fix });
    return untitled;
  }
  const keys = Object.keys(topicSchema.shape);
  const source = readYaml(readText(join(root, file)), topicSchema, { file, linesBefore: 0, keys });
  findings.push(...source.findings);
  return source.value ?? untitled;
}

type Loaded = Map<string, { readonly stamp: string; readonly at: number; readonly library: Library }>;

// Astro loads this module once for its pages and once for its integrations.
const shared = globalThis as { judgecallLibraries?: Loaded };
shared.judgecallLibraries ??= new Map();
const loaded: Loaded = shared.judgecallLibraries;

/** The library, or an error that lists what can't be read. A build reads it once; the dev server sees each edit. */
export function loadLibrary(root: string = process.cwd()): Library {
  const known = loaded.get(root);
  if (known && (process.env.NODE_ENV === "production" || Date.now() - known.at < 100)) return known.library;
  const stamp = filesIn(root, "content")
    .map((file) => `${file} ${statSync(join(root, file)).mtimeMs}`)
    .join("\n");
  const { library, findings } = known?.stamp === stamp ? { ...known, findings: [] } : readLibrary(root);
  if (findings.length > 0) throw new Error(findings.map(formatFinding).join("\n"));
  loaded.set(root, { stamp, at: Date.now(), library });
  return library;
}

let numbering: Numbering | undefined;

/** The repository's rule numbers in the synced edition. It reads no page, so a broken page doesn't stop it. */
export function loadNumbering(): Numbering {
  const root = process.cwd();
  numbering ??= openNumbering(readRulesLock(root), readCitations(root).citations, loadReference());
  return numbering;
}
