/** Gathers what /ask/ shows of each card beside the games. */
import type { DatedRuling, Dossier, PageWithCard } from "../ask/dossiers/dossier.ts";
import { packDossiers } from "../ask/dossiers/pack.ts";
import type { Page } from "../library/model.ts";
import type { CardRuling, OfficialCard, OfficialFace } from "../reference/model.ts";
import { pagesAbout, pagesPlaying } from "./card-proofs.ts";
import { cardHref, cardNamed, type SiteCard, siteCards } from "./cards.ts";
import { perLibrary } from "./per-library.ts";
import { rulingOnItsPage } from "./rulings.ts";

function pagesWith(slug: string): PageWithCard[] {
  const about = pagesAbout().get(slug) ?? [];
  return [...new Set([...about, ...(pagesPlaying().get(slug) ?? [])])].map((page: Page): PageWithCard => {
    const { title, description, url } = page;
    return { title, description, url, about: about.includes(page) };
  });
}

/** The part of a dossier that the card's own page doesn't show. */
export function dossierRest({ slug, official }: SiteCard): Pick<Dossier, "keywords" | "pages"> {
  return { keywords: official?.keywords ?? [], pages: pagesWith(slug) };
}

export function dossierOf(card: SiteCard): Dossier {
  const { name, slug, layout, faces, official } = card;
  const dated = ({ id, dates, source }: CardRuling, carrier: OfficialCard): DatedRuling => ({
    id,
    date: dates.at(-1),
    unofficial: source === "scryfall",
    ...rulingOnItsPage(id, carrier),
  });
  return {
    name,
    address: cardHref(slug),
    layout,
    faces: faces.map((face: OfficialFace): OfficialFace => ({ ...face, imageUrl: undefined })),
    official: official !== undefined,
    rulings: official?.rulings.map((ruling: CardRuling): DatedRuling => dated(ruling, official)) ?? [],
    ...dossierRest(card),
  };
}

/** By their paths under DOSSIERS_PATH. Cards are asked about by name, so the second card to have one is left out. */
export const dossierFiles = perLibrary(
  (): Map<string, Buffer<ArrayBuffer>> =>
    packDossiers(
      siteCards().filter((card: SiteCard): boolean => cardNamed(card.name) === card),
      dossierOf,
    ),
);
