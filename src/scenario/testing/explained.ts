/** Plays invented cards inside a unit test, and reads what a player would be told. */

import { loadCatalog } from "../../library/catalog.ts";
import { compileCard } from "../../oracle/compile.ts";
import type { Card, Player, PutOptions, Table, Zone } from "../api.ts";
import { defineCard, scenario } from "../index.ts";
import type { Report } from "../report.ts";
import { playScenario, type RunOptions } from "../run.ts";

/** A card that costs nothing. A creature is a 2/2, and a planeswalker has 3 loyalty. */
export function invent(
  player: Player,
  zone: Exclude<Zone, "stack">,
  [name, typeLine, text = ""]: readonly [name: string, typeLine: string, text?: string],
  options?: PutOptions,
): Card {
  const size = typeLine.includes("Creature") && { power: 2, toughness: 2 };
  const loyalty = typeLine.includes("Planeswalker") && { loyalty: 3 };
  defineCard({ name, typeLine, text, manaCost: typeLine.includes("Land") ? "" : "{0}", ...size, ...loyalty });
  return player.put(zone, name, options);
}

/** The whole report, with its boards. A script that stops short is an error. */
export function explained(script: (table: Table) => void, options: Partial<RunOptions> = {}): Report {
  const cards = loadCatalog().lookup;
  const report = playScenario(scenario(script), { cards, compile: compileCard, next: true, ...options });
  if (report.problem) throw new Error(report.message);
  return report;
}

export function storyOf(script: (table: Table) => void): string[] {
  return explained(script).steps.map(({ text }) => text);
}
