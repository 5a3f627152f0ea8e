/**
 * The games in playgrounds/. A file holds one game, as its default export, or several, each exported under a name.
 * The id of a named game is its file's id, "#" and its name, such as "cards/rhystic-study#opponentPays".
 */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { AnyNode } from "acorn";
import { nameOf, type ParsedScript, parseScript, ScriptError } from "../scenario/script-syntax.ts";
import { filesIn, readText } from "./files.ts";

export interface Game {
  /** Absent for a file's only game. */
  readonly name?: string;
  /** A script that plays this game alone, as its default export. */
  readonly source: string;
  /** The file's line for each line of `source`. Absent when `source` is the whole file. */
  readonly lines?: readonly number[];
}

export interface FiledGame extends Game {
  readonly id: string;
  /** From the project's root. */
  readonly file: string;
}

/** A named game's lines in its file, with the blank lines and comments above it. */
interface Extent {
  readonly name: string;
  readonly first: number;
  readonly declaredAt: number;
  readonly last: number;
}

function gameNameOf(statement: AnyNode): string | undefined {
  if (statement.type !== "ExportNamedDeclaration" || statement.declaration?.type !== "VariableDeclaration") return;
  const [{ id, init } = {}, ...others] = statement.declaration.declarations;
  const isGame = init?.type === "CallExpression" && nameOf(init.callee).startsWith("scenario");
  return isGame && others.length === 0 && id?.type === "Identifier" ? id.name : undefined;
}

/** The name that a statement exports as the default, which is "" for any other value. Undefined if it exports none. */
function defaultIn(statement: AnyNode): string | undefined {
  if (statement.type === "ExportDefaultDeclaration")
    return statement.declaration.type === "Identifier" ? statement.declaration.name : "";
  if (statement.type !== "ExportNamedDeclaration") return undefined;
  const specifier = statement.specifiers.find(({ exported }) => nameOf(exported) === "default");
  return specifier && nameOf(specifier.local);
}

function extentsIn({ program: { body }, lineAt }: ParsedScript): Extent[] {
  return body.flatMap((statement, at): Extent | [] => {
    const name = gameNameOf(statement);
    const before = body[at - 1];
    const declaredAt = lineAt(statement.start);
    const first = Math.min(declaredAt, before ? lineAt(before.end) + 1 : 1);
    return name === undefined ? [] : { name, first, declaredAt, last: lineAt(statement.end) };
  });
}

function exportsOf(text: string): { readonly named: Extent[]; readonly asDefault?: string } {
  try {
    const script = parseScript(text);
    return { named: extentsIn(script), asDefault: script.program.body.flatMap((one) => defaultIn(one) ?? [])[0] };
  } catch (error) {
    // Running the whole file reports its syntax error.
    if (error instanceof ScriptError) return { named: [] };
    throw error;
  }
}

function namedExtents(text: string): Extent[] {
  if (/^export default\b/m.test(text)) return [];
  const { named, asDefault } = exportsOf(text);
  return asDefault === undefined ? named : [];
}

/** The named games that are never played, because the script's default export is another game. */
export function skippedGames(source: string): { readonly name: string; readonly line: number }[] {
  // Few scripts have a named game at all, and the rest needn't be parsed.
  if (!/=\s*scenario/.test(source)) return [];
  const { named, asDefault } = exportsOf(source);
  if (asDefault === undefined) return [];
  return named.filter(({ name }) => name !== asDefault).map(({ name, declaredAt }) => ({ name, line: declaredAt }));
}

/** `text` is a scenario file's. Each named game keeps whatever in the file isn't another game, such as `about`. */
export function gamesIn(text: string): Game[] {
  const extents = namedExtents(text);
  if (extents.length === 0) return [{ source: text }];
  const all = text.split("\n").map((words, index) => {
    const line = index + 1;
    return { words, line, game: extents.find(({ first, last }) => first <= line && line <= last) };
  });
  return extents.map((extent): Game => {
    const kept = all.filter(({ game }) => game === undefined || game === extent);
    const source = kept.map(({ words, line }) =>
      line === extent.declaredAt ? words.replace(/export\s+(?:const|let|var)\s[^=]+=/, "export default") : words,
    );
    return { name: extent.name, source: source.join("\n"), lines: kept.map(({ line }) => line) };
  });
}

/** Where a line of a game's own script stands in its file. */
export function lineInFile({ lines }: Game, line: number = 1): number {
  return lines?.[line - 1] ?? line;
}

export function scenarioFile(id: string): string {
  return `playgrounds/${id.replace(/#.*/, "")}.ts`;
}

/** `file` is named from the root, such as "playgrounds/mana/exotic-orchard.ts". It has no games if it doesn't exist. */
export function readGames(root: string, file: string): FiledGame[] {
  const [, fileId] = /^playgrounds\/(.+)\.ts$/.exec(file) ?? [];
  if (fileId === undefined || !existsSync(join(root, file))) return [];
  return gamesIn(readText(join(root, file))).map((game) => ({
    ...game,
    id: game.name === undefined ? fileId : `${fileId}#${game.name}`,
    file,
  }));
}

export function scenarioFiles(root: string): string[] {
  return filesIn(root, "playgrounds").filter((file) => file.endsWith(".ts"));
}

export function allGames(root: string): FiledGame[] {
  return scenarioFiles(root).flatMap((file) => readGames(root, file));
}
