/** How a script, and the page that writes one, refer to the game's objects, players and refusals. */

import { currentOrLastKnown } from "../../core/information.ts";
import { type Entity, isPlayer } from "../../core/state.ts";
import type { View } from "../../core/view.ts";
import { nameOf } from "../../core/wording/names.ts";
import { newest } from "../handles.ts";
import { renumberCited, renumberText } from "../renumbering.ts";
import { cardsIn, type Seating } from "../seating.ts";
import type { Reason, Thing } from "./views.ts";

/** A script expression for the object or player. */
export function codeFor(seating: Seating, entity: Entity): string {
  const { session, handles } = seating;
  const { view, state } = session;
  const id = isPlayer(entity) ? entity : newest(state, currentOrLastKnown(view, entity).object.key);
  const named = handles.names.get(handles.for(id));
  if (named) return named;
  if (isPlayer(id)) return nameOf(view, id).toLowerCase();
  const { object, characteristics } = currentOrLastKnown(view, id);
  if (object.ability) return `game.stack[${state.zones.stack.toReversed().indexOf(id)}]`;
  if (object.zone === "outside" || !state.objects[id]) return JSON.stringify(nameOf(view, entity));
  const name = object.card.faces[0].name;
  const index = cardsIn(seating, characteristics.controller, object.zone)
    .filter((other) => other.object.card.faces[0].name === name || other.characteristics.name === name)
    .findIndex((other) => other.object.id === id);
  return `${codeFor(seating, characteristics.controller)}.card(${JSON.stringify(name)}, "${object.zone}"${index > 0 ? `, ${index}` : ""})`;
}

export function thingOf(view: View, entity: Entity): Thing {
  return isPlayer(entity) ? `player ${entity}` : `object ${currentOrLastKnown(view, entity).object.key}`;
}

export function reasonOf({ renumbering }: Seating, { message, rule }: { message: string; rule?: string }): Reason {
  return renumberCited({ text: renumberText(message, renumbering), rule }, renumbering);
}
