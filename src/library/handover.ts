/** What a build's second thread has worked out, so that the pages need not run the engine or the compiler again. */
import type { Coverage } from "../oracle/coverage.ts";
import type { Report } from "../scenario/report.ts";

export interface Proof {
  readonly source: string;
  readonly report: Report;
}

export interface Handover {
  /** By scenario. */
  readonly proofs: ReadonlyMap<string, Proof>;
  readonly coverage: Coverage;
}

// Astro loads this module once for its integrations, which receive it, and once for its pages, which read it.
const shared = globalThis as { judgecallHandover?: Handover };

export function receive(handover: Handover): void {
  shared.judgecallHandover = handover;
}

/** Nothing outside a build. */
export function handedOver(): Handover | undefined {
  return shared.judgecallHandover;
}
