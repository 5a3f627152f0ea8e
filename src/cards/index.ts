/** The vocabulary in which every card is written. */

export type * from "./ability.ts";
export type * from "./continuous.ts";
export type * from "./cost.ts";
export * from "./definition.ts";
export * from "./edition-words.ts";
export type * from "./effect.ts";
export * from "./event.ts";
export * from "./keyword.ts";
export type * from "./mana.ts";
export * from "./mana-cost.ts";
export * from "./marks.ts";
export * from "./meld-pairs.ts";
export * from "./selection.ts";
export * from "./subtypes.ts";
export * from "./terms.ts";
