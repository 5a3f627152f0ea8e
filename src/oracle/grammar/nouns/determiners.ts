/** A description after "a", "another" or "other". */

import type { Filter } from "../../../cards/index.ts";
import { map, oneOf, type Parser, phrase, use } from "../../parser/combinators.ts";
import type { Description } from "../../tree/meanings.ts";
import { other } from "../nodes.ts";

const kind = map(use("description"), ({ filter }) => filter);
const plural = map(use("description"), (found) => (found.plural ? found.filter : undefined));
const singular = map(use("description"), (found) => (found.plural ? undefined : found.filter));

/** A description that may start with "other". */
export const described: Parser<Description> = oneOf<Description>(
  use("description"),
  phrase`other ${other(plural)}`((filter) => ({ filter, plural: true })),
  phrase`other ${other(singular)}`((filter) => ({ filter, plural: false })),
);

/** "a creature", "another Elf you control". */
export const indefinite: Parser<Filter> = oneOf(
  phrase`(a|an) ${kind}`((filter) => filter),
  phrase`another ${other(kind)}`((filter) => filter),
);
