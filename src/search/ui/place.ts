/**
 * Brings the reader back to the same item of a long list. A browser only remembers a distance from the top, which is
 * wrong where the list is drawn late, as results are, or where its heights are guesses until seen, as the rules' are.
 */

/** Kept in the history entry: the first item in view, and how far below the window's top it stood. */
interface Place {
  readonly item: number;
  readonly top: number;
}

/** Browsers limit how often a page may change its history entry. */
const SETTLED_MS = 200;
/** After a return, the item is held in its place for this long, or until the reader does anything. */
const SETTLING_MS = 5000;

/** Starts to note the reader's place among the elements that match. Call the result once they are there, to return to it. */
export function keepPlace(selector: string): () => void {
  const items = (): Element[] => [...document.querySelectorAll(selector)];
  let settling: ResizeObserver | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function note(): void {
    clearTimeout(timer);
    const all = items();
    const item = all.findIndex((each) => each.getBoundingClientRect().bottom > 0);
    const top = all[item]?.getBoundingClientRect().top;
    if (all.length === 0) return;
    const place: Place | undefined = top === undefined ? undefined : { item, top };
    history.scrollRestoration = place ? "manual" : "auto";
    history.replaceState({ ...history.state, place }, "");
  }

  function restore(): void {
    clearTimeout(timer);
    settling?.disconnect();
    const place: Place | undefined = history.state?.place;
    const item = place && items()[place.item];
    if (!item) return;
    const align = (): void => scrollBy(0, item.getBoundingClientRect().top - place.top);
    align();
    // The items around it take their real heights only once they are in view, and again when the fonts arrive.
    settling = new ResizeObserver(align);
    settling.observe(document.body);
    setTimeout((watcher: ResizeObserver) => watcher.disconnect(), SETTLING_MS, settling);
  }

  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(note, SETTLED_MS);
  });
  for (const type of ["click", "submit"]) addEventListener(type, note, { capture: true });
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, () => settling?.disconnect());
  addEventListener("popstate", restore);
  return restore;
}
