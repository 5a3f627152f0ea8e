/** What abilities and special actions cost, and what may be spent on them and on spells. */

import { type Amount, type Filter, type Ref, type RuleChange, ZONES } from "../../../cards/index.ts";
import { map, oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { all, merge } from "../../terms/filters.ts";
import { indefinite } from "../nouns/determiners.ts";
import { manaCost } from "../nouns/numbers.ts";
import { objects } from "../nouns/things.ts";
import { type Statement, spells } from "./spells.ts";
import { rule } from "./subject.ts";

function about(affects: Ref, ...rules: readonly RuleChange[]): Statement {
  return { affects, changes: rules.map(rule) };
}

const price = phrase`cost(s) ${manaCost} ${table({ more: 1, less: -1 })} [to activate]`((mana, sign) =>
  /^\{\d+\}$/.test(mana) ? sign * Number(mana.slice(1, -1)) : undefined,
);

const those = map(objects, ({ ref }) => ref);
const aimedAt = oneOf<Ref>(those, map(indefinite, all));
const ANYWHERE = all({ zone: ZONES });

/** The targets of the ability whose cost is being worked out. */
export const ITS_TARGETS: Ref = { ref: "targets", of: "affected" };

function ifTargeting(among: Ref, then: number): Amount {
  return { amount: "if", condition: { test: "among", what: ITS_TARGETS, among }, then, otherwise: 0 };
}

const yours = (filter: Filter): Ref => all(merge(filter, { controller: "you" }));

export const priceStatement: Parser<Statement> = oneOf<Statement>(
  phrase`equip abilities you activate that target ${aimedAt} ${price}`((target, amount) =>
    about(all({ kind: "permanent" }), {
      rule: "ability cost",
      name: "equip",
      by: "you",
      amount: ifTargeting(target, amount),
    }),
  ),
  phrase`abilities your opponents activate that target ${aimedAt} ${price}`((target, amount) =>
    about(ANYWHERE, { rule: "ability cost", by: "each opponent", amount: ifTargeting(target, amount) }),
  ),
  phrase`~ 's equip ability ${price} if it targets ${aimedAt}`((amount, target) =>
    about("self", { rule: "ability cost", name: "equip", amount: ifTargeting(target, amount) }),
  ),
  phrase`${table({ exhaust: "exhaust", loyalty: "loyalty" })} abilities of ${those} ${price}`((name, sources, amount) =>
    about(sources, { rule: "ability cost", name, amount }),
  ),
  phrase`flashback costs ${table({ "you pay": "you", "your opponents pay": "each opponent" })} ${price}`(
    (controller, amount) =>
      about(all({ kind: "spell", controller, paid: "flashback" }), {
        rule: amount < 0 ? "costs less" : "costs more",
        mana: `{${Math.abs(amount)}}`,
      }),
  ),
  phrase`${table({ "plotting cards from your hand": "plot", "unlock costs you pay": "unlock" })} ${price}`(
    (action, amount) => about("you", { rule: "action cost", action, amount }),
  ),
  phrase`foretelling cards from your hand ${price} and can be done on any player's turn`((amount) =>
    about("you", { rule: "action cost", action: "foretell", amount }, { rule: "foretells in any turn" }),
  ),
  phrase`all morph costs ${price}`((amount) => about("each player", { rule: "action cost", action: "morph", amount })),
  phrase`you ${table({ "can spend mana of any type": "type", "may spend mana as though it were mana of any color": "color" })} to cast ${spells}`(
    (of, filter) => about(yours(filter), { rule: "takes any mana", of }),
  ),
  phrase`players can't pay life ${optional(phrase`or sacrifice ${use("description")}`(({ filter }) => filter))} to cast spells or [to] activate abilities ${optional(table({ "that aren't mana abilities": true }))}`(
    (sacrifice, exceptMana) => about("each player", { rule: "can't pay life", sacrifice, exceptMana }),
  ),
);
