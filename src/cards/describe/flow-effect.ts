/** Effects that choose, test or repeat. */

import type { DieRow, Effect, FlowEffect } from "../index.ts";
import { amountText } from "./amount.ts";
import { conditionText } from "./condition.ts";
import { payment } from "./cost.ts";
import {
  article,
  clause,
  colorNames,
  type Noun,
  objectCase,
  type Part,
  phrase,
  plural,
  sentences,
  series,
} from "./english.ts";
import { anyOf, filterText } from "./filter.ts";
import { times } from "./quantity.ts";
import { sortOf } from "./ref.ts";
import { all, chained, type Deed, type Deeds, deedText, effectsText, named, nounOf, type Scope } from "./scope.ts";

interface Outcomes {
  readonly then?: readonly Effect[];
  readonly otherwise?: readonly Effect[];
}

function outcomes({ then, otherwise }: Outcomes, yes: string, no: string, scope: Scope): Part[] {
  const [only, ...others] = then ?? [];
  const reflexive = only?.do === "reflexive" && others.length === 0;
  const done = only && effectsText(then ?? [], scope);
  return [
    done && (reflexive ? `when ${yes}, ${done.replace("this triggers: ", "")}` : `if ${yes}, ${done}`),
    otherwise?.length ? `if ${no}, ${effectsText(otherwise, scope)}` : undefined,
  ];
}

/** To follow "may": "draw a card", or "have target player draw a card". */
function offered(effects: readonly Effect[], who: Noun, scope: Scope): string {
  const steps = all(effects, scope.voice.deed, scope).map((deed: Deed): string => {
    if (typeof deed === "string") return `have this happen: ${deed}`;
    return [who.text, scope.actor.text].includes(deed.who.text)
      ? deed.does.replace(/^may /, "")
      : `have ${objectCase(deed.who)} ${deed.does}`;
  });
  return chained(steps);
}

function choice(effect: FlowEffect & { do: "choose" }, scope: Scope): string {
  return phrase(
    `choose ${article(effect.choice === "name" ? "card name" : effect.choice)}`,
    effect.payableLife && "(no more than the life that can be paid)",
    effect.among && `(${series(effect.among, "or")})`,
    effect.least !== undefined && `(at least ${effect.least})`,
    effect.random && "at random",
    effect.secret && "in secret",
    effect.most !== undefined && `(no more than ${amountText(effect.most, scope)})`,
    effect.colors && `(${series(colorNames(effect.colors), "or")})`,
    effect.otherThan && `other than ${series(colorNames([effect.otherThan]))}`,
    effect.notType && `other than ${effect.notType}`,
    effect.players && `(${anyOf(effect.players, scope).text})`,
    effect.permanents && `(${filterText(effect.permanents, scope, { number: "a" })})`,
    effect.names && `(of ${filterText(effect.names, scope, { number: "a", noun: "card" })})`,
  );
}

const DONE_BY_PERMANENT = ["adapt", "connive", "endure", "explore", "monstrosity"];

function keywordAction(
  { action, what, amount, subtype }: FlowEffect & { do: "action" },
  who: Noun,
  scope: Scope,
): Deed {
  const subject = what && DONE_BY_PERMANENT.includes(action) && nounOf(what, scope);
  const object = what && !subject && named(what, scope);
  const repeats = /^(investigate|proliferate|populate|explore|manifest dread|clash)$/.test(action);
  const short = typeof amount === "number" || amount === "X";
  const number =
    amount !== undefined &&
    (repeats ? times(amount, scope) : short ? `${amount}` : `N (where N is ${amountText(amount, scope)})`);
  return {
    who: subject || who,
    does: phrase(action === "monstrosity" ? "undergo monstrosity" : action, subtype, object, number),
  };
}

function dieRow({ from, to, effects }: DieRow, scope: Scope): string {
  return `on ${from === to ? from : to === undefined ? `${from} or more` : `${from} to ${to}`}, ${effectsText(effects, scope)}`;
}

