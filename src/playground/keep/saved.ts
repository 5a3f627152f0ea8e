/** All of a playground's state that is worth keeping: links, drafts and undo each hold just this. */
export interface Saved {
  readonly source: string;
  /** How many steps of the timeline have happened. */
  readonly step: number;
}

/** A step past any game's last. */
export const THE_END = 1_000_000;

export function readSaved(data: unknown): Saved | undefined {
  if (typeof data !== "object" || data === null || !("source" in data) || !("step" in data)) return undefined;
  const { source, step } = data;
  const isStep = typeof step === "number" && Number.isInteger(step) && step >= 0;
  return typeof source === "string" && isStep ? { source, step } : undefined;
}
