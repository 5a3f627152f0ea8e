/** Adding cards: type a few letters, touch a name, and touch where it goes. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Addition, adding, type Destination } from "../adding.ts";
import { lookUpCard } from "../downloads/cards.ts";
import { withFiles } from "../downloads/files.ts";
import type { Point } from "../script/views.ts";
import type { Session } from "../session.ts";
import { MOST_COPIES, readingsOf, type Wanted } from "../typed-cards.ts";
import { suggestions } from "./CardPicker.tsx";
import { Chip, Group, Segments, Stepper } from "./controls.tsx";
import { useSetting, Waiting } from "./moment.tsx";
import { NameBox } from "./NameBox.tsx";

interface Props {
  readonly session: Session;
  readonly seat: number;
  readonly playerNames: readonly string[];
  close(): void;
}

const NOTES = { card: "", token: "token", unplayable: "not playable yet", unknown: "no such card" };
const ELSEWHERE = [
  ["hand", "In hand"],
  ["graveyard", "In the graveyard"],
  ["library", "On top of the library"],
  ["exile", "In exile"],
  ["command", "In the command zone"],
] as const;

/** A card that can't be looked up is taken for a permanent, and the game then says what is wrong with it. */
async function additionOf({ name, count, kind }: Wanted): Promise<Addition> {
  if (kind === "token") return { name, count, sort: "token" };
  const found = await withFiles((files) => lookUpCard(name, files)).catch(() => undefined);
  const types = found?.kind === "found" ? found.card.faces[0].types : [];
  const isSpell = types.includes("instant") || types.includes("sorcery");
  return { name, count, sort: isSpell ? "spell" : types.includes("land") ? "land" : "permanent" };
}

function Reading({ cards }: { cards: readonly Wanted[] }): JSX.Element {
  return (
    <>
      {cards.length > 1 && <b>All of these: </b>}
      {cards.map(({ name, count, kind, knownAs }) => (
        <span class="pg-wanted">
          {count > 1 && `${count}× `}
          {name} {knownAs && <small>“{knownAs}” </small>}
          {NOTES[kind] && <small>{NOTES[kind]} </small>}
        </span>
      ))}
    </>
  );
}

export function AddSheet({ session, seat: first, playerNames, close }: Props): JSX.Element {
  const { point, source, phase } = session.state;
  const [text, setText] = useState("");
  const [seat, setSeat] = useState(first);
  const [cards, setCards] = useState<readonly Addition[]>([]);
  const [leftOut, setLeftOut] = useState<readonly Wanted[]>([]);
  const opened = useRef(source);
  useLayoutEffect(() => {
    if (source !== opened.current) close();
  }, [source]);

  const take = async (reading: readonly Wanted[]): Promise<void> => {
    // In a list, a name that won't do stays in the box to be corrected.
    const left = reading.filter(({ kind }) => reading.length > 1 && (kind === "unknown" || kind === "unplayable"));
    setText(left.map(({ name }) => name).join("; "));
    setLeftOut(left);
    const more = await Promise.all(reading.filter((wanted) => !left.includes(wanted)).map(additionOf));
    setCards((earlier) => [...earlier, ...more]);
    // A phone's keyboard would cover the places to choose from.
    if (matchMedia("(pointer: coarse)").matches && document.activeElement instanceof HTMLElement)
      document.activeElement.blur();
  };
  const recount = (index: number, count: number): void =>
    setCards(cards.flatMap((card, at) => (at !== index ? [card] : count > 0 ? [{ ...card, count }] : [])));
  return (
    <>
      <Segments label="Whose" value={seat} options={playerNames.map((name, at) => [at, name])} set={setSeat} />
      <NameBox
        id={`${session.seed.id}-add`}
        placeholder={cards.length > 0 ? "Another card, if you like" : "A few letters of a name"}
        text={text}
        isFirst
        isEager
        setText={setText}
        find={(typed) => readingsOf(typed, suggestions)}
        draw={(reading) => <Reading cards={reading} />}
        pick={take}
      />
      {leftOut.length > 0 && (
        <p class="pg-notice warn" role="alert">
          Left out: {leftOut.map(({ name, kind }) => `${name} (${NOTES[kind]})`).join("; ")}.
        </p>
      )}
      {cards.length === 0 && text === "" && (
        <p class="pg-hint">
          A card, a token such as “Treasure” or “1/1 white Soldier”, or a list such as “3 forest, bolt”.
        </p>
      )}
      {cards.map(({ name, count }, index) => (
        <Stepper
          key={`${index} ${name}`}
          label={name}
          value={count}
          max={MOST_COPIES}
          set={(to) => recount(index, to)}
        />
      ))}
      {cards.length > 0 &&
        (point && phase.is !== "offline" ? (
          <Destinations session={session} point={point} cards={cards} seat={seat} />
        ) : (
          <Waiting session={session} />
        ))}
    </>
  );
}

function Destinations(props: {
  session: Session;
  point: Point;
  cards: readonly Addition[];
  seat: number;
}): JSX.Element {
  const { session, point, cards, seat } = props;
  const isUnderWay = point.table.cards.some(({ zone }) => zone === "stack") && session.state.anchor === "end";
  const { moment, control } = useSetting(session, point, point.start, session.state.anchor !== "chosen" && !isUnderWay);
  const chip = (to: Destination, text: string): JSX.Element => (
    <Chip press={() => session.send({ type: "touched", touch: adding(cards, seat, to, point, moment) })}>{text}</Chip>
  );
  const [only, another] = cards;
  const canEnter = cards.some(({ sort }) => sort !== "spell");
  const areTokens = cards.every(({ sort }) => sort === "token");
  const canPlay = !another && !areTokens;
  return (
    <>
      <Group
        title={
          <>
            Already there <small>Nothing triggers.</small>
          </>
        }
      >
        {canEnter && chip("battlefield", "On the battlefield")}
        {!areTokens && ELSEWHERE.map(([zone, text]) => chip(zone, text))}
        {control}
      </Group>
      {(canPlay || canEnter) && (
        <Group
          title={
            <>
              Happens now <small>Other cards see it.</small>
            </>
          }
        >
          {canPlay && chip("play", only?.sort === "land" ? "Play it" : "Cast it")}
          {canEnter && chip("enter", areTokens ? "Is created" : "Enters the battlefield")}
        </Group>
      )}
    </>
  );
}
