import { runSteps } from "./steps.ts";
import { runTool } from "./tools.ts";

await runSteps([
  { name: "Source, scripts and scenarios", run: () => runTool("astro", ["check", "--minimumSeverity", "warning"]) },
  { name: "The engine, with neither DOM nor Node", run: () => runTool("tsc", ["--project", "tsconfig.engine.json"]) },
]);
