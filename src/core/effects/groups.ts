/** What must hold of several objects that are chosen or found together. */

import type { AsAGroup } from "../../cards/index.ts";
import { currentOrLastKnown } from "../information.ts";
import { sum } from "../query/amounts.ts";
import { compare, qualitiesOf, statOf } from "../query/filters.ts";
import type { Query } from "../query/query.ts";
import { Refusal } from "../refusal.ts";
import type { Entity } from "../state.ts";
import { isObject } from "../state.ts";
import { mustDiffer, wrongTotal } from "../wording/refusals/effects.ts";

function worths(query: Query, { stat }: NonNullable<AsAGroup["total"]>, group: readonly Entity[]): number[] {
  return group.filter(isObject).map((id) => statOf(currentOrLastKnown(query.view, id), stat) ?? 0);
}

/** Whether some of the candidates could make up a total that has a lower bound. */
export function canReachTotal(query: Query, { total }: AsAGroup, candidates: readonly Entity[]): boolean {
  return (
    total?.op !== ">=" || sum(worths(query, total, candidates).filter((worth) => worth > 0)) >= query.amount(total.to)
  );
}

export function requireGroup(
  query: Query,
  { total, differing }: AsAGroup,
  group: readonly Entity[],
  rule: string,
): void {
  if (total && !compare(sum(worths(query, total, group)), total.op, query.amount(total.to)))
    throw new Refusal(wrongTotal(total, query.amount(total.to)), rule);
  if (!differing) return;
  const values = group
    .filter(isObject)
    .flatMap((id) => qualitiesOf(currentOrLastKnown(query.view, id).characteristics, differing));
  if (new Set(values).size < values.length) throw new Refusal(mustDiffer(differing), rule);
}
