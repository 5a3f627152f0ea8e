/** What an object is or becomes: its types, colors and name (205.1). */

import {
  BASIC_LAND_TYPES,
  type CardType,
  type Change,
  COLORS,
  type Color,
  familyOf,
  subtypesOf,
  type TypeWords,
} from "../../../cards/index.ts";
import {
  flag,
  list,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  series,
  table,
  use,
  words,
} from "../../parser/combinators.ts";
import { properName } from "../../parser/names.ts";
import { typesIn } from "../../terms/filters.ts";
import type { Predicate, Setting } from "../../tree/meanings.ts";
import { cue, recalled } from "../nodes.ts";
import { stats } from "../nouns/numbers.ts";
import { cardType, cardTypePlural, color, subtype, subtypePlural, supertype } from "../nouns/type-words.ts";
import { baseStats, gain } from "./abilities.ts";

/** The parts of "a legendary 3/3 green Elk creature with haste". */
export interface Shape {
  readonly words: TypeWords;
  readonly colors?: readonly Color[] | undefined;
  /** Power and toughness, abilities and name. */
  readonly rest: readonly Change[];
}

const colors: Parser<readonly Color[]> = oneOf<readonly Color[]>(
  list(color, "and"),
  table({ colorless: [], "all colors": COLORS }),
);

const feature = oneOf<readonly Change[]>(
  baseStats,
  map(use("keywords"), (abilities) => [gain(abilities)]),
  table({ "all creature types": [{ change: "all creature types" }] }),
);

const features = map(many(feature, "and|,|, and"), (found) => found.flat());
const named = phrase`named ${properName}`((name): Change[] => [{ change: "name", name }]);
const tail = map(
  many(
    oneOf<readonly Change[]>(
      phrase`with ${features}`((found) => found),
      named,
    ),
  ),
  (found) => found.flat(),
);
const subtypes = oneOf(many(oneOf(subtype, subtypePlural)), series(subtype, "and"));

export const shape: Parser<Shape> =
  phrase`[a|an] ${optional(many(supertype))} ${optional(stats)} ${optional(colors)} ${optional(subtypes)} ${optional(many(oneOf(cardType, cardTypePlural)))} ${optional(tail)}`(
    (supertypes, size, colors, subtypes, types, rest = []) => {
      if (!supertypes && !size && !colors && !subtypes && !types) return undefined;
      const sized: Change[] = size ? [{ change: "set stats", ...size }] : [];
      return { words: { supertypes, types, subtypes }, colors, rest: [...sized, ...rest] };
    },
  );

interface Kept {
  readonly types?: true;
  readonly colors?: true;
}

export const kept: Parser<Kept> = oneOf<Kept>(
  phrase`in addition to (its|their|his|her) other ${table<Kept>({
    "[creature|land|card] types": { types: true },
    colors: { colors: true },
    "colors and [creature] types|types and colors": { types: true, colors: true },
  })}`((found) => found),
  phrase`(that's|that are) still [a|an] ${oneOf(cardType, cardTypePlural)}`(() => ({ types: true })),
);

function isArtifactCreature(types: readonly CardType[] = []): boolean {
  return types.length === 2 && types.includes("artifact") && types.includes("creature");
}

function typeChanges({ supertypes, types, subtypes }: TypeWords, keeps: boolean): Change[] {
  if (!supertypes && !types && !subtypes) return [];
  if (keeps || (!types && !subtypes)) return [{ change: "add types", supertypes, types, subtypes }];
  // 205.4b: a new supertype is one more, whatever happens to the other types.
  const added: Change[] = supertypes ? [{ change: "add types", supertypes }] : [];
  if (!isArtifactCreature(types)) return [...added, { change: "set types", types, subtypes }];
  // 205.1b: it keeps its card types, and all subtypes but the creature types that are replaced.
  const creatureTypes = subtypes?.filter((name) => familyOf(name) === "creature") ?? [];
  const others = subtypes?.filter((name) => familyOf(name) !== "creature") ?? [];
  const replaced: Change[] = creatureTypes.length > 0 ? [{ change: "set types", subtypes: creatureTypes }] : [];
  return [...added, { change: "add types", types, subtypes: others.length > 0 ? others : undefined }, ...replaced];
}

