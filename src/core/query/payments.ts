/** Which payments an ability means when it asks whether a cost was paid (607.2i). */

import type { Payment } from "../../cards/index.ts";
import type { AbilityInstance, Context, GameObject } from "../state.ts";
import { followObject, type Query } from "./query.ts";

/** The key of the keyword that an ability is part of. A part's key is the keyword's key, a dot and a number. */
export function keywordKey(partKey: string): string {
  return partKey.slice(0, partKey.lastIndexOf("."));
}

export function keywordOf({ from, key }: AbilityInstance): Context["keyword"] {
  return from && { name: from.keyword, key: keywordKey(key) };
}

/** The costs that an object's other abilities ask about only where it has them printed (702.33e, 702.166c). */
const LINKED_TO_PRINTED: readonly Payment[] = ["kicker", "bargain"];

/**
 * A keyword counts only the payments made for that instance of it (702.56b). Another object that looks at the spell or
 * permanent counts them all.
 */
export function timesPaid(query: Query, { id, announced }: GameObject, name: Payment): number {
  const { source, keyword } = query.context;
  const payments = announced?.payments?.filter((payment) => payment.name === name) ?? [];
  const total = announced?.paid[name] ?? 0;
  if (payments.length === 0) return total;
  const own = id === source || id === followObject(query, source);
  const linked = payments.filter(
    ({ key, granted }) =>
      !own || (keyword?.name === name ? key === keyword.key : !granted || !LINKED_TO_PRINTED.includes(name)),
  );
  return linked.reduce((times, payment) => times + payment.times, 0);
}
