/** Typing, Enter and the arrow keys, which work alike in the header's box and on the search page. */
import { href } from "../../markup/href.ts";
import { ask } from "./connection.ts";

/** Long enough that a word being typed isn't searched letter by letter. */
const PAUSE_MS = 110;

export function whileTyping(input: HTMLInputElement, search: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, PAUSE_MS);
  });
}

/** Goes to the rule if the query is a rule's number, and says whether it did. */
export async function goToRule(query: string): Promise<boolean> {
  if (!/\d{3}|(mtr|ipg)\W*\d/i.test(query)) return false;
  const answer = await ask({ query, limit: 1 }).catch(() => undefined);
  if (answer?.rule) location.assign(href(answer.rule));
  return answer?.rule !== undefined;
}

/** The arrow keys move the focus from the box through the results. Typing in the results goes back to the box. */
export function arrowKeys(input: HTMLInputElement, results: HTMLElement): void {
  function move(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    const stops = [...results.querySelectorAll<HTMLElement>("a, button")];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === "ArrowDown" || (event.key === "ArrowUp" && at >= 0)) {
      event.preventDefault();
      const next = event.key === "ArrowDown" ? Math.min(at + 1, stops.length - 1) : at - 1;
      (stops[next] ?? input).focus();
    } else if (at >= 0 && (event.key === "Backspace" || /^[^ /]$/.test(event.key))) {
      input.focus();
    }
  }
  for (const source of [input, results]) source.addEventListener("keydown", move);
}
