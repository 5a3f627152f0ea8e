/** `node --expose-gc play.ts FOLDER GAME SIZE...` plays a game with the engine in that folder, and prints the costs. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Table } from "../../../src/scenario/api.ts";
import type { Cost } from "../table.ts";
import { GAMES, type GameName } from "./games.ts";

const [folder = ".", name, ...sizes] = process.argv.slice(2);
const from = (file: string): string => pathToFileURL(join(folder, "src", file)).href;
const { loadCatalog }: typeof import("../../../src/library/catalog.ts") = await import(from("library/catalog.ts"));
const { scenario }: typeof import("../../../src/scenario/index.ts") = await import(from("scenario/index.ts"));
const { playScenario }: typeof import("../../../src/scenario/run.ts") = await import(from("scenario/run.ts"));

function liveBytes(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

function play(size: number, atEnd?: () => void): number {
  const script = (table: Table): void => {
    GAMES[name as GameName](table, size);
    atEnd?.();
  };
  const started = performance.now();
  const { status, message } = playScenario(scenario(script, { players: 4 }), { cards: loadCatalog().lookup });
  if (status !== "passed") throw new Error(message);
  return (performance.now() - started) / 1000;
}

function costOf(size: number): Cost {
  const before = liveBytes();
  let bytes = 0;
  play(size, () => {
    bytes = liveBytes() - before;
  });
  const [, seconds = 0] = [play(size), play(size), play(size)].sort((first, second) => first - second);
  return { seconds, bytes };
}

play(5);
console.log(JSON.stringify(sizes.map(Number).map(costOf)));
