/** The scenarios printed in the manual and in pages' code blocks. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { filesIn, lineAt, readText } from "./files.ts";

export interface Example {
  readonly file: string;
  /** The line of its first statement. */
  readonly line: number;
  readonly source: string;
}

export function readExamples(root: string): Example[] {
  return ["README.md", "CONTRIBUTING.md", ...filesIn(root, "docs"), ...filesIn(root, "content")]
    .filter((file) => /\.mdx?$/.test(file) && existsSync(join(root, file)))
    .flatMap((file) => examplesIn(file, readText(join(root, file))));
}

/** A code block is an example when it exports a scenario. */
export function examplesIn(file: string, markdown: string): Example[] {
  return [...markdown.matchAll(/^[ \t]*```(?:ts|typescript|js|javascript)\b.*\n([\s\S]*?)^[ \t]*```/gm)]
    .map((block) => ({ file, line: lineAt(markdown, block.index) + 1, source: block[1] ?? "" }))
    .filter(({ source }) => /\bexport default scenario\(/.test(source));
}
