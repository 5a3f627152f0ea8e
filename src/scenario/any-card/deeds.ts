/** Finds the spell or ability with which a card is sure to do something, and what brings that ability about. */

import {
  type Ability,
  type Body,
  type Effect,
  type EventPattern,
  type FaceDefinition,
  KEYWORD_ACTIONS,
  PREDEFINED_TOKENS,
} from "../../cards/index.ts";
import { abilitiesOf, printedCharacteristics } from "../../core/characteristics.ts";
import type { PlayerId } from "../../core/state.ts";
import { isOwnArrival } from "../../staging/mentions.ts";
import type { NamedCards } from "../named-cards.ts";
import { oneOf } from "../problem.ts";
import type { Deed } from "./api.ts";
import { type Needs, needsOf, needsToCast } from "./needs.ts";

export type Occasion = "cast" | "enchant" | "activate" | "enter" | "die" | "attack" | "hit" | "land" | "upkeep" | "end";

export interface Doing {
  readonly occasion: Occasion;
  readonly needs: Needs;
  /** Its place among the face's activated abilities. */
  readonly ability?: number;
}

const DEEDS: readonly Deed[] = [
  ...Object.keys(KEYWORD_ACTIONS),
  ...PREDEFINED_TOKENS.map((name) => `create ${name}`),
  "get energy",
];

/** What the effect is sure to do. That is known only if "you" do it, and a fixed number of times. */
function deedOf(effect: Effect): Deed | undefined {
  const times = ("count" in effect && effect.count) || ("amount" in effect && effect.amount) || 1;
  if (typeof times !== "number" || ("who" in effect && effect.who && effect.who !== "you")) return undefined;
  if (effect.do === "action") return effect.action;
  if (effect.do === "create" && effect.token.token === "predefined") return `create ${effect.token.name}`;
  return effect.do === "add counters" && effect.counter === "energy" && effect.on === "you" ? "get energy" : undefined;
}

function occasionOf(pattern: EventPattern): Occasion | undefined {
  const { event, object, source, from, to, step, player, combat } = pattern;
  const asks = (count: number): boolean => Object.keys(pattern).length === count;
  const isSelf = object?.is === "self" && Object.keys(object).length === 1;
  if (isSelf && isOwnArrival(pattern)) return event === "cast" ? "cast" : asks(3) ? "enter" : undefined;
  if (isSelf && from === "battlefield" && to === "graveyard" && asks(4)) return "die";
  if (isSelf && event === "attack" && asks(2)) return "attack";
  if (event === "damage" && combat && source?.is === "self" && !object) return "hit";
  if (to === "battlefield" && object?.types?.join() === "land" && object.controller === "you" && asks(3))
    return Object.keys(object).length === 2 ? "land" : undefined;
  return event === "step" && (step === "upkeep" || step === "end") && player === "you" ? step : undefined;
}

function doingWith(namedCards: NamedCards, face: FaceDefinition, ability: Ability & Body): Doing | undefined {
  const doing = (occasion: Occasion | undefined, needs: Needs | undefined): Doing | undefined =>
    occasion && needs && { occasion, needs };
  if (ability.kind === "spell") return doing("cast", needsToCast(namedCards, face, {}));
  if ((ability.kind !== "activated" && ability.kind !== "triggered") || ability.if || ability.zone) return undefined;
  if (ability.kind === "activated") {
    const found = doing("activate", needsOf(namedCards, ability, [ability.cost], []));
    const activated = abilitiesOf(printedCharacteristics(face, 0 as PlayerId), "activated");
    return found && { ...found, ability: activated.findIndex((one) => one.ability === ability) };
  }
  const { trigger } = ability;
  const occasion =
    "on" in trigger && !trigger.while
      ? trigger.on.map(occasionOf).find(Boolean)
      : "chapters" in trigger && trigger.chapters.includes(1)
        ? "enter"
        : undefined;
  const isCreature = face.types.includes("creature");
  if ((occasion === "attack" || occasion === "hit") && !isCreature) return undefined;
  return doing(
    occasion,
    occasion === "cast" ? needsToCast(namedCards, face, {}) : needsOf(namedCards, ability, [], []),
  );
}

/** An Aura needs something to enchant, so it is cast, and only what it does as it enters can be brought about. */
export function doingOf(namedCards: NamedCards, face: FaceDefinition, deed: Deed): Doing | undefined {
  oneOf(deed, DEEDS, "a deed");
  const doings = face.abilities.flatMap((ability) => {
    if (ability.kind !== "spell" && ability.kind !== "activated" && ability.kind !== "triggered") return [];
    const effects = [...ability.effects, ...(ability.modes?.options[0]?.effects ?? [])];
    return (
      (effects.filter((effect) => deedOf(effect) === deed).length === 1 && doingWith(namedCards, face, ability)) || []
    );
  });
  const [first] = doings;
  if (!first || !face.subtypes.includes("Aura")) return first;
  const needs = first.occasion === "enter" ? needsToCast(namedCards, face, {}) : undefined;
  return needs && first.needs.targets.length === 0 ? { occasion: "enchant", needs } : undefined;
}
