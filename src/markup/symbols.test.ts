import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadReference } from "../reference/load.ts";
import { splitSymbols, symbolOf, symbolsHtml } from "./symbols.ts";

const styles = readFileSync(new URL("../styles/symbols.css", import.meta.url), "utf8");

test.each([
  ["{G}", "green mana"],
  ["{C}", "colorless mana"],
  ["{12}", "12 generic mana"],
  ["{1000000}", "1000000 generic mana"],
  ["{W/U}", "white or blue mana"],
  ["{2/W}", "2 generic or white mana"],
  ["{G/P}", "green mana or 2 life"],
  ["{G/U/P}", "green or blue mana or 2 life"],
  ["{T}", "tap"],
  ["{Q}", "untap"],
  ["{TK}", "ticket"],
  ["{E}", "energy"],
  ["{P}", "pawprint"],
])("%s is read as %s and has a drawing", (text, label) => {
  const symbol = symbolOf(text);
  expect(symbol?.label).toBe(label);
  for (const name of symbol?.className.split(" ") ?? []) expect(styles).toContain(`.${name} {`);
});

test.each(["{}", "{rN}", "{W/}", "{valueOf}", "{ G }", "G"])("%s is not a symbol", (text) => {
  expect(splitSymbols(text)).toEqual([{ kind: "text", text }]);
});

test("the text around symbols stays text", () => {
  expect(symbolsHtml('<b a="1">{T}&{<i>}')).toBe(
    '&lt;b a=&quot;1&quot;&gt;<abbr class="ms ms-tap" title="tap">{T}</abbr>&amp;{&lt;i&gt;}',
  );
});

test.skipIf(loadReference().cards.length === 0)("every symbol on a tournament card is drawn", () => {
  const faces = loadReference().cards.flatMap((card) => (card.tournament ? card.faces : []));
  const used = new Set(faces.flatMap((face) => `${face.manaCost}${face.text}`.match(/\{[^}]*\}/g) ?? []));
  expect([...used].filter((text) => !symbolOf(text))).toEqual([]);
});
