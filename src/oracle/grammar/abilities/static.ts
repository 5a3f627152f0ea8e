/** Static abilities that change objects, players or the rules. */

import type { Change, Condition, Filter, Ref, RuleChange, StaticAbility } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import type { Tests } from "../../../cards/visit.ts";
import { isBefore } from "../../parser/boundaries.ts";
import {
  among,
  list,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  table,
  use,
  words,
} from "../../parser/combinators.ts";
import { both, compare, matches, negated, YOUR_TURN } from "../../terms/conditions.ts";
import { all, merge } from "../../terms/filters.ts";
import { contains, hasChoice, refersTo, replaceRef, replaceX, usesAmount } from "../../terms/search.ts";
import { group, type Predicate, type Thing } from "../../tree/meanings.ts";
import { gain } from "../changes/abilities.ts";
import { isSpellRule } from "../changes/rules.ts";
import { landsAmong, pile, spells } from "../changes/spells.ts";
import { farObjects } from "../changes/statements.ts";
import { rule } from "../changes/subject.ts";
import { during } from "../conditions/timing.ts";
import { framed, introducing, mentioning } from "../nodes.ts";
import { whereX } from "../nouns/amounts.ts";
import { indefinite } from "../nouns/determiners.ts";
import { ordinal } from "../nouns/numbers.ts";
import { players, things } from "../nouns/things.ts";
import { color } from "../nouns/type-words.ts";
import { markDefining, sizeOfSelf } from "./defining.ts";
import { limitedPermission } from "./permissions.ts";

type Statics = readonly StaticAbility[];

function standing(affects: Ref, { changes, until, options }: Predicate): Statics | undefined {
  return until || options ? undefined : [{ kind: "static", affects, changes }];
}

/** "The first creature spell you cast each turn". */
const nthSpell = introducing(
  phrase`the ${ordinal} ${spells} ${oneOf<{ readonly when?: Condition }>(
    phrase`each turn`(() => ({})),
    map(during, (when) => ({ when })),
  )}`((nth, filter, { when }) => {
    if (filter.controller !== "you") return undefined;
    const earlier = compare({ amount: "history", of: { event: "cast", player: "you", object: filter } }, "=", nth - 1);
    return { value: { affects: all(filter), if: both(earlier, when) }, mentions: [group(filter)] };
  }),
);

/** Cascade triggers once the spell has been cast, so the spell is known by its place among the turn's casts. */
const nthSpellHas =
  phrase`the ${ordinal} ${spells} each turn ${optional(phrase`that mana from ${indefinite} was spent to cast`((from) => from))} has ${among("cascade", "demonstrate", "convoke")}`(
    (nth, spell, from, keyword): Statics | undefined => {
      const paid: Filter | undefined = from && {
        is: {
          ref: "where",
          of: { ref: "history", of: { event: "cast" } },
          condition: compare({ amount: "mana spent", from, on: "each" }, ">=", 1),
        },
      };
      const history = { event: "cast", player: "you", object: merge(spell, paid), nth } as const;
      if (spell.controller !== "you" || (from && keyword === "convoke")) return undefined;
      const changes = [gain([{ kind: "keyword", keyword }])];
      const onceCast: StaticAbility = { kind: "static", affects: all({ kind: "spell", history }), changes };
      const isNext = compare({ amount: "history", of: { ...history, nth: undefined } }, "=", nth - 1);
      // Convoke is needed earlier, while the spell is being cast, so it gets a second ability that applies then.
      return keyword === "convoke"
        ? [onceCast, { kind: "static", affects: all(spell), changes, if: isNext }]
        : [onceCast];
    },
  );

const PAIR: Thing = {
  ref: { ref: "both", of: ["self", "paired with self"] },
  sort: "object",
  plural: true,
  filter: { types: ["creature"] },
};
const pair = map(mentioning(table({ "both creatures|each of those creatures": PAIR })), ({ ref }) => ref);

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

export function always(affects: Ref, change: RuleChange): StaticAbility {
  return { kind: "static", affects, changes: [rule(change)] };
}

