/** The costs that are paid on top of a spell's own (601.2f). */

import { describeCost } from "../../cards/describe/index.ts";
import { type Body, type CastOption, type Cost, type Keyword, type ManaSymbol, symbolsOf } from "../../cards/index.ts";
import { confirm, offer, pickMany, pickNumber, pickOne } from "../ask.ts";
import { type AbilityInstanceOf, abilitiesOf, keywordsOf } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { nonNegative } from "../query/query.ts";
import { LIMITS, Refusal } from "../refusal.ts";
import type { ObjectInformation } from "../state/characteristics.ts";
import { isObject, type ObjectId, type PlayerId } from "../state/ids.ts";
import type { Characteristics } from "../state.ts";
import type { RuleNamed } from "../view.ts";
import * as prompts from "../wording/prompts/casting.ts";
import { whichKickers } from "../wording/prompts/keywords.ts";
import * as refusals from "../wording/refusals/casting.ts";
import * as story from "../wording/story/casting.ts";
import { recordAnnouncement } from "./announce.ts";
import type { Announcement } from "./announcement.ts";
import { paymentFor } from "./options.ts";
import { stackContext } from "./targets.ts";
import { generic } from "./total-cost.ts";

type OwnCost = AbilityInstanceOf<"extra cost">;

/** 702.33b: a player who says that the spell is kicked, but not with all its kickers, is asked which. Returns the others. */
function declinedKickers(
  game: Game,
  { controller, name }: Characteristics,
  costs: readonly OwnCost[],
  times = 0,
): OwnCost[] {
  const kickers = costs.filter(({ ability }) => ability.optional === "kicker" && !ability.repeatable);
  const options = kickers.map((item, value) => ({ item, value, label: describeCost(item.ability.cost) }));
  const asking = { player: controller, rule: "702.33b", prompt: (): string => whichKickers(name) };
  const chosen = pickMany(game, asking, options, times, times);
  return times === 0 ? [] : kickers.filter((kicker) => !chosen.includes(kicker));
}

export function additionalCosts(game: Game, player: PlayerId, id: ObjectId, { paying }: Announcement): Cost[] {
  const { characteristics, object } = currentOrLastKnown(game.view, id);
  const paid = { ...object.announced?.paid };
  const payments = [...(object.announced?.payments ?? [])];
  const instances = abilitiesOf(characteristics, "extra cost");
  const declined = declinedKickers(game, characteristics, instances, paying?.kicker);
  const extras = instances.map(({ ability }) => ability);
  const unknown = Object.keys(paying ?? {}).find(
    (name) => paying?.[name] && name !== "entwine" && !extras.some(({ optional }) => optional === name),
  );
  if (unknown) throw new Refusal(refusals.noSuchCost(game.view, id, unknown), "601.2b");
  const costs = instances.flatMap((instance): Cost[] => {
    const { cost, optional, repeatable } = instance.ability;
    if (!optional) return [cost];
    const asking = {
      player,
      rule: "601.2b",
      prompt: (): string => prompts.payOptionalCost(optional, characteristics.name, cost, repeatable),
    };
    const wanted = declined.includes(instance)
      ? 0
      : paying && Math.max(0, (paying[optional] ?? 0) - (paid[optional] ?? 0));
    const times =
      wanted === undefined
        ? repeatable
          ? pickNumber(game, asking, 0, LIMITS.amount)
          : Number(confirm(game, asking))
        : Math.min(wanted, repeatable ? LIMITS.amount : 1);
    payments.push(paymentFor(instance, optional, times));
    if (optional === "kicker") payments.push(paymentFor(instance, `${cost.mana} kicker`, times));
    if (times > 0) paid[optional] = (paid[optional] ?? 0) + times;
    return Array.from({ length: times }, () => cost);
  });
  const excess = extras.find(({ optional }) => optional && (paying?.[optional] ?? 0) > (paid[optional] ?? 0))?.optional;
  if (excess) throw new Refusal(refusals.costPaidTooOften(excess, characteristics.name), "601.2b");
  recordAnnouncement(game, id, { paid, payments });
  return costs;
}

