import { Command } from "commander";
import { cardSheet } from "../library/card-sheet.ts";
import { loadCatalog } from "../library/catalog.ts";
import { loadNumbering, readLibrary } from "../library/load.ts";
import { settings } from "../library/settings.ts";
import { loadReference } from "../reference/load.ts";
import { formatCardSheet } from "./card-sheet.ts";
import { asTyped, print, runCommand } from "./terminal.ts";

const command = new Command(asTyped("npm run card --"))
  .description("Shows a card, the engine's reading of it, and its rulings with their ids.")
  .argument("<name...>", "the card's name, or one face's")
  .option("--json", "print {name, playable, rulings: [{id, text, proof, outdated}]}")
  .parse();

await runCommand(() => {
  const sources = {
    reference: loadReference(),
    catalog: loadCatalog(),
    library: readLibrary(".").library,
    numbering: loadNumbering(),
  };
  const sheet = cardSheet(command.args.join(" "), sources, settings.base);
  const rulings = sheet.rulings.map(({ id, text, proof, outdated }) => ({ id, text, proof, outdated }));
  if (!command.opts().json) print(formatCardSheet(sheet));
  else console.log(JSON.stringify({ name: sheet.name, playable: sheet.reading.kind === "found", rulings }));
});
