import type { Slot } from "./views.ts";

/** The script with this line in the gap; with "", the script with the gap closed. */
export function fill({ before, after }: Slot, line: string): string {
  return line === "" ? before.replace(/\n[ \t]*$/, "") + after : before + line + after;
}
