/** Generated boards, each at the several moments that different cards need. */

import { advancing, ENGINE } from "../core/actions.ts";
import { Game } from "../core/game.ts";
import { emptyState, place } from "../core/setup.ts";
import type { PlayerId, State } from "../core/state.ts";
import type { Chance } from "./chance.ts";
import { ALICE, attack, BOB, block, make, put } from "./moves.ts";
import { CARDS, CHANGELING, DRAKE, KIN, LANDS, MIMIC, MYR, PERMANENTS, SPARK, STUDY } from "./props.ts";
import type { Referee } from "./referee.ts";

/** Alice's main phase with an empty stack comes first. */
export type Moments = readonly [State, ...State[]];

const NAMES = ["Alice", "Bob", "Carol", "Dave"];

/** Everyone has a library, and nothing else. */
export function emptyTable(chance: Chance, players: number): Game {
  const game = new Game(emptyState(NAMES.slice(0, players), chance.between(0, 2 ** 30)), ENGINE, []);
  for (const player of game.state.players.keys()) {
    for (const card of chance.shuffled([...CARDS, ...LANDS]).slice(player === ALICE ? 0 : 7))
      place(game, player as PlayerId, "library", card, {});
  }
  return game;
}

function furnish(game: Game, player: PlayerId, chance: Chance): void {
  for (const card of player === ALICE ? [...PERMANENTS, ...LANDS] : PERMANENTS) {
    const counters = card === KIN ? { "+1/+1": 1 } : undefined;
    const tapped = card === (player === ALICE ? LANDS[0] : KIN) || (card === MYR && chance.percent(30));
    place(game, player, "battlefield", card, { counters, tapped, commander: card === MIMIC });
  }
  place(game, player, "battlefield", player === ALICE ? CHANGELING : KIN, { token: true });
  for (const card of chance.shuffled(CARDS).slice(player === ALICE ? 0 : 6)) place(game, player, "graveyard", card, {});
  for (const card of [MIMIC, ...chance.shuffled([...CARDS, ...LANDS]).slice(0, 3)])
    place(game, player, "hand", card, {});
  game.updatePlayer(player, { counters: { energy: 8 } });
}

export function generateBoard(referee: Referee, players: number): Moments {
  const game = emptyTable(referee.chance, players);
  for (const player of [ALICE, BOB]) furnish(game, player, referee.chance);
  const main = { ...game.state, manaSupplied: true };
  const casting = (state: State | undefined, player: PlayerId, card = SPARK): State | undefined => {
    const placed = state && put(referee, state, [player, "hand", card]);
    return placed && make(referee, placed, player, { kind: "cast" });
  };
  const fighting = (state: State | undefined): (State | undefined)[] => {
    const declared = state && attack(referee, state, 100);
    return [declared, declared && block(referee, declared, 70)];
  };
  const theirs = referee.insist(main, "passing the turn", advancing("precombat main", BOB));
  const myr = main.zones.battlefield.map((id) => main.objects[id]).findLast((object) => object?.card === MYR);
  const others = [
    casting(casting(theirs, BOB, MIMIC), BOB),
    casting(casting(main, ALICE, STUDY), ALICE),
    ...fighting(theirs),
    ...fighting(main),
    myr && make(referee, { state: casting(theirs, BOB, MYR) ?? main, key: myr.key }, BOB, { kind: "activate" }),
    casting(main, ALICE, DRAKE),
    referee.insist(main, "passing the turn", advancing("upkeep", ALICE)),
  ];
  return [main, ...others.filter((state) => state !== undefined)];
}
