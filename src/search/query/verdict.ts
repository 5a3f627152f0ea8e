/** A page's "Yes" or "No" answers its own question. Shown for any other, it would be a confident wrong answer. */
import type { Entry } from "../format.ts";
import { meaningsOf } from "../meanings.ts";
import { termsOf, type Word, wordsOf } from "../words.ts";

/** Players leave these out as often as not. */
const UNDERSTOOD = new Set(termsOf("creature card"));
/** Small words that turn a question into another one, which its terms don't show. */
const TURNING = /^(without|by|kill|when|where|why|how|who|whose|which|what|they|their)s?$/;
const NEGATION = /^(not|(do|does|did|is|are|was|has|have|wo|ca)nt|cannot|never)$/;

function gist(words: readonly Word[]): string {
  const terms = meaningsOf(words).flatMap(({ term }) => (UNDERSTOOD.has(term) ? [] : term));
  const turns = words.flatMap(({ plain }) => (NEGATION.test(plain) ? "not" : (TURNING.exec(plain)?.[1] ?? [])));
  return terms.length < 2 ? "" : `${terms.join(" ")}: ${turns.sort().join(" ")}`;
}

/** Whether the query is the page's question in one of its wordings: the same terms in the same order, asked the same way. */
export function asksTheSame(query: readonly Word[], { title, alsoAsked = [] }: Entry): boolean {
  const asked = gist(query);
  return asked !== "" && [title, ...alsoAsked].some((wording) => gist(wordsOf(wording)) === asked);
}

/** Such as "Yes." or "No, unless it has haste.", which means nothing apart from its question. */
const VERDICT =
  /(?<=^|\? )(?:Yes|No(?=[.,:;!])|Not|Usually|Only (?:if|when|while|once))\b.*?(?:[.!](?=\s|$)["”]?\s*|$)/;

/** The text's lines, each without the sentence that opens it with a verdict. */
export function withoutVerdicts(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.replace(VERDICT, ""))
    .filter((line) => line !== "" && !line.startsWith("Nor "));
}
