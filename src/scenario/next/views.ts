/** What can be done where a script ends, as plain JSON. Each `code` is a piece of script. */

import * as z from "zod/mini";
import {
  cited,
  code,
  count,
  counters,
  flag,
  lines,
  list,
  MAX_PLAYERS,
  maybe,
  number,
  quotation,
  type Shaped,
  text,
} from "../shape.ts";

/** Something on the table that can be touched: an object by its key, or a player by their seat. */
const thing = z.templateLiteral([z.enum(["object ", "player "]), z.number()]);
export type Thing = Shaped<typeof thing>;

/** A sentence for a player, with its rule. */
export const reason = z.object({
  ...cited.shape,
  text,
});
export type Reason = Shaped<typeof reason>;

export const onwardView = z.object({
  kind: z.enum(["resolve", "combat damage", "advance"]),
  label: text,
  code,
});
export type OnwardView = Shaped<typeof onwardView>;

export const aim = z.object({
  target: thing,
  before: code,
  after: code,
});
export type Aim = Shaped<typeof aim>;

/** A play that a player might think of, legal or not. */
export const moveView = z.object({
  kind: z.enum(["play", "cast", "activate", "special", "attack", "block"]),
  label: text,
  /** The label is our paraphrase of a card's text. */
  paraphrased: maybe(flag),
  /** The seat of the player who would make it. */
  player: count,
  /** Such as `alice.cast(elves);`. Its choices are left open. An attack or a block has none, since it is declared with others. */
  code: maybe(code),
  /** Why it is illegal, if it is. */
  obstacle: maybe(reason),
  /** Set when it has one legal target, so the game wouldn't ask. `before` and `after` go around any target's code. */
  aim: maybe(aim),
  /** Set when the cards that help to pay for it are to be picked first, from this zone. */
  helped: maybe(z.object({ zone: text, before: code, after: code })),
});
export type MoveView = Shaped<typeof moveView>;

const optionView = z.object({
  label: text,
  /** The label is our paraphrase of a card's text. */
  paraphrased: maybe(flag),
  /** Such as `elves`, `"Elf"` or `true`. */
  code,
  /** What stands for it on the table, unless another option stands there too. */
  thing: maybe(thing),
  /** How much of the combat damage being divided would be lethal to it. */
  lethal: maybe(count),
  /** Why it can't be picked. */
  obstacle: maybe(reason),
});
export type OptionView = Shaped<typeof optionView>;

export const questionView = z.object({
  player: count,
  prompt: text,
  /** The text that calls for the choice. */
  quote: maybe(quotation),
  /**
   * The answer's shape. "one": an option. "many": a list of `min` to `max` options. "order": a list of all
   * the options. "number": from `min` to `max`. "divide": [option, amount] pairs that add up to `max`, each
   * at least `min`. "name": any card's name, as a string.
   */
  shape: z.enum(["one", "many", "order", "number", "divide", "name"]),
  min: number,
  max: z.catch(number, Number.MAX_SAFE_INTEGER),
  options: list(optionView),
});
export type QuestionView = Shaped<typeof questionView>;

const cardStatus = z.object({
  key: number,
  code,
  /** As printed on the face that is up, whatever effects call it. */
  name: text,
  zone: text,
  owner: count,
  controller: count,
  isPermanentCard: flag,
  /** Whether it is a permanent that came under its controller's control this turn, with haste or without. */
  isNew: flag,
  enchantedPlayer: maybe(count),
  /** Undefined unless it is a commander. */
  commanderCasts: maybe(count),
  /** Undefined unless it is a double-faced permanent. */
  transformed: maybe(flag),
  designations: lines(text),
});
export type CardStatus = Shaped<typeof cardStatus>;

const seatStatus = z.object({
  speed: count,
  ringLevel: count,
  hasCitysBlessing: flag,
  /** The names in the Attraction deck, top first. */
  attractions: lines(text),
  hasEnduringStory: flag,
  hasCompletedDungeon: flag,
  dungeon: maybe(z.object({ name: text, room: text, rooms: lines(text) })),
  /** By the key of each commander that has dealt any. */
  commanderDamage: counters,
});
export type SeatStatus = Shaped<typeof seatStatus>;

const declarationView = z.object({
  kind: z.enum(["attack", "block"]),
  player: count,
  /** What can be attacked, or the attackers that this player could block. */
  against: list(thing),
  /** Each creature, with the reason why it can't attack or block each entry of `against`, or null where it can. */
  creatures: list(z.object({ thing, obstacles: list(z.nullable(reason)) })),
});
export type DeclarationView = Shaped<typeof declarationView>;

/** What a set-up can change, where the boards don't show it. */
export const tableView = z.object({
  cards: list(cardStatus),
  seats: list(seatStatus, MAX_PLAYERS),
  monarch: maybe(count),
  initiative: maybe(count),
  startingLife: number,
  dayNight: maybe(z.enum(["day", "night"])),
  landsPlayed: count,
  suppliesMana: flag,
  /** The state-based actions that a set-up has left waiting, and the keys of the permanents that they will remove. */
  due: maybe(z.object({ actions: lines(reason), leaving: list(number) })),
  /** The attack or the blocks that are still to be declared. */
  declarations: list(declarationView, MAX_PLAYERS),
});
export type TableView = Shaped<typeof tableView>;

export const nextView = z.object({
  /** While there is a question there are no moves. */
  question: maybe(questionView),
  /** Resolving and going on to a later step. */
  onward: lines(onwardView),
  /** For each player, the expression that names them in this script, such as "alice". */
  players: list(text, MAX_PLAYERS),
  table: maybe(tableView),
  /** The plays with the one object that the run asked about. */
  moves: maybe(lines(moveView)),
});
export type NextView = Shaped<typeof nextView>;
