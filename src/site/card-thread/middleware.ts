/** Gives Astro's pages the second thread's results. Only a build has this middleware, and loads it once they are in. */
import type { APIContext, MiddlewareNext } from "astro";
import { adoptProofs } from "../../library/proofs.ts";
import type { Coverage } from "../../oracle/coverage.ts";
import { readHandover } from "./messages.ts";

declare global {
  namespace App {
    interface Locals {
      /** Absent under the dev server, which has no second thread. */
      cardCoverage?: Coverage;
      /** The ids of the rulings that the page being drawn has quoted so far. */
      quotedRulings?: Set<string>;
    }
  }
}

const { proofs, coverage } = readHandover(import.meta.env.HANDOVER_FILE);
adoptProofs(proofs);

export function onRequest({ locals }: APIContext, next: MiddlewareNext): Promise<Response> {
  locals.cardCoverage = coverage;
  return next();
}
