/** The cards that meld (713.2). */

export interface MeldPair {
  /** The card with the ability that melds the two. */
  readonly melder: string;
  readonly counterpart: string;
  /** The name on their combined back faces. */
  readonly melded: string;
}

export const MELD_PAIRS: readonly MeldPair[] = [
  { melder: "Graf Rats", counterpart: "Midnight Scavengers", melded: "Chittering Host" },
  { melder: "Hanweir Battlements", counterpart: "Hanweir Garrison", melded: "Hanweir, the Writhing Township" },
  {
    melder: "Gisela, the Broken Blade",
    counterpart: "Bruna, the Fading Light",
    melded: "Brisela, Voice of Nightmares",
  },
  { melder: "Mishra, Claimed by Gix", counterpart: "Phyrexian Dragon Engine", melded: "Mishra, Lost to Phyrexia" },
  { melder: "Urza, Lord Protector", counterpart: "The Mightstone and Weakstone", melded: "Urza, Planeswalker" },
  { melder: "Titania, Voice of Gaea", counterpart: "Argoth, Sanctum of Nature", melded: "Titania, Gaea Incarnate" },
  { melder: "Vanille, Cheerful l'Cie", counterpart: "Fang, Fearless l'Cie", melded: "Ragnarok, Divine Deliverance" },
];

/** The pair that has this name on a front face or on its combined back face. */
export function meldPairOf(name: string): MeldPair | undefined {
  return MELD_PAIRS.find((pair) => Object.values(pair).includes(name));
}
