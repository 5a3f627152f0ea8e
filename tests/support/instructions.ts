/** Invented spells and shorthand for what they should compile to, for tests of the effect grammar. */

import type { Body, Filter, Ref } from "../../src/cards/index.ts";
import { abilitiesOf, isRefused } from "./invented-cards.ts";

/** The body of an invented card's last ability: a sorcery's, unless a type line is given. */
export function bodyOf(text: string, typeLine = "Sorcery"): Body {
  const { targets, effects, modes } = abilitiesOf(text, typeLine).at(-1) as Body;
  return { ...(targets && { targets }), effects, ...(modes && { modes }) };
}

export function effectsOf(text: string, typeLine?: string): Body["effects"] {
  return bodyOf(text, typeLine).effects;
}

export function spellIsRefused(text: string): boolean {
  return isRefused(text, "Sorcery");
}

export const CREATURE: Filter = { types: ["creature"] };
export const FIRST: Ref = { ref: "target", index: 0 };
export const SECOND: Ref = { ref: "target", index: 1 };
export const SAVED: Ref = { ref: "saved", name: "a" };

export function every(filter: Filter): Ref {
  return { ref: "all", filter };
}

export function pick(count: number, filter: Filter): Ref {
  return { ref: "chosen", from: every(filter), count };
}
