/** Costs: "{2}, {T}, Sacrifice a creature". */

import type { Cost } from "../../../cards/index.ts";
import { many, map, oneOf, type Parser, phrase, series, table } from "../../parser/combinators.ts";
import { saved } from "../../terms/references.ts";
import { cue, framed, introducing } from "../nodes.ts";
import { counterKind, manaCost, manaType, number } from "../nouns/numbers.ts";
import { costActions, namedPayment } from "../verbs/payments.ts";

/** Joins the parts into one cost. Undefined if two of them need the same field, such as `mana`. */
export function combined(parts: readonly Cost[]): Cost | undefined {
  const repeats = (key: keyof Cost): boolean => parts.filter((part) => part[key] !== undefined).length > 1;
  if ((["mana", "tap", "untap", "oneOf", "total", "waterbend"] as const).some(repeats)) return undefined;
  const actions = parts.flatMap((part) => part.actions ?? []);
  return Object.assign({}, ...parts, actions.length > 0 ? { actions } : {});
}

const single: Parser<Cost> = oneOf<Cost>(
  phrase`[pay] ${manaCost}`((mana) => ({ mana })),
  table<Cost>({ "{t}": { tap: true }, "{q}": { untap: true } }),
  phrase`pay ${manaCost} and ${number} life`((mana, amount) => ({ mana, actions: [{ do: "pay life", amount }] })),
  phrase`pay ${number} ${manaType}`((times, type) => ({ mana: `{${type}}`.repeat(times) })),
  namedPayment,
  phrase`exert ~`(() => ({ actions: [{ do: "action", action: "exert" }] })),
  cue("self in hand", table<Cost>({ "reveal ~ from your hand": { actions: [{ do: "reveal", what: "self" }] } })),
  // The number is announced with the ability, just as an X would be.
  introducing<Cost>(
    phrase`remove any number of ${counterKind} counters from ~`((counter, { name }) => ({
      value: { actions: [{ do: "remove counters", on: "self", counter, amount: "X", as: name }] },
      roles: { removed: { ref: saved(name), sort: "object", plural: true, filter: { counter } } },
    })),
  ),
  map(costActions, (actions) => ({ actions })),
);

const part = oneOf<Cost>(
  single,
  phrase`${manaCost} , {t} or ${manaCost} , {t}`((a, b) => ({ tap: true, oneOf: [{ mana: a }, { mana: b }] })),
  // An "or" beside {T} separates whole costs, so it isn't read here as a choice between single parts.
  map(series(single, "or"), (oneOf) => (oneOf.some(({ tap, untap }) => tap || untap) ? undefined : { oneOf })),
);

export const cost: Parser<Cost> = framed("cost", map(many(part, ",|and|, and"), combined));
