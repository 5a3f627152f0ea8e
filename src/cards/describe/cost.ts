/** Costs, as they stand before a colon and as something that a player does. */

import type { Cost, Effect, TotalCost } from "../index.ts";
import { multiplied } from "./amount.ts";
import { capital, type Part, phrase, possessive, series } from "./english.ts";
import { all, type Scope } from "./scope.ts";

function symbols(cost: Cost, scope: Scope): Part[] {
  const { loyalty } = cost;
  return [
    cost.mana,
    cost.ownManaCost &&
      possessive(scope.self, "mana cost").concat(cost.reducedBy ? ` reduced by {${cost.reducedBy}}` : ""),
    cost.tap && "{T}",
    cost.untap && "{Q}",
    loyalty !== undefined && `${typeof loyalty === "number" && loyalty > 0 ? "+" : ""}${loyalty}`.replace("-", "−"),
  ];
}

function totalText({ to, atLeast }: TotalCost): string {
  if (to === "collect evidence") return `collect evidence ${atLeast}`;
  return `tap other untapped creatures you control with total power ${atLeast} or more`;
}

function actions(cost: Cost, scope: Scope): Part[] {
  const deeds = (cost.actions ?? []).map((action: Effect): string => {
    const deed = scope.voice.deed({ who: "actor", ...action } as Effect, scope);
    return typeof deed === "string" ? deed : deed.does;
  });
  return [
    ...deeds,
    cost.total && totalText(cost.total),
    cost.waterbend !== undefined && `waterbend {${cost.waterbend}}`,
    cost.oneOf && `${cost.oneOf.length > 1 ? "either " : ""}${series(all(cost.oneOf, payment, scope), "or")}`,
  ];
}

function repeated(cost: Cost, scope: Scope): Part {
  return cost.times !== undefined && multiplied(cost.times, scope);
}

/** "{2}, {T}, Sacrifice this artifact". */
export function costText(cost: Cost, scope: Scope): string {
  const parts = [...symbols(cost, scope), ...actions(cost, scope)].flatMap((part: Part): string[] =>
    part ? [capital(part)] : [],
  );
  return phrase(parts.join(", ") || "{0}", repeated(cost, scope));
}

/** "pay {2} and sacrifice this artifact". */
export function payment(cost: Cost, scope: Scope): string {
  const paid = series(symbols(cost, scope));
  return phrase(series([paid && `pay ${paid}`, ...actions(cost, scope)]) || "pay nothing", repeated(cost, scope));
}

/** How a spell is cast for this cost instead of its own. */
export function insteadOfManaCost(cost: Cost, scope: Scope): string {
  const price = payment(cost, scope);
  return price === "pay nothing" ? "without paying its mana cost" : `for “${capital(price)}” in place of its mana cost`;
}
