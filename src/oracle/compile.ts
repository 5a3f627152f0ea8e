/** Oracle text to a card's definition. Every word of every face is read, or the card is refused. */

import { readCard } from "./abilities/card.ts";
import { grammar } from "./language.ts";
import type { CompileResult, PrintedCard } from "./printed.ts";
import { strayWords } from "./sense.ts";
import { tidyCard } from "./tidy.ts";

export type { CompileResult, PrintedCard, PrintedFace } from "./printed.ts";

export function compileCard(printed: PrintedCard): CompileResult {
  const result = readCard(printed, grammar);
  if (!result.ok) return result;
  const card = tidyCard(result.card);
  const unread = card.faces.flatMap(strayWords);
  return unread.length > 0 ? { ok: false, unread } : { ok: true, card };
}
