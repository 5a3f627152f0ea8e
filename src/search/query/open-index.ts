import { PRINTED_NAMES_PATH, type PrintedAs, unpackPrintedNames } from "../../cards/printed-names.ts";
import type { PolicyKind } from "../../reference/policy/model.ts";
import { FORMAT, type Manifest } from "../format.ts";
import { type Entries, openEntries } from "./entries.ts";
import { download, type IndexFiles, readManifest, remembered } from "./files.ts";
import { type FullText, openFullText } from "./full-text.ts";
import { type Names, openNames } from "./names.ts";
import { openQuestions, type PageQuestions } from "./resemblance.ts";

/** One deploy's index. Each part of it is downloaded when first asked for. */
export interface Index {
  readonly entries: Entries;
  readonly names: Names;
  readonly fullText: FullText;
  questions(): Promise<PageQuestions>;
  /** The terms that are costly to fetch, with how often each occurs. */
  readonly common: ReadonlyMap<string, number>;
  /** The manifest's `movedRules`. */
  readonly movedRules: ReadonlyMap<string, string>;
  /** The tournament documents that are synced. */
  readonly policy: readonly PolicyKind[];
  /** Gives one of the files of printed names, if the site has them. */
  readonly printedNames: ((file: string) => Promise<readonly PrintedAs[]>) | undefined;
}

export async function openIndex(files: IndexFiles): Promise<Index> {
  const manifest = await readManifest<Manifest>(files);
  if (manifest.format !== FORMAT) {
    throw new Error(`The search index has format ${manifest.format} and this page reads ${FORMAT}. Reload the page.`);
  }
  const entries = openEntries(files, manifest);
  const printedNames = async (file: string): Promise<readonly PrintedAs[]> =>
    unpackPrintedNames(await download(files, `..${PRINTED_NAMES_PATH}${file}`, {}));
  return {
    policy: manifest.policy,
    printedNames: manifest.hasPrintedNames ? remembered(8, printedNames) : undefined,
    entries,
    names: openNames(files, manifest.names),
    fullText: openFullText(files, manifest.text, entries),
    questions: openQuestions(files, manifest.questions),
    common: new Map(Object.entries(manifest.text.common)),
    movedRules: new Map(Object.entries(manifest.movedRules ?? {})),
  };
}
