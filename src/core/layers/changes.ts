/** What each change does to one object's characteristics. */

import {
  type Ability,
  BASIC_LAND_TYPES,
  type CardType,
  type Change,
  COLORS,
  type Color,
  familyOf,
  familyOfType,
  type Keyword,
  type KeywordName,
  type Ref,
  type TypeWords,
} from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { mentions, rewrite } from "../../cards/visit.ts";
import {
  type AbilityInstanceOf,
  abilitiesOf,
  instancesOf,
  instanceWithParts,
  isFormOf,
  printedCharacteristics,
} from "../characteristics.ts";
import { currentOrLastKnown } from "../information.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { playerAt } from "../players.ts";
import { bonus, chosenFor, informationAboutAll, playersIn, type Query } from "../query/query.ts";
import { Unsupported } from "../refusal.ts";
import type { AbilityInstance, AppliedChange, Characteristics, Layer } from "../state.ts";
import { withGranter } from "./granter.ts";
import { insertWords, withWordReplaced } from "./text.ts";

/** The layer in which the change applies. Undefined for a change to the rules, which no layer applies (613.11). */
export function layerOf(change: AppliedChange, defining: boolean): Layer | undefined {
  switch (change.change) {
    case "copy":
    case "merge":
    case "become":
    case "keep ability":
    case "keep colors":
    case "keep other abilities":
    case "no mana cost":
    case "set loyalty":
      return "1";
    case "control":
      return "2";
    case "name":
    case "reword":
    case "text box":
    case "insert word":
      return "3";
    case "add types":
    case "set types":
    case "remove types":
    case "all creature types":
      return "4";
    case "set colors":
    case "add colors":
      return "5";
    case "gain":
    case "lose":
    case "borrow abilities":
    case "lose this ability":
    case "lose all abilities":
      return "6";
    case "set stats":
      return defining ? "7a" : "7b";
    case "boost":
      return "7c";
    case "switch stats":
      return "7d";
    case "rule":
      return undefined;
  }
}

function union<T>(first: readonly T[], second: readonly T[] = []): readonly T[] {
  return second.every((item) => first.includes(item)) ? first : [...new Set([...first, ...second])];
}

function subtypesIn(query: Query, words: TypeWords): readonly string[] {
  const chosen = words.chosen && chosenFor(query, words.chosen);
  return union(words.subtypes ?? [], chosen === undefined ? [] : [String(chosen)]);
}

/** 205.3d: an object has only the subtypes that go with its card types. */
function withTypes(
  characteristics: Characteristics,
  types: readonly CardType[],
  subtypes: readonly string[],
): Characteristics {
  const families = types.map(familyOfType);
  return {
    ...characteristics,
    types,
    subtypes: subtypes.filter((subtype) => families.includes(familyOf(subtype) ?? "creature")),
    everyCreatureType: characteristics.everyCreatureType && families.includes("creature"),
  };
}

/** 205.1a, and 305.7: a land set to a basic land type loses the abilities of its text. */
function setTypes(query: Query, characteristics: Characteristics, words: TypeWords): Characteristics {
  const subtypes = subtypesIn(query, words);
  const replaced = subtypes.map((subtype) => familyOf(subtype) ?? "creature");
  const spellTypes = characteristics.types.filter((type) => type === "instant" || type === "sorcery");
  const types = words.types ? union(words.types, spellTypes) : characteristics.types;
  const kept = characteristics.subtypes.filter((subtype) => !replaced.includes(familyOf(subtype) ?? "creature"));
  const basic = types.includes("land") && subtypes.some((subtype) => BASIC_LAND_TYPES.has(subtype));
  const base: Characteristics = {
    ...characteristics,
    supertypes: union(characteristics.supertypes, words.supertypes),
    everyCreatureType: characteristics.everyCreatureType && !replaced.includes("creature"),
    abilities: basic
      ? characteristics.abilities.filter((instance) => instance.granted !== undefined)
      : characteristics.abilities,
    lostPrintedAbilities: characteristics.lostPrintedAbilities || basic,
  };
  return withTypes(base, types, union(kept, subtypes));
}

function colorsIn(query: Query, colors: readonly Color[] | "chosen"): readonly Color[] | undefined {
  if (colors !== "chosen") return colors;
  const chosen = COLORS.find((color) => color === chosenFor(query, "color"));
  return chosen && [chosen];
}

