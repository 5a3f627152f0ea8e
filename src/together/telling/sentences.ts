/** Joins facts into sentences. */

import { type Fact, isTrait } from "../games/facts.ts";

type Mood = "is" | "would" | "wouldn't" | "doesn't" | "don't";

const IRREGULAR: Readonly<Partial<Record<string, string>>> = {
  is: "be",
  has: "have",
  goes: "go",
  dies: "die",
  "doesn't": "not",
};
/** Marks a predicate whose verb is left out, because it is that of the one before. */
const ELIDED = "…";
const LONGEST_SENTENCE = 120;

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Casts Shock" becomes "cast Shock". */
export function infinitive(says: string): string {
  return says.replace(/^[\w']+/, (verb) => IRREGULAR[verb] ?? verb.replace(/ies$/, "y").replace(/(?<=ch)es$|s$/, ""));
}

function plural(says: string): string {
  return infinitive(says).replace(/^be /, "are ").replace(/^not /, "don't ");
}

function joined(parts: readonly string[], comma = parts.some((part) => / and | or |, /.test(part))): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")}${comma ? "," : ""} and ${parts.at(-1)}`;
}

interface Clause {
  readonly subjects: string[];
  readonly predicates: string[];
  readonly isPlural?: boolean;
}

/** Facts in a row about the same thing share its name, and things of which the same is said share the words. */
export function clauses(facts: readonly Fact[], mood: Mood = "is"): string[] {
  const runs: Clause[] = [];
  for (const { subject, says, isPlural } of facts) {
    const run = runs.at(-1);
    const [verb] = says.split(" ");
    const isSameVerb =
      (verb === "creates" || verb === "deals") &&
      run?.predicates.findLast((one) => !one.startsWith(ELIDED))?.startsWith(verb);
    if (run?.subjects[0] === subject && !(isSameVerb && subject.startsWith("one of")))
      run.predicates.push(isSameVerb ? `${ELIDED}${says.slice(verb.length + 1)}` : says);
    else runs.push({ subjects: [subject], predicates: [says], isPlural });
  }
  const merged: Clause[] = [];
  for (const run of runs) {
    const last = merged.at(-1);
    if (last?.predicates.join() === run.predicates.join() && !/\b(her|his|it|itself)\b/.test(run.predicates.join()))
      last.subjects.push(...run.subjects);
    else merged.push(run);
  }
  return merged.map(({ subjects, predicates: parts, isPlural }) => {
    // The objects of one verb are a list of their own.
    const predicates = parts.flatMap((part, at) => {
      const end = parts.findIndex((one, later) => later > at && !one.startsWith(ELIDED));
      return part.startsWith(ELIDED)
        ? []
        : [joined(parts.slice(at, end < 0 ? undefined : end).map((one) => one.replace(ELIDED, "")))];
    });
    const each = subjects.length > 1 && /\b(an?|\d+) /.test(predicates.join()) ? " each" : "";
    // A negative sentence drops the number: "doesn't gain any life", and not "doesn't gain 3 life".
    const unnumbered = (says: string): string =>
      says.replace(/ (twice|\d+ times|\(.*\))$/, "").replace(/^(\w+) (a total of )?\d+ /, "$1 any ");
    if (mood.endsWith("n't"))
      return `${joined(subjects)} ${mood} ${joined(predicates.map(infinitive).map(unnumbered))}`
        .replace(" doesn't be ", " isn't ")
        .replace(" don't be ", " aren't ");
    if (mood !== "is") return `${joined(subjects)} ${mood}${each} ${joined(predicates.map(infinitive))}`;
    const said = joined(subjects.length > 1 || isPlural ? predicates.map(plural) : predicates);
    return `${joined(subjects)}${said.startsWith("are ") ? ` are${each}${said.slice(3)}` : `${each} ${said}`}`;
  });
}

export function sentence(parts: readonly string[]): string {
  return `${joined(parts, true)}.`;
}

/** A near miss is a sentence of its own. The other facts go two or three to a sentence. */
export function sentences(facts: readonly Fact[]): string[] {
  const miss = facts.findIndex(({ kind }) => kind === "near miss");
  if (miss >= 0) {
    const [says, later] = [facts[miss]?.says ?? "", facts.slice(miss + 1)];
    // A permanent's final state may contradict the near miss, so the sentence about it says "afterward".
    const timed = later.map((fact) =>
      isTrait(fact) && says.includes(`${fact.subject} isn't `) ? { ...fact, says: `${fact.says} afterward` } : fact,
    );
    return [...sentences(facts.slice(0, miss)), says, ...sentences(timed)];
  }
  const traits = facts.findIndex(isTrait);
  if (traits > 0) return [...sentences(facts.slice(0, traits)), ...sentences(facts.slice(traits))];
  const groups: string[][] = [];
  for (const clause of clauses(facts)) {
    const group = groups.at(-1);
    if (group && group.length < 3 && [...group, clause].join().length < LONGEST_SENTENCE) group.push(clause);
    else groups.push([clause]);
  }
  return groups.map((group) => capitalized(sentence(group)));
}
