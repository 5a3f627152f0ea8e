/** Declaring attackers (508). */

import { offer, pickOne } from "../ask.ts";
import { offerCost } from "../casting/pay.ts";
import { has, isA } from "../characteristics.ts";
import { resolutionContext } from "../context.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, defenderOf, permanent } from "../information.ts";
import { isActive, opponentsOf, primaryActivePlayer } from "../players.ts";
import { includes } from "../query/query.ts";
import { Refusal } from "../refusal.ts";
import { type Entity, type GameEvent, isObject, isPlayer, type ObjectId, type PlayerId } from "../state.ts";
import { isSummoningSick } from "../summoning-sickness.ts";
import type { InForce, RuleNamed, View } from "../view.ts";
import { listed, nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/combat.ts";
import * as prompts from "../wording/prompts/combat.ts";
import * as refusals from "../wording/refusals/combat.ts";
import * as story from "../wording/story/combat.ts";
import { declareBands } from "./bands.ts";
import { requireCompany } from "./company.ts";
import { lockedIn, payToDeclare } from "./costs.ts";
import { attackable, creaturesOfTeam } from "./participants.ts";
import { chooseRequired } from "./requirements/choose.ts";
import { type Combat, disobeyed, obeyed, remembered } from "./requirements/declaration.ts";
import { betterDeclaration } from "./requirements/solve.ts";

export type Attack = readonly [attacker: ObjectId, attacked: Entity];

export function attackObstacle(view: View, [id, attacked]: Attack): Refusal | undefined {
  const info = permanent(view, id);
  const name = nameOf(view, id);
  const active = primaryActivePlayer(view.state);
  if (!info || !isA(info.characteristics, "creature") || isA(info.characteristics, "battle"))
    return new Refusal(refusals.attackerNotCreature(name), "508.1a", "506.3");
  if (!isActive(view.state, info.characteristics.controller))
    return new Refusal(refusals.attackerNotControlled(view, active, name), "508.1a");
  if (info.object.tapped) return new Refusal(refusals.attackerTapped(name), "508.1a");
  if (isSummoningSick(view, info, "attack"))
    return new Refusal(refusals.attackerSummoningSick(name), "302.6", "508.1a");
  if (!attackable(view, active).includes(attacked))
    return new Refusal(refusals.cannotBeAttacked(view, attacked, active), "508.1b", "506.3");
  if (has(info.characteristics, "defender") && view.rulesOn(id, "attacks despite defender").length === 0)
    return new Refusal(refusals.attackerHasDefender(name), "702.3b", "508.1c");
  const ban = view.rulesOn(id, "can't attack").find(({ rule, query }) => {
    const asAttacking = query.with({ event: { kind: "attack", object: id, player: defenderOf(view, attacked) } });
    return (!rule.whom || includes(query, rule.whom, attacked)) && !(rule.unless && asAttacking.holds(rule.unless));
  });
  return (
    ban && new Refusal(refusals.attackForbidden(view, name, attacked, ban.query.context.source), "508.1c", "101.2")
  );
}

export function tolls(view: View, [id, attacked]: Attack): InForce<RuleNamed<"attack cost">>[] {
  return view
    .rulesOn(id, "attack cost")
    .filter(({ rule, query }) => !rule.whom || includes(query, rule.whom, attacked));
}

/** 508.1d, 701.15b: each requirement on the creature, as the players and permanents that it could attack to obey it. */
function requirementsOn(view: View, id: ObjectId, choices: readonly Entity[]): Entity[][] {
  const goaders = new Set(view.rulesOn(id, "goaded").map(({ query }) => query.context.you));
  return [
    ...view
      .rulesOn(id, "must attack")
      .map(({ rule, query }) => choices.filter((attacked) => !rule.whom || includes(query, rule.whom, attacked))),
    ...[...goaders].flatMap((goader) => [
      [...choices],
      choices.filter((attacked) => isPlayer(attacked) && attacked !== goader),
    ]),
  ];
}

/** 508.1c, 508.1d: the restrictions and requirements on the attack of this player's team (805.10b). */
function attackTerms(view: View, player: PlayerId): Combat {
  const choices = attackable(view, player);
  const anyRequired = view.anyRule("must attack") || view.anyRule("goaded");
  return {
    possible: (anyRequired ? creaturesOfTeam(view, player) : [])
      .flatMap(({ object }) => choices.map((attacked): Attack => [object.id, attacked]))
      .filter((attack) => !attackObstacle(view, attack) && tolls(view, attack).length === 0),
    limits: view.rulesOn(player, "attacker limit").map(({ rule, query }) => {
      const limited = choices.filter((attacked) => !rule.whom || includes(query, rule.whom, attacked));
      return { most: rule.count, covers: ([, attacked]) => limited.includes(attacked) };
    }),
    creature: remembered((id) => ({
      capacity: 1,
      cantAlone: view.rulesOn(id, "can't attack alone").length > 0,
      requirements: requirementsOn(view, id, choices),
    })),
    opposed: () => ({ least: 0, most: Number.POSITIVE_INFINITY, requirements: 0 }),
  };
}

/** 508.1c, 508.1d: checks the declaration as a whole. */
function requireLegalAttack(view: View, player: PlayerId, combat: Combat, attacks: readonly Attack[]): void {
  const broken = disobeyed(combat, attacks);
  if (broken?.restriction === "capacity") throw new Refusal(refusals.attackerRepeated(), "508.1a");
  if (broken?.restriction === "alone")
    throw new Refusal(refusals.cannotAttackAlone(view, broken.creature), "508.1c", "506.5");
  const limit = broken?.restriction === "limit" && view.rulesOn(player, "attacker limit")[broken.limit];
  if (limit) throw new Refusal(refusals.tooManyAttackers(view, limit.query.context.source), "508.1c");
  const better = betterDeclaration(combat, obeyed(combat, attacks));
  requireCompany(view, "attacks only with", attacks, better);
  if (better) throw new Refusal(refusals.attackRequirementBroken(inWords(view, better)), "508.1d");
}

function inWords(view: View, attacks: readonly Attack[], join: (parts: string[]) => string = listed): string {
  return join(
    [...Map.groupBy(attacks, ([, attacked]) => attacked)].map(([attacked, group]) =>
      phrases.attacksOn(view, attacked, group),
    ),
  );
}

/**
 * Declares the given attackers or, if none are given, only the creatures that must attack. Where the list doesn't say
 * what a creature attacks, the player is asked if there is a choice.
 */
export function declareAttackers(game: Game, given?: readonly (readonly [ObjectId, Entity | undefined])[]): void {
  const { view } = game;
  const player = primaryActivePlayer(game.state);
  const combat = attackTerms(view, player);
  const attacks =
    given?.map(([id, named]): Attack => {
      const choices = attackable(view, player);
      const able = choices.filter((attacked) => !attackObstacle(view, [id, attacked]));
      const asking = { player, forTeam: true, rule: "508.1b", prompt: (): string => prompts.whatToAttack(view, id) };
      return [id, named ?? pickOne(game, asking, offer(game, able)) ?? opponentsOf(game.state, player)[0] ?? player];
    }) ??
    chooseRequired(
      game,
      combat,
      { player, forTeam: true, rule: "508.1d", prompt: prompts.whichRequiredAttack },
      (way) => inWords(view, way),
    );
  for (const attack of attacks) {
    const obstacle = attackObstacle(view, attack);
    if (obstacle) throw obstacle;
  }
  requireLegalAttack(view, player, combat, attacks);
  game.updateTurn({ declaring: undefined, anyAttackers: attacks.length > 0 });
  if (attacks.length === 0) return;
  for (const [id, attacking] of attacks) game.updateObject(id, { attacking });
  game.log("action", given ? "508.1" : "508.1d", () =>
    story.attacks(view, player, inWords(view, attacks, phrases.inGroups)),
  );
  game.updateTurn({
    hadToAttack: attacks.map(([id]) => id).filter((id) => combat.creature(id).requirements.length > 0),
  });
  declareBands(game, player, attacks);
  const controllerOf = (id: ObjectId): PlayerId => currentOrLastKnown(view, id).characteristics.controller;
  const tapping = attacks.filter(([id]) => view.keywordsOn(id, "vigilance").length === 0);
  performEvents(
    game,
    tapping.map(
      ([object]): GameEvent => ({
        kind: "tap",
        object,
        player: controllerOf(object),
        rule: "508.1f",
        reason: phrases.toAttack(),
      }),
    ),
  );
  const costs = attacks.flatMap((attack) => tolls(view, attack).map((toll) => lockedIn(controllerOf(attack[0]), toll)));
  for (const [id] of attacks)
    for (const { rule, query } of view.rulesOn(id, "attack option")) {
      const context = resolutionContext(game, query.context);
      if (!offerCost(game, context, controllerOf(id), rule.cost)) continue;
      game.engine.perform(game, context, rule.then ?? []);
      const enlisted = context.memory.saved.enlisted?.entities.find(isObject); // 702.154c
      if (enlisted !== undefined)
        performEvents(game, [
          { kind: "action", name: "enlist", object: enlisted, source: id, player: controllerOf(id) },
        ]);
    }
  payToDeclare(game, costs);
  // 508.1k: a creature that was given up to pay a cost never attacks.
  const remaining = attacks.filter(([id]) => permanent(game.view, id)?.object.attacking !== undefined);
  game.updateTurn({ anyAttackers: remaining.length > 0 });
  performEvents(
    game,
    remaining.map(([object, attacked]) => ({
      kind: "attack",
      object,
      player: defenderOf(view, attacked),
      source: isObject(attacked) ? attacked : undefined,
      by: controllerOf(object),
      alone: attacks.length === 1,
      aloneAgainstPlayer: !isObject(attacked) && attacks.filter(([, other]) => other === attacked).length === 1,
    })),
  );
}
