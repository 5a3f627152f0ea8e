/** "The chosen type" and the like mean what another ability of the same face chose (607.2d). */

import type { Ability } from "../../cards/index.ts";
import { field } from "../terms/search.ts";

const TYPES = ["creature type", "card type", "basic land type"];

/** Granted abilities included. */
function partsOf(node: unknown): unknown[] {
  return typeof node === "object" && node !== null ? [node, ...Object.values(node).flatMap(partsOf)] : [node];
}

/** The kind of choice that a part of a definition reads, if any. */
function choiceRead(part: unknown): unknown {
  if (part === "chosen color" || field(part, "colors") === "chosen") return "color";
  if (part === "chosen player") return "player";
  return part === "chosen number" ? "number" : field(part, "chosen");
}

function retyped(node: unknown, kind: string): unknown {
  if (typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) return node.map((part) => retyped(part, kind));
  const entries = Object.entries(node).map(([key, part]) =>
    key === "chosen" && TYPES.includes(part) ? [key, kind] : [key, retyped(part, kind)],
  );
  return Object.fromEntries(entries);
}

/** The abilities with "the chosen type" made the kind that is chosen, and the words for any choice that is never made. */
export function linked(abilities: readonly Ability[]): { abilities: readonly Ability[]; unread: string[] } {
  const made = new Set(
    partsOf(abilities).map((part) => (field(part, "do") === "choose" ? field(part, "choice") : undefined)),
  );
  const [kind, ...others] = TYPES.filter((type) => made.has(type));
  const whole = kind && others.length === 0 ? (retyped(abilities, kind) as Ability[]) : abilities;
  const unmade = new Set(
    partsOf(whole)
      .map(choiceRead)
      .filter((choice) => choice !== undefined && !made.has(choice)),
  );
  return { abilities: whole, unread: [...unmade].map((choice) => `the chosen ${choice}`) };
}

/** The words "the {1}{B} cost was paid", where no alternative cost of the face is that one. */
export function unofferedCosts(text: string, abilities: readonly Ability[]): string[] {
  const offered = abilities.flatMap((one) => (one.kind === "cast option" ? [one.cost?.mana] : []));
  return [...text.matchAll(/the ((?:\{[^{}]+\})+) cost was paid/g)].flatMap(([words, mana]) =>
    offered.includes(mana) ? [] : [words],
  );
}
