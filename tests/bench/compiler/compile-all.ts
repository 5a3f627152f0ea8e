/** Compiles every synced card with the compiler of the project in the given folder, and prints the cost as JSON. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Compiler from "../../../src/oracle/compile.ts";
import { loadReference } from "../../../src/reference/load.ts";

export interface Compiling {
  /** Processor time. */
  readonly seconds: number;
  readonly playable: number;
}

const { cards } = loadReference();
const start = process.cpuUsage();
const address = pathToFileURL(join(process.argv[2] ?? ".", "src/oracle/compile.ts")).href;
const { compileCard }: typeof Compiler = await import(address);
const playable = cards.filter((card) => compileCard(card).ok).length;
const { user, system } = process.cpuUsage(start);
console.log(JSON.stringify({ seconds: (user + system) / 1e6, playable } satisfies Compiling));
