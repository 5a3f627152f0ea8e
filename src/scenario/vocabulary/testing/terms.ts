import { readFileSync } from "node:fs";

/** The words that a field can hold, read from the vocabulary's source so that a new one can't go untried. */
export function termsOf(file: string, field: string): string[] {
  const source = readFileSync(new URL(`../../../cards/${file}.ts`, import.meta.url), "utf8").replace(
    /\/\*\*[\s\S]*?\*\//g,
    "",
  );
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
