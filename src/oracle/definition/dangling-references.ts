/** The last check on a definition: everything that it refers to must exist where it is referred to. */

import type { Ability, Amount, Body, Cost, Effect, FaceDefinition, Filter, Ref } from "../../cards/index.ts";
import { look, rewrite, usesX } from "../../cards/visit.ts";
import { isDoing, whoDoes } from "../terms/effects.ts";
import { isRef, isTargetFrom, nameRead } from "../terms/references.ts";
import { contains, readsSaved } from "../terms/search.ts";

/** What the parts around a reference give a meaning to. */
interface Surroundings {
  readonly x: boolean;
  readonly actor: boolean;
  readonly each: boolean;
  readonly event: boolean;
  readonly targets: number;
  readonly saved: ReadonlySet<string | undefined>;
}

function costOf(ability: Ability): Cost | undefined {
  return "cost" in ability ? ability.cost : undefined;
}

function hasX(cost: Cost | undefined): boolean {
  return cost !== undefined && usesX("cost", cost);
}

function inEffect(effect: Effect, outer: Surroundings): Surroundings {
  const who = whoDoes(effect);
  return {
    ...outer,
    actor: outer.actor || isDoing(effect, "vote", "subgame", "in turn") || (who !== undefined && who !== "actor"),
    each: outer.each || isDoing(effect, "for each", "damage"),
    event: outer.event || effect.do === "delay" || (effect.do === "add mana" && effect.rider !== undefined),
  };
}

function strayPart(part: Ref | Amount, around: Surroundings): string | undefined {
  if (part === "X") return around.x ? undefined : "X";
  if (part === "actor") return around.actor ? undefined : "that player";
  if (part === "each") return around.each ? undefined : "it";
  if (typeof part === "string") return !around.event && part.startsWith("event ") ? "that" : undefined;
  if (typeof part === "object" && "ref" in part && isTargetFrom(around.targets, part)) return "target";
  const name = nameRead(part);
  return name !== undefined && !around.saved.has(name) ? "this way" : undefined;
}

function isInTwoZones({ zone, allOf = [] }: Filter): boolean {
  return (
    allOf.length > 0 &&
    new Set([zone, ...allOf.map((part) => part.zone)].filter((one) => typeof one === "string")).size > 1
  );
}

/** The words for the first reference that means nothing. */
function stray(root: Ability, start: Surroundings, face: FaceDefinition): string | undefined {
  let found: string | undefined;
  let around = start;
  function within<T>(inner: Surroundings, part: T, inside: (part: T) => T): T {
    const outer = around;
    around = inner;
    inside(part);
    around = outer;
    return part;
  }
  const withTargets = <T extends Body>(body: T, inside: (part: T) => T): T =>
    within({ ...around, targets: body.targets?.length ?? around.targets }, body, inside);
  rewrite("ability", root, {
    abilities(granted) {
      for (const ability of granted) found ??= strayIn(ability, face, false);
      return granted;
    },
    body: withTargets,
    mode: withTargets,
    replacement: (replacement, inside) => within({ ...around, event: true }, replacement, inside),
    effect(effect, inside) {
      if (effect.do !== "roll" && readsSaved("effect", effect, effect.as)) found ??= "it";
      return within(inEffect(effect, around), effect, inside);
    },
    condition: (one, inside) => (one.test === "some" ? within({ ...around, each: true }, one, inside) : inside(one)),
    ref(ref, inside) {
      found ??= strayPart(ref, around);
      return isRef(ref, "where") ? within({ ...around, each: true }, ref, inside) : inside(ref);
    },
    amount(amount, inside) {
      found ??= strayPart(amount, around);
      const isOfEach = typeof amount === "object" && amount.amount.endsWith(" for one");
      return isOfEach ? within({ ...around, each: true }, amount, inside) : inside(amount);
    },
    filter(filter, inside) {
      if (isInTwoZones(filter)) found ??= "in";
      return inside(filter);
    },
  });
  return found;
}

/** A trigger on cycling a card has the X of its cycling cost. */
function isOnCyclingForX(ability: Ability, face: FaceDefinition): boolean {
  const events = ability.kind === "triggered" && "on" in ability.trigger ? ability.trigger.on : [];
  const isCycled = events.length === 1 && events[0]?.name === "cycling" && events[0].object?.is === "self";
  return (
    isCycled && face.abilities.some((one) => one.kind === "keyword" && one.keyword === "cycling" && hasX(one.cost))
  );
}

