/** Reading an object's characteristics. */

import {
  type Ability,
  type CardType,
  type FaceDefinition,
  familyOf,
  type Keyword,
  type KeywordName,
  manaValueOf,
  PERMANENT_TYPES,
} from "../cards/index.ts";
import { expandKeyword } from "../cards/keywords/expand.ts";
import type { AbilityInstance, Characteristics, PlayerId } from "./state.ts";

/** An ability as an object has it: a keyword is followed by what it stands for. */
export function instanceWithParts(ability: Ability, key: string, granted?: number): AbilityInstance[] {
  const parts = ability.kind === "keyword" ? expandKeyword(ability) : [];
  const from = ability.kind === "keyword" ? ability : undefined;
  return [
    { ability, key, granted },
    ...parts.map((part, at): AbilityInstance => ({ ability: part, key: `${key}.${at}`, from, granted })),
  ];
}

export function instancesOf(abilities: readonly Ability[], prefix: string, granted?: number): AbilityInstance[] {
  return abilities.flatMap((ability, index) => instanceWithParts(ability, `${prefix}.${index}`, granted));
}

const printed = new WeakMap<FaceDefinition, Characteristics[]>();

export function printedCharacteristics(face: FaceDefinition, controller: PlayerId): Characteristics {
  let byController = printed.get(face);
  if (!byController) {
    byController = [];
    printed.set(face, byController);
  }
  byController[controller] ??= {
    name: face.name,
    manaCost: face.manaCost,
    manaValue: manaValueOf(face.manaCost),
    colors: face.colors,
    supertypes: face.supertypes,
    types: face.types,
    subtypes: face.subtypes,
    everyCreatureType: false,
    abilities: instancesOf(face.abilities, face.name),
    lostPrintedAbilities: false,
    power: face.power,
    toughness: face.toughness,
    loyalty: face.loyalty,
    defense: face.defense,
    controller,
    step: undefined,
  };
  return byController[controller];
}

export function isA(characteristics: Pick<Characteristics, "types">, type: CardType): boolean {
  return characteristics.types.includes(type);
}

export function hasSubtype(characteristics: Characteristics, subtype: string): boolean {
  return (
    characteristics.subtypes.includes(subtype) ||
    (characteristics.everyCreatureType && familyOf(subtype) === "creature")
  );
}

export function isPermanentCard(characteristics: Pick<Characteristics, "types">): boolean {
  return PERMANENT_TYPES.some((type) => isA(characteristics, type));
}

export function keywordsOf(characteristics: Characteristics, name: KeywordName): Keyword[] {
  return characteristics.abilities.flatMap(({ ability }) =>
    ability.kind === "keyword" && ability.keyword === name ? [ability] : [],
  );
}

/** Keywords that are a form of another (702.29f, 702.33c, 702.37b). */
const VARIANT_OF: Partial<Record<KeywordName, KeywordName>> = {
  "bands with other": "banding",
  typecycling: "cycling",
  multikicker: "kicker",
  megamorph: "morph",
  "commander ninjutsu": "ninjutsu",
  "trample over planeswalkers": "trample",
};

export function isFormOf({ keyword }: Keyword, name: KeywordName): boolean {
  return keyword === name || VARIANT_OF[keyword] === name;
}

export function has(characteristics: Characteristics, name: KeywordName): boolean {
  return characteristics.abilities.some(({ ability }) => ability.kind === "keyword" && isFormOf(ability, name));
}

/** The object's names. A split card has two (709.4a), and a face-down permanent has none. */
export function namesOf(characteristics: Characteristics): readonly string[] {
  return characteristics.name === "" ? [] : characteristics.name.split(" // ");
}

export type AbilityInstanceOf<Kind extends Ability["kind"]> = AbilityInstance & {
  readonly ability: Extract<Ability, { kind: Kind }>;
};

export function abilitiesOf<Kind extends Ability["kind"]>(
  characteristics: Pick<Characteristics, "abilities">,
  kind: Kind,
): AbilityInstanceOf<Kind>[] {
  return characteristics.abilities.filter(
    (instance): instance is AbilityInstanceOf<Kind> => instance.ability.kind === kind,
  );
}

/** A Saga's final chapter number, which is 0 if it has no chapter abilities. */
export function lastChapter(characteristics: Characteristics): number {
  return Math.max(
    0,
    ...abilitiesOf(characteristics, "triggered").flatMap(({ ability: { trigger } }) =>
      "chapters" in trigger ? trigger.chapters : [],
    ),
  );
}
