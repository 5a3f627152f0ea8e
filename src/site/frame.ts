/** Draws a card as HTML for styles/frame.css. It is a string, not a component, because a build draws over 30,000. */

import { escapeHtml } from "../markup/html.ts";
import { symbolsHtml } from "../markup/symbols.ts";
import type { OfficialFace } from "../reference/model.ts";
import { frameTextHtml } from "./frame-text.ts";

/** A face with several of these types gets the emblem of the first. */
const EMBLEMS = [
  ...["planeswalker", "creature", "saga", "land", "artifact", "enchantment", "instant", "sorcery"],
  ...["plane", "phenomenon", "scheme", "vanguard", "conspiracy", "dungeon", "stickers"],
];

const COLOR_NAMES: Readonly<Record<string, string>> = { W: "white", U: "blue", B: "black", R: "red", G: "green" };

function colorClasses(colors: readonly string[], types: readonly string[]): string {
  const [first, second, third] = [..."wubrg"].filter((color: string): boolean => colors.includes(color.toUpperCase()));
  if (!first) return types.includes("land") ? " is-land" : "";
  if (!second) return ` is-${first}`;
  return third ? " is-gold" : ` is-gold from-${first} to-${second}`;
}

function indicatorHtml(colors: readonly string[] | undefined): string {
  if (!colors?.length) return "";
  const names = colors.map((color: string): string => COLOR_NAMES[color] ?? color).join(", ");
  return `<span class="indicator" role="img" aria-label="Color indicator: ${escapeHtml(names)}"></span>`;
}

function statsHtml({ power, toughness, loyalty, defense }: OfficialFace): string {
  const box = (name: string, value: string | undefined): string =>
    value === undefined
      ? ""
      : `<p class="stats ${name}"><span class="visually-hidden">${name} </span>${escapeHtml(value)}</p>`;
  const stats = power === undefined ? "" : `<p class="stats">${escapeHtml(`${power}/${toughness}`)}</p>`;
  return stats + box("loyalty", loyalty) + box("defense", defense);
}

function faceHtml(face: OfficialFace): string {
  const types = face.typeLine.toLowerCase().split(" ");
  const emblem = EMBLEMS.find((type: string): boolean => types.includes(type));
  const cost = face.manaCost && ` <span>${symbolsHtml(face.manaCost)}</span>`;
  return (
    `<div class="frame${colorClasses(face.colors, types)}">` +
    `<p class="name"><b>${escapeHtml(face.name)}</b>${cost}</p>` +
    `<div class="art${emblem ? ` ${emblem}` : ""}"></div>` +
    `<p class="type">${indicatorHtml(face.colorIndicator)}${escapeHtml(face.typeLine)}</p>` +
    `<div class="text">${frameTextHtml(face.text)}</div>${statsHtml(face)}</div>`
  );
}

export function framesHtml(card: { readonly layout: string; readonly faces: readonly OfficialFace[] }): string {
  return `<div class="frames ${escapeHtml(card.layout)}">${card.faces.map(faceHtml).join("")}</div>`;
}
