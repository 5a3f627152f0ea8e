/** The text box of a card frame. */
import type { ComponentChild, JSX } from "preact";
import { words } from "./Words.tsx";

/** Lines that the printed card sets beside a marker, by the class that draws the marker. */
const MARKED: readonly (readonly [className: string, line: RegExp])[] = [
  ["loyalty", /^([+−-]?(?:\d+|X)): (.+)$/],
  ["chapter", /^([IVX]+(?:, [IVX]+)*) — (.+)$/],
  ["tickets", /^((?:\{TK\})+) — (.+)$/],
];

/** A leveler's, Class's or Spacecraft's threshold. */
const TIER = /^(?:LEVEL|STATION) \d+(?:-\d+|\+)$|^(?:\{[^}]+\})+: Level \d+$/;

/** Reminder text in its brackets, with the space before it, which tells it from a plural such as "target(s)". */
const REMINDER = /(^| )(\((?:[^()]|\([^()]*\))+\))/;

function withReminders(line: string): ComponentChild {
  const part = (text: string, index: number): ComponentChild => (index % 3 === 2 ? <i>{words(text)}</i> : words(text));
  return line.split(REMINDER).map(part);
}

function paragraph(line: string): JSX.Element {
  for (const [className, pattern] of MARKED) {
    const [, marker, rest] = pattern.exec(line) ?? [];
    if (!marker || !rest) continue;
    return (
      <p class={`marked ${className}`}>
        <b>{words(marker)}</b> <span>{withReminders(rest)}</span>
      </p>
    );
  }
  if (TIER.test(line)) return <p class="tier">{words(line)}</p>;
  if (/^[\d*]+\/[\d*]+$/.test(line)) return <p class="tier-stats">{line}</p>;
  return <p>{withReminders(line)}</p>;
}

export function FrameText({ text }: { text: string }): JSX.Element {
  return <div class="text">{text.split("\n").filter(Boolean).map(paragraph)}</div>;
}
