/** What a permission to play a card does to the card that is played by it. */

import { addChange, addReplacement } from "../effects/lasting.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import type { ObjectId } from "../state.ts";
import { contextOf } from "../state.ts";
import type { Permission } from "./ways.ts";

export function applyPermission(game: Game, id: ObjectId, { grants, becomes, entersWith }: Permission): void {
  if (!grants && !becomes && !entersWith) return;
  const context = contextOf(currentOrLastKnown(game.view, id));
  if (grants) addChange(game, context, { fixed: [id] }, [{ change: "gain", abilities: grants }], "forever");
  if (becomes) addChange(game, context, { fixed: [id] }, becomes, "forever");
  const on = { event: "move", to: "battlefield", object: { is: "self" } } as const;
  if (entersWith)
    addReplacement(game, context, { replacement: { on, with: entersWith }, until: "end of turn", once: true });
}
