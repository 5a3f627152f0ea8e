/** Setting one card up differently. Nothing here triggers anything. */
import type { JSX } from "preact";
import type { CardStatus, Thing } from "../../scenario/next/views.ts";
import type { ObjectView } from "../../scenario/report.ts";
import { literal, type PutZone, putLines, ZONES } from "../script/lines.ts";
import type { Point } from "../script/views.ts";
import type { Session } from "../session.ts";
import { placesOn } from "../timeline.ts";
import { Counters } from "./Counters.tsx";
import { Chip, Choice, Menu, type Options, Stepper } from "./controls.tsx";
import { isAsFound, type Setting, useSetting } from "./moment.tsx";

interface Props {
  readonly session: Session;
  readonly point: Point;
  readonly objectKey: number;
  nameOf(thing: Thing): string;
  close(): void;
}

interface Parts {
  readonly setting: Setting;
  readonly card: CardStatus;
  readonly object: ObjectView;
  readonly players: readonly string[];
  nameOf(thing: Thing): string;
}

const DESIGNATIONS = ["monstrous", "renowned", "saddled", "solved", "harnessed", "level 2", "level 3"];
const COUNTERS = [
  "+1/+1",
  "-1/-1",
  "loyalty",
  "charge",
  "lore",
  "defense",
  "time",
  "shield",
  "stun",
  "finality",
  "oil",
];

export function CardChanges({ session, point, objectKey, nameOf, close }: Props): JSX.Element {
  const start = point.start?.table.cards.some(({ key }) => key === objectKey) ? point.start : undefined;
  const setting = useSetting(session, point, start, isAsFound(session.state));
  const { moment, board, write } = setting;
  const card = moment.table.cards.find(({ key }) => key === objectKey);
  const object = [...(board ? placesOn(board).keys() : [])]
    .map((index) => session.state.run.report.objects[index])
    .find((each) => each?.key === objectKey);
  if (!card || !object) return <p class="pg-hint">It is gone before anyone could change it.</p>;

  const { code, zone, name } = card;
  const parts = { setting, card, object, players: point.players, nameOf };
  const finish = (...lines: string[]): void => {
    write(...lines);
    close();
  };
  const tokenCopy = (): void => {
    const copy = { zone: "battlefield", name, options: "token: true" } as const;
    finish(...putLines(point.players[card.controller] ?? "", [copy], moment.slot.before + moment.slot.after).lines);
  };
  const isOpen = (to: PutZone): boolean =>
    to !== zone &&
    (to !== "battlefield" || card.isPermanentCard) &&
    (to !== "command" || card.commanderCasts !== undefined);
  const places: Options<string> = [
    ...ZONES.filter(isOpen).map(
      (to) => [`"${to}"`, to === "library" ? "top of the library" : to === "command" ? "command zone" : to] as const,
    ),
    ['"library", { position: 2 }', "second from the top"],
    ['"library", { position: 3 }', "third from the top"],
    ['"library", { position: "bottom" }', "bottom of the library"],
  ];
  return (
    <>
      {setting.control}
      <div class="pg-chips">
        {zone === "battlefield" && <Statuses {...parts} />}
        {zone === "exile" && <Toggle {...parts} text="Face down" property="faceDown" isOn={object.faceDown} />}
        {object.kind === "card" && (
          <Toggle {...parts} text="Commander" property="commander" isOn={card.commanderCasts !== undefined} />
        )}
      </div>
      {card.commanderCasts !== undefined && (
        <Stepper
          label="Casts from the command zone"
          value={card.commanderCasts}
          isBusy={setting.isBusy}
          set={(casts) => write(`${code}.commanderCasts = ${casts};`)}
        />
      )}
      {zone === "battlefield" && object.power !== undefined && (
        <Stepper
          label="Damage"
          value={object.damage}
          isBusy={setting.isBusy}
          set={(to) => write(`${code}.damage = ${to};`)}
        />
      )}
      {(zone === "battlefield" || zone === "exile") && (
        <Counters
          setting={setting}
          holder={code}
          counters={object.counters}
          always={object.power !== undefined && zone === "battlefield" ? ["+1/+1"] : []}
          usual={COUNTERS}
        />
      )}
      {zone === "battlefield" && <Relations {...parts} />}
      <div class="pg-chips">
        {object.kind !== "emblem" && (
          <Menu label="Move it to" options={places} set={(to) => finish(`${code}.moveTo(${to});`)} />
        )}
        {(object.kind === "card" || object.kind === "token") && (
          <Chip press={() => finish(`${code}.duplicate();`)}>Duplicate</Chip>
        )}
        {object.kind === "card" && zone === "battlefield" && <Chip press={tokenCopy}>Token copy</Chip>}
        <Chip press={() => finish(`${code}.remove();`)}>Remove</Chip>
      </div>
    </>
  );
}

function Toggle(props: Parts & { text: string; property: string; isOn: boolean }): JSX.Element {
  const { setting, card, text, property, isOn } = props;
  return (
    <Chip isOn={isOn} press={() => setting.write(`${card.code}.${property} = ${!isOn};`)}>
      {text}
    </Chip>
  );
}

function Statuses(parts: Parts): JSX.Element {
  const { object, card } = parts;
  return (
    <>
      <Toggle {...parts} text="Tapped" property="tapped" isOn={object.tapped} />
      <Toggle
        {...parts}
        text={object.power === undefined ? "New this turn" : "Summoning sick"}
        property="summoningSick"
        isOn={card.isNew}
      />
      <Toggle {...parts} text="Face down" property="faceDown" isOn={object.faceDown} />
      {card.transformed !== undefined && (
        <Toggle {...parts} text="Transformed" property="transformed" isOn={card.transformed} />
      )}
    </>
  );
}

function Relations({ setting: { moment, write }, card, object, players, nameOf }: Parts): JSX.Element {
  const { code, designations } = card;
  const seats: Options<string> = players.map((player, seat) => [player, nameOf(`player ${seat}`)]);
  const permanents = moment.table.cards.filter(({ zone, key }) => zone === "battlefield" && key !== card.key);
  const hosts: Options<string> = [
    ["undefined", "nothing"],
    ...permanents.map((host) => [host.code, nameOf(`object ${host.key}`) || host.name] as const),
    ...(object.typeLine.includes("Aura") ? seats : []),
  ];
  const host = permanents.find(({ key }) => key === object.attachedTo)?.code ?? players[card.enchantedPlayer ?? -1];
  const redesignate = (words: readonly string[]): string =>
    `${code}.designations = [${words.map(literal).join(", ")}];`;
  const marks: Options<string> = [
    ...DESIGNATIONS.map((word) =>
      designations.includes(word)
        ? ([redesignate(designations.filter((other) => other !== word)), `not ${word}`] as const)
        : ([redesignate([...designations, word]), word] as const),
    ),
    [`${players[card.controller]}.ringBearer = ${code};`, "the Ring-bearer"],
  ];
  return (
    <>
      <Choice
        label="Controller"
        value={players[card.controller] ?? ""}
        options={seats}
        set={(to) => write(`${code}.controller = ${to};`)}
      />
      {/Aura|Equipment|Fortification/.test(object.typeLine) && (
        <Choice
          label="Attached to"
          value={host ?? "undefined"}
          options={hosts}
          set={(to) => write(`${code}.attachedTo = ${to};`)}
        />
      )}
      <Menu label="Make it" options={marks} set={write} />
    </>
  );
}
