/** Setting the game itself up: its format, its seats, and where in whose turn it starts. */
import type { JSX } from "preact";
import { isTouchable } from "../machine.ts";
import type { Change } from "../script/change.ts";
import type { Point } from "../script/views.ts";
import type { Session } from "../session.ts";
import { boardAt } from "../timeline.ts";
import { Chip, Choice, Group, Menu, type Options, Segments, Stepper } from "./controls.tsx";
import { NewItem } from "./NewItem.tsx";

const FORMATS: Options<string | undefined> = [
  [undefined, "Ordinary"],
  ["commander", "Commander"],
  ["brawl", "Brawl"],
  ["two-headed giant", "Two-Headed Giant"],
];
const SEATS: Options<number> = [2, 3, 4].map((count) => [count, `${count} players`]);
const STEPS: Options<string> = [
  ["upkeep", "upkeep"],
  ["draw", "draw step"],
  ["precombat main", "first main phase"],
  ["beginning of combat", "beginning of combat"],
  ["declare attackers", "declare attackers step"],
  ["end of combat", "end of combat"],
  ["postcombat main", "second main phase"],
  ["end", "end step"],
  ["cleanup", "cleanup step"],
];
const TIMES: Options<string | undefined> = [
  [undefined, "neither"],
  ["day", "day"],
  ["night", "night"],
];
const CHANCES: Options<string> = [
  ['fixFlips("win")', "a flip is won"],
  ['fixFlips("lose")', "a flip is lost"],
  ...Array.from({ length: 20 }, (_, index) => [`fixRolls(${index + 1})`, `a die shows ${index + 1}`] as const),
];

export function GameSheet({
  session,
  point,
  close,
}: {
  session: Session;
  point: Point;
  close(): void;
}): JSX.Element | null {
  const { slot, table, step } = point.start ?? point;
  const board = boardAt(session.state.run.report, step);
  if (!board) return null;
  const { players, format } = point;
  const change = (wanted: Change): void => session.send({ type: "touched", touch: { change: wanted } });
  const reseat = (count: number, to: string | undefined): void => {
    const text = "Whoever leaves the table takes their cards and moves along. Undo brings them back.";
    const remark = count < players.length ? { text } : undefined;
    session.send({ type: "touched", touch: { change: { kind: "seats", players: count, format: to }, remark } });
  };
  const write = (line: string): void => change({ kind: "write", slot, lines: [`game.${line};`] });
  const startAt = (at: string, seat: number): void =>
    change({ kind: "setting", method: "startAt", line: `game.startAt("${at}", ${players[seat]});` });
  const begin = (): void => {
    write(`start({ startingPlayer: ${players[board.activePlayer]}, shuffle: false })`);
    close();
  };
  const supply = table.suppliesMana ? undefined : "game.supplyMana();";
  const isTeams = format === "two-headed giant";
  return (
    <>
      <Segments
        label="Format"
        value={format}
        options={FORMATS}
        set={(to) => reseat(to === "two-headed giant" ? 4 : players.length, to)}
      />
      {isTeams ? (
        <p class="pg-hint">Alice and Bob play against Carol and Dave.</p>
      ) : (
        <Segments label="Players" value={players.length} options={SEATS} set={(to) => reseat(to, format)} />
      )}
      <Choice
        label="Whose turn it starts in"
        value={board.activePlayer}
        options={board.players.map(({ name }, seat) => [seat, name])}
        set={(seat) => startAt(board.step, seat)}
      />
      <Choice
        label="Where in that turn"
        value={board.step}
        options={STEPS}
        set={(at) => startAt(at, board.activePlayer)}
      />
      <Group title="Mana">
        <Chip isOn={table.suppliesMana} press={() => change({ kind: "setting", method: "supplyMana", line: supply })}>
          Everyone has all the mana they need
        </Chip>
      </Group>
      <details class="pg-rare">
        <summary>Land drops, mulligans, day and night, dice</summary>
        <Stepper
          label="Starting life"
          value={table.startingLife}
          min={1}
          isBusy={!isTouchable(session.state)}
          set={(value) => change({ kind: "option", name: "startingLife", value })}
        />
        <Stepper
          label="Lands played this turn"
          value={table.landsPlayed}
          isBusy={!isTouchable(session.state)}
          set={(count) => write(`landsPlayed = ${count}`)}
        />
        <Choice
          label="Day or night"
          value={table.dayNight}
          options={TIMES}
          set={(time) => write(`dayNight = ${JSON.stringify(time)}`)}
        />
        <Menu label="Decide that" options={CHANCES} set={write} />
        <div class="pg-chips">
          <Chip press={begin}>Begin with opening hands</Chip>
          <Chip press={() => change({ kind: "option", name: "seed", value: Math.ceil(Math.random() * 1e6) })}>
            Shuffle and roll anew
          </Chip>
        </div>
        <NewItem add={(item) => write(`addItem(${JSON.stringify(item)})`)} />
      </details>
    </>
  );
}
