/** Putting filters together, and asking what they imply. */

import { type CardType, type Filter, familyOf, PERMANENT_TYPES, type Ref } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";

const LISTS = new Set("types supertypes subtypes colors status keywords compare allOf noneOf".split(" "));

/** A filter that holds where all of them do. */
export function merge(...filters: readonly (Filter | undefined)[]): Filter {
  const merged: Record<string, unknown> = {};
  const extra: Filter[] = [];
  for (const filter of filters) {
    for (const key in filter) {
      const value = filter[key as keyof Filter];
      const held = merged[key];
      if (value === undefined || same(held, value)) continue;
      if (held === undefined) merged[key] = value;
      else if (LISTS.has(key)) merged[key] = [...(held as unknown[]), ...(value as unknown[])];
      else extra.push({ [key]: value });
    }
  }
  const filter = merged as Filter;
  return extra.length > 0 ? { ...filter, allOf: [...(filter.allOf ?? []), ...extra] } : filter;
}

export function anyOf(filters: readonly Filter[]): Filter {
  return filters.length === 1 ? (filters[0] as Filter) : { anyOf: filters };
}

export function not(filter: Filter): Filter {
  return { noneOf: [filter] };
}

export const PERMANENT_TYPED: Filter = anyOf(PERMANENT_TYPES.map((type) => ({ types: [type] })));

export const HISTORIC: Filter = anyOf([{ types: ["artifact"] }, { supertypes: ["legendary"] }, { subtypes: ["Saga"] }]);

export const RING_BEARER: Filter = { types: ["creature"], mark: "Ring-bearer", controller: "you" };

export function all(filter: Filter): Ref {
  return { ref: "all", filter };
}

/** The card types that a filter names or that its subtypes belong to, in any of its alternatives. */
export function typesIn(filter: Filter | undefined): CardType[] {
  if (!filter) return [];
  const families = (filter.subtypes ?? []).map(familyOf).filter((family) => family !== undefined && family !== "spell");
  return [...(filter.types ?? []), ...families, ...[...(filter.anyOf ?? []), ...(filter.allOf ?? [])].flatMap(typesIn)];
}

/** Cards have no default zone, so a list of them must say where they are. */
export function isListable(filter: Filter): boolean {
  if (filter.zone !== undefined || filter.is !== undefined) return true;
  return filter.kind !== "card" && (filter.kind !== undefined || typesIn(filter).length > 0 || !!filter.status);
}

/** Objects that an effect acted on may have left, and are then read as they last were: no longer "permanents". */
export function amongDone(filter: Filter): Filter {
  const { kind, ...rest } = filter;
  if (filter.is === undefined || (kind !== "permanent" && kind !== "spell")) return filter;
  return kind === "spell" ? rest : merge(rest, PERMANENT_TYPED);
}

const STACK_KINDS: readonly Filter["kind"][] = ["spell", "ability", "activated", "triggered"];

export function isStackKind(filter: Filter | undefined): boolean {
  return STACK_KINDS.includes(filter?.kind);
}
