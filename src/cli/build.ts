import { Command } from "commander";
import { buildSite } from "./site-build.ts";
import { runCommand } from "./terminal.ts";

new Command("npm run build --").description("Writes the static site and its search index to dist/.").parse();

await runCommand(() => buildSite());
