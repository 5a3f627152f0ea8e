/** Whichever sheet is open. */
import type { JSX } from "preact";
import type { Thing } from "../../scenario/next/views.ts";
import type { BoardView } from "../../scenario/report.ts";
import type { Picking } from "../picking.ts";
import type { Point } from "../script/views.ts";
import type { Session } from "../session.ts";
import { placesOn } from "../timeline.ts";
import { AddSheet } from "./AddSheet.tsx";
import { CardSheet } from "./CardSheet.tsx";
import { Export } from "./Export.tsx";
import { GameSheet } from "./GameSheet.tsx";
import { HistorySheet } from "./HistorySheet.tsx";
import { Waiting } from "./moment.tsx";
import { PlayerSheet } from "./PlayerSheet.tsx";
import { Share } from "./Share.tsx";
import { Sheet } from "./Sheet.tsx";

export type Open = Thing | `add ${number}` | "game" | "history" | "share" | "export";

interface Props {
  readonly session: Session;
  readonly open: Open;
  readonly board: BoardView;
  nameOf(thing: Thing): string;
  startPicking(picking: Picking): void;
  close(): void;
}

export function Sheets(props: Props): JSX.Element | null {
  const [title, body] = contentsOf(props) ?? [];
  if (title === undefined) return null;
  const { session, open, close } = props;
  return (
    <Sheet title={title} refusal={session.state.refusal} isForTyping={open.startsWith("add")} close={close}>
      {body}
    </Sheet>
  );
}

function contentsOf({ session, open, board, nameOf, startPicking, close }: Props): [string, JSX.Element] | undefined {
  const { point, run } = session.state;
  const common = { session, close };
  const atPoint = (draw: (at: Point) => JSX.Element): JSX.Element =>
    point ? draw(point) : <Waiting session={session} />;
  if (open === "share") return ["Share this game", <Share session={session} />];
  if (open === "export") return ["Export a proof", <Export session={session} />];
  if (open === "game") return ["Players and turn", atPoint((at) => <GameSheet {...common} point={at} />)];
  if (open === "history") return ["Moves and choices", atPoint((at) => <HistorySheet {...common} point={at} />)];
  const number = Number(open.split(" ")[1]);
  if (open.startsWith("add")) {
    const playerNames = board.players.map(({ name }) => name);
    return ["Add a card", <AddSheet {...common} seat={number} playerNames={playerNames} />];
  }
  if (open.startsWith("player"))
    return [nameOf(`player ${number}`), atPoint((at) => <PlayerSheet {...common} point={at} seat={number} />)];
  const present = [...placesOn(board)].map(([index, place]) => ({ object: run.report.objects[index], place }));
  const { object, place = "" } = present.find((each) => each.object?.key === number) ?? {};
  if (!object) return undefined;
  const host = object.attachedTo === undefined ? undefined : nameOf(`object ${object.attachedTo}`);
  return [
    nameOf(`object ${number}`),
    <CardSheet {...common} object={object} place={place} host={host} nameOf={nameOf} startPicking={startPicking} />,
  ];
}
