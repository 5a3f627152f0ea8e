/** `npm run bench [-- NAME...]`: runs the benchmarks in this folder and prints their tables. */
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { print, printable, runCommand } from "../../src/cli/terminal.ts";
import { dataFolder, loadReference } from "../../src/reference/load.ts";
import { measureBuild, SCRATCH } from "./measure.ts";
import { type Bench, type Benchmark, type Cost, formatTable } from "./table.ts";

const names = readdirSync(import.meta.dirname)
  .filter(
    (file) => file.endsWith(".ts") && /^export default /m.test(readFileSync(join(import.meta.dirname, file), "utf8")),
  )
  .map((file) => file.slice(0, -3));

const chosen = new Command("npm run bench --")
  .description("Measures the project beside its baselines. The exit status is 1 if a target is missed.")
  .argument("[name...]", `any of ${names.join(", ")} (default: all)`)
  .parse().args;

const site = join(SCRATCH, "site");
let built: Promise<Cost> | undefined;

const bench: Bench = {
  site: () => bench.siteCost().then(() => site),
  async siteCost(): Promise<Cost> {
    if (loadReference().cards.length === 0) throw new Error("It needs the official data. Run `npm run sync`.");
    built ??= measureBuild(dataFolder(), site);
    return built;
  },
};

await runCommand(async () => {
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${names.join(", ")}.`);
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  print(`${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, Node ${process.version}\n`);
  for (const name of chosen.length > 0 ? chosen : names) {
    console.error(`Measuring: ${name}`);
    try {
      const benchmark: Benchmark = (await import(`./${name}.ts`)).default;
      const tables = await benchmark(bench);
      for (const table of tables) print(formatTable(table));
      if (tables.some((table) => table.rows.some((row) => row.met === false))) process.exitCode = 1;
    } catch (error) {
      console.error(printable(`The benchmark "${name}" could not run. ${(error as Error).message}\n`));
      process.exitCode = 1;
    }
  }
});
