/** Things that take several terms of the vocabulary to define, and that players say in one phrase. */

import type { Amount, Condition, Effect, Ref } from "../index.ts";
import { same } from "../same.ts";
import { clause, YOU } from "./english.ts";
import { type Deed, effectsText, named, nounOf, type Scope } from "./scope.ts";

/** Words for the first `length` effects of a list. */
interface Idiom {
  readonly deed: Deed;
  readonly length: number;
}

/** 700.3: one selection for each pile, then the choice between them. The divider may be selected first. */
function piles(effects: readonly Effect[], scope: Scope): Idiom | undefined {
  const at = effects.findIndex((effect) => effect.do === "either" && effect.between === "piles");
  const [one, other, either] = effects.slice(at - 2);
  const divider = at === 3 ? effects[0] : undefined;
  if (at < 2 || at > 3 || one?.do !== "select" || other?.do !== "select" || either?.do !== "either") return undefined;
  if (typeof one.what !== "object" || one.what.ref !== "chosen" || !one.as || !other.as) return undefined;
  if (divider && (divider.do !== "select" || !same(one.who, { ref: "saved", name: divider.as }))) return undefined;
  const by = divider?.do === "select" ? divider.what : one.who;
  const who = by ? nounOf(by, scope) : YOU;
  const split = clause(who, `separate ${named(one.what.from, scope)} into two piles`);
  if (divider?.as) scope.saved.set(divider.as, { noun: who, amount: "that number" });
  scope.saved.set(one.as, { noun: { text: "that pile" }, amount: "the number in that pile" });
  scope.saved.set(other.as, { noun: { text: "the other pile" }, amount: "the number in the other pile" });
  const picks = clause(either.who ? nounOf(either.who, scope) : YOU, "choose a pile");
  return { deed: `${split}, then ${picks}: ${effectsText(either.options[0] ?? [], scope)}`, length: at + 1 };
}

/** Each player in turn names a number and pays that much mana, and a running total is kept. */
function joiningForces([effect]: readonly Effect[], scope: Scope): Idiom | undefined {
  const [share, offer, total] = effect?.do === "in turn" ? effect.effects : [];
  const payment = offer?.do === "if" ? offer.then?.[0] : undefined;
  if (share?.do !== "choose" || payment?.do !== "pay" || total?.do !== "note" || !total.as) return undefined;
  if (!same(payment.cost, { mana: "{1}", times: { amount: "saved", name: share.as } })) return undefined;
  scope.saved.set(total.as, { noun: { text: "that mana" }, amount: "the total amount of mana paid" });
  return { deed: "starting with you, each player may pay any amount of mana", length: 1 };
}

/** Each of the effects in words, with an idiom as one. */
export function deedsOf(effects: readonly Effect[], scope: Scope): Deed[] {
  const [first] = effects;
  if (!first) return [];
  const { deed, length } = piles(effects, scope) ??
    joiningForces(effects, scope) ?? { deed: scope.voice.deed(first, scope), length: 1 };
  return [deed, ...deedsOf(effects.slice(length), scope)];
}

function extremeOf(own: Amount, among: Amount): "most" | "least" | undefined {
  if (typeof among !== "object") return undefined;
  if (among.amount === "greatest for one" && among.of === "each player" && same(among.value, own)) return "most";
  if (among.amount !== "stat" || among.of !== "each player") return undefined;
  if (!same(own, { amount: "stat", stat: among.stat, of: "each" })) return undefined;
  return among.take && (among.take === "greatest" ? "most" : "least");
}

/** "with the most life" or "who controls the most lands", if that is what picks these out of all the players. */
export function leadingBy(of: Ref, condition: Condition, scope: Scope): string | undefined {
  if (of !== "each player" || condition.test !== "compare" || condition.op !== "=") return undefined;
  const extreme = extremeOf(condition.left, condition.right);
  if (!extreme) return undefined;
  const measure = scope.voice.amount(condition.left, { ...scope, each: { text: "that player" } });
  if (measure === "that player's life total") return `with the ${extreme} life`;
  if (measure === "the number of cards in that player's hand") return `with the ${extreme} cards in hand`;
  const kind = /^the number of (.+) that player controls$/.exec(measure)?.[1];
  return kind && `who controls the ${extreme} ${kind}`;
}
