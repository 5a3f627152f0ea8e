/** What is shown in place of results. */
import { addressOf, type Wanted } from "./address.ts";
import { element } from "./element.ts";

const EXAMPLES = [
  ["A question", "does deathtouch work with trample?"],
  ["Two cards", "blood moon and urborg"],
  ["A card and a word", "banner countered"],
  ["A rule", "106.7"],
  ["Players’ words", "legend rule"],
  ["An exact phrase", '"could produce"'],
] as const;

export function examples(): HTMLElement {
  const items = EXAMPLES.map(([what, query]) =>
    element("li", {}, element("a", { href: addressOf({ query }) }, element("span", {}, what), " ", query)),
  );
  return element("ul", { class: "search-examples", "aria-label": "Searches to try" }, ...items);
}

export function wayOut({ query, group, playground }: Wanted): HTMLElement[] {
  const link = (text: string, to: string): HTMLElement =>
    element("p", { class: "search-note" }, element("a", { href: addressOf({ query: to }) }, text));
  if (group || playground) return [link("Search without the filters", query)];
  const unquoted = query.replace(/["“”]/g, "").trim();
  if (unquoted !== query.trim() && unquoted !== "") return [link("Search without the quotation marks", unquoted)];
  return [element("p", { class: "search-note" }, "Check the spelling, or try a search like one of these."), examples()];
}
