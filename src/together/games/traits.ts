/** Says what a permanent has become, by how it differs from what is printed on it. */

import { describeAbility } from "../../cards/describe/index.ts";
import { COLOR_NAMES, familyOf } from "../../cards/index.ts";
import { abilitiesOf, has, isA, printedCharacteristics } from "../../core/characteristics.ts";
import { isIntrinsic } from "../../core/layers/intrinsic.ts";
import type { AbilityInstance, Characteristics, LayerStep, ObjectInformation } from "../../core/state.ts";
import { listed } from "../../core/wording/names.ts";
import { playerName } from "../staging.ts";

export interface Trait {
  readonly aspect: "form" | "size" | "loss" | "gain" | "control" | "phasing";
  /** Follows the permanent's name. */
  readonly says: string;
  /**
   * The value that is compared between two games. A size is compared as a number instead, so that two bonuses are seen
   * to add up.
   */
  readonly value?: string;
  readonly amount?: number;
  readonly asPrinted?: boolean;
}

const LONGEST_QUOTE = 90;

/** The effects that were applied to it, in the order of the layers. */
export function layerSteps({ step }: Characteristics): LayerStep[] {
  return step ? [...layerSteps(step.before), step] : [];
}

export function withArticle(words: string): string {
  return `${/^([aeio]|u(?!ni)|8|1[18]\/)/i.test(words) ? "an" : "a"} ${words}`;
}

function typesOf(characteristics: Characteristics): string {
  const { types } = characteristics;
  const subtypes = characteristics.subtypes.filter((subtype) => familyOf(subtype) !== "planeswalker");
  const everyCreatureType = characteristics.everyCreatureType || has(characteristics, "changeling");
  const order = ["kindred", "enchantment", "artifact", "land", "creature", "planeswalker"];
  const sorted = types.toSorted((first, second) => order.indexOf(first) - order.indexOf(second));
  return [...subtypes, ...sorted, ...(everyCreatureType ? ["of every creature type"] : [])].join(" ");
}

function sizeOf(characteristics: Characteristics): string {
  return isA(characteristics, "creature") ? `${characteristics.power ?? 0}/${characteristics.toughness ?? 0}` : "";
}

function abilityWords({ ability }: AbilityInstance): string {
  const words = describeAbility(ability, { self: "this permanent" });
  if (words.length > LONGEST_QUOTE)
    return `a new ${ability.kind === "activated" || ability.kind === "triggered" ? `${ability.kind} ` : ""}ability`;
  return ability.kind === "keyword" ? words.charAt(0).toLowerCase() + words.slice(1) : `“${words.replace(/\.$/, "")}”`;
}

function abilityTraits(now: Characteristics, printed: Characteristics): Trait[] {
  const own = now.abilities.filter((instance) => !instance.from && !isIntrinsic(instance));
  const gained = [...new Set(own.filter(({ granted }) => granted !== undefined).map(abilityWords))];
  const lost = printed.abilities.filter(
    ({ key, from, ability }) =>
      !from && ability.kind === "keyword" && ability.keyword !== "enchant" && !own.some((one) => one.key === key),
  );
  const loss = now.lostPrintedAbilities
    ? printed.abilities.length > 0 && (now.abilities.length === 0 ? "has no abilities" : "loses its printed abilities")
    : now.name === printed.name && lost.length > 0 && `loses ${listed(lost.map(abilityWords))}`;
  return [
    ...(loss ? [{ aspect: "loss", says: loss, value: loss } as const] : []),
    ...(gained.length > 0
      ? [{ aspect: "gain", says: `has ${listed(gained)}`, value: gained.toSorted().join() } as const]
      : []),
  ];
}

/** What a land taps for because of basic land types that it has been given (305.6). */
function landMana(now: Characteristics, printed: Characteristics): string {
  const symbols = abilitiesOf(now, "activated")
    .filter(isIntrinsic)
    .flatMap(({ ability }) =>
      ability.effects.flatMap((effect) =>
        effect.do === "add mana" && effect.mana.mana === "listed" ? effect.mana.options.flat() : [],
      ),
    );
  if (symbols.length === 0 || now.subtypes.join() === printed.subtypes.join()) return "";
  return ` that taps for ${symbols.length === 5 ? "any color" : symbols.map((type) => `{${type}}`).join(" or ")}`;
}

function formOf({ object, characteristics: now }: ObjectInformation, printed: Characteristics): Trait {
  const size = sizeOf(now);
  const colors =
    now.colors.length === 5
      ? "all colors"
      : now.colors.length === 0
        ? "colorless"
        : listed(now.colors.map((color) => COLOR_NAMES[color]));
  const color = now.colors.join() === printed.colors.join() ? "" : colors;
  const isRetyped = typesOf(now) !== typesOf(printed);
  const isRenamed = now.name !== printed.name && now.name !== "";
  const isCopy = isRenamed && !layerSteps(now).some(({ layer }) => layer === "3");
  const phrase = (...words: string[]): string => withArticle(words.filter(Boolean).join(" "));
  const described = (): string => {
    if (object.faceDown) return `is a face-down ${size}`;
    if (isCopy) return `is ${phrase(size, "copy of", now.name)}`;
    if (!isRetyped && color) return `is ${color}`;
    if (isA(printed, "creature") && !size)
      return `is ${phrase(color, typesOf(now))}${landMana(now, printed)}, not a creature`;
    const types = typesOf(now).replace(/(?<=Plains|Island|Swamp|Mountain|Forest) land$/, "");
    return `is ${phrase(size, color, types)}${isRenamed ? ` named ${now.name}` : ""}${landMana(now, printed)}`;
  };
  const asPrinted = !isRetyped && !color && !isRenamed;
  return {
    aspect: "form",
    says: described(),
    value: [now.name, typesOf(now).split(" ").toSorted(), colors].join(),
    asPrinted,
  };
}

export function traitsOf(info: ObjectInformation): Trait[] {
  const { object, characteristics: now } = info;
  const printed = printedCharacteristics(object.card.faces[object.face] ?? object.card.faces[0], object.owner);
  const size = sizeOf(now);
  const isDefined = layerSteps(now).some(({ layer }) => layer === "7a");
  const amount = (now.power ?? 0) * 1000 + (now.toughness ?? 0);
  const controller = playerName(now.controller);
  const traits: (Trait | false)[] = [
    formOf(info, printed),
    size !== "" && { aspect: "size", says: `is ${size}`, amount, asPrinted: size === sizeOf(printed) && !isDefined },
    ...(object.faceDown ? [] : abilityTraits(now, printed)),
    {
      aspect: "control",
      says: `is under ${controller}'s control`,
      value: controller,
      asPrinted: now.controller === object.owner,
    },
    object.phasedOut !== undefined && { aspect: "phasing", says: "is phased out" },
  ];
  return traits.filter((trait) => trait !== false);
}
