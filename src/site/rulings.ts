/** What is shown of an official ruling: its text, whether it still holds, and the pages that play it out. */
import { loadLibrary } from "../library/load.ts";
import type { Library } from "../library/model.ts";
import { OUTDATED_URL } from "../library/outdated.ts";
import { loadReference } from "../reference/load.ts";
import type { CardRuling, OfficialCard } from "../reference/model.ts";
import type { RulingProof, ShownRuling, Warning } from "../views/Ruling.tsx";
import type { RulingOnCard } from "../views/RulingsOnCards.tsx";
import { type Demonstration, demonstrationsOf, usesCard } from "./card-proofs.ts";
import { cardHref, cardNamed } from "./cards.ts";
import { cardLink, citationLink, linkedNote, linkedRuling } from "./links.ts";
import { perLibrary } from "./per-library.ts";

const MOST_PROOFS_SHOWN = 3;

const warnings = perLibrary(({ outdated }: Library): Map<string, Warning> => {
  const byRuling = new Map<string, Warning>();
  for (const { slug, rulings } of outdated.changes) {
    for (const { ruling, rule, note } of rulings) {
      byRuling.set(ruling, { rule: citationLink(rule), note: linkedNote(note), changeUrl: `${OUTDATED_URL}#${slug}` });
    }
  }
  return byRuling;
});

/** Undefined for a ruling that isn't known to be outdated. */
export function warningOn(ruling: string): Warning | undefined {
  return warnings().get(ruling);
}

/** `slug` is the card on whose page the ruling stands, if it stands on one. */
function proofsOf(ruling: string, slug: string | undefined): RulingProof[] {
  return demonstrationsOf(ruling, slug)
    .slice(0, MOST_PROOFS_SHOWN)
    .map((shown: Demonstration): RulingProof => {
      const borrowed = slug !== undefined && !usesCard(shown, slug);
      return { title: shown.page.title, url: shown.page.url, otherCards: borrowed ? shown.cards.map(cardLink) : [] };
    });
}

/** `card` is one that carries the ruling, and `slug` is its slug when this is for its own page. */
export function shownRuling(id: string, card: OfficialCard | undefined, slug?: string): ShownRuling {
  const text = loadReference().rulings.get(id)?.text;
  return { text: text ? linkedRuling(text, card) : [], warning: warningOn(id), proofs: proofsOf(id, slug) };
}

/** A ruling as it stands on the first of the named cards that carries it, or else on the most played one that does. */
export function rulingOnCard(id: string, names: readonly string[] = []): RulingOnCard {
  const reference = loadReference();
  const carriers = reference.rulings.get(id)?.cards ?? [];
  const named = names.flatMap((name: string): OfficialCard | [] => reference.cardNamed(name) ?? []);
  const card =
    named.find(({ slug }: OfficialCard): boolean => carriers.includes(slug)) ?? reference.cardAt(carriers[0] ?? "");
  const shown = { id, ...shownRuling(id, card) };
  if (!card) {
    const label = loadLibrary().outdated.rulings.get(id)?.card ?? names[0];
    const locked = label === undefined ? undefined : cardNamed(label);
    const link = label === undefined ? undefined : { label, address: locked && cardHref(locked.slug) };
    return { ...shown, card: link, otherCards: 0, unofficial: false };
  }
  const standing = card.rulings.find((each: CardRuling): boolean => each.id === id);
  return {
    ...shown,
    card: { label: card.name, address: `${cardHref(card.slug)}#r-${id}` },
    otherCards: carriers.length - 1,
    date: standing?.dates.at(-1),
    unofficial: standing?.source === "scryfall",
  };
}
