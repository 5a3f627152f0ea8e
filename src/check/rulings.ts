/** Checks the official rulings that a page quotes or says that it proves. */
import { closestNames, foldName } from "../cards/names.ts";
import { didYouMean, type Finding } from "../library/finding.ts";
import { attributeValues } from "../library/mdx.ts";
import type { Page } from "../library/model.ts";
import type { PageSource } from "../library/page-source.ts";
import type { OfficialCard, Ruling } from "../reference/model.ts";
import type { Project } from "./project.ts";

/** Each claim that a ruling is tied to must be made by the page's scenarios, and hold. */
export function checkTies(project: Project, { file, page, outline, lineOf }: PageSource): Finding[] {
  if (!page || outline.error) return [];
  const reports = page.scenarios.map((id) => project.scenario(id)?.report);
  const claims = reports.flatMap((report) => report?.claims ?? []);
  // A scenario that is missing or ended early has its own finding, and its later claims are unknown.
  const allKnown = reports.every((report) => report && !report.problem);
  const texts = claims.map((claim) => claim.text);
  return page.proves.flatMap((tie, at): Finding[] => {
    if (page.proves.findIndex(({ ruling }) => ruling === tie.ruling) < at) {
      const message = `The ruling ${tie.ruling} is listed twice.`;
      return [{ file, line: lineOf(["proves", at, "ruling"]), message, fix: "Put all its claims under one entry." }];
    }
    return tie.claims.flatMap((text, index) => {
      const place = { file, line: lineOf(["proves", at, "claims", index]) };
      const made = claims.filter((claim) => foldName(claim.text) === foldName(text));
      if (made.some((claim) => !claim.held)) {
        const fix = "Mend the scenario, or take the ruling off this page.";
        return [{ ...place, message: `The ruling ${tie.ruling} rests on "${text}", which is false.`, fix }];
      }
      if (made.length > 0 || !allKnown) return [];
      const guesses = [...closestNames(text, texts, 1), ...mostAlike(text, texts, (claim) => claim)];
      const fix = didYouMean(guesses, "Copy the second argument of an expect() exactly.");
      return [{ ...place, message: `No scenario on this page claims "${text}".`, fix }];
    });
  });
}

/** A ruling that has a proof can be shown after all. */
export function checkUnshowable({ content }: Project, { file, page, lineOf }: PageSource): Finding[] {
  return (page?.cannotShow ?? []).flatMap(({ ruling }, at): Finding | [] => {
    const [proof] = content.library.proofsOf(ruling);
    if (!proof) return [];
    const message = `The ruling ${ruling} is listed as one that no game can show, but ${proof.file} proves it.`;
    return { file, line: lineOf(["cannotShow", at, "ruling"]), message, fix: "Remove this entry." };
  });
}

export function checkRulings(project: Project, { file, page, outline, lineOf }: PageSource): Finding[] {
  const { rulings } = project.reference;
  if (rulings.size === 0) return [];
  const cards = page ? cardsOf(project, page) : [];
  const own = [...new Set(cards.flatMap((card) => card.rulings).flatMap(({ id }) => rulings.get(id) ?? []))];
  const tied = (["proves", "cannotShow"] as const).flatMap((field) =>
    (page?.[field] ?? []).map(({ ruling }, at) => ({ text: ruling, line: lineOf([field, at, "ruling"]) })),
  );
  const quoted = attributeValues(outline, "Ruling", "id");

  const unknown = [...tied, ...quoted]
    .filter(({ text }) => !rulings.has(text))
    .map(({ text, line }) => {
      const message = `No official ruling has the id ${text}: it is mistyped, or the ruling was reworded or withdrawn.`;
      return { file, line, message, fix: unknownRulingFix(text, own, page) };
    });
  const foreign = tied.flatMap(({ text, line }) => {
    const ruling = rulings.get(text);
    if (!ruling || own.includes(ruling)) return [];
    const carrier = project.reference.cardAt(ruling.cards[0] ?? "")?.name;
    const fix = `Check the id, or add a card that has the ruling, such as "${carrier}", to "cards".`;
    return [{ file, line, message: `The ruling ${text} is on none of this page's cards.`, fix }];
  });
  return [...unknown, ...foreign];
}

function cardsOf(project: Project, page: Page): OfficialCard[] {
  const played = page.scenarios.flatMap((id) => project.scenario(id)?.report.cards ?? []);
  return [...page.cards, ...played].flatMap((name) => project.reference.cardNamed(name) ?? []);
}

function unknownRulingFix(id: string, own: readonly Ruling[], page: Page | undefined): string {
  const ids = own.map((ruling) => ruling.id);
  const guesses = closestNames(id, ids, 1);
  if (guesses.length > 0) return didYouMean(guesses, "");
  const claims = page?.proves.find((tie) => tie.ruling === id)?.claims ?? [];
  const untied = own.filter((ruling) => !page?.proves.some((tie) => tie.ruling === ruling.id));
  const [heir] = mostAlike([page?.title, page?.description, ...claims].join(" "), untied, (ruling) => ruling.text);
  if (!heir) return "Remove it, or choose one that `npm run card -- NAME` lists.";
  return `If it is now ${heir.id} ("${heir.text.slice(0, 80)}…"), see that the claims still cover it and use that id; else remove it.`;
}

/** The candidate that shares the most words with a text, if any shares one. */
function mostAlike<Item>(text: string, candidates: readonly Item[], textOf: (item: Item) => string): Item[] {
  const wordsOf = (words: string): Set<string> => new Set(foldName(words).match(/[a-z]{4,}/g));
  const wanted = wordsOf(text);
  return candidates
    .map((item) => ({ item, words: [...wordsOf(textOf(item))] }))
    .map(({ item, words }) => ({
      item,
      score: words.filter((word) => wanted.has(word)).length / Math.sqrt(words.length),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, 1)
    .map(({ item }) => item);
}
