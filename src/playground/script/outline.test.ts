import { describe, expect, it } from "vitest";
import { outlineOf, slotAfter, slotInPlaceOf } from "./outline.ts";
import { fill } from "./slot.ts";

const HEAD = "scenario(({ game, alice, bob }) => {";
const insert = (source, count) => fill(slotAfter(outlineOf(source), count), "NEW;");

describe("adding a line", () => {
  const source = `${HEAD}\n    a(); // why\n\n    for (const x of y) {\n      b(x);\n    }\n});\n`;

  it("goes after a whole statement and its comment, indented like it", () => {
    expect(insert(source, 0)).toBe(source.replace("{\n    a", "{\n    NEW;\n    a"));
    expect(insert(source, 1)).toBe(source.replace("why\n", "why\n    NEW;\n"));
    expect(insert(source, 2)).toBe(source.replace("    }\n", "    }\n    NEW;\n"));
  });

  it("splits a line that holds several statements, wherever its types shift the columns", () => {
    const crowded = `${HEAD} const a: Record<string, 1> = f<number>(1 as 1); b("};"); });`;
    expect(insert(crowded, 1)).toBe(`${HEAD} const a: Record<string, 1> = f<number>(1 as 1);\n  NEW;\n  b("};"); });`);
    expect(insert(crowded, 2)).toBe(crowded.replace('"); });', '");\n  NEW;\n});'));
  });

  it("fills an empty function, in a Windows file too", () => {
    expect(insert(`\uFEFF// é\r\n${HEAD}});`, 0)).toBe(`// é\n${HEAD}\n  NEW;\n});`);
  });

  it("asks for the players that the function left out", () => {
    expect(outlineOf("scenario(({ alice }) => {})").source).toBe("scenario(({ alice, game, bob }) => {})");
    expect(outlineOf("scenario(() => {})").source).toBe(`${HEAD}})`);
    expect(outlineOf("scenario(({ game, alice: a, bob }) => {})").source).toContain("({ game, alice: a, bob, alice })");
    expect(outlineOf("scenario((t) => { const { bob } = t; })").source).toBe(
      "scenario((t) => {\n  const { game, alice } = t; const { bob } = t; })",
    );
  });

  it("finds no place in a script without a scenario", () => {
    expect(outlineOf("const a = 1;")).toBeUndefined();
  });
});

it("replaces or removes one statement and nothing else", () => {
  const source = `${HEAD}\n  a();\n  b(\n    1,\n  );\n  c();\n});`;
  const slot = slotInPlaceOf(outlineOf(source), 2);
  expect(fill(slot, "NEW;")).toBe(`${HEAD}\n  a();\n  NEW;\n  c();\n});`);
  expect(fill(slot, "")).toBe(`${HEAD}\n  a();\n  c();\n});`);
});
