import type { Slot } from "./views.ts";

/** The script with this line written into the gap. An empty line closes the gap instead. */
export function fill({ before, after }: Slot, line: string): string {
  return line === "" ? before.replace(/\n[ \t]*$/, "") + after : before + line + after;
}
