/** Plays the cards off the page's thread. It runs no reader's script, so it needs no sandbox. */
import type { Request } from "./protocol.ts";
import { repliesTo } from "./replies.ts";

/** The page is told of mere progress no more often than this. */
const PROGRESS_MS = 120;

addEventListener("message", ({ data }: MessageEvent<Request>): void => {
  let told = performance.now();
  for (const reply of repliesTo(data)) {
    if (reply.kind === "progress" && !reply.progress.found && performance.now() - told < PROGRESS_MS) continue;
    told = performance.now();
    postMessage(reply);
  }
});
