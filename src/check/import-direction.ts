/**
 * Which folder of src/ may import which. .dependency-cruiser.mjs turns this into rules for scripts, and as that tool
 * can't read .astro files, they are checked here.
 */
import { join, posix } from "node:path";
import ts from "typescript";
import { filesIn, lineAt, readText } from "../library/files.ts";
import type { Finding } from "../library/finding.ts";

/** Every folder, top first, as in the table in docs/architecture.md. Each may import those after it. */
export const FOLDERS: readonly string[] = [
  ...[
    "cli",
    "api",
    "check",
    "sweep",
    "pages",
    "layouts",
    "components",
    "site",
    "styles",
    "offline",
    "practice",
    "ask",
    "search",
    "playground",
  ],
  ...["views", "library", "markup", "reference", "together", "scenario", "staging", "oracle", "core", "cards"],
];

/** The folders that may import only some of those after them. */
const ONLY: Readonly<Record<string, readonly string[]>> = {
  together: ["staging", "scenario", "core", "cards"],
  staging: ["core", "cards"],
  sweep: ["library", "reference", "staging", "oracle", "core", "cards"],
  views: ["markup", "reference"],
  library: ["markup", "reference", "together", "scenario", "oracle", "cards"],
  markup: [],
  reference: ["cards"],
  scenario: ["staging", "core", "cards"],
  oracle: ["cards"],
};

export function mayImport(folder: string): readonly string[] {
  return ONLY[folder] ?? FOLDERS.slice(FOLDERS.indexOf(folder) + 1);
}

/** The paths that a component's frontmatter and scripts import, and those of the scripts that it loads. */
function importsOf(text: string): { readonly path: string; readonly at: number }[] {
  const code = [...text.matchAll(/^---$.*?^---$|<script\b[^>]*(?<!\/)>.*?<\/script>/gms)];
  return code.flatMap(({ 0: block, index }: RegExpExecArray) => [
    ...ts
      .preProcessFile(block)
      .importedFiles.map(({ fileName, pos }: ts.FileReference) => ({ path: fileName, at: index + pos })),
    ...(/^<script\b[^>]*\ssrc="([^"]+)"/.exec(block)?.slice(1) ?? []).map((path: string) => ({ path, at: index })),
  ]);
}

function upwardImports(root: string, file: string): Finding[] {
  const text = readText(join(root, file));
  const own = file.split("/")[1] ?? "";
  return importsOf(text).flatMap(({ path, at }): Finding[] => {
    const [top, folder = ""] = posix.join(posix.dirname(file), path).split("/");
    if (!path.startsWith(".") || top !== "src" || folder === own || mayImport(own).includes(folder)) return [];
    const fix = "Move what both need to a folder below them: docs/architecture.md has the order.";
    return [{ file, line: lineAt(text, at), message: `src/${own} may not import src/${folder}.`, fix }];
  });
}

/** The folders that have no place in the order, and the imports in .astro files that go against it. */
export function checkImportDirection(root: string): Finding[] {
  const files = filesIn(root, "src");
  const firstFiles = new Map(
    files.toReversed().map((file: string): [string, string] => [file.split("/")[1] ?? "", file]),
  );
  const unplaced = [...firstFiles]
    .filter(([folder]: [string, string]): boolean => !FOLDERS.includes(folder))
    .map(([folder, file]: [string, string]): Finding => {
      const fix = "Add it to FOLDERS in src/check/import-direction.ts, and to the table in docs/architecture.md.";
      return { file, line: 1, message: `src/${folder} has no place in the order of imports.`, fix };
    });
  const components = files.filter((file: string): boolean => file.endsWith(".astro"));
  return [...unplaced, ...components.flatMap((file: string): Finding[] => upwardImports(root, file))];
}
