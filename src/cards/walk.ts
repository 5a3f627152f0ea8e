/** Looking through the nested parts of a definition. */

/** Sees each part with the name of the field that holds it. The items of a list have the list's field. */
export type PartTest = (part: unknown, field: string) => boolean;

/** Whether the test holds for the definition or anything inside it. */
export function somePart(part: unknown, test: PartTest, field = ""): boolean {
  if (part === undefined) return false;
  if (Array.isArray(part)) return part.some((item) => somePart(item, test, field));
  if (test(part, field)) return true;
  return (
    typeof part === "object" &&
    part !== null &&
    Object.entries(part).some(([name, inner]) => somePart(inner, test, name))
  );
}

/** Every word inside the definition, with its field. */
export function wordsWithin(definition: unknown): [field: string, word: string][] {
  const found: [string, string][] = [];
  somePart(definition, (part, field) => {
    if (typeof part === "string") found.push([field, part]);
    return false;
  });
  return found;
}

/** Fields that hold a card's own words, such as names, rather than the vocabulary's. */
const FREE_TEXT: readonly string[] = ["name", "as", "counter", "mark", "word", "subtypes", "leadsTo"];

/** Whether any of these terms of the vocabulary occurs in it, such as the reference "affected". */
export function mentions(definition: unknown, ...terms: readonly string[]): boolean {
  return somePart(
    definition,
    (part, field) => typeof part === "string" && terms.includes(part) && !FREE_TEXT.includes(field),
  );
}

/** Whether it has an X: as an amount, in a mana cost or as a loyalty cost. */
export function usesX(definition: unknown): boolean {
  return (
    mentions(definition, "X", "-X") ||
    somePart(definition, (part, field) => field === "mana" && String(part).includes("{X}"))
  );
}

type Fields = Record<string, unknown>;

/** Whether two parts say the same. An absent field equals an undefined one. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  for (const key in a) if (!same((a as Fields)[key], (b as Fields)[key])) return false;
  for (const key in b) if ((a as Fields)[key] === undefined && (b as Fields)[key] !== undefined) return false;
  return true;
}
