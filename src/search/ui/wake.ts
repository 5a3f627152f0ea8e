/** All that a page loads for search until the reader touches a box: the shortcuts, and what fetches the rest. */
import { focusSearch } from "./from-anywhere.ts";

/** Submitting the form opens the search page, which also gets past scripts that a deploy has removed. */
function offerRetry(form: HTMLFormElement): void {
  const panel = Object.assign(document.createElement("div"), { className: "search-panel search-results" });
  const status = Object.assign(document.createElement("p"), { className: "search-note", role: "status" });
  const retry = Object.assign(document.createElement("button"), { className: "button", textContent: "Try again" });
  status.append("Search couldn’t be loaded. ", retry);
  panel.append(status);
  form.append(panel);
  document.addEventListener("pointerdown", ({ target }) => {
    panel.hidden = !form.contains(target as Node);
  });
}

const inputs = [...document.querySelectorAll<HTMLInputElement>(".search-box input")];

// The search page drives its box itself.
for (const input of document.querySelector("[data-search-page]") ? [] : inputs) {
  const { form } = input;
  if (!form) continue;
  const wake = (): void => {
    import("./drop-down.ts").then(
      ({ attachDropDown }) => attachDropDown(form, input),
      () => offerRetry(form),
    );
  };
  if (document.activeElement === input) wake();
  else input.addEventListener("focus", wake, { once: true });
}

document.addEventListener("keydown", (event) => {
  const target = event.target as HTMLElement;
  const command = event.ctrlKey || event.metaKey;
  const typing =
    target.isContentEditable ||
    target.closest("input:not([type=radio], [type=checkbox]), textarea, select, [role=textbox]");
  const wanted = command ? event.key === "k" && !event.shiftKey && !event.altKey : event.key === "/" && !typing;
  if (!wanted || event.defaultPrevented) return;
  event.preventDefault();
  focusSearch();
});
