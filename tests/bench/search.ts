/** Search: whether it finds the answer, and what it costs beside stock Pagefind. */
import { loadLibrary } from "../../src/library/load.ts";
import { loadReference } from "../../src/reference/load.ts";
import { INDEX_FOLDER } from "../../src/search/format.ts";
import { openSearch } from "../../src/search/query/engine.ts";
import { serveIndex } from "../fixtures/served-index.ts";
import { costRows } from "./search/cost.ts";
import { questions } from "./search/questions.ts";
import { relevanceRow } from "./search/relevance.ts";
import { type Sample, samples } from "./search/samples.ts";
import type { Bench, Row, Table } from "./table.ts";

/** Not a seed that the ranking was tuned on. */
const SEED = 20_260_807;
const SAMPLE_SIZE = 500;
/** Short queries of common words, which cost the most. */
const COMMON = ["creature", "draw a card", "+1/+1 counter", "enters the battlefield"];

function someOf(all: readonly Sample[], each: number): string[] {
  const spread = ({ trials }: Sample): string[] =>
    Array.from({ length: each }, (_, nth) => trials[Math.floor((nth * trials.length) / each)]?.query ?? "");
  return [...all.flatMap(spread), ...COMMON];
}

export default async function searchBenchmark(bench: Bench): Promise<Table[]> {
  const site = await bench.site();
  const all = [...samples(loadReference(), SEED, SAMPLE_SIZE), ...questions(loadReference(), loadLibrary())];
  const served = await serveIndex(site, `${INDEX_FOLDER}/`);
  const search = await openSearch(served);
  const rows: Row[] = [];
  for (const sample of all) rows.push(await relevanceRow(sample, search));
  await served.close();
  const [first, later] = [someOf(all, 4), someOf(all, 11)];
  return [
    {
      title: "Search: relevance",
      method:
        "The site's search engine, run in Node on the built index. Samples are drawn from the synced data with a fixed " +
        "seed. The questions and their answers are model-labelled, in the two .yml files of tests/bench/search/.",
      rows,
    },
    {
      title: "Search: cost",
      method:
        `Chromium over loopback, up to the ten best results (eight in a box), for ${first.length} first queries (each in a new profile) ` +
        `and ${later.length} later ones (in one tab), taken evenly from the samples above with ${COMMON.length} of common ` +
        "words. Bytes are every script and index file, gzipped. The baseline is stock Pagefind over the <main> of each " +
        "page of the same build, with 4,000 fragment files, on an empty page. The ratio to it is in brackets.",
      rows: await costRows(site, first, later),
    },
  ];
}
