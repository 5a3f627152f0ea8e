/** Changing the targets of a spell or ability (115.7). */

import { type Asking, type Offered, offer, pickOne } from "../ask.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { sum } from "../query/amounts.ts";
import type { Entity, ObjectId, Part, PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/casting.ts";
import { bodyOf, formsGroup, legalTargets, specsOf, suitsPlace, takenByModes } from "./targets.ts";

/** Each target stays, or becomes another legal one. Returns the new targets. */
export function retarget(game: Game, player: PlayerId, id: ObjectId, must: boolean): Entity[] {
  const info = currentOrLastKnown(game.view, id);
  const { announced } = info.object;
  if (!announced) return [];
  const added: Entity[] = [];
  const name = nameOf(game.view, id);
  const parts = [...announced.parts];
  for (const [place, part] of announced.parts.entries()) {
    const elsewhere = takenByModes(bodyOf(info), parts.toSpliced(place, 1));
    const division = { ...part.division };
    const targets = part.targets.map((list) => [...list]);
    for (const [index, spec] of specsOf(bodyOf(info), part).entries()) {
      const list = targets[index] ?? [];
      for (const [at, old] of list.entries()) {
        const rivals = (spec.distinct ? targets.slice(0, index + 1) : [list]).flat();
        const isDoubled = rivals.indexOf(old) !== rivals.lastIndexOf(old);
        // 115.7e: only the final set of targets must be legal, so two targets with different shares of a divided amount
        // may swap.
        const movable = isDoubled
          ? []
          : list.slice(at + 1).filter((later) => part.division?.[later] !== part.division?.[old]);
        const taken = [...(spec.distinct ? targets.flat() : list), ...elsewhere].filter(
          (entity) => !movable.includes(entity),
        );
        const others = legalTargets(game, id, spec, { ...part, targets }).filter(
          (entity) => !taken.includes(entity) && suitsPlace(game, part, index, at, entity),
        );
        const asking: Asking = {
          player,
          rule: "115.7",
          topic: "new target",
          prompt: (): string => prompts.chooseNewTarget(game.view, name, old),
        };
        const keep = offer(game, [old]).map((option) => ({ ...option, aliases: ["false"] }));
        const chosen =
          pickOne(game, asking, [...((must || isDoubled) && others.length > 0 ? [] : keep), ...offer(game, others)]) ??
          old;
        if (chosen === old) continue;
        list[at] = chosen;
        added.push(chosen);
        if (part.division) division[chosen] = part.division[old] ?? 0;
      }
    }
    parts[place] = { ...part, targets, division };
  }
  game.updateObject(id, { announced: { ...announced, parts } });
  return added;
}

/**
 * Changes one of the spell's or ability's targets to `to`, unless that would make a legal target illegal. Returns
 * whether a target was changed.
 */
export function redirectTarget(game: Game, player: PlayerId, id: ObjectId, to: Entity): boolean {
  const info = currentOrLastKnown(game.view, id);
  const { announced } = info.object;
  if (!announced) return false;
  const legalIn = (part: Part): Entity[][] =>
    specsOf(bodyOf(info), part).map((spec) => legalTargets(game, id, spec, part));
  const options = announced.parts.flatMap((part, place) => {
    if (takenByModes(bodyOf(info), announced.parts).includes(to)) return [];
    const specs = specsOf(bodyOf(info), part);
    const before = legalIn(part);
    return part.targets.flatMap((list, index) => {
      const rivals = part.targets.filter((_, other) => other === index || specs[Math.max(other, index)]?.distinct);
      if (rivals.flat().includes(to) || !before[index]?.includes(to)) return [];
      return list.flatMap((old, at): Offered<readonly Part[]>[] => {
        const division = part.division && { ...part.division, [to]: part.division[old] ?? 0 };
        const changed = { ...part, division, targets: part.targets.with(index, list.with(at, to)) };
        const after = legalIn(changed);
        const spoils = changed.targets.some((targets, use) =>
          targets.some((one) => before[use]?.includes(one) && !after[use]?.includes(one)),
        );
        const group = specs[index]?.group;
        if (spoils || !suitsPlace(game, part, index, at, to) || (group && !formsGroup(game, group, list.with(at, to))))
          return [];
        return [{ item: announced.parts.with(place, changed), entity: old, label: nameOf(game.view, old) }];
      });
    });
  });
  const prompt = (): string => prompts.whichTargetChanges(game.view, id, to);
  const parts = pickOne(game, { player, rule: "115.7b", prompt }, options);
  if (parts) game.updateObject(id, { announced: { ...announced, parts } });
  return parts !== undefined;
}

/** Whether `target` is legal for every use of the word "target" for which the spell or ability has a target. */
export function couldTargetOnly(game: Game, id: ObjectId, target: Entity): boolean {
  const info = currentOrLastKnown(game.view, id);
  return (info.object.announced?.parts ?? []).every((part) =>
    specsOf(bodyOf(info), part).every(
      (spec, index) => !part.targets[index]?.length || legalTargets(game, id, spec, part).includes(target),
    ),
  );
}

/** Makes this the only thing that the spell or ability targets. */
export function aimAllAt(game: Game, id: ObjectId, target: Entity): void {
  const announced = game.state.objects[id]?.announced;
  if (!announced) return;
  const parts = announced.parts.map(
    (part): Part => ({
      ...part,
      targets: part.targets.map((list) => (list.length > 0 ? [target] : [])),
      division: part.division && { [target]: sum(Object.values(part.division)) },
    }),
  );
  game.updateObject(id, { announced: { ...announced, parts } });
}
