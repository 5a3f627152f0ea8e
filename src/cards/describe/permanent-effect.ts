/** Effects on permanents: damage, tapping, counters and the like. */

import type { Amount, PermanentEffect, Ref } from "../index.ts";
import { article, phrase, series } from "./english.ts";
import { measure, quantity } from "./quantity.ts";
import { type Deed, named, nounOf, type Scope } from "./scope.ts";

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
    (on === "you" && scope.actor.text === "you") || JSON.stringify(effect.on) === JSON.stringify(effect.who)
      ? `get ${counters}`
      : `put ${counters} on ${on}`,
    unique,
  );
}

export function permanentDeed(effect: PermanentEffect, scope: Scope): Deed {
  const by = (does: string): Deed => ({ who: scope.actor, does });
  switch (effect.do) {
    case "damage": {
      const who = nounOf(effect.from ?? "self", scope);
      const parts = [effect, ...(effect.also ?? [])].map((part: Parameters<typeof damageTo>[0]): string =>
        damageTo(part, scope),
      );
      return { who, does: phrase(`deal ${series(parts)}`, effect.unpreventable && "(which can't be prevented)") };
    }
    case "fight":
      return { who: nounOf(effect.what, scope), does: `fight ${named(effect.with, scope)}` };
    case "pair":
      return by(`pair ${named(effect.what, scope)} with ${named(effect.with, scope)}`);
    case "exchange control":
      return by(`exchange control of ${named(effect.what, scope)} and ${named(effect.with, scope)}`);
    case "tap":
    case "untap":
    case "transform":
    case "regenerate":
    case "unattach":
    case "phase out":
    case "flip over":
    case "unprepare":
      return by(`${effect.do} ${named(effect.what, scope)}`);
    case "turn face up":
    case "turn face down":
    case "remove from combat":
      return by(effect.do.replace(" ", (): string => ` ${named(effect.what, scope)} `));
    case "unlock":
    case "lock":
      return by(`${effect.do} a door of ${named(effect.what, scope)}`);
    case "heal":
      return by(`remove all damage from ${named(effect.what, scope)}`);
    case "attach":
      return by(`attach ${named(effect.what, scope)} to ${named(effect.to, scope)}`);
    case "add counters":
      return by(addCounters(effect, scope));
    case "remove counters": {
      const kind = phrase(effect.counter, "counter");
      const counters = effect.amount === "all" ? `all ${kind}s` : quantity(effect.amount, kind, scope);
      return by(
        effect.on === "you" && scope.actor.text === "you"
          ? `give up ${counters}`
          : `remove ${counters} from ${named(effect.on, scope)}`,
      );
    }
    case "move counters": {
      const kind = phrase(effect.counter, "counter");
      const counters = effect.amount === "all" ? `all ${kind}s` : quantity(effect.amount, kind, scope);
      return by(`move ${counters} from ${named(effect.from, scope)} onto ${named(effect.to, scope)}`);
    }
    case "copy counters":
      return by(`put the same counters as on ${named(effect.from, scope)} on ${named(effect.on, scope)}`);
    case "mark":
      return {
        who: nounOf(effect.what, scope),
        does: phrase(`get the designation “${effect.mark}”`, effect.untilEndOfTurn && "until end of turn"),
      };
    case "sticker":
      return by(
        `put ${article(phrase(effect.kind === "stats" ? "power and toughness" : effect.kind, "sticker"))} on ${named(effect.on, scope)}`,
      );
  }
}
