/** Cards and their rulings, as things to find. */
import type { Nicknames } from "../../library/nicknames.ts";
import type { CardRuling, OfficialCard, Reference, Ruling } from "../../reference/model.ts";
import type { Carrier, Tier } from "../format.ts";
import { cardNames, rankOf } from "./card-names.ts";
import type { Source } from "./source.ts";

/** A card that is known only from the lock, in the project's own words. */
export interface DescribedCard {
  readonly name: string;
  readonly slug: string;
  readonly faces: readonly { readonly name: string; readonly typeLine: string; readonly text: string }[];
}

/** A ruling is found by part of the name of this many of its cards, and by the whole name of any of them. */
const CARDS_NAMED = 3;

function tierOf(card: OfficialCard): Tier {
  const rank = rankOf(card);
  if (!card.tournament) return 3;
  return rank <= 1000 ? 0 : rank <= 6000 ? 1 : 2;
}

export function cardSource(card: DescribedCard, tier: Tier = 0): Source {
  const faces = card.faces.map((face) => face.name).filter((name) => name !== card.name);
  const context = card.faces.map((face) => face.typeLine).join(" // ");
  const text = card.faces.map((face) => face.text).join("\n");
  return {
    entry: { kind: "card", title: card.name, url: `/cards/${card.slug}/`, context, text },
    tier,
    heading: card.name,
    body: `${context}\n${text}`,
    names: [[card.name, "card"], ...[...new Set(faces)].map((name) => [name, "face"] as const)],
  };
}

function rulingSource(ruling: Ruling, reference: Reference): Source[] {
  const cards = ruling.cards.slice(0, CARDS_NAMED).flatMap((slug) => reference.cardAt(slug) ?? []);
  const [first, ...others] = cards;
  if (!first) return [];
  const count = ruling.cards.length - 1;
  const on = (card: OfficialCard): CardRuling | undefined => card.rulings.find(({ id }) => id === ruling.id);
  const official = on(first)?.source !== "scryfall";
  const shared = {
    count,
    cards: others.map((card): Carrier => [card.name, `/cards/${card.slug}/`, on(card)?.dates.at(-1)]),
  };
  return [
    {
      entry: {
        kind: "ruling",
        title: first.name,
        url: `/cards/${first.slug}/#r-${ruling.id}`,
        context: official ? "" : "A note from Scryfall, not official",
        text: ruling.text,
        date: on(first)?.dates.at(-1),
        ...(count > 0 && { shared }),
      },
      // A ruling that many cards share is about a mechanic, which is what most questions are about.
      tier: count >= 8 ? 0 : tierOf(first) === 3 ? 3 : tierOf(first) === 0 ? 1 : 2,
      heading: cards.map((card) => card.name).join(" "),
      id: ruling.id,
    },
  ];
}

/** Every card, most played first, then every distinct ruling. */
export function cardSources(reference: Reference, nicknames: Nicknames): Source[] {
  const ranked = reference.cards.toSorted((a, b) => rankOf(a) - rankOf(b));
  const namesOf = cardNames(ranked, reference, nicknames);
  const cards = ranked.map((card) => ({
    ...cardSource(card, tierOf(card)),
    names: namesOf(card),
    rulings: card.rulings,
  }));
  return [...cards, ...[...reference.rulings.values()].flatMap((ruling) => rulingSource(ruling, reference))];
}
