/** What keywords add to the resolution of a spell or ability. */

import type { ActionName } from "../../cards/index.ts";
import { abilitiesOf } from "../characteristics.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, permanent } from "../information.ts";
import { targetsOf } from "../query/filters.ts";
import { keywordKey } from "../query/payments.ts";
import { followObject } from "../query/query.ts";
import { type Context, type GameEvent, isObject, type ObjectInformation, type PastEvent } from "../state.ts";
import { noteUsedFor } from "./used-for.ts";

/** 702.192a: only a player's first spell of that name to resolve brings a copy every turn. */
function repeatsParadigm({ state, view }: Game, { characteristics }: ObjectInformation): boolean {
  return state.delayed.some(
    ({ context }) =>
      context.keyword?.name === "paradigm" &&
      context.you === characteristics.controller &&
      currentOrLastKnown(view, context.source).characteristics.name === characteristics.name,
  );
}

/** Follows the spell abilities that a spell's keywords stand for, after its own instructions. */
export function followKeywordInstructions(game: Game, spell: ObjectInformation, context: Context): void {
  for (const { ability, from, key } of abilitiesOf(spell.characteristics, "spell")) {
    if (!from) continue;
    if (from.keyword === "paradigm" && ability.effects[0]?.do === "delay" && repeatsParadigm(game, spell)) continue;
    game.engine.perform(game, { ...context, keyword: { name: from.keyword, key: keywordKey(key) } }, ability.effects);
  }
}

/**
 * If resolving this keyword ability counts as an action that other abilities can trigger on, returns that action's
 * event. `happened` lists the events of the resolution.
 */
function deedOf(
  game: Game,
  resolved: ObjectInformation,
  context: Context,
  happened: readonly PastEvent[],
): GameEvent | undefined {
  const { ability, announced } = resolved.object;
  const source = followObject(game.query(context), context.source);
  const deed = (name: ActionName, object = source): GameEvent => ({
    kind: "action",
    name,
    object,
    source,
    player: context.you,
  });
  if (!ability) return announced?.paid.gift ? deed("give a gift") : undefined;
  const grew = happened.some(({ kind, object }) => kind === "add counters" && object === source);
  switch ("name" in ability.definition && ability.definition.name) {
    case "gift":
      return deed("give a gift"); // 702.174c
    case "crew":
      return deed("become crewed"); // 702.122e
    case "firebending":
      return deed("firebend"); // 702.189b
    case "evolve":
      return grew ? deed("evolve") : undefined; // 702.100b
    case "training":
      return grew ? deed("train") : undefined; // 702.149c
    case "mentor":
      return deed("mentor", targetsOf(resolved).find(isObject)); // 702.134c
    case "champion": {
      const exiled = happened.find(
        (event) =>
          event.kind === "move" && event.how === undefined && event.to === "exile" && event.from === "battlefield",
      );
      return exiled?.was && deed("champion", exiled.was.object.id); // 702.72c
    }
    default:
      return undefined;
  }
}

/** `since` is how long the turn's history was when the resolution began. */
export function concludeKeyword(game: Game, resolved: ObjectInformation, context: Context, since: number): void {
  const definition = resolved.object.ability?.definition;
  if (definition?.kind === "activated" && definition.name === "craft") {
    const { materials, "more materials": more } = context.memory.saved;
    const crafted = permanent(game.view, followObject(game.query(context), context.source));
    if (crafted) noteUsedFor(game, crafted.object.id, "craft", [...(materials?.after ?? []), ...(more?.after ?? [])]);
  }
  const deed = deedOf(game, resolved, context, game.state.history.slice(since));
  if (deed) performEvents(game, [deed]);
}
