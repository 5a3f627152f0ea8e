/** The shapes of the package's API. */
import type { Scenario } from "../scenario/api.ts";
import type { Report } from "../scenario/report.ts";
import type { Answer } from "../together/answer.ts";

export interface FaceInfo {
  readonly name: string;
  /** Such as "{2}{G}", or "" when there is none. */
  readonly manaCost: string;
  readonly typeLine: string;
  /** Its Oracle text, one ability a line. */
  readonly text: string;
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
  readonly defense?: string;
}

export interface RulingInfo {
  readonly id: string;
  readonly text: string;
  /** The path on the site of a page that proves it. */
  readonly proof: string | null;
  /** The rule and what is true now, if the ruling no longer holds. */
  readonly outdated: { readonly rule: string; readonly note: string } | null;
}

export interface CardInfo {
  readonly name: string;
  /** Whether the engine can play it. */
  readonly playable: boolean;
  /** Empty until the official cards are synced, and so are the rulings. */
  readonly faces: readonly FaceInfo[];
  readonly rulings: readonly RulingInfo[];
}

export interface JudgecallOptions {
  /** The folder that a sync wrote. It is JUDGECALL_DATA, or else `.data` in the current folder, unless given. */
  readonly data?: string;
}

/** The package's functions, on one folder of official data. */
export interface Judgecall {
  runScenario(scenario: Scenario | string): Report;
  lookUpCard(name: string): CardInfo;
  ask(names: readonly string[]): Answer;
}
