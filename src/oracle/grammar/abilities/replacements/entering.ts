/** How permanents enter (614.1c, 614.1d). */

import type { Ability, Change, Condition, Effect, Filter, Modification, Ref } from "../../../../cards/index.ts";
import {
  flag,
  list,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  series,
  table,
  use,
  words,
} from "../../../parser/combinators.ts";
import { properName } from "../../../parser/names.ts";
import { times } from "../../../terms/amounts.ts";
import { both, either, matches, negated } from "../../../terms/conditions.ts";
import { all, isListable, merge } from "../../../terms/filters.ts";
import { contains, refersTo, withX } from "../../../terms/search.ts";
import { filterOf } from "../../../tree/meanings.ts";
import { gain } from "../../changes/abilities.ts";
import { exception, forNewObject } from "../../changes/exceptions.ts";
import { changesOf, kept, shape } from "../../changes/types.ts";
import { framed } from "../../nodes.ts";
import { count, whereX } from "../../nouns/amounts.ts";
import { counterKind, stats } from "../../nouns/numbers.ts";
import { objects } from "../../nouns/things.ts";
import { cardType, subtype } from "../../nouns/type-words.ts";
import { ENTERS } from "../events/moves.ts";

const SELF: Filter = { is: "self" };
const TAPPED: Modification = { mod: "tapped" };

export function entering(object: Filter, mods: readonly Modification[], when?: Condition, may?: boolean): Ability {
  return { kind: "replacement", on: { ...ENTERS, object }, if: when, optional: may || undefined, with: mods };
}

const ON_IT = words("on (it|them|him|her)");
const oneKind = phrase`${count} [additional] ${counterKind} counter(s)`((amount, counter) => ({ amount, counter }));

/** What follows "with". */
const counters = oneOf<readonly Modification[]>(
  phrase`${list(oneKind, "and")} ${ON_IT}`((kinds) => kinds.map((kind) => ({ mod: "counters", ...kind }))),
  phrase`${oneKind} ${ON_IT} for each ${use("each")}`(({ amount, counter }, _, each) => [
    { mod: "counters", counter, amount: times(amount, each) },
  ]),
  phrase`a number of [additional] ${counterKind} counters ${ON_IT} equal to ${use("amount")}`((counter, _, amount) => [
    { mod: "counters", counter, amount },
  ]),
  phrase`your choice of ${list(oneKind, "or")} ${ON_IT}`((kinds) =>
    kinds.length > 1
      ? [{ mod: "either", options: kinds.map((kind) => [{ mod: "counters", ...kind }] as const) }]
      : undefined,
  ),
);

const manner = oneOf<readonly Modification[]>(
  table<readonly Modification[]>({
    tapped: [TAPPED],
    untapped: [{ mod: "untapped" }],
    attacking: [{ mod: "attacking" }],
  }),
  phrase`with ${counters}`((mods) => mods),
  phrase`with ${use("keywords")}`((abilities) => [{ mod: "changed", changes: [gain(abilities)] }]),
  phrase`as ${shape} ${kept}`((found, keeps) => [{ mod: "changed", changes: changesOf(found, keeps) }]),
  phrase`prepared`(() => [{ mod: "then", effects: [{ do: "mark", what: "event object", mark: "prepared" }] }]),
  phrase`as a copy of ~`(() => [{ mod: "copy", of: "self" }]),
  phrase`under the control of an opponent of your choice`(() => [
    { mod: "controller", to: { ref: "chosen", from: "each opponent", count: 1 } },
  ]),
);

const manners = phrase`${many(manner, "[and]")} ${optional(whereX)}`((found, x) =>
  withX("modifications", found.flat(), x),
);

const proviso = phrase`${words("if|unless|as long as")} ${use("condition")}`((word, condition) =>
  word === "unless" ? negated(condition) : condition,
);
const leading = optional(phrase`${proviso} ,`((condition) => condition));

export const original: Parser<Ref> = phrase`(any|a|an|another) ${use("description")}`(({ filter }): Ref | undefined =>
  isListable(filter) ? { ref: "chosen", from: all(merge(filter, { other: true })), count: 1 } : undefined,
);

const excepting = phrase`[,] except ${use("exceptions")}`((found) => found);

/** One of a copy's exceptions, which may be about how it enters (707.9e, 707.9f). */
const difference = oneOf<{ readonly changes?: readonly Change[]; readonly mods?: readonly Modification[] }>(
  map(forNewObject(exception), (changes) => ({ changes })),
  phrase`it enters with ${counters} ${optional(phrase`if it's a ${cardType}`((type): Filter => ({ types: [type] })))}`(
    (mods, only) =>
      mods.every(({ mod }) => mod === "counters") ? { mods: mods.map((mod) => ({ ...mod, only })) } : undefined,
  ),
);

/** "a 2/2 artifact creature with flying". It has these card types already. */
const form =
  phrase`a ${stats} ${optional(subtype)} [artifact] creature ${optional(phrase`with ${use("keywords")}`((found) => found))} ${flag("in addition to its other types")}`(
    (size, type, abilities, adds): Change[] | undefined =>
      type && !adds
        ? undefined
        : [
            { change: "set stats", ...size },
            ...(type ? [{ change: "add types", subtypes: [type] } as const] : []),
            ...(abilities ? [gain(abilities)] : []),
          ],
  );

