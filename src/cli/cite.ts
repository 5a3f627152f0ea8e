import { Command } from "commander";
import { citationFile } from "../library/citations.ts";
import { cite } from "../library/cite.ts";
import { formatFinding } from "../library/finding.ts";
import { typedRule } from "../library/frontmatter.ts";
import { type Migration, migrate } from "../library/migrate.ts";
import { loadReference } from "../reference/load.ts";
import { count, print, runCommand } from "./terminal.ts";

const command = new Command("npm run cite --")
  .description("Lists rules as cited, each with a one-line gloss in your own words and a hash of its official text.")
  .argument("[rule-and-gloss...]", 'pairs such as: 704.5a "A player at 0 life or less loses."')
  .option("--migrate", "renumber the whole repository for the newest synced rules; add OLD=NEW for a rule that is gone")
  .parse();
const words = command.args;

function heirOf(word: string): [string, string] {
  const [before, after, ...more] = word.split("=");
  if (before && after && more.length === 0) return [typedRule(before), typedRule(after)];
  throw new Error(`--migrate takes no "${word}". To say what became of a rule, write OLD=NEW with no spaces.`);
}

function printMigration({ from, to, moved, reworded, newSections, files, leftOver }: Migration): void {
  for (const [before, after] of moved) print(`${before} is now ${after}`);
  for (const finding of leftOver) print(formatFinding(finding));
  if (files.length === 0) print(`The repository already uses the rules of ${to}.`);
  else
    print(
      `Moved ${count(moved.length, "citation")} from the rules of ${from} to those of ${to}, in ${count(files.length, "file")}.`,
    );
  if (newSections.length > 0) print(`Review the new sections with \`npm run accounting -- ${newSections.join(" ")}\`.`);
  if (reworded.length > 0) {
    print(`These rules were reworded: ${reworded.join(", ")}.`);
    print('Read each, see that what cites it is still right, then run `npm run cite -- RULE "GLOSS"`.');
  }
}

await runCommand(async () => {
  const reference = loadReference();
  if (command.opts().migrate) return printMigration(await migrate(".", reference, new Map(words.map(heirOf))));
  if (words.length === 0) command.error("error: missing required argument 'rule-and-gloss'");
  const pairs = words.flatMap((rule, at): [string, string][] => (at % 2 ? [] : [[rule, words[at + 1] ?? ""]]));
  for (const { rule } of await cite(".", reference, pairs)) print(`${citationFile(rule)}  ${rule}`);
});
