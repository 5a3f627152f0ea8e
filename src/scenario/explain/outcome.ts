/** Tells what came of a game, and what a change to it has made different. Pages import this, so it imports nothing. */

/** Something that came of a game. Two versions of a game have the same fact if its `of` and `topic` are the same. */
export interface Fact {
  /** Such as "Alice" or "Grizzly Bears". */
  readonly subject: string;
  /** The subject with its owner, which the words leave out where no other player has a card of that name. */
  readonly of: string;
  readonly topic: string;
  /** What follows the subject, such as "draws two cards". Empty if that needs no telling. */
  readonly is: string;
  /** What follows it when the fact has stopped being so, such as "no longer draws". Empty if that needs no telling. */
  readonly isNot: string;
  /** The part that can differ, such as "two". */
  readonly amount?: string;
  /** How many cards of that name it is about, if more than one. */
  readonly several?: string;
  /** It describes a permanent, so its end needs no telling if the permanent is gone. */
  readonly whileThere?: boolean;
}

/** A longer list is cut short, so what it lacks may still be so. */
export const MOST_FACTS = 200;
/** The topic of the fact that each permanent has. */
export const STILL_THERE = "there";

/** A sentence's subject after "Now", where "The game" loses its capital and a name keeps it. */
function afterNow(subject: string): string {
  return subject.replace(/^The (?=game$|.* token$)/, "the ");
}

/** The two most telling facts, or nothing. */
export function summaryOf(facts: readonly Fact[]): string {
  const told = facts.filter(({ is }) => is !== "").slice(0, 2);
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
    return [{ rank, text: `Now ${afterNow(fact.subject)} ${fact.is}${contrast(old, fact)}.` }];
  });
  const ended = before.flatMap((fact, rank) => {
    const isGone = fact.whileThere && !find(after, fact.of, STILL_THERE);
    if (fact.isNot === "" || isGone || after.length >= MOST_FACTS || find(after, fact.of, fact.topic)) return [];
    return [{ rank, text: `${fact.subject} ${fact.isNot}.` }];
  });
  return [...ended, ...added].sort((first, second) => first.rank - second.rank).map(({ text }) => text);
}
