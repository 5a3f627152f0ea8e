/** Tribute (702.104). */

import { confirm, offer, pickOne } from "../ask.ts";
import { keywordsOf } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { opponentsOf } from "../players.ts";
import { sum } from "../query/amounts.ts";
import type { ObjectInformation } from "../state.ts";
import * as prompts from "../wording/prompts/keywords.ts";
import { noteUsedFor } from "./used-for.ts";

/** Asks an opponent about each tribute of an entering creature, and returns how many +1/+1 counters they give it. */
export function offerTribute(game: Game, { object, characteristics }: ObjectInformation): number {
  const { controller, name } = characteristics;
  const rule = "702.104a";
  const given = keywordsOf(characteristics, "tribute").map(({ amount }) => {
    const asking = { player: controller, rule, prompt: (): string => prompts.whoDecidesTribute(name) };
    const player = pickOne(game, asking, offer(game, opponentsOf(game.state, controller)));
    const counters = Number(amount);
    if (
      player === undefined ||
      !confirm(game, { player, rule, prompt: () => prompts.whetherToPayTribute(name, counters) })
    )
      return 0;
    noteUsedFor(game, object.id, "tribute", [player]);
    return counters;
  });
  return sum(given);
}