function mayOrPay(effect: FlowEffect & { readonly do: "may" | "pay" }, scope: Scope, who: Noun): Deed {
  const does = `may ${effect.do === "pay" ? payment(effect.cost, scope) : offered(effect.effects, who, scope)}`;
  return sentences(
    deedText({ who, does }),
    ...outcomes(effect, `${scope.actor.text} do`, `${scope.actor.text} don't`, scope),
    "oncePerTurn" in effect && "do this only once each turn",
  );
}

export const FLOW_DEEDS: Deeds<FlowEffect> = {
  may: mayOrPay,
  pay: mayOrPay,
  try: (effect, scope): Deed =>
    sentences(effectsText(effect.effects, scope), ...outcomes(effect, "that is done", "that isn't done", scope)),
  if(effect, scope): Deed {
    if (!effect.then?.length)
      return `unless ${conditionText(effect.condition, scope)}, ${effectsText(effect.otherwise ?? [], scope)}`;
    const then = `if ${conditionText(effect.condition, scope)}, ${effectsText(effect.then, scope)}`;
    return sentences(then, effect.otherwise?.length ? `otherwise, ${effectsText(effect.otherwise, scope)}` : undefined);
  },
  flip: (effect, scope, who): Deed =>
    sentences(
      deedText({ who, does: effect.count ? `flip ${effect.count} coins, one by one` : "flip a coin" }),
      ...(effect.heads
        ? outcomes(effect, "it is heads", "it is tails", scope)
        : outcomes(effect, `${scope.actor.text} win the flip`, `${scope.actor.text} lose the flip`, scope)),
    ),
  roll: (effect, scope): Deed =>
    sentences(
      phrase(
        `roll ${effect.count ? amountText(effect.count, scope) : "a"} d${effect.sides}`,
        effect.plus !== undefined && `and add ${amountText(effect.plus, scope)}`,
        effect.otherAs !== undefined && "and choose one result",
      ),
      ...all(effect.table, dieRow, scope),
    ),
  "for each"(effect, scope): Deed {
    const those = named(effect.of, scope);
    const each = { text: `that ${sortOf(effect.of, scope)}` };
    return `for ${those.startsWith("each ") ? those : `each of ${those}`}, ${effectsText(effect.effects, { ...scope, each })}`;
  },
  repeat: (effect, scope): Deed => `do this ${times(effect.times, scope)}: ${effectsText(effect.effects, scope)}`,
  "in turn": (effect, scope): Deed =>
    `starting with you, for each player in turn, ${effectsText(effect.effects, { ...scope, actor: { text: "they", plural: true } })}`,
  "at once": (effect, scope): Deed =>
    `at the same time, ${series(effect.effects.map((one) => effectsText([one], scope)))}`,
  process: (effect, scope): Deed => effectsText(effect.effects, scope),
  again: (_effect, _scope, who): Deed => ({ who, does: "repeat this process" }),
  either: (effect, scope, who): Deed =>
    `${who.text === "you" ? "choose" : clause(who, "choose")} one${effect.between === "villainous options" ? " as a villainous choice" : ""}: ${all(effect.options, effectsText, scope).join("; or ")}`,
  select: (effect, scope, who): Deed => ({
    who,
    does: `${typeof effect.what === "object" && effect.what.ref === "chosen" ? "choose" : "note"} ${named(effect.what, scope)}${effect.role ? ` to be ${plural(effect.role)}` : ""}`,
  }),
  vote: ({ words = [], among, upTo, secret }, scope): Deed =>
    phrase(
      secret ? "each player secretly votes for" : "starting with you, each player votes for",
      upTo && "nothing or",
      among ? anyOf(among, { ...scope, actor: { text: "the voter" } }).text : series(words, "or"),
    ),
  note: (effect, scope, who): Deed => ({ who, does: `note ${amountText(effect.amount, scope)}` }),
  choose: (effect, scope, who): Deed => ({ who, does: choice(effect, scope) }),
  "choose source": (effect, scope, who): Deed => ({
    who,
    does: `choose ${filterText(effect.filter ?? {}, scope, { number: "a", noun: "source" })} of damage`,
  }),
  action: (effect, scope, who): Deed => keywordAction(effect, who, scope),
};
