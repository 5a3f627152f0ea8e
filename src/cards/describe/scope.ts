/** What the words "this", "that" and "target" mean at one point of a description. */

import type { Ability, Amount, Condition, Effect, Ref, TargetSpec } from "../index.ts";
import { clause, type Noun, objectCase } from "./english.ts";

/** One effect in words: someone doing something (the verb in its bare form), or whole sentences. */
export type Deed = { readonly who: Noun; readonly does: string } | string;

/** The vocabulary nests both ways, so the inner phrases reach the outer ones through this. */
export interface Voice {
  ref(ref: Ref, scope: Scope): Noun;
  amount(amount: Amount, scope: Scope): string;
  condition(condition: Condition, scope: Scope): string;
  deed(effect: Effect, scope: Scope): Deed;
  deeds(effects: readonly Effect[], scope: Scope): Deed[];
  ability(ability: Ability, scope: Scope): string;
}

/** How to mention again what an effect or cost acted on, and what it came to. */
export interface Saved {
  readonly noun: Noun;
  readonly amount: string;
}

export interface Scope {
  readonly voice: Voice;
  readonly self: Noun;
  readonly attached: Noun;
  readonly actor: Noun;
  readonly affected: Noun;
  readonly each: Noun;
  readonly event: {
    readonly object: Noun;
    readonly source: Noun;
    readonly recipient: Noun;
    readonly player?: Noun;
    readonly amount: string;
  };
  readonly targets: readonly TargetSpec[];
  /** The targets spelled out so far. Phrases must be built in reading order, since the first mention is the long one. */
  readonly mentioned: Set<number>;
  readonly saved: Map<string, Saved>;
  /** In a game: the name of what a reference stands for, where that is settled. */
  readonly known?: (ref: Ref) => Noun | undefined;
}

export function nounOf(ref: Ref, scope: Scope): Noun {
  return scope.voice.ref(ref, scope);
}

/** As the object of a verb or preposition. */
export function named(ref: Ref, scope: Scope): string {
  return objectCase(nounOf(ref, scope));
}

/** Each of the items in words. */
export function all<Item, Words>(
  items: readonly Item[] | undefined,
  say: (item: Item, scope: Scope) => Words,
  scope: Scope,
): Words[] {
  return (items ?? []).map((item: Item): Words => say(item, scope));
}

/** What "you" do is worded as a command, as on a card, except with verbs such as "gain" that would read oddly. */
export function deedText(deed: Deed): string {
  if (typeof deed === "string") return deed;
  const order = deed.who.text === "you" && !/^(gain|lose|win|get|become|may)\b/.test(deed.does);
  return order ? deed.does : clause(deed.who, deed.does);
}

/** Several effects as one part of a sentence. Brackets show where a list ends if it holds whole sentences. */
export function chained(steps: readonly string[]): string {
  if (steps.length === 0) return "do nothing";
  const several = (text: string): boolean => /\. [A-Z]/.test(text.replace(/“[^”]*”/g, ""));
  const text = steps.map((step: string): string => (several(step) ? `(${step})` : step));
  return text.join(", then ");
}

export function effectsText(effects: readonly Effect[], scope: Scope): string {
  return chained(scope.voice.deeds(effects, scope).map(deedText));
}

/** The words for each kind of effect in a group. `who` is the first mention of its player, and `scope.actor` any later one. */
export type Deeds<Group extends Effect> = {
  readonly [Kind in Group["do"]]: (effect: Effect & { readonly do: Kind }, scope: Scope, who: Noun) => Deed;
};
