/** What can be done where a script ends, as plain JSON. Each `code` is a piece of script. */

import type { Quotation } from "../../cards/describe/quotation.ts";
import type { Cited } from "../cited.ts";

/** Something on the table that can be touched: an object by its key, or a player by their seat. */
export type Thing = `object ${number}` | `player ${number}`;

/** A sentence for a player, with its rule. */
export interface Reason extends Cited {
  readonly text: string;
}

export interface NextView {
  /** While there is a question there are no moves. */
  readonly question?: QuestionView;
  /** Resolving and going on to a later step. */
  readonly onward: readonly OnwardView[];
  /** For each player, the expression that names them in this script, such as "alice". */
  readonly players: readonly string[];
  readonly table?: TableView;
  /** The plays with the one object that the run asked about. */
  readonly moves?: readonly MoveView[];
}

export interface OnwardView {
  readonly kind: "resolve" | "combat damage" | "advance";
  readonly label: string;
  readonly code: string;
}

/** A play that a player might think of, legal or not. */
export interface MoveView {
  readonly kind: "play" | "cast" | "activate" | "special" | "attack" | "block";
  readonly label: string;
  /** The label is our paraphrase of a card's text. */
  readonly paraphrased?: boolean;
  /** The seat of the player who would make it. */
  readonly player: number;
  /** Such as `alice.cast(elves);`. Its choices are left open. An attack or a block has none, since it is declared with others. */
  readonly code?: string;
  /** Why it is illegal, if it is. */
  readonly obstacle?: Reason;
  /** Set when it has one legal target, so the game wouldn't ask. `before` and `after` go around any target's code. */
  readonly aim?: Aim;
  /** Set when the cards that help to pay for it are to be picked first, from this zone. */
  readonly helped?: { readonly zone: string; readonly before: string; readonly after: string };
}

export interface Aim {
  readonly target: Thing;
  readonly before: string;
  readonly after: string;
}

export interface QuestionView {
  readonly player: number;
  readonly prompt: string;
  /** The text that calls for the choice. */
  readonly quote?: Quotation;
  /**
   * The answer's shape. "one": an option. "many": a list of `min` to `max` options. "order": a list of all
   * the options. "number": from `min` to `max`. "divide": [option, amount] pairs that add up to `max`, each
   * at least `min`. "name": any card's name, as a string.
   */
  readonly shape: "one" | "many" | "order" | "number" | "divide" | "name";
  readonly min: number;
  readonly max: number;
  readonly options: readonly OptionView[];
}

export interface OptionView {
  readonly label: string;
  /** The label is our paraphrase of a card's text. */
  readonly paraphrased?: boolean;
  /** Such as `elves`, `"Elf"` or `true`. */
  readonly code: string;
  /** What stands for it on the table, unless another option stands there too. */
  readonly thing?: Thing;
  /** How much of the combat damage being divided would be lethal to it. */
  readonly lethal?: number;
  /** Why it can't be picked. */
  readonly obstacle?: Reason;
}

/** What a set-up can change, where the boards don't show it. */
export interface TableView {
  readonly cards: readonly CardStatus[];
  readonly seats: readonly SeatStatus[];
  readonly monarch?: number;
  readonly initiative?: number;
  readonly startingLife: number;
  readonly dayNight?: "day" | "night";
  readonly landsPlayed: number;
  readonly suppliesMana: boolean;
  /** The state-based actions that a set-up has left waiting, and the keys of the permanents that they will remove. */
  readonly due?: { readonly actions: readonly Reason[]; readonly leaving: readonly number[] };
  /** The attack or the blocks that are still to be declared. */
  readonly declarations: readonly DeclarationView[];
}

export interface CardStatus {
  readonly key: number;
  readonly code: string;
  /** As printed on the face that is up, whatever effects call it. */
  readonly name: string;
  readonly zone: string;
  readonly owner: number;
  readonly controller: number;
  readonly isPermanentCard: boolean;
  /** Whether it is a permanent that came under its controller's control this turn, with haste or without. */
  readonly isNew: boolean;
  readonly enchantedPlayer?: number;
  /** Undefined unless it is a commander. */
  readonly commanderCasts?: number;
  /** Undefined unless it is a double-faced permanent. */
  readonly transformed?: boolean;
  readonly designations: readonly string[];
}

export interface SeatStatus {
  readonly speed: number;
  readonly ringLevel: number;
  readonly hasCitysBlessing: boolean;
  /** The names in the Attraction deck, top first. */
  readonly attractions: readonly string[];
  readonly hasEnduringStory: boolean;
  readonly hasCompletedDungeon: boolean;
  readonly dungeon?: { readonly name: string; readonly room: string; readonly rooms: readonly string[] };
  /** By the key of each commander that has dealt any. */
  readonly commanderDamage: Readonly<Record<string, number>>;
}

export interface DeclarationView {
  readonly kind: "attack" | "block";
  readonly player: number;
  /** What can be attacked, or the attackers that this player could block. */
  readonly against: readonly Thing[];
  /** Each creature, with why it can't attack or block each of those, in their order. Null where it can. */
  readonly creatures: readonly { readonly thing: Thing; readonly obstacles: readonly (Reason | null)[] }[];
}
