/** A printed card as a definition: its layout and every face. */

import type { Layout } from "../../cards/index.ts";
import type { Grammar } from "../parser/grammar.ts";
import type { CompileResult, PrintedCard } from "../printed.ts";
import { readDungeon } from "./dungeon.ts";
import { readFace } from "./face.ts";
import { readSheet } from "./stickers.ts";

/** Scryfall's layouts that the vocabulary can hold. All but the normal ones have two faces. */
const LAYOUTS: ReadonlyMap<string, Layout> = new Map([
  ["normal", "normal"],
  ["saga", "normal"],
  ["class", "normal"],
  ["case", "normal"],
  ["leveler", "normal"],
  ["split", "split"],
  ["adventure", "adventure"],
  ["transform", "transform"],
  ["battle", "transform"],
  ["modal_dfc", "modal"],
]);

/** Subtypes whose rules are in no ability, and which the engine doesn't know. */
const UNRULY = ["Room", "Attraction", "Contraption", "Plan"];

export function readCard(printed: PrintedCard, grammar: Grammar): CompileResult {
  const [front, ...others] = printed.faces;
  if (front?.typeLine === "Stickers" && others.length === 0) return readSheet(front, grammar);
  if (front?.typeLine === "Dungeon" && others.length === 0) return readDungeon(front, grammar);
  const layout = LAYOUTS.get(printed.layout);
  if (!front || !layout || others.length !== (layout === "normal" ? 0 : 1)) {
    return { ok: false, unread: [`(${printed.layout} layout${layout ? ` with ${printed.faces.length} faces` : ""})`] };
  }
  const first = readFace(front, grammar);
  const rest = others.map((face) => readFace(face, grammar));
  const unread = [first, ...rest].flatMap(({ face, unread }) => [
    ...face.subtypes.filter((name) => UNRULY.includes(name)),
    ...unread,
  ]);
  if (unread.length > 0) return { ok: false, unread: [...new Set(unread)] };
  return { ok: true, card: { name: printed.name, layout, faces: [first.face, ...rest.map(({ face }) => face)] } };
}
