/** Casting a spell (601.2). */

import type { Body, Cost, ManaSymbol, Mode, Zone } from "../../cards/index.ts";
import { symbolsOf } from "../../cards/index.ts";
import { addToTally } from "../context.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentInformation, currentOrLastKnown } from "../information.ts";
import { assist } from "../keywords/assist.ts";
import { genericIn } from "../mana/pool.ts";
import { applyRiders } from "../mana/riders.ts";
import { pricesOf } from "../mana/spend.ts";
import { unprepare } from "../prepared.ts";
import { includes } from "../query/query.ts";
import { Refusal } from "../refusal.ts";
import type { Context, LastingChange, Mana, ObjectId, ObjectInformation, PlayerId } from "../state.ts";
import { castsSpell } from "../wording/casting.ts";
import { nameOf } from "../wording/names.ts";
import * as refusals from "../wording/refusals/casting.ts";
import { addedText } from "./added-text.ts";
import { type ProposedSpell, requireLegalProposal } from "./allowed.ts";
import { chooseX, paymentContext, recordAnnouncement, recordPayment } from "./announce.ts";
import { announceTargets } from "./announce-targets.ts";
import type { Announcement } from "./announcement.ts";
import { rememberAsCast } from "./as-cast.ts";
import { becomeTargets } from "./become-targets.ts";
import { baseCost, chooseWay } from "./choose-way.ts";
import { additionalCosts, chooseAid, chooseBargains, commanderTax, modeCosts } from "./extra-costs.ts";
import { chooseModes } from "./modes.ts";
import { recordOfOptions } from "./options.ts";
import { itemised, manaOf, pay, type TotalCost } from "./pay.ts";
import { applyPermission } from "./permission-terms.ts";
import { bodyOf, stackContext } from "./targets.ts";
import { notSorceryTime, requireNoSplitSecond } from "./timing.ts";
import { adjusted, costChanges, generic, withHelpers } from "./total-cost.ts";
import type { Permission } from "./ways.ts";

interface Proposal extends ProposedSpell {
  readonly announcement: Announcement;
}

/** What the player announces in 601.2b. */
interface ModesAndCosts {
  readonly body: Body;
  readonly modes: readonly number[];
  readonly added: readonly Mode[];
  readonly costs: readonly Cost[];
  /** The colored mana that optional costs from other objects take off. */
  readonly savings: readonly ManaSymbol[];
  /** What the permanent chosen for emerge, harmonize or offering takes off the cost. */
  readonly discount: readonly ManaSymbol[];
}

/** 611.2f: effects that were waiting for such a spell start to apply to it. */
function applyWaitingEffects(game: Game, id: ObjectId): void {
  const claimed = game.state.changes.filter(
    ({ affects, context }) => "next" in affects && includes(game.query(context), affects.next, id),
  );
  if (claimed.length === 0) return;
  const changes = game.state.changes.flatMap((lasting): LastingChange[] => {
    if (!claimed.includes(lasting)) return [lasting];
    const applied: LastingChange = { ...lasting, affects: { fixed: [id] }, until: "forever" };
    return "repeats" in lasting.affects ? [lasting, applied] : [applied];
  });
  game.update({ changes });
}

function zoneCastFrom({ object }: ObjectInformation): Zone | undefined {
  return object.zone === "outside" ? undefined : object.zone;
}

/** 601.2a. The face and the alternative cost are chosen first, because they decide what the spell is on the stack. */
function moveToStack(
  game: Game,
  player: PlayerId,
  cardId: ObjectId,
  announcement: Announcement,
  given?: Permission,
): Proposal {
  const card = currentInformation(game.view, cardId);
  if (!card) throw new Refusal(refusals.cardHasMoved(game.view, cardId), "601.3");
  requireNoSplitSecond(game);
  const way = chooseWay(game, player, card, announcement, given);
  if (way.tally) addToTally(game, way.tally);
  const timing = notSorceryTime(game, player);
  const faceDown = way.option?.faceDown && (way.using === "disguise" ? "disguise" : "morph");
  const arriving = { controller: player, face: way.face, faceDown, fused: way.using === "fuse" } as const;
  const id = performEvents(game, [zoneChange(game, cardId, "stack", { player, arriving })])[0]?.object;
  if (id === undefined || game.state.objects[id]?.zone !== "stack")
    throw new Refusal(refusals.cannotGoOnStack(game.view, cardId), "601.2a");
  if (way.using === "bestow") game.updateObject(id, { bestowed: true });
  const { by: options = [] } = way;
  const names = [way.using, ...options.map(({ ability }) => ability.name)].filter((name) => name !== "normal");
  const paid = Object.fromEntries(names.map((name) => [name, 1]));
  recordAnnouncement(game, id, {
    from: zoneCastFrom(card),
    by: player,
    exileAfter: way.exileAfter,
    paid,
    ...recordOfOptions(card.object, options),
  });
  applyPermission(game, id, way);
  applyWaitingEffects(game, id);
  return { id, player, way, card, notSorceryTime: timing, announcement };
}

