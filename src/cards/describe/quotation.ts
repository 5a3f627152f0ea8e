/** An ability in the card's own words where its Oracle text is at hand, and otherwise in ours. */

import type { Ability, CardDefinition, OracleFace } from "../index.ts";
import { describeAbility } from "./index.ts";

export interface Quotation {
  readonly text: string;
  /** The words are ours, and might differ from the card's. */
  readonly paraphrased?: true;
}

export function ours(text: string): Quotation {
  return { text, paraphrased: true };
}

interface Printed {
  /** Without their reminder text. */
  readonly lines: readonly string[];
  /** All the abilities on those lines, as "Flying, haste" has two. */
  readonly shared: readonly Ability[];
}

/**
 * By the name of each card that has the ability, since cards share one where their lines differ only in that name.
 * A text-changing effect makes a new ability, so a changed one is never quoted as printed.
 */
const printed = new WeakMap<Ability, Map<string, Printed>>();

/** Ties each of the card's abilities to the lines that it was read from. */
export function noteOracleText(card: CardDefinition, oracle: readonly OracleFace[]): void {
  for (const face of card.faces.flatMap((one) => [one, one.flipped ?? one.prepareSpell ?? []].flat())) {
    const text = oracle.find(({ name }) => name === face.name)?.text.split("\n") ?? [];
    for (const ability of face.abilities) {
      const own = ability.oracleLines ?? [];
      const lines = own.flatMap((line) => text[line]?.replace(/ ?\([^()]*\)/g, "") || []);
      const shared = face.abilities.filter(({ oracleLines }) => oracleLines?.some((line) => own.includes(line)));
      if (lines.length === 0) continue;
      const byName = printed.get(ability) ?? new Map<string, Printed>();
      printed.set(ability, byName.set(face.name, { lines, shared }).set(card.name, { lines, shared }));
    }
  }
}

/**
 * Describes the ability in our words. A keyword or a plain mana ability has only one wording, so it isn't marked as a
 * paraphrase.
 */
function inOurWords(ability: Ability, self: string): Quotation {
  const text = describeAbility(ability, { self });
  return ability.kind === "keyword" || /^\{T\}: Add (\{.\})+\.$/.test(text) ? { text } : ours(text);
}

/** `self` is the name of the object that has it. */
export function quoteAbility(ability: Ability, self: string): Quotation {
  const own = printed.get(ability)?.get(self);
  return own && (own.shared.length === 1 || ability.kind !== "keyword")
    ? { text: own.lines.join(" ") }
    : inOurWords(ability, self);
}

/** One of several abilities to choose among. A line that holds two, such as two colors of mana, can't tell them apart. */
export function quoteAlone(ability: Ability, self: string): Quotation {
  const own = printed.get(ability)?.get(self);
  const rivals = own?.shared.filter(({ kind }) => kind === ability.kind) ?? [];
  return rivals.length > 1 ? inOurWords(ability, self) : quoteAbility(ability, self);
}

/** The printed line of one of the ability's `count` modes, if there is a line for each. */
export function quoteMode(ability: Ability, self: string, mode: number, count: number): Quotation | undefined {
  const lines = printed.get(ability)?.get(self)?.lines ?? [];
  const modes = lines.filter((line) => /^(•|\+ \{|\{P\})/.test(line));
  const text = modes.length === count ? modes[mode] : undefined;
  return text === undefined ? undefined : { text: text.replace(/^• /, "") };
}

/** An object's whole text. A line is quoted only while the object has every ability on it. */
export function quoteAbilities(abilities: readonly Ability[], self: string): Quotation[] {
  return abilities.flatMap((ability) => {
    const own = printed.get(ability)?.get(self);
    if (!own?.shared.every((other) => abilities.includes(other))) return [inOurWords(ability, self)];
    return own.shared[0] === ability ? own.lines.map((text) => ({ text })) : [];
  });
}
