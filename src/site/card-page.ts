/** Gathers what a card's page says, for views/card-page to draw. */
import { describe } from "../cards/describe/index.ts";
import type { CardLookup, FaceDefinition } from "../cards/index.ts";
import { loadLibrary } from "../library/load.ts";
import type { Page, Tie } from "../library/model.ts";
import { clipped } from "../markup/wording.ts";
import { type Bearing, rulesBearingOn } from "../reference/card-rules/index.ts";
import { type Keyword, keywordsOn } from "../reference/keywords.ts";
import { legalitiesIn } from "../reference/legality.ts";
import { loadReference } from "../reference/load.ts";
import type { CardRuling, OfficialCard } from "../reference/model.ts";
import type { BearingProps, BearingRule, CardKeyword } from "../views/card-page/Bearing.tsx";
import type { CardPageProps } from "../views/card-page/CardPage.tsx";
import type { FormatsProps } from "../views/card-page/Formats.tsx";
import type { EngineReading } from "../views/card-page/Reading.tsx";
import type { OwnRuling } from "../views/card-page/Rulings.tsx";
import type { Question } from "../views/Questions.tsx";
import { pagesAbout, pagesPlaying } from "./card-proofs.ts";
import { cardNamed, readingOf, type SiteCard } from "./cards.ts";
import { ruleLink } from "./links.ts";
import { firstStatement } from "./rulebook.ts";
import { isDivider, rulingOnItsPage } from "./rulings.ts";

const MOST_APPEARANCES = 5;
const EXCERPT_LENGTH = 160;

/** Thousands of cards show the same few rules, each for the same few reasons. */
const bearingRules = new Map<string, BearingRule>();

function bearingRule({ number, title, reason }: Bearing): BearingRule {
  const known = bearingRules.get(number + reason);
  if (known) return known;
  const rule = {
    rule: ruleLink(number),
    title,
    reason,
    excerpt: clipped(firstStatement(number)?.text ?? "", EXCERPT_LENGTH),
  };
  bearingRules.set(number + reason, rule);
  return rule;
}

function bearingOn(card: OfficialCard, reading: CardLookup): BearingProps | undefined {
  const reference = loadReference();
  if (!reference.edition) return undefined;
  return {
    effective: reference.edition.effective,
    rules: rulesBearingOn(card, reference, reading.kind === "found" ? reading.card : undefined).map(bearingRule),
    keywords: keywordsOn(card, reference).map(({ name, slug }: Keyword): CardKeyword => ({ name, slug })),
  };
}

function formatsOf({ legalities, colorIdentity, gameChanger }: OfficialCard): FormatsProps | undefined {
  if (legalities === undefined) return undefined;
  const [major, other] = [legalitiesIn(legalities, "major"), legalitiesIn(legalities, "other")];
  return { major, other, colorIdentity, gameChanger, dated: loadReference().cardsDated };
}

function rulingsOn(card: OfficialCard, canTry: boolean): OwnRuling[] {
  return card.rulings.flatMap(({ id, dates, source }: CardRuling): OwnRuling | [] => {
    const ruling = loadReference().rulings.get(id);
    if (!ruling) return [];
    const shown = rulingOnItsPage(id, card);
    const isOpen = shown.proofs.length === 0 && !loadLibrary().unshowable.has(id);
    const provable = canTry && isOpen && !isDivider(ruling);
    return { id, dates, unofficial: source === "scryfall", otherCards: ruling.cards.length - 1, provable, ...shown };
  });
}

function questionsOn({ slug, official }: SiteCard): CardPageProps["questions"] {
  const about = pagesAbout().get(slug) ?? [];
  const isOwn = (tie: Tie): boolean =>
    official?.rulings.some(({ id }: CardRuling): boolean => id === tie.ruling) ?? false;
  // A page that proves one of the card's rulings is already linked under that ruling.
  const pages =
    about.length > 0
      ? about.filter((page: Page): boolean => !page.proves.some(isOwn))
      : (pagesPlaying().get(slug) ?? []).slice(0, MOST_APPEARANCES);
  return {
    about: about.length > 0,
    pages: pages.map(({ title, description, url }: Page): Question => ({ title, description, url })),
  };
}

function engineReading(card: SiteCard, reading: CardLookup): EngineReading {
  if (reading.kind !== "found") {
    return { playable: false, lines: reading.kind === "unsupported" ? reading.unread : [], canTry: false };
  }
  const { faces } = reading.card;
  const linesOf = (face: FaceDefinition): string[] =>
    describe(face).map((line: string): string => (faces.length > 1 ? `${face.name}: ${line}` : line));
  return {
    playable: true,
    // Without official text, the frame is in the engine's words already.
    lines: card.official ? faces.flatMap(linesOf) : [],
    // A scenario finds cards by name, so it can't reach the second card to have one.
    canTry: cardNamed(card.name) === card,
  };
}

export function cardPageProps(card: SiteCard): CardPageProps {
  const { name, layout, faces, official } = card;
  const reading = readingOf(card);
  const read = engineReading(card, reading);
  return {
    card: { name, layout, faces, official: official !== undefined, scryfallUrl: official?.scryfallUrl },
    formats: official && formatsOf(official),
    bearing: official && bearingOn(official, reading),
    rulings: official ? rulingsOn(official, read.canTry) : [],
    questions: questionsOn(card),
    reading: read,
  };
}
