import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { filesIn, readText } from "../library/files.ts";
import { type Game, gamesIn, lineInFile } from "../library/games.ts";
import { stoppedReport } from "../library/run-source.ts";
import type { Report } from "../scenario/report.ts";
import { ScenarioProcess } from "./scenario-process.ts";
import { asTyped, count, messageOf, print, runCommand, userPath } from "./terminal.ts";
import { formatTrace, summaryOf } from "./trace.ts";

const command = new Command(asTyped("npm run scenario --"))
  .description("Runs scenario files and prints what happened. The exit status is 0 only if all of them pass.")
  .argument("<file...>", "scenario files, folders of them, or FILE#name for one of a file's named games")
  .option("--json", "print a line of {file, status, message} for each, with `game` for a named game")
  .option("--all", "show every step, priority passes too")
  .option("--card <name>", "play the games that take their card as a parameter with this card")
  .parse();
const options = command.opts<{ json?: boolean; all?: boolean; card?: string }>();

function scriptsAt(path: string): string[] {
  try {
    const inside = statSync(userPath(path)).isDirectory() ? filesIn(userPath(path), ".") : [];
    const scripts = inside.filter((file) => /\.[jt]s$/.test(file)).map((file) => join(path, file));
    return scripts.length > 0 ? scripts : [path];
  } catch {
    // Running it reports why it can't be read.
    return [path];
  }
}

const UNREADABLE: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file. Check the path.",
  EISDIR: "This folder holds no .ts file. Name a scenario file.",
  EACCES: "The file can't be read. Check its permissions.",
};

/** The games that an argument names: all of a file's, or with "FILE#name" only that one. */
function gamesAt(path: string): Game[] {
  const [, file = path, name] = existsSync(userPath(path)) ? [] : (/^(.+)#([\w$]+)$/.exec(path) ?? []);
  const games = gamesIn(readText(userPath(file)));
  const named = games.filter((game) => name === undefined || game.name === name);
  if (named.length > 0) return named;
  const names = games.flatMap((game) => game.name ?? []).join(", ");
  throw new Error(`The file has no game named ${name}. ${names ? `It has ${names}.` : `Leave out "#${name}".`}`);
}

function withFileLines(game: Game, report: Report): Report {
  const moved = <Part extends { readonly line?: number }>(part: Part): Part =>
    part.line === undefined ? part : { ...part, line: lineInFile(game, part.line) };
  const { steps, claims, problem } = report;
  return { ...report, steps: steps.map(moved), claims: claims.map(moved), problem: problem && moved(problem) };
}

async function* reportsOn(path: string, runner: ScenarioProcess): AsyncGenerator<{ game?: string; report: Report }> {
  let games: Game[] = [];
  try {
    games = gamesAt(path);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    yield { report: stoppedReport(UNREADABLE[code] ?? messageOf(error), "script") };
  }
  for (const game of games)
    yield {
      game: game.name,
      report: withFileLines(game, await runner.run({ source: game.source, card: options.card })),
    };
}

/** A game that was stopped before it began, as by a misspelt card, may well take one. */
function mayTakeCard({ parameter, problem, steps }: Report): boolean {
  return parameter !== undefined || (problem !== undefined && steps.length === 0);
}

await runCommand(async () => {
  const runner = new ScenarioProcess();
  const verdicts: boolean[] = [];
  let isCardIgnored = options.card !== undefined;
  for (const file of command.args.flatMap(scriptsAt)) {
    for await (const { game, report } of reportsOn(file, runner)) {
      verdicts.push(report.status === "passed");
      if (mayTakeCard(report)) isCardIgnored = false;
      const label = game === undefined || file.endsWith(`#${game}`) ? file : `${file}#${game}`;
      if (options.json)
        console.log(JSON.stringify({ file, game, status: report.status, message: asTyped(summaryOf(report)) }));
      else print(`${formatTrace(label, report, options.all ?? false)}\n`);
    }
  }
  runner.stop();
  const passed = verdicts.filter(Boolean).length;
  if (!options.json && verdicts.length > 1) print(`${passed} of ${count(verdicts.length, "scenario")} passed.`);
  if (passed < verdicts.length) process.exitCode = 1;
  if (isCardIgnored) {
    const fix = "Leave out --card, or give the scenario a `card` option.";
    throw new Error(`--card "${options.card}" wasn't used: no game here takes its card as a parameter. ${fix}`);
  }
});
