/** The search page: results with filters, and the search kept in the address. */
import { FIRST_RESULTS } from "../answer.ts";
import { addressOf, type Wanted, wantedAt } from "./address.ts";
import { warmUp } from "./connection.ts";
import { arrowKeys, goToRule, whileTyping } from "./controls.ts";
import { element } from "./element.ts";
import { keepPlace } from "./place.ts";
import { resultList } from "./result-list.ts";

const MORE = 20;
const MOST = 1000;

function find<T extends Element>(selector: string): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`The search page has no ${selector}.`);
  return found;
}

export function startSearchPage(): void {
  const input = find<HTMLInputElement>("main .search-box input");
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

  async function search(limit: number = FIRST_RESULTS, kept: object = {}): Promise<void> {
    const now = wanted();
    // The limit is kept so that Back returns to as many results as the reader left.
    history.replaceState({ ...kept, limit }, "", addressOf(now));
    document.title = now.query.trim() === "" ? title : `${now.query.slice(0, 80)} · ${title}`;
    await show({ ...now, limit });
  }

  async function searchAnew(): Promise<void> {
    await search();
    // The box stays in view down a long list, and a new list is read from its start.
    if (results.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  whileTyping(input, () => void searchAnew());
  input.form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!(await goToRule(input.value))) await searchAnew();
  });
  filters.addEventListener("change", () => void search());
  arrowKeys(input, results);

  const { query, group = "", playground } = wantedAt(location.search);
  const typed = input === document.activeElement ? input.value : "";
  input.value = typed || query;
  find<HTMLInputElement>(`.search-filters [name=kind][value="${group}"]`).checked = true;
  find<HTMLInputElement>(".search-filters [name=playground]").checked = playground ?? false;
  if (query === "" && !typed) input.focus();
  warmUp();
  const returnToPlace = keepPlace("[data-search-page] ol > li");
  void search(history.state?.limit ?? FIRST_RESULTS, history.state ?? {}).then(returnToPlace);
}
