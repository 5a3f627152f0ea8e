/** What a card's abilities, and the effects that they leave behind, speak of. */

import type { Ability, EventPattern, Zone } from "../cards/index.ts";
import type { AbilityInstance, AppliedChange, State } from "../core/state.ts";
import { type Term, termsIn } from "./terms.ts";

export function termsOf(abilities: readonly AbilityInstance[]): Term[] {
  return abilities.flatMap(({ ability }) => termsIn("ability", ability));
}

export function isOwnArrival({ event, to, object }: EventPattern): boolean {
  return (event === "cast" || to === "battlefield") && object?.is === "self";
}

function occasionOf(ability: Ability): Term[] {
  if (ability.kind === "static") return ability.zone === "stack" ? ["own arrival"] : termsIn("ability", ability);
  if (ability.kind !== "triggered" && ability.kind !== "replacement") return [];
  const trigger = ability.kind === "triggered" ? ability.trigger : { on: [ability.on] };
  const condition = termsIn("condition", ability.if);
  if (!("on" in trigger)) return [...termsIn("trigger", trigger), ...condition];
  const others = trigger.on.filter((pattern) => !isOwnArrival(pattern));
  const own: Term[] = others.length < trigger.on.length ? ["own arrival"] : [];
  return others.length === 0 ? own : [...own, ...termsIn("trigger", { ...trigger, on: others }), ...condition];
}

/** What has to happen for the abilities to work, without what they then do. */
export function occasionsOf(abilities: readonly AbilityInstance[]): Term[] {
  return abilities.flatMap(({ ability }) => occasionOf(ability));
}

/** Where a card has to be for this ability to work. */
export function zoneOf({ ability }: AbilityInstance, permanent: boolean): Zone {
  if ("zone" in ability && ability.zone) return ability.zone;
  const on = ability.kind === "triggered" && "on" in ability.trigger ? ability.trigger.on : [];
  const own = [...on, ...(ability.kind === "replacement" ? [ability.on] : [])].find(
    ({ object }) => object?.is === "self",
  );
  if (own?.how === "discard") return "hand";
  if (own?.event === "draw") return "library";
  return own?.from ?? (permanent ? "battlefield" : "hand");
}

function termsOfChange(change: AppliedChange): Term[] {
  if (change.change === "merge") return termsIn("face", change.face);
  if (change.change === "become") return ["change: copy", ...termsIn("face", change.face)];
  const isText = change.change === "reword" || change.change === "text box" || change.change === "insert word";
  return isText ? [] : termsIn("change", change);
}

/** The terms of the continuous effects and delayed triggers that are in force. */
export function lastingTerms({ changes, replacements, delayed }: State): Term[] {
  return [
    ...changes.flatMap((lasting) => [...lasting.changes.flatMap(termsOfChange), ...termsIn("duration", lasting.until)]),
    ...replacements.flatMap(({ replacement }) => termsIn("replacement", replacement)),
    ...delayed.flatMap(({ ability }) => termsIn("trigger", ability.trigger)),
  ];
}

/**
 * The counters to set a card up with: `count` of each kind that its abilities name, but only one of a kind that shrinks
 * it, such as -1/-1.
 */
export function countersFor(abilities: readonly AbilityInstance[], count: number): Record<string, number> {
  const prefix = "counter: ";
  const kinds = termsOf(abilities).flatMap((term) => (term.startsWith(prefix) ? term.slice(prefix.length) : []));
  return Object.fromEntries(kinds.map((kind) => [kind === "any" ? "+1/+1" : kind, kind.startsWith("-") ? 1 : count]));
}

/** Rules that show only when the other side attacks. */
export const DEFENDING: readonly Term[] = [
  "rule: can't block",
  "rule: must block",
  "rule: all must block",
  "rule: extra blocks",
  "rule: attack cost",
  "rule: can't attack",
  "rule: can't attack alone",
  "rule: must attack",
];

/** Being in combat. */
export const FIGHTING: readonly Term[] = [
  "status: attacking",
  "status: blocking",
  "status: blocked",
  "status: unblocked",
  "filter: attacking",
  "filter: blocking",
  "filter: blockedBy",
  "ref: attacked",
];

/** Everything about attacking and blocking. */
export const COMBAT: readonly Term[] = [
  ...DEFENDING,
  ...FIGHTING,
  "event: attack",
  "event: block",
  "event: blocked",
  "event: unblocked",
  "rule: attack option",
  "rule: can't be blocked",
  "rule: blocker count",
  "rule: goaded",
  "rule: must be blocked",
  "rule: can't block alone",
  "rule: attacks despite defender",
  "rule: may assign as unblocked",
  "rule: assigns no damage",
  "rule: assigns by toughness",
  "rule: attacker limit",
  "rule: blocker limit",
];
