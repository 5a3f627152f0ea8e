/** Space sculptor's sectors (702.158). */

import { SECTORS } from "../../cards/index.ts";
import { offerWords, pickOne } from "../ask.ts";
import { has, isA } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { playersFrom } from "../players.ts";
import type { ObjectInformation } from "../state.ts";
import * as prompts from "../wording/prompts/state-based.ts";

const hasSector = ({ object }: ObjectInformation): boolean => SECTORS.some((sector) => sector in object.marks);

/** 704.5u: players without a space sculptor choose sectors first. Returns whether any creature got a sector. */
export function assignSectors(game: Game, permanents: readonly ObjectInformation[]): boolean {
  const sculptors = permanents
    .filter(({ characteristics }) => has(characteristics, "space sculptor"))
    .map(({ characteristics }) => characteristics.controller);
  if (sculptors.length === 0) {
    const lingering = game.state.zones.stack.some((id) => {
      const source = game.state.objects[id]?.ability?.context.source;
      return source !== undefined && has(currentOrLastKnown(game.view, source).characteristics, "space sculptor");
    });
    for (const { object } of lingering ? [] : permanents.filter(hasSector)) {
      game.updateObject(object.id, {
        marks: Object.fromEntries(
          Object.entries(object.marks).filter(([mark]) => !SECTORS.some((sector) => sector === mark)),
        ),
      });
    }
    return false;
  }
  const waiting = permanents.filter((info) => isA(info.characteristics, "creature") && !hasSector(info));
  for (const player of playersFrom(game.state).sort(
    (first, second) => Number(sculptors.includes(first)) - Number(sculptors.includes(second)),
  )) {
    for (const { object } of waiting.filter(({ characteristics }) => characteristics.controller === player)) {
      const sector = pickOne(
        game,
        { player, rule: "704.5u", prompt: () => prompts.whichSector(game.view, object.id) },
        offerWords(SECTORS),
      );
      game.updateObject(object.id, { marks: { ...object.marks, [String(sector)]: 0 } });
    }
  }
  return waiting.length > 0;
}
