/** Choosing a source of damage (609.7a). */

import { type Offered, pickOne } from "../ask.ts";
import { stackContext } from "../casting/targets.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, objectsIn } from "../information.ts";
import { targetsOf } from "../query/filters.ts";
import { type Context, type Entity, isObject, type ObjectId, type ObjectInformation } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as prompts from "../wording/prompts/effects.ts";
import { actors, type EffectOf } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

function referredToBy({ source, part, event, memory }: Context): (Entity | undefined)[] {
  const saved = Object.values(memory.saved).flatMap(({ entities }) => entities);
  return [source, event?.object, event?.source, ...(part?.targets.flat() ?? []), ...saved];
}

/**
 * What can be chosen as a source of damage: first the objects on the battlefield, on the stack and in the command zone,
 * and then objects that have left but that something still refers to.
 */
function possibleSources(game: Game): ObjectInformation[] {
  const { view, state } = game;
  const there = (["battlefield", "stack", "command"] as const).flatMap((zone) => objectsIn(view, zone));
  const referred = [
    ...objectsIn(view, "stack").flatMap((info) => [
      ...targetsOf(info),
      ...referredToBy(stackContext(game, info.object.id)),
    ]),
    ...[...state.replacements, ...state.delayed].flatMap(({ context }) => referredToBy(context)),
  ].filter((entity) => entity !== undefined && isObject(entity));
  return [...new Set([...there.map(({ object }) => object.id), ...referred])]
    .map((id) => currentOrLastKnown(view, id))
    .filter(({ object }) => !object.ability && object.kind !== "designation" && !state.departed[object.id]?.resolved);
}

export function chooseSource(game: Game, context: Context, effect: EffectOf<"choose source">): Outcome {
  const entities = actors(game, context, effect.who).flatMap((acting) => {
    const sources = possibleSources(game).filter((info) => game.query(acting).matches(info, effect.filter ?? {}));
    const options = sources.map(({ object: { id, key } }): Offered<ObjectId> => {
      const name = nameOf(game.view, id);
      // A card that has left and come back is two possible sources. Naming the card picks the newer one.
      const superseded = sources.some(({ object }) => object.key === key && object.id > id);
      const label = phrases.formerSource(name);
      return superseded ? { item: id, value: label, label } : { item: id, entity: id, label: name };
    });
    const prompt = (): string => prompts.chooseDamageSource(game.view, context.source);
    return pickOne(game, { player: acting.actor, rule: "609.7a", prompt }, options) ?? [];
  });
  return { entities, done: entities.length > 0 };
}
