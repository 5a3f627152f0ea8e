import { readFileSync } from "node:fs";

/** The vocabulary's source without its comments. Terms are read from it so that a new one can't go untried. */
function sourceOf(file: string): string {
  return readFileSync(new URL(`../../../cards/${file}.ts`, import.meta.url), "utf8").replace(/\/\*\*[\s\S]*?\*\//g, "");
}

/** The names of an interface's own fields. */
export function fieldsOf(file: string, name: string): string[] {
  const [, body = ""] = new RegExp(`interface ${name} \\{(.*?)\\n\\}`, "s").exec(sourceOf(file)) ?? [];
  return [...body.matchAll(/^ {2}readonly (\w+)/gm)].map(([, field = ""]) => field);
}

/** The plain words among the members of a union. */
export function wordsOf(file: string, name: string): string[] {
  const [, union = ""] = new RegExp(`type ${name} =([^{;]*)`).exec(sourceOf(file)) ?? [];
  return [...union.matchAll(/"([^"]+)"/g)].map(([, word = ""]) => word);
}

/** The words that a field can hold. */
export function termsOf(file: string, field: string): string[] {
  const source = sourceOf(file);
  const unions = source.matchAll(new RegExp(`readonly ${field}:((?:\\s*\\|?\\s*"[^"]+")+)`, "g"));
  return [
    ...new Set([...unions].flatMap(([, union = ""]) => [...union.matchAll(/"([^"]+)"/g)].map(([, word = ""]) => word))),
  ];
}

/** Whether the rules allow the action, which is really taken if they do. */
export function allowed(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (error instanceof Error && "rule" in error) return false;
    throw error;
  }
}
