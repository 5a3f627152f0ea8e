/** Power and toughness that an ability defines (604.3). */

import type { Amount, StaticAbility } from "../../../cards/index.ts";
import { oneOf, type Parser, phrase, use, words } from "../../parser/combinators.ts";
import type { Stats } from "../nouns/numbers.ts";
import { number } from "../nouns/numbers.ts";
import { selfOrHost } from "../nouns/pronouns.ts";

const amount = use("amount");

const size = oneOf<Partial<Stats>>(
  phrase`power and toughness are each equal to ${amount}`((both) => ({ power: both, toughness: both })),
  phrase`${words("power|toughness")} is equal to ${amount}`((stat, value) => ({ [stat]: value })),
  phrase`power is equal to ${amount} [,] and its toughness is equal to that number plus ${number}`((power, more) => ({
    power,
    toughness: { amount: "sum", of: [power, more] } satisfies Amount,
  })),
);

export const sizeOfSelf: Parser<StaticAbility> = phrase`${selfOrHost} 's ${size}`(({ ref }, stats) =>
  ref === "self"
    ? { kind: "static", affects: "self", changes: [{ change: "set stats", ...stats }], defining: true }
    : undefined,
);

/** 604.3a: it sets its own object's colors, subtypes, power or toughness, under no condition. */
export function markDefining(ability: StaticAbility): StaticAbility {
  const defines = ability.changes.every((change) => {
    if (change.change === "set stats") return ability.defining;
    if (change.change === "set colors") return change.colors !== "chosen";
    if (change.change === "add types") return !change.types && !change.supertypes && !change.chosen;
    return change.change === "all creature types";
  });
  return { ...ability, defining: (ability.affects === "self" && !ability.if && defines) || undefined };
}
