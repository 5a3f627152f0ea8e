import { Command } from "commander";
import { citationFile } from "../library/citations.ts";
import { cite } from "../library/cite.ts";
import { loadReference } from "../reference/load.ts";
import { print, runCommand } from "./terminal.ts";

const words = new Command("npm run cite --")
  .description("Lists rules as cited, each with a one-line gloss in your own words and a hash of its official text.")
  .argument("<rule-and-gloss...>", 'pairs such as: 704.5a "A player at 0 life or less loses."')
  .parse().args;

await runCommand(async () => {
  const { edition } = loadReference();
  if (!edition) throw new Error("Citing a rule needs its official text, to hash it. Run `npm run sync` first.");
  const pairs = words.flatMap((rule, at): [string, string][] => (at % 2 ? [] : [[rule, words[at + 1] ?? ""]]));
  for (const { rule } of await cite(".", edition, pairs)) print(`${citationFile(rule)}  ${rule}`);
});
