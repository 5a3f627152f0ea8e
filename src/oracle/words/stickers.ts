/** The lines of a sticker sheet (123.2). */

import type { Line } from "./tokens.ts";

/** Splits "{TK}{TK} — Flying" into its cost and its text. */
export function pricedInTickets(line: Line): { readonly tickets: number; readonly text: Line } | undefined {
  const tickets = line.findIndex(({ word }) => word !== "{tk}");
  return tickets > 0 && line[tickets]?.word === "—" ? { tickets, text: line.slice(tickets + 1) } : undefined;
}
