/** Tells which of the names in a query are meant as cards: "saw in half on chatterfang", but not "can I cancel an attack". */
import { type Word, wordsOf } from "../words.ts";
import type { Entries } from "./entries.ts";
import type { Mention } from "./names.ts";
import type { Reading } from "./parse.ts";

/** Words that join names, and say nothing else. */
const JOINING = /^(and|with|on|vs|v|versus|against|plus|under|into|or|interactions?|combo|together|work|works|ruling)$/;
/** After one of these, a word is a verb or a common noun. */
const BEFORE_NO_NAME = /^(i|you|u|we|they|to|a|an|any|or|be|get|gets|cant)$/;

/** A short name of this many letters is seldom typed by chance. */
const LONG_WORD = 8;

function lengthOf({ from, to }: Mention): number {
  return to - from;
}

/** Of the cards that a short name may mean, the one whose name the query goes on with, as "jace mind sculptor" does. */
function likeliest(namesakes: readonly Mention[], words: readonly Word[]): Mention | undefined {
  const extended = namesakes.map((mention): Mention => {
    const own = new Set(wordsOf(mention.whole ?? "").map(({ term }) => term));
    let to = mention.to;
    for (let at = to; words[at]?.stop || own.has(words[at]?.term ?? ""); at++) if (!words[at]?.stop) to = at + 1;
    return to > mention.to ? { ...mention, to, doubtful: undefined } : mention;
  });
  // The look-up table has the most played first.
  return extended.sort((a, b) => b.to - a.to || Number(!b.doubtful) - Number(!a.doubtful))[0];
}

/** One card for each place in the query. A longer name wins over one that it overlaps. */
function candidates(mentions: readonly Mention[], words: readonly Word[]): Mention[] {
  const places = Map.groupBy(mentions, ({ from }) => from);
  const chosen = [...places.values()].flatMap((here) => {
    const card = likeliest(
      here.filter(({ kind }) => kind !== "term"),
      words,
    );
    // "Flash" is the keyword and "counter spell" is no name, until the rest of the query shows otherwise.
    const isTerm = here.some(({ kind, to }) => kind === "term" && to === card?.to);
    const runTogether = card && card.kind !== "short" && lengthOf(card) > wordsOf(card.name).length;
    return card ? [isTerm || runTogether ? { ...card, doubtful: true as const, kind: "term" as const } : card] : [];
  });
  const kept: Mention[] = [];
  for (const card of chosen.sort((a, b) => Number(!b.doubtful) - Number(!a.doubtful) || lengthOf(b) - lengthOf(a))) {
    if (kept.every(({ from, to }) => card.to <= from || card.from >= to)) kept.push(card);
  }
  return kept.filter(({ kind }) => kind !== "term").sort((a, b) => a.from - b.from);
}

/** In the query's order, each card once. */
export function spotCards({ text, words }: Reading, mentions: readonly Mention[], entries: Entries): Mention[] {
  const all = candidates(mentions, words);
  const sure = all.filter(({ doubtful }) => !doubtful);
  const rest = words.filter((_, at) => all.every(({ from, to }) => at < from || at >= to));
  const joined = /[+&,]/.test(text) || rest.some(({ plain }) => JOINING.test(plain));
  const isList = rest.every(({ plain, stop }) => stop || JOINING.test(plain)) && (joined || sure.length > 0);

  function isMeant(card: Mention): boolean {
    if (!card.doubtful) return true;
    const before = words[card.from - 1]?.plain ?? "";
    const { tier } = entries.sheetOf(card.entry);
    const isPlayed = tier <= 1;
    const capital = card.from > 0 && /^\p{Lu}\p{Ll}/u.test(text.slice(words[card.from]?.start));
    // The last tier holds the cards that no tournament allows, such as the reminder card "Poison Counter".
    const isLong = tier < 3 && (card.kind === "short" ? card.key.length >= LONG_WORD : lengthOf(card) > 1);
    if (isList && all.length > 1) return isPlayed || capital || isLong || (joined && card.kind !== "short");
    if (sure.length !== 1 || BEFORE_NO_NAME.test(before)) return false;
    return isLong || (isPlayed && (capital || card.kind !== "short" || JOINING.test(before)));
  }
  return all.filter(isMeant).filter(({ entry }, at, cards) => cards.findIndex((other) => other.entry === entry) === at);
}
