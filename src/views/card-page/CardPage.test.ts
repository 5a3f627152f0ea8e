import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { Document } from "../shell/Document.tsx";
import { CardPage, cardDescription } from "./CardPage.tsx";

/** A page in which every text is `words`. */
function pageOf(words, ruling = {}) {
  const link = { label: words, address: `/${words}` };
  const face = { name: words, manaCost: words, typeLine: words, text: words, colors: [], imageUrl: `https://${words}` };
  const proofs = [{ title: words, url: `/${words}` }];
  const casting = { with: "its cards", cards: [link], unplayable: false };
  return {
    card: { name: words, layout: "normal", faces: [face], official: true },
    bearing: {
      effective: "2030-01-01",
      rules: [{ rule: link, title: words, reason: words, excerpt: words }],
      keywords: [{ name: words, slug: words }],
    },
    rulings: [
      { id: "abc", dates: [words], unofficial: false, otherCards: 0, text: [words, link], proofs, casting, ...ruling },
    ],
    questions: { about: true, pages: [{ title: words, description: words, url: `/${words}` }] },
    reading: { playable: true, lines: [words], canTry: true },
  };
}

const draw = (props) => renderToString(h(CardPage, props));
const WARNING = { rule: { label: "900.1" }, note: ["It is so now."], changeUrl: "/outdated/#cattle" };

test("nothing from the data becomes markup, in the page or in its head", () => {
  const odd = '{T}</title><x-odd a="1">';
  const props = pageOf(odd, { warning: { rule: { label: odd }, note: [odd] } });
  const assets = { fonts: [], styles: [], scripts: [] };
  const head = { title: odd, description: cardDescription(props), origin: "", path: "/cards/odd/", assets };
  const html = renderToString(h(Document, head, h(CardPage, props)));
  expect(html).toContain("&lt;x-odd");
  expect(html).not.toMatch(/<x-odd|a="1"/);
});

test("an outdated ruling has its warning first, and its proof isn't said to prove it", () => {
  const html = draw(pageOf("Moo", { text: ["It was so then."], warning: WARNING }));
  expect(html).toMatch(/Outdated under rule 900\.1\..*It is so now\..*The old ruling.*It was so then\..*Today’s rule/);
  expect(html).not.toContain("Proved");
  expect(draw(pageOf("Moo"))).toContain("Proved");
  expect(draw(pageOf("Moo"))).not.toContain("utdated");
});

test("a reader is invited to prove only what can be proved, and never an outdated ruling", () => {
  expect(draw(pageOf("Moo", { proofs: [], provable: true }))).toContain("Prove this ruling");
  expect(draw(pageOf("Moo", { proofs: [], provable: false }))).not.toContain("Prove");
  expect(draw(pageOf("Moo", { proofs: [], provable: true, warning: WARNING }))).not.toContain("Prove this ruling");
});

test("a badge says whose card its game is played with", () => {
  const said = (casting) => draw(pageOf("Moo", { casting })).replace(/<[^>]*>/g, "");
  const cards = [{ label: "Baa", address: "/baa/" }];
  expect(said({ with: "this card" })).toContain("Proved Played with this card.");
  expect(draw(pageOf("Moo", { casting: { with: "this card", card: "Moo" } }))).toContain('data-card="Moo"');
  expect(said({ with: "its cards", cards })).toContain("Shown with another card that has this ruling: Baa.");
  expect(said({ with: "its cards", cards, partly: true })).toContain(
    "with this card, and partly with another card that has this ruling: Baa.",
  );
  expect(said({ with: "other cards", cards, unplayable: true })).toContain(
    "The engine can’t play this card yet. Shown with another card: Baa.",
  );
});

test("a card's page says where it is banned, and as of when", () => {
  const major = [{ status: "banned", label: "Banned", formats: ["Legacy", "Commander"] }];
  const formats = { major, other: [], colorIdentity: ["U", "G"], gameChanger: true, dated: "2031-02" };
  const said = (props) => draw({ ...pageOf("Moo"), ...props }).replace(/(<[^>]*>)+/g, " ");
  expect(said({ formats })).toMatch(
    /Banned Legacy, Commander Color identity .*blue, green Game Changer Yes.*February 2031/,
  );
  expect(said({ formats: { major, other: [] } })).not.toMatch(/Color identity|Game Changer/);
  expect(said({})).not.toMatch(/Banned|Legal/);
});

test("Gatherer is searched for the front face", () => {
  const props = pageOf("Salt & Vinegar");
  const card = { ...props.card, name: "Salt & Vinegar // Chips" };
  expect(draw({ ...props, card })).toContain(
    'href="https://gatherer.wizards.com/search?searchTerm=Salt%20%26%20Vinegar"',
  );
});
