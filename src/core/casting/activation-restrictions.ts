/** Whether an ability may be activated now (602.5). */

import type { AbilityInstanceOf } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { Refusal } from "../refusal.ts";
import { contextOf, type ObjectInformation, type PlayerId } from "../state.ts";
import { whyFalse } from "../wording/in-play.ts";
import { nameOf } from "../wording/names.ts";
import * as refusals from "../wording/refusals/casting.ts";
import { notSorceryTime, requireNoSplitSecond, requireSorceryTime } from "./timing.ts";

export function requireActivatable(
  game: Game,
  player: PlayerId,
  info: ObjectInformation,
  { ability }: AbilityInstanceOf<"activated">,
): void {
  const { object, characteristics } = info;
  const name = nameOf(game.view, object.id);
  const mana = isManaAbility(ability);
  const zone = ability.zone ?? "battlefield";
  if (object.zone !== zone && object.kind !== "emblem")
    throw new Refusal(refusals.abilityInWrongZone(name, zone), "113.6", "602.2");
  if (characteristics.controller !== player && !ability.anyPlayer)
    throw new Refusal(refusals.notAbilityController(game.view, characteristics.controller, name), "602.2");
  if (!mana) requireNoSplitSecond(game);
  const ban = game.view.rulesOn(object.id, "can't activate").find(({ rule }) => !(mana && rule.exceptMana));
  if (ban) throw new Refusal(refusals.activationForbidden(game.view, name, ban.query.context.source), "602.5", "101.2");
  const loyalty = ability.cost.loyalty !== undefined;
  if (loyalty) requireSorceryTime(notSorceryTime(game, player), refusals.loyaltyAbilityTiming(name), "606.3");
  if (ability.timing === "sorcery")
    requireSorceryTime(
      notSorceryTime(game, player),
      refusals.abilityTiming(name),
      "602.5d",
      "307.5",
      ...(ability.name === "equip" ? ["702.6a"] : []),
    );
  const query = game.query({ ...contextOf(info), you: player });
  if (ability.if && !query.holds(ability.if)) {
    throw new Refusal(refusals.activationConditionUnmet(name, whyFalse(query, ability.if)), "602.5");
  }
}

/** Counts this activation against the ability's limit, if it has one (602.5b, 606.3). */
export function countActivation(
  game: Game,
  { object }: ObjectInformation,
  { ability, key }: AbilityInstanceOf<"activated">,
): void {
  const name = nameOf(game.view, object.id);
  const loyalty = ability.cost.loyalty !== undefined;
  const twice = loyalty && game.view.rulesOn(object.id, "two loyalty activations").length > 0;
  const limit = loyalty ? ({ times: twice ? 2 : 1, per: "turn" } as const) : ability.limit;
  if (!limit) return;
  const use = `${loyalty ? "loyalty" : key}@${limit.per === "turn" ? game.state.turn.number : ""}`;
  const times = object.uses[use] ?? 0;
  if (times >= limit.times) {
    throw loyalty
      ? new Refusal(refusals.loyaltyAlreadyActivated(name), "606.3")
      : new Refusal(refusals.activationLimitReached(name), "602.5b", "602.5");
  }
  game.updateObject(object.id, { uses: { ...object.uses, [use]: times + 1 } });
}
