/** Sticker sheets (123.2). */

import type { FaceDefinition, Sticker } from "../../cards/index.ts";
import { stats } from "../grammar/nouns/numbers.ts";
import type { CompileResult, PrintedFace } from "../printed.ts";
import { withoutLabel } from "../words/labels.ts";
import { normalise } from "../words/lines.ts";
import { pricedInTickets } from "../words/stickers.ts";
import type { Line } from "../words/tokens.ts";
import { strayWords } from "./dangling-references.ts";
import { type Language, LineReader } from "./line-reader.ts";

const ART: readonly Sticker[] = [{ kind: "art" }, { kind: "art" }, { kind: "art" }];

/** A sheet is named after its three name stickers. Where its name has a fourth word, the middle sticker has two. */
function nameStickers(name: string): Sticker[] {
  const [first = "", ...middle] = name.split(" ");
  const last = middle.pop() ?? "";
  return [first, middle.join(" "), last].map((words) => ({ kind: "name", words }));
}

function stickerOf(line: Line, blank: FaceDefinition, printed: PrintedFace, language: Language): Sticker | undefined {
  const priced = pricedInTickets(line);
  if (!priced) return undefined;
  const { tickets } = priced;
  const text = withoutLabel(priced.text, printed.text);
  const reader = new LineReader(language, blank);
  const size = reader.attempt(stats, text);
  if (size.ok)
    return { kind: "stats", tickets, power: Number(size.value.power), toughness: Number(size.value.toughness) };
  const abilities = reader.abilities(text);
  const unread = [...reader.unread, ...strayWords({ ...blank, abilities })];
  return unread.length > 0 ? { kind: "unread", tickets, unread } : { kind: "ability", tickets, abilities };
}

export function readSheet(printed: PrintedFace, language: Language): CompileResult {
  const { name } = printed;
  const blank: FaceDefinition = {
    name,
    manaCost: "",
    colors: [],
    supertypes: [],
    types: [],
    subtypes: [],
    abilities: [],
  };
  const priced = normalise(printed).map((line) => stickerOf(line, blank, printed, language));
  if (name.split(" ").length < 3 || priced.length === 0 || !priced.every((sticker) => sticker !== undefined)) {
    return { ok: false, unread: [printed.typeLine] };
  }
  const stickers = [...nameStickers(name), ...ART, ...priced];
  return { ok: true, card: { name, layout: "stickers", faces: [blank], stickers } };
}
