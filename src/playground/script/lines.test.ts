import * as fc from "fast-check";
import { expect, it } from "vitest";
import { loadScript } from "../../scenario/script.ts";
import { cardsMentioned, scriptTrying, variableFor } from "./lines.ts";

it.each([
  ["Grizzly Bears", "", "grizzlyBears"],
  ["Forest", "const forest = 1, forest2 = 2", "forest3"],
  ["Urborg, Tomb of Yawgmoth", "", "urborg"],
  ["Lim-Dûl's Vault", "", "limDulsVault"],
  ["Fire // Ice", "", "fire"],
  ["Void", "", "void2"],
  ["_____", "", "card"],
])("names a variable for %s", (name, source, variable) => expect(variableFor(name, source)).toBe(variable));

it("keeps any card name as text in the script that it writes", async () => {
  const hostile = fc.constantFrom('"); throw 1; ("', "\\", "a\nb\u2028c", "scenario", "expect", "about", "1996 x");
  const hooks = { enter() {}, leave() {}, bind() {}, tick() {} };
  const property = fc.property(fc.oneof(hostile, fc.string({ unit: "binary" })), (name) => {
    const put = [];
    const table = { game: { supplyMana() {} }, alice: { put: (_zone, card) => put.push(card) } };
    const { about } = loadScript(scriptTrying([name]), { scenario: (play) => play(table) }, hooks);
    expect([about, ...put]).toEqual([name, name]);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

it("sees which cards a script puts", () => {
  expect(cardsMentioned('a.put("hand", "X"); b.put(\n"exile",\n"Y\'s", {}); c.put("hand", z)')).toEqual(["X", "Y's"]);
});
