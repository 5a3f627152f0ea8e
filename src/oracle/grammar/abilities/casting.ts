/** What a card says about casting itself: additional and alternative costs, permissions and restrictions. */

import type { Ability, CastOption, Condition, Cost, Effect, Filter, Ref, RuleChange } from "../../../cards/index.ts";
import { among, flag, many, map, oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { both, compare, matches, negated } from "../../terms/conditions.ts";
import { all, merge } from "../../terms/filters.ts";
import { isSpell } from "../../tree/meanings.ts";
import { rule } from "../changes/subject.ts";
import { timing } from "../conditions/timing.ts";
import { indefinite } from "../nouns/determiners.ts";
import { manaCost, number } from "../nouns/numbers.ts";
import { chosen } from "../nouns/things.ts";
import { combined } from "./cost.ts";
import { entering } from "./replacements/entering.ts";

const cost = use("cost");
const condition = use("condition");

function whileCast(change: RuleChange, when?: Condition): Ability {
  return { kind: "static", affects: "self", zone: "stack", changes: [rule(change)], if: when };
}

const ALTERNATIVE = { kind: "cast option", name: "alternative cost" } as const;
const from = table({ "from your graveyard": "graveyard", "from exile": "exile" });

const yours = (where: Filter): Parser<Ref> =>
  map(
    chosen((filter) => merge(filter, where)),
    ({ ref }) => ref,
  );

const deed = oneOf<Cost>(
  phrase`paying ${manaCost}`((mana) => ({ mana })),
  phrase`paying ${number} life`((amount) => ({ actions: [{ do: "pay life", amount }] })),
  phrase`discarding ${yours({ zone: "hand", owner: "you" })}`((what) => ({ actions: [{ do: "discard", what }] })),
  phrase`sacrificing ${yours({ controller: "you" })}`((what) => ({ actions: [{ do: "sacrifice", what }] })),
  phrase`exiling ${chosen()}`(({ ref }) => ({ actions: [{ do: "move", what: ref, to: "exile" }] })),
);

export const paying = map(many(deed, "and"), combined);

const option = oneOf<CastOption>(
  phrase`you may ${cost} rather than pay ~'s mana cost`((cost) => ({ ...ALTERNATIVE, cost })),
  phrase`you may cast (~|it) without paying its mana cost`(() => ({ ...ALTERNATIVE, cost: {} })),
  phrase`you may cast ~ without paying its mana cost and as though it had flash`(() => ({
    ...ALTERNATIVE,
    cost: {},
    timing: "instant",
  })),
  phrase`you may cast ~ ${from}`((from) => ({ kind: "cast option", name: `from ${from}`, from })),
  phrase`you may cast ~ ${from} by ${paying} in addition to paying its other costs`((from, extra) => ({
    kind: "cast option",
    name: `from ${from}`,
    from,
    extra,
  })),
  phrase`you may cast ~ ${from} by ${paying} rather than paying its mana cost`((from, cost) => ({
    kind: "cast option",
    name: `from ${from}`,
    from,
    cost,
  })),
  phrase`you may cast ~ ${from} using its ${among("mutate", "blitz", "bestow", "warp")} ability`((from, paid) => ({
    kind: "cast option",
    name: `from ${from}`,
    from,
    spell: { paid },
  })),
  phrase`you may cast ~ as though it had flash if you pay ${manaCost} more to cast it`((mana) => ({
    kind: "cast option",
    name: "flash",
    extra: { mana },
    timing: "instant",
  })),
);

const before = optional(phrase`(if|as long as) ${condition} ,`((found) => found));
const after = optional(phrase`(if|as long as) ${condition}`((found) => found));

const only = oneOf<Condition>(
  phrase`only ${timing}`((when) => when),
  phrase`only if ${condition}`((found) => found),
);

const SACRIFICE_IN_CLEANUP: Effect = {
  do: "delay",
  trigger: { on: [{ event: "step", step: "cleanup" }] },
  body: { effects: [{ do: "sacrifice", who: { ref: "controller", of: "event object" }, what: "event object" }] },
};

/** One sentence, without its full stop. */
export const casting: Parser<Ability> = oneOf<Ability>(
  phrase`as an additional cost to cast ~, ${flag("you may")} ${cost}`((may, cost) => ({
    kind: "extra cost",
    cost,
    optional: may ? "additional" : undefined,
  })),
  phrase`${before} ${option} ${after}`((first, found, last) =>
    first && last ? undefined : { ...found, if: first ?? last },
  ),
  phrase`you may cast ~ as though it had flash if it targets ${indefinite}`((filter) =>
    whileCast({ rule: "as though flash", targeting: all(filter) }),
  ),
  phrase`x can't be greater than ${use("amount")}`((most) =>
    whileCast({ rule: "can't be cast" }, compare("X", ">", most)),
  ),
  phrase`${before} you may cast ~ as though it had flash ${after}`((first, last) =>
    first && last ? undefined : whileCast({ rule: "as though flash" }, first ?? last),
  ),
  phrase`~ has flash as long as ${condition}`((when, c) =>
    isSpell(c) ? whileCast({ rule: "as though flash" }, when) : undefined,
  ),
  phrase`if ~ was kicked , it has split second`(() => ({
    kind: "static",
    affects: "self",
    zone: "stack",
    if: matches("self", { paid: "kicker" }),
    changes: [{ change: "gain", abilities: [{ kind: "keyword", keyword: "split second" }] }],
  })),
  phrase`cast ~ ${many(only, "and")}`(([first, ...rest]) =>
    first ? whileCast({ rule: "can't be cast" }, negated(both(first, ...rest))) : undefined,
  ),
  phrase`if you cast it any time a sorcery couldn't have been cast , the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step`(
    () =>
      entering(
        { is: "self" },
        [{ mod: "then", effects: [SACRIFICE_IN_CLEANUP] }],
        matches("self", { status: ["cast out of sorcery time"] }),
      ),
  ),
  phrase`you can't cast ~ unless ${condition}`((found) => whileCast({ rule: "can't be cast" }, negated(found))),
  phrase`~ costs ${manaCost} more to cast for each target beyond the first`((mana) =>
    whileCast({
      rule: "costs more",
      mana,
      times: { amount: "sum", of: [{ amount: "stat", stat: "targets", of: "self" }, -1] },
    }),
  ),
);
