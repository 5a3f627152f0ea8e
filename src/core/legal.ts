/** The plays that are legal now, found by trying each in a what-if. */

import { ZONES } from "../cards/index.ts";
import { makePlay, type Play } from "./actions.ts";
import { permissions, playableFaces, waysToCast } from "./casting/ways.ts";
import { abilitiesOf, isA } from "./characteristics.ts";
import { lockedDoors } from "./doors.ts";
import type { Game } from "./game.ts";
import { objectsIn } from "./information.ts";
import { playersFrom } from "./players.ts";
import { LimitReached, Unsupported } from "./refusal.ts";
import { endableEffect } from "./special-actions/end-effect.ts";
import { waitingCompanion } from "./start/companion.ts";
import type { ObjectInformation, PlayerId } from "./state.ts";
import { nobodyGetsPriority } from "./turn/priority.ts";
import { obstacleTo } from "./what-if.ts";

export interface LegalPlay {
  readonly player: PlayerId;
  readonly info: ObjectInformation;
  readonly play: Play;
}

/** The plays that the player might make with the object where it is, whether or not now is the time. */
export function candidates(game: Game, player: PlayerId, info: ObjectInformation): Play[] {
  const { object, characteristics } = info;
  const own = characteristics.controller === player;
  if (object.zone === "outside") return own ? [{ kind: "special", name: "companion" }] : [];
  const loose = object.zone !== "battlefield" && object.zone !== "stack";
  const plays: Play[] = abilitiesOf(characteristics, "activated").flatMap(({ ability }, index) =>
    (own || ability.anyPlayer) && (ability.zone ?? "battlefield") === object.zone
      ? [{ kind: "activate", ability: index }]
      : [],
  );
  for (const { ability } of abilitiesOf(characteristics, "special"))
    if (own || ability.anyPlayer) plays.push({ kind: "special", name: ability.name });
  if (endableEffect(game, player, object.id)) plays.push({ kind: "special", name: "end effect" });
  if (own && lockedDoors(game.state, object).length > 0) plays.push({ kind: "special", name: "unlock" });
  if (own && object.faceDown && !loose) plays.push({ kind: "turn face up" });
  if (
    loose &&
    playableFaces(info).some(([index, face]) => isA(face, "land") && permissions(game, player, info, index).length > 0)
  )
    plays.push({ kind: "play" });
  if (loose && waysToCast(game, player, info).length > 0) plays.push({ kind: "cast" });
  return plays;
}

/**
 * Each player's legal plays, as if they had priority. A play that the engine can't finish is listed, and says so
 * when made.
 */
export function legalPlays(game: Game): LegalPlay[] {
  if (nobodyGetsPriority(game.state)) return [];
  const companions = playersFrom(game.state).flatMap((player) => waitingCompanion(game.view, player) ?? []);
  const everything = [...ZONES.flatMap((zone) => objectsIn(game.view, zone)), ...companions];
  return playersFrom(game.state).flatMap((player) =>
    everything.flatMap((info) =>
      candidates(game, player, info).flatMap((play) => {
        try {
          return obstacleTo(game, (trial) => makePlay(trial, player, info.object.id, play))
            ? []
            : [{ player, info, play }];
        } catch (error) {
          if (error instanceof Unsupported || error instanceof LimitReached) return [{ player, info, play }];
          throw error;
        }
      }),
    ),
  );
}
