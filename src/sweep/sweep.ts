/** Exercises many cards, and gathers what went wrong. */

import { createContext, Script } from "node:vm";
import type { CardDefinition } from "../cards/index.ts";
import { meldPairOf } from "../cards/meld-pairs.ts";
import { loadNumbering } from "../library/load.ts";
import { Chance } from "./chance.ts";
import { playRandomGame } from "./random-game.ts";
import { COUNTED, Reach, type Unreached } from "./reach.ts";
import { type Finding, Referee } from "./referee.ts";
import { Boards, sweepCard } from "./sweep-card.ts";

export interface SweepReport {
  readonly seed: number;
  readonly cards: number;
  readonly games: number;
  readonly actions: number;
  /** How many there are of each kind, counting those that keywords stand for. */
  readonly abilities: Readonly<Record<string, number>>;
  /** Each once, with the cards that met it. */
  readonly findings: readonly (Finding & { readonly cards: readonly string[] })[];
  /** The cards that no board let be cast or played. */
  readonly unplayed: readonly string[];
  readonly unreached: readonly (Unreached & { readonly card: string })[];
}

export interface CardResult {
  readonly card: string;
  readonly played: boolean;
  readonly actions: number;
  /** The kind of each. */
  readonly abilities: readonly string[];
  readonly unreached: readonly Unreached[];
  readonly findings: readonly Finding[];
}

interface SweepOptions {
  readonly seed: number;
  /** How many random games to play with the cards afterwards. */
  readonly games?: number;
  /** Freezes every state and replays every action. */
  readonly strict?: boolean;
  /** Compares the cached layers with a fresh run after every step. */
  readonly layers?: boolean;
  readonly progress?: (cardsDone: number, latest: CardResult) => void;
}

const MOVES_IN_A_GAME = 60;
const HANG_SECONDS = 60;

/** The numbers of the edition that the engine cites, whichever one is synced. */
export function knownRules(): Set<string> {
  return new Set(loadNumbering().lock?.rules.keys());
}

/** Sticker sheets and dungeons compile, but can't be cast or played. */
export function goesInADeck({ layout, name, faces }: CardDefinition): boolean {
  if (faces[0].subtypes.includes("Attraction")) return false;
  return layout !== "stickers" && layout !== "dungeon" && meldPairOf(name)?.melded !== name;
}

export function sample<Card>(cards: readonly Card[], size: number, seed: number): Card[] {
  return new Chance(seed, "sample").shuffled(cards).slice(0, size);
}

const CALL = new Script("run()");
const caller = createContext();

function withDeadline(referee: Referee, run: () => unknown): unknown {
  try {
    caller.run = (): unknown => referee.guard("reading the board", run);
    return CALL.runInContext(caller, { timeout: HANG_SECONDS * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    referee.findings.push({ kind: "hang", message: `It ran for ${HANG_SECONDS} seconds.`, during: "its trials" });
    return undefined;
  }
}

function grouped(met: readonly (readonly [string, Referee])[]): SweepReport["findings"] {
  const all = met.flatMap(([card, { findings }]) => findings.map((finding) => ({ finding, card })));
  const groups = Map.groupBy(all, ({ finding }) => `${finding.kind} ${finding.where ?? finding.message}`);
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map(({ finding }) => ({ ...finding, cards: [...new Set(group.map(({ card }) => card))] })),
  );
}

/** What a card meets depends only on the seed and its name, so sweeping it alone repeats a finding. */
export function sweep(cards: readonly CardDefinition[], options: SweepOptions): SweepReport {
  const { seed, games = 0, strict, layers, progress } = options;
  const rules = knownRules();
  const met: [string, Referee][] = [];
  const refereeFor = (label: string, name: string, reach?: Reach): Referee => {
    const referee = new Referee(new Chance(seed, name), rules, { strict, layers, watcher: reach });
    met.push([label, referee]);
    return referee;
  };
  const boards = new Boards((name) => refereeFor("(the board)", name));
  const results = cards.map((card, index): CardResult => {
    const reach = new Reach(card);
    const referee = refereeFor(card.name, card.name, reach);
    const played = withDeadline(referee, () => sweepCard(card, boards, referee, reach)) === true;
    const { findings, actions } = referee;
    const result = { card: card.name, played, actions, abilities: reach.kinds, unreached: reach.unreached(), findings };
    progress?.(index + 1, result);
    return result;
  });
  for (let game = 1; game <= games; game += 1) {
    const referee = refereeFor(`(game ${game})`, `game ${game}`);
    withDeadline(referee, () => playRandomGame(referee, cards, 2 + (game % 3), MOVES_IN_A_GAME));
  }
  const kinds = results.flatMap(({ abilities }) => abilities);
  return {
    seed,
    cards: cards.length,
    games,
    actions: met.reduce((total, [, { actions }]) => total + actions, 0),
    abilities: Object.fromEntries(COUNTED.map((kind) => [kind, kinds.filter((one) => one === kind).length])),
    findings: grouped(met),
    unplayed: results.flatMap(({ card, played }) => (played ? [] : [card])),
    unreached: results.flatMap(({ card, unreached }) => unreached.map((one) => ({ card, ...one }))),
  };
}
