/** Making references, and telling their kinds apart. */

import type { Amount, Filter, Ref } from "../../cards/index.ts";

type Compound = Extract<Ref, object>;

export function isRef<Kind extends Compound["ref"]>(
  ref: Ref | undefined,
  kind: Kind,
): ref is Compound & { readonly ref: Kind } {
  return typeof ref === "object" && ref.ref === kind;
}

export function saved(name: string): Ref {
  return { ref: "saved", name };
}

/** The name that a reference or an amount reads, if it is of something saved. */
export function nameRead(part: Ref | Amount | undefined): string | undefined {
  if (typeof part !== "object") return undefined;
  if ("ref" in part) return part.ref === "saved" || part.ref === "rest" ? part.name : undefined;
  return part.amount === "saved" ? part.name : undefined;
}

/** The number that the effect which saved these came to. */
export function savedAmount(ref: Ref): Amount | undefined {
  const name = nameRead(ref);
  return name === undefined ? undefined : { amount: "saved", name };
}

/** The cards of an earlier effect that are still where it left them. */
export function remaining(ref: Ref): Ref {
  return isRef(ref, "saved") ? { ref: "rest", name: ref.name } : ref;
}

/** The filter of a reference to all that match one. */
export function filterListed(ref: Ref | undefined): Filter | undefined {
  return isRef(ref, "all") ? ref.filter : undefined;
}

/** Whether it is the target with this index or a later one. */
export function isTargetFrom(index: number, ref: Ref): boolean {
  return isRef(ref, "target") && ref.index >= index;
}

/** "An opponent", whom you pick as the effect happens. */
export const AN_OPPONENT: Ref = { ref: "chosen", from: "each opponent", count: 1 };

/** Whether it names a whole set of players, as "each opponent" does. */
export function isEachOfPlayers(ref: Ref | undefined): boolean {
  return ref === "each player" || ref === "each opponent" || ref === "each other player";
}
