/** Text-changing effects (612). */

import type { Ability } from "../../cards/index.ts";
import { instancesOf } from "../characteristics.ts";
import type { Characteristics } from "../state.ts";

/** The fields of the vocabulary that stand for color words and subtypes. Mana symbols and names are neither (612.2). */
const WORD_FIELDS = ["colors", "subtypes"];

function rewordData(data: unknown, from: string, to: string, field = ""): unknown {
  if (Array.isArray(data)) return data.map((item) => rewordData(item, from, to, field));
  if (typeof data !== "object" || data === null) return data === from && WORD_FIELDS.includes(field) ? to : data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, rewordData(value, from, to, key)]));
}

/** Replaces a color (as its letter) or a subtype in the rules text and the type line. */
export function reword(characteristics: Characteristics, from: string, to: string): Characteristics {
  const abilities = characteristics.abilities
    .filter((instance) => !instance.from)
    .flatMap((instance) =>
      instancesOf([rewordData(instance.ability, from, to) as Ability], instance.key, instance.granted),
    );
  return {
    ...characteristics,
    abilities,
    subtypes: [...new Set(characteristics.subtypes.map((type) => (type === from ? to : type)))],
  };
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
