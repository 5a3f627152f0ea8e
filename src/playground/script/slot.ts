/** A gap in a script: `before + line + after` is the script with that line as statement number `statement`, from 1. */
export interface Slot {
  readonly before: string;
  readonly after: string;
  readonly statement: number;
}

/** The script with this line in the gap; with "", the script with the gap closed. */
export function fill({ before, after }: Slot, line: string): string {
  return line === "" ? before.replace(/\n[ \t]*$/, "") + after : before + line + after;
}
