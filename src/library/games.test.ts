import { expect, test } from "vitest";
import { gamesIn, lineInFile, skippedGames } from "./games.ts";

const FILE = `import { scenario, type Table } from "judgecall";
export const about = "Miller's Bell";

// The first.
export const first = scenario(({ alice }: Table) => {
  ring(alice);
});
export const second = scenario(() => {}, { players: 3 });
function ring(player) {}`;

test("each named game becomes a script of its own, with what the games share", () => {
  const [first, second] = gamesIn(FILE);
  expect([first.name, second.name]).toEqual(["first", "second"]);
  expect(first.source).toContain("// The first.\nexport default scenario(({ alice }: Table) => {");
  expect(first.source).not.toContain("players: 3");
  expect(second.source).toBe(`import { scenario, type Table } from "judgecall";
export const about = "Miller's Bell";
export default scenario(() => {}, { players: 3 });
function ring(player) {}`);
  expect([1, 3, 4].map((line) => lineInFile(second, line))).toEqual([1, 8, 9]);
});

test.each(["export default first;", "export { first as default };"])("a file with `%s` is one game", (line) => {
  const source = `${FILE}\n${line}`;
  expect(gamesIn(source)).toEqual([{ source }]);
  expect(skippedGames(source)).toEqual([{ name: "second", line: 8 }]);
});
