/** Where a script's game starts, and what holds for the whole game. */

import { STEPS } from "../cards/index.ts";
import { moveDesignation } from "../core/designations.ts";
import type { Game as Rules } from "../core/game.ts";
import { startTurnAt } from "../core/setup.ts";
import { beginningGame } from "../core/start/begin.ts";
import type { PlayerId } from "../core/state.ts";
import { stepName } from "../core/wording/names.ts";
import type { Game, Player } from "./api.ts";
import { settingUp } from "./changes.ts";
import { knownKeys, mistake, oneOf, trueOrFalse, wholeNumber } from "./problem.ts";
import type { Seating } from "./seating.ts";
import type { Session } from "./session.ts";

type Status = Pick<Game, "start" | "startAt" | "monarch" | "initiative" | "dayNight" | "landsPlayed">;

const NEED_ATTACKERS: readonly string[] = ["declare blockers", "first-strike damage", "combat damage"];
const STARTING_STEPS = STEPS.filter((step) => step !== "untap" && !NEED_ATTACKERS.includes(step));

function requireNothingPlayed({ entries }: Session, call: string): void {
  if (entries.some(({ kind }) => kind === "action" || kind === "turn" || kind === "routine" || kind === "trigger"))
    throw mistake(`${call} must come before anything is played. Move it up, or use advanceTo(...) to play on.`);
}

export function gameStatus({ session, handles }: Seating): Status {
  const setUp = (change: (game: Rules) => void, told: string): void => session.act(settingUp(change, () => told));
  const playerAt = (id: PlayerId | undefined): Player | undefined =>
    id === undefined ? undefined : handles.player(id);
  return {
    start(options = {}): void {
      knownKeys(options, ["startingPlayer", "shuffle"]);
      requireNothingPlayed(session, "start");
      if (session.state.zones.battlefield.length > 0)
        throw mistake(
          "A game begins with an empty battlefield. Put those cards in a hand or a library, or after start.",
        );
      const { startingPlayer = handles.players[0], shuffle = true } = options;
      session.act(beginningGame(handles.playerId(startingPlayer), trueOrFalse(shuffle, "shuffle")));
    },
    startAt(step, player = handles.player(session.state.turn.active)): void {
      if (NEED_ATTACKERS.includes(step))
        throw mistake(`There is no ${step} step without attackers. Start at "declare attackers", and attack.`);
      const [at, active] = [oneOf(step, STARTING_STEPS, "a step to start at"), handles.playerId(player)];
      requireNothingPlayed(session, "startAt");
      setUp((game) => startTurnAt(game, active, at), `It is ${player.name}'s ${stepName(at)}.`);
    },
    get monarch(): Player | undefined {
      return playerAt(session.state.monarch);
    },
    set monarch(player: Player | undefined) {
      const next = player === undefined ? undefined : handles.playerId(player);
      setUp((game) => moveDesignation(game, "monarch", next), `${player?.name ?? "Nobody"} is the monarch.`);
    },
    get initiative(): Player | undefined {
      return playerAt(session.state.initiative);
    },
    set initiative(player: Player | undefined) {
      const next = player === undefined ? undefined : handles.playerId(player);
      setUp((game) => moveDesignation(game, "initiative", next), `${player?.name ?? "Nobody"} has the initiative.`);
    },
    get dayNight(): Game["dayNight"] {
      return session.state.time;
    },
    set dayNight(value: Game["dayNight"]) {
      const time = value === undefined ? undefined : oneOf(value, ["day", "night"], "day or night");
      setUp((game) => game.update({ time }), `It is ${time ?? "neither day nor night"}.`);
    },
    get landsPlayed(): number {
      const { landsPlayed, active } = session.state.turn;
      return landsPlayed[active] ?? 0;
    },
    set landsPlayed(count: number) {
      const lands = `${wholeNumber(count, "A number of lands")} ${count === 1 ? "land has" : "lands have"}`;
      setUp(
        (game) => game.updateTurn({ landsPlayed: { ...game.state.turn.landsPlayed, [game.state.turn.active]: count } }),
        `${lands} been played this turn.`,
      );
    },
  };
}
