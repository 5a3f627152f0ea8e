/** What a spell or ability on the stack can target (115). */

import type { Body, Mode, TargetSpec } from "../../cards/index.ts";
import { offer, pickOne } from "../ask.ts";
import type { Game } from "../game.ts";
import { contextOf, nameOf, recall } from "../lens.ts";
import { targetingObstacle } from "../protection.ts";
import { playersIn } from "../query/query.ts";
import type { Context, Entity, ObjectId, Part, PlayerId, Seen } from "../state.ts";
import { abilitiesOf, hasSubtype, keywordsOf } from "../traits.ts";

/** The instructions of a spell or ability. An Aura spell targets what it will enchant (303.4a). */
export function bodyOf({ object, traits }: Seen): Body {
  if (object.ability) return object.ability.definition;
  const [enchant] = hasSubtype(traits, "Aura") ? keywordsOf(traits, "enchant") : [];
  if (enchant) return { targets: [{ objects: enchant.filter, players: enchant.players }], effects: [] };
  return abilitiesOf(traits, "spell")[0]?.ability ?? { effects: [] };
}

/** The targets and effects of one part. */
export function textOf(body: Body, { mode, added }: Part): Mode | undefined {
  return added ?? (mode === undefined ? body : body.modes?.options[mode]);
}

export function specsOf(body: Body, part: Part): readonly TargetSpec[] {
  return textOf(body, part)?.targets ?? [];
}

/** The context of the spell or ability with this id, with what has been announced so far. */
export function stackContext(game: Game, id: ObjectId, part?: Part): Context {
  const seen = recall(game.view, id);
  const { ability, announced } = seen.object;
  const base = ability?.context ?? contextOf(seen);
  return {
    ...base,
    you: seen.traits.controller,
    ability: base.ability ?? ability?.definition,
    x: announced?.x ?? base.x,
    part: part && part.targets.length > 0 ? part : base.part,
    follow: [...base.follow, ...(announced?.follow ?? [])],
    memory: {
      saved: { ...base.memory.saved, ...announced?.memory.saved },
      chosen: { ...base.memory.chosen, ...announced?.memory.chosen },
    },
  };
}

/** Those that fit the description, whether or not they can be targeted. */
export function fitting(game: Game, context: Context, spec: TargetSpec): Entity[] {
  const query = game.query(context);
  const objects = spec.objects
    ? query.refs({ ref: "all", filter: spec.objects }).filter((id) => game.state.objects[id])
    : [];
  const players = spec.players ? playersIn(query, spec.players) : [];
  return [...objects, ...players.filter((player) => !game.player(player).lost)];
}

export function legalTargets(game: Game, id: ObjectId, spec: TargetSpec, part: Part): Entity[] {
  const targeter = recall(game.view, id);
  return fitting(game, stackContext(game, id, part), spec).filter(
    (entity) => !targetingObstacle(game.view, targeter, entity),
  );
}

/** 115.7: each target stays, or becomes another legal one. Returns the new targets. */
export function retarget(game: Game, player: PlayerId, id: ObjectId, must: boolean): Entity[] {
  const seen = recall(game.view, id);
  const { announced } = seen.object;
  if (!announced) return [];
  const added: Entity[] = [];
  const name = nameOf(game.view, id);
  const parts = announced.parts.map((part): Part => {
    const division = { ...part.division };
    const targets = part.targets.map((list) => [...list]);
    for (const [index, spec] of specsOf(bodyOf(seen), part).entries()) {
      const list = targets[index] ?? [];
      for (const [at, old] of list.entries()) {
        const taken = spec.distinct ? targets.flat() : list;
        const others = legalTargets(game, id, spec, { ...part, targets }).filter((entity) => !taken.includes(entity));
        const asking = {
          player,
          rule: "115.7",
          prompt: (): string => `Choose the target of ${name} (now ${nameOf(game.view, old)}).`,
        };
        const keep = offer(game, [old]).map((option) => ({ ...option, aliases: ["false"] }));
        const chosen =
          pickOne(game, asking, [...(must && others.length > 0 ? [] : keep), ...offer(game, others)]) ?? old;
        if (chosen === old) continue;
        list[at] = chosen;
        added.push(chosen);
        if (part.division) division[chosen] = part.division[old] ?? 0;
      }
    }
    return { ...part, targets, division };
  });
  game.updateObject(id, { announced: { ...announced, parts } });
  return added;
}
