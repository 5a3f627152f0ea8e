/** Keywords whose cost varies, and abilities that reduce the cost of a keyword. */

import type { Ability, Amount, RuleChange } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { among, map, oneOf, phrase, use, words } from "../../parser/combinators.ts";
import { negative, times } from "../../terms/amounts.ts";
import { matches } from "../../terms/conditions.ts";
import { all } from "../../terms/filters.ts";
import { gain } from "../changes/abilities.ts";
import { framed } from "../nodes.ts";
import { whereX } from "../nouns/amounts.ts";
import { manaCost } from "../nouns/numbers.ts";
import { objects } from "../nouns/things.ts";
import { always } from "./static.ts";

const generic = map(manaCost, (mana) => (/^\{\d+\}$/.test(mana) ? Number(mana.slice(1, -1)) : undefined));

/** "{1} less for each ...", as an amount of generic mana. */
function reduction(purpose: string): Parser<Amount> {
  const less = words(`less ${purpose}`.trim());
  return oneOf<Amount>(
    phrase`${generic} ${less} for each ${use("each")}`((size, _, each) => times(size, each)),
    phrase`${generic} ${less} if ${use("condition")}`((then, _, condition) => ({
      amount: "if",
      condition,
      then,
      otherwise: 0,
    })),
    phrase`{x} ${less} ${whereX}`((_, amount) => amount),
    phrase`${generic} ${less}`((size) => size),
  );
}

const cheaper = (amount: Amount): RuleChange => ({ rule: "costs less", mana: "{1}", times: amount });

export const keywordCosts: Parser<readonly Ability[]> = framed(
  "no targets",
  oneOf<readonly Ability[]>(
    phrase`flashback ${manaCost} . ~ costs ${reduction("to cast this way")} .`((mana, amount) => [
      { kind: "keyword", keyword: "flashback", cost: { mana } },
      { ...always("self", cheaper(amount)), zone: "stack", if: matches("self", { paid: "flashback" }) },
    ]),
    phrase`equip ${manaCost} . this ability costs ${reduction("to activate")} .`((mana, amount) => [
      { kind: "keyword", keyword: "equip", cost: { mana } },
      always("self", { rule: "ability cost", name: "equip", amount: negative(amount) }),
    ]),
    phrase`boast abilities you activate cost ${reduction("to activate")} .`((amount) => [
      always(all({ kind: "permanent" }), { rule: "ability cost", name: "boast", by: "you", amount: negative(amount) }),
    ]),
    phrase`${among("dash", "blitz")} costs you pay cost ${reduction("")} .`((paid, amount) => [
      always(all({ kind: "spell", controller: "you", paid }), cheaper(amount)),
    ]),
    phrase`suspend x — ${manaCost} . x can't be 0 .`((mana) => [
      { kind: "keyword", keyword: "suspend", amount: "X", cost: { mana, nonzeroX: true } },
    ]),
    phrase`${objects} has encore {x} , where x is its mana value .`(({ ref }) => [
      {
        kind: "static",
        affects: ref,
        changes: [
          gain([
            {
              kind: "keyword",
              keyword: "encore",
              cost: { mana: "{1}", times: { amount: "stat", stat: "mana value", of: "self" } },
            },
          ]),
        ],
      },
    ]),
  ),
);
