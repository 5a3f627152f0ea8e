/** The game's closed lists of words. */

export const COLORS = ["W", "U", "B", "R", "G"] as const;
export type Color = (typeof COLORS)[number];

export const MANA_TYPES = [...COLORS, "C"] as const;
export type ManaType = (typeof MANA_TYPES)[number];

export const COLOR_NAMES: Readonly<Record<ManaType, string>> = {
  W: "white",
  U: "blue",
  B: "black",
  R: "red",
  G: "green",
  C: "colorless",
};

export const PERMANENT_TYPES = ["artifact", "battle", "creature", "enchantment", "land", "planeswalker"] as const;
export const CARD_TYPES = ["kindred", ...PERMANENT_TYPES, "instant", "sorcery"] as const;
export type CardType = (typeof CARD_TYPES)[number];

export const SUPERTYPES = ["basic", "legendary", "snow", "world"] as const;
export type Supertype = (typeof SUPERTYPES)[number];

export const ZONES = ["battlefield", "hand", "library", "graveyard", "exile", "stack", "command"] as const;
export type Zone = (typeof ZONES)[number];

/** In turn order. The main phases have no steps, and stand here as one each. */
export const STEPS = [
  "untap",
  "upkeep",
  "draw",
  "precombat main",
  "beginning of combat",
  "declare attackers",
  "declare blockers",
  "first-strike damage",
  "combat damage",
  "end of combat",
  "postcombat main",
  "end",
  "cleanup",
] as const;
export type Step = (typeof STEPS)[number];

/**
 * Colors and subtypes in a definition stand for words printed on the card, which a text-changing effect can change
 * (612.2). A part marked with one of these has that field worked out from other words, such as "outlaw" or "each color".
 */
export type Implied = "colors" | "subtypes";

export type Comparison = "<" | "<=" | "=" | ">=" | ">";

/** What "choose a ..." can ask for. The object remembers the answer for its other abilities (607.2d). */
export type Choice =
  | "color"
  | "creature type"
  | "card type"
  | "basic land type"
  | "land type"
  | "name"
  | "player"
  | "permanent"
  | "number"
  | "word";
