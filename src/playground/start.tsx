import { hydrate } from "preact";
import { findOpening, linkInAddress } from "./opening.ts";
import { SCRATCH, type Seed } from "./seed.ts";
import { Session } from "./session.ts";
import { App } from "./view/App.tsx";

/** Brings to life a playground that the build has drawn, then repeats what the reader did while it loaded. */
export async function start(root: HTMLElement, missed: readonly (() => void)[]): Promise<void> {
  const seed: Seed = JSON.parse(root.querySelector("script[type='application/json']")?.textContent ?? "");
  const session = new Session(seed);
  hydrate(<App session={session} />, root.querySelector(".pg-mount") ?? root);
  session.open(await findOpening(seed));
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
