/** The designations that objects and players can have. */

export const SECTORS = ["alpha sector", "beta sector", "gamma sector"] as const;

/** An object loses its marks when it changes zones. */
export type ObjectMark =
  | "foretold"
  | "harnessed"
  | "monstrous"
  | "plotted"
  | "prepared"
  | "renowned"
  | "Ring-bearer"
  | "saddled"
  | "solved"
  | "suspected"
  | "warped"
  /** A Class has the mark of each level that it has gained. */
  | `level ${number}`
  | (typeof SECTORS)[number];

export type PlayerMark =
  | "city's blessing"
  | "completed a dungeon"
  | "enduring story"
  /** The player's emblem named The Ring has at least this many abilities. */
  | `Ring's ability ${number}`;
