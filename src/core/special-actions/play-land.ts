/** Playing a land (116.2a, 305.1). */

import { pickOne } from "../ask.ts";
import type { Announcement } from "../casting/announcement.ts";
import { applyPermission } from "../casting/permission-terms.ts";
import { notSorceryTime, requireSorceryTime } from "../casting/timing.ts";
import { type Permission, permissions, playableFaces } from "../casting/ways.ts";
import { has, isA } from "../characteristics.ts";
import { addToTally } from "../context.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentInformation } from "../information.ts";
import { isActive } from "../players.ts";
import { sum } from "../query/amounts.ts";
import { Refusal } from "../refusal.ts";
import type { ObjectId, PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/casting.ts";
import * as refusals from "../wording/refusals/casting.ts";
import { playingForbidden } from "../wording/refusals/casting.ts";
import * as story from "../wording/story/casting.ts";

export function playLand(
  game: Game,
  player: PlayerId,
  card: ObjectId,
  { face: named }: Announcement,
  given?: Permission,
): void {
  const info = currentInformation(game.view, card);
  const [name, who] = [nameOf(game.view, card), nameOf(game.view, player)];
  const faces = (info ? playableFaces(info) : []).filter(
    ([, face]) => isA(face, "land") && (!named || face.name.toLowerCase() === named.toLowerCase()),
  );
  if (!info || faces.length === 0) throw new Refusal(refusals.notALand(named, name), "305.1");
  // A permission that is only for spells lets no land be played, unless it names that very face.
  const leave = (face: number): Permission[] =>
    (given ? [given] : permissions(game, player, info, face)).filter(
      ({ spell }) => !spell || spell.filter.name === info.object.card.faces[face]?.name,
    );
  const open = faces.filter(([face]) => leave(face).length > 0);
  if (open.length === 0) throw new Refusal(refusals.noPermissionToPlay(who, name, info.object.zone), "305.1");
  // 702.8a: flash frees a land from the main phase and the empty stack, but not from its player's own turn.
  const anyTime = given || (isA(info.characteristics, "land") && has(info.characteristics, "flash"));
  if (anyTime && !isActive(game.state, player)) throw new Refusal(refusals.notTheirTurnForLand(who), "305.3");
  if (!anyTime)
    requireSorceryTime(notSorceryTime(game, player), refusals.landTiming(), "305.1", "116.2a", "305.3", "505.6b");
  const [ban] = game.view.rulesOn(card, "can't be played");
  if (ban) throw new Refusal(playingForbidden(game.view, name, ban.query.context.source), "101.2", "305.1");
  if (game.view.rulesOn(player, "can't play lands").length > 0)
    throw new Refusal(refusals.landsForbidden(who), "101.2", "305.1");
  const allowed =
    1 +
    sum(
      game.view
        .rulesOn(player, "extra lands")
        .map(({ rule }) => (rule.count === "any" ? Number.POSITIVE_INFINITY : rule.count)),
    );
  const landsPlayed = game.state.turn.landsPlayed[player] ?? 0;
  if (landsPlayed >= allowed) throw new Refusal(refusals.noLandPlayLeft(who), "305.2", "305.2b", "305.2a", "116.2a");
  const face = pickOne(
    game,
    { player, rule: "712.9", prompt: prompts.whichFace },
    open.map(([item, { name: value }]) => ({ item, value, label: value })),
  );
  const limited = leave(face ?? 0).map(({ tally, name: label = "" }) => ({ item: tally, value: label, label }));
  const used =
    limited.every(({ item }) => item) &&
    pickOne(game, { player, rule: "305.1", prompt: () => prompts.whichPermission(name) }, limited);
  if (used) addToTally(game, used);
  // A player with a choice of permissions is taken to use one that leaves the land as it is.
  const [first, ...others] = leave(face ?? 0);
  if (first && others.every(({ entersWith }) => entersWith)) applyPermission(game, card, first);
  game.updateTurn({ landsPlayed: { ...game.state.turn.landsPlayed, [player]: landsPlayed + 1 } });
  game.log("action", "305.1", () => story.playsLand(who, info.object.card.faces[face ?? 0]?.name));
  performEvents(game, [
    zoneChange(game, card, "battlefield", { how: "play", player, arriving: { controller: player, face } }),
  ]);
}
