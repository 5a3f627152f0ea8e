/** Assimilating a permanent or a permanent card (701.72). */

import type { Change, Effect, Ref } from "../../cards/index.ts";
import { save } from "../context.ts";
import type { Game } from "../game.ts";
import { permanent } from "../information.ts";
import { followObject } from "../query/query.ts";
import { type Acting, type EffectOf, pickObjects } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

/** 205.1b: it keeps its other card types and subtypes, but not its creature types. */
const BORG: readonly Change[] = [
  { change: "add types", types: ["artifact", "creature"] },
  { change: "set types", subtypes: ["Borg"] },
];

const PERMANENTS: Ref = { ref: "saved", name: "permanents" };
const CARDS: Ref = { ref: "saved", name: "cards" };

/** 701.72a. */
const ON_BATTLEFIELD: readonly Effect[] = [
  { do: "apply", to: PERMANENTS, changes: [{ change: "control", by: "you" }], until: "forever" },
  { do: "add counters", on: PERMANENTS, counter: "+1/+1", amount: 1 },
  { do: "apply", to: PERMANENTS, changes: BORG, until: "forever" },
];

/** 701.72b. */
const ELSEWHERE: readonly Effect[] = [
  { do: "move", what: CARDS, to: "battlefield", counters: [{ counter: "+1/+1", amount: 1 }] },
  { do: "apply", to: CARDS, changes: BORG, until: "forever" },
];

export function assimilate(game: Game, context: Acting, effect: EffectOf<"action">): Outcome {
  const chosen = pickObjects(game, context, effect.what ?? "self", { verb: effect.action });
  const permanents = chosen.filter((id) => permanent(game.view, id));
  const cards = chosen.filter((id) => !permanents.includes(id));
  const inner = { ...context, you: context.actor, memory: { ...context.memory } };
  save(inner, "permanents", permanents);
  save(inner, "cards", cards);
  if (permanents.length > 0) game.engine.perform(game, inner, ON_BATTLEFIELD);
  if (cards.length > 0) game.engine.perform(game, inner, ELSEWHERE);
  const query = game.query(context);
  const assimilated = chosen.flatMap((id) => permanent(game.view, followObject(query, id))?.object ?? []);
  for (const { id, assimilatedBy = [] } of assimilated)
    game.updateObject(id, { assimilatedBy: [...assimilatedBy, context.source] });
  return { entities: assimilated.map(({ id }) => id), done: assimilated.length > 0 };
}
