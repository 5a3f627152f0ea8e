/** Text-changing effects (612). */

import type { Ability } from "../../cards/index.ts";
import { type Rewording, reword } from "../../cards/reword.ts";
import { instanceWithParts } from "../characteristics.ts";
import type { AbilityInstance, Characteristics } from "../state.ts";
import { isIntrinsic } from "./intrinsic.ts";

/** Applies a text change to abilities. Each keeps its key, so the count of how often it has been used carries over. */
function rewordAbilities(abilities: readonly AbilityInstance[], words: Rewording): AbilityInstance[] {
  return abilities.flatMap((instance) => {
    if (instance.from) return [];
    const ability = reword("ability", instance.ability, words);
    return ability === instance.ability
      ? [instance, ...abilities.filter(({ from, key }) => from && key.startsWith(`${instance.key}.`))]
      : instanceWithParts(ability, instance.key, instance.granted);
  });
}

/** Replaces the word in the rules text and the type line. An object's own color is no word, and stays. */
export function withWordReplaced(characteristics: Characteristics, words: Rewording): Characteristics {
  return {
    ...characteristics,
    abilities: rewordAbilities(characteristics.abilities, words),
    subtypes: [...new Set(characteristics.subtypes.map((subtype) => reword("subtype", subtype, words)))],
  };
}

/** The words that have been replaced in the object's text, in order. */
export function rewordingsOf({ step }: Characteristics): Rewording[] {
  return step ? [...rewordingsOf(step.before), ...step.origin.changes.filter((one) => one.change === "reword")] : [];
}

/** What its text box says: the abilities that it has after layer 3, whatever it gains or loses later (612.3). */
export function rulesText(characteristics: Characteristics): Ability[] {
  const { step, abilities } = characteristics;
  if (step && step.layer > "3") return rulesText(step.before);
  return abilities.filter((instance) => !instance.from && !isIntrinsic(instance)).map(({ ability }) => ability);
}

/** 123.6a: blank lines aren't words. */
export function wordsOf(name: string): string[] {
  return name.split(" ").filter((word) => /[^_]/.test(word));
}

/** 123.6c: the sticker goes after that many words, or at the end of a name with fewer. */
export function insertWords(name: string, words: string, position: number): string {
  const parts = name.split(" ").filter((part) => part !== "");
  let at = 0;
  while (at < parts.length && wordsOf(parts.slice(0, at).join(" ")).length < position) at += 1;
  return parts.toSpliced(at, 0, words).join(" ");
}
