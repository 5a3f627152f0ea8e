/**
 * All that a reading page loads. The build has drawn each playground; its code comes when a reader reaches for it,
 * and what they did meanwhile is then done again.
 */
import { readDraft } from "./keep/draft.ts";
import { wantsImages } from "./keep/images.ts";
import { SCRATCH } from "./seed.ts";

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
    await app.start(root, missed);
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

document.querySelectorAll<HTMLElement>("[data-playground]").forEach(watch);
