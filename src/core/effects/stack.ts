/** Effects that counter, copy, retarget and cast spells. */

import type { FaceDefinition, Ref, StackEffect } from "../../cards/index.ts";
import { offer, pickOne, pickOrder } from "../ask.ts";
import { becomeNewTargets } from "../casting/become-targets.ts";
import { aimAllAt, couldTargetOnly, redirectTarget, retarget } from "../casting/retarget.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import { createObject, removeObject } from "../events/zones.ts";
import { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { copiableValues, withExceptions } from "../layers/copiable.ts";
import { targetsOf } from "../query/filters.ts";
import { followObject, nonNegative } from "../query/query.ts";
import { withinLimit } from "../refusal.ts";
import {
  type Context,
  contextOf,
  type Entity,
  isObject,
  type ObjectId,
  type ObjectInformation,
  type PlayerId,
} from "../state.ts";
import { listed, nameOf } from "../wording/names.ts";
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
      game.view
        .rulesOn(id, "can't be countered")
        .some(({ rule, query }) => !rule.by || query.matches(currentOrLastKnown(game.view, context.source), rule.by)) ||
      game.state.objects[id]?.announced?.uncounterable;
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
function createCopy(game: Game, actor: PlayerId, original: ObjectId, { unusual, except }: EffectOf<"copy">): ObjectId {
  const { object } = currentOrLastKnown(game.view, original);
  const { card, face, faceDown, bestowed, fused, ability, announced } = object;
  return createObject(game, {
    kind: ability ? object.kind : "copy",
    owner: actor,
    zone: "stack",
    card,
    face,
    faceDown,
    bestowed,
    fused,
    copied: except
      ? withExceptions(
          game.query(contextOf(currentOrLastKnown(game.view, original))),
          copiableValues(game.state, object),
          except,
        )
      : unusual === "without epic"
        ? withoutEpic(copiableValues(game.state, object))
        : object.copied,
    ability: ability && { ...ability, context: { ...ability.context, you: actor } },
    announced: announced && {
      ...announced,
      from: undefined,
      by: undefined,
      // 702.138b: only a spell that was cast from a graveyard has escaped.
      paid: Object.fromEntries(Object.entries(announced.paid).filter(([name]) => name !== "escape")),
      payments: announced.payments?.filter(({ name }) => name !== "escape"),
      manaSpent: [],
      manaSources: undefined,
      asCast: undefined,
      exileAfter: false,
      uncounterable: false,
    },
  });
}

function copyOnce(
  game: Game,
  { actor }: Acting,
  original: ObjectId,
  effect: EffectOf<"copy">,
  target?: Entity,
): ObjectId {
  const id = createCopy(game, actor, original, effect);
  if (target !== undefined) aimAllAt(game, id, target);
  if (effect.newTargets) retarget(game, actor, id, false);
  game.log("event", "707.10", () => story.copiesOnStack(game.view, actor, id), { topic: "copy" });
  if (!game.state.objects[id]?.ability) performEvents(game, [{ kind: "copy", object: id, player: actor }]);
  becomeNewTargets(game, id, targetsOf(currentOrLastKnown(game.view, id)));
  return id;
}

/** 405.3: the player who copies several spells or abilities at once chooses the order of the copies. */
function inStackingOrder(game: Game, { actor }: Acting, originals: readonly ObjectId[]): readonly ObjectId[] {
  if (originals.some((id) => !onStack(currentOrLastKnown(game.view, id)))) return originals;
  const asking = { player: actor, rule: "405.3", prompt: prompts.orderCopies, presumed: "first" } as const;
  return pickOrder(game, asking, offer(game, originals.toReversed())).reverse();
}

/** 405.3: additional copies arrive together with the others, so their controller orders them all if their targets differ. */
function restack(game: Game, { actor }: Acting, copies: readonly ObjectId[]): void {
  const options = copies.toReversed().map((item) => {
    const label = listed(targetsOf(currentOrLastKnown(game.view, item)).map((target) => nameOf(game.view, target)));
    return { item, value: label, label };
  });
  const asking = { player: actor, rule: "405.3", prompt: prompts.orderCopiesByTarget, presumed: "first" } as const;
  const ordered = pickOrder(game, asking, options).reverse();
  const { zones } = game.state;
  game.update({ zones: { ...zones, stack: [...zones.stack.filter((id) => !copies.includes(id)), ...ordered] } });
}

/** The target of each copy to be made, in the order in which they go on the stack (707.10d, 707.10e). */
function givenTargets(game: Game, context: Acting, id: ObjectId, effect: EffectOf<"copy">): Entity[] {
  const { forEach, targeting = "self" } = effect;
  const player = context.actor;
  const old = targetsOf(currentOrLastKnown(game.view, id));
  const given = available(game.query(context), forEach ?? targeting);
  if (forEach) {
    const targets = given.filter((one) => !old.includes(one) && couldTargetOnly(game, id, one));
    return pickOrder(
      game,
      { player, rule: "707.10d", prompt: prompts.orderCopiesByTarget },
      offer(game, targets),
    ).reverse();
  }
  // What a copy can target depends on who controls it, so one is made on trial.
  const trial = new Game(game.state, game.engine, []);
  const made = createCopy(trial, player, id, effect);
  const legal = given.filter((one) => couldTargetOnly(trial, made, one));
  const prompt = (): string => prompts.whichTargetForCopy(game.view, id);
  const target = pickOne(game, { player, rule: "707.10e", prompt }, offer(game, legal));
  if (target === undefined) game.log("near miss", "707.10e", () => story.cannotBeCopiedOnto(game.view, id));
  return target === undefined ? [] : [target];
}

function copy(game: Game, context: Acting, effect: EffectOf<"copy">): ObjectId[] {
  const times = withinLimit(nonNegative(game.query(context), effect.times ?? 1), "copies");
  const originals = pickToRead(game, context, effect.what, "copy")
    .filter(isObject)
    .filter((id) => {
      const immune = game.view.rulesOn(id, "can't be copied").length > 0;
      if (immune) game.log("near miss", "101.2", () => story.cannotBeCopied(game.view, id));
      return !immune;
    });
  return inStackingOrder(game, context, originals).flatMap((id) => {
    const andMore = (made: readonly ObjectId[]): ObjectId[] => {
      const isSpell = made.length > 0 && !currentOrLastKnown(game.view, id).object.ability;
      const more = isSpell ? game.view.rulesOn(context.actor, "extra copy") : [];
      const all = [...made, ...more.map(() => copyOnce(game, context, id, { ...effect, newTargets: true }))];
      if (more.length > 0) restack(game, context, all);
      return all;
    };
    if (effect.forEach || effect.targeting)
      return andMore(
        givenTargets(game, context, id, effect).map((target) => copyOnce(game, context, id, effect, target)),
      );
    if (currentOrLastKnown(game.view, id).object.zone === "stack" && effect.unusual !== "in exile")
      return andMore(Array.from({ length: times }, () => game.once(() => copyOnce(game, context, id, effect))));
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

function redirectAll(game: Game, id: ObjectId, to: Entity): boolean {
  const isLegal = couldTargetOnly(game, id, to) && !targetsOf(currentOrLastKnown(game.view, id)).includes(to);
  if (isLegal) aimAllAt(game, id, to);
  return isLegal;
}

function changeTargets(game: Game, acting: Acting, effect: EffectOf<"retarget">): ObjectId[] {
  return pickObjects(game, acting, effect.what, { verb: phrases.toChangeTargetsOf(), able: onStack }).filter((id) => {
    const added = effect.to
      ? available(game.query(acting), effect.to)
          .slice(0, 1)
          .filter((to) => (effect.must ? redirectAll(game, id, to) : redirectTarget(game, acting.actor, id, to)))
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
