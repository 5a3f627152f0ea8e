/** A dungeon card: each room is a triggered ability, and its reminder text holds the arrows (309.4). */

import type { Ability, TriggeredAbility } from "../../cards/index.ts";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { roomAbility } from "../../cards/keywords/undercity.ts";
import type { CompileResult, PrintedCard } from "../printed.ts";
import { readFace } from "./face.ts";
import type { Language } from "./line-reader.ts";

export function readDungeon(printed: PrintedCard["faces"][number], language: Language): CompileResult {
  const rooms: (TriggeredAbility & Ability)[] = [];
  for (const [index, line] of printed.text.split("\n").entries()) {
    const [, name, text, next] = /^([^—]{1,60}) — ([^(]+?)(?: \(Leads to: ([^()]+)\))?$/.exec(line) ?? [];
    if (!name || !text) return { ok: false, unread: [line] };
    const { face, unread } = readFace({ ...printed, typeLine: "Sorcery", text }, language);
    const [body] = face.abilities;
    if (unread.length > 0 || body?.kind !== "spell")
      return { ok: false, unread: unread.length > 0 ? [...unread] : [text] };
    rooms.push({ ...roomAbility(name, next?.split(", ") ?? [], body), oracleLines: [index] });
  }
  const lost = rooms.flatMap((room) => room.leadsTo ?? []).filter((next) => !rooms.some(({ room }) => room === next));
  if (lost.length > 0) return { ok: false, unread: lost };
  return {
    ok: true,
    card: { name: printed.name, layout: "dungeon", faces: [{ ...BLANK_FACE, name: printed.name, abilities: rooms }] },
  };
}