/** 702.1c: each different form of the keyword that these objects have, such as every protection. */
function formsAmong(query: Query, name: KeywordName, among: Ref): Keyword[] {
  const forms = informationAboutAll(query, among).flatMap(({ object, characteristics }) =>
    abilitiesOf(characteristics, "keyword")
      .filter(({ ability }) => isFormOf(ability, name))
      .flatMap(({ ability }) =>
        bindChoices(query.with({ source: object.id }), [{ ...ability, oracleLines: undefined }]),
      ),
  );
  return forms.filter((form, at): form is Keyword => forms.findIndex((other) => same(other, form)) === at);
}

/** 702.99a: each card encoded on a creature gives it an ability that copies that card, and no other. */
function forEncodedCard({ view, context }: Query, ability: Ability): Ability {
  const { name } = currentOrLastKnown(view, context.source).object.card.faces[0];
  return rewrite("ability", ability, { filter: (filter) => (filter.zone === "exile" ? { ...filter, name } : filter) });
}

const COUNTED_ON_RESOLUTION: readonly KeywordName[] = ["bushido", "firebending", "mobilize"];

/** 608.2h: where a static ability gives "bushido X", X is worked out as each trigger resolves, by the object that has it. */
function withOpenAmount({ context }: Query, ability: Ability): Ability | undefined {
  if (ability.kind !== "keyword" || typeof ability.amount !== "object") return undefined;
  if (!COUNTED_ON_RESOLUTION.includes(ability.keyword)) return undefined;
  if (context.affected !== context.source && mentions("amount", ability.amount, "self", "you")) return undefined;
  const amount = rewrite("amount", ability.amount, {
    ref: (ref) => (ref === "attached" || ref === "affected" ? "self" : ref),
  });
  return { ...ability, amount };
}

/** A granted keyword such as "protection from the chosen color" means the choice of the granting object. */
export function bindChoices(query: Query, abilities: readonly Ability[]): readonly Ability[] {
  return abilities.flatMap((ability): Ability | Ability[] => {
    if (ability.kind === "triggered" && ability.name === "cipher") return forEncodedCard(query, ability);
    if (ability.kind !== "keyword") return withGranter(query, ability);
    if (ability.asAmong) return formsAmong(query, ability.keyword, ability.asAmong);
    if (ability.amount !== undefined && typeof ability.amount !== "number")
      return { ...ability, amount: query.amount(ability.amount) };
    if (!ability.filter?.chosen) return ability;
    const { chosen, ...rest } = ability.filter;
    const value = chosenFor(query, chosen);
    if (value === undefined) return { ...ability, filter: { anyOf: [] } };
    if (chosen === "color") return { ...ability, filter: { ...rest, colors: [value as Color] } };
    if (chosen === "card type") return { ...ability, filter: { ...rest, types: [value as CardType] } };
    return {
      ...ability,
      filter: chosen === "name" ? { ...rest, name: String(value) } : { ...rest, subtypes: [String(value)] },
    };
  });
}

const latestGrants = new WeakMap<
  readonly Ability[],
  { readonly key: string; readonly timestamp: number; readonly instance: readonly AbilityInstance[] }
>();

/**
 * The abilities that an effect grants. If they are the same for every object that gets them, all those objects share
 * one list.
 */
function granted(
  query: Query,
  abilities: readonly Ability[],
  key: string,
  timestamp: number,
): readonly AbilityInstance[] {
  const latest = latestGrants.get(abilities);
  if (latest?.key === key && latest.timestamp === timestamp) return latest.instance;
  const bound = abilities.flatMap((ability) => withOpenAmount(query, ability) ?? bindChoices(query, [ability]));
  const instance = instancesOf(bound, key, timestamp);
  if (abilities.every((ability, index) => ability === bound[index]))
    latestGrants.set(abilities, { key, timestamp, instance });
  return instance;
}

export function borrowed(
  query: Query,
  { of, except, oncePerTurn, anyColor }: Change & { readonly change: "borrow abilities" },
): AbilityInstance[] {
  const barred = ({ ability }: AbilityInstanceOf<"activated">): boolean =>
    except === "mana"
      ? isManaAbility(ability)
      : except === (ability.cost.loyalty === undefined ? "nonloyalty" : "loyalty");
  return informationAboutAll(query, of).flatMap(({ object, characteristics }) =>
    abilitiesOf(characteristics, "activated")
      .filter((instance) => !barred(instance))
      .map((instance) => ({
        ...instance,
        key: `${object.id}:${instance.key}`,
        // Permission to spend any color belongs to the object that gains the ability, and isn't passed on to one that
        // gains it from that object.
        ...(anyColor !== instance.ability.anyColor && { ability: { ...instance.ability, anyColor } }),
        ...(oncePerTurn &&
          instance.ability.limit?.per !== "game" && {
            ability: { ...instance.ability, anyColor, limit: { times: 1, per: "turn" } },
          }),
      })),
  );
}

