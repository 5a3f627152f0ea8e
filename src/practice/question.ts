/** A practice question as the build writes it and the page reads it, and the files that hold them. */
import { shardOf } from "../playground/downloads/layout.ts";
import type { BoardView, ObjectView } from "../scenario/report.ts";

/** The number in it is the files' version. Raise it when older pages couldn't read them. */
export const PRACTICE_PATH = "/practice/1/";
export const DECK_FILE = "deck";
export const SHARDS = 128;

export const LEVELS = ["Basic", "Intermediate", "Advanced"] as const;
export type Level = (typeof LEVELS)[number];

/** A card's face or a token, before any effect has changed it. */
export interface Printed {
  readonly name: string;
  readonly manaCost: string;
  readonly typeLine: string;
  readonly colors: readonly string[];
  readonly text: string;
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
  readonly defense?: string;
  /** The text is in the engine's words. */
  readonly paraphrased?: boolean;
}

/** All that a reader sees before answering. */
export interface Puzzle {
  /** The board before the first play, with every object as it is printed. */
  readonly board: BoardView;
  readonly objects: readonly ObjectView[];
  /** What the board can't show of the set-up. */
  readonly notes: readonly string[];
  readonly plays: readonly string[];
  readonly cards: readonly Printed[];
  readonly prompt: string;
  /** Absent where the answer is a number, which the reader gives without any to choose from. */
  readonly options?: readonly string[];
  /** What that number is on the board, which the reader counts up or down from. */
  readonly from?: number;
}

export interface Question extends Puzzle {
  /** A hash of the scenario's id, a hyphen, and a hash of what is asked. */
  readonly id: string;
  /** One of the options, or a number. */
  readonly answer: string;
  /** The proof's own sentence about it. A play that was simply made has none. */
  readonly claim?: string;
  readonly scenario: string;
  /** How many of the game's steps show the answer. */
  readonly step: number;
}

/** The ids of the questions that are dealt, for one topic. */
export interface Pile {
  readonly slug: string;
  readonly title: string;
  readonly ids: Readonly<Record<Level, readonly string[]>>;
}

export function gameOf(id: string): string {
  return id.split("-")[0] ?? "";
}

/** The name of the file that holds a question. */
export function fileOf(id: string): string {
  return String(shardOf(gameOf(id), SHARDS));
}