/** The permanent remembers the payment as its chosen number, for the ability that is linked to this one (607.2g). */
const PAY_ANY_LIFE: readonly Effect[] = [
  { do: "choose", choice: "number", payableLife: true },
  { do: "pay life", amount: "chosen number" },
];

const DAY_OR_NIGHT = either([
  { test: "time", is: "day" },
  { test: "time", is: "night" },
]);

/** One sentence or more, without the last full stop. */
export const enters: Parser<Ability> = oneOf<Ability>(
  phrase`${leading} ${objects} ${words("enter(s) [the battlefield]|escapes")} ${manners} ${optional(proviso)}`(
    (before, subject, verb, mods, after) => {
      const escaped = verb === "escapes" ? matches("self", { paid: "escape" }) : undefined;
      const [first, ...rest] = [before, after, escaped].filter((one) => one !== undefined);
      return entering(filterOf(subject), mods, first && both(first, ...rest));
    },
  ),
  phrase`as ${objects} enters, you may ${use("cost")} . if you don't, (~|it) enters tapped`(({ ref }, cost) =>
    ref === "self" ? entering(SELF, [{ mod: "pay", cost, otherwise: [TAPPED] }]) : undefined,
  ),
  phrase`${leading} you may have (~|it) enter ${flag("tapped")} as a copy of ${original} ${optional(forNewObject(excepting))}`(
    (when, tapped, of, except) =>
      entering(SELF, [...(tapped ? [TAPPED] : []), { mod: "copy", of, except }], when, true),
  ),
  phrase`you may have ~ enter as a copy of ${original} , except ${many(difference, "and|,|, and")}`((of, found) => {
    const except = found.flatMap((one) => one.changes ?? []);
    const copy: Modification = { mod: "copy", of, except: except.length > 0 ? except : undefined };
    return entering(SELF, [copy, ...found.flatMap((one) => one.mods ?? [])], undefined, true);
  }),
  // 614.1e, 708.11.
  phrase`as ~ is turned face up, put ${oneKind} on it`((kind) => ({
    kind: "replacement",
    on: { event: "turn face up", object: SELF },
    with: [{ mod: "then", effects: [{ do: "add counters", on: "self", ...kind }] }],
  })),
  // 303.4k.
  phrase`as ~ is turned face up, you may attach it to ${original}`((to) => ({
    kind: "replacement",
    on: { event: "turn face up", object: SELF },
    with: [{ mod: "then", effects: [{ do: "may", effects: [{ do: "attach", what: "self", to }] }] }],
  })),
  // 701.27i.
  phrase`as ~ transforms into ${oneOf(words("~"), properName)} , ${use("clauses")}`((_, effects) =>
    contains("effects", effects, { ref: (ref) => typeof ref === "object" && ref.ref === "target" })
      ? undefined
      : { kind: "replacement", on: { event: "transform", object: SELF }, with: [{ mod: "then", effects }] },
  ),
  // 208.2b.
  phrase`as ~ enters, it becomes your choice of ${series(form, "or")}`((forms) =>
    entering(SELF, [
      { mod: "either", options: forms.map((changes) => [{ mod: "changed", changes, copiable: true }] as const) },
    ]),
  ),
  phrase`as ~ enters, if it was kicked, ${framed("no targets", use("clauses"))}`((effects) =>
    refersTo("effects", effects, "self")
      ? undefined
      : entering(SELF, [{ mod: "first", effects }], matches("self", { paid: "kicker" })),
  ),
  phrase`as ~ enters, pay any amount of life`(() => entering(SELF, [{ mod: "first", effects: PAY_ANY_LIFE }])),
  phrase`as ~ enters, choose ${series(cardType, "or")}`((among) =>
    entering(SELF, [{ mod: "first", effects: [{ do: "choose", choice: "card type", among }] }]),
  ),
  phrase`if it's neither day nor night, it becomes day as ~ enters`(() =>
    entering(SELF, [{ mod: "first", effects: [{ do: "set time", to: "day" }] }], negated(DAY_OR_NIGHT)),
  ),
);

/** With its last full stop. Lasting changes would be the entering permanent's own, which a first effect can't make. */
export const asEnters: Parser<Ability> = phrase`as ${objects} enters, ${use("body")}`(
  ({ ref }, { targets, effects, modes }) => {
    const changesSelf = contains("effects", effects, {
      effect: (one) =>
        one.do === "apply" || ("what" in one && one.what === "self") || ("on" in one && one.on === "self"),
      amount: (one) => typeof one === "object" && "on" in one && one.on === "self",
      condition: (one) => "what" in one && one.what === "self",
    });
    if (ref !== "self" || targets?.length || modes || changesSelf) return undefined;
    // A permanent that is only picked is there for other abilities to speak of, and a selection isn't remembered.
    if (!contains("effects", effects, { effect: (one) => one.do !== "select" && one.do !== "may" })) return undefined;
    return entering(SELF, [{ mod: "first", effects }]);
  },
);
