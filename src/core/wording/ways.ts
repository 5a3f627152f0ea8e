/** What the ways of casting a card are called, in questions and in scripts. */

import { describeCost } from "../../cards/describe/index.ts";
import type { Quotation } from "../../cards/describe/quotation.ts";
import type { CardDefinition } from "../../cards/index.ts";
import type { Offered } from "../ask.ts";
import type { Way } from "../casting/ways.ts";

export function faceNameOf(card: CardDefinition, way: Way): string {
  const { name } = card.faces[0];
  if (way.using === "fuse") return card.name;
  return card.layout === "prototype" && way.face === 1 ? `${name} prototyped` : (card.faces[way.face]?.name ?? name);
}

export function noSuchWayToCast(card: CardDefinition, ways: readonly Way[]): string {
  const open = ways.map((way) => `${faceNameOf(card, way)} (${way.using})`).join(", ");
  return `${card.faces[0].name} can't be cast that way now. It can be cast as: ${open}.`;
}

function labelOf(way: Way, face: string, severalFaces: boolean): string {
  if (way.using === "prototype") return face;
  if (way.using === "fuse") return `both halves${way.cost ? ` (${describeCost(way.cost)})` : ""}`;
  if (way.using === "normal") return severalFaces ? face : "normally";
  return `${severalFaces ? `${face}: ` : ""}${way.using} (${describeCost(way.cost ?? way.option?.extra ?? {})})`;
}

export function optionsForWays(card: CardDefinition, ways: readonly Way[]): Offered<Way>[] {
  return ways.map((item) => {
    const face = faceNameOf(card, item);
    const severalFaces = ways.some((other) => faceNameOf(card, other) !== face);
    if (item.tally && item.name && item.using === "normal" && !severalFaces)
      return { item, label: item.name, value: item.name, aliases: [/\((.+)\)$/.exec(item.name)?.[1] ?? item.name] };
    const knownByFace = severalFaces && (item.using === "normal" || ways.every((other) => other.using === item.using));
    const aliases = [item.using, face, String(item.using !== "normal")];
    const label = labelOf(item, face, severalFaces);
    const shown = (): Quotation => ({
      text: label.replace("free ({0})", "without paying its mana cost").replace("This object's", "its"),
    });
    // Two ways with one name, such as two flashback costs, are told apart by their labels.
    const twinned = ways.some((other) => other !== item && other.using === item.using);
    return { item, label, shown, value: knownByFace ? face : twinned ? label : item.using, aliases };
  });
}
