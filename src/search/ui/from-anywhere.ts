/** Opens the header's box where the reader is, so that searching never scrolls the page. */

const holder = document.querySelector<HTMLElement>(".masthead-search");
const opener = holder?.querySelector<HTMLElement>(".search-open");

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

/** Focuses the page's large box if it is in view. Otherwise the header's, pinned to the top of the window if need be. */
export function focusSearch(): void {
  const large = document.querySelector<HTMLInputElement>(".search-box.large input");
  const input = large && (!holder || isInView(large)) ? large : holder?.querySelector("input");
  if (!input) return;
  if (!isInView(input)) holder?.classList.add("pinned");
  input.focus({ preventScroll: true });
  input.select();
}

function unpin(): void {
  if (!holder?.classList.contains("pinned")) return;
  const focused = holder.contains(document.activeElement);
  holder.classList.remove("pinned");
  if (focused) opener?.focus({ preventScroll: true });
}

if (holder?.parentElement && opener) {
  new IntersectionObserver(
    () => {
      opener.hidden = (holder.parentElement?.getBoundingClientRect().top ?? 0) >= 0;
    },
    { threshold: [0, 1] },
  ).observe(holder.parentElement);
  opener.addEventListener("click", focusSearch);
  holder.querySelector(".search-close")?.addEventListener("click", unpin);
  holder.addEventListener("keydown", ({ key }) => key === "Escape" && unpin());
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => holder.contains(target as Node) || unpin());
  }
  for (const type of ["hashchange", "pagehide"]) addEventListener(type, unpin);
}
