/** Checks the rulings that content/outdated marks against the official ones. */
import { closestNames } from "../cards/names.ts";
import { didYouMean, type Finding } from "../library/finding.ts";
import type { ChangeSource, OutdatedRuling } from "../library/outdated.ts";
import type { CardRuling, OfficialCard, Reference } from "../reference/model.ts";

type Trouble = Pick<Finding, "message" | "fix"> & { readonly field: "ruling" | "card" };

function troubleWith({ ruling: id, card: name = "" }: OutdatedRuling, reference: Reference): Trouble | undefined {
  const card = reference.cardNamed(name);
  const own = card?.rulings.map((each: CardRuling): string => each.id) ?? [];
  if (own.includes(id)) return undefined;
  const ruling = reference.rulings.get(id);
  if (!ruling) {
    const message = `No official ruling has the id ${id}: it is mistyped, or the ruling was reworded or withdrawn.`;
    const otherwise = `If \`npm run card -- ${name}\` lists a new wording that is still wrong, use its id; else remove the entry.`;
    return { field: "ruling", message, fix: didYouMean(closestNames(id, own, 1), otherwise) };
  }
  const carriers = ruling.cards.flatMap((slug: string): OfficialCard | [] => reference.cardAt(slug) ?? []);
  const names = carriers.map((carrier: OfficialCard): string => carrier.name);
  return {
    field: "card",
    message: card ? `The ruling ${id} is not on ${card.name}.` : `No card is named "${name}".`,
    fix: didYouMean(
      closestNames(name, names, 1),
      `Check the id, or name a card that has the ruling, such as "${names[0]}".`,
    ),
  };
}

export function checkOutdated(reference: Reference, { file, change, lineOf }: ChangeSource): Finding[] {
  if (!change || reference.rulings.size === 0) return [];
  return change.rulings.flatMap((mark: OutdatedRuling, at: number): Finding[] => {
    const trouble = troubleWith(mark, reference);
    if (!trouble) return [];
    return [{ file, line: lineOf(["rulings", at, trouble.field]), message: trouble.message, fix: trouble.fix }];
  });
}
