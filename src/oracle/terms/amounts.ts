/** Arithmetic on amounts. */

import type { Amount } from "../../cards/index.ts";

export function sum(...of: readonly Amount[]): Amount {
  return of.length === 1 ? (of[0] as Amount) : { amount: "sum", of };
}

export function negative(amount: Amount): Amount {
  return typeof amount === "number" ? 0 - amount : { amount: "product", of: [-1, amount] };
}

export function times(factor: Amount, amount: Amount): Amount {
  if (typeof factor === "number" && typeof amount === "number") return factor * amount;
  if (factor === 0) return 0;
  return factor === 1 ? amount : amount === 1 ? factor : { amount: "product", of: [factor, amount] };
}
