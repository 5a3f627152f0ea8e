/** Static abilities that change objects, players or the rules. */

import {
  type Amount,
  type Condition,
  type Cost,
  PERMANENT_TYPES,
  type Ref,
  type RuleChange,
  type StaticAbility,
} from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { mention, type Scope } from "../../binding/discourse.ts";
import {
  list,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  scoped,
  table,
  use,
  words,
} from "../../parser/combinators.ts";
import type { Predicate } from "../../parser/grammar.ts";
import { both, compare, matches, negated, YOUR_TURN } from "../../terms/conditions.ts";
import { all, merge, not } from "../../terms/filters.ts";
import { contains, field, holds, substitute, withX } from "../../terms/search.ts";
import { isSpellRule, priceChange } from "../changes/rules.ts";
import { landsAmong, pile, spells } from "../changes/spells.ts";
import { farObjects } from "../changes/statements.ts";
import { rule } from "../changes/subject.ts";
import { during } from "../conditions/timing.ts";
import { whereX } from "../nouns/amounts.ts";
import { number, ordinal } from "../nouns/numbers.ts";
import { mentionAll } from "../nouns/pronouns.ts";
import { indefinite, players, things } from "../nouns/things.ts";
import { markDefining, sizeOfSelf } from "./defining.ts";
import { ownWords } from "./own-zones.ts";

type Statics = readonly StaticAbility[];

function standing(affects: Ref, { changes, until, options }: Predicate): Statics | undefined {
  return until || options ? undefined : [{ kind: "static", affects, changes }];
}

/** "The first creature spell you cast each turn". */
const nthSpell = phrase`the ${ordinal} ${spells} ${oneOf<{ readonly when?: Condition }>(
  phrase`each turn`(() => ({})),
  map(during, (when) => ({ when })),
)}`((nth, filter, { when }, c) => {
  if (filter.controller !== "you") return undefined;
  const earlier = compare({ amount: "history", of: { event: "cast", player: "you", object: filter } }, "=", nth - 1);
  return { affects: mentionAll(c, filter), if: both(earlier, when) };
});

const pair = phrase`(both creatures|each of those creatures)`((c): Ref => {
  const ref: Ref = { ref: "both", of: ["self", "paired with self"] };
  c.scope = mention(c.scope, { ref, sort: "object", plural: true, filter: { types: ["creature"] } });
  return ref;
});

const forbidden = oneOf<(who: Ref) => StaticAbility>(
  phrase`cast ${spells}`(
    (filter) =>
      (controller: Ref): StaticAbility =>
        always(all(merge(filter, { controller })), { rule: "can't be cast" }),
  ),
  phrase`activate abilities of ${use("description")}`(
    ({ filter }) =>
      (controller: Ref): StaticAbility =>
        always(all(merge(filter, { controller })), { rule: "can't activate" }),
  ),
);

function always(affects: Ref, change: RuleChange): StaticAbility {
  return { kind: "static", affects, changes: [rule(change)] };
}

const CASTER: Ref = { ref: "controller", of: "affected" };

function withCaster(scope: Scope): Scope {
  return mention(scope, { ref: CASTER, sort: "player" });
}

function aSpell(scope: Scope): Scope {
  return mention(scope, { ref: "affected", sort: "object", filter: { kind: "spell" } });
}

const clause: Parser<Statics> = oneOf<Statics>(
  map(sizeOfSelf, (ability) => [ability]),
  map(use("statement"), (found) => standing(found.affects, found)),
  phrase`${things} ${use("changes")}`(({ ref, sort }, found) => (sort === "player" ? undefined : standing(ref, found))),
  phrase`as long as ~ is paired with another creature, ${pair} ${use("changes")}`((affects, found) =>
    standing(affects, found)?.map((ability) => ({ ...ability, if: matches("self", { status: ["paired"] }) })),
  ),
  phrase`${nthSpell} ${use("changes")}`((spell, { changes, until }) =>
    // Once it is cast it is no longer the next one, so only what matters while casting it can be said.
    until || !changes.every((change) => isSpellRule(change) && field(change, "rule") !== "can't be countered")
      ? undefined
      : [{ kind: "static", ...spell, changes }],
  ),
  phrase`${players} can't ${list(forbidden, "or")}`(({ ref }, bans) => bans.map((ban) => ban(ref))),
  phrase`${use("description")} can't block it`(({ filter }) =>
    holds(filter, "self") ? [always(all(filter), { rule: "can't block", what: { is: "self" } })] : undefined,
  ),
  phrase`each spell a player casts ${priceChange} for each other spell that player has cast this turn`((price) => {
    const times: Amount = { amount: "history", of: { event: "cast", player: CASTER } };
    return [always(all({ kind: "spell" }), { ...price, times })];
  }),
  phrase`you may play lands and cast ${spells} from ${pile}`((spell, affects) => [
    always(landsAmong(affects), { rule: "may play" }),
    always(affects, { rule: "may play", spell }),
  ]),
  phrase`you may play lands and cast ${spells} from ${pile} . if you cast a spell this way, pay life equal to its mana value rather than pay its mana cost`(
    (spell, affects) => {
      const cost: Cost = { actions: [{ do: "pay life", amount: { amount: "stat", stat: "mana value", of: "self" } }] };
      return [always(landsAmong(affects), { rule: "may play" }), always(affects, { rule: "may play", spell, cost })];
    },
  ),
  phrase`once ${table({ "during each of your turns": { if: YOUR_TURN }, "each turn": {} })} , you may cast (a|an) ${spells} from ${pile}`(
    (when, spell, affects) => [{ ...always(affects, { rule: "may play", spell, oncePerTurn: true }), ...when }],
  ),
  phrase`you may play a land and cast a permanent spell of each permanent type from ${pile}`((affects) =>
    PERMANENT_TYPES.map((type) =>
      type === "land"
        ? always(landsAmong(affects), { rule: "may play", oncePerTurn: type })
        : always(affects, { rule: "may play", spell: { types: [type] }, oncePerTurn: type }),
    ),
  ),
  phrase`each opponent can't cast ${scoped(withCaster, spells)}`((filter) =>
    holds(filter, CASTER)
      ? [always(all(merge(filter, { controller: "each opponent" })), { rule: "can't be cast" })]
      : undefined,
  ),
  phrase`each player who has cast ${indefinite} this turn can't cast additional ${spells}`((first, more) =>
    same(merge(more, first), more) && same(merge(first, more), first)
      ? [always("each player", { rule: "spell limit", count: 1, spells: more })]
      : undefined,
  ),
  phrase`[each] ${spells} ${during} ${scoped(aSpell, use("changes"))}`((filter, when, found) =>
    standing(all(filter), found)?.map((ability) => ({ ...ability, if: when })),
  ),
  phrase`each spell ${priceChange} except during its controller's turn`((price) => [
    {
      kind: "static",
      affects: all({ kind: "spell", ...not({ controller: "active player" }) }),
      changes: [rule(price)],
    },
  ]),
  phrase`each spell that would cost less than ${number} mana to cast costs ${number} mana to cast`((least, amount) =>
    least === amount
      ? [{ kind: "static", affects: all({ kind: "spell" }), changes: [rule({ rule: "costs at least", amount })] }]
      : undefined,
  ),
);

