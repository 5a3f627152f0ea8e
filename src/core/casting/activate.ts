/** Activating an ability (602), mana abilities included (605.3). */

import { describeAbility, describeCondition } from "../../cards/describe/index.ts";
import { type ActivatedAbility, symbolsOf } from "../../cards/index.ts";
import { pickOne } from "../ask.ts";
import { type AbilityInstanceOf, abilitiesOf } from "../characteristics.ts";
import { resolutionContext } from "../context.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentInformation, currentOrLastKnown } from "../information.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { type Price, pricesOf } from "../mana/spend.ts";
import { sum } from "../query/amounts.ts";
import { nonNegative } from "../query/query.ts";
import { Refusal } from "../refusal.ts";
import { type Context, contextOf, type ObjectId, type ObjectInformation, type PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import {
  announceTargets,
  becomeTargets,
  chooseX,
  putAbilityOnStack,
  recordAnnouncement,
  recordPayment,
  targetsText,
} from "./announce.ts";
import type { Announcement } from "./announcement.ts";
import { chooseModes } from "./modes.ts";
import { itemised, manaOf, pay } from "./pay.ts";
import { stackContext } from "./targets.ts";
import { notSorceryTime, requireNoSplitSecond, requireSorceryTime } from "./timing.ts";
import { generic, reduced, sizeOf } from "./total-cost.ts";

/** Checks every restriction, and counts this use against its limits. */
function claimUse(
  game: Game,
  player: PlayerId,
  info: ObjectInformation,
  { ability, key }: AbilityInstanceOf<"activated">,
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

function pricesFor(game: Game, context: Context, ability: ActivatedAbility, symbols: Price["symbols"]): Price[] {
  const changes = game.view
    .rulesOn(context.source, "ability cost")
    .filter(
      ({ rule }) =>
        (!rule.name || rule.name === (ability.cost.loyalty === undefined ? ability.name : "loyalty")) &&
        !(rule.exceptMana && isManaAbility(ability)),
    )
    .map(({ rule, query }) => ({ amount: query.amount(rule.amount), leaveOne: rule.leaveOne }));
  const more = sum(changes.map(({ amount }) => Math.max(0, amount)));
  const less = (limited: boolean): number =>
    -sum(
      changes.filter(({ amount, leaveOne }) => amount < 0 && Boolean(leaveOne) === limited).map(({ amount }) => amount),
    );
  const own =
    ability.ownCostOff && game.query(context).holds(ability.ownCostOff)
      ? symbolsOf(currentOrLastKnown(game.view, context.source).characteristics.manaCost)
      : [];
  return pricesOf([...symbols, generic(more)]).map((price) => {
    const floored = Math.min(less(true), Math.max(0, sizeOf(price.symbols) - 1));
    return {
      ...price,
      symbols: reduced(price.symbols, [
        ...own,
        generic(floored + less(false) + nonNegative(game.query(context), ability.discount ?? 0)),
      ]),
    };
  });
}

/** 605.4a: triggered mana abilities resolve right after the mana ability that triggered them. */
export function resolveManaTriggers(game: Game): void {
  for (;;) {
    const next = game.state.triggered.find(({ definition }) => isManaAbility(definition));
    if (!next) return;
    game.update({ triggered: game.state.triggered.toSpliced(game.state.triggered.indexOf(next), 1) });
    game.log(
      "resolve",
      "605.4a",
      () => `${nameOf(game.view, next.context.source)}'s triggered mana ability resolves at once, without the stack.`,
    );
    game.engine.perform(game, resolutionContext(game, next.context), next.definition.effects);
  }
}

function activateForMana(
  game: Game,
  player: PlayerId,
  info: ObjectInformation,
  { ability, key }: AbilityInstanceOf<"activated">,
  announcement: Announcement,
): void {
  const source = info.object.id;
  const name = nameOf(game.view, source);
  if (announcement.targets?.length) throw new Refusal(`That ability of ${name} has no targets.`, "601.2c");
  const costs = itemised(game, contextOf(info), player, [ability.cost]);
  const context = resolutionContext(game, {
    ...contextOf(info),
    you: player,
    x: chooseX(game, player, name, costs, announcement.x),
  });
  const tapped = ability.cost.tap === true;
  game.log("action", tapped ? "106.12" : "605.3b", () =>
    tapped
      ? `${nameOf(game.view, player)} taps ${name} for mana.`
      : `${nameOf(game.view, player)} activates a mana ability of ${name}, which doesn't use the stack.`,
  );
  const bill = {
    costs,
    prices: pricesFor(game, context, ability, manaOf(game, context, costs)),
    purpose: { abilityOf: source },
    announcement,
  };
  game.within({ activating: [...game.circumstances.activating, `${source}:${key}`] }, () =>
    pay(game, context, player, bill),
  );
  performEvents(game, [{ kind: "activate", object: source, player, name: ability.name, manaAbility: true }]);
  const options = (ability.modes?.options ?? []).map((item, value) => ({
    item,
    value,
    label: describeAbility({ kind: "spell", ...item }),
  }));
  const mode =
    options[announcement.modes?.[0] ?? -1]?.item ??
    pickOne(game, { player, rule: "700.2", prompt: () => `Choose the mode of ${name}.` }, options);
  game.engine.perform(game, { ...context, tappedForMana: tapped }, [...ability.effects, ...(mode?.effects ?? [])]);
  resolveManaTriggers(game);
}

function activateHeld(
  game: Game,
  player: PlayerId,
  info: ObjectInformation,
  instance: AbilityInstanceOf<"activated">,
  announcement: Announcement,
): void {
  const { ability, key } = instance;
  claimUse(game, player, info, instance);
  if (isManaAbility(ability)) {
    activateForMana(game, player, info, instance, announcement);
    return;
  }
  const source = info.object.id;
  const name = nameOf(game.view, source);
  const id = putAbilityOnStack(game, {
    definition: ability,
    key,
    context: { ...contextOf(info), you: player, x: undefined },
  });
  const modes = chooseModes(game, id, ability, announcement);
  const costs = itemised(game, stackContext(game, id), player, [ability.cost]);
  const x = chooseX(game, player, name, costs, announcement.x);
  recordAnnouncement(game, id, { x });
  announceTargets(game, id, ability, modes, announcement);
  game.log(
    "action",
    "602.2",
    () =>
      `${nameOf(game.view, player)} activates ${name}'s ${ability.name ?? "ability"}${x === undefined ? "" : ` with X = ${x}`}${targetsText(game, id)}.`,
  );
  const context = resolutionContext(game, stackContext(game, id, game.state.objects[id]?.announced?.parts[0]));
  const spent = pay(game, context, player, {
    costs,
    prices: pricesFor(game, context, ability, manaOf(game, context, costs)),
    purpose: { abilityOf: source },
    announcement,
  });
  recordPayment(game, id, context, { manaSpent: spent.map(({ type }) => type) });
  performEvents(game, [
    {
      kind: "activate",
      object: source,
      player,
      x,
      name: ability.cost.loyalty === undefined ? ability.name : "loyalty",
    },
  ]);
  becomeTargets(game, id);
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
    return { item, value, label, aliases: [item.ability.name ?? label, /Add \{(.)\}\.$/.exec(label)?.[1] ?? label] };
  });
  const distinct = options.filter(
    ({ label }, at) =>
      options.findIndex((other) => other.label === label && !other.item.ability.limit) >= at ||
      abilities[at]?.ability.limit,
  );
  const instance =
    index === undefined
      ? pickOne(game, { player, rule: "602.2", prompt: () => `Which ability of ${name}?` }, distinct)
      : abilities[index];
  if (!info || !instance) {
    throw new Refusal(
      abilities.length === 0
        ? `${name} has no activated ability now.`
        : `${name} has no ability ${index}: it has ${abilities.length}, and they count from 0.`,
      "602.2",
      "602.1",
    );
  }
  activateHeld(game, player, info, instance, announcement);
}

export function activateManaAbility(game: Game, player: PlayerId, source: ObjectId, key: string): void {
  const info = currentOrLastKnown(game.view, source);
  const instance = abilitiesOf(info.characteristics, "activated").find((one) => one.key === key);
  if (!instance || instance.ability.timing === "instant")
    throw new Refusal("That mana ability can't be activated while paying a cost.", "605.3a");
  activateHeld(game, player, info, instance, {});
}
