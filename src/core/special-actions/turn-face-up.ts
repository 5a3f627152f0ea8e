/** Turning a face-down permanent face up (116.2b). */

import { describeCost } from "../../cards/describe/index.ts";
import type { Cost } from "../../cards/index.ts";
import { pickOne } from "../ask.ts";
import { chooseX } from "../casting/announce.ts";
import type { Announcement } from "../casting/announcement.ts";
import { payForAction } from "../casting/pay.ts";
import { isA, keywordsOf } from "../characteristics.ts";
import { canTurnFaceUp } from "../components.ts";
import { resolutionContext } from "../context.ts";
import { prohibition } from "../events/forbidden.ts";
import { performEvents, simultaneously } from "../events/perform-events.ts";
import { asIfFaceUp } from "../events/replacement-effects.ts";
import type { Game } from "../game.ts";
import { permanent } from "../information.ts";
import { Refusal } from "../refusal.ts";
import { contextOf, type ObjectId, type PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/casting.ts";
import * as refusals from "../wording/refusals/casting.ts";
import { containsInstantOrSorcery } from "../wording/refusals/components.ts";
import * as story from "../wording/story/casting.ts";
import { sentence } from "../wording/story/events.ts";

/** 116.2b: for a morph cost that it would have face up, or for its mana cost if it is a manifested creature card. */
export function turnFaceUp(game: Game, player: PlayerId, id: ObjectId, announcement: Announcement): void {
  const info = permanent(game.view, id);
  const name = nameOf(game.view, id);
  if (!info?.object.faceDown || info.characteristics.controller !== player)
    throw new Refusal(refusals.notTheirFaceDownPermanent(game.view, name, player), "116.2b");
  const { object } = info;
  const faceUp = asIfFaceUp(game.view, object);
  const [front] = object.card.faces;
  const manifested =
    (object.faceDown === "manifest" || object.faceDown === "cloak") && isA(front, "creature") && front.manaCost !== "";
  const ways: { readonly using: string; readonly cost: Cost }[] = [
    ...(["morph", "megamorph", "disguise"] as const).flatMap((using) =>
      keywordsOf(faceUp.characteristics, using).map(({ cost = {} }) => ({ using, cost })),
    ),
    ...(manifested ? [{ using: "mana cost", cost: { mana: front.manaCost } }] : []),
  ].filter(({ using }) => !announcement.using || using === announcement.using);
  const way = pickOne(
    game,
    { player, rule: "116.2b", prompt: () => prompts.whichFaceUpCost(name) },
    ways.map((item) => ({ item, value: item.using, label: `${item.using} (${describeCost(item.cost)})` })),
  );
  if (!way) throw new Refusal(refusals.noFaceUpCost(name), "702.37e", "701.40b", "116.2b");
  if (!canTurnFaceUp(object)) throw new Refusal(containsInstantOrSorcery(name), "731.2g");
  const ban = prohibition(game.view, { kind: "turn face up", object: id, player });
  if (ban) throw new Refusal(sentence(ban.text), "101.2");
  const x = chooseX(game, player, name, [way.cost], announcement.x);
  game.log("action", "116.2b", () => story.turnsFaceUp(game.view, player, name, way.using));
  payForAction(game, resolutionContext(game, { ...contextOf(info), x }), way.using.replace("mega", ""), way.cost);
  simultaneously(game, () => {
    performEvents(game, [{ kind: "turn face up", object: id, player, x }]);
    if (way.using === "megamorph")
      performEvents(game, [
        { kind: "add counters", object: id, counter: "+1/+1", amount: 1, by: player, byEffect: true, rule: "702.37b" },
      ]);
  });
}
