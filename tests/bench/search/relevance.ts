/** How often the wanted result is near the top. */
import type { Search } from "../../../src/search/query/engine.ts";
import type { Row } from "../table.ts";
import type { Sample } from "./samples.ts";

/** The queries that don't find what they should. */
export async function missesIn({ trials, within }: Sample, search: Search): Promise<string[]> {
  const missed: string[] = [];
  for (const { query, finds } of trials) {
    if (!(await search({ query, limit: within })).results.some(finds)) missed.push(query);
  }
  return missed;
}

export async function relevanceRow(sample: Sample, search: Search): Promise<Row> {
  const { what, within, target, trials } = sample;
  const found = trials.length - (await missesIn(sample, search)).length;
  return {
    what: `${what}: ${within === 1 ? "first" : `in the top ${within}`}`,
    measured: `${(Math.floor((1000 * found) / trials.length) / 10).toFixed(1)}% (${found} of ${trials.length})`,
    ...(target !== undefined && { target: `${target * 100}%`, met: found >= target * trials.length }),
  };
}
