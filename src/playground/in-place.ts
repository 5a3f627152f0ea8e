/**
 * Brings a ruling's games from its proof page to the page that the reader is on. They are cut from the proof page
 * itself, so the site needs no file for a game, nor for each card that it can be played with.
 */
import { cardOption } from "../scenario/any-card/card-option.ts";
import { readSeed, type Seed } from "./seed.ts";
import { start } from "./start.tsx";

const STYLES = 'link[rel="stylesheet"], style';

/** Resolves once the proof page's styles, which include the playground's, are this page's too. */
function borrowStyles(page: Document): Promise<unknown> {
  const known = new Set(Array.from(document.head.querySelectorAll(STYLES), ({ outerHTML }) => outerHTML));
  const lacking = [...page.head.querySelectorAll(STYLES)].filter(({ outerHTML }) => !known.has(outerHTML));
  const loaded = (style: Element): Promise<unknown> =>
    new Promise((resolve, reject) => {
      style.addEventListener("load", resolve);
      style.addEventListener("error", () => reject(style.remove()));
      document.head.append(style);
    });
  return Promise.all(lacking.map((style) => loaded(document.importNode(style, true))));
}

/** The same game with the reader's card, if it takes one. It has a draft of its own, and is yet to be played. */
function withCard(seed: Seed, card: string | undefined): Seed {
  if (card === undefined || seed.parameter === undefined) return seed;
  const source = seed.source.replace(cardOption(seed.parameter), () => cardOption(card));
  return { id: `${seed.id}:${encodeURIComponent(card)}`, hasReadersCard: true, source, repository: seed.repository };
}

/** `fold` has a link to the ruling on its proof page, and may name a card to play it with. */
export async function showInPlace(fold: HTMLElement): Promise<void> {
  const link = fold.querySelector("a");
  const response = await fetch(link?.pathname ?? "");
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const ruling = page.getElementById(link?.hash.slice(1) ?? "");
  const claims = ruling?.querySelector(".claims");
  if (!link || !claims) throw new Error("The proof page doesn't show this ruling.");
  const ids = ruling?.dataset.games?.split(" ") ?? [];
  const roots = [...page.querySelectorAll<HTMLElement>("[data-playground]")];
  const games = ids.flatMap((id) => roots.find(({ dataset }) => dataset.playground === id) ?? []);
  const tied = JSON.parse(ruling?.dataset.claims ?? "[]");
  await borrowStyles(page);

  const shown = document.createElement("div");
  shown.append(claims, ...games);
  // The same game may be open under two rulings, so it keeps nothing that needs an id.
  for (const skip of shown.querySelectorAll("noscript, .pg-past, .pg > [tabindex]")) skip.remove();
  for (const root of games) {
    root.removeAttribute("id");
    root.querySelector(".pg-mount")?.replaceChildren();
  }
  await Promise.all(games.map((root) => start(root, withCard(readSeed(root), fold.dataset.card), [], tied)));
  link.parentElement?.before(shown);
}
