import { expect, test } from "vitest";
import { folderWith, PAGE, PAGE_FILE } from "../check/testing/sample-project.ts";
import { loadLibrary, readLibrary } from "./load.ts";

const page = (order: number, rest = "") => `---\ntitle: T\ndescription: D\norder: ${order}\n---\n${rest}`;
const topic = (order: number) => `title: T\ndescription: D\norder: ${order}\n`;

test("puts topics, pages and guides in reading order", () => {
  const library = loadLibrary(
    folderWith({
      "content/guides/a.mdx": page(1),
      "content/rulings/a/topic.yml": topic(10),
      "content/rulings/a/x.mdx": page(10),
      "content/rulings/a/y.mdx": page(9),
      "content/rulings/b/topic.yml": topic(2),
      "content/rulings/b/z.mdx": page(50),
    }),
  );
  expect(library.pages.map(({ url }) => url)).toEqual([
    "/rulings/b/z/",
    "/rulings/a/y/",
    "/rulings/a/x/",
    "/guides/a/",
  ]);
});

test("reads 900.10 as a rule, not as the number 900.1, and finds a ruling's proofs", () => {
  const { library } = readLibrary(folderWith({ [PAGE_FILE]: PAGE }));
  const [proof] = library.pages;
  expect(proof).toMatchObject({ rules: ["900.10"], scenarios: ["bonuses/bell"], topic: "bonuses" });
  expect(library.proofsOf(proof.proves[0].ruling)).toEqual([proof]);
});

test("reads a page's other wordings, and refuses a blank one by its line", () => {
  const asked = (list: string) => folderWith({ "content/guides/a.mdx": page(1).replace("order", `${list}order`) });
  expect(loadLibrary(asked("")).guides[0].alsoAsked).toEqual([]);
  expect(loadLibrary(asked("alsoAsked:\n  - can i\n  - may i\n")).guides[0].alsoAsked).toEqual(["can i", "may i"]);
  expect(() => loadLibrary(asked('alsoAsked:\n  - can i\n  - " "\n'))).toThrow(/a.mdx:6 .*Write something here/);
});

test("a playground shown in a code block is not embedded", () => {
  const body = '{∞} and {½}\n\n```mdx\n<Playground src="a/b" />\n```\n\n<Playground src="c/d" />\n';
  expect(loadLibrary(folderWith({ "content/guides/a.mdx": page(1, body) })).guides[0].scenarios).toEqual(["c/d"]);
});

test("refuses a library that it can't read, naming the file and line", () => {
  const root = folderWith({ "content/guides/a.mdx": page(1).replace("order: 1", "order: first") });
  expect(() => loadLibrary(root)).toThrow(/^content\/guides\/a.mdx:4 .*Write a number/);
});
