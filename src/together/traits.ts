/** Says what a permanent has become, by how it differs from what is printed on it. */

import { describeAbility } from "../cards/describe/index.ts";
import { COLOR_NAMES } from "../cards/index.ts";
import { isA, printedCharacteristics } from "../core/characteristics.ts";
import { isIntrinsic } from "../core/layers/intrinsic.ts";
import type { AbilityInstance, Characteristics, LayerStep, ObjectInformation } from "../core/state.ts";
import { listed } from "../core/wording/names.ts";
import { playerName } from "./staging.ts";

/** The effects that were applied to it, in the order of the layers. */
export function layerSteps({ step }: Characteristics): LayerStep[] {
  return step ? [...layerSteps(step.before), step] : [];
}

export function withArticle(words: string): string {
  return `${/^([aeio]|u(?!ni)|8|1[18]\/)/i.test(words) ? "an" : "a"} ${words}`;
}

function typesOf({ supertypes, subtypes, types, everyCreatureType }: Characteristics): string {
  return [...supertypes, ...subtypes, ...types, ...(everyCreatureType ? ["of every creature type"] : [])].join(" ");
}

function abilityWords({ ability }: AbilityInstance): string {
  const words = describeAbility(ability, { self: "this permanent" });
  return ability.kind === "keyword" ? words.charAt(0).toLowerCase() + words.slice(1) : `“${words.replace(/\.$/, "")}”`;
}

function abilityChanges(now: Characteristics, printed: Characteristics): string[] {
  const own = now.abilities.filter((instance) => !instance.from && !isIntrinsic(instance));
  const gained = [...new Set(own.filter(({ granted }) => granted !== undefined).map(abilityWords))];
  const hadAny = printed.abilities.length > 0;
  const lost = printed.abilities.filter(
    ({ key, from, ability }) => !from && ability.kind === "keyword" && !own.some((instance) => instance.key === key),
  );
  const loss = now.lostPrintedAbilities
    ? hadAny && (now.abilities.length === 0 ? "has no abilities" : "has lost its printed abilities")
    : now.name === printed.name && lost.length > 0 && `has lost ${listed(lost.map(abilityWords))}`;
  return [...(loss ? [loss] : []), ...(gained.length > 0 ? [`has ${listed(gained)}`] : [])];
}

/** Each can follow the permanent's name. There are none for one that is as printed. */
export function traitsOf({ object, characteristics: now }: ObjectInformation): string[] {
  const printed = printedCharacteristics(object.card.faces[object.face] ?? object.card.faces[0], object.owner);
  const size = isA(now, "creature") ? `${now.power}/${now.toughness}` : "";
  const resized = size !== "" && size !== `${printed.power}/${printed.toughness}`;
  const colors = now.colors.length === 5 ? "all colors" : listed(now.colors.map((color) => COLOR_NAMES[color]));
  const color = now.colors.join() === printed.colors.join() ? "" : now.colors.length > 0 ? colors : "colorless";
  const kind = typesOf(now) === typesOf(printed) ? "" : typesOf(now);
  const described = (): string | false => {
    if (object.faceDown) return `is a face-down ${size}`;
    if (now.name !== printed.name && now.name) return `is ${withArticle(`${size} ${now.name}`.trim())}`;
    if (kind) return `is ${withArticle([size, color, kind].filter(Boolean).join(" "))}`;
    return (resized || color !== "") && `is ${[resized && size, color].filter(Boolean).join(" and ")}`;
  };
  return [
    described(),
    ...(object.faceDown ? [] : abilityChanges(now, printed)),
    now.controller !== object.owner && `is under ${playerName(now.controller)}'s control`,
    object.phasedOut !== undefined && "is phased out",
  ].filter((trait) => trait !== false);
}
