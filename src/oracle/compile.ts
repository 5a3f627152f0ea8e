/** Oracle text to a card's definition. Every word of every face is read, or the card is refused. */

import { readCard } from "./abilities/card.ts";
import { grammar } from "./language.ts";
import type { CompileResult, PrintedCard } from "./printed.ts";

export type { CompileResult, PrintedCard, PrintedFace } from "./printed.ts";

export function compileCard(printed: PrintedCard): CompileResult {
  return readCard(printed, grammar);
}
