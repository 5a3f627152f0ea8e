import { expect, test } from "vitest";
import { termsOf } from "../words.ts";
import { excerpt, highlight } from "./excerpt.ts";

const shown = (runs) => runs.map(({ text, hit }) => (hit ? `[${text}]` : text)).join("");
const terms = new Set(termsOf("wobble gear {T}"));

test("matches are marked in any form, neighbours as one, and nothing else changes", () => {
  expect(shown(highlight("<b>{T}: Wobbling gears & a gearbox.", terms))).toBe(
    "<b>[{T}]: [Wobbling gears] & a gearbox.",
  );
});

test("a long text is cut to the sentence that matches best", () => {
  const text = `A gear. ${"Nothing here. ".repeat(40)}Then the gear will wobble. ${"Nor here. ".repeat(40)}`;
  expect(shown(excerpt(text, terms))).toMatch(/^… Then the [[]gear] will [[]wobble]\. Nor .{100,200} …$/);
  expect(shown(excerpt(text, terms, true))).toMatch(/^A [[]gear]\./);
});
