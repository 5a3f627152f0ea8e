/** What a spell's text asks about the moment at which it was cast. */

import type { Ability, Amount } from "../../cards/index.ts";
import { partsOf } from "../../cards/visit.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import type { ObjectId } from "../state.ts";
import { recordAnnouncement } from "./announce.ts";
import { stackContext } from "./targets.ts";

const asked = new WeakMap<Ability, readonly Amount[]>();

function amountsAsCast(ability: Ability): readonly Amount[] {
  const found =
    asked.get(ability) ??
    partsOf("ability", ability, "amount").flatMap((one) =>
      typeof one === "object" && one.amount === "as cast" ? [one.of] : [],
    );
  asked.set(ability, found);
  return found;
}

/** Records an amount that the spell measures "as you cast" it. That is done once its costs are paid (601.2i). */
export function rememberAsCast(game: Game, id: ObjectId): void {
  const { abilities } = currentOrLastKnown(game.view, id).characteristics;
  const [amount] = abilities.flatMap(({ ability }) => amountsAsCast(ability));
  if (amount !== undefined) recordAnnouncement(game, id, { asCast: game.query(stackContext(game, id)).amount(amount) });
}
