/** Reads contributors' files, however their editor saved them. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../reference/decode-text.ts";

/** A file's text with no byte order mark, and "\n" ending each line. */
export function readText(path: string): string {
  return decodeText(readFileSync(path)).replace(/\r\n?/g, "\n");
}

/** The files below a folder of the project, named from its root and sorted. Editors' hidden files are left out. */
export function filesIn(root: string, folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => !/^[.#]|~$/.test(entry.name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(root, `${folder}/${entry.name}`) : [`${folder}/${entry.name}`]))
    .sort();
}

/** The line, from 1, that holds the character at this offset. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
