/** The files in which search and the card picker look up a name as it is printed in another language. */

/** Below the site's base path. The number is the format of the files. */
export const PRINTED_NAMES_PATH = "/printed-names/1/";
export const PRINTED_NAME_FILES = 64;

/** `language` is Scryfall's code, and `name` the card's Oracle name. A file is a gzipped list, most played first. */
export type PrintedAs = readonly [printed: string, language: string, name: string];

const LANGUAGES: Readonly<Record<string, string>> = {
  de: "German",
  es: "Spanish",
  fr: "French",
  it: "Italian",
  ja: "Japanese",
  ko: "Korean",
  pt: "Portuguese",
  ru: "Russian",
  zhs: "Simplified Chinese",
  zht: "Traditional Chinese",
};

/** Such as "the German name". */
export function printedNameLabel(language: string): string {
  return Object.hasOwn(LANGUAGES, language) ? `the ${LANGUAGES[language]} name` : "a printed name";
}

/** Letters and digits only, without case or accents, and without the readings that some Japanese names give in brackets. */
export function printedKey(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\([\p{sc=Hiragana}\u3099\u309a]+\)|[\u0300-\u036f]/gu, "")
    .normalize("NFC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replaceAll("ß", "ss")
    .replaceAll("æ", "ae")
    .replaceAll("œ", "oe");
}

/** Whether a text has letters that no English card name has, even with its accents. */
export function isInOtherScript(text: string): boolean {
  return /(?!\p{sc=Latin})\p{L}/u.test(printedKey(text));
}

/** A name is filed by its first three letters, or by its first character in Chinese, Japanese or Korean. */
export function printedNameFile(key: string): string {
  let hash = 0;
  for (const letter of [...key].slice(0, /^[\p{sc=Latin}\p{sc=Cyrillic}\d]/u.test(key) ? 3 : 1)) {
    hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x9e3779b1);
  }
  return `${(hash >>> 16) % PRINTED_NAME_FILES}.bin`;
}

export interface PrintedMatches {
  readonly exact: readonly PrintedAs[];
  /** The other cards with a name that begins with what was typed. */
  readonly begun: readonly PrintedAs[];
}

export function unpackPrintedNames(response: Response): Promise<readonly PrintedAs[]> {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Each card once, most played first. `load` gives the content of one of the files. */
export async function printedAs(
  typed: string,
  load: (file: string) => Promise<readonly PrintedAs[]>,
): Promise<PrintedMatches> {
  const key = printedKey(typed);
  const exact = new Map<string, PrintedAs>();
  const begun = new Map<string, PrintedAs>();
  for (const entry of key === "" ? [] : await load(printedNameFile(key))) {
    const own = printedKey(entry[0]);
    const matches = own === key ? exact : begun;
    if (own.startsWith(key) && !matches.has(entry[2])) matches.set(entry[2], entry);
  }
  for (const name of exact.keys()) begun.delete(name);
  return { exact: [...exact.values()], begun: [...begun.values()] };
}
