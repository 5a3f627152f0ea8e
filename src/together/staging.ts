/** A staging: the cards on the table and the moves to make, as plain data that can be played and written as a script. */

import type { ActivatedAbility, CardDefinition, Step, Zone } from "../cards/index.ts";
import type { Counts, PlayerId } from "../core/state.ts";

export const ALICE = 0 as PlayerId;
export const BOB = 1 as PlayerId;

export function opponentOf(player: PlayerId): PlayerId {
  return player === ALICE ? BOB : ALICE;
}

export function playerName(player: PlayerId): string {
  return ["Alice", "Bob", "Carol", "Dave"][player] ?? "";
}

/** A card that can take part. Its id is the same in every game of a staging. */
export interface Role {
  readonly id: string;
  readonly card: CardDefinition;
  /** It is one of the cards asked about. Any other is a prop. */
  readonly asked: boolean;
}

export type StartingZone = Exclude<Zone, "stack">;

/** A card where it begins the game. */
export interface Piece extends Role {
  readonly owner: PlayerId;
  readonly zone: StartingZone;
  readonly token?: boolean;
  readonly tapped?: boolean;
  readonly counters?: Counts;
  readonly attachedTo?: Aim;
  /** In a library, it is at the bottom, where only a search finds it. */
  readonly buried?: boolean;
  readonly commander?: boolean;
  readonly faceDown?: boolean;
  readonly transformed?: boolean;
}

/** A player, the id of a piece, `TOP_OF_STACK` or `MADE_TOKEN`. */
export type Aim = PlayerId | string;

export const TOP_OF_STACK = "top of the stack";

/** The first token that was made in the game and is still there. */
export const MADE_TOKEN = "the token that was made";

export interface CardMove {
  readonly do: "cast" | "play" | "activate" | "turn face up";
  readonly by: PlayerId;
  readonly card: string;
  /** What is activated. Its number among the permanent's abilities is known only once the game is played. */
  readonly activating?: ActivatedAbility;

  readonly face?: string;
  readonly using?: string;
  readonly modes?: readonly number[];
  readonly x?: number;
  readonly paying?: Readonly<Record<string, number>>;
  readonly targets?: readonly Aim[];
  /** The ids of what is tapped for convoke or improvise, or exiled for delve. */
  readonly helpers?: readonly string[];
  /** What the player does, with "@" for the card: "activates @'s −2". */
  readonly told: string;
  /** A player would aim it at an opponent, or at what an opponent has. */
  readonly hostile?: boolean;
  /** In a loop: how many rounds came before this one. After the first, an illegal move is left out. */
  readonly round?: number;
  /** It is made in response, so the staging fails if the stack is empty by then. */
  readonly responds?: true;
}

export type Move =
  | CardMove
  /** It attacks the other player, unless `at` is a planeswalker. */
  | { readonly do: "attack"; readonly by: PlayerId; readonly card: string; readonly at?: string }
  | { readonly do: "block"; readonly by: PlayerId; readonly card: string; readonly attacker: string }
  | { readonly do: "resolve" | "resolve all" }
  /** With `told`, reaching that step is the point of the move, and the title says so. With `ends`, the point is the cleanup step on the way. */
  | {
      readonly do: "advance";
      readonly step: Exclude<Step, "untap">;
      readonly whose?: PlayerId;
      readonly told?: true;
      readonly ends?: true;
    };

export interface Staging {
  /** In the order in which they are set up, which gives their timestamps. */
  readonly pieces: readonly Piece[];
  /** The game opens in this player's precombat main phase. */
  readonly starter: PlayerId;
  readonly moves: readonly Move[];
  /** The id of the asked card that is doing its job. The others are each tried without their text. */
  readonly actor: string;
  /** What the players pick when a choice offers it. */
  readonly preferred: readonly Aim[];
  /** The index of the move with which the actor's job begins, where another card has done its own first. */
  readonly sequel?: number;
  /** The index of the move with which the actor is used a second time, once another card has restored it. */
  readonly encore?: number;
  /** How every coin flip goes for the player who flips. */
  readonly flips?: "win" | "lose";
  /** The player who begins at 1 life, and the one who begins with no library. */
  readonly nearlyDead?: PlayerId;
  readonly decked?: PlayerId;
  /** The life that the nearly dead player has instead, for a card that reads a life total. */
  readonly lifeLeft?: number;
  /** The player who begins with more cards in hand than the usual maximum. */
  readonly laden?: PlayerId;
  /** The player who begins with one mana of each color, for a card that counts the colors spent. */
  readonly rainbow?: PlayerId;
  /** Players usually pay for their own cards and not for an opponent's. Here they do the opposite. */
  readonly contrary?: boolean;
  /** Carol and Dave are in the game too, for a card that needs several opponents. They make no moves. */
  readonly crowded?: boolean;
}

export const FULL_TABLE = 4;

/** How many cards a laden player holds. */
export const FULL_HAND = 9;

/** How many coin flips are fixed. A game that flips more isn't told. */
export const FIXED_FLIPS = 6;

/** How often a loop is gone round. */
export const ROUNDS = 3;

export function possessive(player: PlayerId): string {
  return player % 2 === 0 ? "her" : "his";
}

export function nameOfRole({ card }: Role): string {
  return card.layout === "split" ? card.name : card.faces[0].name;
}

export function pieceOf({ pieces }: Pick<Staging, "pieces">, id: Aim | undefined): Piece | undefined {
  return pieces.find((piece) => piece.id === id);
}

/** The ids of the pieces that the move is made with or aimed at. */
export function piecesIn(move: Move): Aim[] {
  if (!("card" in move)) return [];
  return [
    move.card,
    ...(move.do === "block" ? [move.attacker] : move.do === "attack" ? [move.at ?? []].flat() : (move.targets ?? [])),
  ];
}

export function helpersIn(move: Move): readonly string[] {
  return ("helpers" in move && move.helpers) || [];
}

/** Whether no move is made with the piece or aimed at it, and nothing is attached to it. */
export function isBystander({ moves, pieces }: Staging, id: string): boolean {
  const isIn = (move: Move): boolean => [...piecesIn(move), ...helpersIn(move)].includes(id);
  return !moves.some(isIn) && !pieces.some(({ attachedTo }) => attachedTo === id);
}

/** Whether a move is made with the piece. */
export function isUsed({ moves }: Staging, id: string): boolean {
  return moves.some((move) => piecesIn(move)[0] === id);
}

export function isAsked({ pieces }: Pick<Staging, "pieces">, id: Aim | undefined): boolean {
  return pieces.some((piece) => piece.asked && piece.id === id);
}

/** Whether one asked card blocks another. */
export function fightsItOut(staging: Staging): boolean {
  return staging.moves.some((move) => move.do === "block" && piecesIn(move).every((aim) => isAsked(staging, aim)));
}

export function without(staging: Staging, id: string): Staging {
  return { ...staging, pieces: staging.pieces.filter((piece) => piece.id !== id) };
}

/** A key that is equal for stagings that would be played alike, apart from the order in which they are set up. */
export function keyOf({ pieces, moves, ...rest }: Staging): string {
  const plain = moves.map((move) => ({ ...move, activating: undefined }));
  return JSON.stringify([pieces.map(({ card: _, ...piece }) => JSON.stringify(piece)).toSorted(), plain, rest]);
}
