/** A printed face as a definition. */

import type { Ability, FaceDefinition } from "../../cards/index.ts";
import { asItEnters, withCounters } from "../../cards/keywords/shorthand.ts";
import { partsOf, rewrite } from "../../cards/visit.ts";
import { THIS_DOOR } from "../grammar/abilities/events/players.ts";
import { defines } from "../grammar/changes/abilities.ts";
import type { PrintedFace } from "../printed.ts";
import { isSpell } from "../tree/meanings.ts";
import { withoutLabel } from "../words/labels.ts";
import { placedLines, speaksOfChoice } from "../words/lines.ts";
import { type Frame, readFrame } from "./frame.ts";
import { type Language, LineReader } from "./line-reader.ts";
import { linked, unofferedCosts } from "./linked-choices.ts";
import { hasStationBands, readSections } from "./sections.ts";
import { readSpell } from "./spell.ts";

export interface FaceReading {
  readonly face: FaceDefinition;
  readonly unread: readonly string[];
}

/** "When you unlock this door" is about the half of a Room that it is printed on. */
function namingDoor(abilities: readonly Ability[], name: string): readonly Ability[] {
  return rewrite("abilities", abilities, {
    pattern: (pattern, inside) =>
      pattern.name === THIS_DOOR ? { ...pattern, name: `unlock ${name}` } : inside(pattern),
  });
}

/** 208.2b. */
function picksSize(ability: Ability): boolean {
  return partsOf("ability", ability, "modification").some((one) => one.mod === "changed" && one.copiable);
}

/** 722.2c. */
function sizeless({ power: _power, toughness: _toughness, ...rest }: Frame): Frame {
  return rest;
}

export function readFace(printed: PrintedFace, language: Language): FaceReading {
  const { frame, starred, unread } = readFrame(printed);
  const places = new Map(placedLines(printed).map(({ line, at }) => [withoutLabel(line, printed.text), at]));
  const reader = new LineReader(language, frame, places);
  const lines = [...places.keys()];
  const found = isSpell(frame) ? readSpell(reader, lines) : readSections(reader, lines, frame);
  // 107.3m, 306.5b: a printed loyalty of X is the X that was paid for the spell.
  if (printed.loyalty === "X") found.push(asItEnters([withCounters("X", "loyalty")]));
  const read = frame.subtypes.includes("Room") ? namingDoor(found, frame.name) : found;
  const { abilities, unread: unchosen } = lines.some(speaksOfChoice) ? linked(read) : { abilities: read, unread: [] };
  if (reader.unread.length === 0) {
    reader.unread.push(...unchosen, ...unofferedCosts(reader.cues, abilities));
    const undefinedStats = starred.filter(
      (stat) => !abilities.some((ability) => defines(ability, stat) || picksSize(ability)),
    );
    reader.unread.push(...undefinedStats.map((stat) => `${stat} ${printed[stat]}`));
  }
  return {
    face: { ...(hasStationBands(reader, lines) ? sizeless(frame) : frame), abilities },
    unread: [...unread, ...reader.unread],
  };
}
