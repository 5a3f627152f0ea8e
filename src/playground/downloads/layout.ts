/** The files that playgrounds download on demand: what the build writes and the browser reads. */
import type { CardLookup, EditionWords } from "../../cards/index.ts";
import { foldName } from "../../cards/names.ts";
import type { Renumbering } from "../../scenario/renumbering.ts";

export const FILES_PATH = "/play/files/";
export const MANIFEST_FILE = "manifest.json";

/** Raise it when a page from the last release could no longer use these files: the page then asks to be reloaded. */
export const FILES_VERSION = 2;

/** The one file with a fixed name. Its paths are relative to FILES_PATH and change with their content. */
export interface Manifest {
  readonly version: number;
  readonly runner: string;
  readonly compiler: string;
  /** Strips the types from a script that has any. */
  readonly stripper: string;
  /** The worker that plays cards together. */
  readonly together: string;
  /** A folder with editor.js and editor.css. */
  readonly editor: string;
  readonly declarations: string;
  /** A folder of card shards and name lists that suit this runner. */
  readonly cards: string;
  readonly cardShards: number;
  readonly nameLists: readonly string[];
  /** Set on a site that was built without the official cards. */
  readonly onlyLocked?: boolean;
  /** Whether the site has the files of printed names. */
  readonly hasPrintedNames?: boolean;
  /** The subtypes and ability words of the rules that the site was built with. */
  readonly words?: EditionWords;
  /** Where those rules are numbered or worded differently from the ones that the engine cites. */
  readonly renumbering?: Renumbering;
}

/** By folded name, a face's name included. */
export type CardShard = readonly (readonly [name: string, card: CardLookup])[];

/** Most played first. Where a card is listed for a nickname or a printed name, that is `knownAs`. */
export type NameList = readonly (readonly [name: string, playable: boolean, knownAs?: string])[];

/** The list shown before anything is typed. */
export const POPULAR_LIST = "top";

/** A shard in the folder of cards, with those that playing cards together may call for whatever is asked. */
export const PROPS_FILE = "props.json";

export function shardOf(foldedName: string, shards: number): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < foldedName.length; index++)
    hash = Math.imul(hash ^ foldedName.charCodeAt(index), 0x1000193);
  return (hash >>> 8) % shards;
}

export function cardShardFile(foldedName: string, shards: number): string {
  return `${shardOf(foldedName, shards)}.json`;
}

/** The addresses of Scryfall's images, by the folded name of a face. */
export type ImageShard = readonly (readonly [name: string, address: string])[];

/** An address is smaller than a definition, so there are fewer of these shards. */
export function imageShards(cardShards: number): number {
  return Math.ceil(cardShards / 4);
}

export function imageShardFile(foldedName: string, shards: number): string {
  return `images-${cardShardFile(foldedName, imageShards(shards))}`;
}

export function nameListFile(list: string): string {
  return `names-${list}.json`;
}

export function wordsOf(name: string): string[] {
  return (
    foldName(name)
      .replaceAll("'", "")
      .match(/[a-z\d]+/g) ?? []
  );
}

/** Too common to list a name under, unless it starts with one. */
const SMALL_WORDS = ["of", "the", "to", "and", "in", "a"];

/**
 * The key of a list of names that is sure to hold every name matching these typed words. It is the first two letters of
 * the first word that names are listed under, or undefined if no word is like that.
 */
export function listWithAll(words: readonly string[]): string | undefined {
  return words.find((word) => word.length > 1 && !SMALL_WORDS.some((small) => small.startsWith(word)))?.slice(0, 2);
}

/** A name is listed under the first two letters of each of its words, so "bolt" finds Lightning Bolt. */
export function nameListsOf(name: string): string[] {
  const words = wordsOf(name).filter((word, index) => index === 0 || !SMALL_WORDS.includes(word));
  return [...new Set(words.map((word) => word.slice(0, 2)))];
}
