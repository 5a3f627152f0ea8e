/** What follows "deals". */

import type { Amount, Effect, Ref } from "../../../cards/index.ts";
import { mention, record, type Thing } from "../../binding/discourse.ts";
import { type Context, list, map, oneOf, type Parser, phrase, saveName, use } from "../../parser/combinators.ts";
import { field, holds } from "../../terms/search.ts";
import { count, each } from "../nouns/amounts.ts";
import { times } from "../nouns/numbers.ts";
import { things } from "../nouns/things.ts";
import { divideAmong } from "./counters.ts";
import { type Effects, type Instruction, measuring } from "./deeds.ts";

interface Hit {
  readonly to: Thing;
  readonly amount: Amount;
}

/** After several recipients, "that player" and "its" mean whichever one's damage is being worked out. */
const recipients: Parser<Thing> = map(things, (thing, c) => {
  if (thing.plural) c.scope = mention(c.scope, { ...thing, ref: "each", plural: false });
  return thing;
});

const sized: Parser<Amount> = oneOf(
  phrase`${count} damage`((amount) => amount),
  phrase`[an amount of] damage equal to ${use("amount")}`((amount) => amount),
);

const hit: Parser<Hit> = map(
  oneOf<Hit>(
    phrase`${sized} to ${things}`((amount, to) => ({ to, amount })),
    phrase`damage to ${recipients} equal to ${use("amount")}`((to, amount) => ({ to, amount })),
    phrase`${count} damage to ${recipients} for each ${each}`((factor, to, many) => ({
      to,
      amount: times(factor, many),
    })),
    phrase`${count} damage to ${recipients} , where x is ${use("amount")}`((factor, to, amount) =>
      factor === "X" && holds(amount, "each") ? { to, amount } : undefined,
    ),
  ),
  (found, c) => {
    const added = c.scope.mentions
      .slice(c.before.mentions.length)
      .filter((thing) => !holds(thing.ref, "each") || c.before.mentions.some((old) => old.ref === "each"));
    c.scope = { ...c.scope, mentions: [...c.before.mentions, ...added] };
    return found;
  },
);

function deal(c: Context, to: Thing, amount: Amount | "divided", also: readonly Hit[] = []): Effects | undefined {
  const source = c.scope.subject;
  if (!source) return undefined;
  const from: { from?: Ref } = source.ref === "self" ? {} : { from: source.ref };
  const others = also.length > 0 && { also: also.map((one) => ({ to: one.to.ref, amount: one.amount })) };
  const excessAs = c.tokens.slice(c.end).some(({ word }) => word === "excess") ? `${saveName(c)}e` : undefined;
  const effect: Effect = { do: "damage", ...from, to: to.ref, amount, ...others, excessAs };
  if (excessAs) c.scope = record(c.scope, "excess", { ref: { ref: "saved", name: excessAs }, sort: "object" });
  c.scope = record(record(c.scope, "dealing", source), "recipient", to);
  return measuring(c, "dealt damage", effect);
}

export const damage: Instruction = oneOf<Effects>(
  phrase`deal(s) ${list(hit, "and")}`(([first, ...also], c) => first && deal(c, first.to, first.amount, also)),
  phrase`deal(s) ${sized} divided as you choose among ${things}`((amount, to, c) =>
    divideAmong(c, to, amount) ? deal(c, to, "divided") : undefined,
  ),
  // "It deals 4 damage instead" leaves the recipient as it was.
  phrase`deal(s) ${sized}`((amount, c) => {
    const to = c.scope.done.recipient;
    const isInstead = c.tokens[c.end]?.word === "instead";
    const isDivided = c.scope.targets[field(to?.ref, "index") as number]?.divide !== undefined;
    return to && isInstead && !isDivided ? deal(c, to, amount) : undefined;
  }),
);
