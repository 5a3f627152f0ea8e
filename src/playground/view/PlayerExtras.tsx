/** The rarer things that a player can be set up with. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeatStatus } from "../../scenario/next/views.ts";
import { literal } from "../script/lines.ts";
import { CardPicker } from "./CardPicker.tsx";
import { Chip, Choice, type Options, Stepper } from "./controls.tsx";
import type { Setting } from "./moment.tsx";

interface Props {
  readonly id: string;
  readonly setting: Setting;
  readonly seat: number;
  /** The script's name for the player. */
  readonly code: string;
  readonly status: SeatStatus;
}

const MARKS = [
  ["hasCitysBlessing", "The city's blessing"],
  ["hasEnduringStory", "An enduring story"],
  ["hasCompletedDungeon", "Has completed a dungeon"],
] as const;

type Gift = "addEmblem" | "revealCompanion" | "addToSideboard" | "dungeon" | "setAttractionDeck" | "useStickers";

const GIFTS: Options<Gift> = [
  ["addEmblem", "the emblem of"],
  ["revealCompanion", "the companion"],
  ["addToSideboard", "the sideboard card"],
  ["dungeon", "the dungeon"],
  ["setAttractionDeck", "the Attraction"],
  ["useStickers", "the sticker sheet"],
];

export function PlayerExtras({ id, setting: { moment, isBusy, write }, seat, code, status }: Props): JSX.Element {
  const [gift, setGift] = useState<Gift>("addEmblem");
  const [name, setName] = useState("");
  const { dungeon } = status;
  const designation = (property: "monarch" | "initiative"): JSX.Element => {
    const isHeld = moment.table[property] === seat;
    return (
      <Chip isOn={isHeld} press={() => write(`game.${property} = ${isHeld ? "undefined" : code};`)}>
        The {property}
      </Chip>
    );
  };
  const level = (label: string, property: "speed" | "ringLevel"): JSX.Element => (
    <Stepper
      label={label}
      value={status[property]}
      max={4}
      isBusy={isBusy}
      set={(to) => write(`${code}.${property} = ${to};`)}
    />
  );
  const give = (card: string): void => {
    setName("");
    if (gift === "dungeon") write(`${code}.dungeon = { name: ${literal(card)} };`);
    else if (gift === "setAttractionDeck")
      write(`${code}.${gift}([${[...status.attractions, card].map(literal).join(", ")}]);`);
    else write(`${code}.${gift}(${literal(card)});`);
  };
  const moveTo = (room: string): void =>
    write(
      `${code}.dungeon = ${room && dungeon ? `{ name: ${literal(dungeon.name)}, room: ${literal(room)} }` : "undefined"};`,
    );
  return (
    <details class="pg-rare">
      <summary>Monarch, emblems, dungeons and more</summary>
      <div class="pg-chips">
        {designation("monarch")}
        {designation("initiative")}
        {MARKS.map(([property, text]) => (
          <Chip isOn={status[property]} press={() => write(`${code}.${property} = ${!status[property]};`)}>
            {text}
          </Chip>
        ))}
        <Chip press={() => write(`${code}.setLibrary([]);`)}>Empty the library</Chip>
      </div>
      {level("Speed", "speed")}
      {level("Times tempted by the Ring", "ringLevel")}
      {dungeon && (
        <Choice
          label={`Room in ${dungeon.name}`}
          value={dungeon.room}
          options={[...dungeon.rooms.map((room) => [room, room] as const), ["", "none"]]}
          set={moveTo}
        />
      )}
      <Choice label="Give the player" value={gift} options={GIFTS} set={setGift} />
      <CardPicker id={`${id}-gift`} name={name} setName={setName} pick={give} />
    </details>
  );
}
