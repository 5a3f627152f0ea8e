/** Works out which cards belong in the card lock. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { CardDefinition, CardSource } from "../cards/index.ts";
import { PLAIN_CARDS } from "../scenario/any-card/needs.ts";
import type { Report } from "../scenario/report.ts";
import { PROP_NAMES } from "../together/stagings/props.ts";
import { readText } from "./files.ts";
import { didYouMean, type Finding } from "./finding.ts";
import { keptRuns } from "./kept-runs.ts";

const EXTRA_CARDS_FILE = "playgrounds/extra-cards.txt";

/** Every library starts with Wastes, and a reader who changes a board reaches for basic lands first. */
const BASIC_LANDS = ["Wastes", "Plains", "Island", "Swamp", "Mountain", "Forest"];

/** What a game may call for although nobody has named it: the basic lands, and the props of staged games. */
export const STOCK_CARDS: readonly string[] = [...new Set([...BASIC_LANDS, ...PROP_NAMES, ...PLAIN_CARDS])];

export interface Run {
  readonly report: Report;
  /** The cards that it looked up and found. */
  readonly cards: readonly CardDefinition[];
}

/** `root` is the project that keeps the run. */
export function runAndListCards(root: string, source: string, lookup: CardSource): Run {
  const { report, lookedUp } = keptRuns(root).run(source, { cards: lookup, boards: false });
  const found = [...lookedUp, ...report.about].map(lookup).flatMap((each) => (each.kind === "found" ? each.card : []));
  return { report, cards: [...new Set(found)] };
}

/** The cards that are locked whether or not a scenario uses them. */
export function standingCards(root: string, lookup: CardSource): { cards: CardDefinition[]; findings: Finding[] } {
  const path = join(root, EXTRA_CARDS_FILE);
  const lines = existsSync(path) ? readText(path).split("\n") : [];
  const cards = STOCK_CARDS.map(lookup).flatMap((found) => (found.kind === "found" ? [found.card] : []));
  const findings: Finding[] = [];
  for (const [index, name] of lines.map((line) => line.trim()).entries()) {
    if (name === "" || name.startsWith("#")) continue;
    const found = lookup(name);
    const place = { file: EXTRA_CARDS_FILE, line: index + 1 };
    if (found.kind === "found") cards.push(found.card);
    if (found.kind === "unsupported") {
      findings.push({ ...place, message: `The engine can't play ${found.name}.`, fix: "Remove the line." });
    }
    if (found.kind === "unknown") {
      const fix = didYouMean(found.suggestions, "Check its spelling, or run `npm run sync` for the official cards.");
      findings.push({ ...place, message: `No card is named "${name}".`, fix });
    }
  }
  return { cards, findings };
}
