/** Melding two cards (701.42). */

import type { CardDefinition } from "../../cards/index.ts";
import { meldPairOf } from "../../cards/meld-pairs.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { Unsupported } from "../refusal.ts";
import type { Arriving, Context, GameObject } from "../state.ts";
import * as refusals from "../wording/refusals/components.ts";
import * as story from "../wording/story/components.ts";
import { arrivingBy, moved } from "./move.ts";
import { causedBy, type EffectOf, pickObjects } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

/** The arrival details that make this card enter as one permanent with its counterpart (713.6). */
export function meldOf(card: CardDefinition, counterpart: GameObject): Arriving["meld"] {
  if (!card.meldsInto) throw new Unsupported(refusals.noMeldedFace(card.name));
  return { counterpart, face: card.meldsInto };
}

/** 701.42b, 701.42c: a token, or a card that only copied one of the pair, leaves both where they are. */
export function meld(game: Game, context: Context, effect: EffectOf<"meld">): Outcome {
  const objects = pickObjects(game, context, effect.what, { verb: effect.do }).flatMap(
    (id) => game.state.objects[id] ?? [],
  );
  const pair = meldPairOf(effect.into);
  const [melder, counterpart] = [pair?.melder, pair?.counterpart].map((name) =>
    objects.find(({ kind, card, zone }) => kind === "card" && card.name === name && zone === "exile"),
  );
  if (!melder || !counterpart) {
    game.log("near miss", "701.42c", () =>
      story.cannotMeld(
        game.view,
        objects.map(({ id }) => id),
      ),
    );
    return { done: false };
  }
  const arriving = {
    ...arrivingBy(game, { ...context, actor: context.you }, effect, "battlefield"),
    controller: context.you,
    meld: meldOf(melder.card, counterpart),
  };
  const move = zoneChange(game, melder.id, "battlefield", { ...causedBy(context), arriving, rule: "701.42a" });
  const entities = moved(performEvents(game, [move]));
  return { entities, done: entities.length > 0 };
}
