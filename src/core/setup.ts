/** An empty game, and placing things in it outside the rules. */

import { type CardDefinition, STEPS, type Step, type Zone } from "../cards/index.ts";
import { zoneChange } from "./events/kinds.ts";
import { performEvents } from "./events/perform-events.ts";
import { createObject } from "./events/zones.ts";
import type { Game } from "./game.ts";
import { currentOrLastKnown } from "./information.ts";
import { primaryOf, teamOf } from "./players.ts";
import {
  type Arriving,
  type Counts,
  type Entity,
  FIRST_OBJECT,
  type MoveEvent,
  type ObjectId,
  type PlayerId,
  type PlayerState,
  type State,
} from "./state.ts";
import type { TraceStep } from "./trace.ts";
import { isPlaced } from "./wording/setup.ts";

const STARTING_LIFE = 20;

/** The status of a permanent that has been its controller's since before this turn. */
export const HELD_ALL_ALONG = { controlledSince: -1, arrivedOnTurn: 0 } as const;

/** The first player's precombat main phase, with every zone empty. */
export function emptyState(names: readonly string[], seed: number, life: number = STARTING_LIFE): State {
  const first = 0 as PlayerId;
  const players = names.map(
    (name, team): PlayerState => ({
      name,
      team,
      life,
      startingLife: life,
      pool: [],
      counters: {},
      marks: [],
      speed: 0,
      stickers: [],
      lost: false,
      drewFromNothing: false,
      turnsToSkip: 0,
      turnBegan: 0,
      upkeeps: [0, 0],
      commanderCasts: {},
      commanderDamage: {},
    }),
  );
  return {
    players,
    objects: Array.from({ length: FIRST_OBJECT }, () => undefined),
    departed: [],
    zones: { battlefield: [], hand: [], library: [], graveyard: [], exile: [], stack: [], command: [] },
    turn: {
      number: 1,
      active: first,
      inOrder: first,
      priority: first,
      step: "precombat main",
      ahead: STEPS.slice(STEPS.indexOf("beginning of combat")),
      landsPlayed: {},
      drewInDrawStep: [first],
      tallies: {},
      blocks: [],
      declaredBlocks: [],
      anyAttackers: false,
      struckFirst: [],
    },
    extraTurns: [],
    changes: [],
    replacements: [],
    delayed: [],
    triggered: [],
    history: [],
    lastTurnHistory: [],
    clock: 0,
    seed,
    flips: [],
    rolls: [],
    items: [],
    manaSupplied: false,
    layerInputs: {},
  };
}

export interface Placement {
  readonly tapped?: boolean;
  readonly summoningSick?: boolean;
  readonly counters?: Counts;
  readonly attachedTo?: Entity;
  readonly controller?: PlayerId;
  readonly damage?: number;
  readonly token?: boolean;
  readonly faceDown?: boolean;
  readonly face?: number;
  readonly commander?: boolean;
  readonly meld?: Arriving["meld"];
  readonly position?: "bottom" | number;
}

/** Makes a change that nothing triggers on and that the turn's history lacks, and tells it in one line. */
export function setUp(game: Game, change: () => void, told: () => string): void {
  const { triggered, history } = game.state;
  const firstStep = game.trace?.length ?? 0;
  let steps: TraceStep[];
  try {
    change();
  } finally {
    // Take the steps out of the trace even if a question interrupts the change, since a step that has been shown can't
    // be reordered later.
    steps = game.trace?.splice(firstStep) ?? [];
  }
  game.update({ triggered, history });
  game.log("setup", undefined, told);
  // The choices made on the way are told after the line that says what was set up.
  game.trace?.push(...steps.filter(({ kind }) => kind !== "trigger").map((step) => ({ ...step, state: game.state })));
}

/** The move of an object that is in some zone, or has just been made, to where the placement has it. */
export function placing(game: Game, id: ObjectId, zone: Exclude<Zone, "stack">, options: Placement): MoveEvent {
  const { attachedTo, face, position, controller = currentOrLastKnown(game.view, id).object.owner } = options;
  const faceDown = options.faceDown ? (zone === "battlefield" ? "morph" : "hidden") : undefined;
  return zoneChange(game, id, zone, {
    arriving: { controller, attachedTo, face, faceDown, position, meld: options.meld },
  });
}

/**
 * Moves a card to a zone as part of a set-up, and returns the new object. Only its own abilities affect how it enters.
 */
function arrive(game: Game, old: ObjectId, zone: Exclude<Zone, "stack">, options: Placement): ObjectId {
  const { summoningSick } = options;
  const others = game.state.zones.battlefield.map((id) => game.state.objects[id]);
  const id = performEvents(game, [{ ...placing(game, old, zone, options), setup: true }])[0]?.object ?? old;
  const { object, characteristics } = currentOrLastKnown(game.view, id);
  game.updateObject(id, {
    tapped: object.zone === "battlefield" && (options.tapped ?? object.tapped),
    damage: options.damage ?? 0,
    counters: Object.fromEntries(
      Object.entries({ ...object.counters, ...options.counters }).filter(([, count]) => count > 0),
    ),
    commanderStays: true,
    controlledBy: characteristics.controller,
    ...(!summoningSick && HELD_ALL_ALONG),
  });
  // A control-changing Aura that is set up has been there since before this turn too.
  for (const other of others)
    if (other && !summoningSick && game.state.objects[other.id]?.controlledSince !== other.controlledSince)
      game.updateObject(other.id, { controlledSince: other.controlledSince });
  return id;
}

/** Sets an object up in a zone, from wherever it is. */
export function relocate(game: Game, old: ObjectId, zone: Exclude<Zone, "stack">, options: Placement): void {
  const { object } = currentOrLastKnown(game.view, old);
  let id = old;
  setUp(
    game,
    () => {
      id = arrive(game, old, zone, options);
    },
    () => isPlaced(game.view, object, id, zone, options),
  );
}

/** Sets up a new card or token. Its key is the next free id. */
export function place(
  game: Game,
  owner: PlayerId,
  zone: Exclude<Zone, "stack">,
  card: CardDefinition,
  options: Placement,
): void {
  const { token, commander } = options;
  relocate(game, createObject(game, { kind: token ? "token" : "card", card, owner, commander }), zone, options);
}

/** Makes it this step of this player's turn, with the step's beginning already past. */
export function startTurnAt(game: Game, player: PlayerId, step: Step): void {
  const active = primaryOf(game.state, player);
  const ahead = STEPS.slice(STEPS.indexOf(step) + 1);
  game.updateTurn({
    active,
    inOrder: active,
    priority: active,
    step,
    ahead,
    drewInDrawStep: ahead.includes("draw") ? [] : teamOf(game.state, active),
    declaring: step === "declare attackers" ? "attackers" : undefined,
  });
}
