/** The cards that the site has pages for: the synced ones, and any locked card that they lack. */
import { describe } from "../cards/describe/index.ts";
import type { CardDefinition, CardLookup, FaceDefinition } from "../cards/index.ts";
import { foldName, slugOf } from "../cards/names.ts";
import { loadCatalog } from "../library/catalog.ts";
import { href } from "../markup/href.ts";
import { loadReference } from "../reference/load.ts";
import type { OfficialCard, OfficialFace } from "../reference/model.ts";
import { perLibrary } from "./per-library.ts";

export interface SiteCard {
  readonly name: string;
  readonly slug: string;
  readonly layout: string;
  readonly faces: readonly OfficialFace[];
  /** Without it, the faces are in the engine's words. */
  readonly official?: OfficialCard;
}

interface CardIndex {
  readonly bySlug: ReadonlyMap<string, SiteCard>;
  readonly lockedByName: ReadonlyMap<string, SiteCard>;
}

function titleCase(word: string): string {
  return word.replace(/(?:^|[ -])\p{Ll}/gu, (start: string): string => start.toUpperCase());
}

/** A definition holds 0 where the card prints a star. */
function printedStat(face: FaceDefinition, stat: "power" | "toughness"): string | undefined {
  for (const ability of face.abilities) {
    if (ability.kind !== "static" || !ability.defining) continue;
    for (const change of ability.changes) if (change.change === "set stats" && change[stat] !== undefined) return "*";
  }
  return face[stat]?.toString();
}

function wordedFace(face: FaceDefinition): OfficialFace {
  const types = [...face.supertypes, ...face.types].map(titleCase).join(" ");
  return {
    name: face.name,
    manaCost: face.manaCost,
    typeLine: face.subtypes.length > 0 ? `${types} — ${face.subtypes.map(titleCase).join(" ")}` : types || "Stickers",
    text: describe(face).join("\n"),
    power: printedStat(face, "power"),
    toughness: printedStat(face, "toughness"),
    loyalty: face.loyalty?.toString(),
    defense: face.defense?.toString(),
    colors: face.colors,
  };
}

function wordedCard({ name, layout, faces }: CardDefinition): SiteCard {
  return { name, slug: slugOf(name), layout, faces: faces.map(wordedFace) };
}

const cardIndex = perLibrary((): CardIndex => {
  const reference = loadReference();
  const bySlug = new Map<string, SiteCard>();
  const lockedByName = new Map<string, SiteCard>();
  for (const official of reference.cards) {
    const { name, slug, layout, faces } = official;
    bySlug.set(slug, { name, slug, layout, faces, official });
  }
  for (const definition of loadCatalog().locked()) {
    if (reference.cardNamed(definition.name) || bySlug.has(slugOf(definition.name))) continue;
    const card = wordedCard(definition);
    bySlug.set(card.slug, card);
    for (const { name } of [...card.faces, card]) lockedByName.set(foldName(name), card);
  }
  return { bySlug, lockedByName };
});

export function siteCards(): SiteCard[] {
  return [...cardIndex().bySlug.values()];
}

export function cardAt(slug: string): SiteCard | undefined {
  return cardIndex().bySlug.get(slug);
}

/** By its name or a face's name, however that is typed. */
export function cardNamed(name: string): SiteCard | undefined {
  const official = loadReference().cardNamed(name);
  return official ? cardAt(official.slug) : cardIndex().lockedByName.get(foldName(name));
}

export function cardHref(slug: string): string {
  return href(`/cards/${slug}/`);
}

/** The engine's reading of a card, or the words that stop it. */
export function readingOf(card: SiteCard): CardLookup {
  return card.official ? loadCatalog().compiled(card.official) : loadCatalog().lookup(card.name);
}
