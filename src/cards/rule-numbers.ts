/** Rewrites the rule numbers in a text, as when they must follow another edition. */

/** Gives a rule's or a section's other number, or undefined to leave it as it is. */
export type Follow = (number: string) => string | undefined;

/** A rule, then any later ones given by their ends alone, as in "601.2a–i" and "601.2c, d". A measurement is no rule. */
export const RULE_MENTION =
  /(?<![\d$]|\d[.,])(\d{3}\.\d+[a-z]{0,2})((?:(?:[–-]|, | and | or )[b-z](?![\w'’-])|–\d{1,3}(?![\d.]\d))*)(?!\w|\.\d| ?(?:%|ms\b|[KMG]B\b))/g;

const SHORTENED = /([–-]|, | and | or )([a-z]|\d+)/g;

/** What a shortened number takes from the one before it: "601.2" before a letter, and "601." before a digit. */
function stemOf(rule: string, end: string): string {
  return /\d/.test(end) ? rule.slice(0, 4) : rule.replace(/[a-z]+$/, "");
}

/** One match of RULE_MENTION, renumbered. A shortened number is written in full if it has left its neighbour. */
export function renumberMention(first: string, rest: string, follow: Follow): string {
  let previous = follow(first) ?? first;
  const start = previous;
  const others = rest.replace(SHORTENED, (_whole: string, joint: string, end: string): string => {
    const written = stemOf(first, end) + end;
    const number = follow(written) ?? written;
    const stem = stemOf(previous, end);
    const shortens = number.startsWith(stem) && /\d/.test(end) === /^\d/.test(number.slice(stem.length));
    previous = number;
    return joint + (shortens && number !== stem ? number.slice(stem.length) : number);
  });
  return start + others;
}

/** Renumbers the rules that a text mentions, each once, though old and new numbers overlap. */
export function renumberRules(text: string, follow: Follow): string {
  return text.replace(RULE_MENTION, (_whole: string, first: string, rest: string): string =>
    renumberMention(first, rest, follow),
  );
}

/** How a sentence names a rule that the synced edition lacks, so that nobody looks its number up there. */
export function ofAnotherEdition(number: string): string {
  return `${number} of another edition`;
}
