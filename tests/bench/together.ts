/** Cards together: how often the deciding rule is cited, how soon a situation shows, and whether random pairs play out. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCatalog } from "../../src/library/catalog.ts";
import { loadNumbering } from "../../src/library/load.ts";
import { loadReference } from "../../src/reference/load.ts";
import { SCRATCH } from "./measure.ts";
import type { Row, Table } from "./table.ts";
import { type Asking, timedAsking } from "./together/asking.ts";
import { POOL, randomPairs } from "./together/random-pairs.ts";

const RANDOM_PAIRS = 2000;
/** Milliseconds. An answer that takes longer counts as a hang. */
const HANG = 30_000;
const ANSWERS = join(SCRATCH, "together-answers.txt");

/** A model-labelled pair. `fact` is what an answer must convey, and is null where the cards don't interact. */
interface Pair {
  readonly cards: readonly string[];
  readonly fact: string | null;
  readonly rules: readonly string[];
}

interface Answered {
  readonly pair: Pair;
  readonly asking: Asking;
}

function readPairs(name: string): Pair[] {
  const lines = readFileSync(join(import.meta.dirname, "together", `${name}.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line): Pair => JSON.parse(line));
}

function forReview({ pair, asking: { answer, crash } }: Answered): string {
  const situations = (answer?.situations ?? []).slice(0, 3).map(({ title, outcome }) => `  ${title}.\n    ${outcome}`);
  return [`${pair.cards.join(" + ")}: ${pair.fact ?? "no effect"}`, ...(answer?.notes ?? [crash]), ...situations].join(
    "\n",
  );
}

function labelledRows(name: string, all: readonly Answered[]): Row[] {
  const playable = all.filter(({ asking }) => asking.answer?.cards.every((card) => card.playable));
  const [facts, inert] = [playable.filter(({ pair }) => pair.fact), playable.filter(({ pair }) => !pair.fact)];
  const cites = ({ pair, asking }: Answered): boolean =>
    (asking.answer?.situations ?? []).slice(0, 3).some(({ rules }) => rules.some((rule) => pair.rules.includes(rule)));
  const silent = inert.filter(({ asking }) => asking.answer?.situations.length === 0);
  return [
    { what: `${name}: pairs that the engine can play`, measured: `${playable.length} of ${all.length}` },
    { what: `${name}: a deciding rule is cited`, measured: `${facts.filter(cites).length} of ${facts.length}` },
    {
      what: `${name}: no effect is claimed where there is none`,
      measured: `${silent.length} of ${inert.length}`,
      target: "all",
      met: silent.length === inert.length,
    },
  ];
}

function spread(times: readonly number[]): string {
  const sorted = times.toSorted((first, second) => first - second);
  const at = (share: number): string => `${Math.round(sorted[Math.floor(share * (sorted.length - 1))] ?? 0)} ms`;
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, most ${at(1)}`;
}

export default async function together(): Promise<Table[]> {
  if (loadReference().cards.length === 0) throw new Error("It needs the official data. Run `npm run sync`.");
  const options = { cards: loadCatalog().lookup, renumbering: loadNumbering().renumbering() };
  const sets = ["practice", "held-out"].map((name) => ({
    name,
    answered: readPairs(name).map((pair) => ({ pair, asking: timedAsking(pair.cards, options) })),
  }));
  const labelled = sets.flatMap(({ answered }) => answered);
  mkdirSync(SCRATCH, { recursive: true });
  writeFileSync(ANSWERS, `${labelled.map(forReview).join("\n\n")}\n`);
  const random = randomPairs(RANDOM_PAIRS, options.cards).map((cards) => timedAsking(cards, options));
  const faults = random.filter(({ crash, whole }) => crash !== undefined || whole > HANG);
  for (const { cards, crash = "It hangs." } of faults) console.error(`${cards.join(" + ")}: ${crash}`);
  return [
    {
      title: "Cards together: model-labelled pairs",
      method: `The first three situations of each pair. Whether they convey the fact has to be read: ${ANSWERS} has them. Times are CPU time, with the engine warm.`,
      rows: [
        ...sets.flatMap(({ name, answered }) => labelledRows(name, answered)),
        { what: "Until the first situation", measured: spread(labelled.flatMap(({ asking }) => asking.first ?? [])) },
      ],
    },
    {
      title: "Cards together: random pairs",
      method: `${RANDOM_PAIRS} seeded pairs of the ${POOL} most played cards that the engine can play. Times are CPU time.`,
      rows: [
        { what: "Crashes and hangs", measured: String(faults.length), target: "0", met: faults.length === 0 },
        { what: "Until the answer", measured: spread(random.map(({ whole }) => whole)) },
        { what: "The longest step of each", measured: spread(random.map(({ longestStep }) => longestStep)) },
      ],
    },
  ];
}
