/** Reads the lists of subtypes and ability words out of an edition. They are found by wording, not by rule number. */
import { type EditionWords, isBuiltInSubtype, NO_EDITION_WORDS, type SubtypeFamily } from "../cards/index.ts";
import { rulesOf } from "./edition.ts";
import type { Edition, Reference, Rule } from "./model.ts";
import { perReference } from "./per-reference.ts";

export interface ListedSubtype {
  readonly name: string;
  readonly family: SubtypeFamily;
  /** The list refers to a rule for it, as it does for Equipment and Sagas. */
  readonly hasRules: boolean;
}

const FAMILY = /\bcalled (?:an? )?(artifact|battle|creature|enchantment|land|planeswalker|spell) types?\./;
/** "The land types are …", "That battle type is …" and "… are one word long: …", each up to its full stop. */
const LIST = /(?:\b(?:The|That|Those|These) \w+ types? (?:is|are)|\bwords? long:) (\p{Lu}(?:[^.]|\.\d)*)\./gu;

function itemsOf(list: string): string[] {
  return list.replaceAll("’", "'").split(/(?:, (?:and )?| and )(?![^(]*\))/);
}

export function listedSubtypes(edition: Edition): ListedSubtype[] {
  const rules = rulesOf(edition);
  return rules.flatMap((rule: Rule): ListedSubtype[] => {
    const family = FAMILY.exec(rule.text)?.[1] as SubtypeFamily | undefined;
    if (!family) return [];
    const items = [...rule.text.matchAll(LIST)].flatMap(([, list = ""]): string[] => itemsOf(list));
    return items.map((item: string): ListedSubtype => {
      const name = item.replace(/ \(.*/, "");
      // The list of battle types refers to no rules, although a battle's type decides who protects it.
      const isExplained = family === "battle" && rules.some((other) => other !== rule && other.text.includes(name));
      return { name, family, hasRules: name !== item || isExplained };
    });
  });
}

/** The ability words in lower case, if this is the rule that lists them. */
export function abilityWordsIn({ text }: Rule): string[] {
  const list = /ability words are ([a-z]+, [^.]+)\.$/.exec(text)?.[1];
  return list?.split(/, (?:and )?/) ?? [];
}

function keywordLabelsIn({ text }: Rule): string[] {
  return [...text.matchAll(/[“"]([A-Z][a-z -]+) — \[/g)].map(([, label = ""]): string => label.toLowerCase());
}

export function wordsOfEdition(edition: Edition): EditionWords {
  const rules = rulesOf(edition);
  const added = listedSubtypes(edition).filter(({ name }): boolean => !isBuiltInSubtype(name));
  return {
    subtypes: Object.fromEntries(added.map(({ name, family }): [string, SubtypeFamily] => [name, family])),
    subtypesWithRules: added.flatMap(({ name, hasRules }): string[] => (hasRules ? [name] : [])),
    abilityWords: rules.flatMap(abilityWordsIn).map((word: string): string => word.replaceAll("’", "'")),
    keywordLabels: [...new Set(rules.flatMap(keywordLabelsIn))],
  };
}

/** The words of the newest synced edition. */
export const syncedWords: (reference: Reference) => EditionWords = perReference(
  ({ edition }: Reference): EditionWords => (edition ? wordsOfEdition(edition) : NO_EDITION_WORDS),
);