/** `key` and `timestamp` are those of the effect, for the abilities that it grants. */
export function applyChange(
  query: Query,
  characteristics: Characteristics,
  change: AppliedChange,
  key: string,
  timestamp: number,
): Characteristics {
  switch (change.change) {
    case "become":
      return printedCharacteristics(change.face, characteristics.controller);
    // Layer 1 has already applied the merge. This change exists only so that the merge can be explained.
    case "merge":
      return characteristics;
    case "copy":
      throw new Unsupported("The engine can't yet apply a static ability that makes something a copy.");
    case "no mana cost":
      return { ...characteristics, manaCost: "", manaValue: 0 };
    case "set loyalty":
      return { ...characteristics, loyalty: query.amount(change.loyalty) };
    case "control":
      return {
        ...characteristics,
        controller:
          playersIn(query, change.by).find((player) => !playerAt(query.view.state, player).lost) ??
          characteristics.controller,
      };
    case "name":
      return { ...characteristics, name: change.name };
    case "reword":
      return withWordReplaced(characteristics, change);
    case "text box":
      return { ...characteristics, abilities: instancesOf(change.abilities, key) };
    case "insert word":
      return { ...characteristics, name: insertWords(characteristics.name, change.words, change.position) };
    case "add types":
      return withTypes(
        { ...characteristics, supertypes: union(characteristics.supertypes, change.supertypes) },
        union(characteristics.types, change.types),
        union(characteristics.subtypes, subtypesIn(query, change)),
      );
    case "set types":
      return setTypes(query, characteristics, change);
    case "remove types": {
      const gone = subtypesIn(query, change);
      return withTypes(
        {
          ...characteristics,
          supertypes: characteristics.supertypes.filter((type) => !change.supertypes?.includes(type)),
          everyCreatureType: characteristics.everyCreatureType && change.family !== "creature",
        },
        characteristics.types.filter((type) => !change.types?.includes(type)),
        characteristics.subtypes.filter(
          (type) => !gone.includes(type) && (!change.family || familyOf(type) !== change.family),
        ),
      );
    }
    case "all creature types":
      return withTypes(
        { ...characteristics, everyCreatureType: true },
        characteristics.types,
        characteristics.subtypes,
      );
    case "set colors":
      return { ...characteristics, colors: colorsIn(query, change.colors) ?? characteristics.colors };
    case "add colors": {
      const colors = union(characteristics.colors, colorsIn(query, change.colors));
      return { ...characteristics, colors: COLORS.filter((color) => colors.includes(color)) };
    }
    case "gain":
      return {
        ...characteristics,
        abilities: [
          ...characteristics.abilities,
          ...("keys" in change
            ? change.abilities
                .flatMap((ability, at) => instanceWithParts(ability, change.keys[at] ?? key, timestamp))
                .filter((kept) => !characteristics.abilities.some((had) => had.key === kept.key))
            : granted(query, change.abilities, key, timestamp)),
        ],
      };
    case "lose":
      return {
        ...characteristics,
        abilities: characteristics.abilities.filter(({ ability, from }) => {
          const keyword = ability.kind === "keyword" ? ability : from;
          return (
            !keyword ||
            (change.land && !same(change.land, keyword.filter)) ||
            !change.keywords.some((name) => isFormOf(keyword, name))
          );
        }),
      };
    case "borrow abilities":
      return {
        ...characteristics,
        abilities: [
          ...characteristics.abilities,
          ...borrowed(query, change).map((instance) => ({
            ...instance,
            key: `${key}/${instance.key}`,
            granted: timestamp,
          })),
        ],
      };
    case "lose this ability":
      return {
        ...characteristics,
        abilities: characteristics.abilities.filter(({ key }) => key !== query.context.ability?.key),
      };
    case "lose all abilities":
      return {
        ...characteristics,
        abilities: change.exceptMana
          ? characteristics.abilities.filter(({ ability }) => ability.kind === "activated" && isManaAbility(ability))
          : [],
        lostPrintedAbilities: true,
      };
    case "set stats":
      return {
        ...characteristics,
        power: change.power === undefined ? characteristics.power : query.amount(change.power),
        toughness: change.toughness === undefined ? characteristics.toughness : query.amount(change.toughness),
      };
    case "boost":
      return {
        ...characteristics,
        power: (characteristics.power ?? 0) + bonus(query, change.power),
        toughness: (characteristics.toughness ?? 0) + bonus(query, change.toughness),
      };
    case "switch stats":
      return { ...characteristics, power: characteristics.toughness, toughness: characteristics.power };
    case "keep ability":
    case "keep colors":
    case "keep other abilities":
    case "rule":
      return characteristics;
  }
}
