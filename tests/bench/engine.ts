/** How the cost of one action grows with the board. */
import { attempt, ENGINE, playing, resolving } from "../../src/core/actions.ts";
import { Game } from "../../src/core/game.ts";
import { emptyState, place } from "../../src/core/setup.ts";
import { type Action, runToEnd } from "../../src/core/stages.ts";
import type { ObjectId, State } from "../../src/core/state.ts";
import { ALICE, BOB } from "../../src/sweep/moves.ts";
import { DRAKE, KIN, LANDS, MYR, prop } from "../../src/sweep/props.ts";
import type { Table } from "./table.ts";

const TARGET = 30;
const ROUNDS = 41;
const WARM_UP = 20;

/** In layers 4 to 7. The small board has the first two. */
const EFFECTS = [
  "Creatures you control get +1/+1.",
  "Creatures you control have vigilance.",
  "Creatures you control are Elves in addition to their other types.",
  "Elf creatures get +1/+0.",
  "Artifact creatures are blue.",
  "Creatures with flying have base power and toughness 3/3.",
  "Blue creatures have trample.",
  "Each land is a Swamp in addition to its other land types.",
  "Creatures your opponents control lose flying.",
  "Creatures your opponents control get -1/-0.",
].map((text, index) => prop(`Banner ${index}`, "{W}", "Enchantment", text));

function board(permanents: number, effects: number): State {
  const game = new Game(emptyState(["Alice", "Bob"], 1), ENGINE, []);
  const others = [DRAKE, KIN, MYR, ...LANDS.slice(3)];
  for (let index = 0; index < permanents; index += 1) {
    const card = index < effects ? EFFECTS[index % EFFECTS.length] : others[index % others.length];
    if (card) place(game, index % 4 < 2 ? ALICE : BOB, "battlefield", card, {});
  }
  place(game, ALICE, "hand", DRAKE, {});
  game.updatePlayer(ALICE, { pool: Array.from({ length: 4 }, () => ({ type: "U" })) });
  return game.state;
}

const castAndResolve: Action = (game) => {
  const card = game.state.zones.hand[0] as ObjectId;
  runToEnd(
    game,
    playing(
      ALICE,
      () => card,
      () => ({ kind: "cast" }),
    ),
  );
  return resolving(true);
};

function milliseconds(state: State): number {
  const started = performance.now();
  // A fresh `layerInputs`, so that no round reuses the characteristics that another worked out.
  const after = attempt({ ...state, layerInputs: {} }, castAndResolve, []).state;
  const elapsed = performance.now() - started;
  if (after.zones.battlefield.length !== state.zones.battlefield.length + 1)
    throw new Error("The creature never entered.");
  return elapsed;
}

function median(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? Number.NaN;
}

export default async function engine(): Promise<Table[]> {
  const [small, large] = [board(20, 2), board(200, 20)];
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, () => ({
    small: milliseconds(small),
    large: milliseconds(large),
  })).slice(WARM_UP);
  const [baseline, measured] = [median(rounds.map((round) => round.small)), median(rounds.map((round) => round.large))];
  const ratio = measured / baseline;
  return [
    {
      title: "The engine on a large board",
      method: `Casting a creature from a full mana pool and resolving it, with its trace. The effects are static abilities in layers 4 to 7. Median time of ${ROUNDS} alternating rounds, after ${WARM_UP} to warm up.`,
      rows: [
        {
          what: "200 permanents with 20 continuous effects",
          measured: `${measured.toFixed(1)} ms, ${ratio.toFixed(1)} times`,
          baseline: `${baseline.toFixed(2)} ms for 20 with 2`,
          target: `at most ${TARGET} times`,
          met: ratio <= TARGET,
        },
      ],
    },
  ];
}
