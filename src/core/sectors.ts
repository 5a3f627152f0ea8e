/** Space sculptor's sectors (702.158). */

import { offerWords, pickOne } from "./ask.ts";
import type { Game } from "./game.ts";
import { nameOf, playersFrom, recall } from "./lens.ts";
import type { Seen } from "./state.ts";
import { has, isA } from "./traits.ts";

const SECTORS = ["alpha sector", "beta sector", "gamma sector"];

const hasSector = ({ object }: Seen): boolean => SECTORS.some((sector) => sector in object.marks);

/** 704.5u: those without a space sculptor pick first. Returns whether any creature got a sector. */
export function assignSectors(game: Game, permanents: readonly Seen[]): boolean {
  const sculptors = permanents
    .filter(({ traits }) => has(traits, "space sculptor"))
    .map(({ traits }) => traits.controller);
  if (sculptors.length === 0) {
    const lingering = game.state.zones.stack.some((id) => {
      const source = game.state.objects[id]?.ability?.context.source;
      return source !== undefined && has(recall(game.view, source).traits, "space sculptor");
    });
    for (const { object } of lingering ? [] : permanents.filter(hasSector)) {
      game.updateObject(object.id, {
        marks: Object.fromEntries(Object.entries(object.marks).filter(([mark]) => !SECTORS.includes(mark))),
      });
    }
    return false;
  }
  const waiting = permanents.filter((seen) => isA(seen.traits, "creature") && !hasSector(seen));
  for (const player of playersFrom(game.state).sort(
    (first, second) => Number(sculptors.includes(first)) - Number(sculptors.includes(second)),
  )) {
    for (const { object } of waiting.filter(({ traits }) => traits.controller === player)) {
      const sector = pickOne(
        game,
        { player, rule: "704.5u", prompt: () => `Which sector is ${nameOf(game.view, object.id)} in?` },
        offerWords(SECTORS),
      );
      game.updateObject(object.id, { marks: { ...object.marks, [String(sector)]: 0 } });
    }
  }
  return waiting.length > 0;
}
