/** `npm run sync`: downloads or imports the official rules, cards, rulings and tournament documents. */
import { setFlagsFromString } from "node:v8";
import { Command, InvalidArgumentError } from "commander";
import { DataError, printable } from "../reference/data-error.ts";
import { POLICY_PAGE } from "../reference/policy/model.ts";
import { dataFolder } from "../reference/store.ts";
import { PATIENCE } from "../reference/sync/download.ts";
import { findSources } from "../reference/sync/folder.ts";
import { counted, importData, type Sources } from "../reference/sync/import.ts";
import type { SourceFile } from "../reference/sync/source-file.ts";
import { BULK_DATA, downloadSources, RULES_PAGE } from "../reference/sync/upstream.ts";
import { asTyped, messageOf, userPath } from "./terminal.ts";

// Where memory is plentiful, V8 lets garbage grow to several times the live data before it collects.
setFlagsFromString("--heap-growing-percent=25");

function typedPath(path: string): string {
  if (path === "") throw new InvalidArgumentError("The path is empty.");
  return userPath(path);
}

function typedFile(typed: string): SourceFile {
  const path = typedPath(typed);
  return { path, place: path };
}

function anotherFile(typed: string, earlier: SourceFile[] = []): SourceFile[] {
  return [...earlier, typedFile(typed)];
}

interface Flags {
  readonly from?: string;
  readonly rules?: SourceFile[];
  readonly policy?: SourceFile[];
  readonly names?: SourceFile;
  readonly languages?: boolean;
  readonly json?: boolean;
  readonly force?: boolean;
}

const {
  from,
  rules = [],
  policy = [],
  names,
  languages,
  json,
  force,
} = new Command(asTyped("npm run sync --"))
  .description("Downloads the official rules, cards, rulings and tournament documents, or imports them from files.")
  .option("--from <folder>", "import the files in this folder, downloading nothing", typedPath)
  .option("--rules <file>", "import this edition of the rules alone (may be repeated)", anotherFile)
  .option("--policy <file>", "import this MTR, IPG or JAR, as a PDF or as its text (may be repeated)", anotherFile)
  .option("--languages", "add the cards' printed names in every language (a download of about 400 MB)")
  .option("--names <file>", 'import the printed names from this copy of Scryfall\'s "All Cards"', typedFile)
  .option("--force", "accept data that is over a tenth smaller than what it replaces, or misnumbered rules")
  .option("--json", "print the counts as JSON")
  .addHelpText("after", "\nThe data goes into the folder that JUDGECALL_DATA names, or .data.")
  .showHelpAfterError()
  .parse()
  .opts<Flags>();

function say(line: string): void {
  console.error(printable(line));
}

async function gather(scratch: string): Promise<Sources> {
  if (from !== undefined) {
    const found = await findSources(from, say, languages && !names);
    const documents = [...(found.policy ?? []), ...policy];
    return { ...found, rules: [...found.rules, ...rules], policy: documents, names: names ?? found.names };
  }
  if (rules.length + policy.length > 0 || names) {
    if (!languages || names) return { rules, policy, names };
    const cause = "--languages downloads, and --rules and --policy only read files.";
    throw new DataError("npm run sync", cause, "Run it by itself, or use --names FILE.");
  }
  // npm keeps for itself any flag typed before "--". Downloading instead would be a surprise.
  const flags = ["from", "rules", "policy", "names", "languages"];
  if (flags.some((flag: string): boolean => Boolean(process.env[`npm_config_${flag}`]))) {
    throw new DataError("npm run sync", "npm kept the flag for itself.", "Put -- first: npm run sync -- --from DIR");
  }
  const rulesPage = process.env.JUDGECALL_RULES_PAGE || RULES_PAGE;
  const bulkData = process.env.JUDGECALL_BULK_DATA || BULK_DATA;
  // A sync that is pointed away from Wizards' site doesn't go there for the tournament documents either.
  const policyPage = process.env.JUDGECALL_POLICY_PAGE || (rulesPage === RULES_PAGE ? POLICY_PAGE : undefined);
  if (!policyPage)
    say("JUDGECALL_RULES_PAGE is set and JUDGECALL_POLICY_PAGE isn't, so no tournament policy is downloaded.");
  return downloadSources({ rulesPage, bulkData, policyPage, languages, patience: PATIENCE }, scratch, say);
}

try {
  const folder = dataFolder();
  const counts = await importData(folder, gather, say, { force });
  const parts = [
    counted(counts.rules, "rule"),
    counted(counts.glossary, "glossary entry", "glossary entries"),
    counted(counts.cards, "card"),
    counted(counts.rulings, "ruling"),
    ...(counts.names === undefined ? [] : [counted(counts.names, "printed name")]),
    ...Object.entries(counts.policy ?? {}).map(([kind, date]): string => `the ${kind.toUpperCase()} of ${date}`),
  ];
  console.log(json ? JSON.stringify(counts) : `Synced into ${folder}: ${parts.join(", ")}.`);
} catch (error) {
  console.error(`${messageOf(error)}\nNothing was synced: any earlier data is as it was.`);
  process.exitCode = 1;
}
