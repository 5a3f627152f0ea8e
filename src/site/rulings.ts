/** What is shown of an official ruling: its text, whether it still holds, and the pages that play it out. */
import { loadCatalog } from "../library/catalog.ts";
import { loadLibrary } from "../library/load.ts";
import type { Library } from "../library/model.ts";
import { OUTDATED_URL } from "../library/outdated.ts";
import { loadReference } from "../reference/load.ts";
import type { CardRuling, OfficialCard, Ruling } from "../reference/model.ts";
import type { Casting, RulingProof, ShownRuling, Warning } from "../views/Ruling.tsx";
import type { RulingOnCard } from "../views/RulingsOnCards.tsx";
import {
  type CardDemonstration,
  cardDemonstrationsOf,
  type Demonstration,
  demonstrationsOf,
  subjectsOf,
} from "./card-proofs.ts";
import { cardHref, cardNamed, type SiteCard } from "./cards.ts";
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

/** Some cards' rulings are grouped under headings, or lead up to a list, and the data gives those lines as rulings too. */
export function isDivider({ text }: Ruling): boolean {
  return /^-{3,}.*-{3,}$|^[^.]*:$/.test(text.trim());
}

/** `shown` has the best proof first. A single card's page is listed only if it is that first proof. */
function shownRuling(id: string, card: OfficialCard | undefined, shown: readonly Demonstration[]): ShownRuling {
  const text = loadReference().rulings.get(id)?.text;
  const proofs = shown
    .filter(({ page }: Demonstration, index: number): boolean => index === 0 || page.kind !== "card")
    .slice(0, MOST_PROOFS_SHOWN)
    .map(({ page }: Demonstration): RulingProof => ({ title: page.title, url: `${page.url}#r-${id}` }));
  return { text: text ? linkedRuling(text, card) : [], warning: warningOn(id), proofs };
}

function castingOf(shown: CardDemonstration, card: OfficialCard): Casting {
  if (shown.written.includes(card)) return { with: "this card" };
  if (shown.inPlace.has(card)) return { with: "this card", card: card.name };
  const unplayable = loadCatalog().compiled(card).kind !== "found";
  const cards = shown.carriers.filter((other: OfficialCard): boolean => other !== card).map(cardLink);
  if (cards.length > 0) return { with: "its cards", cards, partly: shown.carriers.includes(card), unplayable };
  const [standIn] = shown.inPlace;
  if (standIn) return { with: "its cards", cards: [cardLink(standIn)], card: standIn.name, unplayable };
  const others = subjectsOf(shown).filter(({ slug }: SiteCard): boolean => slug !== card.slug);
  return { with: "other cards", cards: others.map(cardLink), unplayable };
}

const CLOSEST_FIRST: readonly Casting["with"][] = ["this card", "its cards", "other cards"];

/** A ruling on a card's own page. Its first proof is the one that is played with the card, or comes closest. */
export function rulingOnItsPage(id: string, card: OfficialCard): ShownRuling {
  const distance = (shown: CardDemonstration): number => CLOSEST_FIRST.indexOf(castingOf(shown, card).with);
  const ranked = cardDemonstrationsOf(id).toSorted(
    (a: CardDemonstration, b: CardDemonstration): number =>
      distance(a) - distance(b) || a.games.length - b.games.length,
  );
  return { ...shownRuling(id, card, ranked), casting: ranked[0] && castingOf(ranked[0], card) };
}

/** A ruling as it stands on the first of the named cards that carries it, or else on the most played one that does. */
export function rulingOnCard(id: string, names: readonly string[] = []): RulingOnCard {
  const reference = loadReference();
  const carriers = reference.rulings.get(id)?.cards ?? [];
  const named = names.flatMap((name: string): OfficialCard | [] => reference.cardNamed(name) ?? []);
  const card =
    named.find(({ slug }: OfficialCard): boolean => carriers.includes(slug)) ?? reference.cardAt(carriers[0] ?? "");
  const shown = { id, ...shownRuling(id, card, demonstrationsOf(id)) };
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