const sameIsTrue = phrase`${clause} . the same is true for ${spells} and ${farObjects}`(
  ([first, ...rest], onStack, elsewhere) =>
    first && rest.length === 0
      ? [
          {
            ...first,
            affects: { ref: "both", of: [first.affects, all(onStack), all(elsewhere)] },
          } satisfies StaticAbility,
        ]
      : undefined,
);

const clauses = phrase`${many(oneOf<Statics>(clause, sameIsTrue), "and|, and")} ${optional(whereX)}`((found, x) =>
  withX(found.flat(), x),
);

/** After several objects, "it" is each of them. */
function singling(scope: Scope): Scope {
  const subject = scope.mentions.at(-1);
  return subject?.plural && subject.sort === "object"
    ? mention(scope, { ref: "affected", sort: "object", filter: subject.filter })
    : scope;
}

const proviso = oneOf<Condition>(
  during,
  phrase`${words("as long as|if|unless")} ${use("condition")}`((word, condition) =>
    word === "unless" ? negated(condition) : condition,
  ),
);

function under(condition: Condition | undefined, abilities: Statics): Statics {
  if (!condition) return abilities;
  return abilities.map((ability): StaticAbility => {
    if (!holds(condition, "affected")) return { ...ability, if: both(condition, ability.if) };
    return {
      ...ability,
      affects: { ref: "where", of: ability.affects, condition: substitute(condition, "affected", "each") },
    };
  });
}

/** Only an object that is already attacking has a defending player. */
function knowsDefender({ affects, changes }: StaticAbility): boolean {
  return affects === "self" && !changes.some((change) => field(change, "rule") === "can't attack");
}

function isPartlyRule({ changes }: StaticAbility): boolean {
  return new Set(changes.map(({ change }) => change === "rule")).size > 1;
}

const leading = optional(phrase`${many(proviso, ",")} ,`(([first, ...rest]) => first && both(first, ...rest)));
const otherwise = optional(phrase`. otherwise, ${clauses}`((found) => found));

/** One sentence, without its full stop. */
export const statics: Parser<Statics> =
  phrase`${leading} ${clauses} ${optional(scoped(singling, proviso))} ${otherwise}`(
    (before, found, after, others, c) => {
      const condition = before ?? after;
      if (others && (!condition || (before && after))) return undefined;
      // In "gets +2/+2 and can't be blocked unless", the condition is for the last part alone.
      if (after && /can't .* (unless|if) /.test(ownWords(c)) && found.some(isPartlyRule)) return undefined;
      // A spell is on the stack already while its casting is checked.
      if (holds([before, after], { zone: "stack" }) && found.some(({ changes }) => changes.some(isSpellRule)))
        return undefined;
      if (c.scope.targets.length > 0 || contains(found, (part) => field(part, "ref") === "chosen")) return undefined;
      if (holds([before, after], "defending player") && !found.every(knowsDefender)) return undefined;
      const printsStar = ownWords(c).includes("~ 's");
      return [...under(before, under(after, found)), ...under(condition && negated(condition), others ?? [])].map(
        (ability) => {
          const isOwnSpell = ability.affects === "self" && ability.changes.every(isSpellRule);
          return markDefining(isOwnSpell ? { ...ability, zone: "stack" } : ability, printsStar);
        },
      );
    },
  );
