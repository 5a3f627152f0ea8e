import type { JSX } from "preact";
import { href } from "../../markup/href.ts";
import { SearchBox } from "./SearchBox.tsx";

const PARTS = [
  ["Ask", href("/ask/")],
  ["Rulings", href("/rulings/")],
  ["Guides", href("/guides/")],
  ["Rules", href("/rules/")],
  ["Cards", href("/cards/")],
  ["Keywords", href("/keywords/")],
  ["Play", href("/play/")],
] as const;

/** `path` is the page's own, with the base path. */
export function Masthead({ path }: { path: string }): JSX.Element {
  return (
    <header class="masthead">
      <a class="skip" href="#main">
        Skip to the content
      </a>
      <a class="brand" href={href("/")}>
        Judgecall
      </a>
      <nav aria-label="Site">
        {PARTS.map(
          ([label, address]: (typeof PARTS)[number]): JSX.Element => (
            <a href={address} aria-current={path.startsWith(address) ? "true" : undefined}>
              {label}
            </a>
          ),
        )}
      </nav>
      {/* The search page has a box of its own. */}
      {path !== href("/search/") && (
        <div class="masthead-search">
          <SearchBox />
          <button type="button" class="search-close">
            Close
          </button>
          <button type="button" class="search-open" aria-label="Search" hidden />
        </div>
      )}
      <button type="button" class="theme" aria-label="Dark theme" />
    </header>
  );
}
