/** The last check on a definition: everything that it refers to must exist where it is referred to. */

import type { Ability, FaceDefinition } from "../../cards/index.ts";
import { contains, field, nameRead, readsSaved } from "../terms/search.ts";

/** What the parts around a reference give a meaning to. */
interface Setting {
  readonly x: boolean;
  readonly actor: boolean;
  readonly each: boolean;
  readonly event: boolean;
  readonly targets: number;
  readonly saved: ReadonlySet<unknown>;
}

const hasX = (cost: unknown): boolean =>
  contains(cost, (part) => typeof part === "string" && (part === "X" || part === "-X" || part.includes("{X}")));

type Fields = Readonly<Record<string, unknown>>;

function inside(node: Fields, outer: Setting): Setting {
  const { targets, who } = node;
  const tag = node.do ?? node.test ?? node.ref;
  const isEvent =
    node.trigger !== undefined || node.rider !== undefined || (node.with !== undefined && node.on !== undefined);
  const actor = outer.actor || (tag !== undefined && who !== undefined && who !== "actor");
  const each = outer.each || tag === "for each" || tag === "damage" || tag === "some" || tag === "where";
  if (!Array.isArray(targets) && !isEvent && actor === outer.actor && each === outer.each) return outer;
  return {
    ...outer,
    actor,
    each,
    event: outer.event || isEvent,
    targets: Array.isArray(targets) ? targets.length : outer.targets,
  };
}

function strayWord(word: string, setting: Setting): string | undefined {
  if (word === "X") return setting.x ? undefined : "X";
  if (word === "actor") return setting.actor ? undefined : "that player";
  if (word === "each") return setting.each ? undefined : "it";
  return !setting.event && word.startsWith("event ") ? "that" : undefined;
}

function strayReference(node: Fields, setting: Setting): string | undefined {
  if (node.ref === "target" && (node.index as number) >= setting.targets) return "target";
  const name = nameRead(node);
  if (name !== undefined && !setting.saved.has(name)) return "this way";
  if (typeof node.as === "string" && node.do !== "roll" && readsSaved(node, node.as)) return "it";
  if (!Array.isArray(node.allOf)) return undefined;
  const zones = [node, ...node.allOf].map((part) => field(part, "zone")).filter((zone) => typeof zone === "string");
  return new Set(zones).size > 1 ? "in" : undefined;
}

/** The words for the first reference that means nothing. */
function stray(node: unknown, setting: Setting, face: FaceDefinition): string | undefined {
  if (typeof node === "string") return strayWord(node, setting);
  if (typeof node !== "object" || node === null) return undefined;
  let found: string | undefined;
  if (Array.isArray(node)) {
    for (const part of node) found ??= stray(part, setting, face);
    return found;
  }
  found = strayReference(node as Fields, setting);
  const within = inside(node as Fields, setting);
  for (const key in node) {
    const part = (node as Fields)[key];
    if (key === "abilities" && Array.isArray(part)) for (const granted of part) found ??= strayIn(granted, face, false);
    else if (key !== "name" && !(key === "among" && Array.isArray(part))) found ??= stray(part, within, face);
  }
  return found;
}

/** A trigger on cycling a card has the X of its cycling cost. */
function isOnCyclingForX(ability: Ability, face: FaceDefinition): boolean {
  const events = ability.kind === "triggered" && "on" in ability.trigger ? ability.trigger.on : [];
  const isCycled = events.length === 1 && events[0]?.name === "cycling" && events[0].object?.is === "self";
  return isCycled && face.abilities.some((one) => field(one, "keyword") === "cycling" && hasX(field(one, "cost")));
}

/** The X of a spell's costs reaches its instructions, and what happens as it is cast or enters (107.3m). */
function knowsX(ability: Ability, face: FaceDefinition, isPrinted: boolean): boolean {
  if (hasX(field(ability, "cost")) || hasX(field(ability, "extra"))) return true;
  if (!isPrinted || ability.kind === "activated") return false;
  const costs = face.abilities.filter((one) => one.kind !== "activated").map((one) => field(one, "cost"));
  if (isOnCyclingForX(ability, face)) return true;
  if (!face.manaCost.includes("{X}") && !hasX(costs)) return false;
  if (ability.kind !== "triggered") return ability.kind !== "static" || ability.zone === "stack";
  const events = "on" in ability.trigger ? ability.trigger.on : [];
  return (
    events.length > 0 &&
    events.every(({ event, to, object }) => object?.is === "self" && (event === "cast" || to === "battlefield"))
  );
}

function strayIn(ability: Ability, face: FaceDefinition, isPrinted: boolean): string | undefined {
  if (ability.kind === "keyword" && !ability.cost && typeof ability.amount !== "string" && !ability.filter)
    return undefined;
  const saved = new Set<unknown>();
  // A spell's additional cost is another ability, which saves for the spell.
  contains([ability, isPrinted ? face.abilities.filter((one) => one.kind === "extra cost") : []], (part) => {
    saved.add(field(part, "as")).add(field(part, "excessAs"));
    return false;
  });
  const setting = { x: knowsX(ability, face, isPrinted), actor: false, each: false, event: false, targets: 0, saved };
  return stray(ability, setting, face);
}

/** Abilities that need nothing from the rest of their face. Cards with a line in common share them. */
const soundAlone = new WeakSet<Ability>();

function lendsToOthers(ability: Ability): boolean {
  return ability.kind === "extra cost" || (ability.kind !== "activated" && hasX(field(ability, "cost")));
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
