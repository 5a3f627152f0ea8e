/** Whether an ability may be activated now (602.5). */

import type { ActivatedAbility } from "../../cards/index.ts";
import { somePart } from "../../cards/visit.ts";
import type { AbilityInstanceOf } from "../characteristics.ts";
import { addToTally } from "../context.ts";
import type { Game } from "../game.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { isActive } from "../players.ts";
import { tallyKey } from "../query/query.ts";
import { Refusal } from "../refusal.ts";
import type { ObjectId } from "../state.ts";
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
  const kind = ability.cost.loyalty === undefined ? ability.name : "loyalty";
  const ban = game.view
    .rulesOn(object.id, "can't activate")
    .find(
      ({ rule }) =>
        !(mana && rule.exceptMana) && !(kind === "loyalty" && rule.exceptLoyalty) && (!rule.name || rule.name === kind),
    );
  if (ban) throw new Refusal(refusals.activationForbidden(game.view, name, ban.query.context.source), "602.5", "101.2");
  const quick = game.view
    .rulesOn(object.id, "activates as an instant")
    .some(({ rule, query }) => rule.name === kind && query.context.you === player);
  if (kind === "loyalty" && !quick)
    requireSorceryTime(notSorceryTime(game, player), refusals.loyaltyAbilityTiming(name), "606.3");
  if (ability.timing === "sorcery" && !quick)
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

/**
 * How many times in a turn a permanent's loyalty abilities may be activated or, if `loyalty` is false, its boast
 * ability.
 */
function usesInATurn({ view }: Game, id: ObjectId, loyalty: boolean): ActivatedAbility["limit"] {
  const twice = loyalty
    ? view.rulesOn(id, "two loyalty activations").length > 0
    : view.rulesOn(id, "boasts twice").some(({ query }) => isActive(view.state, query.context.you));
  const more = loyalty ? view.rulesOn(id, "extra loyalty activation").length : 0;
  return { times: (twice ? 2 : 1) + more, per: "turn" };
}

function countsActivations(ability: ActivatedAbility): boolean {
  return somePart("ability", ability, { amount: (amount) => amount === "times activated" });
}

/** Counts this activation against the ability's limit, if it has one (602.5b, 606.3). */
export function countActivation(
  game: Game,
  { object }: ObjectInformation,
  { ability, key }: AbilityInstanceOf<"activated">,
): void {
  const name = nameOf(game.view, object.id);
  const loyalty = ability.cost.loyalty !== undefined;
  const limit = loyalty || ability.name === "boast" ? usesInATurn(game, object.id, loyalty) : ability.limit;
  if (countsActivations(ability)) addToTally(game, tallyKey("activated", object.id, key));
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
