/**
 * All that a reading page loads. The build has drawn each playground; its code comes when a reader reaches for it,
 * and what they did meanwhile is then done again. A game that is played on request waits for its button, or for a link
 * to land on its ruling.
 */
import { readDraft } from "./keep/draft.ts";
import { wantsImages } from "./keep/images.ts";
import { readSeed, SCRATCH } from "./seed.ts";

const APPROACHES = ["pointerenter", "focusin"];
const ACTS = ["click", "input", "keydown"];

function watch(root: HTMLElement): void {
  const listening = new AbortController();
  const stalled = root.querySelector<HTMLElement>(".pg-stalled");
  const missed: (() => void)[] = [];
  let loading: Promise<boolean> | undefined;

  async function load(): Promise<boolean> {
    const app = await import("./start.tsx").catch(() => undefined);
    if (!app) return false;
    listening.abort();
    await app.start(root, readSeed(root), missed);
    return true;
  }

  async function wake(isWanted: boolean): Promise<void> {
    loading ??= load();
    if (!(await loading) && isWanted && stalled) stalled.hidden = false;
  }

  function note(event: Event): void {
    const { target } = event;
    const control = target instanceof Element ? target.closest("button, input") : null;
    // A browser remembers a failed import, and after a deploy the file has another name: only a reload helps.
    if (stalled?.contains(control)) location.reload();
    else if (control) {
      const again = Reflect.construct(event.constructor, [event.type, event]) as Event;
      missed.push(() => control.dispatchEvent(again));
      wake(true);
    }
  }

  const { signal } = listening;
  for (const type of APPROACHES) root.addEventListener(type, () => wake(false), { signal });
  for (const type of ACTS) root.addEventListener(type, note, { signal });
  const id = root.dataset.playground ?? "";
  if (id === SCRATCH || readDraft(id) || wantsImages()) wake(true);
}

/** Gives the function that plays it, which its button also calls. */
function waitForRequest(root: HTMLElement): () => void {
  const button = root.querySelector<HTMLButtonElement>(".pg-request button");
  const stalled = root.querySelector<HTMLElement>(".pg-stalled");
  let isAsked = false;
  async function play(): Promise<void> {
    if (!button || isAsked) return;
    isAsked = true;
    const hadFocus = button === document.activeElement;
    button.textContent = "Loading the game…";
    try {
      await (await import("./start.tsx")).start(root, readSeed(root), []);
      if (hadFocus) root.querySelector<HTMLElement>(".pg-mount button")?.focus({ preventScroll: true });
    } catch (error) {
      button.remove();
      // The notice's own words are about a failed download.
      if (error instanceof Error && error.name === "Stopped") stalled?.firstChild?.replaceWith(`${error.message} `);
      if (stalled) stalled.hidden = false;
    }
  }
  button?.addEventListener("click", play);
  stalled?.querySelector("button")?.addEventListener("click", () => location.reload());
  return play;
}

const requests = new Map<string | undefined, () => void>();
for (const root of document.querySelectorAll<HTMLElement>("[data-playground]")) {
  if (root.querySelector(".pg-request")) requests.set(root.dataset.playground, waitForRequest(root));
  else watch(root);
}

/** A link that lands on a ruling unfolds its claims and plays its games. */
function land(): void {
  const ruling = document.getElementById(location.hash.slice(1));
  const games = ruling?.dataset.games?.split(" ") ?? [];
  if (games.length > 0) ruling?.querySelector("details")?.setAttribute("open", "");
  for (const id of games) requests.get(id)?.();
}

addEventListener("hashchange", land);
land();
