/** What running a scenario gives back: plain JSON that the command line, the build and the playground all show. */

import * as z from "zod/mini";
import type { Quotation } from "../cards/describe/quotation.ts";
import type { StepKind } from "../core/trace.ts";
import { nextView } from "./next/views.ts";
import {
  type Cited,
  cited,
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
} from "./shape.ts";

export type { Cited, Quotation, StepKind };

const STEP_KINDS = [
  ...(["setup", "action", "choice", "routine", "turn", "resolve", "event", "trigger", "replacement"] as const),
  ...(["state-based", "near miss", "illegal", "derivation", "claim"] as const),
] satisfies StepKind[];

const status = z.enum(["passed", "failed", "unsupported", "error"]);
export type Status = Shaped<typeof status>;

/** A reason, as a judge would give it. */
const explanation = z.object({
  ...cited.shape,
  text,
  /** The abilities that it is about. */
  quotes: maybe(lines(quotation)),
});
export type Explanation = Shaped<typeof explanation>;

/** Why one card didn't trigger, and didn't die, up to one step. */
export const whyNot = z.object({
  trigger: lines(explanation),
  die: lines(explanation),
});
export type WhyNot = Shaped<typeof whyNot>;

/** Something that came of a game. Two versions of a game have the same fact if its `of` and `topic` are the same. */
const fact = z.object({
  /** Such as "Alice" or "Grizzly Bears". */
  subject: text,
  /** The subject with its owner, which the words leave out where no other player has a card of that name. */
  of: text,
  topic: text,
  /** What follows the subject, such as "draws two cards". Empty if that needs no telling. */
  is: text,
  /** What follows it when the fact has stopped being so, such as "no longer draws". Empty if that needs no telling. */
  isNot: text,
  /** The part that can differ, such as "two". */
  amount: maybe(text),
  /** How many cards of that name it is about, if more than one. */
  several: maybe(text),
  /** It describes a permanent, so its end needs no telling if the permanent is gone. */
  whileThere: maybe(flag),
});
export type Fact = Shaped<typeof fact>;

const problem = z.object({
  ...cited.shape,
  kind: z.enum(["syntax", "script", "illegal", "unknown card", "unsupported", "limit", "card needed", "unfit"]),
  /** Says the cause and the fix. */
  message: text,
  /** Counts from 1. */
  line: maybe(count),
  /** For "card needed": load this card's definition and run again. */
  card: maybe(text),
});
export type Problem = Shaped<typeof problem>;

/** Every step but the "setup" and "claim" ones cites a rule. */
const stepView = z.object({
  ...cited.shape,
  kind: z.enum(STEP_KINDS),
  /** A plain English sentence. Mana symbols are written "{G}". */
  text,
  /** The name of the card whose spell or ability caused it. */
  cause: maybe(text),
  /** The ability that triggers or is activated. */
  quote: maybe(quotation),
  /** On a replacement: the event as proposed, and as it became. */
  before: maybe(text),
  after: maybe(text),
  /** The first line of the innermost script statement that was running, from 1. */
  line: maybe(count),
  /** The state after this step: an index into `boards`. */
  board: count,
  /** On a claim: an index into `claims`. */
  claim: maybe(count),
});
export type StepView = Shaped<typeof stepView>;

const claimView = z.object({
  text,
  held: flag,
  expected: text,
  actual: text,
  /** On a false claim: what is true instead, in the game's words. */
  instead: maybe(text),
  /** It claims that an action is illegal, but gives no rule for that, or only a whole section. */
  namesNoRule: maybe(z.literal(true)),
  line: maybe(count),
});
export type ClaimView = Shaped<typeof claimView>;

const playerView = z.object({
  name: text,
  life: number,
  /** In Two-Headed Giant, 0 or 1. Teammates share the turn and priority, and show the same life and poison. */
  team: maybe(count),
  manaPool: text,
  counters,
  lost: flag,
  /** Zones hold indexes into `objects`, oldest arrival first. The battlefield is what this player controls. */
  battlefield: list(count),
  hand: list(count),
  graveyard: list(count),
  exile: list(count),
  /** A companion that is outside the game is drawn here too, with a note that says so. */
  command: list(count),
  /** The top few cards, top first. */
  library: list(count),
  librarySize: count,
});
export type PlayerView = Shaped<typeof playerView>;

