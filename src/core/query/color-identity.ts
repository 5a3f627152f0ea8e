import { COLORS, type Color, ZONES } from "../../cards/index.ts";
import { wordsWithin } from "../../cards/walk.ts";
import type { PlayerId } from "../state/ids.ts";
import type { GameObject } from "../state/object.ts";
import type { State } from "../state.ts";

export function commandersOf(state: State, player: PlayerId): GameObject[] {
  return ZONES.flatMap((zone) => state.zones[zone]).flatMap((id) => {
    const object = state.objects[id];
    return object?.commander && object.owner === player ? [object] : [];
  });
}

/** 903.4: the colors in the mana symbols and color indicators of the player's commanders. */
export function colorIdentity(state: State, player: PlayerId): Color[] {
  const faces = commandersOf(state, player).flatMap(({ card }) => card.faces);
  // A cost's symbols are a string, and those of mana to be added are a list.
  const symbols = wordsWithin(faces)
    .flatMap(([field, word]) =>
      field === "options" || (/^mana(Cost)?$/.test(field) && word.startsWith("{")) ? [word] : [],
    )
    .join("");
  return COLORS.filter((color) => symbols.includes(color) || faces.some((face) => face.colors.includes(color)));
}
