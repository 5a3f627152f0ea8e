/** Declaring attackers (508). */

import { offer, pickOne } from "../ask.ts";
import { offerCost, payPlainly } from "../casting/pay.ts";
import { has, isA } from "../characteristics.ts";
import { resolutionContext } from "../context.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { defenderOf, permanent } from "../information.ts";
import { opponentsOf } from "../players.ts";
import { sum } from "../query/amounts.ts";
import { includes } from "../query/query.ts";
import { Refusal, Unsupported } from "../refusal.ts";
import { type Entity, type GameEvent, isObject, isPlayer, type ObjectId } from "../state.ts";
import { isSummoningSick } from "../summoning-sickness.ts";
import type { InForce, RuleNamed, View } from "../view.ts";
import { listed, nameOf } from "../wording/names.ts";
import { attackable, combinations, creaturesOf } from "./participants.ts";

export type Attack = readonly [attacker: ObjectId, attacked: Entity];

export function attackObstacle(view: View, [id, attacked]: Attack): Refusal | undefined {
  const info = permanent(view, id);
  const name = nameOf(view, id);
  const { active } = view.state.turn;
  if (!info || !isA(info.characteristics, "creature") || isA(info.characteristics, "battle"))
    return new Refusal(`${name} isn't a creature on the battlefield, so it can't attack.`, "508.1a", "506.3");
  if (info.characteristics.controller !== active)
    return new Refusal(`${nameOf(view, active)} doesn't control ${name}.`, "508.1a");
  if (info.object.tapped) return new Refusal(`${name} is tapped, so it can't attack.`, "508.1a");
  if (isSummoningSick(view, info, "attack"))
    return new Refusal(
      `${name} hasn't been under its controller's control since the turn began, so it can't attack.`,
      "302.6",
      "508.1a",
    );
  if (!attackable(view, active).includes(attacked))
    return new Refusal(`${nameOf(view, attacked)} can't be attacked by ${nameOf(view, active)}.`, "508.1b", "506.3");
  if (has(info.characteristics, "defender") && view.rulesOn(id, "attacks despite defender").length === 0)
    return new Refusal(`${name} has defender, so it can't attack.`, "702.3b", "508.1c");
  const ban = view.rulesOn(id, "can't attack").find(({ rule, query }) => {
    const asAttacking = query.with({ event: { kind: "attack", player: defenderOf(view, attacked) } });
    return (!rule.whom || includes(query, rule.whom, attacked)) && !(rule.unless && asAttacking.holds(rule.unless));
  });
  return (
    ban &&
    new Refusal(
      `${name} can't attack ${nameOf(view, attacked)}, because of ${nameOf(view, ban.query.context.source)}.`,
      "508.1c",
      "101.2",
    )
  );
}

function tolls(view: View, [id, attacked]: Attack): InForce<RuleNamed<"attack cost">>[] {
  return view.rulesOn(id, "attack cost").filter(({ rule, query }) => includes(query, rule.whom, attacked));
}

function obeyed(view: View, attacks: readonly Attack[]): number {
  return sum(
    attacks.map(([id, attacked]) => {
      const goaders = [...new Set(view.rulesOn(id, "goaded").map(({ query }) => query.context.you))];
      return (
        view.rulesOn(id, "must attack").filter(({ rule, query }) => !rule.whom || includes(query, rule.whom, attacked))
          .length +
        goaders.length +
        goaders.filter((goader) => isPlayer(attacked) && attacked !== goader).length
      );
    }),
  );
}

function loneAttacker(view: View, attacks: readonly Attack[]): ObjectId | undefined {
  const [only] = attacks.length === 1 ? attacks : [];
  return only && view.rulesOn(only[0], "can't attack alone").length > 0 ? only[0] : undefined;
}

function exceededLimit(view: View, attacks: readonly Attack[]): InForce<RuleNamed<"attacker limit">> | undefined {
  return view
    .rulesOn(view.state.turn.active, "attacker limit")
    .find(
      ({ rule, query }) =>
        attacks.filter(([, attacked]) => !rule.whom || includes(query, rule.whom, attacked)).length > rule.count,
    );
}

function compared<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  const all = combinations(lists);
  if (!all) throw new Unsupported("There are too many ways to obey the attack requirements for the engine to compare.");
  return all;
}

/** Under a limit the creatures can't each do their best, so whole declarations are compared. */
function dutifulWithinLimits(view: View, free: readonly (readonly Attack[])[]): Attack[][] {
  const scored = compared(free.map((attacks): Attack[][] => [[], ...attacks.map((attack) => [attack])]))
    .map((sets) => sets.flat())
    .filter((attacks) => !exceededLimit(view, attacks) && loneAttacker(view, attacks) === undefined)
    .map((attacks) => ({ attacks, score: obeyed(view, attacks) * 1000 - attacks.length }));
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  return scored.filter(({ score }) => score === best).map(({ attacks }) => attacks);
}

