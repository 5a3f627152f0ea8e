/** What follows "deals". */

import type { Amount, Ref } from "../../../cards/index.ts";
import { before } from "../../parser/boundaries.ts";
import { list, oneOf, type Parser, phrase, use } from "../../parser/combinators.ts";
import { times } from "../../terms/amounts.ts";
import { saved } from "../../terms/references.ts";
import type { Deed } from "../../tree/deeds.ts";
import type { Setting, Thing } from "../../tree/meanings.ts";
import { cue, framed, recalled } from "../nodes.ts";
import { count, each } from "../nouns/amounts.ts";
import { things } from "../nouns/things.ts";
import { measuring, type Verb } from "./deeds.ts";

interface Hit {
  readonly to: Thing;
  readonly amount: Amount;
}

const recipients = framed("recipients", things);

const sized: Parser<Amount> = oneOf(
  phrase`${count} damage`((amount) => amount),
  phrase`[an amount of] damage equal to ${use("amount")}`((amount) => amount),
);

const hit: Parser<Hit> = framed(
  "one hit",
  oneOf<Hit>(
    phrase`${sized} to ${things}`((amount, to) => ({ to, amount })),
    cue(
      "amount after recipient",
      phrase`damage to ${recipients} equal to ${use("amount")}`((to, amount) => ({ to, amount })),
    ),
    phrase`${count} damage to ${recipients} for each ${each}`((factor, to, many) => ({
      to,
      amount: times(factor, many),
    })),
  ),
);

function deal(
  { subject, name }: Setting,
  to: Thing,
  amount: Amount | "divided",
  also: readonly Hit[] = [],
): Deed | undefined {
  if (!subject) return undefined;
  const from: { from?: Ref } = subject.ref === "self" ? {} : { from: subject.ref };
  const others = also.length > 0 && { also: also.map((one) => ({ to: one.to.ref, amount: one.amount })) };
  const excessAs = `${name}e`;
  return measuring("dealt damage", {
    value: [{ do: "damage", ...from, to: to.ref, amount, ...others, excessAs }],
    roles: { dealing: subject, recipient: to, excess: { ref: saved(excessAs), sort: "object" } },
  });
}

export const damage: Verb = oneOf<Deed>(
  phrase`deal(s) ${list(hit, "and")}`(([first, ...also], c) => first && deal(c, first.to, first.amount, also)),
  phrase`deal damage equal to their power to ${recipients}`((to, c) =>
    c.subject?.plural ? deal(c, to, { amount: "stat", stat: "power", of: "affected" }) : undefined,
  ),
  phrase`deal(s) ${hit} and the damage can't be prevented`(({ to, amount }, { subject }) =>
    subject?.ref === "self" ? [{ do: "damage", to: to.ref, amount, unpreventable: true }] : undefined,
  ),
  phrase`deal(s) ${sized} divided as you choose among ${things}`((amount, among, c) => {
    const of = deal(c, among, "divided");
    return of && { deed: "divide", amount, among, of };
  }),
  // "It deals 4 damage instead" leaves the recipient as it was.
  phrase`deal(s) ${sized} ${recalled("recipient")} ${before("instead")}`((amount, to, _, c) =>
    c.targetOf(to.ref)?.divide === undefined ? deal(c, to, amount) : undefined,
  ),
);
