/** Checks what in a page's MDX would break the build or show wrongly. */
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { closestNames } from "../cards/names.ts";
import { lineAt } from "../library/files.ts";
import { didYouMean, type Finding } from "../library/finding.ts";
import { RULE_NUMBER } from "../library/frontmatter.ts";
import type { Tag } from "../library/mdx.ts";
import type { PageSource } from "../library/page-source.ts";
import { UNWRITTEN } from "../library/scaffold.ts";
import { symbolOf } from "../markup/symbols.ts";

/** Each component's attributes. The first is required. */
const COMPONENTS: ReadonlyMap<string, readonly [string, ...string[]]> = new Map([
  ["Playground", ["src"]],
  ["Card", ["name", "frame"]],
  ["Rule", ["n", "quote"]],
  ["Ruling", ["id"]],
]);

type Remark = Omit<Finding, "file">;

export function checkMarkup(root: string, source: PageSource): Finding[] {
  const { file, outline } = source;
  // A page that imports or exports names of its own may use them in tags and expressions.
  const declared = new Set(outline.modules.flatMap(({ text }) => text.match(/[\w$]+/g) ?? []));
  const remarks = [
    ...encodingRemarks(readFileSync(join(root, file))),
    ...spacingRemarks(source.text),
    ...outline.tags.filter(({ name }) => !declared.has(name)).flatMap(tagRemarks),
    ...outline.expressions
      .filter(({ text }) => !isHarmless(text) && !text.match(/[\w$]+/g)?.some((word) => declared.has(word)))
      .map(({ text, line }) => ({ line, message: `{${text}} is not a symbol.`, fix: expressionFix(text) })),
  ];
  return [...remarks.map((remark) => ({ file, ...remark })), ...checkWritten(file, source.text)];
}

/** Finds what `npm run new` left for the author to write. */
export function checkWritten(file: string, text: string): Finding[] {
  return Array.from(text.matchAll(new RegExp(`${UNWRITTEN}:[^"<\\n]*`, "g")), ({ 0: placeholder, index }) => ({
    file,
    line: lineAt(text, index),
    message: "This is still a placeholder.",
    fix: `Replace "${placeholder.trim().slice(0, 60)}" with your own words.`,
  }));
}

function encodingRemarks(bytes: Uint8Array): Remark[] {
  const message = "The file is not saved as UTF-8, so the build would garble it.";
  return isUtf8(bytes) ? [] : [{ line: 1, message, fix: "Save it as UTF-8." }];
}

/** Text pasted from a web page can bring a no-break space, after which "##" or "-" is printed as it stands. */
function spacingRemarks(text: string): Remark[] {
  const message = "A no-break space keeps this line from being a heading or a list item.";
  return Array.from(text.matchAll(/^ *(#{1,6}|[-*+]|\d+\.)\u00a0/gm), ({ index }) => ({
    line: lineAt(text, index),
    message,
    fix: "Type an ordinary space in its place.",
  }));
}

/** A symbol, a comment or a string. */
function isHarmless(expression: string): boolean {
  return symbolOf(`{${expression}}`) !== undefined || /^\s*(\/\*[\s\S]*\*\/|"[^"]*"|'[^']*')\s*$/.test(expression);
}

function expressionFix(expression: string): string {
  const tidied = `{${expression.replace(/\s/g, "").toUpperCase()}}`;
  const apart = tidied.slice(1, -1).replace(/\d+|./g, "{$&}");
  if (symbolOf(tidied)) return `Write ${tidied}.`;
  return /^\{\d*[WUBRGCX]+\}$/.test(tidied) ? `Write ${apart}.` : 'To show a brace, write "\\{".';
}

function tagRemarks({ name, attributes, line }: Tag): Remark[] {
  const known = COMPONENTS.get(name);
  if (!known) {
    const guesses = closestNames(name, COMPONENTS.keys(), 1);
    const isHtml = /^([a-z][a-z0-9]*)?$/.test(name) && guesses[0]?.toLowerCase() !== name;
    const fix = didYouMean(guesses, `Use one of ${[...COMPONENTS.keys()].join(", ")}.`);
    return isHtml ? [] : [{ line, message: `There is no component <${name}>.`, fix }];
  }
  const [required] = known;
  const value = attributes[required];
  const remarks = Object.keys(attributes)
    .filter((attribute) => !known.includes(attribute))
    .map((attribute) => ({
      line,
      message: `<${name}> has no "${attribute}".`,
      fix: `It takes ${known.join(" and ")}.`,
    }));
  if (typeof value !== "string" || value === "") {
    remarks.push({
      line,
      message: `<${name}> needs its "${required}" in quotes.`,
      fix: `Write <${name} ${required}="…" />.`,
    });
  } else if (name === "Rule" && !RULE_NUMBER.test(value)) {
    remarks.push({
      line,
      message: `"${value}" is not a rule's number.`,
      fix: 'Write the number alone, like n="704.5a".',
    });
  }
  return remarks;
}
