/** Paying to unlock a door of a Room (709.5e). */

import { pickOne } from "../ask.ts";
import { chooseX } from "../casting/announce.ts";
import type { Announcement } from "../casting/announcement.ts";
import { payForAction } from "../casting/pay.ts";
import { notSorceryTime, requireSorceryTime } from "../casting/timing.ts";
import { resolutionContext } from "../context.ts";
import { lockedDoors, unlocking } from "../doors.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { permanent } from "../information.ts";
import { Refusal } from "../refusal.ts";
import { contextOf, type ObjectId, type PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/casting.ts";
import * as refusals from "../wording/refusals/casting.ts";
import * as story from "../wording/story/casting.ts";

export function unlockDoor(game: Game, player: PlayerId, id: ObjectId, announcement: Announcement): void {
  const info = permanent(game.view, id);
  const [name, who] = [nameOf(game.view, id), nameOf(game.view, player)];
  const doors = (info?.characteristics.controller === player ? lockedDoors(game.state, info.object) : []).filter(
    ([, door]) => !announcement.face || door.name.toLowerCase() === announcement.face.toLowerCase(),
  );
  const options = doors.map((item) => ({ item, value: item[1].name, label: item[1].name }));
  const chosen = pickOne(game, { player, rule: "709.5e", prompt: prompts.chooseDoor }, options);
  if (!info || !chosen) throw new Refusal(refusals.noLockedDoor(name, who), "709.5e", "116.2");
  requireSorceryTime(notSorceryTime(game, player), refusals.unlockTiming(), "709.5e", "116.2");
  const [index, door] = chosen;
  const cost = { mana: door.manaCost };
  const x = chooseX(game, player, door.name, [cost], announcement.x);
  game.log("action", "709.5e", () => story.unlocksDoor(who, door.name));
  payForAction(game, resolutionContext(game, { ...contextOf(info), x }), "unlock", cost);
  game.updateObject(id, { unlocked: [...(info.object.unlocked ?? []), index] });
  performEvents(
    game,
    unlocking(game.state, id, index, player).map((event) => ({ ...event, x })),
  );
}