export function changesOf({ words, colors, rest }: Shape, keeps: Kept = {}): Change[] {
  // "All colors" names none of them.
  const implied = colors === COLORS ? "colors" : undefined;
  const painted: Change[] = colors ? [{ change: keeps.colors ? "add colors" : "set colors", colors, implied }] : [];
  return [...typeChanges(words, !!keeps.types), ...painted, ...rest];
}

/** "The chosen type" of a land is a basic land type. */
function chosenFor({ topic }: Setting): "creature type" | "basic land type" {
  const types = typesIn(topic?.filter);
  return types.includes("land") && !types.includes("creature") ? "basic land type" : "creature type";
}

/** Every set of one or more colors, the smallest first. */
const COLOR_COMBINATIONS = Array.from({ length: 2 ** COLORS.length - 1 }, (_, set) =>
  COLORS.filter((__, bit) => ((set + 1) >> bit) % 2 === 1),
).sort((first, second) => first.length - second.length);

const BASIC = [...BASIC_LAND_TYPES.keys()];
const setOrAdd = (keeps: Kept | undefined): "add types" | "set types" => (keeps?.types ? "add types" : "set types");

const complement: Parser<Predicate> = oneOf<Predicate>(
  phrase`${flag("also")} ${shape} ${optional(kept)} ${optional(tail)}`((also, found, keeps, more) => {
    if (more && !keeps) return undefined;
    return { changes: [...changesOf(found, also ? { types: true } : keeps), ...(more ?? [])] };
  }),
  phrase`${shape} and ${shape} ${kept}`((first, second, keeps) =>
    first.words.types && second.words.types
      ? { changes: [...changesOf(first, keeps), ...changesOf(second, keeps)] }
      : undefined,
  ),
  map(named, (changes) => ({ changes })),
  phrase`the chosen type ${optional(kept)}`((keeps, c) => ({
    changes: [{ change: setOrAdd(keeps), chosen: chosenFor(c) }],
  })),
  phrase`that type ${oneOf(recalled("creature type"), recalled("basic land type"))}`((_, c) => ({
    changes: [{ change: "set types", chosen: chosenFor(c) }],
  })),
  phrase`the chosen color ${optional(kept)}`((keeps) => ({
    changes: [{ change: keeps?.colors ? "add colors" : "set colors", colors: "chosen" }],
  })),
  phrase`every creature type`(() => ({ changes: [{ change: "all creature types" }] })),
  phrase`every nonbasic land type`(() => ({
    changes: [
      {
        change: "add types",
        subtypes: subtypesOf("land").filter((name) => !BASIC.includes(name)),
        implied: "subtypes",
      },
    ],
  })),
  phrase`every basic land type ${kept}`(() => ({
    changes: [{ change: "add types", subtypes: BASIC, implied: "subtypes" }],
  })),
  phrase`the color or colors of your choice`(() => ({
    changes: [],
    options: COLOR_COMBINATIONS.map((colors) => [{ change: "set colors", colors, implied: "colors" }]),
  })),
  phrase`the color of your choice`(() => ({
    changes: [],
    options: COLORS.map((one) => [{ change: "set colors", colors: [one], implied: "colors" }]),
  })),
  phrase`the basic land type of your choice ${optional(kept)}`((keeps) => ({
    changes: [],
    options: BASIC.map((name) => [{ change: setOrAdd(keeps), subtypes: [name], implied: "subtypes" }]),
  })),
);

export const typeRemoved: Parser<Change> = oneOf<Change>(
  phrase`[a|an] ${oneOf(cardType, cardTypePlural)}`((type) => ({ change: "remove types", types: [type] })),
  map(supertype, (type) => ({ change: "remove types", supertypes: [type] })),
);

export const being: Parser<Predicate> = oneOf<Predicate>(
  phrase`${oneOf(words("is|are|'s"), cue("becomes", words("become(s)")))} ${complement}`((_, found) => found),
  phrase`(isn't|aren't|is not|'s not|is no longer|are no longer|'s no longer) ${typeRemoved}`((change) => ({
    changes: [change],
  })),
  phrase`(gain|gains) all creature types`(() => ({ changes: [{ change: "all creature types" }] })),
  phrase`(gain|gains) all basic land types`(() => ({
    changes: [{ change: "add types", subtypes: BASIC, implied: "subtypes" }],
  })),
  phrase`lose(s) all ${table({ creature: "creature", land: "land" })} types`((family) => ({
    changes: [{ change: "remove types", family }],
  })),
);
