/** Whether the engine can play a card, and how it reads it. */
import { describe } from "../../cards/describe/index.ts";
import type { CardDefinition, CardLookup, FaceDefinition } from "../../cards/index.ts";
import { href } from "../../markup/href.ts";
import { symbolsHtml } from "../../markup/symbols.ts";
import { cardNamed, playHref, type SiteCard } from "../cards.ts";

function listHtml(lines: readonly string[]): string {
  const items = lines.map((line: string): string => `<li>${symbolsHtml(line)}</li>`).join("");
  return items && `<ul class="reading">${items}</ul>`;
}

function playableHtml(card: SiteCard, { faces }: CardDefinition): string {
  const linesOf = (face: FaceDefinition): string[] =>
    describe(face).map((line: string): string => (faces.length > 1 ? `${face.name}: ${line}` : line));
  // Without official text, the frame is in the engine's words already.
  const list = card.official ? listHtml(faces.flatMap(linesOf)) : "";
  // A scenario finds cards by name, so it can't reach the second card to have one.
  const ownsName = cardNamed(card.name) === card;
  return (
    `<p><span class="badge good">Playable</span> The engine can play this card${list ? ", and reads it like this:" : "."}</p>${list}` +
    (ownsName ? `<a class="button primary" href="${playHref(card.name)}" rel="nofollow">Try this card</a>` : "")
  );
}

function refusedHtml(unread: readonly string[]): string {
  const policy = `<a href="${href("/engine/#cards")}">plays a card whole or not at all</a>`;
  return `<p><span class="badge warn">Not playable yet</span> The engine ${policy}, and can’t read this:</p>${listHtml(unread)}`;
}

export function readingHtml(card: SiteCard, reading: CardLookup): string {
  const heading = '<h2 id="engine">In the engine</h2>';
  if (reading.kind === "found") return heading + playableHtml(card, reading.card);
  return heading + refusedHtml(reading.kind === "unsupported" ? reading.unread : []);
}
