/** The legal moves at a point, as buttons that each write one line of the script. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MoveView } from "../../scenario/report.ts";
import type { Point } from "../script/point.ts";
import type { Session } from "../session.ts";
import { Words } from "./Words.tsx";

interface Props {
  readonly session: Session;
  readonly point: Point;
  readonly playerNames: readonly string[];
  take(code: string): void;
}

interface ListProps {
  readonly title?: string;
  readonly moves: readonly MoveView[];
  take(code: string): void;
}

const MOST_MOVES = 60;
/** Abilities come last, since most are lands' and would bury the rest. */
const PLAYS: readonly MoveView["kind"][] = ["cast", "play", "special", "activate"];
const SUPPLY: MoveView = { kind: "special", label: "Supply any mana needed", code: "game.supplyMana();" };

/** The moves of these kinds, in the kinds' order. */
function ofKinds(moves: readonly MoveView[], ...kinds: readonly MoveView["kind"][]): MoveView[] {
  return kinds.flatMap((kind) => moves.filter((move) => move.kind === kind));
}

export function Moves({ session, point, playerNames, take }: Props): JSX.Element {
  const [advance, ...further] = ofKinds(point.moves, "advance");
  const seats = playerNames.map((name, seat) => ({
    name,
    player: point.players[seat] ?? "",
    moves: point.moves.filter((move) => move.player === seat),
  }));
  const onward = [...(advance ? [advance] : []), ...(point.slot.before.includes("supplyMana(") ? [] : [SUPPLY])];
  return (
    <>
      <MoveList title="The stack" moves={ofKinds(point.moves, "resolve")} take={take} />
      {seats.flatMap(({ name, player, moves }) =>
        (["attack", "block"] as const).map((kind) => (
          <Declaration
            key={`${player} ${kind} ${point.slot.before}`}
            title={kind === "attack" ? `${name} can attack with` : `${name} can block`}
            verb={kind === "attack" ? "Attack" : "Block"}
            moves={ofKinds(moves, kind)}
            take={(list) => take(`${player}.${kind}(${list});`)}
          />
        )),
      )}
      {seats.map(({ name, moves }) => (
        <MoveList title={`${name} can`} moves={ofKinds(moves, ...PLAYS)} take={take} />
      ))}
      <Unlisted session={session} />
      <MoveList title="Play on" moves={onward} take={take} />
      {further.length > 0 && (
        <details class="pg-further">
          <summary>Skip further ahead</summary>
          <MoveList moves={further} take={take} />
        </details>
      )}
    </>
  );
}

/** What can be done with one object, other than declaring it in combat. */
export function MovesWith({ session, object }: { session: Session; object: number }): JSX.Element {
  const { point, busy } = session.state;
  const moves = ofKinds(point?.moves ?? [], ...PLAYS).filter((move) => move.object === object);
  return <MoveList moves={moves} take={(code) => point && !busy && session.write(point.slot, code)} />;
}

function MoveList({ title, moves, take }: ListProps): JSX.Element | null {
  if (moves.length === 0) return null;
  return (
    <fieldset class="pg-moves">
      {title && <legend class="pg-subheading">{title}</legend>}
      {moves.slice(0, MOST_MOVES).map(({ label, code }) => (
        <button key={code} type="button" class="pg-move" title={code} onClick={() => take(code)}>
          <Words text={label} />
        </button>
      ))}
      <Beyond count={moves.length} />
    </fieldset>
  );
}

/** Attackers or blocks are picked one by one and declared together, so `take` is given their arguments. */
function Declaration({ title, verb, moves, take }: ListProps & { verb: string }): JSX.Element | null {
  const [picked, setPicked] = useState<readonly string[]>([]);
  if (moves.length === 0) return null;
  const toggle = (argument: string): void =>
    setPicked(picked.includes(argument) ? picked.filter((other) => other !== argument) : [...picked, argument]);
  return (
    <fieldset class="pg-moves">
      <legend class="pg-subheading">{title}</legend>
      {moves.slice(0, MOST_MOVES).map(({ label, argument = "" }) => (
        <button type="button" class="pg-move" aria-pressed={picked.includes(argument)} onClick={() => toggle(argument)}>
          <Words text={label} />
        </button>
      ))}
      <Beyond count={moves.length} />
      <button
        type="button"
        class="button primary"
        disabled={picked.length === 0}
        onClick={() => take(picked.join(", "))}
      >
        {verb}
      </button>
    </fieldset>
  );
}

function Beyond({ count }: { count: number }): JSX.Element | null {
  return count > MOST_MOVES ? <span class="pg-more">and {count - MOST_MOVES} more, through Edit</span> : null;
}

function Unlisted({ session }: { session: Session }): JSX.Element | null {
  const { unlisted, busy } = session.state;
  if (!unlisted) return null;
  return (
    <p class="pg-hint" role="status">
      {unlisted === "too slow" ? (
        "This board has too many moves to list in time. You can still add cards, play on, or write a move with Edit."
      ) : (
        <>
          On a board this big, finding every move can take a few seconds.{" "}
          <button type="button" class="pg-link" aria-disabled={busy} onClick={() => busy || session.listPlays()}>
            List the players' moves
          </button>
        </>
      )}
    </p>
  );
}
