/** Starting a game, and placing things in it outside the rules. */

import { type CardDefinition, STEPS, type Zone } from "../cards/index.ts";
import { zoneChange } from "./events/kinds.ts";
import { performEvents } from "./events/perform-events.ts";
import { createObject } from "./events/zones.ts";
import type { Game } from "./game.ts";
import { currentOrLastKnown } from "./information.ts";
import { type Counts, type Entity, FIRST_OBJECT, type PlayerId, type PlayerState, type State } from "./state.ts";
import type { TraceStep } from "./trace.ts";
import { isPlaced } from "./wording/setup.ts";

const STARTING_LIFE = 20;

/** The first player's precombat main phase, with every zone empty. */
export function emptyState(names: readonly string[], seed: number): State {
  const first = 0 as PlayerId;
  const players = names.map(
    (name, team): PlayerState => ({
      name,
      team,
      life: STARTING_LIFE,
      startingLife: STARTING_LIFE,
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
      landsPlayed: 0,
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
}

/** Puts the card in the zone. Nothing triggers, and only the card's own abilities change how it enters. */
function arrive(
  game: Game,
  owner: PlayerId,
  zone: Exclude<Zone, "stack">,
  card: CardDefinition,
  options: Placement,
): void {
  const { triggered, history } = game.state;
  const { attachedTo, face, summoningSick } = options;

  const others = game.state.zones.battlefield.map((id) => game.state.objects[id]);
  const key = createObject(game, { kind: options.token ? "token" : "card", card, owner, commander: options.commander });
  const faceDown = options.faceDown ? (zone === "battlefield" ? "morph" : "hidden") : undefined;
  const arriving = { controller: options.controller ?? owner, attachedTo, face, faceDown } as const;
  const id = performEvents(game, [zoneChange(game, key, zone, { setup: true, arriving })])[0]?.object ?? key;
  const { object, characteristics } = currentOrLastKnown(game.view, id);
  game.updateObject(id, {
    tapped: object.zone === "battlefield" && (options.tapped ?? object.tapped),
    damage: options.damage ?? 0,
    counters: Object.fromEntries(
      Object.entries({ ...object.counters, ...options.counters }).filter(([, count]) => count > 0),
    ),
    commanderStays: true,
    controlledBy: characteristics.controller,
    ...(!summoningSick && { controlledSince: -1, arrivedOnTurn: 0 }),
  });
  // A control-changing Aura that is set up has been there since before this turn too.
  for (const other of others)
    if (other && !summoningSick && game.state.objects[other.id]?.controlledSince !== other.controlledSince)
      game.updateObject(other.id, { controlledSince: other.controlledSince });
  game.update({ triggered, history });
  game.log("setup", undefined, () => isPlaced(game.view, owner, id, zone, attachedTo));
}

/** Sets up a card, whose key will be the next free id. The story tells its choices after saying that it is there. */
export function place(
  game: Game,
  owner: PlayerId,
  zone: Exclude<Zone, "stack">,
  card: CardDefinition,
  options: Placement,
): void {
  const firstStep = game.trace?.length ?? 0;
  let steps: TraceStep[];
  try {
    arrive(game, owner, zone, card, options);
  } finally {
    // While a question is open nothing is told, since a step can't be moved once it has been.
    steps = game.trace?.splice(firstStep) ?? [];
  }
  const choices = steps.filter(({ kind }) => kind === "choice").map((step) => ({ ...step, state: game.state }));
  game.trace?.push(...steps.filter(({ kind }) => kind !== "choice"), ...choices);
}
