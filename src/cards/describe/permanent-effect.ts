/** Effects on permanents: damage, tapping, counters and the like. */

import type { Amount, PermanentEffect, Ref } from "../index.ts";
import { same } from "../same.ts";
import { predicates } from "./change.ts";
import { conditionText } from "./condition.ts";
import { article, type Noun, phrase, series } from "./english.ts";
import { measure, quantity } from "./quantity.ts";
import { type Deed, type Deeds, named, nounOf, type Scope } from "./scope.ts";

/** What is divided among the targets that `ref` stands for. */
function divided(ref: Ref, scope: Scope): Amount | undefined {
  return typeof ref === "object" && ref.ref === "target" ? scope.targets[ref.index]?.divide : undefined;
}

function damageTo({ to, amount }: { readonly to: Ref; readonly amount: Amount | "divided" }, scope: Scope): string {
  if (amount !== "divided") return `${measure(amount, "damage", scope)} to ${named(to, scope)}`;
  const total = divided(to, scope);
  return `${total === undefined ? "damage" : measure(total, "damage", scope)} divided as you choose among ${named(to, scope)}`;
}

function addCounters(effect: PermanentEffect & { do: "add counters" }, scope: Scope): string {
  const amount = effect.amount === "divided" ? (divided(effect.on, scope) ?? "any") : effect.amount;
  const counters = quantity(amount, `${effect.counter} counter`, scope);
  const unique = effect.uniqueItem && "(using an item unlike the others for each)";
  if (effect.amount === "divided") return phrase(`distribute ${counters} among ${named(effect.on, scope)}`, unique);
  const on = named(effect.on, scope);
  return phrase(
    (on === "you" && scope.actor.text === "you") || same(effect.on, effect.who)
      ? `get ${counters}`
      : `put ${counters} on ${on}`,
    unique,
  );
}

function verbThenObject(
  effect: PermanentEffect & {
    readonly do: "tap" | "untap" | "transform" | "regenerate" | "unattach" | "flip over" | "unprepare";
  },
  scope: Scope,
  who: Noun,
): Deed {
  return { who, does: `${effect.do} ${named(effect.what, scope)}` };
}

function objectInsideVerb(
  effect: PermanentEffect & { readonly do: "turn face up" | "turn face down" | "remove from combat" },
  scope: Scope,
  who: Noun,
): Deed {
  return { who, does: effect.do.replace(" ", (): string => ` ${named(effect.what, scope)} `) };
}

function lockOrUnlock(effect: PermanentEffect & { readonly do: "unlock" | "lock" }, scope: Scope, who: Noun): Deed {
  return { who, does: `${effect.do} a door of ${named(effect.what, scope)}` };
}

export const PERMANENT_DEEDS: Deeds<PermanentEffect> = {
  damage(effect, scope): Deed {
    const source = nounOf(effect.from ?? "self", scope);
    const parts = [effect, ...(effect.also ?? [])].map((part: Parameters<typeof damageTo>[0]): string =>
      damageTo(part, scope),
    );
    const { excessToController: when } = effect;
    const excess =
      when &&
      `(${phrase("any excess goes to its controller", when !== "always" && `if ${conditionText(when, scope)}`)})`;
    return {
      who: source,
      does: phrase(`deal ${series(parts)}`, effect.unpreventable && "(which can't be prevented)", excess),
    };
  },
  fight: (effect, scope): Deed => ({
    who: nounOf(effect.what, scope),
    does: `fight ${effect.pairedOff ? "a different one each of " : ""}${named(effect.with, scope)}`,
  }),
  pair: (effect, scope, who): Deed => ({
    who,
    does: `pair ${named(effect.what, scope)} with ${named(effect.with, scope)}`,
  }),
  "exchange control": (effect, scope, who): Deed => ({
    who,
    does: `exchange control of ${named(effect.what, scope)} and ${named(effect.with, scope)}`,
  }),
  tap: verbThenObject,
  untap: verbThenObject,
  transform: verbThenObject,
  regenerate: verbThenObject,
  unattach: verbThenObject,
  "phase out": (effect, scope, who): Deed => ({
    who,
    does: phrase(
      `phase out ${named(effect.what, scope)}`,
      effect.untilSelfLeaves && `until ${scope.self.text} leaves the battlefield`,
      effect.tapped && "(to phase in tapped)",
    ),
  }),
  "flip over": verbThenObject,
  unprepare: verbThenObject,
  unsuspect: (effect, scope): Deed => `stop suspecting ${named(effect.what, scope)}`,
  "turn face up": objectInsideVerb,
  "turn face down": (effect, scope, who): Deed => ({
    who,
    does: phrase(
      `turn ${named(effect.what, scope)} face down`,
      effect.faceDownAs && `(where it ${predicates({ text: "it" }, effect.faceDownAs, scope, false)})`,
    ),
  }),
  "remove from combat": objectInsideVerb,
  "become blocked": (effect, scope): Deed => ({ who: nounOf(effect.what, scope), does: "become blocked" }),
  "reselect attack": (effect, scope, who): Deed => ({
    who,
    does: phrase(
      `choose anew what is attacked by ${named(effect.what, scope)}`,
      effect.among && `(among ${named(effect.among, scope)})`,
    ),
  }),
  unlock: lockOrUnlock,
  lock: lockOrUnlock,
  heal: (effect, scope, who): Deed => ({ who, does: `remove all damage from ${named(effect.what, scope)}` }),
  attach: (effect, scope, who): Deed => ({
    who,
    does: `attach ${named(effect.what, scope)} to ${named(effect.to, scope)}`,
  }),
  "add counters": (effect, scope, who): Deed => ({ who, does: addCounters(effect, scope) }),
  "remove counters"(effect, scope, who): Deed {
    const kind = phrase(effect.counter, "counter");
    const counters = effect.amount === "all" ? `all ${kind}s` : quantity(effect.amount, kind, scope);
    return {
      who,
      does:
        effect.on === "you" && scope.actor.text === "you"
          ? `give up ${counters}`
          : `remove ${counters} from ${named(effect.on, scope)}`,
    };
  },
  "move counters"(effect, scope, who): Deed {
    const kind = phrase(effect.counter, "counter");
    const counters = effect.amount === "all" ? `all ${kind}s` : quantity(effect.amount, kind, scope);
    return { who, does: `move ${counters} from ${named(effect.from, scope)} onto ${named(effect.to, scope)}` };
  },
  "copy counters": (effect, scope, who): Deed => ({
    who,
    does: `put the same counters as on ${named(effect.from, scope)} on ${named(effect.on, scope)}`,
  }),
  mark: (effect, scope): Deed => ({
    who: nounOf(effect.what, scope),
    does: phrase(`get the designation “${effect.mark}”`, effect.untilEndOfTurn && "until end of turn"),
  }),
  sticker: (effect, scope, who): Deed => ({
    who,
    does: `put ${article(phrase(effect.kind === "stats" ? "power and toughness" : effect.kind, "sticker"))} on ${named(effect.on, scope)}`,
  }),
};
