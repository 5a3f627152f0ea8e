/** The few rules that bear on a card, each with the reason. */

import type { CardDefinition } from "../../cards/index.ts";
import { somePart } from "../../cards/visit.ts";
import { sectionsOf } from "../edition.ts";
import { type Keyword, keywordsOn } from "../keywords.ts";
import type { Edition, OfficialCard, Reference, Rule } from "../model.ts";
import { perReference } from "../per-reference.ts";
import { BASICS } from "./basics.ts";
import { MECHANICS } from "./mechanics.ts";
import { type Reading, readingOf } from "./reading.ts";
import { SYMBOLS_AND_FRAMES } from "./symbols-and-frames.ts";
import type { Sign, Topic } from "./topic.ts";

export interface Bearing {
  /** A rule ("106.7") or a section ("123") of the current edition. */
  readonly number: string;
  readonly title: string;
  /** One sentence. It may hold symbols such as {Q}. */
  readonly reason: string;
}

/** Basic rules fill the list up to the first size. Nothing takes it past the second. */
const USUAL_SIZE = 5;
const LARGEST_SIZE = 9;

export const TOPICS: readonly Topic[] = [...SYMBOLS_AND_FRAMES, ...MECHANICS, ...BASICS];

/** Nothing if the edition has no such rule. */
export function locate({ rule: [title, marker, ownTitle], reason }: Topic, edition: Edition): Bearing | undefined {
  for (const section of sectionsOf(edition)) {
    if (section.title !== title) continue;
    const found = marker ? section.rules.find((rule: Rule): boolean => marker.test(rule.text)) : section;
    if (found) return { number: found.number, title: ownTitle ?? title, reason };
  }
  return undefined;
}

const located = perReference(
  ({ edition }: Reference): ReadonlyMap<Topic, Bearing | undefined> =>
    new Map(TOPICS.map((topic: Topic): [Topic, Bearing | undefined] => [topic, edition && locate(topic, edition)])),
);

function shows(reading: Reading, definition: CardDefinition | undefined, sign: Sign): boolean {
  if ("compiled" in sign) return definition !== undefined && somePart("card", definition, sign.compiled);
  for (const part in sign) if (!sign[part as keyof Reading]?.test(reading[part as keyof Reading])) return false;
  return true;
}

function keywordBearing({ name, kind, rule }: Keyword): Bearing[] {
  if (kind === "ability word") return [];
  const reason =
    kind === "ability" ? `It has ${name.toLowerCase()}` : `It uses the keyword action ${name.toLowerCase()}`;
  return [{ number: rule, title: name, reason: reason.replace(/(?<!!)$/, ".") }];
}

/** The most particular first. The compiled definition, where there is one, shows what the wording alone doesn't. */
export function rulesBearingOn(card: OfficialCard, reference: Reference, definition?: CardDefinition): Bearing[] {
  const reading = readingOf(card);
  function among(topics: readonly Topic[]): Bearing[] {
    return topics
      .filter((topic: Topic): boolean => topic.signs.some((sign: Sign): boolean => shows(reading, definition, sign)))
      .flatMap((topic: Topic): Bearing | [] => located(reference).get(topic) ?? []);
  }
  const keywords = keywordsOn(card, reference).flatMap(keywordBearing);
  const particular = [...among(SYMBOLS_AND_FRAMES), ...among(MECHANICS), ...keywords].slice(0, LARGEST_SIZE);
  const room = USUAL_SIZE - particular.length;
  return room > 0 ? [...particular, ...among(BASICS).slice(0, room)] : particular;
}
