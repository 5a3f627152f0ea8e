/** Checks that content/nicknames.yml names real cards, and gives no nickname to two of them. */
import { closestNames, foldName } from "../cards/names.ts";
import { didYouMean, type Finding } from "../library/finding.ts";
import { NICKNAMES_FILE, type NicknameSource } from "../library/nicknames.ts";
import type { OfficialCard, Reference } from "../reference/model.ts";

export function checkNicknames(reference: Reference, { written, lineOf }: NicknameSource): Finding[] {
  const findings: Finding[] = [];
  const owners = new Map<string, string>();
  for (const [name, listed] of written) {
    const report = (message: string, fix: string): void =>
      void findings.push({ file: NICKNAMES_FILE, line: lineOf(["cards", name]), message, fix });
    if (reference.cards.length > 0 && !reference.cardNamed(name)) {
      const names = reference.cards.map((card: OfficialCard): string => card.name);
      const fix = didYouMean(closestNames(name, names), "Check its spelling. If it is new, run `npm run sync`.");
      report(`No card is named "${name}".`, fix);
    }
    for (const nickname of listed) {
      const owner = owners.get(foldName(nickname));
      if (owner) report(`"${nickname}" is already a nickname of ${owner}.`, "Keep one of the two.");
      else owners.set(foldName(nickname), name);
    }
  }
  return findings;
}
