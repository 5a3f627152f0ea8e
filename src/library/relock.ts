/** Writes the card lock anew. */
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { CardDefinition } from "../cards/index.ts";
import { same } from "../cards/same.ts";
import type { Reference } from "../reference/model.ts";
import { formatLock, LOCK_FILE, LockError, readLock } from "./card-lock.ts";
import { runAndListCards, standingCards } from "./cards-in-use.ts";
import { createCatalog } from "./catalog.ts";
import { judgeRun } from "./errata.ts";
import { readExamples } from "./examples.ts";
import type { Finding } from "./finding.ts";
import { allGames, lineInFile } from "./games.ts";
import { exclusively, replaceFile } from "./rewrite.ts";

export interface Relocked {
  readonly total: number;
  readonly added: readonly string[];
  readonly changed: readonly string[];
  readonly removed: readonly string[];
  /** Scripts that ended early, and so may use more cards, or that errata have overtaken. While there are any, no card is removed. */
  readonly findings: readonly Finding[];
}

export function relock(root: string, reference: Reference): Promise<Relocked> {
  return exclusively(root, "card-lock", async () => {
    const before = new Map(lockSoFar(root, reference).map((card) => [card.name, card]));
    const catalog = createCatalog(reference, [...before.values()]);
    const { lookup } = catalog;
    const heldBack: CardDefinition[] = [];
    const { cards, findings } = standingCards(root, lookup);
    for (const script of [...allGames(root).map((game) => ({ ...game, line: 1 })), ...readExamples(root)]) {
      const { file, line, source } = script;
      const run = runAndListCards(root, source, lookup);
      const { problem } = run.report;
      cards.push(...run.cards);
      const { errata } = judgeRun(run.report, catalog, (locked) => runAndListCards(root, source, locked).report);
      if (errata) {
        heldBack.push(...errata.flatMap((name) => before.get(name) ?? []));
        findings.push({ file, line, ...overtakenBy(errata) });
      } else if (problem)
        findings.push({ file, line: line + lineInFile(script, problem.line) - 1, message: problem.message, fix: "" });
      // Lets the timer run that tells waiting commands this one is alive.
      await setImmediate();
    }

    const kept = findings.length > 0 ? [...before.values()] : [];
    const after = new Map([...kept, ...cards, ...heldBack].map((card) => [card.name, card]));
    replaceFile(join(root, LOCK_FILE), formatLock([...after.values()]));
    const names = [...after.keys()].sort();
    const differs = (name: string): boolean => !same(before.get(name), after.get(name));
    return {
      total: after.size,
      added: names.filter((name) => !before.has(name)),
      changed: names.filter((name) => before.has(name) && differs(name)),
      removed: [...before.keys()].filter((name) => !after.has(name)),
      findings,
    };
  });
}

function overtakenBy(errata: readonly string[]): Pick<Finding, "message" | "fix"> {
  return {
    message: `The scenario passes only with ${errata.join("; ") || "its cards"} as locked, so the lock keeps that reading.`,
    fix: "Bring the scenario and its page up to date with today's text, then run `npm run lock` again.",
  };
}

function lockSoFar(root: string, reference: Reference): CardDefinition[] {
  try {
    return readLock(root);
  } catch (error) {
    if (!(error instanceof LockError)) throw error;
    if (reference.cards.length > 0) return [];
    throw new LockError(
      `${LOCK_FILE} can't be read, and writing it anew needs the official cards. Run \`npm run sync\`.`,
    );
  }
}
