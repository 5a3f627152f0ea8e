/** Effects that counter, copy, retarget and cast spells. */

import type { FaceDefinition, Ref, StackEffect } from "../../cards/index.ts";
import { offer, pickOrder } from "../ask.ts";
import { becomeNewTargets } from "../casting/become-targets.ts";
import { redirectTarget, retarget } from "../casting/retarget.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import { createObject, removeObject } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { copiableValues } from "../layers/copiable.ts";
import { targetsOf } from "../query/filters.ts";
import { followObject, nonNegative } from "../query/query.ts";
import { withinLimit } from "../refusal.ts";
import { type Context, isObject, type ObjectId, type ObjectInformation } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as story from "../wording/story/effects.ts";
import {
  type Acting,
  actors,
  available,
  causedBy,
  type EffectOf,
  type Performers,
  pickObjects,
  pickToRead,
} from "./objects.ts";
import type { Outcome } from "./outcome.ts";

const onStack = ({ object }: ObjectInformation): boolean => object.zone === "stack";

function counter(game: Game, context: Context, effect: EffectOf<"counter">): Outcome {
  const entities = pickObjects(game, context, effect.what, { verb: "counter", able: onStack }).filter((id) => {
    const immune =
      game.view.rulesOn(id, "can't be countered").length > 0 || game.state.objects[id]?.announced?.uncounterable;
    if (immune) game.log("near miss", "101.2", () => story.cannotBeCountered(game.view, id));
    return !immune;
  });
  for (const id of entities.filter((one) => game.state.objects[one]?.ability)) {
    removeObject(game, id, game.view);
    game.log("event", "701.6a", () => story.isCountered(game.view, id), {
      cause: nameOf(game.view, context.source),
    });
  }
  const more = {
    how: "counter",
    player: context.you,
    arriving: { exiledBy: context.source },
    ...causedBy(context),
  } as const;
  performEvents(
    game,
    entities.map((id) => zoneChange(game, id, effect.to ?? "graveyard", more)),
  );
  return { entities, done: entities.length > 0 };
}

function withoutEpic(face: FaceDefinition): FaceDefinition {
  return {
    ...face,
    abilities: face.abilities.filter((ability) => ability.kind !== "keyword" || ability.keyword !== "epic"),
  };
}

/** 707.10: a copy has every decision made for the original, but wasn't cast and had no mana spent on it. */
function copyOnce(
  game: Game,
  { actor }: Acting,
  original: ObjectId,
  { newTargets, unusual }: EffectOf<"copy">,
): ObjectId {
  const { object } = currentOrLastKnown(game.view, original);
  const { card, face, faceDown, bestowed, fused, ability, announced } = object;
  const id = createObject(game, {
    kind: ability ? object.kind : "copy",
    owner: actor,
    zone: "stack",
    card,
    face,
    faceDown,
    bestowed,
    fused,
    copied: unusual === "without epic" ? withoutEpic(copiableValues(game.state, object)) : object.copied,
    ability: ability && { ...ability, context: { ...ability.context, you: actor } },
    announced: announced && {
      ...announced,
      from: undefined,
      by: undefined,
      manaSpent: [],
      exileAfter: false,
      uncounterable: false,
    },
  });
  if (newTargets) retarget(game, actor, id, false);
  game.log("event", "707.10", () => story.copiesOnStack(game.view, actor, id));
  if (!ability) performEvents(game, [{ kind: "copy", object: id, player: actor }]);
  becomeNewTargets(game, id, targetsOf(currentOrLastKnown(game.view, id)));
  return id;
}

/** 405.3: the player who copies several spells or abilities at once chooses the order of the copies. */
function inStackingOrder(game: Game, { actor }: Acting, originals: readonly ObjectId[]): readonly ObjectId[] {
  if (originals.some((id) => !onStack(currentOrLastKnown(game.view, id)))) return originals;
  const asking = { player: actor, rule: "405.3", prompt: prompts.orderCopies, presumed: "first" } as const;
  return pickOrder(game, asking, offer(game, originals.toReversed())).reverse();
}

function copy(game: Game, context: Acting, effect: EffectOf<"copy">): ObjectId[] {
  const times = withinLimit(nonNegative(game.query(context), effect.times ?? 1), "copies");
  const originals = pickToRead(game, context, effect.what, "copy").filter(isObject);
  return inStackingOrder(game, context, originals).flatMap((id) => {
    if (currentOrLastKnown(game.view, id).object.zone === "stack" && effect.unusual !== "in exile")
      return Array.from({ length: times }, () => game.once(() => copyOnce(game, context, id, effect)));
    // 707.12: a copy of a card is made in that card's zone, to be cast from there.
    const { card, zone } = currentOrLastKnown(game.view, followObject(game.query(context), id)).object;
    game.log("event", "707.12", () => story.copiesCard(game.view, context.actor, card.name));
    return Array.from({ length: times }, () =>
      createObject(game, {
        kind: "copy",
        card,
        zone: effect.unusual === "in exile" ? "exile" : zone,
        owner: context.actor,
      }),
    );
  });
}

function changeTargets(game: Game, acting: Acting, effect: EffectOf<"retarget">): ObjectId[] {
  return pickObjects(game, acting, effect.what, { verb: phrases.toChangeTargetsOf(), able: onStack }).filter((id) => {
    const added = effect.to
      ? available(game.query(acting), effect.to)
          .slice(0, 1)
          .filter((to) => redirectTarget(game, acting.actor, id, to))
      : retarget(game, acting.actor, id, effect.must ?? false);
    if (added.length > 0) game.log("event", "115.7", () => story.hasNewTargets(game.view, id));
    becomeNewTargets(game, id, added);
    return added.length > 0;
  });
}

function cast(game: Game, acting: Acting, effect: EffectOf<"cast">): ObjectId[] {
  const cards = pickObjects(game, acting, effect.what, {
    verb: "cast",
    able: (info) => !onStack(info) && info.object.zone !== "battlefield",
  });
  const agreed =
    cards.length === 1 &&
    (acting.agreed || (typeof effect.what === "object" && effect.what.ref === "chosen" && effect.what.upTo));
  return game.engine.castByEffect(game, { ...acting, agreed }, cards, effect);
}

/** An effect that each of its players carries out in turn. It is done if any of them acted on something. */
function onObjects<Instruction extends { readonly who?: Ref }>(
  act: (game: Game, acting: Acting, effect: Instruction) => ObjectId[],
): (game: Game, context: Context, effect: Instruction) => Outcome {
  return (game, context, effect) => {
    const entities = actors(game, context, effect.who).flatMap((acting) => act(game, acting, effect));
    return { entities, done: entities.length > 0 };
  };
}

export const STACK_EFFECTS: Performers<StackEffect> = {
  counter,
  copy: onObjects(copy),
  retarget: onObjects(changeTargets),
  cast: onObjects(cast),
};
