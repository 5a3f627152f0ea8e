/** The table: Alice at the near side, the others across from her, the turn and the stack between. */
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
}

const MOST_ON_STACK = 30;

export function Board({ table, board, earlier }: Props): JSX.Element {
  const attached = attachmentsOn(board, table.objects);
  const [near, ...far] = board.players.map((player, seat) => (
    <Seat
      key={seat}
      table={table}
      player={player}
      earlier={earlier.players[seat] ?? player}
      hasPriority={board.priority === seat}
      far={seat > 0}
      attached={attached}
    />
  ));
  const activeTeam = board.players[board.activePlayer]?.team;
  const active = board.players.filter(
    ({ team }, seat) => seat === board.activePlayer || (team !== undefined && team === activeTeam),
  );
  const hasMoved = board.step !== earlier.step || board.turn !== earlier.turn;
  return (
    <div class="pg-board">
      {far}
      <div class="pg-middle">
        <p class="pg-turn">
          <span class={classes(hasMoved && "pg-changed")}>
            {board.result ?? `Turn ${board.turn} · ${active.map(({ name }) => name).join(" and ")}'s ${board.step}`}
          </span>
        </p>
        {board.stack.length > 0 && (
          <div class="pg-zone pg-stack">
            <span aria-hidden="true">stack</span>
            <ol aria-label="The stack, top first">
              {board.stack.slice(0, MOST_ON_STACK).map((index) => (
                <li key={table.objects[index]?.key}>
                  <Piece table={table} index={index} shape="spell" />
                </li>
              ))}
              {board.stack.length > MOST_ON_STACK && (
                <li class="pg-more">and {board.stack.length - MOST_ON_STACK} more</li>
              )}
            </ol>
          </div>
        )}
      </div>
      {near}
    </div>
  );
}
