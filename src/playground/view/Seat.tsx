/** One player's side of the table. */
import type { JSX } from "preact";
import type { PlayerView } from "../../scenario/report.ts";
import { Piece, type Table } from "./Piece.tsx";
import { type Pile, pilesOf } from "./piles.ts";
import { classes, Words } from "./Words.tsx";

interface Props {
  readonly table: Table;
  readonly player: PlayerView;
  readonly seat: number;
  /** The player at the timeline's previous stop. */
  readonly earlier: PlayerView;
  readonly hasPriority: boolean;
  /** Whether they sit across the table. */
  readonly far: boolean;
  /** What is attached to each permanent, by its key, whoever controls it. */
  readonly attached: ReadonlyMap<number, readonly number[]>;
  /** Present while cards can be added. */
  readonly add?: (seat: number) => void;
}

const SMALL_ZONES = ["hand", "graveyard", "exile", "command"] as const;
const MOST_PILES = 60;
const LIBRARY_FILLER = "Wastes";

export function Seat(props: Props): JSX.Element {
  const { player, far, table } = props;
  const filler = player.library.findIndex((index) => table.objects[index]?.name === LIBRARY_FILLER);
  const libraryTop = player.library.slice(0, filler < 0 ? undefined : filler);
  const parts = [
    <Battlefield key="battlefield" {...props} />,
    <div key="zones" class="pg-zones">
      {SMALL_ZONES.map((zone) => (
        <Zone
          table={table}
          label={zone}
          owner={player.name}
          piles={pilesOf(player[zone], table.objects, { has: (key) => isMarked(table, key) })}
        />
      ))}
      <Zone
        table={table}
        label="top of library"
        owner={player.name}
        piles={libraryTop.map((index) => ({ index, count: 1 }))}
      />
    </div>,
    <Standing key="standing" {...props} />,
  ];
  return <div class="pg-seat">{far ? parts.reverse() : parts}</div>;
}

function isMarked({ marks }: Table, key: number): boolean {
  return marks?.has(`object ${key}`) === true;
}

function Standing({ table, player, seat, earlier, hasPriority, add }: Props): JSX.Element {
  const gained = player.life - earlier.life;
  const thing = `player ${seat}` as const;
  const mark = table.marks?.get(thing);
  return (
    <p class="pg-standing">
      <button
        type="button"
        class={classes("pg-player", table.marks ? mark && "pg-pickable" : gained !== 0 && "pg-changed")}
        aria-pressed={mark?.isPicked || table.selected === thing}
        onClick={() => table.touch(thing)}
      >
        <b>{player.name}</b>{" "}
        <span class="pg-life">
          {player.life}
          <span class="visually-hidden"> life</span>
          {gained !== 0 && <small> ({gained > 0 ? `+${gained}` : `−${-gained}`})</small>}
        </span>
      </button>{" "}
      {player.manaPool && (
        <span class={classes("pg-pool", player.manaPool !== earlier.manaPool && "pg-changed")}>
          mana <Words text={player.manaPool} />{" "}
        </span>
      )}
      {Object.entries(player.counters).map(([kind, count]) => (
        <span class={classes("pg-tag pg-tag-counter", count !== earlier.counters[kind] && "pg-changed")}>
          {kind} ×{count}{" "}
        </span>
      ))}
      {player.lost && <span class="pg-tag pg-tag-damage">has lost </span>}
      <span class="pg-sizes">
        {hasPriority && <span class="pg-priority">priority </span>}
        {player.team !== undefined && <span>team {player.team + 1} </span>}
        <span>library {player.librarySize}</span>
      </span>
      {add && (
        <button type="button" class="pg-add" aria-label={`Add a card for ${player.name}`} onClick={() => add(seat)}>
          Add a card
        </button>
      )}
    </p>
  );
}

function Battlefield({ table, player, attached }: Props): JSX.Element {
  const onHosts = new Set([...attached.values()].flat());
  const piles = pilesOf(
    player.battlefield.filter((index) => !onHosts.has(index)),
    table.objects,
    { has: (key) => attached.has(key) || isMarked(table, key) },
  );
  if (piles.length === 0) return <p class="pg-field pg-bare">No permanents</p>;
  return (
    <ul class="pg-field" aria-label={`${player.name}'s battlefield`}>
      {piles.slice(0, MOST_PILES).map(({ index, count }) => (
        <li key={table.objects[index]?.key}>
          <Piece table={table} index={index} count={count} shape="card" />
          {attached
            .get(table.objects[index]?.key ?? -1)
            ?.slice(0, MOST_PILES)
            .map((attachment) => (
              <span class="pg-attachment">
                <span class="visually-hidden">attached: </span>
                <Piece table={table} index={attachment} shape="strip" />
              </span>
            ))}
        </li>
      ))}
      <Overflow hidden={piles.slice(MOST_PILES)} />
    </ul>
  );
}

function Zone(props: { table: Table; label: string; owner: string; piles: readonly Pile[] }): JSX.Element | null {
  const { table, label, owner, piles } = props;
  if (piles.length === 0) return null;
  return (
    <div class="pg-zone">
      <span aria-hidden="true">{label}</span>
      <ul aria-label={`${owner}'s ${label}`}>
        {piles.slice(0, MOST_PILES).map(({ index, count }) => (
          <li key={table.objects[index]?.key}>
            <Piece table={table} index={index} count={count} shape="strip" />
          </li>
        ))}
        <Overflow hidden={piles.slice(MOST_PILES)} />
      </ul>
    </div>
  );
}

function Overflow({ hidden }: { hidden: readonly Pile[] }): JSX.Element | null {
  const count = hidden.reduce((sum, pile) => sum + pile.count, 0);
  return count > 0 ? <li class="pg-more">and {count} more</li> : null;
}
