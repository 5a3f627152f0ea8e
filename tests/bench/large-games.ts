/** How the cost of a game grows with its triggers, copies and rounds. */
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { dataFolder } from "../../src/reference/load.ts";
import type { GameName } from "./large-games/games.ts";
import { RELEASE, releaseFolder } from "./release.ts";
import type { Cost, Row, Table } from "./table.ts";

const FASTER = 15;
const GROWTH = 15;

function costs(folder: string, game: GameName, ...sizes: number[]): Cost[] {
  const script = join(import.meta.dirname, "large-games/play.ts");
  const words = ["--expose-gc", script, folder, game, ...sizes.map(String)];
  // Each engine reads its own folder's card lock, and the same synced data.
  const env = { ...process.env, JUDGECALL_DATA: resolve(dataFolder()) };
  return JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8", cwd: folder, env })) as Cost[];
}

function inWords({ seconds, bytes }: Cost): string {
  return `${Math.round(seconds * 1000)} ms, ${(bytes / 1e6).toFixed(1)} MB`;
}

function besideRelease(): Row[] {
  const [[now], [before]] = [costs(resolve("."), "wrath", 40), costs(releaseFolder(), "wrath", 40)];
  if (!now || !before) return [];
  const ratio = before.seconds / now.seconds;
  return [
    {
      what: "Wrath of God on 40 creatures and three Blood Artists",
      measured: `${inWords(now)}, ${ratio.toFixed(0)} times faster`,
      baseline: `${inWords(before)} at ${RELEASE}`,
      target: `at least ${FASTER} times faster`,
      met: ratio >= FASTER,
    },
  ];
}

function growth(what: string, game: GameName, smaller: number, larger: number): Row[] {
  const [small, large] = costs(resolve("."), game, smaller, larger);
  if (!small || !large) return [];
  const [time, memory] = [large.seconds / small.seconds, large.bytes / small.bytes];
  return [
    {
      what,
      measured: `${inWords(large)}: ${time.toFixed(1)} times the time, ${memory.toFixed(1)} times the memory`,
      baseline: `${inWords(small)} for a tenth as many`,
      target: `at most ${GROWTH} times`,
      met: Math.max(time, memory) <= GROWTH,
    },
  ];
}

export default async function largeGames(): Promise<Table[]> {
  return [
    {
      title: "Large games",
      method:
        "Four-player games with their whole reports. Time is the median of three runs. Memory is what is in use when the script ends, less what was in use before.",
      rows: [
        ...besideRelease(),
        ...growth("390 Blood Artist triggers", "wrath", 10, 127),
        ...growth("300 spells, then 300 copies from storm", "storm", 30, 300),
        ...growth("260 rounds of Sanguine Bond and Exquisite Blood", "drain", 26, 260),
        ...growth("140 rounds of Kiki-Jiki and Zealous Conscripts", "kiki", 14, 140),
      ],
    },
  ];
}
