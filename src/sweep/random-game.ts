/** A game in which everyone makes random legal plays with random cards, so that unrelated cards meet. */

import type { CardDefinition } from "../cards/index.ts";
import { advancing, ENGINE, resolving } from "../core/actions.ts";
import { isPermanentCard } from "../core/characteristics.ts";
import { Game } from "../core/game.ts";
import { legalPlays } from "../core/legal.ts";
import type { PlayerId, State } from "../core/state.ts";
import { emptyTable } from "./board.ts";
import { freeze } from "./invariants.ts";
import { attack, block, make, put } from "./moves.ts";
import { DRAKE, GATE, MYR } from "./props.ts";
import type { Referee } from "./referee.ts";

const DEALT = ["battlefield", "battlefield", "hand", "hand", "hand", "graveyard", "library", "library"] as const;

function deal(referee: Referee, cards: readonly CardDefinition[], players: number): State {
  let state = { ...emptyTable(referee.chance, players).state, manaSupplied: true };
  for (const seat of state.players.keys()) {
    const player = seat as PlayerId;
    for (const card of [DRAKE, MYR, GATE]) state = put(referee, state, [player, "battlefield", card])?.state ?? state;
    for (const zone of DEALT) {
      const card = referee.chance.pick(
        cards.filter(({ faces }) => zone !== "battlefield" || isPermanentCard(faces[0])),
      );
      state = (card && put(referee, state, [player, zone, card])?.state) ?? state;
    }
  }
  return state;
}

/** Finding the legal plays tries every one of them in a what-if. */
function randomPlay(referee: Referee, state: State): State | undefined {
  freeze(state);
  const game = new Game(state, ENGINE, [], []);
  const plays = referee.guard("listing the legal plays", () => legalPlays(game)) ?? [];
  if (game.state !== state || game.trace?.length)
    referee.report("listing the legal plays", "A what-if changed the game.");
  const spells = plays.filter(({ play }) => play.kind !== "activate");
  const chosen = referee.chance.pick(spells.length > 0 && referee.chance.percent(60) ? spells : plays);
  return chosen && make(referee, { state, key: chosen.info.object.key }, chosen.player, chosen.play);
}

function playOn(referee: Referee, state: State): State | undefined {
  const { step, active } = state.turn;
  if (state.zones.stack.length > 0) return referee.insist(state, "resolving", resolving(false));
  if (step === "declare attackers") {
    const blocked = block(referee, state, 40);
    if (blocked !== state) return blocked;
  }
  const mayAttack = step === "precombat main" && !state.players[active]?.lost;
  const attacked = mayAttack ? attack(referee, state, 60) : undefined;
  return attacked ?? referee.insist(state, "playing on", advancing(step === "end" ? "precombat main" : "end"));
}

/** The state after that many moves, or at the game's end. What went wrong is in the referee's findings. */
export function playRandomGame(
  referee: Referee,
  cards: readonly CardDefinition[],
  players: number,
  moves: number,
): State {
  const dealt = deal(referee, cards, players);
  let state = referee.insist(dealt, "starting", resolving(true)) ?? dealt;
  for (let move = 0; move < moves && !state.result; move += 1) {
    const next = (referee.chance.percent(40) ? randomPlay(referee, state) : undefined) ?? playOn(referee, state);
    if (!next) break;
    state = next;
  }
  return state;
}
