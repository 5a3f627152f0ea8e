/** Reads a Scryfall card file: JSON Lines or an array, gzipped or not, with one printing of each card or many. */
import { slugOf } from "../../cards/names.ts";
import { DataError } from "../data-error.ts";
import { packLegalities } from "../legality.ts";
import type { CardRuling, OfficialCard, OfficialFace } from "../model.ts";
import { FROM_SCRYFALL, readRecords } from "./json-records.ts";
import { checked, type ScryfallCard, type ScryfallFace, scryfallCard } from "./scryfall.ts";
import type { SourceFile } from "./source-file.ts";

/** A "front_card" names the theme of a Jumpstart pack. */
export const NOT_CARDS = new Set(["art_series", "token", "double_faced_token", "emblem", "front_card"]);
/** With these, Scryfall's image is a notice that it has no picture of the card. */
const NO_IMAGE = new Set<unknown>(["missing", "placeholder"]);
const PLAYED = new Set<unknown>(["legal", "restricted", "banned"]);
const NONE: readonly never[] = [];

/** A card whose slug and rulings are still to be filled in. */
export type DraftCard = Omit<OfficialCard, "slug" | "rulings"> & { slug: string; rulings: readonly CardRuling[] };

const colorLists = new Map<string, readonly string[]>();

/** In WUBRG order. Equal lists are shared, which saves a tenth of the memory. */
function colorList(symbols: readonly string[] | string): readonly string[] {
  const colors = [..."WUBRG"].filter((color: string): boolean => symbols.includes(color));
  const shared = colorLists.get(colors.join()) ?? colors;
  colorLists.set(colors.join(), shared);
  return shared;
}

function officialFace(face: ScryfallFace, card: ScryfallCard): OfficialFace {
  // The parts of a split or adventurer card have no colors of their own in the file. A flipped card keeps its color.
  const colors = face.colors ?? (card.layout === "flip" ? card.colors : face.color_indicator) ?? face.mana_cost;
  return {
    name: face.name,
    manaCost: face.mana_cost ?? "",
    typeLine: face.type_line ?? "",
    text: face.oracle_text ?? "",
    power: face.power ?? undefined,
    toughness: face.toughness ?? undefined,
    loyalty: face.loyalty ?? undefined,
    defense: face.defense ?? undefined,
    colors: colorList(colors ?? ""),
    colorIndicator: face.color_indicator ? colorList(face.color_indicator) : undefined,
    imageUrl: NO_IMAGE.has(card.image_status) ? undefined : (face.image_uris ?? card.image_uris)?.normal,
  };
}

/** A reversible card is one card printed on both sides, so its faces repeat. */
function withoutReverse(card: ScryfallCard): ScryfallCard {
  if (card.layout !== "reversible_card" || !card.card_faces) return card;
  const faces = new Map(card.card_faces.map((face: ScryfallFace): [string, ScryfallFace] => [face.name, face]));
  const [front] = card.card_faces;
  return {
    ...card,
    name: [...faces.keys()].join(" // "),
    oracle_id: front?.oracle_id ?? card.oracle_id,
    layout: front?.layout ?? "normal",
    card_faces: [...faces.values()],
  };
}

/** Scryfall lists the cost of some lands' Adventures on the land, which has none. */
function withCostOnAdventure(card: ScryfallCard): ScryfallCard {
  const [land, adventure] = card.card_faces ?? [];
  if (card.layout !== "adventure" || !land?.type_line?.includes("Land") || !adventure || adventure.mana_cost)
    return card;
  return {
    ...card,
    card_faces: [
      { ...land, mana_cost: "" },
      { ...adventure, mana_cost: land.mana_cost },
    ],
  };
}

