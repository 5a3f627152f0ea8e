/** What the sandbox tells the page about a script, as plain JSON. */
import * as z from "zod/mini";
import { aim, onwardView, questionView, reason, tableView } from "../../scenario/next/views.ts";
import { code, count, flag, lines, list, MAX_PLAYERS, maybe, type Shaped, text } from "../../scenario/shape.ts";
import { ANNOUNCED } from "./announced.ts";

/** A gap in a script: `before + line + after` is the script with that line as statement number `statement`, from 1. */
const slot = z.object({
  before: code,
  after: code,
  statement: count,
});
export type Slot = Shaped<typeof slot>;

const past = z.object({
  /** The statement's number, from 1. */
  statement: count,
  kind: z.enum(["choice", "move"]),
  /** What the story says of it. */
  text,
  /** The choices that a play was made with. */
  announced: list(z.enum(ANNOUNCED)),
});
export type Past = Shaped<typeof past>;

/** One moment of the game, and where in the script a change to it would be written. */
const moment = z.object({
  /** How many steps have happened. */
  step: count,
  slot,
  table: tableView,
});
export type Moment = Shaped<typeof moment>;

/**
 * What a reader can do at a step of the game. If no player can act at the step asked for, this describes a later one.
 */
export const point = z.object({
  ...moment.shape,
  /** The end of the set-up, if something has been played since. */
  start: maybe(moment),
  onward: lines(onwardView),
  /** For each player, their name in the script. */
  players: list(text, MAX_PLAYERS),
  /** The open question, and the gap in the script where its answer goes. A new answer replaces any that is there. */
  asked: maybe(z.object({ question: questionView, slot, isAnswered: flag })),
  /** The next statement's number, if it can't be carried out. */
  blocked: maybe(count),
  history: lines(past),
  /** The text of the `format` option, such as "commander". */
  format: maybe(text),
});
export type Point = Shaped<typeof point>;

/** The new script with the number of the last statement written, the game's objection, or both. */
export const changed = z.object({
  edit: maybe(z.object({ source: code, statement: count })),
  refusal: maybe(reason),
  /** The card was not cast yet, because the reader should first hear that it has only one legal target. */
  aiming: maybe(z.object({ name: text, aim })),
});
export type Changed = Shaped<typeof changed>;
