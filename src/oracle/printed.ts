/** What the compiler takes and gives. */

import type { CardDefinition } from "../cards/index.ts";

export interface PrintedFace {
  readonly name: string;
  /** Such as "{2}{G}"; "" when there is none. */
  readonly manaCost: string;
  readonly typeLine: string;
  /** Oracle text, one ability a line. Reminder text may be left in. */
  readonly text: string;
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
  readonly defense?: string;
  /** Letters from WUBRG. Without them, the color indicator and the mana cost decide. */
  readonly colors?: readonly string[];
  readonly colorIndicator?: readonly string[];
}

export interface PrintedCard {
  readonly name: string;
  /** Scryfall's layout, such as "normal", "transform" or "split". */
  readonly layout: string;
  readonly faces: readonly PrintedFace[];
}

export type CompileResult =
  { readonly ok: true; readonly card: CardDefinition } | { readonly ok: false; readonly unread: string[] };
