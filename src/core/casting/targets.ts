/** What a spell or ability on the stack can target (115). */

import type { Body, Keyword, Mode, TargetSpec } from "../../cards/index.ts";
import { type Rewording, reword } from "../../cards/reword.ts";
import { abilitiesOf, hasSubtype, keywordsOf } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentInformation, currentOrLastKnown } from "../information.ts";
import { rewordingsOf } from "../layers/text.ts";
import { isMutating, MUTATE_TARGET } from "../mutate.ts";
import { targetingObstacle } from "../protection.ts";
import { sum } from "../query/amounts.ts";
import { qualitiesOf } from "../query/filters.ts";
import { playersIn } from "../query/query.ts";
import {
  type Context,
  contextOf,
  type Entity,
  isObject,
  isPlayer,
  type ObjectId,
  type ObjectInformation,
  type Part,
  type PlayerId,
} from "../state.ts";

interface Instructions extends Body {
  /** The words replaced in a spell's text, which reach a fused half and spliced text too (702.47c). */
  readonly rewordings?: readonly Rewording[];
}

/** 702.5c: the target must suit every one of the Aura's enchant abilities. */
function enchantable(enchants: readonly Keyword[]): TargetSpec {
  return enchants
    .map(({ filter, players }): TargetSpec => ({ objects: filter, players }))
    .reduce((first, second) => ({
      objects: first.objects && second.objects && { allOf: [first.objects, second.objects] },
      players: first.players &&
        second.players && {
          ref: "where",
          of: first.players,
          condition: { test: "among", what: "each", among: second.players },
        },
    }));
}

/** The instructions of a spell or ability. An Aura spell targets what it will enchant (303.4a). */
export function bodyOf({ object, characteristics }: ObjectInformation): Instructions {
  if (object.ability) return object.ability.definition;
  if (isMutating(object)) return { targets: [MUTATE_TARGET], effects: [] };
  const enchants = hasSubtype(characteristics, "Aura") ? keywordsOf(characteristics, "enchant") : [];
  if (enchants.length > 0) return { targets: [enchantable(enchants)], effects: [] };
  const body = abilitiesOf(characteristics, "spell").find(({ from }) => !from)?.ability ?? { effects: [] };
  const rewordings = rewordingsOf(characteristics);
  return rewordings.length > 0 ? { ...body, rewordings } : body;
}

/** The targets and effects of one part. */
export function textOf(body: Instructions, { mode, added }: Part): Mode | undefined {
  if (added) return (body.rewordings ?? []).reduce((text, words) => reword("mode", text, words), added);
  return mode === undefined ? body : body.modes?.options[mode];
}

export function specsOf(body: Body, part: Part): readonly TargetSpec[] {
  return textOf(body, part)?.targets ?? [];
}

/** The context of the spell or ability with this id, with what has been announced so far. */
export function stackContext(game: Game, id: ObjectId, part?: Part): Context {
  const info = currentOrLastKnown(game.view, id);
  const { ability, announced } = info.object;
  const base = ability?.context ?? contextOf(info);
  return {
    ...base,
    you: info.characteristics.controller,
    ability: base.ability ?? (ability && { definition: ability.definition, key: ability.key }),
    x: announced?.x ?? base.x,
    part: part && part.targets.length > 0 ? part : base.part,
    follow: [...base.follow, ...(announced?.follow ?? [])],
    memory: {
      saved: { ...base.memory.saved, ...announced?.memory.saved },
      chosen: { ...base.memory.chosen, ...announced?.memory.chosen },
    },
  };
}

/** The objects and players that fit a target's description, whether or not they can be targeted. */
export function fitting(game: Game, context: Context, spec: TargetSpec): Entity[] {
  const query = game.query(context);
  const objects = spec.objects
    ? query.refs({ ref: "all", filter: spec.objects }).filter((id) => game.state.objects[id])
    : [];
  const players = spec.players ? playersIn(query, spec.players) : [];
  return [...objects, ...players.filter((player) => !game.player(player).lost)];
}

export function legalTargets(game: Game, id: ObjectId, spec: TargetSpec, part: Part): Entity[] {
  const targeter = currentOrLastKnown(game.view, id);
  return fitting(game, stackContext(game, id, part), spec).filter(
    (entity) => !targetingObstacle(game.view, targeter, entity),
  );
}

export function formsGroup(game: Game, group: NonNullable<TargetSpec["group"]>, chosen: readonly Entity[]): boolean {
  if (group === "a shared card type" || group === "a shared permanent type") {
    const [first, ...rest] = chosen
      .filter(isObject)
      .map((id) =>
        qualitiesOf(
          currentOrLastKnown(game.view, id).characteristics,
          group === "a shared card type" ? "card type" : "permanent type",
        ),
      );
    return !first || first.some((type) => rest.every((types) => types.includes(type)));
  }
  const values = new Set(
    chosen.filter(isObject).map((id) => {
      const { object, characteristics } = currentOrLastKnown(game.view, id);
      if (group === "same toughness") return characteristics.toughness;
      if (group === "different names") return characteristics.name || id;
      return group === "different mana values"
        ? characteristics.manaValue
        : group === "same owner"
          ? object.owner
          : characteristics.controller;
    }),
  );
  return group.startsWith("same") ? values.size <= 1 : values.size >= chosen.length;
}

export function exceedsTotal(
  game: Game,
  context: Context,
  { totalPower, totalManaValue }: TargetSpec,
  chosen: readonly Entity[],
): boolean {
  const most = totalPower ?? totalManaValue;
  if (most === undefined) return false;
  const present = chosen.filter(isObject).flatMap((id) => currentInformation(game.view, id) ?? []);
  const stat = totalPower === undefined ? "manaValue" : "power";
  return sum(present.map(({ characteristics }) => characteristics[stat] ?? 0)) > game.query(context).amount(most);
}

export function controllersOf(game: Game, targets: readonly Entity[]): PlayerId[] {
  return targets.filter(isObject).map((id) => currentOrLastKnown(game.view, id).characteristics.controller);
}

/** Whether the object can be the target at this place of a list that has one for each player. */
export function suitsPlace(game: Game, part: Part, index: number, at: number, target: Entity): boolean {
  const player = part.chosenFor?.[index]?.[at];
  return player === undefined || controllersOf(game, [target])[0] === player;
}

/**
 * 608.2b: the targets that still meet their group's condition, such as a shared type. Those that have left are read as
 * they last were.
 */
export function stillInGroup(game: Game, id: ObjectId, spec: TargetSpec, part: Part, index: number): readonly Entity[] {
  const { group } = spec;
  const announced = part.targets[index] ?? [];
  // A creature that has left the battlefield is left out when toughness is compared.
  const chosen =
    group === "same toughness" ? announced.filter((id) => isObject(id) && game.state.objects[id]) : announced;
  if (exceedsTotal(game, stackContext(game, id, part), spec, chosen)) return [];
  if (!group) return chosen;
  return chosen.filter((one, at) =>
    group === "one for each player"
      ? suitsPlace(game, part, index, at, one)
      : chosen.every((other) => other === one || formsGroup(game, group, [one, other])),
  );
}

/** 603.1a: the players that other modes already target, where each mode must target a different player. */
export function takenByModes({ modes }: Body, others: readonly Part[]): Entity[] {
  return modes?.differentPlayers ? others.flatMap(({ targets }) => targets.flat()).filter(isPlayer) : [];
}
