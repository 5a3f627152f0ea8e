import { Command } from "commander";
import { runSteps } from "./steps.ts";
import { runTool } from "./tools.ts";

const { fix } = new Command("npm run lint --")
  .description("Checks formatting and lint rules, and that imports run one way with no cycles.")
  .option("--fix", "format the files and apply the safe fixes")
  .parse()
  .opts<{ fix?: boolean }>();

const reporter = process.env.GITHUB_ACTIONS ? ["--reporter=github"] : [];

await runSteps([
  {
    name: "Biome",
    run: () => runTool("biome", ["check", "--error-on-warnings", ...reporter, ...(fix ? ["--write"] : [])]),
  },
  { name: "Import direction", run: () => runTool("depcruise", ["src", "--output-type", "err-long"]) },
]);
