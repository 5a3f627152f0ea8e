/** Conditions as clauses: "you control three or more artifacts". */

import type { Comparison, Condition, Filter, Ref } from "../index.ts";
import { COLOR_NAMES } from "../terms.ts";
import { amountText } from "./amount.ts";
import { agreeing, clause, compared, type Noun, numberWord, phrase, possessive, series, stepName } from "./english.ts";
import { eventText } from "./event.ts";
import { anyOf, filterText } from "./filter.ts";
import { leadingBy } from "./idioms.ts";
import { isSeveral, sortOf } from "./ref.ts";
import type { Scope } from "./scope.ts";

const OPPOSITES = { "<": ">=", "<=": ">", ">=": "<", ">": "<=" } as const;

function is(subject: Noun, negated: boolean): string {
  return `${subject.text} ${agreeing(subject, "be")}${negated ? "n't" : ""}`;
}

/** "a creature died" becomes "no creature died", and "you gained life" becomes "you haven't gained life". */
function denied(statement: string): string {
  const denial = [
    statement.replace(/^(an?|one or more) /, "no "),
    statement.replace(/^(you|they) (?=\w+ed |cast |lost |dealt |put )/, "$1 haven't "),
    statement.replace(/^((?:(?! that ).)*? (?:is|are|was|were)) /, "$1n't "),
    statement.replace(/ (share|target)s /, " doesn't $1 "),
    statement.replace(/ (?=(attacked|blocked|entered|died|gained|lost|dealt|cast)\b)/, " hasn't "),
  ].find((text: string): boolean => text !== statement);
  return denial ?? `it isn't true that ${statement}`;
}

function listedBy(ref: Ref): Filter | undefined {
  return typeof ref === "object" && ref.ref === "all" ? ref.filter : undefined;
}

/** "you control two or more Elves", "there are no cards in your hand". With no `howMany`, one is enough. */
function thereAre(filter: Filter, howMany: string | undefined, scope: Scope): string {
  const [yours, isOne] = [filter.controller === "you", howMany === "exactly one"];
  const things = filterText(yours ? { ...filter, controller: undefined } : filter, scope, {
    number: isOne ? "bare" : howMany ? "plural" : "a",
  });
  return phrase(
    yours ? clause(anyOf("you", scope), "control") : howMany && !isOne ? "there are" : "there is",
    howMany,
    things,
  );
}

function comparison({ left, op, right }: Condition & { test: "compare" }, negated: boolean, scope: Scope): string {
  const holds: Comparison = negated && op !== "=" ? OPPOSITES[op] : op;
  const unequal = negated && op === "=";
  if (typeof left === "object" && typeof right === "number" && !unequal) {
    const filter = left.amount === "count" && listedBy(left.of);
    const count = numberWord(right);
    const howMany = {
      "<": right === 1 ? "no" : `fewer than ${count}`,
      "<=": `${count} or fewer`,
      "=": right ? `exactly ${count}` : "no",
      ">=": `${count} or more`,
      ">": `more than ${count}`,
    };
    if (filter) return thereAre(filter, howMany[holds], scope);
    const counted = left.amount === "count" && typeof left.of === "object" ? left.of : undefined;
    const leading = counted?.ref === "where" && leadingBy(counted.of, counted.condition, scope);
    if (leading && holds === "=" && right === 1) return `there is only one player ${leading}`;
    if (left.amount === "counters" && !isSeveral(left.on, scope)) {
      return clause(anyOf(left.on, scope), phrase("have", howMany[holds], left.counter, "counters"));
    }
    const never = scope.known !== undefined && ((holds === "<" && right === 1) || (holds === "<=" && right === 0));
    if (
      left.amount === "history" &&
      (never || (holds === ">=" && right === 1) || (holds === ">" && right === 0)) &&
      !left.total &&
      !left.beforeEvent
    ) {
      const happened = eventText(left.of, scope, "past");
      return `${never ? denied(happened) : happened} ${left.lastTurn ? "last" : "this"} ${left.thisCombat ? "combat" : "turn"}`;
    }
  }
  return `${is({ text: amountText(left, scope) }, unequal)} ${compared(holds, amountText(right, scope))}`;
}

