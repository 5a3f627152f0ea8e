/** Reads what is being typed in a script, to know what to suggest. */
import type * as judgecall from "../../scenario/index.ts";

interface OpenString {
  readonly typed: string;
  readonly quote: string;
}

const EXPORTS = ["scenario", "expect", "expectIllegal", "defineCard"] satisfies (keyof typeof judgecall)[];

/** The string that is open at the end of a line up to the cursor. */
export function stringBeingTyped(line: string): OpenString | undefined {
  const [, quote, typed, closed] = [...line.matchAll(/(["'`])((?:\\.|(?!\1).)*)(\1)?/g)].at(-1) ?? [];
  return quote === undefined || typed === undefined || closed ? undefined : { typed, quote };
}

/** The functions of "judgecall" that the script doesn't import yet, each with the text that imports it at an offset. */
export function importsOffered(source: string): { name: string; offset: number; text: string }[] {
  const found = /(\bimport\s*\{)([^}]*)\}\s*from\s*["']judgecall["']/.exec(source);
  const [, opening = "", names = ""] = found ?? [];
  return EXPORTS.filter((name) => !names.split(/\W+/).includes(name)).map((name) =>
    found
      ? { name, offset: found.index + opening.length, text: ` ${name},` }
      : { name, offset: 0, text: `import { ${name} } from "judgecall";\n` },
  );
}

/** The string being typed, if it stands where a card's name goes. Takes a line up to the cursor. */
export function cardNameBeingTyped(line: string): OpenString | undefined {
  const lead = /(?:\.put\(\s*["'`]\w+["'`]\s*,|\babout\s*=\s*\[?(?:\s*"[^"]*"\s*,)*|\.(?:card|useStickers)\()\s*/;
  const [, quote, typed] = new RegExp(`${lead.source}(["'\`])((?:(?!\\1).)*)$`).exec(line.slice(-400)) ?? [];
  return quote === undefined || typed === undefined ? undefined : { typed, quote };
}
