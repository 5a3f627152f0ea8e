/** Something wrong in a contributor's file. */
export interface Finding {
  /** From the project's root, with forward slashes. */
  readonly file: string;
  /** Counts from 1. */
  readonly line: number;
  /** What is wrong, as a sentence. */
  readonly message: string;
  /** What to do about it, as a sentence. Empty when the message already says. */
  readonly fix: string;
  /** Set when new official data is the cause for certain, so that nobody who edited the file is to blame. */
  readonly upstream?: boolean;
}

export function formatFinding({ file, line, message, fix }: Finding): string {
  return `${file}:${line}  ${message} ${fix}`.trimEnd();
}

/** The fix for a misspelling: the best guess if there is one, else the general advice. */
export function didYouMean(guesses: readonly string[], otherwise: string): string {
  return guesses[0] === undefined ? otherwise : `Did you mean "${guesses[0]}"?`;
}
