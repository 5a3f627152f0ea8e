/** Checks what comes out of the sandbox. A script can forge any of it, so nothing is used until it has this shape. */
import * as z from "zod/mini";
import { moveView } from "../../scenario/next/views.ts";
import { type Report, report, whyNot } from "../../scenario/report.ts";
import { count, flag, lines, list, maybe, type Shaped, text } from "../../scenario/shape.ts";
import { changed, point } from "../script/views.ts";
import { MAX_CARDS, MAX_LOG_LINES, MAX_REPLY } from "./protocol.ts";

const run = z.object({
  report,
  /** What the script gave to `console.log`. */
  log: list(text, MAX_LOG_LINES + 1),
  /** How many steps happen before the game waits for an answer that the script never gives. */
  unanswered: maybe(count),
});
export type Run = Shaped<typeof run>;

const reply = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("run"), ...run.shape }),
  z.object({ kind: z.literal("point"), point: maybe(point) }),
  z.object({ kind: z.literal("why not"), whyNot: maybe(whyNot) }),
  z.object({ kind: z.literal("moves"), moves: lines(moveView) }),
  z.object({ kind: z.literal("change"), ...changed.shape }),
  // The page is to send these, and then ask again.
  z.object({ kind: z.literal("needs"), cards: list(z.string(), MAX_CARDS), compiler: flag, stripper: flag }),
  z.object({ kind: z.literal("too large") }),
]);
export type Reply = Shaped<typeof reply> | { readonly kind: "broken" };

export function readReply(data: unknown): Reply {
  if (typeof data !== "string") return { kind: "broken" };
  if (data.length > MAX_REPLY) return { kind: "too large" };
  try {
    const read: Reply = reply.parse(JSON.parse(data));
    return read.kind === "run" && !pointsAtItself(read.report) ? { kind: "broken" } : read;
  } catch {
    return { kind: "broken" };
  }
}

function pointsAtItself({ steps, boards, claims }: Report): boolean {
  return steps.every((step) => step.board < Math.max(boards.length, 1) && (step.claim ?? -1) < claims.length);
}
