/** Reads what a player types or pastes to add cards: a name, a token, or a list with counts. */
import { PREDEFINED_TOKENS } from "../cards/definition.ts";
import { isInOtherScript, printedKey } from "../cards/printed-names.ts";
import { type NameList, wordsOf } from "./downloads/layout.ts";

export interface Wanted {
  readonly name: string;
  readonly count: number;
  readonly kind: "card" | "token" | "unplayable" | "unknown";
  /** The nickname or printed name by which it was found. */
  readonly knownAs?: string | undefined;
}

type Suggest = (typed: string) => Promise<NameList>;

export const MOST_COPIES = 99;
const MOST_NAMES = 60;
const MOST_TOKENS = 6;
/** Offered by their creature type, so that nobody has to spell a common token out. */
const USUAL_TOKENS = [
  ...["1/1 white Soldier", "1/1 white Human", "1/1 white Spirit with flying", "4/4 white Angel with flying"],
  ...["2/2 white Knight with vigilance", "1/1 blue Bird with flying", "2/2 black Zombie", "1/1 black Rat"],
  ...["1/1 red Goblin", "5/5 red Dragon with flying", "1/1 green Saproling", "1/1 green Elf Warrior"],
  ...["1/1 green Squirrel", "1/1 green Insect", "2/2 green Wolf", "3/3 green Beast"],
  "1/1 colorless Thopter artifact with flying",
];
const COLOR = /^(white|blue|black|red|green|colorless)$/;
const SIZE = /(^|\s)\d+\/\d+(\s|$)/;

/** "4 Forest", "4x Forest", "Forest x4" and a deck list's "4 Forest (M21) 274" are all four Forests. */
function counted(text: string): { readonly typed: string; readonly count: number } {
  const bare = text.replace(/\s+\([a-z\d]{2,6}\)(\s+\S+)?(\s+\*\w\*)?\s*$/i, "").trim();
  const [, before, typed = bare, after] = /^(?:(\d\d?)\s*[x×]?\s+)?(.*?)(?:\s+[x×]\s*(\d\d?))?$/is.exec(bare) ?? [];
  return { typed, count: Math.max(1, Number(before ?? after ?? 1)) };
}

function hasWords(name: string, typed: string): boolean {
  const own = wordsOf(name);
  return !isInOtherScript(typed) && wordsOf(typed).every((word) => own.some((candidate) => candidate.startsWith(word)));
}

/** A token's description as the engine reads it: "2/2 zombie" is a "2/2 colorless Zombie". */
function described(typed: string): string {
  const [, size = "", head = "", abilities = ""] = /^(.*?\d+\/\d+)(.*?)( with .*)?$/is.exec(typed) ?? [];
  const words = (head.toLowerCase().match(/\S+/g) ?? []).map((word) =>
    COLOR.test(word) || /^(and|artifact|enchantment|creature|token)$/.test(word)
      ? word
      : word.charAt(0).toUpperCase() + word.slice(1),
  );
  return [size, ...(words.some((word) => COLOR.test(word)) ? [] : ["colorless"]), ...words].join(" ") + abilities;
}

/** What one entry may mean, likeliest first. */
async function meanings(text: string, suggest: Suggest): Promise<Wanted[]> {
  const { typed, count } = counted(text);
  const stem = typed.replace(/\s+tok(en?s?)?$/i, "");
  const asTokens = (names: readonly string[]): Wanted[] => names.map((name) => ({ name, count, kind: "token" }));
  const tokens = [...PREDEFINED_TOKENS, ...USUAL_TOKENS].filter(
    (name) => stem.length > 2 && hasWords(name, stem.replace(/s$/i, "")),
  );
  if (SIZE.test(typed)) {
    const readings = /[a-z]/i.test(stem) ? [...tokens, described(stem)] : [described(stem), ...tokens];
    return asTokens([...new Set(readings)].slice(0, MOST_TOKENS));
  }
  // A name that ends in "s" may only be a plural, as in "3 forests".
  const found = (await suggest(typed)).filter(([name]) => !tokens.includes(name));
  const singular = count > 1 && /s$/i.test(typed) ? await suggest(typed.slice(0, -1)) : [];
  const exact = singular.filter(([name]) => wordsOf(name).join() === wordsOf(typed.slice(0, -1)).join());
  const cards = [...new Map([...exact, ...found].map((entry) => [entry[0], entry])).values()].map(
    ([name, isPlayable, knownAs]): Wanted => ({ name, count, kind: isPlayable ? "card" : "unplayable", knownAs }),
  );
  const isMeant = (name: string): boolean =>
    stem !== typed || [stem, stem.replace(/s$/i, "")].some((words) => wordsOf(name).join() === wordsOf(words).join());
  // A word such as "goblin" is likelier to begin a card's name.
  const others = tokens.filter((name) => !isMeant(name)).slice(0, 2);
  return [...asTokens(tokens.filter(isMeant)), ...cards, ...asTokens(others)];
}

/** A comma parts two entries unless it is inside one name, as in "Jace, the Mind Sculptor". */
async function entriesIn(line: string, suggest: Suggest): Promise<string[]> {
  const entries: string[] = [];
  for (const part of line.split(",").filter((each) => each.trim() !== "")) {
    const joined = `${entries.at(-1)},${part}`;
    const { typed } = counted(joined);
    const fits = ([name, , knownAs]: NameList[number]): boolean =>
      knownAs ? printedKey(knownAs).startsWith(printedKey(typed)) : name.includes(",") && hasWords(name, typed);
    const isName = entries.length > 0 && (await suggest(typed)).some(fits);
    entries.push(isName ? `${entries.pop()},${part}` : part);
  }
  return entries;
}

/** The ways to read the text, each a list of cards. Text with several entries has one, of the likeliest for each. */
export async function readingsOf(text: string, suggest: Suggest): Promise<Wanted[][]> {
  const lines = text.split(/[;\n]/).filter((line) => !/^\s*(deck|sideboard|commander|companion):?\s*$/i.test(line));
  const entries = (await Promise.all(lines.slice(0, MOST_NAMES).map((line) => entriesIn(line, suggest)))).flat();
  const found = await Promise.all(entries.map((entry) => meanings(entry, suggest)));
  if (entries.length < 2) return found.flat().map((wanted) => [wanted]);
  const unknown = (entry: string): Wanted => ({ name: counted(entry).typed, count: 1, kind: "unknown" });
  return [entries.map((entry, index) => found[index]?.[0] ?? unknown(entry))];
}
