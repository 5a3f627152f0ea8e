/** A game that is watched and can't be changed. Its script runs in the sandbox, as any other does. */
import { runMark } from "./keep/run-mark.ts";
import type { Saved } from "./keep/saved.ts";
import type { PlayedSeed } from "./seed.ts";
import { Session } from "./session.ts";

/** From the element that EmptySeed.astro writes. */
function readEmptySeed(): PlayedSeed {
  return JSON.parse(document.getElementById("empty-seed")?.textContent ?? "");
}

/** It reads and writes no draft. `name` keeps apart the games that one tab runs at once, as frames in one page do. */
export function startReplay(saved: Saved, name: string): Session {
  const session = new Session(readEmptySeed());
  const mark = runMark("sessionStorage", `replay:${name}`);
  session.open({ ...session.opening, origin: "shared", original: saved, current: saved, mark });
  return session;
}
