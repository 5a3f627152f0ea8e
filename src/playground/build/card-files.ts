/** Splits every card into small files: shards of definitions, and lists of names for suggestions. */
import type { CardSource } from "../../cards/index.ts";
import { foldName } from "../../cards/names.ts";
import { type Nicknames, nicknamesOf } from "../../library/nicknames.ts";
import {
  type CardShard,
  cardShardFile,
  type ImageShard,
  imageShardFile,
  imageShards,
  type NameList,
  nameListFile,
  nameListsOf,
  POPULAR_LIST,
} from "../downloads/layout.ts";

const NAMES_PER_SHARD = 32;
const POPULAR_NAMES = 200;

export interface NamedCard {
  readonly name: string;
  readonly faces: readonly { readonly name: string; readonly imageUrl?: string }[];
}

interface Listed {
  readonly name: string;
  readonly nickname?: string;
}

export interface CardFiles {
  readonly cardShards: number;
  readonly nameLists: readonly string[];
  /** Each is made when asked for, so the dev server compiles only the cards in use. */
  readonly files: ReadonlyMap<string, () => string>;
}

/** `cards` come most played first. */
export function cardFiles(
  cards: readonly NamedCard[],
  lookup: CardSource,
  nicknames: Nicknames = new Map(),
): CardFiles {
  const names = [...new Set(cards.map((card) => card.name))];
  const folded = [
    ...new Set([...names, ...cards.flatMap((card) => card.faces.map((face) => face.name))].map(foldName)),
  ];
  // A power of two, so that the number seldom changes from one deploy to the next.
  const cardShards = 2 ** Math.ceil(Math.log2(Math.max(1, folded.length / NAMES_PER_SHARD)));
  const shards = Map.groupBy(folded, (name) => cardShardFile(name, cardShards));
  const nicknamed = cards.flatMap((card) =>
    nicknamesOf(card, nicknames).map((nickname): Listed => ({ name: card.name, nickname })),
  );
  const named = names.map((name): Listed => ({ name }));
  const listings = [...named, ...nicknamed].flatMap((listed) =>
    nameListsOf(listed.nickname ?? listed.name).map((list) => ({ list, ...listed })),
  );
  const lists = Map.groupBy(listings, ({ list }) => list);

  const pictured: ImageShard = cards.flatMap((card) =>
    [{ ...card.faces[0], name: card.name }, ...card.faces].flatMap(({ name, imageUrl }) =>
      imageUrl ? [[foldName(name), imageUrl] as const] : [],
    ),
  );
  // Of the cards that share a face's name, the most played comes last here, and so is the one kept.
  const images = Map.groupBy(new Map(pictured.toReversed()), ([name]) => imageShardFile(name, cardShards));

  const shard = (members: readonly string[]): CardShard => members.map((name) => [name, lookup(name)]);
  const list = (members: readonly Listed[]): NameList =>
    members.map(({ name, nickname }) => {
      const isPlayable = lookup(name).kind === "found";
      return nickname === undefined ? [name, isPlayable] : [name, isPlayable, nickname];
    });
  const files = new Map<string, () => string>();
  for (let number = 0; number < cardShards; number++) {
    files.set(`${number}.json`, () => JSON.stringify(shard(shards.get(`${number}.json`) ?? [])));
  }
  for (let number = 0; number < imageShards(cardShards); number++) {
    files.set(`images-${number}.json`, () => JSON.stringify(images.get(`images-${number}.json`) ?? []));
  }
  for (const [key, members] of lists) {
    files.set(nameListFile(key), () => JSON.stringify(list(members)));
  }
  files.set(nameListFile(POPULAR_LIST), () => JSON.stringify(list(named.slice(0, POPULAR_NAMES))));
  return { cardShards, nameLists: [POPULAR_LIST, ...lists.keys()].sort(), files };
}
