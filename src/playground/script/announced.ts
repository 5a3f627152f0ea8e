/** The choices that are announced with a play. The game asks for any that a script leaves out. */
export const ANNOUNCED = ["x", "modes", "targets", "kicked", "paying", "using", "face"] as const;
export type Announced = (typeof ANNOUNCED)[number];
