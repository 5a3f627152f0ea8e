/** One object on the board, drawn as a small card. */
import type { JSX } from "preact";
import type { Thing } from "../../scenario/next/views.ts";
import type { ObjectView } from "../../scenario/report.ts";
import type { Mark } from "../picking.ts";
import { useImage } from "./images.ts";
import { classes, Words } from "./Words.tsx";

/** What every part of the board needs to know. */
export interface Table {
  readonly objects: readonly ObjectView[];
  /** Indexes of the objects to highlight. */
  readonly changed: ReadonlySet<number>;
  readonly selected: Thing | undefined;
  /** While the reader is picking things on the board: those that can be picked, or have been. */
  readonly marks: ReadonlyMap<Thing, Mark> | undefined;
  /** By key, the numbers that tell objects of one name apart. */
  readonly twins: ReadonlyMap<number, number>;
  /** The keys of the permanents that state-based actions are about to remove. */
  readonly leaving: readonly number[];
  touch(thing: Thing): void;
}

interface Props {
  readonly table: Table;
  readonly index: number;
  /** A whole card, a strip with its name, or a row of the stack. */
  readonly shape: "card" | "strip" | "spell";
  /** How many objects just like it this stands for. */
  readonly count?: number;
  /** On the stack: the ability above it has the same text. */
  readonly isRepeat?: boolean;
}

const EMBLEMS = ["Creature", "Planeswalker", "Land", "Artifact", "Enchantment", "Instant", "Sorcery"];
const MOST_TAGS = 8;

export function frameOf(card: { colors: readonly string[]; typeLine: string; faceDown?: boolean }): string {
  const { colors, typeLine, faceDown } = card;
  if (faceDown) return "pg-frame-down";
  if (colors.length > 0) return `pg-frame-${colors.length > 1 ? "gold" : colors[0]?.toLowerCase()}`;
  return typeLine.includes("Land") ? "pg-frame-land" : "pg-frame-artifact";
}

export function nameOf({ name, faceDown }: ObjectView): string {
  return name || (faceDown ? "Face down" : "No name");
}

/** Short labels for all that isn't printed on it, each with its class. */
export function tagsOf(object: ObjectView): (readonly [text: string, style: string])[] {
  const tagged = (texts: readonly string[], style: string): (readonly [string, string])[] =>
    texts.map((text) => [text, style] as const);
  const counters = Object.entries(object.counters).map(([kind, count]) => `${kind} ×${count}`);
  return [
    ...tagged(object.damage > 0 ? [`${object.damage} damage`] : [], "damage"),
    ...tagged(counters, "counter"),
    ...tagged(object.stickers, "sticker"),
    ...tagged(object.knickknacks, "knickknack"),
    ...tagged(object.notes, "note"),
    ...tagged(
      (object.kind === "token" && !object.name.endsWith(" Token")) || object.kind === "copy" || object.kind === "emblem"
        ? [object.kind]
        : [],
      "state",
    ),
    ...tagged(object.tapped ? ["tapped"] : [], "state"),
    ...tagged(object.summoningSick ? ["summoning sick"] : [], "state"),
  ];
}

export function Tags({ tags }: { tags: ReturnType<typeof tagsOf> }): JSX.Element | null {
  if (tags.length === 0) return null;
  return (
    <span class="pg-tags">
      {tags.map(([text, style]) => (
        <span class={`pg-tag pg-tag-${style}`}>
          <Words text={text} />{" "}
        </span>
      ))}
    </span>
  );
}

export function Piece({ table, index, shape, count = 1, isRepeat }: Props): JSX.Element | null {
  const object = table.objects[index];
  const image = useImage(shape === "card" && object?.kind === "card" && !object.faceDown ? object.name : undefined);
  if (!object) return null;
  const thing: Thing = `object ${object.key}`;
  const mark = table.marks?.get(thing);
  const twin = count === 1 && (mark || !object.typeLine.includes("Land")) ? table.twins.get(object.key) : undefined;
  const isAbility = object.kind === "activated" || object.kind === "triggered";
  const emblem = EMBLEMS.find((type) => object.typeLine.includes(type))?.toLowerCase() ?? "other";
  const tags = tagsOf(object);
  if (table.leaving.includes(object.key)) tags.unshift(["can't stay", "damage"]);
  if (mark?.label) tags.unshift([mark.label, "picked"]);
  return (
    <button
      type="button"
      class={classes(
        `pg-piece pg-${shape}`,
        frameOf(object),
        object.tapped && "pg-tapped",
        table.marks ? mark && "pg-pickable" : table.changed.has(index) && "pg-changed",
      )}
      aria-pressed={mark?.isPicked || table.selected === thing}
      onClick={() => table.touch(thing)}
    >
      <span class="pg-name">
        {count > 1 && `${count}× `}
        {nameOf(object)}
        {twin !== undefined && <span class="pg-twin"> #{twin}</span>}
        {isAbility && <span class="pg-kind"> {object.kind === "triggered" ? "trigger" : "ability"}</span>}{" "}
      </span>
      {shape === "card" ? (
        <span class={`pg-art pg-art-${emblem}`}>
          {image && <img src={image} alt="" width={488} height={680} loading="lazy" referrerpolicy="no-referrer" />}
        </span>
      ) : (
        <span class="pg-cost">
          <Words text={object.manaCost} />{" "}
        </span>
      )}
      {shape === "spell" && isAbility && !isRepeat && (
        <span class="pg-effect">
          <Words text={object.text.join(" ")} />{" "}
        </span>
      )}
      {object.targets.length > 0 && <span class="pg-targets">targeting {object.targets.join(", ")} </span>}
      <Tags tags={tags.length > MOST_TAGS ? [...tags.slice(0, MOST_TAGS), ["…", "state"]] : tags} />
      {shape === "card" && object.power !== undefined && (
        <span class="pg-stats">
          {object.power}/{object.toughness}
        </span>
      )}
    </button>
  );
}
