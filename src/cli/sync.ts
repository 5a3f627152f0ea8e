/** `npm run sync`: downloads or imports the official rules, cards and rulings. */
import { setFlagsFromString } from "node:v8";
import { Command, InvalidArgumentError } from "commander";
import { DataError, printable } from "../reference/data-error.ts";
import { dataFolder } from "../reference/store.ts";
import { PATIENCE } from "../reference/sync/download.ts";
import { findSources } from "../reference/sync/folder.ts";
import { counted, importData, type Sources } from "../reference/sync/import.ts";
import { BULK_DATA, downloadSources, RULES_PAGE } from "../reference/sync/upstream.ts";
import { messageOf, userPath } from "./terminal.ts";

// Where memory is plentiful, V8 lets garbage grow to several times the live data before it collects.
setFlagsFromString("--heap-growing-percent=25");

function typedPath(path: string): string {
  if (path === "") throw new InvalidArgumentError("The path is empty.");
  return userPath(path);
}

const { from, rules, json, force } = new Command("npm run sync --")
  .description("Downloads the official rules, cards and rulings, or imports them from files.")
  .option("--from <folder>", "import the files in this folder, downloading nothing", typedPath)
  .option(
    "--rules <file>",
    "import this edition of the rules alone (may be repeated)",
    (path: string, earlier: string[] = []): string[] => [...earlier, typedPath(path)],
  )
  .option("--force", "accept data that is over a tenth smaller than what it replaces, or misnumbered rules")
  .option("--json", "print the counts as JSON")
  .addHelpText("after", "\nThe data goes into the folder that JUDGECALL_DATA names, or .data.")
  .showHelpAfterError()
  .parse()
  .opts<{ from?: string; rules?: string[]; json?: boolean; force?: boolean }>();

function say(line: string): void {
  console.error(printable(line));
}

async function gather(scratch: string): Promise<Sources> {
  const editions = rules?.map((path: string): Sources["rules"][number] => ({ path, place: path }));
  if (from !== undefined) {
    const found = await findSources(from, say);
    return { ...found, rules: [...found.rules, ...(editions ?? [])] };
  }
  if (editions) return { rules: editions };
  // npm keeps for itself any flag typed before "--". Downloading instead would be a surprise.
  if (process.env.npm_config_from || process.env.npm_config_rules) {
    throw new DataError("npm run sync", "npm kept the flag for itself.", "Put -- first: npm run sync -- --from DIR");
  }
  const rulesPage = process.env.JUDGECALL_RULES_PAGE || RULES_PAGE;
  const bulkData = process.env.JUDGECALL_BULK_DATA || BULK_DATA;
  return downloadSources({ rulesPage, bulkData, patience: PATIENCE }, scratch, say);
}

try {
  const folder = dataFolder();
  const counts = await importData(folder, gather, say, { force });
  const parts = [
    counted(counts.rules, "rule"),
    counted(counts.glossary, "glossary entry", "glossary entries"),
    counted(counts.cards, "card"),
    counted(counts.rulings, "ruling"),
  ];
  console.log(json ? JSON.stringify(counts) : `Synced into ${folder}: ${parts.join(", ")}.`);
} catch (error) {
  console.error(`${messageOf(error)}\nNothing was synced: any earlier data is as it was.`);
  process.exitCode = 1;
}
