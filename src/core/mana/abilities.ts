/** Which abilities are mana abilities (605.1). */

import type { Ability, Body, Effect, Ref } from "../../cards/index.ts";
import { somePart } from "../../cards/visit.ts";

/** Every effect that could happen as it resolves, not counting those that it only sets up for later. */
function effectsWithin(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    const inner = [
      ...("effects" in effect ? effect.effects : []),
      ...(("then" in effect && effect.then) || []),
      ...(("otherwise" in effect && effect.otherwise) || []),
      ...(effect.do === "either" ? effect.options.flat() : []),
      ...(effect.do === "roll" ? (effect.table ?? []).flatMap((row) => row.effects) : []),
    ];
    return [effect, ...effectsWithin(inner)];
  });
}

export function addsMana(body: Body): boolean {
  return effectsWithin([...body.effects, ...(body.modes?.options.flatMap((mode) => mode.effects) ?? [])]).some(
    (effect) => effect.do === "add mana",
  );
}

function isInLibrary(what: Ref): boolean {
  return somePart("ref", what, {
    ref: (ref) => typeof ref === "object" && (ref.ref === "top" || ref.ref === "top until"),
    zone: (zone) => zone === "library",
  });
}

function movesLibraryCards(effect: Effect): boolean {
  if (effect.do === "action")
    return ["surveil", "explore", "connive", "manifest", "cloak", "manifest dread", "discover"].includes(effect.action);
  if (effect.do === "move") return effect.to === "library" || isInLibrary(effect.what);
  return effect.do === "draw" || effect.do === "mill" || effect.do === "search";
}

function decide(ability: Ability): boolean {
  if (ability.kind !== "activated" && ability.kind !== "triggered") return false;
  if (!addsMana(ability) || ability.targets?.length || ability.modes?.options.some((mode) => mode.targets?.length))
    return false;
  if (ability.kind === "activated") {
    return (
      ability.cost.loyalty === undefined &&
      !effectsWithin([...(ability.cost.actions ?? []), ...ability.effects]).some(movesLibraryCards)
    );
  }
  return (
    "on" in ability.trigger &&
    ability.trigger.on.some((pattern) => pattern.event === "mana" || pattern.manaAbility === true)
  );
}

const decided = new WeakMap<Ability, boolean>();

export function isManaAbility(ability: Ability): boolean {
  const known = decided.get(ability) ?? decide(ability);
  decided.set(ability, known);
  return known;
}
