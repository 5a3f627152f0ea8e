/** What resolved spells and abilities leave in force. */

import type {
  Ability,
  Change,
  Duration,
  FaceDefinition,
  Ref,
  Replacement,
  TriggeredAbility,
} from "../../cards/index.ts";
import type { Rewording } from "../../cards/reword.ts";
import type { Context } from "./context.ts";
import type { Entity } from "./ids.ts";

/** Abilities that an object had in its last zone. They keep their keys, so that payments made for them are still theirs. */
export interface KeptAbilities {
  readonly change: "gain";
  readonly abilities: readonly Ability[];
  readonly keys: readonly string[];
}

/** A change with its choices made: a copy has its values, and a text change its words. */
export type AppliedChange =
  | Change
  | KeptAbilities
  | { readonly change: "become"; readonly face: FaceDefinition }
  | { readonly change: "merge"; readonly face: FaceDefinition; readonly onTop: boolean }
  | ({ readonly change: "reword" } & Rewording)
  | { readonly change: "text box"; readonly abilities: readonly Ability[] }
  | { readonly change: "insert word"; readonly words: string; readonly position: number };

interface Timed {
  readonly timestamp: number;
  readonly context: Context;
  readonly until: Duration;
  readonly madeOnTurn: number;
}

/** A continuous effect from a resolved spell or ability (611.2). */
export interface LastingChange extends Timed {
  /** Fixed objects and players, for a rule change whatever fits at the time, or a spell still to be cast. */
  readonly affects:
    | { readonly fixed: readonly Entity[] }
    | { readonly open: Ref }
    | { readonly next: Ref; readonly repeats?: boolean };
  readonly changes: readonly AppliedChange[];
}

export interface LastingReplacement extends Timed {
  readonly replacement: Replacement;
  readonly once?: boolean;
  /** It has had its one use, and lasts only for the rest of the damage dealt at that time (615.8). */
  readonly usedUp?: boolean;
  readonly shield?: number;
  readonly regeneration?: boolean;
}

export interface DelayedTrigger extends Timed {
  readonly ability: TriggeredAbility;
  readonly repeats: boolean;
  /** It waits for one particular step, known by how many steps of the turn come after it. */
  readonly stepsAhead?: number;
}