function draftCard(card: ScryfallCard, place: string): DraftCard {
  const faces = card.card_faces?.length ? card.card_faces : [card];
  const missing = card.oracle_id ? faces[0]?.type_line == null && "type_line" : "oracle_id";
  if (missing || !card.oracle_id) throw new DataError(place, `"${card.name}" has no ${missing}.`, FROM_SCRYFALL);
  return {
    oracleId: card.oracle_id,
    name: card.name,
    slug: "",
    layout: card.layout,
    faces: faces.map((face: ScryfallFace): OfficialFace => officialFace(face, card)),
    keywords: card.keywords?.length ? card.keywords.slice() : NONE,
    tournament: PLAYED.has(card.legalities?.vintage) || PLAYED.has(card.legalities?.commander),
    legalities: card.legalities ? packLegalities(card.legalities) : undefined,
    colorIdentity: card.color_identity ? colorList(card.color_identity) : undefined,
    gameChanger: card.game_changer ?? undefined,
    edhrecRank: card.edhrec_rank ?? undefined,
    multiverseId: card.multiverse_ids?.[0],
    scryfallUrl: card.scryfall_uri?.split("?")[0],
    rulings: NONE,
  };
}

function compare(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}

/**
 * Sorts the cards and gives each its slug. Of cards that clash, the tournament card has the plain slug;
 * the others add the start of their Oracle id, which stays the same when more cards are printed.
 */
function assignSlugs(cards: DraftCard[]): DraftCard[] {
  for (const card of cards) card.slug = slugOf(card.name);
  cards.sort(
    (one: DraftCard, other: DraftCard): number =>
      compare(one.slug, other.slug) ||
      Number(other.tournament) - Number(one.tournament) ||
      compare(one.name, other.name) ||
      compare(one.oracleId, other.oracleId),
  );
  const taken = new Set(cards.map((card: DraftCard): string => card.slug));
  let previous: string | undefined;
  for (const [index, card] of cards.entries()) {
    const plain = card.slug;
    if (plain === previous) {
      card.slug = `${plain}-${slugOf(card.oracleId.slice(0, 8))}`;
      while (taken.has(card.slug)) card.slug += `-${index}`;
      taken.add(card.slug);
    }
    previous = plain;
  }
  return cards;
}

/**
 * Every card in the file once, in slug order and without rulings. Tokens, emblems, art and theme cards are left out.
 * Throws a DataError that names `place` if the file can't be read to its end.
 */
export async function readCardFile(path: string, place: string = path): Promise<DraftCard[]> {
  const cards = new Map<string, DraftCard>();
  /** Cards met so far only in a foreign or reversible printing. */
  const makeshift = new Set<string>();
  await readRecords({ path, place }, (record: unknown, line: number): void => {
    const printing = checked(scryfallCard, "card", record, `${place}:${line}`);
    const card = withoutReverse(printing);
    if (NOT_CARDS.has(card.layout)) return;
    const draft = draftCard(withCostOnAdventure(card), `${place}:${line}`);
    const usual = card === printing && (card.lang ?? "en") === "en";
    const known = cards.get(draft.oracleId);
    const better = !known || (usual && makeshift.has(draft.oracleId)) || (draft.tournament && !known.tournament);
    if (!better) return;
    cards.set(draft.oracleId, draft);
    if (usual) makeshift.delete(draft.oracleId);
    else makeshift.add(draft.oracleId);
  });
  if (cards.size === 0)
    throw new DataError(place, "The file holds only tokens, emblems, art or theme cards.", FROM_SCRYFALL);
  return assignSlugs([...cards.values()]);
}

/**
 * The cards, and when Scryfall made their file. Scryfall puts the day in the file's name. Without it, the month is that
 * of the newest card image, whose address ends in the time of its upload: the file can be no older than that.
 */
export async function readDatedCards({ path, place }: SourceFile): Promise<{ cards: DraftCard[]; dated?: string }> {
  const cards = await readCardFile(path, place);
  const stamp = /(?<!\d)(20\d\d)-?(0[1-9]|1[0-2])-?(0[1-9]|[12]\d|3[01])[^/\\]*$/.exec(place);
  if (stamp) return { cards, dated: stamp.slice(1).join("-") };
  const uploaded = cards.reduce(
    (latest: number, { faces }: DraftCard): number =>
      Math.max(latest, Number(/\?(\d{10})$/.exec(faces[0]?.imageUrl ?? "")?.[1] ?? 0)),
    0,
  );
  return { cards, dated: uploaded > 0 ? new Date(uploaded * 1000).toISOString().slice(0, 7) : undefined };
}
