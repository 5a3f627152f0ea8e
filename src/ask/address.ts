/** The page's address is its only state: a `card` value for each card. */
import { href } from "../markup/href.ts";

/** The engine's own limits, which a test holds these to. Importing them would bring the engine into the page's script. */
export const FEWEST_CARDS = 2;
export const MOST_CARDS = 4;
const LONGEST_NAME = 200;

export function askHref(names: readonly string[]): string {
  const query = new URLSearchParams(names.map((name: string): string[] => ["card", name])).toString();
  return href(query ? `/ask/?${query}` : "/ask/");
}

/** `query` is an address from its "?" on. */
export function namesIn(query: string): string[] {
  return new URLSearchParams(query)
    .getAll("card")
    .flatMap((name: string): string | [] => name.trim().slice(0, LONGEST_NAME) || []);
}
