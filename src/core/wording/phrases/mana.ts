/** Labels and parts of sentences, for mana. */

import { listed } from "../names.ts";

export function noMana(): string {
  return "no mana";
}

export function withReplacements(names: readonly string[]): string {
  return `, with ${listed(names)} applied${names.length > 1 ? " in every order" : ""}`;
}

export function toTakeColorFrom(): string {
  return "take a color from";
}

export function noTypeDefined(): string {
  return "no type of mana is defined";
}

export function amountIsZero(): string {
  return "the amount is zero";
}

export function phyrexianMana(): string {
  return "Phyrexian mana";
}
