/** Checks that the card lock holds the cards in use, as they compile today, and no others. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { same } from "../cards/same.ts";
import { LOCK_FILE } from "../library/card-lock.ts";
import { runAndListCards, standingCards } from "../library/cards-in-use.ts";
import { readExamples } from "../library/examples.ts";
import { lineAt, readText } from "../library/files.ts";
import type { Finding } from "../library/finding.ts";
import type { Project } from "./project.ts";
import type { Scope } from "./scope.ts";

export function checkLock(project: Project, scope: Scope): Finding[] {
  const { root, catalog, lockFinding } = project;
  if (lockFinding) return [lockFinding];
  const examples = scope.everything ? readExamples(root) : [];
  const standing = scope.everything ? standingCards(root, catalog.lookup) : { cards: [], findings: [] };
  const runs = [
    ...scope.scenarioIds.flatMap((id) => project.scenario(id) ?? []),
    ...examples.map(({ source }) => runAndListCards(root, source, catalog.lookup)),
  ];
  const used = new Map([...standing.cards, ...runs.flatMap((run) => run.cards)].map((card) => [card.name, card]));
  const locked = new Map(catalog.locked().map((card) => [card.name, card]));
  const allKnown = scope.everything && runs.every(({ report }) => !report.problem);

  const text = existsSync(join(root, LOCK_FILE)) ? readText(join(root, LOCK_FILE)) : "";
  const stale = (names: readonly string[], what: string): Finding[] => {
    if (names.length === 0) return [];
    const line = lineAt(text, text.indexOf(`\n{"name":${JSON.stringify(names[0])}`) + 1);
    const list = names.toSorted().slice(0, 8).join("; ") + (names.length > 8 ? ` and ${names.length - 8} more` : "");
    const message = `The card lock is stale: ${what} ${list}.`;
    return [{ file: LOCK_FILE, line, message, fix: "Run `npm run lock` and commit the result." }];
  };
  const missing = [...used.keys()].filter((name) => !locked.has(name));
  const changed = [...used.keys()].filter((name) => locked.has(name) && !same(locked.get(name), used.get(name)));
  const spare = allKnown ? [...locked.keys()].filter((name) => !used.has(name)) : [];
  return [
    ...standing.findings,
    ...stale(missing, "it lacks"),
    ...stale(changed, "errata or the compiler changed"),
    ...stale(spare, "nothing uses"),
  ];
}
