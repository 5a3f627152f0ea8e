/** Keyword abilities as a card prints them: "Flying", "Ward {2}", "Protection from red". */

import type { Filter, Keyword } from "../index.ts";
import { amountText } from "./amount.ts";
import { costText } from "./cost.ts";
import { capital, phrase, series } from "./english.ts";
import { anyOf, filterText } from "./filter.ts";
import type { Scope } from "./scope.ts";

/** "red", "Goblins", "everything". */
function quality(filter: Filter, scope: Scope): string {
  const text = filterText(filter, scope, { number: "plural", noun: "one" });
  return text === "ones"
    ? "everything"
    : text
        .replace(/ ones\b/g, "")
        .replace(/^ones\b/, "anything")
        .replace(/^anything of /, "");
}

function title({ keyword, filter, players, asAmong }: Keyword, scope: Scope): string {
  if (asAmong) return `${keyword} (if ${anyOf(asAmong, scope).text} has it)`;
  const bare = (): string => filterText(filter ?? {}, scope, { number: "bare" });
  const who = players && anyOf(players, scope).text.replace(/^an? /, "");
  if (!filter) return phrase(keyword, who);
  if (keyword === "protection" || keyword === "hexproof" || keyword === "emerge")
    return `${keyword} from ${series([quality(filter, scope), who])}`;
  if (keyword === "bands with other") return `${keyword} ${filterText(filter, scope, { number: "plural" })}`;
  if (keyword === "affinity") return `affinity for ${filterText(filter, scope, { number: "plural" })}`;
  if (keyword === "partner with") return `partner with ${filter.name}`;
  if (keyword === "champion") return `champion ${filterText(filter, scope, { number: "a" })}`;
  if (keyword === "offering") return `${bare()} offering`;
  if (keyword === "craft") return `craft with ${bare()}`;
  if (keyword === "splice") return `splice onto ${bare()}`;
  if (keyword === "landwalk" && filter?.chosen) return "landwalk of the chosen type";
  if (keyword === "landwalk") return `${bare().replace(/^([A-Z]\w+) land$/, "$1")}walk`;
  if (keyword === "typecycling") return `${bare().replace(/ card$/, "")}cycling`;
  return `${keyword} ${series([bare(), who], "or")}`;
}

const SPARED = {
  "this Aura": "this Aura",
  Auras: "Auras",
  "already attached": "what you already had attached",
} as const;

export function keywordText(ability: Keyword, scope: Scope): string {
  const { amount, cost } = ability;
  const short = typeof amount === "number" || amount === "X";
  const name = phrase(
    title(ability, scope),
    amount !== undefined && (short ? `${amount}` : `N (where N is ${amountText(amount, scope)})`),
  );
  if (ability.spares) return `${capital(name)} (which doesn't remove ${SPARED[ability.spares]})`;
  if (!cost) return capital(name);
  const price = costText(cost, scope);
  return capital(`${name}${amount === undefined && /^(\{[^}]+\})+$/.test(price) ? " " : "—"}${price}`);
}
