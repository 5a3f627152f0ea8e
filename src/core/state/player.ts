/** One player, and their mana. */

import type { ManaRider, ManaType, ManaUse, PlayerMark } from "../../cards/index.ts";
import type { Context } from "./context.ts";
import type { ObjectId, PlayerId } from "./ids.ts";
import type { Counts, OwnedSticker } from "./object.ts";

export interface Mana {
  readonly type: ManaType;
  readonly snow?: boolean;
  readonly source?: ObjectId;
  readonly only?: { readonly use: ManaUse; readonly context: Context };
  readonly rider?: ManaRider & { readonly context: Context };
  readonly uncounterable?: boolean;
  readonly keep?: "end of turn" | "end of combat";
}

export interface PlayerState {
  readonly name: string;
  /**
   * Players with the same number are teammates, who sit together and share their turns. Without teams, each player has
   * a different number.
   */
  readonly team: number;
  /** Teammates always have the same life total, and the same number of poison counters. */
  readonly life: number;
  readonly startingLife: number;
  readonly pool: readonly Mana[];
  readonly counters: Counts;
  readonly marks: readonly PlayerMark[];
  readonly speed: number;
  readonly stickers: readonly OwnedSticker[];
  /** The card that the player revealed as their companion, by the id that it has while it is outside the game. */
  readonly companion?: ObjectId;
  readonly lost: boolean;
  readonly drewFromNothing: boolean;
  readonly turnsToSkip: number;
  /** Who will control them in the next turn that they take, and how many extra turns will follow it. */
  readonly nextTurn?: { readonly controller: PlayerId; readonly extraTurns: number };
  /** Timestamps: when their latest turn began, and their latest two upkeeps, earlier first. */
  readonly turnBegan: number;
  /** The timestamp at which they last became the monarch. */
  readonly crownedAt?: number;
  readonly upkeeps: readonly [number, number];
  /** How often each commander has been cast from the command zone, by the commander's key. */
  readonly commanderCasts: Counts;
  readonly commanderDamage: Counts;
}
