import { previewOf } from "./preview-content.ts";

const HOVER_DELAY = 200;
const MARGIN = 8;

let shown: HTMLAnchorElement | undefined;
let box: HTMLElement | undefined;
let timer = 0;

function close(): void {
  clearTimeout(timer);
  box?.remove();
  shown?.removeAttribute("aria-describedby");
  shown = box = undefined;
}

/** Below the link, or above it where only that has the room. */
function place(preview: HTMLElement, link: HTMLElement): void {
  const { left, top, bottom } = link.getBoundingClientRect();
  const height = preview.offsetHeight + MARGIN;
  const rightmost = document.documentElement.clientWidth - preview.offsetWidth - MARGIN;
  // In a dialog the preview is fixed to the window, so that the dialog's edges don't cut it off.
  const [x, y] = preview.closest("dialog") ? [0, 0] : [scrollX, scrollY];
  preview.style.left = `${x + Math.max(MARGIN, Math.min(left, rightmost))}px`;
  preview.style.top = `${y + (bottom + height > innerHeight && top > height ? top - height : bottom + MARGIN)}px`;
}

async function open(link: HTMLAnchorElement): Promise<void> {
  close();
  shown = link;
  const { parts, caption } = await previewOf(link);
  if (shown !== link || box) return;
  box = document.createElement("aside");
  box.id = box.className = "link-preview";
  box.ariaLabel = "Preview";
  const content = box.appendChild(document.createElement("div"));
  content.tabIndex = 0;
  content.append(...parts);
  Object.assign(box.appendChild(document.createElement("a")), { href: link.href, textContent: caption });
  link.setAttribute("aria-describedby", box.id);
  // A modal dialog covers everything outside it.
  place((link.closest("dialog:modal") ?? document.body).appendChild(box), link);
}

function linkAt(event: Event): HTMLAnchorElement | undefined {
  return (event.target as Element).closest<HTMLAnchorElement>("a.ref[href]") ?? undefined;
}

function inBox(event: Event): boolean {
  return box?.contains(event.target as Node) ?? false;
}

/** Previews each `a.ref` on hover, on focus, or on a first tap. A second tap follows the link. */
export function previewLinks(): void {
  let touched = false;
  addEventListener("pointerdown", (event: PointerEvent): void => {
    touched = event.pointerType === "touch";
  });
  addEventListener("pointerover", (event: PointerEvent): void => {
    if (event.pointerType === "touch") return;
    const link = linkAt(event);
    clearTimeout(timer);
    if (inBox(event) || link === shown) return;
    timer = window.setTimeout(link ? (): Promise<void> => open(link) : close, HOVER_DELAY);
  });
  addEventListener("focusin", (event: FocusEvent): void => {
    const link = linkAt(event);
    if (link?.matches(":focus-visible")) open(link);
    else if (!inBox(event) && link !== shown) close();
  });
  addEventListener("click", (event: MouseEvent): void => {
    const link = linkAt(event);
    if (link && touched && link !== shown) {
      event.preventDefault();
      open(link);
    } else if (!inBox(event)) close();
  });
  addEventListener("keydown", (event: KeyboardEvent): void => {
    touched = false;
    if (event.key === "Escape") close();
  });
  addEventListener("hashchange", close);
  addEventListener("pagehide", close);
}
