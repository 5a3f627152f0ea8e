/** Cards together: stages the ways in which two to four cards can meet, and tells what the games show. */

import { type CardSource, withEditionWords } from "../cards/index.ts";
import { unknownCard } from "../cards/unknown-card.ts";
import { listed } from "../core/wording/names.ts";
import type { Answer, AskedCard, Progress, Situation } from "./answer.ts";
import { type Finding, judge } from "./finding.ts";
import { mostTelling, situationOf, type TogetherOptions, trimmed, worth } from "./situations.ts";
import type { Role } from "./staging.ts";
import { stagingsOf } from "./stagings/meetings.ts";
import { Props } from "./stagings/props.ts";
import { titleOf } from "./telling/title.ts";

export type * from "./answer.ts";
export { PROP_NAMES } from "./stagings/props.ts";
export type { TogetherOptions };

export const FEWEST_CARDS = 2;
export const MOST_CARDS = 4;
const MOST_SITUATIONS = 5;
/** The budget: stagings played, and attempts to tell one. It is a count, so every machine gives the same answer. */
const MOST_STAGINGS = 220;
const MOST_TELLINGS = 12;
/** A situation is shown before the end only if it is worth this much, and only this many are. */
const EARLY = { worth: 4, situations: 3 } as const;

function lookUp(name: string, index: number, cards: CardSource): { readonly card: AskedCard; readonly role?: Role } {
  const found = cards(name);
  if (found.kind === "needed") throw new Error(`${name} hasn't been loaded. Load the cards before asking about them.`);
  if (found.kind === "unknown") throw new Error(unknownCard(name, found));
  if (found.kind === "unsupported") return { card: { name: found.name, playable: false, unread: found.unread } };
  const { card } = found;
  if (card.layout === "stickers" || card.layout === "dungeon")
    return { card: { name: card.name, playable: false, unread: [] } };
  return { card: { name: card.name, playable: true }, role: { id: `asked ${index}`, card, asked: true } };
}

function notesOn(cards: readonly AskedCard[], tried: readonly string[], situations: readonly Situation[]): string[] {
  const notes = cards.flatMap((card) =>
    card.playable ? [] : [`The engine can't play ${card.name} yet, so no game here includes it.`],
  );
  const names = cards.flatMap(({ name, playable }) => (playable ? [name] : []));
  if (situations.length > 0 || names.length < FEWEST_CARDS) return notes;
  if (tried.length === 0)
    return [...notes, `No game with ${listed(names)} could be staged, so nothing is known of how they meet.`];
  const ways = tried.length === 1 ? "one way" : `${tried.length} ways`;
  return [
    ...notes,
    `We played ${listed(names)} together in ${ways}, and saw no effect of one on another. There may be one in a situation that we didn't try.`,
  ];
}

function* ask(names: readonly string[], options: TogetherOptions): Generator<Progress, Answer> {
  if (names.length < FEWEST_CARDS || names.length > MOST_CARDS)
    throw new Error(`Name two to four cards, not ${names.length}.`);
  const looked = names.map((name, index) => lookUp(name, index, options.cards));
  const roles = looked.flatMap(({ role }) => role ?? []);
  const stagings = stagingsOf(
    roles,
    new Props(
      options.cards,
      roles.map(({ card }) => card),
    ),
  );
  const planned = Math.min(stagings.length, MOST_STAGINGS);
  const tried = new Set<string>();
  const findings: Finding[] = [];
  const shown: Finding[] = [];
  let played = 0;
  for (const next of stagings) {
    const staging = played < planned ? next() : undefined;
    if (!staging) continue;
    played += 1;
    const finding = judge(staging);
    if (finding) tried.add(titleOf(finding.main.record.played));
    if (finding?.points.length) findings.push(finding);
    const isNews = finding && shown.length < EARLY.situations && worth(finding, shown, findings) >= EARLY.worth;
    const found = isNews ? situationOf(finding, [], options) : undefined;
    if (finding && found) shown.push(finding);
    yield { played, planned, found };
  }
  const done: Progress = { played, planned: played };
  const told: Finding[] = [];
  const situations: Situation[] = [];
  let left = findings;
  for (let tries = 0; tries < MOST_TELLINGS && situations.length < MOST_SITUATIONS; tries += 1) {
    const best = mostTelling(left, told);
    if (!best) break;
    left = left.filter((finding) => finding !== best);
    const trimming = trimmed(best);
    let step = trimming.next();
    for (; !step.done; step = trimming.next()) yield done;
    const situation = situationOf(step.value, left, options);
    if (situation) told.push(best);
    if (situation && !situations.some(({ outcome }) => outcome === situation.outcome)) situations.push(situation);
    yield done;
  }
  const cards = looked.map(({ card }) => card);
  return { cards, tried: [...tried], situations, notes: notesOn(cards, [...tried], situations) };
}

/**
 * Does a little of the work each time it is resumed, and returns the answer at the end. It throws an error with a
 * message for the reader if a name is unknown, or if there are too few or too many.
 */
export function* together(names: readonly string[], options: TogetherOptions): Generator<Progress, Answer> {
  const work = ask(names, options);
  for (;;) {
    const step = withEditionWords(options.cards.words, () => work.next());
    if (step.done) return step.value;
    yield step.value;
  }
}

/** All the work at once. */
export function answerFor(names: readonly string[], options: TogetherOptions): Answer {
  const work = together(names, options);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
