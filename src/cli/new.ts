import { createInterface } from "node:readline";
import { Command } from "commander";
import { loadCatalog } from "../library/catalog.ts";
import { loadNumbering, readLibrary } from "../library/load.ts";
import { loadReference } from "../reference/load.ts";
import { type Answers, askForDraft, writeDraft } from "./new-proof.ts";
import { print, runCommand } from "./terminal.ts";

const command = new Command("npm run new --")
  .description("Starts a proof: writes its page and its scenario. It asks for whatever the options leave out.")
  .argument("[card...]", "the same as --card")
  .option("--card <name>", "the card that the proof is about")
  .option("--ruling <id>", "a ruling's id, its number in the card's list, or \"none\"")
  .option("--topic <folder>", "the folder under content/rulings")
  .option("--title <question>", "the question that a player would ask")
  .option("--slug <name>", "the name of both files")
  .parse();

// Not `question()`, which loses answers that are piped in ahead of their questions.
const terminal = createInterface({ input: process.stdin, output: process.stdout });
const lines = terminal[Symbol.asyncIterator]();
terminal.on("SIGINT", () => process.exit(130));

async function ask(question: string): Promise<string | undefined> {
  terminal.setPrompt(`${question}: `);
  if (process.stdin.isTTY && !process.stdin.readableEnded) terminal.prompt();
  else print(`${question}:`);
  return (await lines.next()).value?.trim();
}

await runCommand(async () => {
  const sources = {
    reference: loadReference(),
    catalog: loadCatalog(),
    library: readLibrary(".").library,
    numbering: loadNumbering(),
  };
  const given = { card: command.args.join(" ") || undefined, ...command.opts<Answers>() };
  const draft = await askForDraft(given, sources, { ask, say: print, canRetry: Boolean(process.stdin.isTTY) });
  print(`\n${writeDraft(".", draft)
    .map((file) => `Wrote ${file}`)
    .join("\n")}

Replace each TODO, with these to help:
  npm run dev      shows the page at /rulings/${draft.topic}/${draft.slug}/ as you type
  npm run lock     records the cards that your scenario uses
  npm run check    says what is left to do`);
});
terminal.close();
