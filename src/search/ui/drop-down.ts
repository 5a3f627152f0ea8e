/** Live results under a search box. */
import { addressOf } from "./address.ts";
import { warmUp } from "./connection.ts";
import { arrowKeys, goToRule, whileTyping } from "./controls.ts";
import { element } from "./element.ts";
import { resultList } from "./result-list.ts";

const SHOWN = 8;

export function attachDropDown(form: HTMLFormElement, input: HTMLInputElement): void {
  // It can take the focus, so that a click on its padding or its scroll bar doesn't close it.
  const panel = element("div", { class: "search-results search-panel", tabindex: "-1" });
  const show = resultList(panel, (request) =>
    element("a", { class: "search-more", href: addressOf(request) }, "All results and filters"),
  );

  function search(): void {
    if (form.contains(document.activeElement)) open();
    void show({ query: input.value, limit: SHOWN });
  }

  function open(): void {
    if (panel.isConnected) return;
    // Only one list of results is ever in the page.
    document.querySelector(".search-panel")?.remove();
    form.append(panel);
  }

  whileTyping(input, search);
  arrowKeys(input, panel);
  input.addEventListener("focus", () => panel.isConnected || search());
  input.addEventListener("click", () => panel.isConnected || search());
  form.addEventListener("keydown", (event) => {
    if (event.key === "ArrowDown") open();
    if (event.key !== "Escape" || !panel.isConnected) return;
    event.preventDefault();
    input.focus({ preventScroll: true });
    panel.remove();
  });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => form.contains(target as Node) || panel.remove());
  }
  // A link to an anchor on this very page doesn't replace the page.
  panel.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
    if ((target as Element).closest("a") && !ctrlKey && !metaKey) setTimeout(() => panel.remove());
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await goToRule(input.value)) panel.remove();
    else form.submit();
  });

  warmUp();
  if (document.activeElement === input) search();
}
