/** Comparing the parts of definitions, which are plain data. */

type Fields = Record<string, unknown>;

/** Whether two parts say the same. An absent field equals an undefined one. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  for (const key in a) if (!same((a as Fields)[key], (b as Fields)[key])) return false;
  for (const key in b) if ((a as Fields)[key] === undefined && (b as Fields)[key] !== undefined) return false;
  return true;
}
