import { expect, it } from "vitest";
import { BLANK, fillerOf } from "./blank.ts";

const page = `<title>${BLANK.title}</title><meta content="${BLANK.description}"><a href="/${BLANK.slug}/">${BLANK.html}`;

it("keeps a card's name as text, even where it looks like markup or like a blank", () => {
  const content = { slug: "odd", title: '<b> "$&" __html__', description: "A & B", html: "<p>__title__</p>" };
  expect(fillerOf(page)(content)).toBe(
    '<title>&lt;b&gt; &quot;$&amp;&quot; __html__</title><meta content="A &amp; B"><a href="/odd/"><p>__title__</p>',
  );
});

it("refuses a page with no place for the card", () => {
  expect(() => fillerOf("<title>__title__</title>")).toThrow(/must show/);
});
