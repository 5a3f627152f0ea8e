import { symbolOf } from "../markup/symbols.ts";

/** What must be left as written, and last, braces that may be a symbol. */
const TOKEN = new RegExp(
  [
    /^[ \t>]*(?:[-*+] +|\d+[.)] +)?(?<fence>`{3,}(?=[^`\n]*$)|~{3,})[\s\S]*?(?:^[ \t>]*\k<fence>[`~]*[ \t]*$|(?![\s\S]))/,
    /(?<=^\n*(?<![^\n]\n))(?:import|export) [\s\S]*?(?:\n\n|(?![\s\S]))/,
    /\\[\s\S]/,
    /(?<ticks>`+)(?!`)(?:[^\n]|\n(?!\n))*?(?<!`)\k<ticks>(?!`)/,
    /\{\/\*[\s\S]*?\*\/\}/,
    /<[A-Za-z](?:"[^"]*"|'[^']*'|\{[^{}]*\}|[^<>"'{}])*>/,
    /\{[^{}\s]{1,7}\}/,
  ]
    .map((part: RegExp): string => part.source)
    .join("|"),
  "gm",
);

/**
 * Makes a page as its author saved it fit for the MDX compiler: drops a BOM, unifies line ends, and escapes the
 * braces of symbols in prose, which MDX would read as JavaScript. Frontmatter, code and tags are left alone, and
 * every line keeps its number.
 */
export function prepareMdx(saved: string): string {
  const source = saved.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const frontmatter = /^---[ \t]*\n[\s\S]*?\n---[ \t]*(?:\n|$)/.exec(source)?.[0] ?? "";
  const body = source
    .slice(frontmatter.length)
    .replace(TOKEN, (token: string): string => (symbolOf(token) ? `\\{${token.slice(1, -1)}\\}` : token));
  return frontmatter + body;
}
