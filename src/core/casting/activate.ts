/** Activating an ability (602). */

import { describeAbility } from "../../cards/describe/index.ts";
import { type Quotation, quoteAlone } from "../../cards/describe/quotation.ts";
import type { ActivatedAbility, Cost } from "../../cards/index.ts";
import { confirm, pickOne } from "../ask.ts";
import { type AbilityInstanceOf, abilitiesOf } from "../characteristics.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentInformation, currentOrLastKnown } from "../information.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { activateForMana } from "../mana/activate.ts";
import { Refusal } from "../refusal.ts";
import { contextOf, type ObjectId, type ObjectInformation, type PlayerId } from "../state.ts";
import { activatesAbility } from "../wording/casting.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/casting.ts";
import * as refusals from "../wording/refusals/casting.ts";
import { looksOrReveals } from "../wording/story/effects.ts";
import { totalActivationCost } from "./activation-cost.ts";
import { countActivation, requireActivatable } from "./activation-restrictions.ts";
import { chooseX, paymentContext, putAbilityOnStack, recordAnnouncement, recordPayment } from "./announce.ts";
import { announceTargets } from "./announce-targets.ts";
import type { Announcement } from "./announcement.ts";
import { becomeTargets } from "./become-targets.ts";
import { chooseModes } from "./modes.ts";
import { itemised, pay } from "./pay.ts";
import { stackContext } from "./targets.ts";

/** An ability that has been put on the stack, and isn't yet activated. */
interface Proposal {
  readonly id: ObjectId;
  readonly player: PlayerId;
  readonly source: ObjectId;
  readonly ability: ActivatedAbility;
  readonly announcement: Announcement;
}

/** 602.2a: a card whose ability is activated from a hidden zone is revealed. */
function revealIfHidden(game: Game, player: PlayerId, { object, characteristics }: ObjectInformation): void {
  if (object.zone !== "hand" && object.zone !== "library") return;
  const text = (): string => looksOrReveals(game.view, player, "reveal", [object.id]);
  game.log("routine", "602.2a", text, { revealed: { player, names: [characteristics.name] } });
}

/** 602.2a. */
function createOnStack(
  game: Game,
  player: PlayerId,
  source: ObjectInformation,
  { ability, key }: AbilityInstanceOf<"activated">,
): ObjectId {
  return putAbilityOnStack(game, {
    definition: ability,
    key,
    context: { ...contextOf(source), you: player, x: undefined },
  });
}

/** 601.2b to 601.2d. Returns the costs announced. */
function announceChoices(game: Game, { id, player, source, ability, announcement }: Proposal): Cost[] {
  const modes = chooseModes(game, id, ability, announcement);
  const isFree =
    ability.name === "equip" &&
    game.view.rulesOn(player, "may equip for free").length > 0 &&
    confirm(game, { player, rule: "118.9", prompt: () => prompts.whetherToEquipFree(nameOf(game.view, source)) });
  const costs = itemised(game, stackContext(game, id), player, [isFree ? {} : ability.cost]);
  recordAnnouncement(game, id, {
    by: player,
    x: chooseX(game, player, nameOf(game.view, source), costs, announcement.x),
  });
  announceTargets(game, id, ability, modes, announcement);
  game.log("action", "602.2", () => activatesAbility(game.view, player, source, ability, id), {
    about: { source, ability },
  });
  return costs;
}

/** 601.2f to 601.2h. */
function payActivationCost(game: Game, { id, player, ability, announcement }: Proposal, costs: readonly Cost[]): void {
  const context = paymentContext(game, id);
  const spent = pay(game, context, player, totalActivationCost(game, context, ability, costs, announcement));
  recordPayment(game, id, context, { manaSpent: spent.map(({ type }) => type) });
}

/** 601.2i. */
function becomeActivated(game: Game, { id, player, source, ability }: Proposal): void {
  const x = currentOrLastKnown(game.view, id).object.announced?.x;
  const name = ability.cost.loyalty === undefined ? ability.name : "loyalty";
  performEvents(game, [{ kind: "activate", object: source, source: id, player, x, name }]);
  becomeTargets(game, id);
}

/** 602.2: the steps of activating, which follow those of casting a spell (602.2b). */
function activateAbility(
  game: Game,
  player: PlayerId,
  source: ObjectInformation,
  instance: AbilityInstanceOf<"activated">,
  announcement: Announcement,
): void {
  requireActivatable(game, player, source, instance); // 602.5
  countActivation(game, source, instance);
  // A card that the cost reveals, as that of ninjutsu does, is shown once.
  if (!instance.ability.cost.actions?.some((action) => action.do === "reveal" && action.what === "self"))
    revealIfHidden(game, player, source); // 602.2a
  if (isManaAbility(instance.ability)) {
    activateForMana(game, player, source, instance, announcement); // 605.3
    return;
  }
  const id = createOnStack(game, player, source, instance); // 602.2a
  const proposal = { id, player, source: source.object.id, ability: instance.ability, announcement };
  const costs = announceChoices(game, proposal); // 601.2b to 601.2d
  payActivationCost(game, proposal, costs); // 601.2f to 601.2h
  becomeActivated(game, proposal); // 601.2i
}

/** `index` counts the object's current activated abilities from 0. Without it, the player is asked which. */
export function activate(
  game: Game,
  player: PlayerId,
  source: ObjectId,
  index: number | undefined,
  announcement: Announcement,
): void {
  const info = currentInformation(game.view, source);
  const name = nameOf(game.view, source);
  const abilities = info ? abilitiesOf(info.characteristics, "activated") : [];
  const options = abilities.map((item, value) => {
    const label = describeAbility(item.ability, { self: name });
    const shown = (): Quotation => quoteAlone(item.from ?? item.ability, name);
    return {
      item,
      value,
      label,
      shown,
      aliases: [item.ability.name ?? label, /Add \{(.)\}\.$/.exec(label)?.[1] ?? label],
    };
  });
  const distinct = options.filter(
    ({ label }, at) =>
      options.findIndex((other) => other.label === label && !other.item.ability.limit) >= at ||
      abilities[at]?.ability.limit,
  );
  const instance =
    index === undefined
      ? pickOne(game, { player, rule: "602.2", prompt: () => prompts.whichAbility(name) }, distinct)
      : abilities[index];
  if (!info || !instance) {
    throw new Refusal(refusals.noSuchAbility(abilities, name, index), "602.2", "602.1");
  }
  activateAbility(game, player, info, instance, announcement);
}

export function activateManaAbility(game: Game, player: PlayerId, source: ObjectId, key: string): void {
  const info = currentOrLastKnown(game.view, source);
  const instance = abilitiesOf(info.characteristics, "activated").find((one) => one.key === key);
  if (!instance || instance.ability.timing === "instant") throw new Refusal(refusals.manaAbilityTooSlow(), "605.3a");
  activateAbility(game, player, info, instance, {});
}
