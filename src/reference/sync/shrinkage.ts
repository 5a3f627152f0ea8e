/** Guards the synced data against a small file that would take the place of a whole one. */
import { DataError } from "../data-error.ts";
import { rulesOf } from "../edition.ts";
import type { Edition } from "../model.ts";

/** Is given a fault that `--force` overrides. It throws the error, or reports it and lets the sync go on. */
export type Objection = (error: DataError) => void;

const FIX = "Check that the file is complete. To use it all the same, add --force.";

interface Amounts {
  /** Such as "cards". */
  readonly of: string;
  readonly before: number;
  readonly after: number;
}

/** Objects if the amount falls by more than a tenth. */
export function checkAmounts({ of, before, after }: Amounts, place: string, object: Objection): void {
  if (after * 10 >= before * 9) return;
  const [from, to] = [before, after].map((amount: number): string => amount.toLocaleString("en-US"));
  object(new DataError(place, `The number of ${of} would fall from ${from} to ${to}, which is over a tenth.`, FIX));
}

export function checkEdition(before: Edition, after: Edition, place: string, object: Objection): void {
  checkAmounts({ of: "rules", before: rulesOf(before).length, after: rulesOf(after).length }, place, object);
  const glossary = { of: "glossary entries", before: before.glossary.length, after: after.glossary.length };
  checkAmounts(glossary, place, object);
}
