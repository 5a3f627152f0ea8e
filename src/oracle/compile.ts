/** Oracle text to a card's definition. Every word of every face is read, or the card is refused. */

import { type EditionWords, withEditionWords } from "../cards/index.ts";
import { readLine } from "./binding/read-line.ts";
import { readCard } from "./definition/card.ts";
import { strayWords } from "./definition/dangling-references.ts";
import type { Language } from "./definition/line-reader.ts";
import { tidyCard } from "./definition/saved-names.ts";
import { grammar } from "./grammar/index.ts";
import type { CompileResult, PrintedCard } from "./printed.ts";

export type { CompileResult, PrintedCard, PrintedFace } from "./printed.ts";

/** Twice the longest printed text. With the limit on the steps for each line, it bounds the time that a card takes. */
export const MAX_TEXT = 3000;

/** Compiles with an edition's subtypes and ability words as well as the built-in ones. */
export function compileUnder(words: EditionWords | undefined, printed: PrintedCard): CompileResult {
  return withEditionWords(words, () => compileCard(printed));
}

/** Compiles with the words in force: during a scenario those of its cards' edition, and otherwise the built-in ones. */
export function compileCard(printed: PrintedCard): CompileResult {
  return compileIn({ grammar, readLine }, printed);
}

export function compileIn(language: Language, printed: PrintedCard): CompileResult {
  if (printed.faces.some(({ name, text }) => name.length > MAX_TEXT || text.length > MAX_TEXT)) {
    return { ok: false, unread: [`(more than ${MAX_TEXT.toLocaleString("en-US")} characters of text on one face)`] };
  }
  const result = readCard(printed, language);
  if (!result.ok) return result;
  const card = tidyCard(result.card);
  const unread = card.faces
    .flatMap((face) => [face, face.flipped ?? face.prepareSpell ?? []].flat())
    .flatMap(strayWords);
  return unread.length > 0 ? { ok: false, unread } : { ok: true, card };
}
