/** Sets the table for a script: the players, their libraries, and the game. */

import { type CardDefinition, STEPS } from "../cards/index.ts";
import { advancing, ENGINE, resolving } from "../core/actions.ts";
import { createObject } from "../core/events/zones.ts";
import { Game as Rules } from "../core/game.ts";
import { primaryActivePlayer, winnersOf } from "../core/players.ts";
import type { Question as Asked } from "../core/question.ts";
import { emptyState } from "../core/setup.ts";
import type { PlayerId, State } from "../core/state.ts";
import { reachPriority } from "../core/turn/priority.ts";
import { anyCard } from "./any-card/any-card.ts";
import type { AnyCard } from "./any-card/api.ts";
import { chooseFreely } from "./any-card/choose-freely.ts";
import type { Answer, Game, Obstacle, Player, Question, ScenarioOptions, StackItem, Table } from "./api.ts";
import { joined, settingUp } from "./changes.ts";
import { gameStatus } from "./game-status.ts";
import { ITEMS_AT_HAND } from "./items.ts";
import { refusalOf } from "./legality.ts";
import { WASTES } from "./named-cards.ts";
import { createPlayer } from "./player.ts";
import { listOf, mistake, oneOf, text, wholeNumber } from "./problem.ts";
import { renumberText } from "./renumbering.ts";
import type { Seating } from "./seating.ts";

const PLAYER_NAMES = ["Alice", "Bob", "Carol", "Dave"] as const;
const LIBRARY_SIZE = 20;
const REACHABLE = STEPS.filter((step) => step !== "untap");
/** 903.7, 903.12f, 810.4. */
const LIFE_BY_FORMAT = { commander: 40, brawl: 25, "two-headed giant": 30 } as const;
const MULTIPLAYER_BRAWL_LIFE = 30;
const FORMATS = Object.keys(LIFE_BY_FORMAT) as (keyof typeof LIFE_BY_FORMAT)[];

const OPTIONS: readonly string[] = [
  "players",
  "seed",
  "format",
  "startingLife",
  "card",
  "fits",
] satisfies (keyof ScenarioOptions)[];

/** The first release ignored an unknown option, so the script still runs, but its story begins by saying so. */
export function noteUnknownOptions({ session }: Seating, options: ScenarioOptions = {}): void {
  for (const key of Object.keys(options).filter((one) => !OPTIONS.includes(one))) {
    session.note({
      kind: "setup",
      text: `A scenario has no option "${key}", so it is ignored. The options are ${OPTIONS.join(", ")}.`,
    });
  }
}

/** `seats` is how many players the script has been seen to take from the table. */
export function startingState(options: ScenarioOptions = {}, seats = 2): State {
  const { players: asked = 2, seed = 1, format, startingLife } = options;
  if (wholeNumber(asked, "The number of players", 2) > PLAYER_NAMES.length)
    throw mistake("A game has two to four players.");

  const inTeams = format === "two-headed giant";
  if (inTeams && (options.players ?? 4) !== 4)
    throw mistake("Two-Headed Giant has four players. Leave out the players option.");
  const players = inTeams ? 4 : Math.max(asked, seats);
  const formatLife = format === undefined ? undefined : LIFE_BY_FORMAT[oneOf(format, FORMATS, "a format")];
  const brawl = format === "brawl";
  const commanderVariant = brawl || format === "commander";
  const usualLife = brawl && players > 2 ? MULTIPLAYER_BRAWL_LIFE : formatLife;
  const life = startingLife === undefined ? usualLife : wholeNumber(startingLife, "A starting life total", 1);
  const empty = emptyState(PLAYER_NAMES.slice(0, players), wholeNumber(seed, "A seed"), life);
  // 810.1, 810.3: two teams of two, with teammates seated together.
  const seated = empty.players.map((player, seat) => (inTeams ? { ...player, team: Math.floor(seat / 2) } : player));
  const game = new Rules({ ...empty, players: seated, commanderVariant, brawl, items: ITEMS_AT_HAND }, ENGINE, []);
  for (let count = 0; count < players * LIBRARY_SIZE; count += 1) {
    createObject(game, { kind: "card", card: WASTES, owner: (count % players) as PlayerId, zone: "library" });
  }
  return game.state;
}

function answersTo({ handles }: Seating, { shape, options, min, max }: Asked): Answer[] {
  if (shape === "number") return Array.from({ length: Math.min(max - min, 20) + 1 }, (_, offset) => min + offset);
  return options
    .filter(({ barred }) => !barred)
    .map(({ entity, value, label }) =>
      entity === undefined || typeof value === "boolean" ? (value ?? label) : handles.for(entity),
    );
}

