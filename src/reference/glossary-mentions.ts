/** Finds the glossary's terms in a rule, leaving alone those that every player knows and those that are everyday words. */
import type { GlossaryEntry, Reference } from "./model.ts";
import { perReference } from "./per-reference.ts";

export interface TermMention {
  readonly start: number;
  readonly end: number;
  readonly entry: GlossaryEntry;
}

/** Too basic to need a link, or as often used in another sense, as "counter" and "case" are. */
const PASSED_OVER = new Set(
  `ability activate artifact attack battlefield becomes block card cast color control copy cost counter create creature
  damage deal deck double draw effect enchant enter event exchange flipped general gift hand if independent instant instead
  land level life limited locked match modified move name object option owner party pass pay permanent pile placed play
  player prevent protect reach removed reveal search skip speed spell step support tap tapped team trigger type unless untap variant
  untapped visit x y you your zone assist basic constructed learn ongoing recover day night during phase`.split(/\s+/),
);
const WORD = /[\p{L}\p{N}]+(?:[’'-][\p{L}]+)*/gu;
const LONGEST_TERM = 5;

/** A key that is equal for a term's singular and its plural. */
function keyOf(term: string): string {
  return term
    .toLowerCase()
    .replace(/ies$/, "y")
    .replace(/(?<!s)s$/, "");
}

const termsOf = perReference(({ edition }: Reference): ReadonlyMap<string, GlossaryEntry> => {
  const current = (edition?.glossary ?? []).filter(({ term }) => !term.includes("(Obsolete)"));
  const passedOver = new Set([...PASSED_OVER].map(keyOf));
  const spelled = current.flatMap((entry) => entry.term.split(", ").map((term) => [keyOf(term), entry] as const));
  // Reversed, so that the first entry with a spelling keeps it.
  return new Map(spelled.filter(([key]) => !passedOver.has(key)).reverse());
});

/** A subtype, such as Case or Room, is capitalised wherever it is meant. */
function isMeant(written: string, { text }: GlossaryEntry): boolean {
  return /^\p{Lu}/u.test(written) || !/^(1\. )?An? \w+ (sub)?type\./.test(text) || /^An? card type/.test(text);
}

/** The longest term at each place, in order. */
export function glossaryMentions(text: string, reference: Reference): TermMention[] {
  const terms = termsOf(reference);
  const words = [...text.matchAll(WORD)];
  const mentions: TermMention[] = [];
  for (const [index, { index: start }] of words.entries()) {
    if (start < (mentions.at(-1)?.end ?? 0)) continue;
    for (const last of words.slice(index, index + LONGEST_TERM).reverse()) {
      const end = last.index + last[0].length;
      const written = text.slice(start, end);
      const entry = terms.get(keyOf(written));
      if (!entry || !isMeant(written, entry)) continue;
      mentions.push({ start, end, entry });
      break;
    }
  }
  return mentions;
}
