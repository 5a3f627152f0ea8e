/** The little English grammar that descriptions need. */

import { COLOR_NAMES, type Comparison, type ManaType, type Step, type Zone } from "../terms.ts";

export interface Noun {
  readonly text: string;
  /** Takes a plural verb, as "you" does. */
  readonly plural?: boolean;
}

export const YOU: Noun = { text: "you", plural: true };
export const THEY: Noun = { text: "they", plural: true };
export const IT: Noun = { text: "it" };

/** A part of a sentence, or a false value where the part is absent. */
export type Part = string | false | undefined;

function present(parts: readonly Part[]): string[] {
  return parts.filter((part: Part): part is string => Boolean(part));
}

export function phrase(...parts: readonly Part[]): string {
  return present(parts).join(" ");
}

export function series(parts: readonly Part[], word: string = "and"): string {
  const items = present(parts);
  return items.length < 3 ? items.join(` ${word} `) : `${items.slice(0, -1).join(", ")}, ${word} ${items.at(-1)}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins sentences, leaving the first capital and the last full stop to the caller. */
export function sentences(...parts: readonly Part[]): string {
  const [first = "", ...others] = present(parts);
  return others.reduce((text: string, next: string): string => `${stopped(text)} ${capital(next)}`, first);
}

function stopped(text: string): string {
  return /[.!]’?”?$/.test(text) ? text : `${text}.`;
}

export function sentence(text: string): string {
  return capital(stopped(text));
}

export function article(text: string): string {
  return `${/^([aeio]|u(?!ni|r[aeiou])|X\b|(8|11|18)\b)/i.test(text) ? "an" : "a"} ${text}`;
}

export function plural(word: string): string {
  if (
    /(folk|kin|fish|Plains|Equipment|Eldrazi|Kor|Myr|Djinn|Efreet|Samurai|Elk|Sheep|Food|Blood|kindred)$/i.test(word)
  ) {
    return word;
  }
  if (/(s|x|ch|sh|Hero)$/.test(word)) return `${word}es`;
  return word
    .replace(/Mouse$/, "Mice")
    .replace(/(?<!Mice)$/, "s")
    .replace(/([lr])fs$/, "$1ves")
    .replace(/([^aeiou])ys$/, "$1ies");
}

const NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const ORDINALS = ["", "first", "second", "third", "fourth", "fifth", "sixth", "seventh"];

export function numberWord(count: number): string {
  return NUMBERS[count] ?? String(count);
}

export function ordinal(position: number): string {
  return ORDINALS[position] ?? `number ${position}`;
}

/** "one card", "two cards". */
export function counted(count: number, thing: string): string {
  return `${numberWord(count)} ${count === 1 ? thing : plural(thing)}`;
}

export function objectCase(noun: Noun): string {
  return noun.text === THEY.text ? "them" : noun.text;
}

const POSSESSIVES: Readonly<Record<string, string>> = { you: "your", they: "their", it: "its" };

/** "your hand", "target player's hand", or "the hand of ..." after a long phrase. */
export function possessive(owner: Noun, thing: string): string {
  if (owner.text.split(" ").length > 3) return `the ${thing} of ${owner.text}`;
  return `${POSSESSIVES[owner.text] ?? `${owner.text}${owner.plural && owner.text.endsWith("s") ? "'" : "'s"}`} ${thing}`;
}

export type Tense = "present" | "past" | "would";

const SINGULAR: Readonly<Record<string, string>> = { be: "is", have: "has", do: "does", "don't": "doesn't" };
const PAST: Readonly<Record<string, string>> = {
  become: "became",
  begin: "began",
  cast: "cast",
  deal: "dealt",
  draw: "drew",
  get: "got",
  leave: "left",
  lose: "lost",
  put: "put",
  win: "won",
};

/** Makes the verb that starts the predicate agree with the subject. */
export function agreeing(subject: Noun, predicate: string, tense: Tense = "present"): string {
  if (tense === "would") return `would ${predicate}`;
  return predicate.replace(/^[\w']+/, (verb: string): string => {
    if (/^(can|can't|may|must)$/.test(verb)) return verb;
    if (tense === "past") {
      if (verb === "be") return subject.plural ? "were" : "was";
      return PAST[verb] ?? `${verb.replace(/e$/, "").replace(/([^aeiou])y$/, "$1i")}ed`;
    }
    if (subject.plural) return verb === "be" ? "are" : verb;
    return SINGULAR[verb] ?? plural(verb);
  });
}

export function clause(subject: Noun, predicate: string, tense?: Tense): string {
  return `${subject.text} ${agreeing(subject, predicate, tense)}`;
}

export function colorNames(colors: readonly ManaType[]): string[] {
  return colors.map((color: ManaType): string => COLOR_NAMES[color]);
}

export function compared(op: Comparison, value: string): string {
  const words = /^(-?\d+|X)$/.test(value)
    ? { "<=": `${value} or less`, "=": value, ">=": `${value} or more` }
    : { "<=": `at most ${value}`, "=": `equal to ${value}`, ">=": `at least ${value}` };
  return { ...words, "<": `less than ${value}`, ">": `greater than ${value}` }[op];
}

/** "the battlefield", "your graveyard", "a library". */
export function zoneName(zone: Zone, owner?: Noun): string {
  if (zone === "exile") return zone;
  if (zone === "command") return "the command zone";
  if (!isOwnZone(zone)) return `the ${zone}`;
  return owner ? possessive(owner, zone) : `a ${zone}`;
}

export function isOwnZone(zone: Zone): boolean {
  return zone === "hand" || zone === "library" || zone === "graveyard";
}

export function inZone(zone: Zone, owner?: Noun): string {
  return `${zone === "battlefield" || zone === "stack" ? "on" : "in"} ${zoneName(zone, owner)}`;
}

export function stepName(step: Step): string {
  if (step === "upkeep") return step;
  return `${step} ${step.endsWith("main") ? "phase" : "step"}`;
}
