/** The text box of a card frame. */
import { symbolsHtml } from "../markup/symbols.ts";

/** Lines that the printed card sets beside a marker, by the class that draws the marker. */
const MARKED: readonly (readonly [className: string, line: RegExp])[] = [
  ["loyalty", /^([+−-]?(?:\d+|X)): (.+)$/],
  ["chapter", /^([IVX]+(?:, [IVX]+)*) — (.+)$/],
  ["tickets", /^((?:\{TK\})+) — (.+)$/],
];

/** A leveler's, Class's or Spacecraft's threshold. */
const TIER = /^(?:LEVEL|STATION) \d+(?:-\d+|\+)$|^(?:\{[^}]+\})+: Level \d+$/;

const REMINDER = /(?<=^| )(\((?:[^()]|\([^()]*\))+\))/;

function withReminders(line: string): string {
  const partHtml = (part: string, index: number): string =>
    index % 2 ? `<i>${symbolsHtml(part)}</i>` : symbolsHtml(part);
  return line.split(REMINDER).map(partHtml).join("");
}

function lineHtml(line: string): string {
  for (const [className, pattern] of MARKED) {
    const [, marker, rest] = pattern.exec(line) ?? [];
    if (marker && rest) {
      return `<p class="marked ${className}"><b>${symbolsHtml(marker)}</b> <span>${withReminders(rest)}</span></p>`;
    }
  }
  if (TIER.test(line)) return `<p class="tier">${symbolsHtml(line)}</p>`;
  if (/^[\d*]+\/[\d*]+$/.test(line)) return `<p class="tier-stats">${line}</p>`;
  return `<p>${withReminders(line)}</p>`;
}

export function frameTextHtml(text: string): string {
  return text.split("\n").filter(Boolean).map(lineHtml).join("");
}