/** 702.37f, 702.168e: the X of the cost that turns it face up reaches the abilities that this triggers. */
function turnsUpForX({ abilities }: FaceDefinition): boolean {
  return abilities.some(
    (one) => one.kind === "keyword" && ["morph", "megamorph", "disguise"].includes(one.keyword) && hasX(one.cost),
  );
}

/** A trigger has the X that was paid to turn its permanent face up (107.3d), for monstrosity (701.37c), or for a spell (107.3e). */
function isOnPaymentOfX(ability: Ability, face: FaceDefinition): boolean {
  const [event, other] = ability.kind === "triggered" && "on" in ability.trigger ? ability.trigger.on : [];
  if (!event || other) return false;
  if (event.event === "cast") return event.object?.status?.includes("X in cost") ?? false;
  if (event.object?.is !== "self") return false;
  return face.abilities.some((one) =>
    event.event === "turn face up"
      ? one.kind === "keyword" && ["morph", "megamorph", "disguise"].includes(one.keyword) && hasX(one.cost)
      : event.name === "monstrosity" && one.kind === "activated" && hasX(one.cost),
  );
}

/** The X of a spell's costs reaches its instructions, and what happens as it is cast or enters (107.3m). */
function knowsX(ability: Ability, face: FaceDefinition, isPrinted: boolean): boolean {
  if (hasX(costOf(ability)) || (ability.kind === "cast option" && hasX(ability.extra))) return true;
  if (!isPrinted || ability.kind === "activated") return false;

  if (isOnCyclingForX(ability, face) || isOnPaymentOfX(ability, face)) return true;
  if (!face.manaCost.includes("{X}") && !face.abilities.some((one) => one.kind !== "activated" && hasX(costOf(one))))
    return false;
  if (ability.kind !== "triggered") return ability.kind !== "static" || ability.zone === "stack";
  const events = "on" in ability.trigger ? ability.trigger.on : [];
  return (
    events.length > 0 &&
    events.every(
      ({ event, to, object }) =>
        object?.is === "self" &&
        (event === "cast" || to === "battlefield" || (event === "turn face up" && turnsUpForX(face))),
    )
  );
}

/** An ability that asks whether its granter is in exile may have to work there, and a granted ability can't say so. */
function awaitsExiledGranter(ability: Ability): boolean {
  return contains("ability", ability, {
    condition: (one) => one.test === "matches" && isRef(one.what, "granter") && one.filter.zone === "exile",
  });
}

function strayIn(ability: Ability, face: FaceDefinition, isPrinted: boolean): string | undefined {
  if (awaitsExiledGranter(ability)) return "is exiled";
  if (ability.kind === "keyword" && !ability.cost && typeof ability.amount !== "string" && !ability.filter)
    return undefined;
  const saved = new Set<string | undefined>();
  // A spell's additional cost is another ability, which saves for the spell.
  for (const saver of [ability, ...(isPrinted ? face.abilities.filter((one) => one.kind === "extra cost") : [])]) {
    look("ability", saver, {
      abilities: () => "skip" as const,
      effect(effect): void {
        saved
          .add(effect.as)
          .add(effect.do === "roll" ? effect.otherAs : undefined)
          .add(effect.do === "damage" ? effect.excessAs : undefined);
      },
    });
  }
  const event = ability.kind === "triggered" || ability.kind === "replacement";
  const targets = "targets" in ability ? (ability.targets?.length ?? 0) : 0;
  return stray(
    ability,
    { x: knowsX(ability, face, isPrinted), actor: false, each: false, event, targets, saved },
    face,
  );
}

/** Abilities that need nothing from the rest of their face. Cards with a line in common share them. */
const soundAlone = new WeakSet<Ability>();

function lendsToOthers(ability: Ability): boolean {
  return ability.kind === "extra cost" || hasX(costOf(ability));
}

/** Words of the face that were read but refer to nothing, such as an X that no cost or sentence defines. */
export function strayWords(face: FaceDefinition): string[] {
  const isPlain = !face.manaCost.includes("{X}") && !face.abilities.some(lendsToOthers);
  const found = face.abilities.map((ability) => {
    if (soundAlone.has(ability)) return undefined;
    const words = strayIn(ability, face, true);
    if (isPlain && words === undefined) soundAlone.add(ability);
    return words;
  });
  return [...new Set(found.filter((words) => words !== undefined))].map(
    (words) => `${words} (with nothing to refer to)`,
  );
}
