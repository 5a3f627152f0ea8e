/** Mana that does something when it is spent on a spell (106.6). */

import { resolutionContext } from "../context.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import type { Context, Mana, ObjectId, PlayerId } from "../state.ts";
import { addTriggered } from "../triggers/check.ts";

export function rides(game: Game, { rider }: Mana, spell: ObjectId | undefined): boolean {
  return (
    rider !== undefined &&
    spell !== undefined &&
    game.query(rider.context).matches(currentOrLastKnown(game.view, spell), rider.spell)
  );
}

/** 106.6a: what mana does when spent on a spell happens once for each mana spent. */
export function applyRiders(game: Game, spent: readonly Mana[], spell: ObjectId, player: PlayerId): void {
  for (const { rider } of spent.filter((mana) => rides(game, mana, spell))) {
    if (!rider) continue;
    const context: Context = { ...rider.context, event: { kind: "cast", object: spell, player } };
    const definition = { kind: "triggered", trigger: { on: [] }, effects: rider.effects } as const;
    if (rider.triggers) addTriggered(game, { definition, context, key: "mana spent" }, "106.6");
    else game.engine.perform(game, resolutionContext(game, context), rider.effects);
  }
}
