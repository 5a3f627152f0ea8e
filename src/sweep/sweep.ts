/** Exercises many cards, and gathers what went wrong. */

import { runInNewContext } from "node:vm";
import type { CardDefinition } from "../cards/index.ts";
import { citableTexts, readCitations } from "../library/citations.ts";
import { loadReference } from "../reference/load.ts";
import { generateBoard, type Moments } from "./board.ts";
import { Chance } from "./chance.ts";
import { exercise } from "./exercise.ts";
import { playRandomGame } from "./random-game.ts";
import { Reach } from "./reach.ts";
import { type Finding, Referee } from "./referee.ts";

export interface SweepReport {
  readonly seed: number;
  readonly cards: number;
  readonly games: number;
  readonly actions: number;
  /** Spell, activated and triggered abilities, counting those that keywords stand for. */
  readonly abilities: number;
  /** Each once, with the cards that met it. */
  readonly findings: readonly (Finding & { readonly cards: readonly string[] })[];
  /** The cards that no board let be cast or played. */
  readonly unplayed: readonly string[];
  readonly unreached: readonly { readonly card: string; readonly ability: string }[];
}

interface SweepOptions {
  readonly seed: number;
  /** How many random games to play with the cards afterwards. */
  readonly games?: number;
  readonly progress?: (cardsDone: number) => void;
}

const MOVES_IN_A_GAME = 60;
/** The players at each of a sweep's boards. */
const TABLES = [2, 2, 2, 3];
const HANG_SECONDS = 60;

/** The official rules' numbers, or without the data those that are cited, which the check holds to the official ones. */
export function knownRules(): Set<string> {
  const { edition } = loadReference();
  return new Set(edition ? citableTexts(edition).keys() : readCitations(".").citations.map(({ rule }) => rule));
}

/** Sticker sheets and dungeons compile, but can't be cast or played. */
export function goesInADeck({ layout }: CardDefinition): boolean {
  return layout !== "stickers" && layout !== "dungeon";
}

export function sample<Card>(cards: readonly Card[], size: number, seed: number): Card[] {
  return new Chance(seed, "sample").shuffled(cards).slice(0, size);
}

function withDeadline(referee: Referee, run: () => unknown): unknown {
  try {
    return runInNewContext("run()", { run }, { timeout: HANG_SECONDS * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    referee.findings.push({ kind: "hang", message: `It ran for ${HANG_SECONDS} seconds.`, during: "its trials" });
    return undefined;
  }
}

/** What a card meets depends only on the seed and its name, so sweeping it alone repeats a finding. */
export function sweep(cards: readonly CardDefinition[], { seed, games = 0, progress }: SweepOptions): SweepReport {
  const rules = knownRules();
  const builder = new Referee(new Chance(seed, "boards"), rules);
  const boards = TABLES.map((players) => generateBoard(builder, players));
  const met = builder.findings.map((finding) => ({ finding, card: "(the board)" }));
  const unplayed: string[] = [];
  const unreached: { card: string; ability: string }[] = [];
  let [actions, abilities] = [0, 0];
  for (const [index, card] of cards.entries()) {
    const reach = new Reach(card);
    const referee = new Referee(new Chance(seed, card.name), rules, (trace) => reach.watch(trace));
    const trial = { card, referee, reach, moments: referee.chance.pick(boards) as Moments };
    if (!withDeadline(referee, () => referee.guard("reading the board", () => exercise(trial))))
      unplayed.push(card.name);
    met.push(...referee.findings.map((finding) => ({ finding, card: card.name })));
    unreached.push(...reach.unreached().map((ability) => ({ card: card.name, ability })));
    actions += referee.actions;
    abilities += reach.total;
    progress?.(index + 1);
  }
  for (let game = 1; game <= games; game += 1) {
    const referee = new Referee(new Chance(seed, `game ${game}`), rules);
    withDeadline(referee, () =>
      referee.guard("reading the board", () => playRandomGame(referee, cards, 2 + (game % 3), MOVES_IN_A_GAME)),
    );
    met.push(...referee.findings.map((finding) => ({ finding, card: `(game ${game})` })));
    actions += referee.actions;
  }
  const groups = Map.groupBy(met, ({ finding }) => `${finding.kind} ${finding.where ?? finding.message}`);
  const findings = [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map(({ finding }) => ({ ...finding, cards: [...new Set(group.map(({ card }) => card))] })),
  );
  return { seed, cards: cards.length, games, actions, abilities, findings, unplayed, unreached };
}