/** 702.42a: one entwine cost pays for all the modes, however many the spell has. */
function chooseEntwine(game: Game, id: ObjectId, characteristics: Characteristics): Keyword[] {
  const labelled = keywordsOf(characteristics, "entwine").map((item, value) => ({
    item,
    value,
    label: describeCost(item.cost ?? {}),
  }));
  const options = labelled.filter(({ label }, at) => labelled.findIndex((other) => other.label === label) === at);
  const prompt = (): string => prompts.whichCost(game.view, id);
  return [
    pickOne(game, { player: characteristics.controller, rule: "601.2b", prompt, presumed: "first" }, options) ?? [],
  ].flat();
}

export function modeCosts(game: Game, id: ObjectId, { modes }: Body, chosen: readonly number[]): Cost[] {
  if (!modes) return [];
  const { characteristics } = currentOrLastKnown(game.view, id);
  const entwined =
    chosen.length > nonNegative(game.query(stackContext(game, id)), modes.max)
      ? chooseEntwine(game, id, characteristics)
      : [];
  const escalated = keywordsOf(characteristics, "escalate").flatMap((keyword) => chosen.slice(1).map(() => keyword));
  if (entwined.length > 0)
    recordAnnouncement(game, id, { paid: { ...game.state.objects[id]?.announced?.paid, entwine: 1 } });
  return [...chosen.map((mode) => modes.options[mode]), ...entwined, ...escalated].flatMap((part) => part?.cost ?? []);
}

/** 903.8: counts this cast from the command zone, and returns the generic mana that the earlier ones add. */
export function commanderTax(game: Game, player: PlayerId, { object }: ObjectInformation): number {
  if (object.zone !== "command" || !object.commander) return 0;
  const { commanderCasts } = game.player(player);
  const before = commanderCasts[object.key] ?? 0;
  game.updatePlayer(player, { commanderCasts: { ...commanderCasts, [object.key]: before + 1 } });
  if (before > 0) game.log("event", "903.8", () => story.commanderTax(before));
  return 2 * before;
}

/** 702.119c, 702.180b: the permanent is chosen now, and sacrificed or tapped with the other costs. */
export function chooseAid(
  game: Game,
  player: PlayerId,
  id: ObjectId,
  aid: CastOption["aid"],
): { readonly cost: Cost; readonly discount: readonly ManaSymbol[] } {
  if (!aid) return { cost: {}, discount: [] };
  const able = game
    .query(stackContext(game, id))
    .refs({ ref: "all", filter: { ...aid.from, controller: "you" } })
    .filter(isObject);
  const [least, rule] = aid.by === "tap" ? [0, "702.180b"] : [1, aid.offered ? "702.48b" : "702.119c"];
  if (able.length < least) throw new Refusal(refusals.nothingToSacrifice(game.view, id), rule, "601.2h");
  const prompt = (): string => prompts.chooseAid(game.view, aid.by, id);
  const entities = pickMany(game, { player, rule, prompt }, offer(game, able), least, 1);
  const [helper] = entities.map((one) => currentOrLastKnown(game.view, one).characteristics);
  if (!helper) return { cost: {}, discount: [] };
  recordAnnouncement(game, id, { memory: { saved: { aid: { entities, after: entities, amount: 1 } }, chosen: {} } });
  const discount = aid.offered
    ? symbolsOf(helper.manaCost)
    : [generic(aid.by === "tap" ? Math.max(0, helper.power ?? 0) : helper.manaValue)];
  return { cost: { actions: [{ do: aid.by, what: { ref: "saved", name: "aid" } }] }, discount };
}

/** 601.2b: the optional costs that other objects offer in return for a reduction. Each is offered once. */
export function chooseBargains(game: Game, player: PlayerId, id: ObjectId): RuleNamed<"additional cost">[] {
  return game.view.rulesOn(id, "additional cost").flatMap(({ rule, query }) => {
    const { cost, saves } = rule;
    if (!saves) return [];
    const prompt = (): string => prompts.payToSave(game.view, query.context.source, cost, saves);
    return confirm(game, { player, rule: "601.2b", prompt }) ? [rule] : [];
  });
}
