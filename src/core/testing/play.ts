/** Plays one test's game and judges it. */

import type { CardLookup, CardSource } from "../../cards/index.ts";
import { loadCatalog } from "../../library/catalog.ts";
import { compileCard } from "../../oracle/compile.ts";
import { loadReference } from "../../reference/load.ts";
import type { Game, ScenarioOptions, Table } from "../../scenario/api.ts";
import { scenario } from "../../scenario/index.ts";
import { playScenario } from "../../scenario/run.ts";
import { type Definitions, definitionsIn, type Inventions, inventionsOf } from "./invented.ts";
import { type Moves, movesOf } from "./moves.ts";
import { makeGameStrict, makePlayerStrict, requireNoQuestion } from "./strict.ts";

export type TestPlayer = Table["alice"] & Inventions & Moves;

export interface TestTable extends Definitions {
  readonly game: Game;
  readonly alice: TestPlayer;
  readonly bob: TestPlayer;
  readonly carol: TestPlayer;
  readonly dave: TestPlayer;
}

export type Script = (table: TestTable) => void;

export type Outcome =
  | { readonly kind: "passed" }
  | { readonly kind: "no data"; readonly card: string }
  | { readonly kind: "failed"; readonly message: string; readonly cause?: Error };

const SEATS = ["alice", "bob", "carol", "dave"] as const;

/** The players stay the scenario's own objects, so that `card.controller` is still `alice`. */
function testTable(table: Table, invented: Map<string, CardLookup>, players: number): TestTable {
  const { game } = table;
  let made = 0;
  const nextName = (): string => `Specimen-${(made++).toString(26).replace(/./g, asLetter)}`;
  const seated = new Map<string, TestPlayer>();
  const seat = (name: (typeof SEATS)[number]): TestPlayer => {
    const known = seated.get(name);
    if (known) return known;
    const player = table[name];
    makePlayerStrict(game, player);
    const inventions = inventionsOf(player, nextName);
    const equipped = Object.assign(player, inventions, movesOf(game, player, inventions));
    seated.set(name, equipped);
    return equipped;
  };
  makeGameStrict(game);
  for (const name of SEATS.slice(0, players)) seat(name);
  return {
    game,
    ...definitionsIn(invented),
    alice: seat("alice"),
    bob: seat("bob"),
    get carol(): TestPlayer {
      return seat("carol");
    },
    get dave(): TestPlayer {
      return seat("dave");
    },
  };
}

/** Names have no digits, which the compiler would read as numbers. */
function asLetter(digit: string): string {
  return String.fromCharCode(65 + Number.parseInt(digit, 26));
}

export function playStrictly(script: Script, options?: ScenarioOptions): Outcome {
  const invented = new Map<string, CardLookup>();
  let missing: string | undefined;
  let cause: Error | undefined;
  const { lookup } = loadCatalog();
  const find = (name: string): ReturnType<CardSource> => {
    const found = invented.get(name) ?? lookup(name);
    if (found.kind === "unknown" && name !== "Wastes") missing ??= name;
    return found;
  };
  const cards = Object.assign(find, { words: lookup.words });
  const game = scenario((table) => {
    try {
      script(testTable(table, invented, options?.players ?? 2));
      requireNoQuestion(table.game, "the test ended");
    } catch (error) {
      // The report keeps only the message. The error itself also has the line of the test.
      if (error instanceof Error) cause = error;
      throw error;
    }
  }, options);
  const { status, message, claims, steps } = playScenario(game, {
    cards,
    compile: compileCard,
    boards: false,
    strict: true,
  });
  if (status === "passed" && claims.length > 0) return { kind: "passed" };
  if (missing !== undefined && loadReference().cards.length === 0) return { kind: "no data", card: missing };
  return { kind: "failed", message: [message, "", "The game:", ...steps.map(({ text }) => text)].join("\n"), cause };
}
