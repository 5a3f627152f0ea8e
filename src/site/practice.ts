/** Gathers the practice questions from the reports of the proofs, and lays them out in files. */
import { loadLibrary } from "../library/load.ts";
import type { Library, Page } from "../library/model.ts";
import { isPlayedOnRequest, runProof } from "../library/proofs.ts";
import { standingOf } from "../library/standing.ts";
import { fileOf, LEVELS, type Level, type Pile, type Printed, type Question } from "../practice/question.ts";
import { balanced, levelOf } from "../practice/questions/deck.ts";
import { type Candidate, candidatesOf } from "../practice/questions/from-proof.ts";
import { cardNamed } from "./cards.ts";
import { perLibrary } from "./per-library.ts";
import { homesOfProofs } from "./proof-homes.ts";

export interface Placed extends Candidate {
  readonly topic: string;
  readonly level: Level;
}

/** For the proofs that belong to no topic. */
const OTHERS = { slug: "other", title: "Other questions" };

export function printedFaces(name: string): readonly Printed[] {
  const card = cardNamed(name);
  return (card?.faces ?? []).map(({ name, manaCost, typeLine, colors, text, power, toughness, loyalty, defense }) => ({
    ...{ name, manaCost, typeLine, colors, text, power, toughness, loyalty, defense },
    ...(!card?.official && { paraphrased: true }),
  }));
}

function placed([scenario, page]: readonly [string, Page]): Placed[] {
  if (isPlayedOnRequest(scenario) || !standingOf(page).holds) return [];
  // A guide has no topic, but keeps its scenarios in the folder of one.
  const folder = page.topic ?? scenario.split("/")[0];
  const topic = (loadLibrary().topics.find(({ slug }) => slug === folder) ?? OTHERS).slug;
  return candidatesOf({ scenario, ...runProof(scenario) }, printedFaces).map((candidate: Candidate): Placed => {
    const level = levelOf(candidate.question, page.rules);
    return { ...candidate, topic, level };
  });
}

/** Every fair question. One that the deck leaves out still opens from a link. */
export const allQuestions = perLibrary((): readonly Placed[] => [...homesOfProofs()].flatMap(placed));

export const dealtQuestions = perLibrary((): readonly Placed[] => balanced(allQuestions()));

export const practiceDeck = perLibrary(({ topics }: Library): Pile[] => {
  const byTopic = Map.groupBy(dealtQuestions(), ({ topic }: Placed): string => topic);
  return [...topics, OTHERS].flatMap(({ slug, title }): Pile[] => {
    const idsAt = (wanted: Level): string[] =>
      (byTopic.get(slug) ?? []).flatMap(({ level, question }: Placed) => (level === wanted ? question.id : []));
    const ids = Object.fromEntries(LEVELS.map((level: Level) => [level, idsAt(level)])) as Record<Level, string[]>;
    return byTopic.has(slug) ? [{ slug, title, ids }] : [];
  });
});

/** By the file's name. */
export const practiceFiles = perLibrary(
  (): ReadonlyMap<string, readonly Question[]> =>
    Map.groupBy(
      allQuestions().map(({ question }: Placed): Question => question),
      ({ id }: Question): string => fileOf(id),
    ),
);
