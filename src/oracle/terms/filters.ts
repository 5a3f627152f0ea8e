/** Putting filters together, and asking what they imply. */

import { type CardType, type Filter, familyOf, PERMANENT_TYPES, type Ref } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";

/** Fields whose items must all hold, so that two of them join into one. */
const LISTS = [
  "types",
  "supertypes",
  "subtypes",
  "colors",
  "status",
  "keywords",
  "compare",
  "allOf",
  "noneOf",
] as const;
const IS_LIST: ReadonlySet<keyof Filter> = new Set(LISTS);

type Draft = { -readonly [Key in keyof Filter]: Filter[Key] };

/** Adds one field of a filter to the draft. False where the draft already has something else there. */
function addField<Key extends keyof Filter>(draft: Draft, key: Key, value: Draft[Key]): boolean {
  const held = draft[key];
  if (value === undefined || same(held, value)) return true;
  if (held === undefined) draft[key] = value;
  else if (IS_LIST.has(key) && Array.isArray(held)) Object.assign(draft, { [key]: held.concat(value) });
  else return false;
  return true;
}

/** A filter that holds where all of them do. */
export function merge(...filters: readonly (Filter | undefined)[]): Filter {
  const filter: Draft = {};
  const extra: Filter[] = [];
  for (const part of filters) {
    for (const name in part) {
      const key = name as keyof Filter;
      if (!addField(filter, key, part[key])) extra.push({ [key]: part[key] });
    }
  }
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

/**
 * Whether the filter says enough for its objects to be listed. A filter for cards must give a zone, since cards have no
 * default one.
 */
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
