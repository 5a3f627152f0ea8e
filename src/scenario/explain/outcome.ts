/** Tells what came of a game, and what a change to it has made different. Pages import this, so it imports no code. */

import type { Fact } from "../report.ts";

/** A longer list is cut short, so what it lacks may still be so. */
export const MOST_FACTS = 200;
/** Every permanent has a fact with this topic, so a comparison can tell when the permanent is gone. */
export const STILL_THERE = "there";

/** Puts "Now" before a sentence. "The game" loses its capital, and a name keeps it. */
function withNow(sentence: string): string {
  return `Now ${sentence.replace(/^The (?=game |.* token )/, "the ")}`;
}

/** The two most telling facts, or nothing. */
export function summaryOf(facts: readonly Fact[]): string {
  const told = facts.filter(({ is }) => is !== "").slice(0, 2);
  const [first, second] = told;
  if (first && first.of === second?.of && !first.several && !second.several)
    return `${first.subject} ${first.is} and ${second.is}.`;
  return told.map(({ subject, is }) => `${subject} ${is}.`).join(" ");
}

function contrast(old: Fact | undefined, fact: Fact): string {
  if (old?.several) return fact.several ? `, not ${old.several}` : ", but only one of them";
  return old?.amount ? `, not ${old.amount}` : "";
}

/** A sentence for each difference, the most telling first. */
export function whatChanged(before: readonly Fact[], after: readonly Fact[]): string[] {
  const find = (facts: readonly Fact[], of: string, topic: string): Fact | undefined =>
    facts.find((other) => other.of === of && other.topic === topic);
  const added = after.flatMap((fact, rank) => {
    const old = find(before, fact.of, fact.topic);
    if (fact.is === "" || old?.is === fact.is || (!old && before.length >= MOST_FACTS)) return [];
    return [{ rank, isNew: true, text: `${fact.subject} ${fact.is}${contrast(old, fact)}.` }];
  });
  const ended = before.flatMap((fact, rank) => {
    const isGone = fact.whileThere && !find(after, fact.of, STILL_THERE);
    if (fact.isNot === "" || isGone || after.length >= MOST_FACTS || find(after, fact.of, fact.topic)) return [];
    return [{ rank, isNew: false, text: `${fact.subject} ${fact.isNot}.` }];
  });
  const all = [...ended, ...added].sort((first, second) => first.rank - second.rank);
  return all.map(({ isNew, text }, at) => (isNew && !all[at - 1]?.isNew ? withNow(text) : text));
}
