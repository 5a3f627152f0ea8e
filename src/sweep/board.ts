/** Generated boards. The engine's work grows with the objects in the game, so a board has only what is asked for. */

import { BASIC_LAND_TYPES, type CardDefinition, type Zone } from "../cards/index.ts";
import { ENGINE } from "../core/actions.ts";
import { isA, isPermanentCard } from "../core/characteristics.ts";
import { createObject } from "../core/events/zones.ts";
import { Game } from "../core/game.ts";
import { emptyState, place } from "../core/setup.ts";
import type { ObjectId, PlayerId, State } from "../core/state.ts";
import { type Term, usesAny } from "../staging/terms.ts";
import type { Chance } from "./chance.ts";
import { ALICE, BOB } from "./moves.ts";
import {
  BLADE,
  CARDS,
  CHANGELING,
  DRAKE,
  GATE,
  HALO,
  KIN,
  LANDS,
  MIMIC,
  MYR,
  SHRINE,
  SPARK,
  STUDY,
  TRINKET,
  WALKER,
} from "./props.ts";
import type { Fitted } from "./tailor.ts";

/** The parts that a board can have, each with the terms that call for it. */
const EXTRAS = {
  library: [
    "in: library",
    "to: library",
    "from: library",
    "ref: top",
    "ref: top until",
    "do: search",
    "do: mill",
    "event: mill",
    "how: mill",
    "action: discover",
    "named: search",
  ],
  graveyard: ["in: graveyard", "from: graveyard", "keyword: delve", "status: was cast"],
  hand: ["in: hand", "do: discard", "how: discard"],
  lands: [
    "type: land",
    "amount: mana spent",
    "amount: distinct",
    ...[...BASIC_LAND_TYPES.keys()].map((type) => `subtype: ${type}` as const),
  ],
  oddities: [
    "type: planeswalker",
    "status: equipped",
    "status: enchanted",
    "kind: token",
    ...(["Equipment", "Aura", "Treasure", "Food", "Clue", "Blood"] as const).map((type) => `subtype: ${type}` as const),
  ],
} satisfies Record<string, readonly Term[]>;
export type Extra = keyof typeof EXTRAS;
const ALL_EXTRAS = Object.keys(EXTRAS) as Extra[];

export function extrasFor(terms: readonly Term[]): Extra[] {
  return ALL_EXTRAS.filter((extra) => usesAny(terms, EXTRAS[extra]));
}

const NAMES = ["Alice", "Bob", "Carol", "Dave"];
const DECK = [...CARDS, ...LANDS];

function stock(game: Game, owner: PlayerId, zone: Zone, cards: readonly CardDefinition[]): void {
  for (const card of cards) createObject(game, { kind: "card", card, owner, zone });
}

/** Everyone has a library, and nothing else. */
export function emptyTable(chance: Chance, players: number, cards = DECK.length): Game {
  const game = new Game(emptyState(NAMES.slice(0, players), chance.between(0, 2 ** 30)), ENGINE, []);
  for (const player of game.state.players.keys())
    stock(
      game,
      player as PlayerId,
      "library",
      chance.shuffled(DECK).slice(0, player === ALICE ? cards : Math.min(cards, 8)),
    );
  return game;
}

/** The player's permanent that is this card. */
export function propOf(state: State, player: PlayerId, card: CardDefinition): ObjectId | undefined {
  return state.zones.battlefield.find((id) => state.objects[id]?.card === card && state.objects[id].owner === player);
}

function furnish(game: Game, player: PlayerId, chance: Chance, extras: readonly Extra[]): void {
  const mine = player === ALICE;
  const permanents = [
    ...(mine ? [MIMIC, MYR, KIN, GATE] : [MIMIC, MYR, DRAKE, SHRINE, GATE]),
    ...(extras.includes("lands") ? (mine ? LANDS : chance.shuffled(LANDS).slice(3)) : []),
    ...(extras.includes("oddities") ? [BLADE, WALKER, TRINKET, ...(mine ? [DRAKE, SHRINE] : [KIN])] : []),
  ];
  for (const card of permanents) {
    const counters = card === KIN ? { "+1/+1": 1 } : undefined;
    const tapped = card === (mine ? LANDS[0] : MYR);
    place(game, player, "battlefield", card, { counters, tapped, commander: card === MIMIC });
  }
  if (extras.includes("oddities")) {
    stock(game, player, "exile", [DRAKE]);
    place(game, player, "battlefield", CHANGELING, { token: true });
    place(game, player, "battlefield", HALO, { attachedTo: propOf(game.state, player, KIN) });
  }
  const buried = mine ? [...CARDS, CHANGELING] : [MIMIC, MYR, SPARK, STUDY, GATE];
  stock(game, player, "graveyard", extras.includes("graveyard") ? chance.shuffled(buried) : []);
  const instance = chance.shuffled(DECK);
  stock(game, player, "hand", extras.includes("hand") ? [MIMIC, GATE, ...instance.slice(0, 2)] : instance.slice(0, 1));
  game.updatePlayer(player, { counters: { energy: 50 } });
}

/** Alice's main phase, with mana for anything. */
export function generateBoard(chance: Chance, players: number, extras: readonly Extra[]): State {
  const game = emptyTable(chance, players, extras.includes("library") ? DECK.length : 4);
  for (const player of [ALICE, BOB]) furnish(game, player, chance, extras);
  return { ...game.state, manaSupplied: true };
}

/** A board for conditions that need scarcity: Alice has no permanent and no card in hand, and nobody has much life. */
export function barrenBoard(chance: Chance): State {
  const game = emptyTable(chance, 2, 4);
  for (const card of [MIMIC, DRAKE, GATE, ...LANDS.slice(2)]) place(game, BOB, "battlefield", card, {});
  game.updatePlayer(ALICE, { life: 4 });
  game.updatePlayer(BOB, { life: 9, counters: { poison: 3 } });
  return { ...game.state, manaSupplied: true };
}

/** Gives Alice and Bob the props in each zone, and Alice enough of them for what counts them. */
export function addFitted(game: Game, props: readonly Fitted[]): void {
  for (const { card, placement } of props) {
    const [face] = card.faces;
    const single = face.supertypes.includes("legendary") || isA(face, "planeswalker");
    const owners = single ? [ALICE, BOB] : [ALICE, ALICE, ALICE, BOB];
    for (const owner of isPermanentCard(face) ? owners : []) {
      const attachedTo = face.subtypes.includes("Aura") ? propOf(game.state, owner, MIMIC) : undefined;
      place(game, owner, "battlefield", card, { ...placement, attachedTo });
    }
    stock(game, ALICE, "graveyard", [card, card]);
    stock(game, BOB, "graveyard", [card]);
    for (const zone of ["hand", "library", "exile"] as const) stock(game, ALICE, zone, [card]);
    stock(game, BOB, "exile", [card]);
  }
}
