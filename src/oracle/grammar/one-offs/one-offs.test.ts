import { describe, expect, it } from "vitest";
import { isRefused } from "../../../../tests/support/invented-cards.ts";
import { lacksOfficial, officialFile } from "../../../../tests/support/official-files.ts";
import { loadReference } from "../../../reference/load.ts";
import { readCardFile } from "../../../reference/sync/card-file.ts";
import { compileCard } from "../../compile.ts";
import { withoutLabel } from "../../words/labels.ts";
import { normalise } from "../../words/lines.ts";
import { lineHash, textOf } from "../../words/tokens.ts";
import { oneOffLines } from "./one-off.ts";

it("a one-off is not read in any line but its own", () => {
  expect(isRefused("Each spell costs {3} more to cast except during its controller's turn.", "Artifact")).toBe(false);
  expect(isRefused("Each spell costs {4} more to cast except during its controller's turn.", "Artifact")).toBe(true);
});

it("a meaning that is written out serves no other card with the same line", () => {
  const text = "You may play any number of lands on each of your turns.";
  const named = (name: string) =>
    compileCard({ name, layout: "normal", faces: [{ name, text, manaCost: "", typeLine: "Enchantment", colors: [] }] });
  expect([named("Fastbond").ok, named("Slowbond").ok, named("Fastbond").ok]).toEqual([true, false, true]);
});

const reference = loadReference();

/** A few one-offs are for cards of a set that is newer than the synced data. */
const NEWER = "newer/tla.jsonl.gz";
const newer = lacksOfficial(NEWER) ? undefined : await readCardFile(officialFile(NEWER), NEWER);

describe.skipIf(reference.cards.length === 0)("each one-off reads its card (needs the synced data)", () => {
  it.for(oneOffLines())("%s", ([name, hash], { skip }) => {
    const card = reference.cardNamed(name) ?? newer?.find((one) => one.name === name);
    skip(!card && !newer, "It isn't in the synced data, and the newer set is absent.");
    const lines = card?.faces.flatMap((face) => normalise(face).map((line) => withoutLabel(line, face.text))) ?? [];
    // The instructions of an instant or sorcery are read as one line.
    const candidates = lines.flatMap((_, first) =>
      lines.slice(first).map((__, more) => lines.slice(first, first + more + 1).flat()),
    );
    const listing = candidates.map((line) => `${lineHash(line)}  ${textOf(line)}`).join("\n");
    expect(candidates.map(lineHash), `Its lines are now:\n${listing}\n`).toContain(hash);
    expect(card && compileCard(card).ok).toBe(true);
  });
});
