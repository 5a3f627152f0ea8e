/** Oracle text to a card's definition. Every word of every face is read, or the card is refused. */

import type { CardDefinition } from "../cards/index.ts";
import { readCard } from "./abilities/card.ts";
import { grammar } from "./language.ts";
import type { CompileResult, PrintedCard } from "./printed.ts";
import { tidyCard } from "./tidy.ts";

export type { CompileResult, PrintedCard, PrintedFace } from "./printed.ts";

export function compileCard(printed: PrintedCard): CompileResult {
  const result = readCard(printed, grammar);
  if (!result.ok) return result;
  const card: CardDefinition = tidyCard(result.card);
  return { ok: true, card };
}
