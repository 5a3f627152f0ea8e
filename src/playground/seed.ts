import type { Report } from "../scenario/report.ts";

/** What the build gives a playground: a script and, unless it is played on request, the report of its run. */
export interface Seed {
  /** The scenario's id, or SCRATCH. Its draft has the same name. */
  readonly id: string;
  readonly source: string;
  readonly report?: Report | undefined;
  /** The card that the script names, if it takes its card as a parameter. */
  readonly parameter?: string | undefined;
  /** The script is a proof's with another card put in, so the site has no script under this id. */
  readonly hasReadersCard?: true;
  readonly repository: string;
  /** The topics that an exported proof can go in. Only the playground at /play/ has them. */
  readonly topics?: readonly string[];
  /** With the topics: the ids of the pages and scenarios that exist, which an export must not take. */
  readonly taken?: readonly string[];
}

export interface PlayedSeed extends Seed {
  readonly report: Report;
}

/** The id of a game's element on a page. An address has room for only one "#". */
export function gameAnchor(id: string): string {
  return id.replace("#", "/");
}

export function readSeed(root: Element): Seed {
  return JSON.parse(root.querySelector("script[type='application/json']")?.textContent ?? "");
}

/** The id of the playground at /play/. */
export const SCRATCH = "play";
