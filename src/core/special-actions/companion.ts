/** Paying to put a companion into its owner's hand (116.2g). */

import { payPlainly } from "../casting/pay.ts";
import { notSorceryTime, requireSorceryTime } from "../casting/timing.ts";
import { resolutionContext } from "../context.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { Refusal } from "../refusal.ts";
import { requireCommanderAllows, requireDeckAllows, waitingCompanion } from "../start/companion.ts";
import { contextOf, type ObjectId, type PlayerId } from "../state.ts";

import * as refusals from "../wording/refusals/companion.ts";
import * as story from "../wording/story/start.ts";

/** The deck is checked again, since a script may have set up more of it after the companion was revealed. */
export function takeCompanion(game: Game, player: PlayerId, id: ObjectId): void {
  const info = waitingCompanion(game.view, player);
  if (info?.object.id !== id)
    throw new Refusal(refusals.notWaitingCompanion(game.view, player, id), "116.2g", "702.139a", "702.139c");
  requireSorceryTime(notSorceryTime(game, player), refusals.companionTiming(), "116.2g", "702.139a");
  requireDeckAllows(game, player, info.object.card);
  requireCommanderAllows(game, player, info.object.card);
  game.log("action", "116.2g", () => story.takesCompanion(game.view, player, id));
  payPlainly(game, resolutionContext(game, contextOf(info)), player, [{ mana: "{3}" }]);
  performEvents(game, [zoneChange(game, id, "hand", { rule: "702.139a" })]);
}
