/** Casting a spell, in the order of rule 601.2. */

import { addToTally, resolutionContext } from "../context.ts";
import { performEvents, zoneChange } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentInformation, currentOrLastKnown } from "../information.ts";
import { applyRiders } from "../mana/riders.ts";
import { pricesOf } from "../mana/spend.ts";
import { unprepare } from "../prepared.ts";
import { includes } from "../query/query.ts";
import { Refusal } from "../refusal.ts";
import type { LastingChange, ObjectId, PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import { addedText } from "./added-text.ts";
import { checkAllowed } from "./allowed.ts";
import { announceTargets, becomeTargets, chooseX, recordAnnouncement, recordPayment, targetsText } from "./announce.ts";
import type { Announcement } from "./announcement.ts";
import { baseCost, chooseWay } from "./choose-way.ts";
import { additionalCosts, chooseAid, commanderTax, modeCosts } from "./extra-costs.ts";
import { chooseModes } from "./modes.ts";
import { itemised, manaOf, pay } from "./pay.ts";
import { bodyOf, stackContext } from "./targets.ts";
import { notSorceryTime, requireNoSplitSecond } from "./timing.ts";
import { adjusted, costChanges, generic, withHelpers } from "./total-cost.ts";
import type { Permission } from "./ways.ts";

/** 611.2f: effects that were waiting for such a spell start to apply to it. */
function applyWaitingEffects(game: Game, id: ObjectId): void {
  const claimed = game.state.changes.filter(
    ({ affects, context }) => "next" in affects && includes(game.query(context), affects.next, id),
  );
  if (claimed.length === 0) return;
  const changes = game.state.changes.map(
    (lasting): LastingChange =>
      claimed.includes(lasting) ? { ...lasting, affects: { fixed: [id] }, until: "forever" } : lasting,
  );
  game.update({ changes });
}

export function castSpell(
  game: Game,
  player: PlayerId,
  card: ObjectId,
  announcement: Announcement,
  given?: Permission,
): void {
  const before = currentInformation(game.view, card);
  if (!before) throw new Refusal(`${nameOf(game.view, card)} is no longer there to be cast.`, "601.3");
  requireNoSplitSecond(game);
  const way = chooseWay(game, player, before, announcement, given);
  if (way.tally) addToTally(game, way.tally);
  const lateness = notSorceryTime(game, player);
  const from = before.object.zone === "outside" ? undefined : before.object.zone;
  const faceDown = way.option?.faceDown && (way.using === "disguise" ? "disguise" : "morph");
  const id = performEvents(game, [
    zoneChange(game, card, "stack", {
      player,
      arriving: { controller: player, face: way.face, faceDown, fused: way.using === "fuse" },
    }),
  ])[0]?.object;
  if (id === undefined || game.state.objects[id]?.zone !== "stack")
    throw new Refusal(`${nameOf(game.view, card)} can't be put on the stack.`, "601.2a");
  if (way.using === "bestow") game.updateObject(id, { bestowed: true });
  recordAnnouncement(game, id, {
    from,
    by: player,
    exileAfter: way.exileAfter,
    paid: way.using === "normal" ? {} : { [way.using]: 1 },
  });
  applyWaitingEffects(game, id);
  // 601.3a: whether a spell with X is allowed may turn on its value.
  const hasX = currentOrLastKnown(game.view, id).characteristics.manaCost.includes("{X}");
  if (!hasX) checkAllowed(game, player, id, way, before, lateness);

  const body = bodyOf(currentOrLastKnown(game.view, id));
  const base = baseCost(game, player, id, way, announcement);
  const extras = additionalCosts(game, player, id, announcement);
  const modes = chooseModes(game, id, body, announcement);
  const added = addedText(game, player, id);
  const aid = chooseAid(game, player, id, way.option?.aid);
  const costs = itemised(game, stackContext(game, id), player, [
    base,
    way.option?.extra ?? {},
    ...extras,
    aid.cost,
    ...modeCosts(game, id, body, modes),
    ...added.flatMap(({ cost }) => cost ?? []),
  ]);
  const x = chooseX(game, player, nameOf(game.view, id), costs, announcement.x);
  recordAnnouncement(game, id, { x });
  if (hasX) checkAllowed(game, player, id, way, before, lateness);
  announceTargets(game, id, body, modes, announcement, added);
  game.log("action", "601.2", () => {
    const paid = Object.keys(game.state.objects[id]?.announced?.paid ?? {}).map((name) =>
      name === "free" ? " without paying its mana cost" : ` with ${name}`,
    );
    return `${nameOf(game.view, player)} casts ${nameOf(game.view, id)}${from === "hand" ? "" : ` from the ${from}`}${paid.join("")}${x === undefined ? "" : ` with X = ${x}`}${targetsText(game, id)}.`
      .replace("the exile", "exile")
      .replace("the command", "the command zone");
  });

  const context = resolutionContext(game, stackContext(game, id, game.state.objects[id]?.announced?.parts[0]));
  costs.push(
    ...itemised(
      game,
      context,
      player,
      game.view.rulesOn(id, "additional cost").map(({ rule }) => rule.cost),
    ),
  );
  const symbols = [
    ...manaOf(game, context, costs),
    generic(commanderTax(game, player, before)),
    ...costChanges(game, id, "costs more"),
  ];
  const purpose = { spell: id, asAny: way.anyMana ? ("type" as const) : undefined };
  const { prices, helpers } = withHelpers(
    game,
    player,
    id,
    adjusted(game, id, pricesOf(symbols), aid.discount),
    purpose,
    announcement.helpers,
  );
  // 601.2g: mana abilities come first, so nothing that helps can also have been sacrificed for mana.
  const spent = game.within({ reserved: helpers }, () =>
    pay(game, context, player, { costs, prices, purpose, announcement }),
  );
  recordPayment(game, id, context, {
    manaSpent: spent.map(({ type }) => type),
    uncounterable: spent.some(({ uncounterable }) => uncounterable),
  });
  if (before.object.preparedBy !== undefined) unprepare(game, before.object.preparedBy);
  applyRiders(game, spent, id, player);
  performEvents(game, [
    { kind: "cast", object: id, player, from, x },
    { kind: "action", name: "spend mana", player, amount: spent.length },
  ]);
  becomeTargets(game, id);
}
