/** Mana abilities, which resolve at once without using the stack (605.3, 605.4). */

import { describeAbility } from "../../cards/describe/index.ts";
import { ours } from "../../cards/describe/quotation.ts";
import { pickOne } from "../ask.ts";
import { totalActivationCost } from "../casting/activation-cost.ts";
import { chooseX } from "../casting/announce.ts";
import type { Announcement } from "../casting/announcement.ts";
import { itemised, pay } from "../casting/pay.ts";
import type { AbilityInstanceOf } from "../characteristics.ts";
import { resolutionContext } from "../context.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { Refusal } from "../refusal.ts";
import { contextOf, type ObjectInformation, type PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/mana.ts";
import * as refusals from "../wording/refusals/mana.ts";
import * as story from "../wording/story/mana.ts";
import { isManaAbility } from "./abilities.ts";

/** 605.4a: triggered mana abilities resolve right after the mana ability that triggered them. */
export function resolveManaTriggers(game: Game): void {
  for (;;) {
    const next = game.state.triggered.find(({ definition }) => isManaAbility(definition));
    if (!next) return;
    game.update({ triggered: game.state.triggered.toSpliced(game.state.triggered.indexOf(next), 1) });
    game.log("resolve", "605.4a", () => story.triggeredManaAbilityResolves(game.view, next.context.source));
    game.engine.perform(game, resolutionContext(game, next.context), next.definition.effects);
  }
}

export function activateForMana(
  game: Game,
  player: PlayerId,
  info: ObjectInformation,
  { ability, key }: AbilityInstanceOf<"activated">,
  announcement: Announcement,
): void {
  const source = info.object.id;
  const name = nameOf(game.view, source);
  if (announcement.targets?.length) throw new Refusal(refusals.manaAbilityHasNoTargets(name), "601.2c");
  const costs = itemised(game, contextOf(info), player, [ability.cost]);
  const context = resolutionContext(game, {
    ...contextOf(info),
    ability: { definition: ability, key },
    you: player,
    x: chooseX(game, player, name, costs, announcement.x),
  });
  const tapped = ability.cost.tap === true;
  game.log("action", tapped ? "106.12" : "605.3b", () => story.activatesManaAbility(game.view, tapped, player, name));
  const cost = totalActivationCost(game, context, ability, costs, announcement);
  game.within({ activating: [...game.circumstances.activating, `${source}:${key}`] }, () =>
    pay(game, context, player, cost),
  );
  performEvents(game, [{ kind: "activate", object: source, player, name: ability.name, manaAbility: true }]);
  const options = (ability.modes?.options ?? []).map((item, value) => ({
    item,
    value,
    label: describeAbility({ kind: "spell", ...item }),
    shown: () => ours(describeAbility({ kind: "spell", ...item }, { self: name })),
  }));
  const mode =
    options[announcement.modes?.[0] ?? -1]?.item ??
    pickOne(game, { player, rule: "700.2", prompt: () => prompts.chooseMode(name) }, options);
  if (mode) performEvents(game, [{ kind: "action", name: "face a dilemma", player }]);
  game.engine.perform(game, { ...context, tappedForMana: tapped }, [...ability.effects, ...(mode?.effects ?? [])]);
  resolveManaTriggers(game);
}
