/** The steps that boards, exercises and random games are made of. Each gives the next state, if there is one. */

import type { CardDefinition, Zone } from "../cards/index.ts";
import { advancing, attacking, blocking, ENGINE, type Play, playing, resolving } from "../core/actions.ts";
import { attackObstacle } from "../core/combat/attack.ts";
import { type Block, blockObstacle, defendingPlayers } from "../core/combat/block.ts";
import { createObject } from "../core/events/zones.ts";
import { Game } from "../core/game.ts";
import { opponentsOf } from "../core/players.ts";
import { type Placement, place } from "../core/setup.ts";
import type { Entity, ObjectId, PlayerId, State } from "../core/state.ts";
import { View } from "../core/view.ts";
import type { Referee } from "./referee.ts";

export const ALICE = 0 as PlayerId;
export const BOB = 1 as PlayerId;

export interface Placed {
  readonly state: State;
  /** Follows the card from zone to zone. */
  readonly key: number;
}

export function idOf(state: State, key: number): ObjectId | undefined {
  return state.objects.findLast((object) => object?.key === key)?.id;
}

export function put(
  referee: Referee,
  from: State,
  [player, zone, card, options = {}]: readonly [PlayerId, Exclude<Zone, "stack">, CardDefinition, Placement?],
): Placed | undefined {
  const state = referee.setUp(from, (game) => place(game, player, zone, card, options));
  return state && { state, key: from.objects.length };
}

/** Puts a card straight into a hand and makes the play, which is cheaper than placing it first. */
export function playNew(
  referee: Referee,
  state: State,
  player: PlayerId,
  card: CardDefinition,
  play: Play,
): State | undefined {
  const game = new Game(state, ENGINE, []);
  const key = createObject(game, { kind: "card", card, owner: player, zone: "hand" });
  return make(referee, { state: game.state, key }, player, play);
}

export function make(referee: Referee, { state, key }: Placed, player: PlayerId, play: Play): State | undefined {
  const id = idOf(state, key);
  if (id === undefined) return undefined;
  const action = playing(
    player,
    (now) => idOf(now, key) ?? id,
    () => play,
  );
  return referee.act(state, `${play.kind} ${state.objects[id]?.card.name}`, action);
}

export function resolve(referee: Referee, state: State | undefined): State | undefined {
  return state?.zones.stack.length ? referee.insist(state, "resolving the stack", resolving(true)) : state;
}

export function passTo(referee: Referee, state: State, player: PlayerId): State | undefined {
  if (state.result || state.players[player]?.lost) return undefined;
  return resolve(referee, referee.insist(state, "passing the turn", advancing("precombat main", player)));
}

/** The active player attacks with `leader` if it can, and with about `share` percent of the others. */
export function attack(referee: Referee, state: State, share: number, leader?: ObjectId): State | undefined {
  const { chance } = referee;
  const { active } = state.turn;
  const attacks = state.zones.battlefield.flatMap((id): [ObjectId, Entity][] => {
    const defender = chance.pick(opponentsOf(state, active));
    if (defender === undefined || (id !== leader && !chance.percent(share))) return [];
    return attackObstacle(View.of(state), [id, defender]) ? [] : [[id, defender]];
  });
  return referee.act(
    state,
    "attacking",
    attacking(active, () => attacks),
  );
}

/** Each defender blocks with `leader` if it can, and with about `share` percent of the others. */
export function block(referee: Referee, from: State, share: number, leader?: ObjectId): State {
  const { chance } = referee;
  return defendingPlayers(View.of(from)).reduce((state, player) => {
    const { battlefield } = state.zones;
    const attackers = battlefield.filter((id) => state.objects[id]?.attacking !== undefined);
    const blocks = battlefield.flatMap((id): Block[] => {
      if (id !== leader && !chance.percent(share)) return [];
      const attacker = chance.pick(attackers.filter((one) => !blockObstacle(View.of(state), player, [id, one])));
      return attacker === undefined ? [] : [[id, attacker]];
    });
    return (
      referee.act(
        state,
        "blocking",
        blocking(player, () => blocks),
      ) ?? state
    );
  }, from);
}
