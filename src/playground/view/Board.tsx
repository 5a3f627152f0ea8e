/** The table: Alice and any teammate at the near side, the others across from them, the turn and the stack between. */
import type { JSX } from "preact";
import type { BoardView } from "../../scenario/report.ts";
import { Piece, type Table } from "./Piece.tsx";
import { attachmentsOn } from "./piles.ts";
import { Seat } from "./Seat.tsx";
import { classes } from "./Words.tsx";

interface Props {
  readonly table: Table;
  readonly board: BoardView;
  readonly earlier: BoardView;
  /** Present while cards can be added. */
  readonly add?: (seat: number) => void;
  /** Present where the players and the turn can be changed. */
  readonly openGame?: () => void;
}

const MOST_ON_STACK = 30;

export function Board({ table, board, earlier, add, openGame }: Props): JSX.Element {
  const attached = attachmentsOn(board, table.objects);
  const [first] = board.players;
  const isNear = (seat: number): boolean =>
    seat === 0 || (first?.team !== undefined && board.players[seat]?.team === first.team);
  const seats = board.players.map((player, seat) => (
    <Seat
      key={seat}
      table={table}
      player={player}
      earlier={earlier.players[seat] ?? player}
      hasPriority={board.priority === seat}
      far={!isNear(seat)}
      seat={seat}
      add={add}
      attached={attached}
    />
  ));
  const activeTeam = board.players[board.activePlayer]?.team;
  const active = board.players.filter(
    ({ team }, seat) => seat === board.activePlayer || (team !== undefined && team === activeTeam),
  );
  const textAt = (depth: number): string | undefined => table.objects[board.stack[depth] ?? -1]?.text.join();
  const Turn = openGame ? "button" : "span";
  const hasMoved = board.step !== earlier.step || board.turn !== earlier.turn;
  return (
    <div class={classes("pg-board", table.marks && "pg-picking")}>
      {seats.filter((_, seat) => !isNear(seat))}
      <div class="pg-middle">
        <p class="pg-turn">
          <Turn type={openGame && "button"} class={classes(hasMoved && "pg-changed")} onClick={openGame}>
            {board.result ?? `Turn ${board.turn} · ${active.map(({ name }) => name).join(" and ")}'s ${board.step}`}
          </Turn>
        </p>
        {board.stack.length > 0 && (
          <div class="pg-zone pg-stack">
            <span aria-hidden="true">stack</span>
            <ol aria-label="The stack, top first">
              {board.stack.slice(0, MOST_ON_STACK).map((index, depth) => (
                <li key={table.objects[index]?.key}>
                  <Piece table={table} index={index} shape="spell" isRepeat={textAt(depth) === textAt(depth - 1)} />
                </li>
              ))}
              {board.stack.length > MOST_ON_STACK && (
                <li class="pg-more">and {board.stack.length - MOST_ON_STACK} more</li>
              )}
            </ol>
          </div>
        )}
      </div>
      {seats.filter((_, seat) => isNear(seat))}
    </div>
  );
}
