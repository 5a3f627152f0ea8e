import { expect, test } from "vitest";
import { invented } from "../../tests/support/invented-cards.ts";
import { describe } from "../cards/describe/index.ts";
import { compareHashes, hashCards } from "../library/card-hashes.ts";
import { compileCard } from "../oracle/compile.ts";
import { formatComparison } from "./coverage-diff.ts";

/** The report on a card with this text, which an earlier compiler read as if it had the other. */
function report(text: string, readAs: string) {
  const card = invented(text);
  const current = hashCards([card]);
  const recorded = new Map([[[...current.keys()].join(), [...hashCards([invented(readAs)]).values()].join()]]);
  const earlier = { describe, compileCard: () => compileCard(invented(readAs)) };
  return formatComparison(compareHashes(recorded, [card], current), earlier);
}

test("a card that is read differently shows the abilities that changed, before and after", () => {
  const shown = report("Flying\n{T}: You gain 4 life.", "Flying\n{T}: You gain 3 life.");
  expect(shown).toMatch(/Was +\{T\}: .*ain 3 life\.\n +Now +\{T\}: .*ain 4 life\./);
  expect(shown).not.toMatch(/(Was|Now) +Flying/);
  expect(shown).toContain("Gained: 0 cards. Lost: 0 cards. Read differently: 1 card.");
});

test("a gained card shows its reading, and a lost one its unread words", () => {
  expect(report("Flying", "Whistle twice.")).toMatch(/^Gained: .*\n +Text +Flying\n +Now +Flying/);
  expect(report("Whistle twice.", "Flying")).toMatch(/^Lost: .*\n.*\n +Unread +Whistle twice/);
});

test("a card that is read as before is not listed", () => {
  expect(report("Flying", "Flying")).toBe("Gained: 0 cards. Lost: 0 cards. Read differently: 0 cards.");
});
