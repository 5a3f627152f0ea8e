import { COLORS, type Color, type FaceDefinition, ZONES } from "../../cards/index.ts";
import { look } from "../../cards/visit.ts";
import type { PlayerId } from "../state/ids.ts";
import { type Component, componentsOf, type State } from "../state.ts";

export function commandersOf(state: State, player: PlayerId): Component[] {
  return ZONES.flatMap((zone) => state.zones[zone]).flatMap((id) => {
    const object = state.objects[id];
    return object ? componentsOf(object).filter(({ commander, owner }) => commander && owner === player) : [];
  });
}

/** A game is one of Commander if it was set up as one, or if any player has a commander. */
export function isCommanderGame(state: State): boolean {
  return state.commanderVariant || state.players.some((_, seat) => commandersOf(state, seat as PlayerId).length > 0);
}

/** 903.4: the colors in the mana symbols and color indicators of the player's commanders. */
export function colorIdentity(state: State, player: PlayerId): Color[] {
  return identityOf(commandersOf(state, player).flatMap(({ card }) => card.faces));
}

export function identityOf(faces: readonly FaceDefinition[]): Color[] {
  const found: string[] = [];
  for (const face of faces) {
    look("face", face, {
      symbols: (text) => found.push(text),
      amount: (amount) => typeof amount === "object" && amount.amount === "mana spent" && found.push(amount.type ?? ""),
      mana: (mana) => mana.mana === "listed" && found.push(...mana.options.flat()),
    });
  }
  const symbols = found.join("");
  return COLORS.filter((color) => symbols.includes(color) || faces.some((face) => face.colors.includes(color)));
}
