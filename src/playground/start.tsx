import { hydrate, render } from "preact";
import { findOpening, linkInAddress } from "./opening.ts";
import { inquire } from "./sandbox/engine.ts";
import { SCRATCH, type Seed } from "./seed.ts";
import { Session } from "./session.ts";
import { App } from "./view/App.tsx";

/** Opens on the last of the claims that a ruling rests on, since the game has by then shown all that the ruling says. */
function showClaims(session: Session, claims: readonly string[]): void {
  const { steps } = session.seed.report;
  const at = steps.findLastIndex(({ kind, text }) => kind === "claim" && claims.includes(text));
  if (at >= 0 && !session.isChanged) session.send({ type: "stepped", step: at + 1 });
}

/**
 * Brings a playground to life, then repeats what the reader did while it loaded. If its game is yet to be played, this
 * throws when the engine can't be downloaded or started.
 */
export async function start(
  root: HTMLElement,
  seed: Seed,
  missed: readonly (() => void)[],
  claims: readonly string[] = [],
): Promise<void> {
  const report = seed.report ?? (await inquire({ kind: "run", source: seed.source })).report;
  const session = new Session({ ...seed, report });
  const mount = root.querySelector(".pg-mount") ?? root;
  if (!seed.report) mount.replaceChildren();
  (mount.hasChildNodes() ? hydrate : render)(<App session={session} />, mount);
  session.open(await findOpening(seed));
  showClaims(session, claims);
  for (const repeat of missed) {
    repeat();
    await new Promise((drawn) => setTimeout(drawn));
  }
  root.dataset.awake = "";
  if (seed.id !== SCRATCH) return;
  // Another link is another stranger's script, so it gets a fresh page and sandbox.
  addEventListener("hashchange", () => {
    if (linkInAddress() !== undefined || location.hash === "") location.reload();
  });
}
