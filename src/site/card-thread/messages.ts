/** What passes between a build and its second thread. */
import { readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { Proof } from "../../library/proofs.ts";
import type { Coverage } from "../../oracle/coverage.ts";

/** What the thread is started with. */
export interface Assignment {
  /** The folder that the site is built into. */
  readonly out: string;
  /** The deployed site's origin, or "" when it isn't known. */
  readonly origin: string;
  /** Where to write the `Handover`. */
  readonly handoverFile: string;
}

/** What the thread has worked out, so that Astro's pages need not run the engine or the compiler again. */
export interface Handover {
  /** By scenario. */
  readonly proofs: ReadonlyMap<string, Proof>;
  readonly coverage: Coverage;
}

export function writeHandover(file: string, handover: Handover): void {
  writeFileSync(file, serialize(handover));
}

export function readHandover(file: string): Handover {
  return deserialize(readFileSync(file));
}
