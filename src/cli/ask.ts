import { Command } from "commander";
import { loadCatalog } from "../library/catalog.ts";
import { loadNumbering } from "../library/load.ts";
import { type Answer, answerFor } from "../together/index.ts";
import { asTyped, print, runCommand } from "./terminal.ts";

const command = new Command(asTyped("npm run ask --"))
  .description("Plays two to four cards together, and tells what they do to each other.")
  .argument("<name...>", 'the cards, each in quotes: "Blood Moon" "Urza\'s Saga"')
  .option("--scripts", "print each situation's scenario too")
  .option("--json", "print {cards, tried, situations: [{title, outcome, rules, script}], notes}")
  .parse();
const options = command.opts<{ json?: true; scripts?: true }>();

function formatAnswer({ situations, notes, tried }: Answer): string {
  const told = situations.map(({ title, outcome, rules, script }, index) => {
    const cited = rules.length > 0 ? `\n   Rules: ${rules.join(", ")}` : "";
    return `${index + 1}. ${title}.\n   ${outcome}${cited}${options.scripts ? `\n\n${script}` : ""}`;
  });
  const attempts = situations.length === 0 && tried.length > 0 ? [`Tried:\n- ${tried.join("\n- ")}`] : [];
  return [...notes, ...told, ...attempts].join("\n\n");
}

await runCommand(() => {
  const answer = answerFor(command.args, { cards: loadCatalog().lookup, renumbering: loadNumbering().renumbering() });
  if (options.json) console.log(JSON.stringify(answer));
  else print(formatAnswer(answer));
});
