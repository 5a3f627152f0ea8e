/** Whether the same words would mean something else on another object. */

import type { Modification } from "./continuous.ts";
import type { Ref } from "./selection.ts";
import { somePart } from "./visit.ts";

const OWN_REFS: readonly Ref[] = [
  "self",
  "attached",
  "chosen player",
  "exiled with self",
  "put by self",
  "assimilated with self",
  "paired with self",
  "banded with self",
];

/** Whether the modifications refer to their own source, to its targets and choices, or to what it has saved. */
export function dependsOnSource(modifications: readonly Modification[]): boolean {
  return somePart("modifications", modifications, {
    ref: (ref) => (typeof ref === "string" ? OWN_REFS.includes(ref) : ref.ref === "target" || ref.ref === "chosen"),
    savedName: () => true,
    amount: (amount) =>
      typeof amount === "object"
        ? amount.amount === "devotion" && amount.colors === "chosen"
        : amount === "chosen number",
    filter: ({ chosen }) => chosen !== undefined,
    change: (change) =>
      ("chosen" in change && change.chosen !== undefined) || ("colors" in change && change.colors === "chosen"),
    mana: ({ mana }) => mana === "chosen color",
    pattern: ({ mana }) => mana === "chosen color",
    modification: (modification) => modification.mod === "mana" && modification.type === "chosen color",
  });
}
