import { writeFileSync } from "node:fs";
import { Command, Option } from "commander";
import { openProject } from "../check/project.ts";
import { compareHashes, formatHashes, HASHES_FILE, hashCards, readHashes } from "../library/card-hashes.ts";
import { ownCardCoverage, rulingCoverage } from "../library/ruling-coverage.ts";
import { compileUnder, type PrintedCard } from "../oracle/compile.ts";
import { type CountedCard, measureCoverage, type Share, type WantedPhrase } from "../oracle/coverage.ts";
import { syncedWords } from "../reference/edition-words.ts";
import { loadReference } from "../reference/load.ts";
import { readCardFile } from "../reference/sync/card-file.ts";
import { formatComparison } from "./coverage-diff.ts";
import { formatAmbiguities, formatUsage } from "./coverage-grammar.ts";
import { earlierCompiler } from "./earlier-compiler.ts";
import { print, runCommand, userPath, wholeNumber } from "./terminal.ts";

const options = new Command("npm run coverage --")
  .description("Shows how many cards are playable and rulings proved, and the unread phrases that block most cards.")
  .option("--cards <file>", "count every card in this Scryfall file instead of the synced tournament cards")
  .option("--phrases <number>", "how many unread phrases to list", wholeNumber(0), 25)
  .option(
    "--json",
    "print {tournament, top1000, top3000, rulings, distinctRulings, top2000Rulings, ownCard}, each {total, covered}",
  )
  .addOption(
    new Option("--diff", `list the cards gained, lost and read differently since ${HASHES_FILE}`).conflicts("json"),
  )
  .addOption(new Option("--update", "list the same, then write that file again").conflicts(["cards", "json"]))
  .addOption(
    new Option("--usage", "list every phrase with the number of cards that it serves").conflicts([
      "json",
      "diff",
      "update",
    ]),
  )
  .addOption(
    new Option("--ambiguous", "list the lines that have two different complete readings").conflicts([
      "json",
      "diff",
      "update",
      "usage",
    ]),
  )
  .option("--with <files...>", "for those two lists, add the cards in these Scryfall files")
  .parse()
  .opts<{
    usage?: true;
    ambiguous?: true;
    with?: string[];
    cards?: string;
    phrases: number;
    json?: true;
    diff?: true;
    update?: true;
  }>();

function shareLine(label: string, { total, covered }: Share): string {
  const percent = total > 0 ? `  ${(Math.floor((1000 * covered) / total) / 10).toFixed(1)}%` : "";
  return `${label.padEnd(28)}${covered.toLocaleString("en-US").padStart(7)} of ${total.toLocaleString("en-US")}${percent}`;
}

function phraseLine({ phrase, cards, top1000, examples }: WantedPhrase): string {
  return `${String(cards).padStart(5)}${String(top1000).padStart(11)}  ${phrase.padEnd(40)} ${examples.slice(0, 2).join("; ")}`;
}

async function cardsIn(file: string): Promise<(PrintedCard & CountedCard)[]> {
  return (await readCardFile(userPath(file), file)).map((card) => ({ ...card, tournament: true }));
}

async function showDifferences(cards: readonly PrintedCard[]): Promise<void> {
  if (cards.length === 0) throw new Error('There are no cards to compare. Run "npm run sync" first.');
  const recorded = readHashes(".");
  const current = hashCards(cards);
  const comparison = compareHashes(recorded, cards, current);
  const needsEarlier = comparison.differences.some(({ change }) => change === "read differently");
  const report = formatComparison(comparison, needsEarlier ? await earlierCompiler() : undefined);
  if (options.update) writeFileSync(HASHES_FILE, formatHashes(current));
  print(options.update ? `${report}\nWrote ${HASHES_FILE}.` : report);
}

async function showGrammar(counted: readonly PrintedCard[]): Promise<void> {
  const cards = [...counted, ...(await Promise.all((options.with ?? []).map(cardsIn))).flat()];
  if (cards.length === 0) throw new Error('There are no cards to read. Run "npm run sync" first.');
  print(options.usage ? formatUsage(cards) : formatAmbiguities(cards));
}

await runCommand(async () => {
  const reference = loadReference();
  const cards: readonly (PrintedCard & CountedCard)[] =
    options.cards === undefined ? reference.cards : await cardsIn(options.cards);
  if (options.with && !options.usage && !options.ambiguous)
    throw new Error("Use --with together with --usage or --ambiguous.");
  if (options.diff || options.update) return showDifferences(cards);
  if (options.usage || options.ambiguous) return showGrammar(cards);
  const { tournament, top1000, top3000, muchRuled, wanted } = measureCoverage(cards, (card) => {
    const result = compileUnder(syncedWords(reference), card);
    return result.ok ? undefined : result.unread;
  });
  const project = openProject(".", reference);
  const { top2000Unshowable, ...proved } = rulingCoverage(reference, project.content.library);
  const ownCard = ownCardCoverage(project, project.content.library);
  if (options.cards === undefined && cards.length === 0) {
    console.error('There are no cards to count. Run "npm run sync" first, or name a Scryfall file with --cards.');
  }
  if (options.json) return console.log(JSON.stringify({ tournament, top1000, top3000, ...proved, ownCard }));
  print(
    shareLine(options.cards === undefined ? "Playable tournament cards" : "Playable cards in the file", tournament),
  );
  print(shareLine("Playable of the most played", top1000));
  print(shareLine("Of the 3,000 most played", top3000));
  print(shareLine("Of those with 5+ rulings", muchRuled));
  print(shareLine("Rulings with a proof", proved.rulings));
  print(shareLine("Played with that very card", ownCard));
  print(shareLine("Distinct rulings with one", proved.distinctRulings));
  print(
    `${shareLine("Rulings of the top 2,000", proved.top2000Rulings)}  (no game can show ${top2000Unshowable} more)`,
  );
  if (wanted.length === 0 || options.phrases === 0) return;
  print("\nUnread phrases, by the cards that stop there and nowhere else:\n\nCards  Top 1,000  Phrase");
  print(wanted.slice(0, options.phrases).map(phraseLine).join("\n"));
});
