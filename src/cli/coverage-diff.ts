/** Says in English how the compiler's readings differ from those on record. */
import { diffArrays } from "diff";
import { describe } from "../cards/describe/index.ts";
import type { CardDefinition } from "../cards/index.ts";
import type { Comparison, Difference } from "../library/card-hashes.ts";
import { compileCard } from "../oracle/compile.ts";
import { canonicalJson, definitionHash } from "../oracle/fingerprint.ts";
import type { Compiler } from "./earlier-compiler.ts";
import { count } from "./terminal.ts";

const HEADINGS: Readonly<Record<Difference["change"], string>> = {
  gained: "Gained",
  lost: "Lost",
  "read differently": "Read differently",
};

function inEnglish(card: CardDefinition, wording: Compiler["describe"]): string[] {
  return card.faces.flatMap((face) => [face, face.flipped ?? face.prepareSpell ?? []].flat()).flatMap(wording);
}

function labelled(label: string, lines: readonly string[]): string[] {
  return lines.map((line) => `    ${label.padEnd(8)}${line}`);
}

type Labels = readonly [was: string, now: string];

function changedLines(was: readonly string[], now: readonly string[], [first, second]: Labels): string[] {
  return diffArrays([...was], [...now]).flatMap(({ added, removed, value }) =>
    added || removed ? labelled(added ? second : first, value) : [],
  );
}

/** For definitions that are worded alike: the data around the first place at which they differ. */
function changedData(before: CardDefinition, after: CardDefinition, labels: Labels): string[] {
  const [was, now] = [canonicalJson(before), canonicalJson(after)];
  const first = was.split("").findIndex((letter, at) => letter !== now[at]);
  const around = (json: string): string => `…${json.slice(Math.max(0, first - 40), first + 70)}…`;
  return ["    The English is the same, but the data differs.", ...changedLines([around(was)], [around(now)], labels)];
}

/** The abilities that two definitions of a card don't share. `wording` is for the first, if it is of another day. */
export function differenceInEnglish(
  before: CardDefinition,
  after: CardDefinition,
  labels: Labels,
  wording = describe,
): string[] {
  const lines = changedLines(inEnglish(before, wording), inEnglish(after, describe), labels);
  return lines.length > 0 ? lines : changedData(before, after, labels);
}

function readings({ card, was }: Difference, earlier: Compiler | undefined): string[] {
  const result = compileCard(card);
  if (!result.ok) return labelled("Unread", result.unread);
  const before = earlier?.compileCard(card);
  if (!earlier || !before?.ok || definitionHash(before.card) !== was)
    return labelled("Now", inEnglish(result.card, describe));
  return differenceInEnglish(before.card, result.card, ["Was", "Now"], earlier.describe);
}

export function formatComparison({ differences, unrecorded }: Comparison, earlier: Compiler | undefined): string {
  const groups = Object.entries(HEADINGS).map(([change, heading]) => ({
    heading,
    members: differences.filter((difference) => difference.change === change),
  }));
  const details = groups.flatMap(({ heading, members }) =>
    members.flatMap((difference) => [
      `${heading}: ${difference.card.name}`,
      ...labelled(
        "Text",
        difference.card.faces.flatMap(({ text }) => text.split("\n")),
      ),
      ...readings(difference, earlier),
      "",
    ]),
  );
  const totals = groups.map(({ heading, members }) => `${heading}: ${count(members.length, "card")}.`).join(" ");
  const skipped = `Not compared, being new or reworded since the hashes were written: ${count(unrecorded.length, "card")}.`;
  return [...details, totals, ...(unrecorded.length > 0 ? [skipped] : [])].join("\n");
}
