/** What effects change in a combat that is under way: who is blocked, who blocks, and what is attacked. */

import { offer, pickOne } from "../ask.ts";
import { isA } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { bandOf, currentOrLastKnown, defenderOf, permanent } from "../information.ts";
import { areOpponents } from "../players.ts";
import {
  type Entity,
  type GameEvent,
  isPlayer,
  type ObjectId,
  type ObjectInformation,
  type PlayerId,
} from "../state.ts";
import { isAfterBlocks } from "../turn/steps.ts";
import * as prompts from "../wording/prompts/combat.ts";
import * as story from "../wording/story/combat.ts";
import { attackable } from "./participants.ts";

/** 702.22i: the attackers become blocked, each with its band. Returns an event for each that wasn't blocked already. */
export function becomeBlocked(game: Game, attackers: readonly ObjectId[]): GameEvent[] {
  return [...new Set(attackers.flatMap((id) => bandOf(game.state, id)))].flatMap((object): GameEvent[] => {
    const { attacking, blocked } = game.state.objects[object] ?? {};
    if (attacking === undefined || blocked) return [];
    game.updateObject(object, { blocked: true });
    return [{ kind: "blocked", object, player: defenderOf(game.view, attacking) }];
  });
}

/** 509.4: a creature that has just entered is blocking, though it never "blocked". Returns the events for the attackers. */
function enterBlocking(game: Game, blocker: ObjectId, attacker: ObjectId): GameEvent[] {
  const { view, state } = game;
  const attacked = permanent(view, attacker)?.object.attacking;
  const { characteristics } = currentOrLastKnown(view, blocker);
  if (attacked === undefined || areOpponents(state, defenderOf(view, attacked), characteristics.controller)) return [];
  if (!isA(characteristics, "creature") || isA(characteristics, "battle")) return [];
  const blocking = bandOf(state, attacker);
  game.updateObject(blocker, { blocking });
  return [
    ...becomeBlocked(game, blocking),
    ...blocking.map((object): GameEvent => ({ kind: "blocked", object, source: blocker, pair: true })),
  ];
}

/** Finishes a permanent's entering attacking, or blocking that attacker. After blocks, a new attacker is unblocked (508.4d). */
export function enterCombat(game: Game, id: ObjectId, blocking: ObjectId | undefined): GameEvent[] {
  if (game.state.objects[id]?.attacking !== undefined && isAfterBlocks(game.state.turn.step))
    game.updateObject(id, { blocked: false });
  return blocking === undefined ? [] : enterBlocking(game, id, blocking);
}

/** 508.7: the player picks anew what the creature attacks. No restriction or requirement applies. */
export function reselectAttack(game: Game, player: PlayerId, id: ObjectId, among?: readonly Entity[]): void {
  const { object, characteristics } = currentOrLastKnown(game.view, id);
  if (object.attacking === undefined) return;
  const able = attackable(game.view, characteristics.controller).filter((entity) => among?.includes(entity) ?? true);
  const asking = { player, rule: "508.7c", prompt: (): string => prompts.whatToAttack(game.view, id) };
  const attacking = pickOne(game, asking, offer(game, able));
  if (attacking === undefined) return;
  game.updateObject(id, { attacking, attackingNothing: undefined });
  game.log("event", "508.7a", () => story.nowAttacks(game.view, id, attacking));
}

/** 506.4, 506.4d, 506.4e. */
function staysAttacked({ object, characteristics }: ObjectInformation): boolean {
  if (object.phasedOut !== undefined || characteristics.controller !== object.controlledBy) return false;
  if (isA(characteristics, "battle")) return true;
  return isA(characteristics, "planeswalker") && (object.protector ?? object.controlledBy) === object.controlledBy;
}

/** 506.4c: once a planeswalker or battle is removed from combat, its attackers attack nothing, whatever it becomes later. */
export function checkAttackedPermanents(game: Game, permanents: readonly ObjectInformation[]): void {
  for (const {
    object: { id, attacking },
  } of permanents) {
    if (attacking === undefined || isPlayer(attacking) || !game.state.objects[attacking]) continue;
    const attacked = currentOrLastKnown(game.view, attacking);
    if (staysAttacked(attacked)) continue;
    game.updateObject(id, {
      attacking: attacked.object.protector ?? attacked.object.controlledBy,
      attackingNothing: true,
    });
    game.log("event", "506.4c", () => story.attacksNothing(game.view, id, attacking));
  }
}
