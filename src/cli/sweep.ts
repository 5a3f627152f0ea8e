import { appendFileSync, writeFileSync } from "node:fs";
import { Command } from "commander";
import { type CardDefinition, withEditionWords } from "../cards/index.ts";
import { loadCatalog } from "../library/catalog.ts";
import { loadReference } from "../reference/load.ts";
import { isFault } from "../sweep/referee.ts";
import { goesInADeck, type SweepReport, sample, sweep } from "../sweep/sweep.ts";
import { count, print, runCommand, wholeNumber } from "./terminal.ts";

const command = new Command("npm run sweep --")
  .description(
    "Plays every playable card on generated boards. The exit status is 1 after a crash, a hang, a broken invariant or wording that leaks.",
  )
  .argument("[card...]", "only the cards with these names")
  .option("--top <number>", "only the playable ones among this many most played cards", wholeNumber(1))
  .option("--sample <number>", "only this many cards, drawn at random", wholeNumber(1))
  .option(
    "--games <number>",
    "then play this many random games of two to four players with those cards",
    wholeNumber(0),
  )
  .option("--seed <number>", "decides the sample, the boards and the answers", wholeNumber(0), 1)
  .option("--strict", "freeze every state and replay every action, not one in ten; several times slower")
  .option("--layers", "after every step, compare the cached characteristics with a fresh run of the layers")
  .option("--log <file>", "write each card's result to this file as it goes, one line of JSON each")
  .option("--json", "print {seed, cards, games, actions, abilities, findings, unplayed, unreached}")
  .parse();
const options = command.opts<{
  top?: number;
  sample?: number;
  games?: number;
  seed: number;
  strict?: true;
  layers?: true;
  log?: string;
  json?: true;
}>();

const SHOWN = 10;

function named(name: string): CardDefinition {
  const found = loadCatalog().lookup(name);
  if (found.kind === "found" && goesInADeck(found.card)) return found.card;
  if (found.kind === "found") throw new Error(`${found.card.name} can't be cast or played. Name a card that uses it.`);
  const problem = found.kind === "unknown" ? `No card is named "${name}"` : `The engine can't play ${name}`;
  throw new Error(`${problem}. Look it up with "npm run card".`);
}

/** Compiles only as many cards as are wanted. */
function chosenCards(): CardDefinition[] {
  if (command.args.length > 0) return command.args.map(named);
  const catalog = loadCatalog();
  const official = loadReference().cards;
  if (official.length === 0) console.error('Only the locked cards are at hand. Run "npm run sync" for the rest.');
  const ranked = official.filter((card) => card.tournament && card.edhrecRank !== undefined);
  const top = ranked.toSorted((a, b) => (a.edhrecRank ?? 0) - (b.edhrecRank ?? 0)).slice(0, options.top);
  const pool = official.length === 0 ? catalog.locked() : options.top ? top : official;
  const names = [...new Set(pool.map(({ name }) => name))];
  const cards: CardDefinition[] = [];
  for (const name of sample(names, names.length, options.seed)) {
    if (cards.length === options.sample) break;
    const found = catalog.lookup(name);
    if (found.kind === "found" && goesInADeck(found.card)) cards.push(found.card);
  }
  return cards;
}

function some(items: readonly string[], separator: string): string {
  const more = items.length > SHOWN ? [`and ${items.length - SHOWN} more (--json lists all)`] : [];
  return [...items.slice(0, SHOWN), ...more].join(separator);
}

function tell({ seed, cards, games, actions, abilities, findings, unplayed, unreached }: SweepReport): void {
  for (const { kind, message, during, where, cards: names } of findings) {
    print(
      `${kind}: ${message}\n  During: ${during}${where ? `\n  At: ${where}` : ""}\n  Cards: ${some(names, "; ")}\n`,
    );
  }
  if (unplayed.length > 0) print(`Never cast or played: ${some(unplayed, "; ")}\n`);
  if (unreached.length > 0)
    print(
      `Never reached:\n  ${some(
        unreached.map(({ card, ability }) => `${card}: ${ability}`),
        "\n  ",
      )}\n`,
    );
  print(
    `Seed ${seed}: ${count(cards, "card")}, ${count(games, "random game")}, ${count(actions, "action")}, ${count(findings.filter(isFault).length, "fault")}.`,
  );
  const reached = Object.entries(abilities).map(
    ([kind, total]) => `${total - unreached.filter((one) => one.kind === kind).length} of ${total} ${kind}`,
  );
  print(`Cast or played ${cards - unplayed.length}. Abilities reached: ${reached.join(", ")}.`);
}

function runSweep(): void {
  if (options.log) writeFileSync(options.log, "");
  const cards = chosenCards();
  const report = sweep(cards, {
    ...options,
    progress(done, latest): void {
      if (options.log) appendFileSync(options.log, `${JSON.stringify(latest)}\n`);
      if (done % 500 === 0) console.error(`${done} of ${cards.length}`);
    },
  });
  if (options.json) console.log(JSON.stringify(report));
  else tell(report);
  if (report.findings.some(isFault)) process.exitCode = 1;
}

await runCommand(() => withEditionWords(loadCatalog().lookup.words, runSweep));
