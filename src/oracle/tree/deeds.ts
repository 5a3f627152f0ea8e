/** What a verb phrase means: its effects, and what they leave for later words to speak of. */

import type { Amount, Effect, Filter, Ref, TokenSpec, Zone } from "../../cards/index.ts";
import type { Effects, Thing } from "./meanings.ts";
import type { Participle } from "./references.ts";
import type { Cue, Introduction } from "./wrappers.ts";

/** An effect on objects, after which they are "it", "the exiled card" or "exiled this way". */
export interface Action {
  readonly deed: "act on";
  readonly thing: Thing;
  readonly participle: Participle;
  readonly effect: (what: Ref) => Effect;
  /** Where the objects are afterwards, if the effect says. */
  readonly to?: Zone;
  /** They are the cards that "the rest" is the rest of. */
  readonly makesPile?: boolean;
  /** No one else sees them, so "it" doesn't mean them. */
  readonly isHidden?: boolean;
  /** They are new, and of this kind if later words can make more of "those tokens". */
  readonly creates?: { readonly token: TokenSpec | undefined };
  /** The effects as a whole, given the one above and the reference to the objects afterwards. */
  readonly within?: (effects: Effects, afterwards: Ref) => Effects;
  readonly cues?: readonly Cue[];
}

/** Effects on objects that stay where they are. "It" goes on meaning the ones that were affected. */
export interface Affecting {
  readonly deed: "affect";
  readonly thing: Thing;
  readonly effects: (what: Ref) => Effects;
  /** They start a continuous effect, which would do nothing to an object that has gone. */
  readonly lasts?: boolean;
}

/** The last effect comes to a number, which is then "that much" and "the life lost this way". */
export interface Measuring {
  readonly deed: "measure";
  readonly participle: Participle;
  readonly of: Deed;
  /** What is known of what was measured, such as the kind of counter. */
  readonly filter?: Filter;
}

/** The targets that the phrase asks for share an amount, which is announced with them (601.2d). */
export interface Dividing {
  readonly deed: "divide";
  readonly amount: Amount;
  readonly among: Thing;
  readonly of: Deed;
}

/** Plain effects leave nothing new to speak of. */
export type Deed = Effects | Action | Affecting | Measuring | Dividing | Introduction<Effects>;
