/** Removes the scaffolding that reading leaves in a definition: names that nothing reads, and absent fields. */

import type { Ability, CardDefinition, Effect } from "../../cards/index.ts";
import { contains, field, holds, nameRead } from "../terms/search.ts";

function countReads(node: unknown, reads = new Map<string, number>()): Map<string, number> {
  contains(node, (part) => {
    const name = nameRead(part);
    if (name !== undefined) reads.set(name, (reads.get(name) ?? 0) + 1);
    return false;
  });
  return reads;
}

/** Effects that work out their references later than they start, or more than once. */
const NESTING = /^(may|try|pay|if|flip|roll|for each|repeat|either|delay|reflexive|replace)$/;

function replaceRead(node: unknown, name: string, value: unknown): unknown {
  if (nameRead(node) === name) return value;
  if (typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) return node.map((part) => replaceRead(part, name, value));
  return Object.fromEntries(Object.entries(node).map(([key, part]) => [key, replaceRead(part, name, value)]));
}

/** Drops a selection or note that nothing reads, and folds one into the next effect if only that reads it. */
function inline(effects: readonly Effect[], reads: ReadonlyMap<string, number>): Effect[] {
  const kept: Effect[] = [];
  for (const effect of effects.toReversed()) {
    const value = effect.do === "note" ? effect.amount : effect.do === "select" ? effect.what : undefined;
    const { as: name = "" } = effect;
    const next = kept[0];
    const isOwn = field(value, "ref") !== "chosen" || name.endsWith("*");
    if (value !== undefined && isOwn && !reads.has(name)) continue;
    const local = next && value !== undefined && isOwn ? (countReads(next).get(name) ?? 0) : 0;
    const sameChooser =
      field(value, "ref") !== "chosen" || JSON.stringify(field(effect, "who")) === JSON.stringify(field(next, "who"));
    // In the amount of damage, "each" means the recipient.
    const isDirect = effect.do === "note" ? !holds(value, "each") : local === 1;
    const isFixedNow =
      next &&
      !NESTING.test(next.do) &&
      !contains(next, (part) => field(part, "change") === "rule" || field(part, "ref") === "rest");
    if (isFixedNow && local === reads.get(name) && isDirect && sameChooser)
      kept[0] = replaceRead(next, name, value) as Effect;
    else kept.unshift(effect);
  }
  return kept;
}

function rename(name: string, names: Map<string, string>): string {
  if (!names.has(name))
    names.set(name, String.fromCharCode(97 + (names.size % 26)).repeat(1 + Math.floor(names.size / 26)));
  return names.get(name) as string;
}

function copy(node: unknown, reads: ReadonlyMap<string, number>, names: Map<string, string>): unknown {
  if (typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) {
    const parts = field(node[0], "do") === undefined ? node : inline(node, reads);
    return parts.map((part) => copy(part, reads, names));
  }
  const tidied: Record<string, unknown> = {};
  for (const key in node) {
    const part = (node as Record<string, unknown>)[key];
    if (part === undefined || (key === "as" && !reads.has(part as string))) continue;
    if (key === "abilities" && Array.isArray(part)) tidied[key] = tidy(part);
    else if (key === "as" || key === "excessAs" || (key === "name" && nameRead(node) !== undefined))
      tidied[key] = rename(part as string, names);
    else tidied[key] = copy(part, reads, names);
  }
  return tidied;
}

/** Cards with a line in common share its abilities. */
const tidiedAbilities = new WeakMap<Ability, unknown>();

function tidyAlone(ability: Ability): unknown {
  const tidied = tidiedAbilities.get(ability) ?? copy(ability, countReads(ability), new Map());
  tidiedAbilities.set(ability, tidied);
  return tidied;
}

/** The same abilities, with saved names "a", "b" and so on. A spell shares its names with its additional costs. */
function tidy(abilities: readonly Ability[]): Ability[] {
  const isCast = (ability: Ability): boolean => ability.kind === "spell" || ability.kind === "extra cost";
  if (!abilities.some(isCast)) return abilities.map(tidyAlone) as Ability[];
  const castReads = countReads(abilities.filter(isCast));
  const castNames = new Map<string, string>();
  return abilities.map((one) => (isCast(one) ? copy(one, castReads, castNames) : tidyAlone(one)) as Ability);
}

export function tidyCard(card: CardDefinition): CardDefinition {
  return copy(card, new Map(), new Map()) as CardDefinition;
}
