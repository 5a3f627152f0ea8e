/** The options of a play that the game asks about when they are left out. */
export const ANNOUNCED = ["x", "modes", "targets", "kicked", "paying", "using", "face"] as const;
export type Announced = (typeof ANNOUNCED)[number];
