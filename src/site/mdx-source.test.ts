import { mdxToJs } from "satteri";
import { expect, test } from "vitest";
import { drawSymbols, rebaseLinks } from "./mdx-plugins.ts";
import { prepareMdx } from "./mdx-source.ts";

async function compile(source) {
  const { code } = await mdxToJs(prepareMdx(source), { hastPlugins: [drawSymbols, rebaseLinks("/base/")] });
  return code;
}
const drawn = (code) =>
  [...code.matchAll(/className: "ms [^"]*",\s*title: "[^"]*",\s*children: "([^"]*)"/g)].map((match) => match[1]);

test.each([
  ["Pay {2}{G} and {T}.", ["{2}", "{G}", "{T}"]],
  ["{W/U}{G/P}{2/W}", ["{W/U}", "{G/P}", "{2/W}"]],
  ["## Using {Q}\n\n- **{TK}** or [{E}](/x/)\n\n> {½}", ["{Q}", "{TK}", "{E}", "{½}"]],
  ["| Cost |\n| --- |\n| {X}{R} |", ["{X}", "{R}"]],
  ['<Card name="A">pay {1}</Card>', ["{1}"]],
  ["Already escaped: \\{T\\}", ["{T}"]],
  ["A stray ` before {T}.\n\nAnd ` after.", ["{T}"]],
  ["You may\nexport {G} too.", ["{G}"]],
  ["```ts\n{T}\n```\n\nThen {Q}.", ["{Q}"]],
])("symbols in prose are drawn: %j", async (source, symbols) => {
  expect(drawn(await compile(source))).toEqual(symbols);
});

test.each([
  "Use `{T}` or ``a ` {G}``.",
  '```ts\nalice.addMana("{G}");\n\n`\n```',
  "~~~\n{T}\n~~~",
  "- Item\n\n  ```\n  {T}\n\n  {Q}\n  ```",
  "````md\n```\n{T}\n```\n````",
  '<Rule n={106} title="{T} > {Q}" />',
  "{/* {T} */}",
  'export const cost = "{G}";',
])("code and tags are left alone: %j", async (source) => {
  expect(prepareMdx(source)).toBe(source);
  expect(drawn(await compile(source))).toEqual([]);
});

test("a file saved on Windows is the same page, and its frontmatter is untouched", () => {
  const clean = "---\ntitle: Is {T} a cost?\n---\n\nYes, {T} is.\n";
  const prepared = "---\ntitle: Is {T} a cost?\n---\n\nYes, \\{T\\} is.\n";
  expect(prepareMdx(clean)).toBe(prepared);
  expect(prepareMdx(`\uFEFF${clean.replaceAll("\n", "\r\n")}`)).toBe(prepared);
});

test("only root-relative links get the base path", async () => {
  const code = await compile(
    '[a](/rules/) [b](#why) [c](https://example.org/) [d](//example.org/) [e][ref] <a href="/cards/">f</a>\n\n[ref]: /play/',
  );
  expect([...code.matchAll(/href: "([^"]*)"/g)].map((match) => match[1])).toEqual([
    "/base/rules/",
    "#why",
    "https://example.org/",
    "//example.org/",
    "/base/play/",
    "/base/cards/",
  ]);
});
