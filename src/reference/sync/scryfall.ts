/** The parts of Scryfall's objects that we use. Fields that it adds are ignored. */
import { z } from "zod";
import { DataError } from "../data-error.ts";
import { FROM_SCRYFALL } from "./json-records.ts";
import { LONGEST_LIST, LONGEST_TEXT, MOST_FACES } from "./limits.ts";

const text = z.string().max(LONGEST_TEXT);
const words = text.regex(/\S/, "it is blank");
/** Scryfall gives these as text, since "*" is one; a file that has been through other tools may not. */
const stat = z.union([text, z.number().transform(String)]);
/** Pages link to these, so anything but a web address is dropped. */
const address = text
  .regex(/^https:\/\/[^\s"<>]+$/)
  .optional()
  .catch(undefined);

/** The length is checked first, or each of a million wrong items would be described. */
function list<T>(item: z.ZodType<T>, limit: number = LONGEST_LIST): z.ZodType<T[]> {
  return z.array(z.unknown()).max(limit).pipe(z.array(item));
}

const face = z.object({
  name: words,
  oracle_id: words.nullish(),
  layout: words.nullish(),
  mana_cost: text.nullish(),
  type_line: text.nullish(),
  oracle_text: text.nullish(),
  power: stat.nullish(),
  toughness: stat.nullish(),
  loyalty: stat.nullish(),
  defense: stat.nullish(),
  colors: list(text).nullish(),
  color_indicator: list(text).nullish(),
  image_uris: z.object({ normal: address }).nullish(),
});

export const scryfallCard = face.extend({
  layout: words,
  lang: text.nullish(),
  image_status: text.nullish(),
  card_faces: list(face, MOST_FACES).nullish(),
  keywords: list(text).nullish(),
  legalities: z.record(z.string(), text.nullable().catch(null)).nullish(),
  color_identity: list(text).nullish(),
  game_changer: z.boolean().nullish(),
  edhrec_rank: z.number().nullish(),
  multiverse_ids: list(z.number()).nullish(),
  scryfall_uri: address,
});

const namedFace = z.object({
  name: words,
  oracle_id: words.nullish(),
  printed_name: text.nullish(),
  flavor_name: text.nullish(),
});

/** A card object, for its printed names alone. */
export const scryfallPrinting = namedFace.extend({
  layout: text.nullish(),
  lang: text.nullish(),
  card_faces: list(namedFace, MOST_FACES).nullish(),
});

export const scryfallRuling = z.object({
  oracle_id: words,
  source: z.enum(["wotc", "scryfall"]),
  published_at: z.iso.date("expected a date such as 2026-08-07"),
  comment: text,
});

export type NamedFace = z.infer<typeof namedFace>;
export type ScryfallFace = z.infer<typeof face>;
export type ScryfallCard = z.infer<typeof scryfallCard>;

/** What a record says that it is, such as "card", "ruling" or "error". */
function objectKind(record: unknown): string | undefined {
  const stated = typeof record === "object" && record !== null && "object" in record ? record.object : undefined;
  return typeof stated === "string" ? stated.slice(0, 40) : undefined;
}

/** The record as a `kind`, or an error that names the field at fault. */
export function checked<T>(schema: z.ZodType<T>, kind: string, record: unknown, place: string): T {
  const found = objectKind(record) ?? kind;
  if (found !== kind) {
    throw new DataError(
      place,
      `Expected a Scryfall ${kind}, but this object is of the kind "${found}".`,
      FROM_SCRYFALL,
    );
  }
  const result = schema.safeParse(record);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const cause = `This is not a Scryfall ${kind}: see "${issue?.path.join(".")}" (${issue?.message}).`;
  throw new DataError(place, cause, FROM_SCRYFALL);
}
