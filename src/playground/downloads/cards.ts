/** Card definitions and name suggestions, from the small files that hold them. */
import type { CardLookup } from "../../cards/index.ts";
import { closestNames, editDistance, foldName } from "../../cards/names.ts";
import { downloadJson } from "./files.ts";
import {
  type CardShard,
  cardShardFile,
  type ImageShard,
  imageShardFile,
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
  return { kind: "unknown", suggestions: closestNames(name, namesIn(near), 3) };
}

/** The address of Scryfall's image of the face with this name, if the site's data has one. */
export async function imageOf(name: string, files: Manifest): Promise<string | undefined> {
  const folded = foldName(name);
  const shard = await downloadJson<ImageShard>(files.cards + imageShardFile(folded, files.cardShards), "an image");
  return shard.find(([key]) => key === folded)?.[1];
}

/** Names for what has been typed so far: those that start with it, those with its words, else near misses. */
export async function suggestNames(typed: string, limit: number, files: Manifest): Promise<NameList> {
  const words = wordsOf(typed);
  const lists = nameListsOf(typed).filter((list) => list.length > 1);
  const candidates = await namesListed(lists.length > 0 ? lists.slice(0, LISTS_PER_NAME) : [POPULAR_LIST], files);
  const rank = ([name, playable]: NameList[number]): number => {
    const own = wordsOf(name);
    if (!words.every((word) => own.some((candidate) => candidate.startsWith(word)))) return 0;
    const [whole, start] = [own.join(" "), words.join(" ")];
    // Whole words count as much as a beginning, so the most played "bolt" comes first.
    const isClose = whole.startsWith(start) || words.every((word) => own.includes(word));
    return (whole === start ? 8 : 1) + (isClose ? 2 : 0) + (playable ? 3 : 0);
  };
  const ranked = candidates.map((entry) => ({ entry, rank: rank(entry) })).filter((match) => match.rank > 0);
  if (ranked.length === 0) {
    const close = closestNames(typed, namesIn(candidates), limit).flatMap((name) =>
      candidates.filter(([candidate]) => candidate === name),
    );
    const begun = candidates.filter(([name]) =>
      words.every((word) => wordsOf(name).some((own) => nearlyBegins(own, word))),
    );
    return [...new Set([...close, ...begun])].sort(([, a], [, b]) => Number(b) - Number(a)).slice(0, limit);
  }
  ranked.sort((a, b) => b.rank - a.rank);
  return ranked.slice(0, limit).map(({ entry }) => entry);
}

/** Whether what was typed begins the word, with at most one slip if it is long enough to tell. */
function nearlyBegins(word: string, typed: string): boolean {
  if (typed.length < 4) return word.startsWith(typed);
  return [-1, 0, 1].some((more) => editDistance(typed, word.slice(0, typed.length + more), 1) <= 1);
}

async function namesListed(lists: readonly string[], files: Manifest): Promise<NameList> {
  const present = lists.filter((list) => files.nameLists.includes(list));
  const loaded = present.map((list) => downloadJson<NameList>(files.cards + nameListFile(list), "card names"));
  return [...new Map((await Promise.all(loaded)).flat())];
}

function namesIn(list: NameList): string[] {
  return list.map(([name]) => name);
}
