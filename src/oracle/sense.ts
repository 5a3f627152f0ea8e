/** The last check on a definition: everything that it refers to must exist where it is referred to. */

import type { Ability, FaceDefinition } from "../cards/index.ts";
import { contains, field, nameRead } from "./phrases/rewrite.ts";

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

function inside(node: object, outer: Setting): Setting {
  const targets = field(node, "targets");
  const tag = field(node, "do") ?? field(node, "test") ?? field(node, "ref");
  const who = field(node, "who");
  const isEvent = field(node, "trigger") !== undefined || (field(node, "with") !== undefined && "on" in node);
  if (!Array.isArray(targets) && tag === undefined && !isEvent) return outer;
  return {
    ...outer,
    actor: outer.actor || (tag !== undefined && who !== undefined && who !== "actor"),
    each: outer.each || tag === "for each" || tag === "damage" || tag === "some" || tag === "where",
    event: outer.event || isEvent,
    targets: Array.isArray(targets) ? targets.length : outer.targets,
  };
}

/** The words for the first reference that means nothing. */
function stray(node: unknown, setting: Setting, face: FaceDefinition): string | undefined {
  if (node === "X") return setting.x ? undefined : "X";
  if (node === "actor") return setting.actor ? undefined : "that player";
  if (node === "each") return setting.each ? undefined : "it";
  if (typeof node === "string")
    return !setting.event && /^event (object|player|source|recipient|amount)$/.test(node) ? "that" : undefined;
  if (typeof node !== "object" || node === null) return undefined;
  if (field(node, "ref") === "target" && (field(node, "index") as number) >= setting.targets) return "target";
  if (nameRead(node) !== undefined && !setting.saved.has(nameRead(node))) return "this way";
  const within = Array.isArray(node) ? setting : inside(node, setting);
  for (const key in node) {
    const part = field(node, key);
    if (key === "name" || (key === "among" && Array.isArray(part))) continue;
    const found =
      key === "abilities"
        ? (part as Ability[]).map((granted) => strayIn(granted, face, false)).find((words) => words)
        : stray(part, within, face);
    if (found) return found;
  }
  return undefined;
}

/** The X of a spell's costs reaches its instructions, and what happens as it is cast or enters (107.3m). */
function knowsX(ability: Ability, face: FaceDefinition, isPrinted: boolean): boolean {
  if (hasX(field(ability, "cost")) || hasX(field(ability, "extra"))) return true;
  if (!isPrinted || ability.kind === "activated") return false;
  const costs = face.abilities.filter((one) => one.kind !== "activated").map((one) => field(one, "cost"));
  if (!face.manaCost.includes("{X}") && !hasX(costs)) return false;
  if (ability.kind !== "triggered") return ability.kind !== "static" || ability.zone === "stack";
  const events = "on" in ability.trigger ? ability.trigger.on : [];
  return (
    events.length > 0 &&
    events.every(({ event, to, object }) => object?.is === "self" && (event === "cast" || to === "battlefield"))
  );
}

function strayIn(ability: Ability, face: FaceDefinition, isPrinted: boolean): string | undefined {
  const saved = new Set<unknown>();
  // A spell's additional cost is another ability, which saves for the spell.
  contains([ability, isPrinted ? face.abilities.filter((one) => one.kind === "extra cost") : []], (part) => {
    saved.add(field(part, "as"));
    return false;
  });
  const setting = { x: knowsX(ability, face, isPrinted), actor: false, each: false, event: false, targets: 0, saved };
  return stray(ability, setting, face);
}

/** Words of the face that were read but refer to nothing, such as an X that no cost or sentence defines. */
export function strayWords(face: FaceDefinition): string[] {
  const found = face.abilities.map((ability) => strayIn(ability, face, true));
  return [...new Set(found.filter((words) => words !== undefined))].map(
    (words) => `${words} (with nothing to refer to)`,
  );
}
