/** The search page: results with filters, and the search kept in the address. */
import { FIRST_RESULTS } from "../answer.ts";
import { addressOf, type Wanted, wantedAt } from "./address.ts";
import { warmUp } from "./connection.ts";
import { arrowKeys, goToRule, whileTyping } from "./controls.ts";
import { element } from "./element.ts";
import { resultList } from "./result-list.ts";

const MORE = 20;
const MOST = 1000;

function find<T extends Element>(selector: string): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`The search page has no ${selector}.`);
  return found;
}

/** The header's box and the page's own hold the same query. */
export function startSearchPage(): void {
  const input = find<HTMLInputElement>("main .search-box input");
  const inputs = [...document.querySelectorAll<HTMLInputElement>(".search-box input")];
  const filters = find<HTMLFormElement>(".search-filters");
  const results = find<HTMLElement>("[data-search-page]");
  const { title } = document;

  const show = resultList(results, ({ limit }) => {
    const button = element("button", { type: "button", class: "button" }, "More results");
    button.addEventListener("click", async () => {
      await search(limit + MORE);
      results.querySelectorAll<HTMLElement>("ol a")[limit]?.focus();
    });
    return element("p", { class: "search-note" }, limit < MOST ? button : "Add a word to narrow the search down.");
  });

  function wanted(): Wanted {
    const chosen = [...filters.querySelectorAll<HTMLInputElement>(":checked")].map(({ name, value }) => [name, value]);
    return { ...wantedAt(new URLSearchParams(chosen).toString()), query: input.value };
  }

  async function search(limit: number = FIRST_RESULTS): Promise<void> {
    const now = wanted();
    // The limit is kept so that Back returns to as many results as the reader left.
    history.replaceState({ limit }, "", addressOf(now));
    document.title = now.query.trim() === "" ? title : `${now.query.slice(0, 80)} · ${title}`;
    await show({ ...now, limit });
  }

  for (const box of inputs) {
    box.addEventListener("input", () => {
      for (const other of inputs) if (other !== box) other.value = box.value;
    });
    whileTyping(box, () => void search());
    box.form?.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (!(await goToRule(input.value))) await search();
    });
  }
  filters.addEventListener("change", () => void search());
  arrowKeys([input, ...inputs.filter((box) => box !== input)], results);

  const { query, group = "", playground } = wantedAt(location.search);
  const typed = inputs.find((box) => box === document.activeElement)?.value;
  for (const box of inputs) box.value = typed || query;
  find<HTMLInputElement>(`.search-filters [name=kind][value="${group}"]`).checked = true;
  find<HTMLInputElement>(".search-filters [name=playground]").checked = playground ?? false;
  if (query === "" && !typed) input.focus();
  warmUp();
  void search(history.state?.limit ?? FIRST_RESULTS);
}
