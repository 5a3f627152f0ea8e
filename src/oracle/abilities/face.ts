/** A printed face as a definition. */

import type { FaceDefinition } from "../../cards/index.ts";
import { defines } from "../changes/abilities.ts";
import type { Grammar } from "../parser/grammar.ts";
import { normalise } from "../parser/normalise.ts";
import { isSpell } from "../phrases/pronouns.ts";
import { substitute } from "../phrases/rewrite.ts";
import type { PrintedFace } from "../printed.ts";
import { THIS_DOOR } from "./events/players.ts";
import { readFrame } from "./frame.ts";
import { withoutLabel } from "./labels.ts";
import { LineReader } from "./lines.ts";
import { linked, unofferedCosts } from "./linked.ts";
import { hasStationBands, readSections } from "./sections.ts";
import { readSpell } from "./spell.ts";

export interface FaceReading {
  readonly face: FaceDefinition;
  readonly unread: readonly string[];
}

export function readFace(printed: PrintedFace, grammar: Grammar): FaceReading {
  const { frame, starred, unread } = readFrame(printed);
  const reader = new LineReader(grammar, frame);
  const lines = normalise(printed).map((line) => withoutLabel(line, printed.text));
  const found = isSpell(reader.scope) ? readSpell(reader, lines) : readSections(reader, lines, frame);
  const read = frame.subtypes.includes("Room") ? substitute(found, THIS_DOOR, `unlock ${frame.name}`) : found;
  const { abilities, unread: unchosen } = /chosen|that (color|type|name)/.test(printed.text)
    ? linked(read)
    : { abilities: read, unread: [] };
  if (reader.unread.length === 0) {
    reader.unread.push(...unchosen, ...unofferedCosts(printed.text, abilities));
    const undefinedStats = starred.filter((stat) => !abilities.some((ability) => defines(ability, stat)));
    reader.unread.push(...undefinedStats.map((stat) => `${stat} ${printed[stat]}`));
  }
  // 722.2c.
  const numbers = hasStationBands(lines) ? { power: undefined, toughness: undefined } : {};
  return { face: { ...frame, ...numbers, abilities }, unread: [...unread, ...reader.unread] };
}
