/** The events that an ability waits for, or that would show it at work. */

import type { Ability, Change, Effect, EventPattern, Filter, KeywordName, Ref, RuleChange } from "../../cards/index.ts";
import { instancesOf } from "../../core/characteristics.ts";
import { filterOf } from "../../staging/filters.ts";

/** The event that shows a change to the rules at work, on the objects or players that it applies to. */
const SHOWN_BY: Partial<Record<RuleChange["rule"], EventPattern>> = {
  "can't attack": { event: "attack" },
  "must attack": { event: "attack" },
  "attack cost": { event: "attack" },
  "can't block": { event: "block" },
  "can't be blocked": { event: "blocked" },
  "assigns by toughness": { event: "attack" },
  unpreventable: { event: "attack" },
  "can't be cast": { event: "cast" },
  "can't be countered": { event: "cast" },
  "costs more": { event: "cast" },
  "costs less": { event: "cast" },
  "costs at least": { event: "cast" },
  "alternative cost": { event: "cast" },
  "spell limit": { event: "cast", nth: 2 },
  "can't activate": { event: "mana" },
  "can't gain life": { event: "gain life" },
  "life can't change": { event: "lose life" },
  "can't lose": { event: "lose game" },
  "survives without life": { event: "lose game" },
  "draw limit": { event: "draw" },
  "controlled while searching": { event: "action", name: "search" },
  "can't lose life": { event: "lose life" },
  "can't search": { event: "action", name: "search" },
  "search limit": { event: "action", name: "search" },
  "hand size": { event: "step", step: "cleanup" },
  "doesn't untap": { event: "step", step: "untap" },
  "untap limit": { event: "step", step: "untap" },
  "untaps with others": { event: "step", step: "untap", player: "each opponent" },
  "can't get counters": { event: "add counters" },
  "can't be sacrificed": { event: "move", how: "sacrifice", causedBy: "each opponent" },
};

const SHOWN_BY_KEYWORD: Partial<Record<KeywordName, EventPattern>> = {
  indestructible: { event: "destroy" },
  hexproof: { event: "destroy" },
  shroud: { event: "destroy" },
  deathtouch: { event: "blocked" },
  trample: { event: "blocked" },
  landwalk: { event: "blocked" },
  "first strike": { event: "blocked" },
  "double strike": { event: "attack" },
  lifelink: { event: "attack" },
  infect: { event: "attack" },
};

/** Whether the change lets a card be played from where it is. */
export function letsPlay(change: Change): boolean {
  if (change.change === "rule") return change.rule === "may play";
  return (
    change.change === "gain" &&
    instancesOf(change.abilities, "").some(({ ability }) => ability.kind === "cast option" && ability.from)
  );
}

function occasionsOfChanges(changes: readonly Change[], affects: Ref): EventPattern[] {
  const isPlayers = affects === "you" || affects === "each player" || affects === "each opponent";
  const object: Filter = filterOf(affects) ?? { is: affects };
  const on = (pattern: EventPattern): EventPattern =>
    isPlayers ? { ...pattern, player: affects } : { ...pattern, object };
  return changes.flatMap((change): EventPattern[] => {
    const [zone] = [object.zone ?? []].flat();
    if (letsPlay(change) && zone)
      return [{ event: "cast", player: "you", object: { ...object, zone: undefined, is: undefined, castFrom: zone } }];
    if (change.change === "rule") return [SHOWN_BY[change.rule] ?? []].flat().map(on);
    if (change.change !== "gain") return [];
    if (object.kind === "spell") return [on({ event: "cast" })];
    // A granted ability's "self" is whatever has been given it.
    return instancesOf(change.abilities, "")
      .flatMap(({ ability }) => occasionsOf(ability))
      .map((pattern) =>
        pattern.object?.is === "self"
          ? on(pattern)
          : pattern.source?.is === "self"
            ? { ...pattern, source: object }
            : pattern,
      );
  });
}

/** "This or another creature" is two occasions. */
function ofItselfAndOthers(pattern: EventPattern): EventPattern[] {
  const { anyOf = [], ...shared } = pattern.object ?? {};
  if (!anyOf.some(({ is }) => is === "self")) return [pattern];
  return anyOf.map((one) => ({ ...pattern, object: { ...shared, ...one } }));
}

export function occasionsOf(ability: Ability): EventPattern[] {
  switch (ability.kind) {
    case "replacement":
      return [ability.on];
    case "triggered": {
      const { trigger } = ability;
      if ("on" in trigger) return trigger.on.flatMap(ofItselfAndOthers);
      return "chapters" in trigger && trigger.chapters.includes(2)
        ? [{ event: "step", step: "precombat main", player: "you" }]
        : [];
    }
    case "keyword":
      return [SHOWN_BY_KEYWORD[ability.keyword] ?? []]
        .flat()
        .map((pattern) => ({ ...pattern, object: { is: "self" } }));
    case "static":
      return ability.zone && ability.zone !== "graveyard" ? [] : occasionsOfChanges(ability.changes, ability.affects);
    default:
      return [];
  }
}

/** The events that would show the lasting result of a resolved effect at work. */
export function occasionsAfter(effect: Effect): EventPattern[] {
  if (effect.do === "replace") return [effect.replacement.on];
  if (effect.do === "regenerate") return [{ event: "destroy", object: { is: effect.what } }];
  if (effect.do === "delay")
    return "on" in effect.trigger ? effect.trigger.on.filter(({ event }) => event !== "step") : [];
  return effect.do === "apply" ? occasionsOfChanges(effect.changes, effect.to) : [];
}
