/** A sentence that explains a game by a rule. It is given only where the game's events show that the rule was at work. */
export interface Reason {
  readonly text: string;
  readonly rules: readonly string[];
  /** The same for reasons that make the same point. */
  readonly point: string;
  /** How much it is worth telling even if nothing else is. Zero for one that only explains a difference. */
  readonly weight: number;
  /** The id of what it is about, whose facts then belong in the story. */
  readonly about?: string;
  /** It is about what that costs. */
  readonly isOfCost?: true;
}

/** A reason, or nothing where its rule wasn't at work. */
export type Maybe = Reason | false | undefined;
