/** What players may do with cards in their opening hands (103.6). */

import { confirm, offer, pickOrder } from "../ask.ts";
import { abilitiesOf } from "../characteristics.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, owned } from "../information.ts";
import type { PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/start.ts";

/** 103.6a. */
export function useOpeningHand(game: Game, player: PlayerId): void {
  const chosen = owned(game.state, player, "hand").filter(
    (id) =>
      abilitiesOf(currentOrLastKnown(game.view, id).characteristics, "pregame").some(
        ({ ability }) => ability.allows === "start on battlefield",
      ) && confirm(game, { player, rule: "103.6a", prompt: () => prompts.beginWith(nameOf(game.view, id)) }),
  );
  for (const id of pickOrder(game, { player, rule: "103.6", prompt: prompts.orderOpeningActions }, offer(game, chosen)))
    performEvents(game, [zoneChange(game, id, "battlefield", { rule: "103.6a", arriving: { controller: player } })]);
}
