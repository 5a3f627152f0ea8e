/** The terms of the vocabulary that a part of a definition uses, which tell what is worth trying on a card. */

import type {
  Amount,
  CardType,
  Change,
  Condition,
  Duration,
  Effect,
  EventKind,
  EventName,
  EventPattern,
  Filter,
  KeywordAction,
  KeywordName,
  MoveCause,
  PredefinedToken,
  Ref,
  RuleChange,
  Stat,
  Status,
  Zone,
} from "../cards/index.ts";
import { look, type Parts, type Sort } from "../cards/visit.ts";

/** Each is a term after the kind of term that it is, so that one which doesn't exist fails the type check. */
export type Term =
  | `action: ${KeywordAction}`
  | `amount: ${Extract<Amount, string> | Extract<Amount, object>["amount"]}`
  | `change: ${Change["change"]}`
  | `counter: ${string}`
  | `do: ${Effect["do"]}`
  | `event: ${EventKind}`
  | `filter: ${keyof Filter}`
  | `from: ${Zone}`
  | `how: ${MoveCause}`
  | `in: ${Zone}`
  | `keyword: ${KeywordName}`
  | `kind: ${NonNullable<Filter["kind"]>}`
  | `named: ${EventName}`
  | `pattern: ${keyof EventPattern}`
  | `ref: ${Extract<Ref, string> | Extract<Ref, object>["ref"]}`
  | `rule: ${RuleChange["rule"]}`
  | `stat: ${Stat}`
  | `status: ${Status}`
  | `subtype: ${string}`
  | `test: ${Condition["test"]}`
  | `to: ${Zone}`
  | `token: ${PredefinedToken}`
  | `trigger: ${"chapters" | "state"}`
  | `type: ${CardType}`
  | `until: ${Extract<Duration, string> | "while"}`
  | "any condition"
  | "any counter"
  | "any target"
  /** Stands for the card's own entering or being cast, which nothing that happens around it can bring about. */
  | "own arrival";

export function usesAny(terms: readonly Term[], wanted: readonly Term[]): boolean {
  return wanted.some((term) => terms.includes(term));
}

function fieldsOf<Value extends object>(value: Value): (keyof Value)[] {
  return (Object.keys(value) as (keyof Value)[]).filter((field) => value[field] !== undefined);
}

/** In the order in which they occur, with repeats. */
export function termsIn<S extends Sort>(sort: S, root: Parts[S] | undefined): Term[] {
  const terms: Term[] = [];
  const add = (...found: (Term | false | undefined)[]): void => {
    for (const term of found) if (term) terms.push(term);
  };
  const addCounter = (part: { readonly counter?: string | undefined }): void => {
    if (part.counter) add("any counter", `counter: ${part.counter}`);
  };
  if (root === undefined) return terms;
  look(sort, root, {
    ability(ability): void {
      add(
        ability.kind === "keyword" && `keyword: ${ability.keyword}`,
        "zone" in ability && ability.zone && `in: ${ability.zone}`,
      );
      add(ability.kind === "cast option" && ability.from && `from: ${ability.from}`);
    },
    trigger: (trigger) => add("state" in trigger && "trigger: state", "chapters" in trigger && "trigger: chapters"),
    target: () => add("any target"),
    effect(effect): void {
      add(
        `do: ${effect.do}`,
        effect.do === "action" && `action: ${effect.action}`,
        effect.do === "move" && `to: ${effect.to}`,
      );
      if ("counter" in effect) addCounter(effect);
      if ("counters" in effect) effect.counters?.forEach(addCounter);
    },
    token: (token) => add(token.token === "predefined" && `token: ${token.name}`),
    change(change): void {
      add(`change: ${change.change}`, change.change === "rule" && `rule: ${change.rule}`);
      if ("types" in change) for (const type of change.types ?? []) add(`type: ${type}`);
      if ("counter" in change) addCounter(change);
    },
    duration: (until) => add(`until: ${typeof until === "string" ? until : "while"}`),
    modification: (modification) => modification.mod === "counters" && addCounter(modification),
    pattern(pattern): void {
      const { event, from, to, how, name } = pattern;
      add(
        `event: ${event}`,
        from && `from: ${from}`,
        to && `to: ${to}`,
        how && `how: ${how}`,
        name && `named: ${name}`,
      );
      for (const field of fieldsOf(pattern)) add(`pattern: ${field}`);
      addCounter(pattern);
    },
    ref: (ref) => add(`ref: ${typeof ref === "string" ? ref : ref.ref}`),
    filter(filter): void {
      add(filter.kind && `kind: ${filter.kind}`);
      for (const field of fieldsOf(filter)) add(`filter: ${field}`);
      for (const zone of [filter.zone ?? []].flat()) add(`in: ${zone}`);
      for (const type of filter.types ?? []) add(`type: ${type}`);
      for (const subtype of filter.subtypes ?? []) add(`subtype: ${subtype}`);
      for (const status of filter.status ?? []) add(`status: ${status}`);
      for (const keyword of filter.keywords ?? []) add(`keyword: ${keyword}`);
      addCounter(filter);
    },
    amount(amount): void {
      if (typeof amount === "string") add(`amount: ${amount}`);
      if (typeof amount !== "object") return;
      add(
        `amount: ${amount.amount}`,
        amount.amount === "stat" && `stat: ${amount.stat}`,
        amount.amount === "counters" && "any counter",
      );
      if (amount.amount === "counters") addCounter(amount);
    },
    condition: ({ test }) => add("any condition", `test: ${test}`),
  });
  return terms;
}
