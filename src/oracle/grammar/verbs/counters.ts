/** Putting counters on and taking them off. */

import type { Amount, Effect, Ref, TargetSpec } from "../../../cards/index.ts";
import type { Thing } from "../../binding/discourse.ts";
import {
  type Context,
  earlierInSentence,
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
} from "../../parser/combinators.ts";
import { field } from "../../terms/search.ts";
import { count, counted, each } from "../nouns/amounts.ts";
import { counterKind, numberOrX, times } from "../nouns/numbers.ts";
import { actorRef, possessive } from "../nouns/players.ts";
import { isSpell, latestObject } from "../nouns/pronouns.ts";
import { objects, picked } from "../nouns/things.ts";
import { type Effects, fixing, type Instruction, inOrder, isChoice, measuring, who } from "./deeds.ts";

const kindOfCounter = phrase`[additional|more] ${counterKind} counter(s)`((kind) => kind);

interface Counters {
  readonly counter: string;
  readonly amount: Amount;
}

const someCounters = oneOf<Counters>(
  phrase`${count} ${kindOfCounter}`((amount, counter) => ({ counter, amount })),
  phrase`another ${kindOfCounter}`((counter) => ({ counter, amount: 1 })),
);

/** Marks the targets that were just read as sharing an amount, which is announced with them (601.2d). */
export function divideAmong(c: Context, thing: Thing, divide: Amount): boolean {
  const index = field(thing.ref, "index");
  if (index !== c.scope.targets.length - 1 || c.before.targets.length > index || !thing.plural) return false;
  const targets = c.scope.targets.map((spec, at): TargetSpec => (at === index ? { ...spec, divide } : spec));
  c.scope = { ...c.scope, targets };
  return true;
}

function put(c: Context, thing: Thing, counters: readonly Counters[]): Effects | undefined {
  // Where "it" would be a spell that was cast, the text means another object.
  if (thing.ref === "event object" && thing.filter?.kind === "spell") return undefined;
  const add = (on: Ref, one: Counters): Effect => ({ do: "add counters", ...who(c), on, ...one });
  const effects = fixing(c, thing, (on) => add(on, counters[0] as Counters));
  const on = field(effects.at(-1), "on") as Ref;
  return [...effects, ...counters.slice(1).map((one) => add(on, one))];
}

const placement: Instruction = oneOf<Effects>(
  phrase`${list(someCounters, "and")} on ${picked}`((counters, thing, c) => put(c, thing, counters)),
  map(
    counted(phrase`${kindOfCounter} on ${picked}`((counter, thing) => ({ counter, thing }))),
    ({ amount, value: { counter, thing } }, c) => put(c, thing, [{ counter, amount }]),
  ),
  phrase`[a number of] ${kindOfCounter} equal to ${use("amount")} on ${picked}`((counter, amount, thing, c) =>
    put(c, thing, [{ counter, amount }]),
  ),
);

/** "{E}{E}", "two poison counters": counters that a player has. */
export const playerCounters: Parser<Counters> = oneOf<Counters>(
  map(many(table({ "{e}": "energy" })), (symbols) => ({ counter: "energy", amount: symbols.length })),
  map(many(table({ "{tk}": "ticket" })), (symbols) => ({ counter: "ticket", amount: symbols.length })),
  map(counted(table({ "{e}": "energy" })), ({ amount, value }) => ({ counter: value, amount })),
);

const removed = oneOf<{ amount: Amount | "all"; counter?: string | undefined }>(
  phrase`${oneOf<Amount | "all">(count, table({ all: "all" }))} ${optional(counterKind)} counter(s)`(
    (amount, counter) => ({ amount, counter }),
  ),
);

const moved = oneOf<Amount | "all" | "any">(count, table({ all: "all", "any number of": "any" }));

