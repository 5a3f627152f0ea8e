/** Card definitions and name suggestions, from the small files that hold them. */
import type { CardLookup } from "../../cards/index.ts";
import { closestNames, editDistance, foldName } from "../../cards/names.ts";
import { isInOtherScript, type PrintedMatches, printedAs } from "../../cards/printed-names.ts";
import { downloadJson, downloadPrintedNames } from "./files.ts";
import {
  type CardShard,
  cardShardFile,
  type ImageShard,
  imageShardFile,
  listWithAll,
  type Manifest,
  type NameList,
  nameListFile,
  nameListsOf,
  POPULAR_LIST,
  wordsOf,
} from "./layout.ts";

const LISTS_PER_NAME = 3;

export async function lookUpCard(name: string, files: Manifest): Promise<CardLookup> {
  const folded = foldName(name);
  const shard = await downloadJson<CardShard>(files.cards + cardShardFile(folded, files.cardShards), "a card");
  const found = shard.find(([key]) => key === folded);
  if (found) return found[1];
  const near = await namesListed(nameListsOf(name).slice(0, LISTS_PER_NAME), files);
  return { kind: "unknown", suggestions: closestNames(name, namesIn(near), 3), onlyLocked: files.onlyLocked };
}

/** The address of Scryfall's image of the face with this name, if the site's data has one. */
export async function imageOf(name: string, files: Manifest): Promise<string | undefined> {
  const folded = foldName(name);
  const shard = await downloadJson<ImageShard>(files.cards + imageShardFile(folded, files.cardShards), "an image");
  return shard.find(([key]) => key === folded)?.[1];
}

/**
 * Names for what has been typed so far: those that start with it, those with its words, and those with that nickname.
 * Failing those, the cards that were printed with such a name, and near misses.
 */
export async function suggestNames(typed: string, limit: number, files: Manifest): Promise<NameList> {
  if (isInOtherScript(typed)) return namesPrinted(typed, [], limit, files);
  const words = wordsOf(typed);
  const lists = nameListsOf(typed).filter((list) => list.length > 1);
  const everyList = lists.length > 0 ? lists.slice(0, LISTS_PER_NAME) : [POPULAR_LIST];
  const oneList = listWithAll(words);
  const rank = ([name, playable, nickname]: NameList[number]): number => {
    const own = wordsOf(nickname ?? name);
    const [whole, start] = [own.join(" "), words.join(" ")];
    if (nickname) return whole === start ? 10 : Number(start.length > 2 && whole.startsWith(start));
    if (!words.every((word) => own.some((candidate) => candidate.startsWith(word)))) return 0;
    // Whole words count as much as a beginning, so the most played "bolt" comes first.
    const isClose = whole.startsWith(start) || words.every((word) => own.includes(word));
    return (whole === start ? 8 : 1) + (isClose ? 2 : 0) + (playable ? 3 : 0);
  };
  // One list is enough to find what is spelt right. The others are downloaded only to look for near misses.
  const candidates = await namesListed(oneList ? [oneList] : everyList, files);
  const ranked = candidates.map((entry) => ({ entry, rank: rank(entry) })).filter((match) => match.rank > 0);
  if (ranked.length === 0) {
    const named = (await namesListed(everyList, files)).filter(([, , nickname]) => nickname === undefined);
    const close = closestNames(typed, namesIn(named), limit).flatMap((name) =>
      named.filter(([candidate]) => candidate === name),
    );
    const begun = named.filter(([name]) => words.every((word) => wordsOf(name).some((own) => nearlyBegins(own, word))));
    const guesses = [...new Set([...close, ...begun])].sort(([, a], [, b]) => Number(b) - Number(a));
    return namesPrinted(typed, guesses, limit, files);
  }
  ranked.sort((a, b) => b.rank - a.rank);
  const matches = eachOnce(ranked.map(({ entry }) => entry));
  // "Forêt" begins English names too, but its accent says otherwise.
  return /(?![a-z])\p{L}/iu.test(typed) ? namesPrinted(typed, matches, limit, files) : matches.slice(0, limit);
}

function eachOnce(list: NameList): NameList {
  const seen = new Set<string>();
  return list.filter(([name]) => !seen.has(name) && seen.add(name));
}

/** The cards printed with this name, then a few of the `guesses` at an English one, then names that it only begins. */
async function namesPrinted(typed: string, guesses: NameList, limit: number, files: Manifest): Promise<NameList> {
  if (!files.hasPrintedNames) return guesses.slice(0, limit);
  const { exact, begun } = await printedAs(typed, downloadPrintedNames).catch((error: Error): PrintedMatches => {
    // A guess at an English name is still worth showing when the printed names can't be had.
    if (guesses.length === 0) throw error;
    return { exact: [], begun: [] };
  });
  const found = [...exact, ...begun].slice(0, limit);
  const listed = await namesListed(
    found.flatMap(([, , name]) => nameListsOf(name).slice(0, 1)),
    files,
  );
  const playable = new Set(namesIn(listed.filter(([, isPlayable]) => isPlayable)));
  const printed: NameList = found.map(([knownAs, , name]) => [name, playable.has(name), knownAs]);
  const few = guesses.slice(0, limit / 2);
  return eachOnce([...printed.slice(0, exact.length), ...few, ...printed, ...guesses]).slice(0, limit);
}

/** Whether what was typed begins the word, with at most one slip if it is long enough to tell. */
function nearlyBegins(word: string, typed: string): boolean {
  if (typed.length < 4) return word.startsWith(typed);
  return [-1, 0, 1].some((more) => editDistance(typed, word.slice(0, typed.length + more), 1) <= 1);
}

async function namesListed(lists: readonly string[], files: Manifest): Promise<NameList> {
  const present = lists.filter((list) => files.nameLists.includes(list));
  const loaded = present.map((list) => downloadJson<NameList>(files.cards + nameListFile(list), "card names"));
  return [...new Map((await Promise.all(loaded)).flat().map((entry) => [entry.join(), entry])).values()];
}

function namesIn(list: NameList): string[] {
  return list.map(([name]) => name);
}
