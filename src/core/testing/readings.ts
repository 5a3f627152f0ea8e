/** Short ways to read the board for a claim. */

import type { Card, Player } from "../../scenario/api.ts";

/** Power and toughness, such as "2/3". */
export function size({ power, toughness }: Card): string {
  return `${power}/${toughness}`;
}

/** How many of the player's permanents have this in their name. */
export function count(player: Player, name: string): number {
  return player.cards("battlefield").filter((each) => each.includes(name)).length;
}

/** The tokens that the player controls. */
export function tokens(player: Player): Card[] {
  const names = player.cards("battlefield");
  return names
    .map((name, at) => player.card(name, "battlefield", names.slice(0, at).filter((other) => other === name).length))
    .filter((card) => card.token);
}

/** Each token's size and colors, and which of these types and keywords it has, such as "1/1 W Spirit flying". */
export function tokensOf(player: Player, ...words: string[]): string[] {
  return tokens(player).map((token) =>
    [
      size(token),
      token.colors.join("") || "colorless",
      ...words.filter((word) => token.is(word) || token.has(word)),
    ].join(" "),
  );
}
