/** Prepared permanents, and the copies of their spells that wait in exile (723.3c). */

import { createObject, simpleCard } from "./events/zones.ts";
import type { Game } from "./game.ts";
import { permanent } from "./information.ts";
import { copiableValues } from "./layers/copiable.ts";
import type { ObjectInformation } from "./state/characteristics.ts";
import type { ObjectId } from "./state/ids.ts";
import type { GameObject } from "./state/object.ts";
import type { View } from "./view.ts";
import * as story from "./wording/story/game.ts";

/** The permanent that keeps this copy in exile. */
export function preparer(view: View, { id, preparedBy }: GameObject): ObjectInformation | undefined {
  const info = permanent(view, preparedBy);
  return info?.object.preparedCopy === id ? info : undefined;
}

export function unprepare(game: Game, id: ObjectId): void {
  const { prepared: _, ...marks } = game.state.objects[id]?.marks ?? {};
  game.updateObject(id, { marks, preparedCopy: undefined });
}

/** For a permanent marked "prepared" that has no copy yet. One without a prepare spell loses the mark. */
export function prepareCopy(game: Game, { object, characteristics }: ObjectInformation): void {
  const spell = copiableValues(game.state, object).prepareSpell;
  if (!spell) {
    unprepare(game, object.id);
    return;
  }
  const preparedCopy = createObject(game, {
    kind: "copy",
    card: simpleCard(spell),
    owner: characteristics.controller,
    zone: "exile",
    preparedBy: object.id,
  });
  game.updateObject(object.id, { preparedCopy });
  game.log("event", "723.3c", () => story.becomesPrepared(characteristics.name, spell.name));
}