function createGame(seating: Seating): Game {
  const { session, handles } = seating;
  const setUp = (change: Partial<State>, told: string): void =>
    session.act(
      settingUp(
        (game) => game.update(change),
        () => told,
      ),
    );
  const basics: Omit<Game, keyof ReturnType<typeof gameStatus>> = {
    whyNot(action): Obstacle | undefined {
      const refusal = refusalOf(session, action);
      const renumbered = (words: string): string => renumberText(words, seating.renumbering);
      return refusal && { reason: renumbered(refusal.message), rule: renumbered(refusal.rule) };
    },
    isLegal: (action): boolean => refusalOf(session, action) === undefined,
    checkStateBasedActions: (): void => session.act(reachPriority()),
    resolve: (): void => session.act(resolving(false)),
    resolveAll: (): void => session.act(resolving(true)),
    advanceTo: (step, player): void =>
      session.act(advancing(oneOf(step, REACHABLE, "a step to advance to"), player && handles.playerId(player))),
    chooseFreely: (...preferred): void => chooseFreely(seating, preferred),
    supplyMana: (): void => setUp({ manaSupplied: true }, "Everyone has whatever mana they need."),
    fixFlips(...results): void {
      const flips = results.map((result) => oneOf(result, ["win", "lose"], "how a flip can go") === "win");
      setUp({ flips: [...session.state.flips, ...flips] }, `The next coin flips will go: ${results.join(", ")}.`);
    },
    fixRolls: (...results): void =>
      setUp(
        { rolls: [...session.state.rolls, ...results.map((result) => wholeNumber(result, "A die roll", 1))] },
        `The next die rolls will be: ${results.join(", ")}.`,
      ),
    addItem({ name, shape, size, colors }): void {
      if (listOf(size, "An item's size").length !== 2 || !size.every((side) => side > 0))
        throw mistake("An item's size is its width and length in millimetres, such as [16, 16].");
      const item = {
        name: text(name, "An item's name"),
        shape: text(shape, "An item's shape"),
        size,
        colors: listOf(colors, "An item's colors").map(String),
      };
      setUp(
        { items: [...session.state.items.filter((other) => other.name !== name), item] },
        `At hand for counters: ${name}.`,
      );
    },
    get stack(): readonly StackItem[] {
      return session.state.zones.stack.toReversed().map((id) => handles.item(id));
    },
    get question(): Question | undefined {
      const question = session.pending?.question;
      return (
        question && {
          player: handles.player(question.player),
          prompt: question.prompt,
          options: answersTo(seating, question),
        }
      );
    },
    get step(): Game["step"] {
      return session.state.turn.step;
    },
    get turn(): number {
      return session.state.turn.number;
    },
    get activePlayer(): Player {
      return handles.player(primaryActivePlayer(session.state));
    },
    get priority(): Player {
      return handles.player(session.state.turn.priority);
    },
    get over(): boolean {
      return session.state.result !== undefined;
    },
    get winners(): readonly Player[] {
      return winnersOf(session.state).map((winner) => handles.player(winner));
    },
    get winner(): Player | undefined {
      const [winner] = winnersOf(session.state);
      return winner === undefined ? undefined : handles.player(winner);
    },
  };
  return joined(basics, gameStatus(seating));
}

/** Thrown when a script takes a player from the table who has no seat, so that it can start again with one. */
export class SeatNeeded {
  readonly players: number;

  constructor(players: number) {
    this.players = players;
  }
}

/** `parameter` is the card that the scenario's `card` option names. */
export function createTable(seating: Seating, parameter?: CardDefinition): Table {
  const { session, handles } = seating;
  for (const id of session.state.players.keys()) handles.seat(createPlayer(seating, id as PlayerId));
  const seat = (index: number): Player => {
    const player = handles.players[index];
    if (!player) throw new SeatNeeded(index + 1);
    return player;
  };
  const table = { game: createGame(seating), alice: seat(0), bob: seat(1) };
  const card = (): AnyCard => {
    if (!parameter)
      throw mistake('The table has a card only if the scenario names one, as in { card: "Think Twice" }.');
    return anyCard(seating, table.game, parameter);
  };
  const taken = { carol: { get: () => seat(2) }, dave: { get: () => seat(3) }, card: { get: card } };
  return Object.defineProperties(table, taken) as Table;
}
