import type { Report } from "../scenario/report.ts";

/** What the build gives a playground: a script that it has already run. */
export interface Seed {
  /** The scenario's id, or SCRATCH. Its draft has the same name. */
  readonly id: string;
  readonly source: string;
  readonly report: Report;
  readonly repository: string;
  /** The topics that an exported proof can go in. Only the playground at /play/ has them. */
  readonly topics?: readonly string[];
  /** With the topics: the ids of the pages and scenarios that exist, which an export must not take. */
  readonly taken?: readonly string[];
}

/** The id of the playground at /play/. */
export const SCRATCH = "play";
