/** What running a scenario gives back: plain JSON that the command line, the build and the playground all show. */

import type { Quotation } from "../cards/describe/quotation.ts";
import type { StepKind } from "../core/trace.ts";
import type { Cited } from "./cited.ts";
import type { Fact } from "./explain/outcome.ts";
import type { NextView } from "./next/views.ts";

export type Status = "passed" | "failed" | "unsupported" | "error";

export interface Report {
  readonly status: Status;
  /** One line that sums up the run. */
  readonly message: string;
  /** What ended the script early, if anything did. The steps before it are kept. */
  readonly problem?: Problem;
  /** The cards that the script's `about` export names. */
  readonly about: readonly string[];
  readonly steps: readonly StepView[];
  readonly claims: readonly ClaimView[];
  /** Distinct boards; a step points at one by index. Index 0 is the board before the first step. */
  readonly boards: readonly BoardView[];
  /** Distinct object views; boards point at them by index, so an unchanged object keeps its index. */
  readonly objects: readonly ObjectView[];
  /** Every card looked up, by its proper name. */
  readonly cards: readonly string[];
  /** Every rule that the steps cite. */
  readonly rules: readonly string[];
  /** What came of the game, the most telling first. Absent when the run left the boards out. */
  readonly facts?: readonly Fact[];
  /** Present when the run asked about a card. */
  readonly whyNot?: WhyNot;
  /** What can be done where the script ended or was paused. Present when the run asked for it. */
  readonly next?: NextView;
}

/** A reason, as a judge would give it. */
export interface Explanation extends Cited {
  readonly text: string;
  /** The abilities that it is about. */
  readonly quotes?: readonly Quotation[];
}

/** Why one card didn't trigger, and didn't die, up to one step. */
export interface WhyNot {
  readonly trigger: readonly Explanation[];
  readonly die: readonly Explanation[];
}

export interface Problem extends Cited {
  readonly kind: "syntax" | "script" | "illegal" | "unknown card" | "unsupported" | "limit" | "card needed";
  /** Says the cause and the fix. */
  readonly message: string;
  /** Counts from 1. */
  readonly line?: number;
  /** For "card needed": load this card's definition and run again. */
  readonly card?: string;
}

export type { Cited, Fact, Quotation, StepKind };

/** Every step but the "setup" and "claim" ones cites a rule. */
export interface StepView extends Cited {
  readonly kind: StepKind;
  /** A plain English sentence. Mana symbols are written "{G}". */
  readonly text: string;
  /** The name of the card whose spell or ability caused it. */
  readonly cause?: string;
  /** The ability that triggers or is activated. */
  readonly quote?: Quotation;
  /** On a replacement: the event as proposed, and as it became. */
  readonly before?: string;
  readonly after?: string;
  /** The first line of the innermost script statement that was running, from 1. */
  readonly line?: number;
  /** The state after this step: an index into `boards`. */
  readonly board: number;
  /** On a claim: an index into `claims`. */
  readonly claim?: number;
}

export interface ClaimView {
  readonly text: string;
  readonly held: boolean;
  readonly expected: string;
  readonly actual: string;
  /** On a false claim: what is true instead, in the game's words. */
  readonly instead?: string;
  /** It claims that an action is illegal, but gives no rule for that, or only a whole section. */
  readonly namesNoRule?: true;
  readonly line?: number;
}

export interface BoardView {
  readonly turn: number;
  readonly step: string;
  /** Players are indexes into `players`. */
  readonly activePlayer: number;
  readonly priority: number | undefined;
  readonly players: readonly PlayerView[];
  /** Top first; indexes into `objects`. */
  readonly stack: readonly number[];
  /** Such as "Alice wins" or "The game is a draw". */
  readonly result?: string;
}

export interface PlayerView {
  readonly name: string;
  readonly life: number;
  /** In Two-Headed Giant, 0 or 1. Teammates share the turn and priority, and show the same life and poison. */
  readonly team?: number;
  readonly manaPool: string;
  readonly counters: Readonly<Record<string, number>>;
  readonly lost: boolean;
  /** Zones hold indexes into `objects`, oldest arrival first. The battlefield is what this player controls. */
  readonly battlefield: readonly number[];
  readonly hand: readonly number[];
  readonly graveyard: readonly number[];
  readonly exile: readonly number[];
  /** A companion that is outside the game is drawn here too, with a note that says so. */
  readonly command: readonly number[];
  /** The top few cards, top first. */
  readonly library: readonly number[];
  readonly librarySize: number;
}

export interface ObjectView {
  /** Follows the physical card (or token, or ability) from zone to zone. */
  readonly key: number;
  readonly kind: "card" | "token" | "copy" | "emblem" | "activated" | "triggered";
  /** For an ability, its source's name. */
  readonly name: string;
  readonly manaCost: string;
  readonly typeLine: string;
  /** Letters from WUBRG. */
  readonly colors: readonly string[];
  /** Its current abilities, one a line, in the card's own words where they are at hand. */
  readonly text: readonly string[];
  /** Some of those lines are our paraphrase. */
  readonly paraphrased?: boolean;
  /** What it has lost, and what follows from that. */
  readonly remarks?: readonly Explanation[];
  readonly power?: number;
  readonly toughness?: number;
  readonly tapped: boolean;
  readonly faceDown: boolean;
  readonly summoningSick: boolean;
  readonly damage: number;
  readonly counters: Readonly<Record<string, number>>;
  /** The key of the object that it is attached to. */
  readonly attachedTo?: number;
  /** Short labels: "attacking Bob", "blocking Grizzly Bears", "chosen: Elf", "X = 2", "enchanting Bob". */
  readonly notes: readonly string[];
  readonly stickers: readonly string[];
  readonly knickknacks: readonly string[];
  /** On the stack: the names of its targets. */
  readonly targets: readonly string[];
  /** How it got its characteristics: the printed values, then each effect in the order applied. */
  readonly layers: readonly LayerView[];
}

export interface LayerView extends Cited {
  /** "printed", "1", "2" ... "7a" to "7d". */
  readonly layer: string;
  readonly source: string;
  readonly timestamp?: number;
  /** What the source does, such as "gives it +1/+1, which makes it 3/3". */
  readonly text: string;
  /** The sources of the effects that it had to wait for (613.8). */
  readonly dependsOn: readonly string[];
}
