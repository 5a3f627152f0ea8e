/** Qualifiers that the rules of a keyword define: "it devoured", "that convoked it", "that crewed it this turn". */

import type { Filter } from "../../../cards/index.ts";
import { map, oneOf, type Parser, phrase } from "../../parser/combinators.ts";
import { ownName, pronoun } from "./pronouns.ts";

/** These words are read only where they mean the object with the ability. */
const itself = map(oneOf(ownName, pronoun), ({ ref }) => (ref === "self" ? ref : undefined));

export const keywordQualifier: Parser<Filter> = oneOf<Filter>(
  phrase`${itself} devoured`(() => ({ is: { ref: "used for", keyword: "devour" } })),
  phrase`that convoked ${itself}`(() => ({ is: { ref: "used for", keyword: "convoke" } })),
  phrase`that saddled ${itself} this turn`((is) => ({ history: { event: "action", name: "saddle", source: { is } } })),
  phrase`that crewed ${itself} this turn`((is) => ({ history: { event: "action", name: "crew", source: { is } } })),
);