/** 508.1d: the smallest declarations that obey as many requirements as can be obeyed without paying a cost. */
function dutiful(view: View): Attack[][] {
  if (!view.anyRule("must attack") && !view.anyRule("goaded")) return [[]];
  const { active } = view.state.turn;
  const free = creaturesOf(view, active).map(({ object }) =>
    attackable(view, active)
      .map((attacked): Attack => [object.id, attacked])
      .filter((attack) => !attackObstacle(view, attack) && tolls(view, attack).length === 0),
  );
  if (view.anyRule("attacker limit")) return dutifulWithinLimits(view, free);
  const best = free.map((attacks) =>
    attacks.filter(
      (attack) =>
        obeyed(view, [attack]) > 0 && attacks.every((other) => obeyed(view, [other]) <= obeyed(view, [attack])),
    ),
  );
  const all = compared(best.filter((attacks) => attacks.length > 0));
  const joined = all.flatMap((attacks) =>
    loneAttacker(view, attacks) === undefined
      ? [attacks]
      : free
          .flat()
          .filter(([id]) => id !== attacks[0]?.[0])
          .map((escort) => [...attacks, escort]),
  );
  return joined.length > 0 ? joined : [[]];
}

function inWords(view: View, attacks: readonly Attack[]): string {
  return listed(
    [...Map.groupBy(attacks, ([, attacked]) => attacked)].map(
      ([attacked, group]) => `${nameOf(view, attacked)} with ${listed(group.map(([id]) => nameOf(view, id)))}`,
    ),
  );
}

/** An attacker with nothing named attacks the only opponent, or is asked about. Without a list, only those that must attack do. */
export function declareAttackers(game: Game, given?: readonly (readonly [ObjectId, Entity | undefined])[]): void {
  const { view } = game;
  const player = game.state.turn.active;
  const required = dutiful(view);
  const attacks =
    given?.map(([id, named]): Attack => {
      const choices = attackable(view, player);
      const able = choices.filter((attacked) => !attackObstacle(view, [id, attacked]));
      const asking = { player, rule: "508.1b", prompt: (): string => `What does ${nameOf(view, id)} attack?` };
      return [id, named ?? pickOne(game, asking, offer(game, able)) ?? opponentsOf(game.state, player)[0] ?? player];
    }) ??
    pickOne(
      game,
      { player, rule: "508.1d", prompt: () => "Some creatures must attack. How?" },
      required.slice(0, 50).map((item, value) => ({ item, value, label: inWords(view, item) })),
    ) ??
    [];
  for (const attack of attacks) {
    const obstacle = attackObstacle(view, attack);
    if (obstacle) throw obstacle;
  }
  if (new Set(attacks.map(([id]) => id)).size < attacks.length)
    throw new Refusal("A creature can be declared as an attacker only once.", "508.1a");
  const limit = exceededLimit(view, attacks);
  if (limit)
    throw new Refusal(`That is more attackers than ${nameOf(view, limit.query.context.source)} allows.`, "508.1c");
  const alone = loneAttacker(view, attacks);
  if (alone !== undefined) throw new Refusal(`${nameOf(view, alone)} can't attack alone.`, "508.1c", "506.5");
  if (obeyed(view, attacks) < obeyed(view, required[0] ?? []))
    throw new Refusal(
      `That disobeys a requirement. It is possible to attack ${inWords(view, required[0] ?? [])}.`,
      "508.1d",
    );
  game.updateTurn({ declaring: undefined, anyAttackers: attacks.length > 0 });
  if (attacks.length === 0) return;
  for (const [id, attacking] of attacks) game.updateObject(id, { attacking });
  game.log("action", given ? "508.1" : "508.1d", () => `${nameOf(view, player)} attacks ${inWords(view, attacks)}.`);
  const tapping = attacks.filter(([id]) => view.keywordsOn(id, "vigilance").length === 0);
  performEvents(
    game,
    tapping.map(([object]): GameEvent => ({ kind: "tap", object, player, rule: "508.1f", reason: "to attack" })),
  );
  for (const { rule, query } of attacks.flatMap(([id]) => view.rulesOn(id, "attack option"))) {
    const context = resolutionContext(game, query.context);
    if (offerCost(game, context, player, rule.cost)) game.engine.perform(game, context, rule.then ?? []);
  }
  for (const { rule, query } of attacks.flatMap((attack) => tolls(view, attack)))
    payPlainly(game, resolutionContext(game, query.context), player, [rule.cost]);
  performEvents(
    game,
    attacks.map(([object, attacked]) => ({
      kind: "attack",
      object,
      player: defenderOf(view, attacked),
      source: isObject(attacked) ? attacked : undefined,
      by: player,
      alone: attacks.length === 1,
    })),
  );
}