export const counters: Instruction = oneOf<Effects>(
  phrase`put(s) ${list(placement, "and")}`(inOrder),
  phrase`put(s) [your choice of] ${series(someCounters, "or")} on ${objects}`((options, { ref: on, plural }, c) =>
    plural
      ? undefined
      : [{ do: "either", ...who(c), options: options.map((one) => [{ do: "add counters", ...who(c), on, ...one }]) }],
  ),
  phrase`put ${possessive} counters on ${objects}`((from, on) =>
    from.sort === "object" ? [{ do: "copy counters", from: from.ref, on: on.ref }] : undefined,
  ),
  phrase`put those counters on ${objects}`(({ ref: on }, c) => {
    const from = latestObject(c.before)?.ref;
    const hadSome = / if it had (one or more )?counters on it ,$/.test(earlierInSentence(c).join(" "));
    return from && hadSome ? [{ do: "copy counters", from, on }] : undefined;
  }),
  phrase`remove those counters`((c) => {
    const [, counter] = / or more (\S+) counters on (it|~) ,( you may)?$/.exec(earlierInSentence(c).join(" ")) ?? [];
    const isOwn = latestObject(c.scope)?.ref === "self";
    return counter && isOwn ? [{ do: "remove counters", on: "self", counter, amount: "all" }] : undefined;
  }),
  phrase`move ${moved} ${optional(counterKind)} counter(s) from ${objects} (onto|to) ${picked}`(
    (amount, counter, from, to, c) => {
      const isSpread = to.plural && amount === "any" && !from.plural && field(to.ref, "ref") === "all";
      if (c.scope.actor || (to.plural && !isSpread) || (from.plural && amount !== "any" && amount !== "all"))
        return undefined;
      const onto: Ref = isSpread ? { ref: "chosen", from: to.ref, count: "any" } : to.ref;
      return [{ do: "move counters", from: from.ref, to: onto, counter, amount }];
    },
  ),
  phrase`support ${numberOrX}`((count, c) => {
    const ref: Ref = { ref: "target", index: c.scope.targets.length };
    const spec: TargetSpec = {
      objects: { types: ["creature"], ...(!isSpell(c.scope) && { other: true }) },
      count,
      min: 0,
    };
    c.scope = { ...c.scope, targets: [...c.scope.targets, spec] };
    return [{ do: "add counters", on: ref, counter: "+1/+1", amount: 1 }];
  }),
  phrase`distribute ${someCounters} among ${objects}`(({ counter, amount }, thing, c) =>
    divideAmong(c, thing, amount) ? [{ do: "add counters", on: thing.ref, counter, amount: "divided" }] : undefined,
  ),
  phrase`remove(s) ${removed} from ${picked}`((what, thing, c) => {
    const build = (on: Ref): Effect => ({ do: "remove counters", ...who(c), on, ...what });
    const effects = isChoice(thing) ? [build(thing.ref)] : fixing(c, thing, build);
    return [...effects.slice(0, -1), ...measuring(c, "removed", effects.at(-1) as Effect)];
  }),
  phrase`double the number of ${counterKind} counters on ${objects}`((counter, thing, c) => {
    const double = (on: Ref): Effect => ({
      do: "add counters",
      on,
      counter,
      amount: { amount: "counters", counter, on },
    });
    return fixing(c, thing, (of) =>
      thing.plural ? { do: "for each", of, effects: [double("each")], together: true } : double(of),
    );
  }),
  phrase`double the number of each kind of counter on ${objects}`((thing, c) =>
    fixing(c, thing, (of) =>
      thing.plural
        ? { do: "for each", of, effects: [{ do: "copy counters", from: "each", on: "each" }], together: true }
        : { do: "copy counters", from: of, on: of },
    ),
  ),
  phrase`get(s) ${oneOf(playerCounters, someCounters)} ${optional(phrase`for each ${each}`((amount) => amount))}`(
    ({ counter, amount }, per, c) =>
      /^(energy|ticket|poison|experience)$/.test(counter)
        ? [{ do: "add counters", ...who(c), on: actorRef(c.scope), counter, amount: times(amount, per ?? 1) }]
        : undefined,
  ),
);
