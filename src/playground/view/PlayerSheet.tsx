/** Setting one player up: life, counters, mana and designations. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { literal } from "../script/lines.ts";
import type { Point } from "../script/point.ts";
import type { Session } from "../session.ts";
import { CardPicker } from "./CardPicker.tsx";
import { Counters } from "./Counters.tsx";
import { Chip, Group, Stepper } from "./controls.tsx";
import { isAsFound, playNow, useSetting } from "./moment.tsx";
import { Words } from "./Words.tsx";

interface Props {
  readonly session: Session;
  readonly point: Point;
  readonly seat: number;
  close(): void;
}

const MANA = ["W", "U", "B", "R", "G", "C"];

export function PlayerSheet({ session, point, seat, close }: Props): JSX.Element | null {
  const setting = useSetting(session, point, point.start, isAsFound(session.state));
  const [emblem, setEmblem] = useState("");
  const { moment, board, isBusy, write } = setting;
  const [player, status, code] = [board?.players[seat], moment.table.seats[seat], point.players[seat]];
  if (!player || !status || !code) return null;

  const number = (label: string, property: string, value: number, min: number, max?: number): JSX.Element => (
    <Stepper
      label={label}
      value={value}
      min={min}
      max={max}
      isBusy={isBusy}
      set={(to) => write(`${code}.${property} = ${to};`)}
    />
  );
  const happen = (call: string): void => {
    playNow(session, point, `${code}.${call};`);
    close();
  };
  const isMonarch = moment.table.monarch === seat;
  const commanders = moment.table.cards.filter((card) => card.commanderCasts !== undefined && card.owner !== seat);
  return (
    <>
      {setting.control}
      {number("Life", "life", player.life, -9999)}
      {commanders.map(({ key, name, code: commander }) => (
        <Stepper
          key={key}
          label={`Damage from ${name}`}
          value={status.commanderDamage[key] ?? 0}
          isBusy={isBusy}
          set={(to) => write(`${code}.setCommanderDamage(${commander}, ${to});`)}
        />
      ))}
      <Counters
        setting={setting}
        holder={code}
        counters={player.counters}
        always={["poison"]}
        usual={["energy", "experience", "rad", "ticket"]}
      />
      <Group title="Happens now">
        <Chip press={() => happen("draw()")}>Draw a card</Chip>
        <Chip press={() => happen("concede()")}>Concede</Chip>
      </Group>
      <Group
        title={
          <>
            Add to the mana pool <Words text={player.manaPool} />
          </>
        }
      >
        {MANA.map((type) => (
          <Chip press={() => write(`${code}.addMana("{${type}}");`)}>
            <Words text={`{${type}}`} />
          </Chip>
        ))}
      </Group>
      <details class="pg-rare">
        <summary>Monarch, emblems, library and more</summary>
        <div class="pg-chips">
          <Chip isOn={isMonarch} press={() => write(`game.monarch = ${isMonarch ? "undefined" : code};`)}>
            The monarch
          </Chip>
          <Chip
            isOn={status.hasCitysBlessing}
            press={() => write(`${code}.hasCitysBlessing = ${!status.hasCitysBlessing};`)}
          >
            The city's blessing
          </Chip>
          <Chip press={() => write(`${code}.setLibrary([]);`)}>Empty the library</Chip>
        </div>
        {number("Speed", "speed", status.speed, 0, 4)}
        {number("Times tempted by the Ring", "ringLevel", status.ringLevel, 0, 4)}
        <CardPicker
          id={`${session.seed.id}-emblem`}
          placeholder="An emblem, by the card that makes it"
          name={emblem}
          setName={setEmblem}
          pick={(name) => {
            setEmblem("");
            write(`${code}.addEmblem(${literal(name)});`);
          }}
        />
      </details>
    </>
  );
}
