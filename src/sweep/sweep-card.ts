/** Takes one card through a small board, then through harder-working ones for as long as something is unreached. */

import type { CardDefinition } from "../cards/index.ts";
import { resolving } from "../core/actions.ts";
import { printedCharacteristics } from "../core/characteristics.ts";
import type { State } from "../core/state.ts";
import { termsOf } from "../staging/mentions.ts";
import { usesAny } from "../staging/terms.ts";
import { addFitted, barrenBoard, type Extra, extrasFor, generateBoard } from "./board.ts";
import { exercise } from "./exercise.ts";
import { type Moments, momentsOf } from "./moments.ts";
import { ALICE, playNew, resolve } from "./moves.ts";
import { BUSTLE, STUDY } from "./props.ts";
import type { Reach } from "./reach.ts";
import type { Referee } from "./referee.ts";
import { tailor } from "./tailor.ts";

function atFullSpeed(state: State): State {
  return { ...state, players: state.players.map((player) => ({ ...player, speed: 4 })), layerInputs: {} };
}

/**
 * The boards that cards share. Each has a referee seeded by the board's name, so it doesn't depend on which card asks
 * first.
 */
export class Boards {
  readonly #made = new Map<string, Moments>();
  readonly #refereeFor: (name: string) => Referee;

  constructor(refereeFor: (name: string) => Referee) {
    this.#refereeFor = refereeFor;
  }

  #once(name: string, build: (referee: Referee) => State): Moments {
    const moments =
      this.#made.get(name) ??
      momentsOf(build(this.#refereeFor(name)), (moment) => this.#refereeFor(`${name} ${moment}`));
    this.#made.set(name, moments);
    return moments;
  }

  plain(players: number, extras: readonly Extra[]): Moments {
    return this.#once(`${players} ${extras}`, ({ chance }) => generateBoard(chance, players, extras));
  }

  /** Late in a main phase in which much has happened. */
  busy(extras: readonly Extra[]): Moments {
    return this.#once(`busy ${extras}`, (referee) =>
      [BUSTLE, STUDY].reduce(
        (state, card) => resolve(referee, playNew(referee, state, ALICE, card, { kind: "cast" })) ?? state,
        atFullSpeed(generateBoard(referee.chance, 2, [...extras, "oddities"])),
      ),
    );
  }

  barren(): Moments {
    return this.#once("barren", ({ chance }) => barrenBoard(chance));
  }
}

/** One card in this many is played at a table of three. */
const THIRD_PLAYER = 4;

/** Says whether the card could be cast or played at all. */
export function sweepCard(card: CardDefinition, boards: Boards, referee: Referee, reach: Reach): boolean {
  const abilities = card.faces.flatMap((face) => printedCharacteristics(face, ALICE).abilities);
  const players = referee.chance.between(1, THIRD_PLAYER) === 1 ? 3 : 2;
  const extras = extrasFor(termsOf(abilities));
  const trial = { card, referee, reach, fitted: [], first: false };
  let cast = exercise({ ...trial, first: true, moments: boards.plain(players, extras) }, false);
  const done = (): boolean => cast && reach.pending().length === 0;
  if (done()) return true;

  // What keeps a spell from being cast may be in any of the card's abilities.
  const uncast = !cast || reach.pending().some(({ ability }) => ability.kind === "spell");
  const props = tailor(uncast ? abilities : reach.pending());
  const busy = boards.busy(extras);
  const added = props.length > 0 ? referee.setUp(busy.main, (game) => addFitted(game, props)) : undefined;
  const main = added && referee.insist(added, "settling", resolving(true));
  const fitted = props.map((one) => one.card);
  cast = exercise({ ...trial, fitted, moments: main ? momentsOf(main, () => referee, fitted) : busy }, cast);
  if (done() || !usesAny(termsOf(cast ? reach.pending() : abilities), ["any condition", "stat: life"])) return cast;
  return exercise({ ...trial, moments: boards.barren() }, cast);
}
