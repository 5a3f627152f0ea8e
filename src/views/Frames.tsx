/** Draws a card for styles/frame.css. */
import type { JSX } from "preact";
import type { OfficialFace } from "../reference/model.ts";
import { FrameText } from "./FrameText.tsx";
import { words } from "./Words.tsx";

export interface FramedCard {
  readonly layout: string;
  readonly faces: readonly OfficialFace[];
}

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

function ColorIndicator({ colors }: { colors: readonly string[] }): JSX.Element {
  const names = colors.map((color: string): string => COLOR_NAMES[color] ?? color).join(", ");
  return <span class="indicator" role="img" aria-label={`Color indicator: ${names}`} />;
}

function StartingCounters({ name, value }: { name: "loyalty" | "defense"; value: string }): JSX.Element {
  return (
    <p class={`stats ${name}`}>
      <span class="visually-hidden">{name} </span>
      {value}
    </p>
  );
}

function Frame({ face }: { face: OfficialFace }): JSX.Element {
  const { name, manaCost, typeLine, colorIndicator = [], power, toughness, loyalty, defense } = face;
  const types = typeLine.toLowerCase().split(" ");
  const emblem = EMBLEMS.find((type: string): boolean => types.includes(type));
  return (
    <div class={`frame${colorClasses(face.colors, types)}`}>
      <p class="name">
        <b>{name}</b> {manaCost && <span>{words(manaCost)}</span>}
      </p>
      <div class={emblem ? `art ${emblem}` : "art"} />
      <p class="type">
        {colorIndicator.length > 0 && <ColorIndicator colors={colorIndicator} />}
        {typeLine}
      </p>
      <FrameText text={face.text} />
      {power !== undefined && <p class="stats">{`${power}/${toughness}`}</p>}
      {loyalty !== undefined && <StartingCounters name="loyalty" value={loyalty} />}
      {defense !== undefined && <StartingCounters name="defense" value={defense} />}
    </div>
  );
}

export function Frames({ layout, faces }: FramedCard): JSX.Element {
  return (
    <div class={`frames ${layout}`}>
      {faces.map(
        (face: OfficialFace): JSX.Element => (
          <Frame face={face} />
        ),
      )}
    </div>
  );
}
