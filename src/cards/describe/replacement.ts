/** Replacement and prevention effects: "If you would draw a card, ... instead". */

import type { Modification, Replacement } from "../index.ts";
import { amountText } from "./amount.ts";
import { durationText, exceptions, predicates } from "./change.ts";
import { conditionText } from "./condition.ts";
import { payment } from "./cost.ts";
import { IT, phrase, series, zoneName } from "./english.ts";
import { afterEvents, eventText } from "./event.ts";
import { filterText } from "./filter.ts";
import { measure, quantity } from "./quantity.ts";
import { all, chained, effectsText, named, type Scope } from "./scope.ts";
import { tokensText } from "./zone-effect.ts";

function modifications(list: readonly Modification[], scope: Scope): string {
  return list.length === 0 ? "nothing changes" : chained(all(list, modification, scope));
}

export function modification(change: Modification, scope: Scope): string {
  switch (change.mod) {
    case "instead":
      return change.effects.length === 0 ? "that doesn't happen" : `instead ${effectsText(change.effects, scope)}`;
    case "first":
      return `first ${effectsText(change.effects, scope)}`;
    case "then":
      return `afterward ${effectsText(change.effects, scope)}`;
    case "prevent": {
      const damage = change.amount === undefined ? "that damage" : measure(change.amount, "of that damage", scope);
      const after = { ...scope, event: { ...scope.event, amount: "the damage prevented" } };
      return series([`prevent ${damage}`, change.then && effectsText(change.then, after)]);
    }
    case "multiply":
      return `the amount is multiplied by ${amountText(change.amount, scope)}`;
    case "add":
      if (typeof change.amount === "number" && change.amount < 0) return `the amount is reduced by ${-change.amount}`;
      return `the amount is increased by ${amountText(change.amount, scope)}`;
    case "set":
      return `the amount becomes ${amountText(change.amount, scope)}`;
    case "tokens":
      return `create ${series(change.tokens.map((spec): string => tokensText(spec, change.count, scope)))} ${change.instead ? "instead" : "as well"}`;
    case "life floor":
      return `the life total goes no lower than ${change.life}`;
    case "recipient":
      return `it goes to ${named(change.to, scope)} instead`;
    case "zone": {
      const where = change.position === "bottom" ? "on the bottom of" : change.to === "library" ? "on top of" : "into";
      return `it is ${change.position === "shuffled" ? "shuffled into" : `put ${where}`} ${zoneName(change.to, { text: "its owner" })} instead`;
    }
    case "tapped":
    case "untapped":
    case "attacking":
      return `it enters ${change.mod}`;
    case "counters":
      return phrase(
        `it arrives with ${quantity(change.amount, `${change.counter} counter`, scope)}`,
        change.only && `if it is ${filterText(change.only, scope)}`,
      );
    case "controller":
      return `it is under the control of ${named(change.to, scope)} instead`;
    case "copy":
      return phrase(
        `it enters as a copy of ${named(change.of, scope)}`,
        exceptions(change.except, scope),
        change.until && durationText(change.until, scope),
      );
    case "changed":
      return `from the start it ${predicates(IT, change.changes, scope, false)}`;
    case "mana": {
      const mana =
        change.type.length === 1
          ? `{${change.type}}`
          : `mana of ${change.type === "any color" ? "" : "the "}${change.type}`;
      return phrase(
        "it produces",
        change.one && "exactly one",
        mana,
        `instead of any other ${change.coloredOnly ? "color" : "type"}`,
      );
    }
    case "pay":
      return phrase(
        phrase(!change.cost.compulsory && "you may", payment(change.cost, scope)),
        change.then && `(if you do, ${modifications(change.then, scope)})`,
        change.otherwise && `(if you don't, ${modifications(change.otherwise, scope)})`,
      );
    case "either":
      return `choose one: ${all(change.options, modifications, scope).join("; or ")}`;
  }
}

/** `opening` is "if", or "the next time". */
export function replacementText(replacement: Replacement, scope: Scope, opening: string = "if"): string {
  const { on, optional } = replacement;
  const inner = afterEvents([on], scope);
  const entering = on.event === "move" && on.to === "battlefield" && opening === "if";
  const event = entering ? `as ${eventText(on, scope)}` : `${opening} ${eventText(on, scope, "would")}`;
  const condition = replacement.if && `if ${conditionText(replacement.if, inner)}`;
  const parts = [event, condition, optional && "if you so choose", modifications(replacement.with, inner)];
  const text = parts.filter(Boolean).join(", ");
  if (!entering) return text;
  return text
    .replace(
      /^as ([^,]+) enters, (if [^,]+, )?it (?:enters|arrives) /,
      (_: string, subject: string, unless: string = ""): string =>
        `${unless}${subject.replace(/^an? /, "each ")} enters `,
    )
    .replace(/^(as [^,]+), first /, "$1, ");
}
