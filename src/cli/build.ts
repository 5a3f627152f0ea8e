import { Command } from "commander";
import { buildSite } from "./site-build.ts";
import { asTyped, runCommand } from "./terminal.ts";

new Command(asTyped("npm run build --")).description("Writes the static site and its search index to dist/.").parse();

await runCommand(() => buildSite());
