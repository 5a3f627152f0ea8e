/** Whether an ability may be activated now (602.5). */

import { describeCondition } from "../../cards/describe/index.ts";
import type { AbilityInstanceOf } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { Refusal } from "../refusal.ts";
import { contextOf, type ObjectInformation, type PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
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
    throw new Refusal(`That ability of ${name} works only in this zone: ${zone}.`, "113.6", "602.2");
  if (characteristics.controller !== player && !ability.anyPlayer)
    throw new Refusal(
      `Only ${nameOf(game.view, characteristics.controller)} can activate the abilities of ${name}.`,
      "602.2",
    );
  if (!mana) requireNoSplitSecond(game);
  const ban = game.view.rulesOn(object.id, "can't activate").find(({ rule }) => !(mana && rule.exceptMana));
  if (ban)
    throw new Refusal(
      `That ability of ${name} can't be activated, because of ${nameOf(game.view, ban.query.context.source)}.`,
      "602.5",
      "101.2",
    );
  const loyalty = ability.cost.loyalty !== undefined;
  if (loyalty)
    requireSorceryTime(notSorceryTime(game, player), `A loyalty ability of ${name} can be activated`, "606.3");
  if (ability.timing === "sorcery")
    requireSorceryTime(
      notSorceryTime(game, player),
      `That ability of ${name} can be activated`,
      "602.5d",
      "307.5",
      ...(ability.name === "equip" ? ["702.6a"] : []),
    );
  if (ability.if && !game.query({ ...contextOf(info), you: player }).holds(ability.if)) {
    throw new Refusal(`That ability of ${name} can be activated only if ${describeCondition(ability.if)}.`, "602.5");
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
  const limit = loyalty ? ({ times: 1, per: "turn" } as const) : ability.limit;
  if (!limit) return;
  const use = `${loyalty ? "loyalty" : key}@${limit.per === "turn" ? game.state.turn.number : ""}`;
  const times = object.uses[use] ?? 0;
  if (times >= limit.times) {
    throw loyalty
      ? new Refusal(`A loyalty ability of ${name} has already been activated this turn.`, "606.3")
      : new Refusal(`That ability of ${name} has been activated as often as it may be.`, "602.5b", "602.5");
  }
  game.updateObject(object.id, { uses: { ...object.uses, [use]: times + 1 } });
}
