/** Whether a card, as it is printed, is the sort of thing that a filter asks for. */

import { type FaceDefinition, type Filter, familyOf, manaValueOf, type Ref } from "../cards/index.ts";
import { compare } from "../core/query/filters.ts";

/** One way to satisfy it, as a filter without parts. */
export function flattened(filter: Filter): Filter {
  const parts = [...(filter.allOf ?? []), ...(filter.anyOf?.slice(0, 1) ?? [])].map(flattened);
  return Object.assign({}, filter, ...parts);
}

/** What the reference picks out, if it is all the objects of some kind. */
export function filterOf(ref: Ref): Filter | undefined {
  if (typeof ref === "string") return undefined;
  if (ref.ref !== "where") return ref.ref === "all" ? ref.filter : undefined;
  const { of, condition } = ref;
  const among = filterOf(of);
  return among && condition.test === "matches" && condition.what === "each" ? { ...among, ...condition.filter } : among;
}

function hasKeyword({ abilities }: FaceDefinition, name: string): boolean {
  return abilities.some((ability) => ability.kind === "keyword" && ability.keyword === name);
}

/** What the face alone settles about each thing that the filter asks. */
function verdicts(face: FaceDefinition, filter: Filter): boolean[] {
  const stats: Partial<Record<string, number>> = {
    power: face.power,
    toughness: face.toughness,
    "mana value": manaValueOf(face.manaCost),
  };
  const colors = face.colors.length;
  const statuses: Partial<Record<string, boolean>> = {
    colorless: colors === 0,
    monocolored: colors === 1,
    multicolored: colors > 1,
  };
  const isEveryType = (type: string): boolean => familyOf(type) === "creature" && hasKeyword(face, "changeling");
  return [
    ...(filter.types ?? []).map((type) => face.types.includes(type)),
    ...(filter.supertypes ?? []).map((type) => face.supertypes.includes(type)),
    ...(filter.subtypes ?? []).map((type) => face.subtypes.includes(type) || isEveryType(type)),
    ...(filter.colors ?? []).map((color) => face.colors.includes(color)),
    ...(filter.keywords ?? []).map((keyword) => hasKeyword(face, keyword)),
    ...(filter.status ?? []).flatMap((status) => statuses[status] ?? []),
    ...(filter.name === undefined ? [] : [filter.name === face.name]),
    ...(filter.manaCost === undefined ? [] : [filter.manaCost === face.manaCost]),
    ...(filter.compare ?? []).flatMap(({ stat, op, to }) =>
      typeof to === "number" && stat in stats ? [compare(stats[stat] ?? Number.NaN, op, to)] : [],
    ),
    ...(filter.allOf ?? []).map((part) => suits(face, part)),
    ...(filter.anyOf ? [filter.anyOf.some((part) => suits(face, part))] : []),
    ...(filter.noneOf ?? []).flatMap((part) => (verdicts(face, part).length > 0 ? [!suits(face, part)] : [])),
  ];
}

/** Whatever depends on the game, such as who controls it or its being tapped, is taken to hold. */
export function suits(face: FaceDefinition, filter: Filter): boolean {
  return verdicts(face, filter).every(Boolean);
}

/** Whether the face suits the filter for something that is printed on it, and not only because nothing rules it out. */
export function fitsClosely(face: FaceDefinition, filter: Filter): boolean {
  const all = verdicts(face, filter);
  return all.length > 0 && all.every(Boolean);
}

/** Whether it has the card types asked for, so that a player might think that it suits. */
export function looksSuited(face: Pick<FaceDefinition, "types">, filter: Filter): boolean {
  const families = (filter.subtypes ?? []).flatMap((subtype) => familyOf(subtype) ?? []);
  return (
    [...(filter.types ?? []), ...families].every((type) => type === "spell" || face.types.includes(type)) &&
    !filter.noneOf?.some(({ types }) => types?.every((type) => face.types.includes(type))) &&
    (filter.allOf ?? []).every((part) => looksSuited(face, part)) &&
    (filter.anyOf?.some((part) => part.is !== "self" && looksSuited(face, part)) ?? true)
  );
}