const clause: Parser<Statics> = oneOf<Statics>(
  map(sizeOfSelf, (ability) => [ability]),
  limitedPermission,
  nthSpellHas,
  map(use("statement"), (found) => standing(found.affects, found)),
  phrase`${things} ${use("changes")}`(({ ref, sort }, found) => (sort === "player" ? undefined : standing(ref, found))),
  phrase`as long as ~ is paired with another creature, ${pair} ${use("changes")}`((affects, found) =>
    standing(affects, found)?.map((ability) => ({ ...ability, if: matches("self", { status: ["paired"] }) })),
  ),
  phrase`${nthSpell} ${use("changes")}`((spell, { changes, until }) =>
    // Once the spell is cast it no longer counts as the next one, so only changes that matter during casting are
    // accepted.
    until || !changes.every((change) => isSpellRule(change) && !isRule(change, "can't be countered"))
      ? undefined
      : [{ kind: "static", ...spell, changes }],
  ),
  phrase`spend only ${color} mana on x`((only) => [
    {
      kind: "static",
      affects: "self",
      zone: "stack",
      changes: [{ change: "rule", rule: "only on X", colors: [only] }],
    },
  ]),
  phrase`${players} can't ${list(forbidden, "or")}`(({ ref }, bans) => bans.map((ban) => ban(ref))),
  phrase`${use("description")} can't block it`(({ filter }) =>
    refersTo("filter", filter, "self")
      ? [always(all(filter), { rule: "can't block", what: { is: "self" } })]
      : undefined,
  ),
  phrase`you may play lands and cast ${spells} from ${pile}`((spell, affects) => [
    always(landsAmong(affects), { rule: "may play" }),
    always(affects, { rule: "may play", spell }),
  ]),
  phrase`once ${table({ "during each of your turns": { if: YOUR_TURN }, "each turn": {} })} , you may cast (a|an) ${spells} from ${pile}`(
    (when, spell, affects) => [{ ...always(affects, { rule: "may play", spell, oncePerTurn: true }), ...when }],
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

const clauses =
  phrase`${many(oneOf<Statics>(clause, sameIsTrue), "and|, and")} ${optional(framed("each of the topic", whereX))}`(
    (found, x) => {
      const abilities = found.flat();
      if (x === undefined) return abilities;
      if (!abilities.some((ability) => usesAmount("ability", ability, "X"))) return undefined;
      return abilities.map((ability) => ({
        ...ability,
        affects: replaceX("ref", ability.affects, x),
        changes: replaceX("changes", ability.changes, x),
      }));
    },
  );

const proviso = oneOf<Condition>(
  during,
  phrase`${words("as long as|if|unless")} ${use("condition")}`((word, condition) =>
    word === "unless" ? negated(condition) : condition,
  ),
);

function under(condition: Condition | undefined, abilities: Statics): Statics {
  if (!condition) return abilities;
  return abilities.map((ability): StaticAbility => {
    if (!refersTo("condition", condition, "affected")) return { ...ability, if: both(condition, ability.if) };
    return {
      ...ability,
      affects: { ref: "where", of: ability.affects, condition: replaceRef("condition", condition, "affected", "each") },
    };
  });
}

/** Only an object that is already attacking has a defending player. */
function knowsDefender({ affects, changes }: StaticAbility): boolean {
  return affects === "self" && !changes.some((change) => isRule(change, "can't attack"));
}

function isRule(change: Change, name: RuleChange["rule"]): boolean {
  return change.change === "rule" && change.rule === name;
}

/** Whether it forbids something, and changes a characteristic too. */
function isPartlyBan({ changes }: StaticAbility): boolean {
  const isBan = (change: Change): boolean => change.change === "rule" && change.rule.startsWith("can't");
  return changes.some(isBan) && changes.some(({ change }) => change !== "rule");
}

const trailing = phrase`${isBefore("if|unless")} ${framed("each of the topic", proviso)}`(
  (mayBePartial, condition) => ({ condition, mayBePartial }),
);

const leading = optional(phrase`${many(proviso, ",")} ,`(([first, ...rest]) => first && both(first, ...rest)));
const otherwise = optional(phrase`. otherwise, ${clauses}`((found) => found));

/** One sentence, without its full stop. */
export const statics: Parser<Statics> = framed(
  "no targets",
  phrase`${leading} ${clauses} ${optional(trailing)} ${otherwise}`((before, found, last, others) => {
    const after = last?.condition;
    const condition = before ?? after;
    const asks = (tests: Tests): boolean => [before, after].some((one) => one && contains("condition", one, tests));
    if (others && (!condition || (before && after))) return undefined;
    // In "gets +2/+2 and can't be blocked unless", the condition is for the last part alone.
    if (last?.mayBePartial && found.some(isPartlyBan)) return undefined;
    // A spell is on the stack already while its casting is checked.
    const asksIfOnStack = asks({ filter: (filter) => same(filter, { zone: "stack" }) });
    if (asksIfOnStack && found.some(({ changes }) => changes.some(isSpellRule))) return undefined;
    if (found.some((ability) => hasChoice("ability", ability))) return undefined;
    if (asks({ ref: (ref) => ref === "defending player" }) && !found.every(knowsDefender)) return undefined;
    return [...under(before, under(after, found)), ...under(condition && negated(condition), others ?? [])].map(
      (ability) => {
        const isOwnSpell = ability.affects === "self" && ability.changes.every(isSpellRule);
        return markDefining(isOwnSpell ? { ...ability, zone: "stack" } : ability);
      },
    );
  }),
);
