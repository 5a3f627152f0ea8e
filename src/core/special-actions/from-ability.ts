/** The special actions that a card's own ability allows, such as suspending, foretelling and plotting it (116.2). */

import { expandKeyword } from "../../cards/keywords/expand.ts";
import { obstacleToBeginning } from "../casting/allowed.ts";
import { chooseX } from "../casting/announce.ts";
import type { Announcement } from "../casting/announcement.ts";
import { payForAction } from "../casting/pay.ts";
import { notSorceryTime, requireSorceryTime } from "../casting/timing.ts";
import { abilitiesOf } from "../characteristics.ts";
import { resolutionContext } from "../context.ts";
import { addChange } from "../effects/lasting.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentInformation } from "../information.ts";
import { isActive } from "../players.ts";
import { followObject } from "../query/query.ts";
import { Refusal } from "../refusal.ts";
import { contextOf, type ObjectId, type PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as refusals from "../wording/refusals/casting.ts";
import * as story from "../wording/story/casting.ts";

export function takeSpecialAction(
  game: Game,
  player: PlayerId,
  card: ObjectId,
  action: string,
  announcement: Announcement,
): void {
  const info = currentInformation(game.view, card);
  const name = nameOf(game.view, card);
  const instance =
    info &&
    abilitiesOf(info.characteristics, "special").find(
      ({ ability }) => ability.name === action && ability.zone === info.object.zone,
    );
  const special = instance?.ability;
  if (!info || !special || (info.characteristics.controller !== player && !special.anyPlayer))
    throw new Refusal(refusals.noSuchSpecialAction(game.view, player, action, name), "116.2");
  const obstacle = special.timing === "as cast" ? obstacleToBeginning(game, player, info) : undefined;
  if (obstacle) throw new Refusal(refusals.couldNotBeCast(name, action, obstacle), "702.62c", "116.2", obstacle.rule);
  if (special.timing === "sorcery")
    requireSorceryTime(notSorceryTime(game, player), refusals.specialActionTiming(action, name), "116.2");
  const anyTurn = special.name === "foretell" && game.view.rulesOn(player, "foretells in any turn").length > 0;
  if (special.timing === "your turn" && !anyTurn && !isActive(game.state, player))
    throw new Refusal(refusals.specialActionOnOwnTurn(action), "116.2");
  const context = resolutionContext(game, {
    ...contextOf(info),
    you: player,
    x: chooseX(game, player, name, [special.cost], announcement.x),
  });
  game.log("action", "116.2", () => story.takesSpecialAction(game.view, player, action, name));
  payForAction(game, context, special.name, special.cost);
  game.engine.perform(game, context, special.effects);
  // 702.143a: a card foretold by a granted ability can still be cast for that ability's cost.
  if (special.name === "foretell" && instance.from && instance.granted !== undefined) {
    const abilities = expandKeyword(instance.from).filter(({ kind }) => kind === "cast option");
    addChange(
      game,
      context,
      { fixed: [followObject(game.query(context), card)] },
      [{ change: "gain", abilities }],
      "forever",
    );
  }
  performEvents(game, [{ kind: "action", name: special.name, player, source: card }]);
}
