import { Command } from "commander";
import { readLibrary } from "../library/load.ts";
import { OUTDATED_FOLDER } from "../library/outdated.ts";
import type { ChangeKind } from "../reference/history.ts";
import { loadReference } from "../reference/load.ts";
import type { Edition, Reference } from "../reference/model.ts";
import { foldText } from "../reference/ruling-id.ts";
import { type DatedRuling, rulingsTouched, type TouchedRulings } from "../reference/touched-rulings.ts";
import { count, print, runCommand, wholeNumber } from "./terminal.ts";

interface ListedRuling {
  readonly id: string;
  readonly date: string;
  /** The most played card that carries it. */
  readonly card: string;
  readonly text: string;
  /** Whether the content already marks it as outdated. */
  readonly marked: boolean;
}

interface ListedChange {
  /** A removed rule has its number in the older edition. */
  readonly rule: string;
  readonly kind: ChangeKind;
  readonly before: string | null;
  readonly after: string | null;
  readonly rulings: readonly ListedRuling[];
}

const options = new Command("npm run outdated --")
  .description("Lists, for each rule that an edition changed, the rulings that it may have made wrong.")
  .option("--from <date>", "the earlier edition's effective date (default: the one before the later edition)")
  .option("--to <date>", "the later edition's effective date (default: the newest)")
  .option("--limit <number>", "the most rulings to list for one rule", wholeNumber(1), 20)
  .option("--brief", "leave out the text of the rules and the rulings")
  .option(
    "--json",
    "print {from, to, changes: [{rule, kind, before, after, rulings: [{id, date, card, text, marked}]}]}",
  )
  .parse()
  .opts<{ from?: string; to?: string; limit: number; brief?: true; json?: true }>();

function editionAt(reference: Reference, date: string | undefined): Edition | undefined {
  if (date === undefined) return undefined;
  const edition = reference.editionOf(date);
  if (edition) return edition;
  const held = reference.editionDates.join(", ") || "none";
  throw new Error(
    `No synced edition took effect on "${date}" (synced: ${held}). "npm run sync -- --rules FILE" adds one.`,
  );
}

function listedChanges(reference: Reference, older: Edition, newer: Edition): ListedChange[] {
  const marks = readLibrary(".").library.outdated.rulings;
  function listed({ id, date, cards, text }: DatedRuling): ListedRuling {
    return { id, date, card: reference.cardAt(cards[0] ?? "")?.name ?? "", text, marked: marks.has(id) };
  }
  return rulingsTouched(reference, older, newer, options.limit).map(
    ({ change: { kind, before, after }, rulings }: TouchedRulings): ListedChange => ({
      rule: (after ?? before)?.number ?? "",
      kind,
      before: before?.text ?? null,
      after: after?.text ?? null,
      rulings: rulings.map(listed),
    }),
  );
}

function printChange({ rule, kind, before, after, rulings }: ListedChange): void {
  print(`\n${rule} (${kind})`);
  if (!options.brief && before) print(`  Was: ${foldText(before)}`);
  if (!options.brief && after) print(`  Now: ${foldText(after)}`);
  for (const { id, date, card, text, marked } of rulings) {
    print(`  ${id}  ${date}  ${card}${marked ? "  (already marked)" : ""}`);
    if (!options.brief) print(`      ${foldText(text)}`);
  }
}

await runCommand((): void => {
  const reference = loadReference();
  const newer = editionAt(reference, options.to) ?? reference.edition;
  const previous = reference.editionDates.findLast((date: string): boolean => date < (newer?.effective ?? ""));
  const older = editionAt(reference, options.from ?? previous);
  if (!older || !newer) {
    console.error('There is no earlier edition of the rules to compare with. "npm run sync -- --rules FILE" adds one.');
  } else if (older.effective >= newer.effective) {
    throw new Error(`--from must name an edition before that of ${newer.effective}, and ${older.effective} isn't one.`);
  } else if (reference.rulings.size === 0) {
    console.error('There are no rulings to look through. Run "npm run sync" first.');
  }
  const changes = older && newer ? listedChanges(reference, older, newer) : [];
  if (options.json) {
    console.log(JSON.stringify({ from: older?.effective ?? null, to: newer?.effective ?? null, changes }));
  } else if (older && newer) {
    print(
      `From ${older.effective} to ${newer.effective}, rulings may bear on ${count(changes.length, "changed rule")}.`,
    );
    if (changes.length > 0) print(`Most will still be true. Mark those that aren't in ${OUTDATED_FOLDER}.`);
    for (const change of changes) printChange(change);
  }
});
