/** Costs: "{2}, {T}, Sacrifice a creature". */

import type { Cost } from "../../cards/index.ts";
import { costActions } from "../effects/payments.ts";
import { many, map, oneOf, type Parser, phrase, series, table } from "../parser/combinators.ts";
import { manaCost } from "../phrases/numbers.ts";

/** Undefined where one cost can't hold them all. */
export function combined(parts: readonly Cost[]): Cost | undefined {
  const repeats = (key: keyof Cost): boolean => parts.filter((part) => part[key] !== undefined).length > 1;
  if ((["mana", "tap", "untap", "oneOf"] as const).some(repeats)) return undefined;
  const actions = parts.flatMap((part) => part.actions ?? []);
  return Object.assign({}, ...parts, actions.length > 0 ? { actions } : {});
}

const single: Parser<Cost> = oneOf<Cost>(
  phrase`[pay] ${manaCost}`((mana) => ({ mana })),
  table<Cost>({ "{t}": { tap: true }, "{q}": { untap: true } }),
  map(costActions, (actions) => ({ actions })),
);

const part = oneOf<Cost>(
  single,
  map(series(single, "or"), (oneOf) => ({ oneOf })),
);

export const cost: Parser<Cost> = oneOf(map(many(part, ",|and|, and"), combined));
