/** So many of a thing: "a card", "two cards", "X cards", "a number of cards equal to its power". */

import type { Amount } from "../index.ts";
import { article, numberWord, plural } from "./english.ts";
import type { Scope } from "./scope.ts";

/** `thing` is asked for only the form needed, so that a target inside it is spelled out once. */
export function quantityOf(
  amount: Amount | "any",
  thing: (one: boolean) => string,
  scope: Scope,
  upTo?: boolean,
): string {
  if (amount === "any") return `any number of ${thing(false)}`;
  const most = upTo ? "up to " : "";
  if (amount === 1) return upTo ? `up to one ${thing(true)}` : article(thing(true)).replace(/^an other /, "another ");
  if (typeof amount === "number") return `${most}${numberWord(amount)} ${thing(false)}`;
  if (amount === "X") return `${most}X ${thing(false)}`;
  if (amount === "event amount") return `${most}that many ${thing(false)}`;
  return `a number of ${thing(false)} ${upTo ? "up" : "equal"} to ${scope.voice.amount(amount, scope)}`;
}

export function quantity(amount: Amount | "any", thing: string, scope: Scope, upTo?: boolean): string {
  return quantityOf(amount, (one: boolean): string => (one ? thing : plural(thing)), scope, upTo);
}

/** Of what isn't counted in pieces: "3 life", "damage equal to its power". */
export function measure(amount: Amount, stuff: string, scope: Scope): string {
  if (typeof amount === "number" || amount === "X") return `${amount} ${stuff}`;
  return amount === "event amount" ? `that much ${stuff}` : `${stuff} equal to ${scope.voice.amount(amount, scope)}`;
}

export function times(amount: Amount, scope: Scope): string {
  return amount === 1 ? "once" : amount === 2 ? "twice" : quantity(amount, "time", scope);
}
