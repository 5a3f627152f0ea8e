import { Command } from "commander";
import { LOCK_FILE } from "../library/card-lock.ts";
import { formatFinding } from "../library/finding.ts";
import { relock } from "../library/relock.ts";
import { loadReference } from "../reference/load.ts";
import { count, print, printable, runCommand } from "./terminal.ts";

new Command("npm run lock --")
  .description(`Runs every scenario and writes the cards that they use to ${LOCK_FILE}.`)
  .parse();

await runCommand(async () => {
  const reference = loadReference();
  const { total, added, changed, removed, findings } = await relock(".", reference);
  for (const [label, names] of Object.entries({ Added: added, Changed: changed, Removed: removed })) {
    if (names.length > 0) print(`${label}: ${names.length > 30 ? count(names.length, "card") : names.join("; ")}`);
  }
  print(`${LOCK_FILE} holds ${count(total, "card")}.`);
  if (reference.cards.length === 0) print("No card can be added or updated without the official data: `npm run sync`.");
  if (findings.length === 0) return;
  console.error(
    "\nThese can't be played through with today's cards, so some that they use may be missing, and none was removed:",
  );
  for (const finding of findings) console.error(printable(formatFinding(finding)));
  process.exitCode = 1;
});
