/** The claim that an action is illegal. */

import { MAX_TEXT } from "./expectation.ts";
import { refusalOf } from "./legality.ts";
import { mistake } from "./problem.ts";
import { numbersOf, renumberText } from "./renumbering.ts";
import type { Seating } from "./seating.ts";

/** Whether the cited section or rule includes this rule: 702.19 covers 702.19b, but not 702.190. */
function covers(cited: string, rule: string): boolean {
  return rule.startsWith(cited) && !/^\d/.test(rule.slice(cited.length));
}

export function claimIllegal(
  { session, renumbering }: Seating,
  action: () => void,
  rule?: string,
  claim?: string,
): void {
  if (typeof action !== "function") throw mistake("expectIllegal needs a function, such as () => alice.cast(card).");
  const refusal = refusalOf(session, action);
  const { message, rule: cited, also = [] } = refusal ?? {};
  if (message) session.note({ kind: "illegal", text: message, rule: cited });
  const broken = cited === undefined ? [] : [cited, ...also];
  const numbers = broken.flatMap((one) => numbersOf(one, renumbering));
  // If the script cites the engine's rule number, show the synced edition's number instead, as the refusal does.
  const isOwn = broken.some((one) => covers(String(rule), one));
  const expected = (isOwn && renumbering[String(rule)]?.rule) || rule;
  const held = numbers.some((number) => rule === undefined || covers(String(rule), number));
  const instead = message ? `It is illegal for another reason. ${message}` : "The rules allow it.";
  session.claim({
    text: String(claim ?? renumberText(message ?? "The rules forbid it", renumbering)).slice(0, MAX_TEXT),
    held,
    ...(!held && { instead: renumberText(instead, renumbering).slice(0, MAX_TEXT) }),
    expected: rule === undefined ? "illegal" : `illegal under rule ${expected}`,
    actual: cited === undefined ? "legal" : renumberText(`illegal under rule ${cited}`, renumbering),
    ...(!/^\d{3}\.\d/.test(String(rule)) && { namesNoRule: true }),
  });
}