const boardView = z.object({
  turn: count,
  step: text,
  /** Players are indexes into `players`. */
  activePlayer: count,
  priority: maybe(count),
  players: list(playerView, MAX_PLAYERS),
  /** Top first; indexes into `objects`. */
  stack: list(count),
  /** Such as "Alice wins" or "The game is a draw". */
  result: maybe(text),
});
export type BoardView = Shaped<typeof boardView>;

const layerView = z.object({
  ...cited.shape,
  /** "printed", "1", "2" ... "7a" to "7d". */
  layer: text,
  source: text,
  timestamp: maybe(number),
  /** What the source does, such as "gives it +1/+1, which makes it 3/3". */
  text,
  /** The sources of the effects that it had to wait for (613.8). */
  dependsOn: lines(text),
});
export type LayerView = Shaped<typeof layerView>;

const objectView = z.object({
  /** Follows the physical card (or token, or ability) from zone to zone. */
  key: number,
  kind: z.enum(["card", "token", "copy", "emblem", "activated", "triggered"]),
  /** For an ability, its source's name. */
  name: text,
  manaCost: text,
  typeLine: text,
  /** Letters from WUBRG. */
  colors: list(z.enum(["W", "U", "B", "R", "G"]), 5),
  /** Its current abilities, one a line, in the card's own words where they are at hand. */
  text: lines(text),
  /** Some of those lines are our paraphrase. */
  paraphrased: maybe(flag),
  /** What it has lost, and what follows from that. */
  remarks: maybe(lines(explanation)),
  power: maybe(number),
  toughness: maybe(number),
  tapped: flag,
  faceDown: flag,
  summoningSick: flag,
  damage: number,
  counters,
  /** The key of the object that it is attached to. */
  attachedTo: maybe(number),
  /** Short labels: "attacking Bob", "blocking Grizzly Bears", "chosen: Elf", "X = 2", "enchanting Bob". */
  notes: lines(text),
  stickers: lines(text),
  knickknacks: lines(text),
  /** On the stack: the names of its targets. */
  targets: lines(text),
  /** How it got its characteristics: the printed values, then each effect in the order applied. */
  layers: lines(layerView),
});
export type ObjectView = Shaped<typeof objectView>;

/** A value that a true claim states, or a play that the script made or tried. */
const observation = z.object({
  /** How many steps had happened. */
  step: count,
  /** The claim that states it, or the next one after a play: an index into `claims`. */
  claim: count,
  /** The player that it is about, or else the key of the card. */
  seat: maybe(count),
  key: maybe(number),
  /** What the script read or called, such as "life", "has" or "cast". */
  member: text,
  /** Such as "flying". For a play, the words that follow "Can Alice". */
  argument: maybe(text),
  /** For a play, whether the rules allowed it. */
  value: z.union([text, number, flag]),
});
export type Observation = Shaped<typeof observation>;

export const report = z.object({
  status,
  /** One line that sums up the run. */
  message: text,
  /** What ended the script early, if anything did. The steps before it are kept. */
  problem: maybe(problem),
  /** The cards that the script's `about` export names. */
  about: lines(text),
  /** For a game that takes its card as a parameter, the card that it was played with, spelt as it was given. */
  parameter: maybe(text),
  steps: list(stepView),
  claims: list(claimView),
  /** Distinct boards; a step points at one by index. Index 0 is the board before the first step. */
  boards: list(boardView),
  /** Distinct object views; boards point at them by index, so an unchanged object keeps its index. */
  objects: list(objectView),
  /** Every card looked up, by its proper name. */
  cards: lines(text),
  /** Every rule that the steps cite. */
  rules: lines(text),
  /** What came of the game, the most telling first. Absent when the run left the boards out. */
  facts: maybe(lines(fact)),
  /** Present when the run asked for it. */
  observed: maybe(list(observation)),
  /** Present when the run asked about a card. */
  whyNot: maybe(whyNot),
  /** What can be done where the script ended or was paused. Present when the run asked for it. */
  next: maybe(nextView),
});
export type Report = Shaped<typeof report>;
