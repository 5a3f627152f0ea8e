/** Replacing a printed color word or subtype throughout some text (612.2). */

import { COLORS } from "./terms.ts";
import { type Parts, rewrite, type Sort } from "./visit.ts";

/** Two subtypes, or two colors by their letters. */
export interface Rewording {
  readonly from: string;
  readonly to: string;
}

/** Names and mana symbols stay as they are, and so do the words of a keyword's rules, which aren't printed. */
export function reword<S extends Sort>(sort: S, text: Parts[S], { from, to }: Rewording): Parts[S] {
  const newColor = COLORS.find((color) => color === to);
  return rewrite(
    sort,
    text,
    newColor
      ? { color: (color) => (color === from ? newColor : color) }
      : { subtype: (subtype) => (subtype === from ? to : subtype) },
  );
}
