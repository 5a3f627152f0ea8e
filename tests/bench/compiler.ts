/** What compiling every card costs, beside the first release. */
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { count } from "../../src/cli/terminal.ts";
import { dataFolder, loadReference } from "../../src/reference/load.ts";
import type { Compiling } from "./compiler/compile-all.ts";
import { seconds } from "./measure.ts";
import { RELEASE, releaseFolder } from "./release.ts";
import type { Table } from "./table.ts";

const ROUNDS = 3;

function compileAll(folder: string): Compiling {
  const words = [join(import.meta.dirname, "compiler/compile-all.ts"), folder];
  const env = { ...process.env, JUDGECALL_DATA: resolve(dataFolder()) };
  return JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8", env })) as Compiling;
}

function median(runs: readonly Compiling[]): Compiling {
  return runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1] as Compiling;
}

function inWords(run: Compiling): string {
  return `${seconds(run.seconds)}, ${count(run.playable, "playable card")}`;
}

export default async function compiler(): Promise<Table[]> {
  const { cards } = loadReference();
  if (cards.length === 0) throw new Error("It needs the official data. Run `npm run sync`.");
  const rounds = Array.from({ length: ROUNDS }, () => [compileAll(resolve(".")), compileAll(releaseFolder())] as const);
  const [now, before] = [median(rounds.map(([run]) => run)), median(rounds.map(([, run]) => run))];
  const ratio = now.seconds / before.seconds;
  return [
    {
      title: "The compiler, against the first release",
      method:
        `Each compiles the same ${count(cards.length, "card")} in a new process, in turn, ${ROUNDS} times. The figure ` +
        "is the median processor time of all threads, from loading the compiler to the last card.",
      rows: [
        {
          what: "Compiling every card",
          measured: `${inWords(now)} (${ratio.toFixed(2)} times)`,
          baseline: `${inWords(before)} at ${RELEASE}`,
          target: "no more",
          met: ratio <= 1,
        },
      ],
    },
  ];
}
