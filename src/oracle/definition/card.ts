/** A printed card as a definition: its layout and every face. */

import { type CardDefinition, editionWords, type FaceDefinition, type Layout } from "../../cards/index.ts";
import { meldPairOf } from "../../cards/meld-pairs.ts";
import type { CompileResult, PrintedCard, PrintedFace } from "../printed.ts";
import { readDungeon } from "./dungeon.ts";
import { readFace } from "./face.ts";
import type { Language } from "./line-reader.ts";
import { readSheet } from "./stickers.ts";

/** Scryfall's layouts that the vocabulary can hold. Flip and preparation cards, and all but the normal ones, have two faces. */
const LAYOUTS: ReadonlyMap<string, Layout> = new Map([
  ["normal", "normal"],
  ["saga", "normal"],
  ["class", "normal"],
  ["case", "normal"],
  ["leveler", "normal"],
  ["mutate", "normal"],
  ["flip", "normal"],
  ["prepare", "normal"],
  ["split", "split"],
  ["adventure", "adventure"],
  ["transform", "transform"],
  ["battle", "transform"],
  ["modal_dfc", "modal"],
  ["meld", "meld"],
]);

/** Subtypes whose rules are in no ability, and which the engine doesn't know. */
const UNRULY = ["Contraption", "Plan"];

const PROTOTYPE = /^Prototype ((?:\{[^{}]+\})+) — (\d+)\/(\d+)(?: \([^()]*\))?\n?/;

/** 719.3b: the same card with another cost, color and size. */
function readPrototype(printed: PrintedFace, language: Language): CompileResult {
  const [line, manaCost = "", power = "", toughness = ""] = PROTOTYPE.exec(printed.text) ?? [];
  if (!line) return { ok: false, unread: ["(prototype layout with no prototype)"] };
  // The line is left blank, so that the others keep their places.
  const text = `\n${printed.text.slice(line.length)}`;
  const usual = readFace({ ...printed, text }, language);
  const small = readFace({ ...printed, text, manaCost, power, toughness }, language);
  const unread = [...new Set([...usual.unread, ...small.unread])];
  if (unread.length > 0) return { ok: false, unread };
  return { ok: true, card: { name: printed.name, layout: "prototype", faces: [usual.face, small.face] } };
}

/** The second half of a flip or preparation card is part of its one face (710.1c, 723.2). */
function arranged(layout: string, front: FaceDefinition, other: FaceDefinition | undefined): CardDefinition["faces"] {
  if (!other) return [front];
  if (layout === "prepare") return [{ ...front, prepareSpell: other }];
  const { manaCost, colors } = front;
  return layout === "flip" ? [{ ...front, flipped: { ...other, manaCost, colors } }] : [front, other];
}

export function readCard(printed: PrintedCard, language: Language): CompileResult {
  const [front, ...others] = printed.faces;
  if (front?.typeLine === "Stickers" && others.length === 0) return readSheet(front, language);
  if (front?.typeLine === "Dungeon" && others.length === 0) return readDungeon(front, language);
  if (front && printed.layout === "prototype" && others.length === 0) return readPrototype(front, language);
  if (printed.layout === "meld" && !meldPairOf(printed.name)) return { ok: false, unread: ["(meld layout)"] };
  const layout = LAYOUTS.get(printed.layout);
  const oneFaced = layout === "meld" || (layout === "normal" && !/^(flip|prepare)$/.test(printed.layout));
  if (!front || !layout || others.length !== (oneFaced ? 0 : 1)) {
    return { ok: false, unread: [`(${printed.layout} layout${layout ? ` with ${printed.faces.length} faces` : ""})`] };
  }
  const first = readFace(front, language);
  const rest = others.map((face) => readFace(face, language));
  const unruly = [...UNRULY, ...editionWords().subtypesWithRules];
  const unread = [first, ...rest].flatMap(({ face, unread }) => [
    ...face.subtypes.filter((name) => unruly.includes(name) || (name === "Room" && layout !== "split")),
    ...unread,
  ]);
  if (unread.length > 0) return { ok: false, unread: [...new Set(unread)] };
  const faces = arranged(printed.layout, first.face, rest[0]?.face);
  return { ok: true, card: { name: printed.name, layout, faces } };
}
