/** The state-based action that returns a commander to the command zone. */

import { confirm } from "../ask.ts";
import { zoneChange } from "../events/kinds.ts";
import type { Game } from "../game.ts";
import { objectsIn } from "../information.ts";
import type { GameEvent } from "../state.ts";
import * as prompts from "../wording/prompts/state-based.ts";

/** 704.6d. Its owner is asked once each time that it arrives in a graveyard or in exile. */
export function returningCommanders(game: Game): GameEvent[] {
  return [...objectsIn(game.view, "graveyard"), ...objectsIn(game.view, "exile")].flatMap(({ object }) => {
    if (!object.commander || object.commanderStays) return [];
    game.updateObject(object.id, { commanderStays: true });
    const { name } = object.card.faces[0];
    const asking = { player: object.owner, rule: "903.9a", prompt: (): string => prompts.returnCommander(name) };
    return confirm(game, asking) ? [zoneChange(game, object.id, "command", { rule: "704.6d" })] : [];
  });
}
