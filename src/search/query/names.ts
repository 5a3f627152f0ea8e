/** The exact look-ups: card names, glossary terms, keywords and rule numbers, and what nearly spells one. */
import type { Blocks, Name, NameHints, Shard } from "../format.ts";
import { isWithin, keyOf, maybeMistyped, pairName, shardsNear, startShard } from "../name-keys.ts";
import { fold, type Word } from "../words.ts";
import { type IndexFiles, openBlocks, remembered } from "./files.ts";

export interface Named extends NameHints {
  readonly name: string;
  readonly key: string;
  readonly entry: number;
  readonly kind: Name[2];
}

/** A name among a query's words, which are counted from 0; `to` is the word after it. */
export interface Mention extends Named {
  readonly from: number;
  readonly to: number;
}

export interface Names {
  /** Cards, then terms, then short names, and the closest spelling first. */
  exact(text: string): Promise<Named[]>;
  /** The rule with this number, then those directly under it; or what became of the rule that once had it. */
  rules(number: string): Promise<Named[]>;
  /** The tournament documents and sections with this title, or the section with this number and those under it. */
  policy(text: string): Promise<Named[]>;
  /** The rules that bear on how two keywords combine. */
  pair(first: string, second: string): Promise<Named[]>;
  /** One typo away, or failing that two in a long name. */
  near(text: string): Promise<Named[]>;
  startingWith(text: string): Promise<Named[]>;
  /** The names in a longer query, but not those that lie inside another. */
  mentionedIn(words: readonly Word[]): Promise<Mention[]>;
  /** The commonest word that is one typo away or, if the word may be unfinished, that starts with it. */
  respell(word: string, unfinished: boolean): Promise<string | undefined>;
}

const LONG_NAME = 10;
/** Each word that may start a name costs a download, so of the commonest words only these do. */
const OPENERS = new Set(["the", "an", "as", "into"]);

/** Ever looser ways to compare spellings, which tell "Lava Axe" from "Lava, Axe" and "Waste Land" from "Wasteland". */
const SPELLINGS: readonly ((text: string) => string)[] = [
  (text) => fold(text).replace(/\s+/g, " ").trim(),
  (text) => fold(text).replaceAll("'", "").replace(/\s+/g, " ").trim(),
  (text) =>
    (
      fold(text)
        .replaceAll("'", "")
        .match(/[\p{L}\p{N}]+/gu) ?? []
    ).join(" "),
];

function isSpelledOut({ kind }: Named): boolean {
  return maybeMistyped(kind) || kind === "short";
}

function distance(text: string, { name, kind, doubtful }: Named): number {
  if (kind === "short") return doubtful ? 201 : 200;
  const differing = SPELLINGS.filter((spell) => spell(text) !== spell(name)).length;
  return (kind === "term" ? 100 : 0) + 2 * differing + (kind === "face" ? 1 : 0);
}

export function openNames(files: IndexFiles, table: Blocks): Names {
  const shards = openBlocks<Shard>(files, table);
  const load = remembered(200, async (shard: number) => {
    const { names, words } = await shards.load(shard);
    return {
      words,
      names: names.map(([name, entry, kind, hints]): Named => ({ ...hints, name, key: keyOf(name), entry, kind })),
    };
  });
  const starting = async (key: string): Promise<Named[]> =>
    (await load(startShard(key, shards.length))).names.filter((named) => named.key.startsWith(key));
  const spelled = async (key: string): Promise<Named[]> =>
    key === "" ? [] : (await starting(key)).filter((named) => isSpelledOut(named));
  const around = (key: string): Promise<Awaited<ReturnType<typeof load>>[]> =>
    Promise.all([...shardsNear(key, shards.length)].map(load));

  return {
    async exact(text: string): Promise<Named[]> {
      const key = keyOf(text);
      const same = (await spelled(key)).filter((named) => named.key === key);
      return same.sort((a, b) => distance(text, a) - distance(text, b));
    },

    async rules(number: string): Promise<Named[]> {
      const rules = (await starting(keyOf(number))).filter(
        ({ kind, name }) => (kind === "rule" && name.startsWith(number)) || (kind === "former" && name === number),
      );
      const under = number.includes(".") ? /^[a-z]*$/ : /^(\.\d+[a-z]*)?$/;
      return rules.filter(({ name }) => under.test(name.slice(number.length)));
    },

    async policy(text: string): Promise<Named[]> {
      const key = keyOf(text);
      const named =
        key === "" ? [] : (await starting(key.replace(/(?<=...)s$/, ""))).filter(({ kind }) => kind === "policy");
      if (!/\d$/.test(text)) return named.filter((each) => [key, `${key}s`, key.replace(/s$/, "")].includes(each.key));
      const numbered = named.filter(({ name }) => name === text || name.startsWith(`${text}.`));
      return numbered.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    },

    async pair(first: string, second: string): Promise<Named[]> {
      const name = pairName(first, second);
      return (await starting(keyOf(name))).filter((named) => named.kind === "pair" && named.name === name);
    },

    async near(text: string): Promise<Named[]> {
      const key = keyOf(text);
      if (key.length < 2) return [];
      const names = (await around(key)).flatMap((shard) => shard.names).filter(({ kind }) => maybeMistyped(kind));
      const within = (typos: number): Named[] => names.filter((named) => isWithin(typos, key, named.key));
      const close = within(1);
      const found = close.length > 0 || key.length < LONG_NAME ? close : within(2);
      return [...new Map(found.map((named) => [named.entry, named])).values()];
    },

    startingWith: async (text) =>
      keyOf(text).length < 3 ? [] : (await spelled(keyOf(text))).filter(({ kind }) => maybeMistyped(kind)),

    async mentionedIn(words: readonly Word[]): Promise<Mention[]> {
      const keys = words.map((word) => keyOf(word.plain));
      const longest = await Promise.all(
        keys.map(async (_, from): Promise<Mention[]> => {
          const rest = keys.slice(from).join("");
          const opener = words[from]?.stop;
          if (opener && !OPENERS.has(keys[from] ?? "")) return [];
          const names = (await spelled(rest.slice(0, 3))).filter((named) => rest.startsWith(named.key));
          for (let to = keys.length; to > from + (opener ? 1 : 0); to--) {
            const key = keys.slice(from, to).join("");
            const exact = names.filter((named) => named.key === key);
            // As in "two Sol Rings" and "Chatterfang's ability".
            const inflected = names.filter((named) => `${named.key}s` === key);
            const found = exact.length > 0 ? exact : inflected;
            if (found.length > 0) return found.map((named) => ({ ...named, from, to }));
          }
          return [];
        }),
      );
      const all = longest.flat();
      return all.filter((inner) => !all.some((outer) => outer.from < inner.from && outer.to >= inner.to));
    },

    async respell(word: string, unfinished: boolean): Promise<string | undefined> {
      if (!/^[a-z]{3,}$/.test(word)) return undefined;
      const words = (await around(word)).flatMap((shard) => shard.words);
      const completed = unfinished ? words.find((known) => known.startsWith(word)) : undefined;
      return completed ?? (word.length < 4 ? undefined : words.find((known) => isWithin(1, word, known)));
    },
  };
}
