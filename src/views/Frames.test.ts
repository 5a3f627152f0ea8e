import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { Frames } from "./Frames.tsx";

const framesHtml = (card) => renderToString(h(Frames, card));

const face = { name: "Test Subject", manaCost: "", typeLine: "Creature — Ooze", text: "", colors: [] };
const draw = (changes) => framesHtml({ layout: "normal", faces: [{ ...face, ...changes }] });

test("nothing from the data becomes markup", () => {
  const odd = '<x-odd a="1">';
  const text = `${odd}\n+1: ${odd}\nI — (${odd})`;
  const faces = [
    {
      name: odd,
      manaCost: odd,
      typeLine: odd,
      text,
      colors: [odd],
      colorIndicator: [odd],
      power: odd,
      toughness: odd,
      loyalty: odd,
      defense: odd,
    },
  ];
  const html = framesHtml({ layout: odd, faces });
  expect(html).not.toContain("<x-odd");
  expect(html).not.toContain('a="1"');
});

test.each([
  [{ colors: ["G"] }, "frame is-g"],
  [{ colors: ["U", "W"] }, "frame is-gold from-w to-u"],
  [{ colors: ["U", "W", "B"] }, "frame is-gold"],
  [{ typeLine: "Land" }, "frame is-land"],
  [{ typeLine: "Artifact" }, "frame"],
])("the frame takes the card's colors: %j", (changes, classes) => {
  expect(draw(changes)).toContain(`class="${classes}"`);
});

test("loyalty costs, chapters and levels are set apart from their text", () => {
  expect(draw({ text: "−X: Wobble." })).toContain('<p class="marked loyalty"><b>−X</b> <span>Wobble.</span>');
  expect(draw({ text: "I, II — Wobble." })).toContain('<p class="marked chapter"><b>I, II</b>');
  expect(draw({ text: "LEVEL 2-5\n3/3" })).toContain('<p class="tier">LEVEL 2-5</p><p class="tier-stats">3/3</p>');
});

test("reminder text is italic, and a plural in brackets is not", () => {
  expect(draw({ text: "Wobble (Shake (gently) once.)" })).toContain("Wobble <i>(Shake (gently) once.)</i>");
  expect(draw({ text: "Wobble the target(s)." })).not.toContain("<i>");
});

test("a power of 0 is shown", () => {
  expect(draw({ power: "0", toughness: "1" })).toContain(">0/1<");
});
