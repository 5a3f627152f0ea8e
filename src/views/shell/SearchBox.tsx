import type { JSX } from "preact";
import { href } from "../../markup/href.ts";

/** A form that opens the search page. The script in search/ui/wake.ts gives it results as the reader types. */
export function SearchBox({ large = false }: { large?: boolean }): JSX.Element {
  return (
    // biome-ignore lint/a11y/useSemanticElements: Safari 16 has no <search> element.
    <form
      role="search"
      aria-label={large ? "Cards, rules and rulings" : "Site"}
      action={href("/search/")}
      class={large ? "search-box large" : "search-box"}
    >
      <input
        type="search"
        name="q"
        aria-label="Search"
        placeholder={large ? "A card, a rule or a question" : "Search"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
    </form>
  );
}