/** "X is one with a counter on it" as a player would say it: "X has a counter on it". */
function plainly(subject: Noun, sort: string, negated: boolean): string {
  const was = negated ? "wasn't" : "was";
  const [, opening = "", rest = ""] = /^one (with|whose|cast|that|gained) (.*)$/.exec(sort) ?? [];
  if (opening === "with") return `${subject.text} ${negated ? "doesn't have" : "has"} ${rest}`;
  if (opening === "whose") return `${subject.text}'s ${rest.replace(" was ", ` ${was} `)}`;
  if (opening === "cast" || opening === "gained") return `${subject.text} ${was} ${opening} ${rest}`;
  if (opening === "that") return negated ? denied(`${subject.text} ${rest}`) : `${subject.text} ${rest}`;
  const [, who, verb] = /^one (.+) (control|own)s?$/.exec(sort) ?? [];
  if (!who) return `${is(subject, negated)} ${sort}`;
  return clause({ text: who, plural: who === "you" }, phrase(negated && "don't", verb, subject.text));
}

function said(condition: Condition, negated: boolean, scope: Scope): string {
  switch (condition.test) {
    case "compare":
      return comparison(condition, negated, scope);
    case "exists": {
      if (typeof condition.of === "object" && condition.of.ref === "used for" && condition.of.keyword === "tribute")
        return negated ? "tribute wasn't paid" : "tribute was paid";
      const filter = listedBy(condition.of);
      if (filter?.is)
        return said({ test: "matches", what: filter.is, filter: { ...filter, is: undefined } }, negated, scope);
      if (filter) return thereAre(filter, negated ? "no" : undefined, scope);
      if (negated && scope.known && typeof condition.of === "object" && condition.of.ref === "saved")
        return "there is nothing for it to affect";
      const { text } = anyOf(condition.of, scope);
      if (text === "the players who did") return negated ? "no player did" : "a player did";
      if (text.startsWith("the "))
        return `there ${negated ? "is no" : "is a"} ${text.slice(4)}`.replace(/is a (?=[aeiou])/, "is an ");
      return `there is ${negated ? "none" : "at least one"} of ${text}`;
    }
    case "matches": {
      const subject = anyOf(condition.what, scope);
      const sort = filterText(condition.filter, scope, { number: "a", noun: "one" })
        .replace(/^an? ([\w-]+( or [\w-]+)?) one$/, "$1")
        .replace(/^one that is /, "");
      const some = subject.plural || listedBy(condition.what);
      if (!some && scope.known) return plainly(subject, sort, negated);
      return `${some ? `${negated ? "none" : "one"} of ${subject.text} is` : is(subject, negated)} ${sort}`;
    }
    case "among": {
      const what = anyOf(condition.what, scope);
      if (condition.among === "active player") return `${negated ? "it isn't" : "it's"} ${possessive(what, "turn")}`;
      return `${is(what, negated)} ${anyOf(condition.among, scope).text.replace(/^each opponent of/, "an opponent of")}`;
    }
    case "some": {
      const those = anyOf(condition.of, scope).text;
      const each = { text: `that ${sortOf(condition.of, scope)}` };
      return `there ${negated ? "isn't" : "is"} ${those} such that ${said(condition.condition, false, { ...scope, each })}`;
    }
    case "step":
      return `${negated ? "it isn't" : "it's"} the ${series(condition.steps.map(stepName), "or")}`;
    case "player mark": {
      const who = anyOf(condition.who, scope);
      return `${who.text} ${agreeing(who, negated ? "don't have" : "have")} ${condition.mark === "completed a dungeon" ? "" : "the "}${condition.mark}`;
    }
    case "chosen word":
      return `${condition.word} ${negated ? "wasn't" : "was"} chosen`;
    case "most votes":
      return `${condition.word} ${negated ? "didn't get" : "got"} the most votes${condition.orTied ? " or tied for it" : ""}`;
    case "blockers declared":
      return `${negated ? "it isn't" : "it's"} combat after blockers were declared`;
    case "commander color":
      return `${COLOR_NAMES[condition.color]} ${negated ? "isn't" : "is"} in your commanders' color identity`;
    case "time":
      return `${negated ? "it isn't" : "it's"} ${condition.is}`;
    case "and":
    case "or": {
      const parts = condition.of.map((part: Condition): string => {
        const text = said(part, negated, scope);
        const inner = part.test === "not" ? part.of : part;
        return inner.test === "and" || inner.test === "or" ? `(${text})` : text;
      });
      return series(parts, (condition.test === "and") === negated ? "or" : "and");
    }
    case "not":
      return said(condition.of, !negated, scope);
  }
}

export function conditionText(condition: Condition, scope: Scope): string {
  return said(condition, false, scope);
}
