/** A clause whose subject is an object: "it deals 2 damage", "target creature gets +1/+1". */

import type { Amount } from "../../../cards/index.ts";
import { mention, record, type Scope, type Thing } from "../../binding/discourse.ts";
import {
  best,
  type Context,
  earlierInSentence,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  saveName,
  scoped,
  table,
  words,
} from "../../parser/combinators.ts";
import { all } from "../../terms/filters.ts";
import { holds, substitute } from "../../terms/search.ts";
import { textOf } from "../../words/tokens.ts";
import { numberOrX } from "../nouns/numbers.ts";
import { indefinite, objects, things } from "../nouns/things.ts";
import { damage } from "../verbs/damage.ts";
import { type Effects, fixing, type Instruction } from "../verbs/deeds.ts";
import { predicate } from "../verbs/lasting.ts";
import { pairOf } from "../verbs/permanents.ts";

const ownAction = table({ "explore(s)": "explore", "connive(s)": "connive", "endure(s)": "endure" });

function doneBySubject<T>(
  build: (subject: Thing, c: Context, value: T) => Effects | undefined,
): (value: T, c: Context) => Effects | undefined {
  return (value, c) => (c.scope.subject ? build(c.scope.subject, c, value) : undefined);
}

/** What an object does. */
const deed: Instruction = oneOf<Effects>(
  damage,
  phrase`fight(s) ${objects}`(
    doneBySubject((subject, _, other: Thing) =>
      subject.plural || other.plural ? undefined : [{ do: "fight", what: subject.ref, with: other.ref }],
    ),
  ),
  map(
    words("fight each other"),
    doneBySubject((subject, c) => {
      const pair = pairOf(c, subject);
      return pair && [{ do: "fight", ...pair }];
    }),
  ),
  map(
    words("phase(s) out"),
    doneBySubject((subject, c) => fixing(c, subject, (what) => ({ do: "phase out", what }))),
  ),
  phrase`become(s) ${words("prepared|unprepared")}`(
    doneBySubject((subject, c, state: string) =>
      fixing(c, subject, (what) =>
        state === "prepared" ? { do: "mark", what, mark: state } : { do: "unprepare", what },
      ),
    ),
  ),
  phrase`${ownAction} ${optional(numberOrX)}`((action, amount: Amount | undefined, c) => {
    const isWellFormed = action === "connive" || (action === "endure") === (amount !== undefined);
    return c.scope.subject && isWellFormed ? [{ do: "action", action, what: c.scope.subject.ref, amount }] : undefined;
  }),
);

/** "It deals" means the source that has just dealt damage, or a spell that the sentence has just named. */
const sameSource = phrase`it`((c) => {
  const verb = c.tokens[c.tokens[c.end]?.word === "also" ? c.end + 1 : c.end];
  if (!/^deals?$/.test(verb?.word ?? "")) return undefined;
  const latest = c.scope.mentions.at(-1);
  return c.scope.done.dealing ?? (latest?.ref === "self" && earlierInSentence(c).includes("~") ? latest : undefined);
});

/** "A creature dealt damage this way" is any that was. */
const anyDoneTo = map(indefinite, (filter, c): Thing | undefined =>
  filter.is && c.tokens[c.end - 1]?.word === "way"
    ? { ref: all(filter), sort: "object", plural: true, filter }
    : undefined,
);

const subject: Parser<Thing> = map(oneOf(sameSource, things, anyDoneTo), (thing, c) => {
  c.scope = record(c.scope, "subject", thing);
  return thing;
});

const withSubject = (scope: Scope): Scope => ({ ...scope, subject: scope.done.subject });
const asTopic = (scope: Scope): Scope => {
  const topic = scope.done.subject;
  return topic && scope.mentions.at(-1) !== topic ? mention({ ...scope, subject: undefined }, topic) : scope;
};

/** In "each creature deals damage to its controller", each does so for itself. */
const eachInTurn: Instruction = map(
  scoped(
    (scope) => {
      const one: Thing = { ...scope.done.subject, ref: "each", sort: "object", plural: false };
      return mention({ ...scope, subject: one }, one);
    },
    damage,
    (inner, outer) => ({ ...inner, mentions: outer.mentions, done: outer.done, thatMuch: undefined }),
  ),
  (effects, c) => {
    const { subject } = c.before.done;
    const [effect] = effects;
    if (!subject?.plural || effect?.do !== "damage" || effect.also) return undefined;
    if (!holds(effect.to, "each")) {
      const amount = substitute(effect.amount, "each", "affected");
      const isOwn =
        amount !== "divided" &&
        holds(amount, "affected") &&
        !/ to .* equal to /.test(textOf(c.tokens.slice(c.start, c.end)));
      return isOwn ? [{ ...effect, from: subject.ref, amount }] : undefined;
    }
    // Inside the amount "each" would be the recipient, so the source's own number is noted first.
    const amount: Amount = { amount: "saved", name: `${saveName(c)}n` };
    if (effect.amount === "divided" || c.before.mentions.some(({ ref }) => ref === "each")) return undefined;
    return [
      {
        do: "for each",
        of: subject.ref,
        together: true,
        effects: [
          { do: "note", amount: effect.amount, as: `${saveName(c)}n` },
          { ...effect, amount },
        ],
      },
    ];
  },
);

const said: Instruction = oneOf(scoped(withSubject, deed), eachInTurn, scoped(asTopic, predicate));

export const objectClause: Instruction = phrase`${subject} [each|also|both] ${best(many(said, "and|, and|, then|,"))}`(
  (thing, parts) => {
    const effects = parts.flat();
    const isDeed = effects.some((effect) => effect.do !== "apply" && effect.do !== "select");
    if (thing.sort !== "object" && isDeed) return undefined;
    // In "gets +1/+1 and gains flying until end of turn" the duration is for both, so both must be one predicate.
    const lasting = effects.filter((effect) => effect.do === "apply");
    return lasting.length > 1 && lasting.some(({ until }) => until === "forever") ? undefined : effects;
  },
);
