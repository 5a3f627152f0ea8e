/**
 * How much each kind of point is worth telling. One card plainly working on another is about 5, and what players argue
 * about is near 10. Each reason has a weight of its own on the same scale.
 */
export const WEIGHT = {
  /** A player chooses the order of two replacement effects. */
  ordered: 10,
  /** Both cards replace one event, or one changes the other's target. */
  bothReplace: 9,
  redirected: 9,
  /** A play is illegal, something can't be done, or the game's result changes. */
  forbidden: 8.5,
  /** A play is legal only thanks to the other card, or a card that is just there replaces an event or changes a number. */
  allowed: 8,
  changed: 8,
  /** Something doesn't happen, a trigger fires only thanks to the other card, or two changes to a number add up. */
  stopped: 7.5,
  /** A response takes a target away, an asked card becomes something else, or a block is illegal because of both cards. */
  upset: 7,
  /** Something more happens. */
  added: 6.5,
  /** The same kinds of thing, where they happen to a prop or are what anyone would expect. */
  expected: 5.5,
  /** One card does its job on the other. */
  plain: 5,
  /** One card picks the other out, counts it, or only changes its size. */
  slight: 4.5,
  /** Both trigger on one event, or one merely uses the other. */
  faint: 4,
  /** Told only if there is nothing else. */
  lastResort: 3,
  /** A lighter point isn't worth a situation. */
  least: 2.5,
} as const;
