import { runTool } from "./tools.ts";

process.exitCode = (await runTool("astro", ["dev", ...process.argv.slice(2)])) ? 0 : 1;