/** 601.2b. */
function announceModesAndCosts(game: Game, { id, player, way, announcement }: Proposal): ModesAndCosts {
  const body = bodyOf(currentOrLastKnown(game.view, id));
  const base = baseCost(game, player, id, way, announcement);
  const extras = additionalCosts(game, player, id, announcement);
  const bargains = chooseBargains(game, player, id);
  const modes = chooseModes(game, id, body, announcement);
  const added = addedText(game, player, id);
  const aid = chooseAid(game, player, id, way.by?.find(({ ability }) => ability.aid)?.ability.aid);
  const costs = itemised(game, stackContext(game, id), player, [
    base,
    ...(way.by ?? []).flatMap(({ ability }) => ability.extra ?? []),
    ...(way.extra ? [way.extra] : []),
    ...extras,
    ...bargains.map(({ cost }) => cost),
    aid.cost,
    ...modeCosts(game, id, body, modes),
    ...added.flatMap(({ cost }) => cost ?? []),
  ]);
  recordAnnouncement(game, id, { x: chooseX(game, player, nameOf(game.view, id), costs, announcement.x) });
  const savings = bargains.flatMap(({ saves = "" }) => symbolsOf(saves));
  return { body, modes, added, costs, savings, discount: aid.discount };
}

/** 601.2c, 601.2d. The proposal is now complete, so the story tells it. */
function announceSpellTargets(
  game: Game,
  { id, player, announcement }: Proposal,
  { body, modes, added }: ModesAndCosts,
): void {
  announceTargets(game, id, body, modes, announcement, added);
  game.log("action", "601.2", () => castsSpell(game.view, player, id));
}

/** 601.2f. */
function determineTotalCost(game: Game, spell: Proposal, announced: ModesAndCosts, context: Context): TotalCost {
  const { id, player, way, card, announcement } = spell;
  const imposed = game.view.rulesOn(id, "additional cost").flatMap(({ rule }) => (rule.saves ? [] : [rule.cost]));
  const costs = [...announced.costs, ...itemised(game, context, player, imposed)];
  const symbols = [
    ...manaOf(game, context, costs),
    ...symbolsOf(way.surcharge ?? ""),
    generic(commanderTax(game, player, card)),
    ...costChanges(game, id, "costs more"),
  ];
  const prices = adjusted(
    game,
    id,
    pricesOf(symbols),
    [...announced.discount, ...costs.map(({ reducedBy = 0 }) => generic(reducedBy))],
    announced.savings,
  );
  const anyMana = game.view.rulesOn(id, "takes any mana").map(({ rule }) => rule.of);
  const colors = game.view.rulesOn(id, "only on X")[0]?.rule.colors;
  return {
    costs,
    prices,
    onlyOnX: colors && { colors, otherGeneric: genericIn(symbols) - (context.x ?? 0) },
    purpose: {
      spell: id,
      asAny: way.anyMana === true || anyMana.includes("type") ? "type" : way.anyMana || anyMana[0],
      noMana: game.view.rulesOn(id, "takes no mana").length > 0,
    },
    announcement,
  };
}

/** 601.2g, 601.2h. Returns the mana spent. */
function payTotalCost(game: Game, { id, player, announcement }: Proposal, cost: TotalCost, context: Context): Mana[] {
  const assisted = assist(game, context, cost);
  const { helpers, ...rest } = withHelpers(game, player, id, assisted.prices, cost.purpose, announcement.helpers);
  // Mana abilities come first, so a permanent tapped for convoke or improvise can't also be sacrificed for mana.
  const spent = [
    ...assisted.spent,
    ...game.within({ reserved: helpers }, () => pay(game, context, player, { ...cost, ...rest })),
  ];
  recordPayment(game, id, context, {
    manaSpent: spent.map(({ type }) => type),
    manaSources: spent.flatMap(({ source }) => source ?? []),
    uncounterable: spent.some(({ uncounterable }) => uncounterable),
  });
  return spent;
}

/** 601.2i. */
function becomeCast(game: Game, { id, player, card }: Proposal, spent: readonly Mana[]): void {
  if (card.object.preparedBy !== undefined) unprepare(game, card.object.preparedBy);
  rememberAsCast(game, id);
  applyRiders(game, spent, id, player);
  performEvents(game, [
    {
      kind: "cast",
      object: id,
      player,
      from: zoneCastFrom(card),
      x: currentOrLastKnown(game.view, id).object.announced?.x,
    },
    { kind: "action", name: "spend mana", player, amount: spent.length },
  ]);
  becomeTargets(game, id);
}

/**
 * 601.2: the steps of casting, in order. If one can't be completed it throws, and the whole cast is undone.
 * The check of 601.2e is made as soon as its answer is known, so that nobody is asked about a spell that they can't cast.
 */
export function castSpell(
  game: Game,
  player: PlayerId,
  card: ObjectId,
  announcement: Announcement,
  given?: Permission,
): void {
  const spell = moveToStack(game, player, card, announcement, given); // 601.2a
  const dependsOnX = currentOrLastKnown(game.view, spell.id).characteristics.manaCost.includes("{X}"); // 601.3a
  if (!dependsOnX) requireLegalProposal(game, spell); // 601.2e
  const announced = announceModesAndCosts(game, spell); // 601.2b
  if (dependsOnX) requireLegalProposal(game, spell); // 601.2e
  announceSpellTargets(game, spell, announced); // 601.2c, 601.2d
  if (game.view.rulesOn(spell.id, "as though flash").some(({ rule }) => rule.targeting))
    requireLegalProposal(game, spell); // 601.2e
  const context = paymentContext(game, spell.id);
  const cost = determineTotalCost(game, spell, announced, context); // 601.2f
  const spent = payTotalCost(game, spell, cost, context); // 601.2g, 601.2h
  becomeCast(game, spell, spent); // 601.2i
}
