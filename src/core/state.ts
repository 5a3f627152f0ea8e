/** A game as plain, immutable data. Keeping a reference to it is all that a snapshot takes. */

import type { Effect, Step, Zone } from "../cards/index.ts";
import type { LastKnownInformation } from "./state/characteristics.ts";
import type { Context, StackedAbility } from "./state/context.ts";
import type { PastEvent } from "./state/event.ts";
import type { ObjectId, PlayerId } from "./state/ids.ts";
import type { DelayedTrigger, LastingChange, LastingReplacement } from "./state/lasting.ts";
import type { Counts, GameObject, Item } from "./state/object.ts";
import type { PlayerState } from "./state/player.ts";

export type * from "./state/characteristics.ts";
export * from "./state/context.ts";
export type * from "./state/event.ts";
export * from "./state/ids.ts";
export type * from "./state/lasting.ts";
export * from "./state/object.ts";
export type * from "./state/player.ts";

export interface Turn {
  readonly number: number;
  /** Whose turn it is. Their teammates share it, so rules code asks `activePlayers` or `isActive`. */
  readonly active: PlayerId;
  readonly step: Step;
  /** The steps of this turn that are still to come. */
  readonly ahead: readonly Step[];
  readonly priority: PlayerId;
  /** How many lands each player has played this turn. */
  readonly landsPlayed: Counts;
  /** The players who have drawn their first card of this turn's draw step. */
  readonly drewInDrawStep: readonly PlayerId[];
  /** How often each ability has resolved, or had its once-a-turn option taken. See `tallyKey`. */
  readonly tallies: Counts;
  /** The step has begun, but its attackers or blockers are still to be declared. */
  readonly declaring?: "attackers" | "blockers";
  /** Blocks that some defending players have declared while others have yet to. */
  readonly blocks: readonly (readonly [ObjectId, ObjectId])[];
  readonly declaredBlocks: readonly PlayerId[];
  readonly anyAttackers: boolean;
  /** The bands that were declared in this combat. A member that has left combat is still listed. */
  readonly bands?: readonly (readonly ObjectId[])[];
  /** The attackers of this combat that something required to attack (506.7). */
  readonly hadToAttack?: readonly ObjectId[];
  /** An effect has ended the turn or the combat phase, so nobody gets priority before the next step (725). */
  readonly ending?: boolean;
  /** The game has been restarted, and its first turn begins once the effect that did so has resolved (728.4). */
  readonly restarting?: boolean;
  /** The creatures that dealt their combat damage in the first-strike step. */
  readonly struckFirst: readonly ObjectId[];
  /** Whose turn it last was, not counting extra turns. */
  readonly inOrder: PlayerId;
  readonly previousActive?: PlayerId;
  /** Who makes the active player's decisions, if not that player (724.5). */
  readonly controller?: PlayerId;
}

export interface State {
  readonly players: readonly PlayerState[];
  /** The objects, indexed by id. An object that has left its zone is in `departed` instead. */
  readonly objects: readonly (GameObject | undefined)[];
  readonly departed: readonly (LastKnownInformation | undefined)[];
  /** Every player's cards together, oldest arrival first: so the top of a library or the stack is last. */
  readonly zones: Readonly<Record<Zone, readonly ObjectId[]>>;
  readonly turn: Turn;
  /** The players who have extra turns coming, with the next turn first. */
  readonly extraTurns: readonly PlayerId[];
  /** What happens as an extra turn begins. `under` is how many extra turns are to come after that one. */
  readonly extraTurnEffects?: readonly {
    readonly under: number;
    readonly context: Context;
    readonly effects: readonly Effect[];
  }[];
  readonly changes: readonly LastingChange[];
  readonly replacements: readonly LastingReplacement[];
  readonly delayed: readonly DelayedTrigger[];
  /** Abilities that have triggered and aren't on the stack yet. */
  readonly triggered: readonly StackedAbility[];
  readonly history: readonly PastEvent[];
  readonly lastTurnHistory: readonly PastEvent[];
  readonly monarch?: PlayerId;
  readonly initiative?: PlayerId;
  readonly time?: "day" | "night";
  /** Set once the game is over. In a draw there are no winners. */
  readonly result?: { readonly winners: readonly PlayerId[] };
  /** The latest timestamp given out. */
  readonly clock: number;
  readonly seed: number;
  /** Coin flips (true for a win) and die rolls that a script has fixed, next first. */
  readonly flips: readonly boolean[];
  readonly rolls: readonly number[];
  /** The items that players have at hand for counters. */
  readonly items: readonly Item[];
  readonly manaSupplied: boolean;
  /** In a subgame: the game that is on hold, and how the spell that began the subgame goes on (730.1a). */
  readonly mainGame?: { readonly state: State; readonly context: Context; readonly losers: readonly Effect[] };
  /** It is a game of Commander or Brawl (903.1), even if the board leaves the commanders out. */
  readonly commanderVariant?: boolean;
  /** It is a game of Brawl (903.12). */
  readonly brawl?: boolean;
  /** Only the questions of the first release are asked, for a script that was written to answer those. See `ask.ts`. */
  readonly firstReleaseQuestions?: boolean;
  /** In a look-ahead (614.12): the entering object, which effects apply to but which nothing counts yet. */
  readonly prospect?: ObjectId;
  /** Replaced whenever something that the layers always read changes, so that their result can be reused. */
  readonly layerInputs: object;
}
