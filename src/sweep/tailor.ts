/** Props made to fit the filters in a card's abilities, for a card that the usual props leave idle. */

import { type Ability, type CardDefinition, type CardType, type Filter, familyOf } from "../cards/index.ts";
import { same } from "../cards/same.ts";
import { look } from "../cards/visit.ts";
import { simpleCard } from "../core/events/zones.ts";
import type { Placement } from "../core/setup.ts";
import type { AbilityInstance } from "../core/state.ts";
import { flattened } from "../staging/filters.ts";

export interface Fitted {
  readonly card: CardDefinition;
  readonly placement: Placement;
}

/** The fields of a filter that a prop can be made to fit. */
const FITTED: readonly (keyof Filter)[] = [
  "types",
  "supertypes",
  "subtypes",
  "colors",
  "keywords",
  "compare",
  "counter",
  "status",
  "name",
  "anyOf",
  "allOf",
];
const MOST_PROPS = 4;

/** The filters that ask for something, which leaves out those that say what to exclude. */
function filtersIn(abilities: readonly Ability[]): Filter[] {
  const excluded = new Set<Filter>();
  const found: Filter[] = [];
  look("abilities", abilities, {
    filter(filter): "skip" | undefined {
      if (excluded.has(filter)) return "skip";
      for (const other of filter.noneOf ?? []) excluded.add(other);
      if (FITTED.some((field) => filter[field] !== undefined)) found.push(flattened(filter));
      return undefined;
    },
  });
  return found;
}

function sized({ compare = [] }: Filter, wanted: string): number {
  const { op = "=", to = 2 } = compare.find(({ stat }) => stat === wanted) ?? {};
  if (typeof to !== "number") return op.startsWith(">") ? 7 : 1;
  return Math.max(0, to + (op === ">" ? 1 : op === "<" ? -1 : 0));
}

function typesOf({ types = [], subtypes = [] }: Filter): CardType[] {
  const implied = subtypes.map((subtype) => familyOf(subtype) ?? "creature");
  const all = new Set([...types, ...implied.map((family) => (family === "spell" ? "instant" : family))]);
  if (all.has("sorcery")) all.delete("instant");
  return all.size > 0 ? [...all] : ["creature"];
}

function fit(filter: Filter): Fitted {
  const { supertypes = [], subtypes = [], status = [], keywords = [], counter, kind } = filter;
  const types = typesOf(filter);
  const colors =
    filter.colors ?? (status.includes("multicolored") ? ["W", "U"] : status.includes("monocolored") ? ["R"] : []);
  const abilities = keywords.map(
    (keyword): Ability => ({ kind: "keyword", keyword, amount: 1, cost: { mana: "{1}" }, filter: { types: ["land"] } }),
  );
  if (subtypes.includes("Aura"))
    abilities.push({ kind: "keyword", keyword: "enchant", filter: { types: ["creature"] } });
  const card = simpleCard({
    name: filter.name ?? `Prop ${[...subtypes, ...types].join(" ")}`,
    manaCost: types.includes("land")
      ? ""
      : `${status.includes("X in cost") ? "{X}" : ""}{${sized(filter, "mana value")}}`,
    colors,
    supertypes,
    types,
    subtypes,
    abilities,
    ...(types.includes("creature") && {
      power: sized(filter, "power"),
      toughness: Math.max(1, sized(filter, "toughness")),
    }),
    ...(types.includes("planeswalker") && { loyalty: 4 }),
    ...(types.includes("battle") && { defense: 4 }),
  });
  const counted = counter === "any" || status.includes("modified") ? "+1/+1" : counter;
  const placement = {
    token: kind === "token",
    tapped: status.includes("tapped"),
    faceDown: status.includes("face down"),
    summoningSick: status.includes("entered this turn"),
    counters: counted ? { [counted]: 1 } : undefined,
  };
  return { card, placement };
}

export function tailor(abilities: readonly AbilityInstance[]): Fitted[] {
  const fitted = filtersIn(abilities.map(({ ability }) => ability)).map(fit);
  return fitted.filter((one, index) => fitted.findIndex((other) => same(one, other)) === index).slice(0, MOST_PROPS);
}
