/** What asking about cards together gives back: plain JSON that the command and the page both show. */

/** One staged game, and what it shows. Mana symbols in its sentences are written "{G}". */
export interface Situation {
  /** What is on the table and what is done, as in "Alice casts Brainstorm while Bob controls Orcish Bowmasters". */
  readonly title: string;
  /** What came of it and why, in a few sentences. */
  readonly outcome: string;
  /** The numbers of the rules that decide it, the most telling first. */
  readonly rules: readonly string[];
  /** A scenario that plays it and passes, with claims that state the outcome. */
  readonly script: string;
}

/** A card that was asked about. Only a playable one takes part in the situations. */
export type AskedCard =
  | { readonly name: string; readonly playable: true }
  /** `unread` has the words of its text that the engine can't read. It is empty for a card that goes in no deck. */
  | { readonly name: string; readonly playable: false; readonly unread: readonly string[] };

/** One step of the work. A step takes a few games, so a caller can stop or draw between any two. */
export interface Progress {
  /** How many stagings have been played, and how many there are. */
  readonly played: number;
  readonly planned: number;
  /** A situation that this step found, to show until the answer comes. The answer may rank it lower or leave it out. */
  readonly found?: Situation;
}

export interface Answer {
  /** In the order asked, under their proper names. */
  readonly cards: readonly AskedCard[];
  /** The title of each staging that was played to its end. */
  readonly tried: readonly string[];
  /** At most five, the most telling first. */
  readonly situations: readonly Situation[];
  /** What to say above the situations: that a card isn't playable, or what was tried and that no effect was seen. */
  readonly notes: readonly string[];
}
