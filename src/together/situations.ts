/** Merges the findings that end alike, ranks them, and makes the best into situations. */

import type { CardSource } from "../cards/index.ts";
import { type Renumbering, renumberText } from "../scenario/renumbering.ts";
import type { Situation } from "./answer.ts";
import { type Finding, judge } from "./finding.ts";
import { isTrait } from "./games/facts.ts";
import { forksOf } from "./games/forks.ts";
import type { Point } from "./ranking/points.ts";
import { WEIGHT } from "./ranking/weights.ts";
import { isAsked, isBystander, keyOf, nameOfRole, type Piece, without } from "./staging.ts";
import { keyFactsOf } from "./telling/key-facts.ts";
import { outcomeOf } from "./telling/outcome.ts";
import { scriptOf } from "./telling/script.ts";
import { titleOf } from "./telling/title.ts";

export interface TogetherOptions {
  /** It must have the asked cards at hand, and should have those of `PROP_NAMES`. */
  readonly cards: CardSource;
  /** Without it, situations cite the engine's own rule numbers. */
  readonly renumbering?: Renumbering;
}

/** After the first, a finding is left out unless it is worth this much, given what has been told already. */
const LEAST_WORTH = 3.4;
/**
 * The share of its weight that a point keeps if it only follows from one already told: in a plain game, and in one with
 * several plays.
 */
const AFTERMATH = { plain: 0.75, involved: 0.55 } as const;
const FIRST_WORTH = 1.5;
/** How much less handicap makes one game simpler than another. */
const SIMPLER = 0.4;

/** Whether the finding makes this point too, whether or not it says which way the difference goes. */
function repeats({ gist }: Point, { points }: Finding): boolean {
  return points.some((point) => point.gist.endsWith(gist));
}

/**
 * What the finding adds to those already told: its weightiest new point, less its handicap. A point counts for less if
 * it only follows from one that has been told, or that a simpler game among `all` makes.
 */
export function worth(finding: Finding, told: readonly Finding[], all: readonly Finding[]): number {
  const { points, handicap } = finding;
  const fresh = points.filter((point) => !told.some((other) => repeats(point, other)));
  const isSimplerElsewhere = (point: Point): boolean =>
    all.some((other) => other.handicap < handicap - SIMPLER && other.points[0]?.gist === point.gist);
  const known = points.find((point) => !fresh.includes(point) || isSimplerElsewhere(point))?.weight ?? 0;
  const { moves, sequel } = finding.main.record.played.staging;
  const isInvolved =
    sequel !== undefined || moves.some((move) => move.do === "block" || "responds" in move || "round" in move);
  const left = isInvolved ? AFTERMATH.involved : AFTERMATH.plain;
  const weights = fresh.map(({ weight, principled }) => (principled || weight > known + 1.9 ? weight : weight * left));
  const breadth = weights.slice(0, 4).reduce((sum, weight) => sum + weight, 0) / 60;
  return fresh.length === 0 ? 0 : Math.max(...weights) + breadth - handicap;
}

/** What a finding says, whichever player or prop it happens to. */
function sayings(finding: Finding): string[] {
  const { refused } = finding.main.record.played;
  const story = keyFactsOf(finding);
  const all = [
    ...story.flatMap(({ kind, subject, says }) => (kind === "stays" ? [] : `${subject} ${says}`)),
    // If the story is empty, the finding says what didn't happen.
    ...(story.length > 0
      ? []
      : finding.contrasts.flatMap(({ joint }) =>
          joint.flatMap(({ here, there }) => (there && !here && !there.quiet ? `not ${there.says}` : [])),
        )),
    ...finding.reasons.map(({ point }) => point),
    ...(refused ? [refused.refusal.message] : []),
    ...finding.contrasts.flatMap(({ allows }) => allows?.do ?? []),
  ];
  const props = finding.main.record.played.staging.pieces.flatMap((piece) => (piece.asked ? [] : nameOfRole(piece)));
  return all.map((words) =>
    props.reduce((text, name) => text.replaceAll(name, ""), words).replace(/Alice|Bob|\bher\b|\bhis\b/g, ""),
  );
}

export function mostTelling(findings: readonly Finding[], told: readonly Finding[]): Finding | undefined {
  const said = new Set(told.flatMap(sayings));
  // The same game is staged once for each card as the actor.
  const gameOf = ({ main }: Finding): string => keyOf({ ...main.record.played.staging, actor: "", preferred: [] });
  const games = told.map(gameOf);
  // Beside a real interaction, it isn't worth reading that a card can be countered or discarded like any other.
  const isDull = ({ points: [best], main }: Finding): boolean =>
    best !== undefined &&
    !main.record.played.staging.pieces.some(
      ({ id, asked, zone }) => asked && zone === "battlefield" && !isBystander(main.record.played.staging, id),
    ) &&
    best.weight <= WEIGHT.plain &&
    !best.principled &&
    told.some(({ points }) => (points[0]?.weight ?? 0) >= WEIGHT.added);
  return findings
    .filter((finding) => !isDull(finding))
    .map((finding) => ({ finding, worth: worth(finding, told, findings) }))
    .filter((one) => one.worth >= (told.length === 0 ? FIRST_WORTH : LEAST_WORTH))
    .toSorted((first, second) => second.worth - first.worth)
    .find(
      ({ finding }) =>
        !games.includes(gameOf(finding)) && (told.length === 0 || sayings(finding).some((words) => !said.has(words))),
    )?.finding;
}

function makesTheSamePoints(first: Finding, second: Finding): boolean {
  const gists = ({ points }: Finding): string =>
    points
      .map(({ gist }) => gist)
      .toSorted()
      .join();
  return gists(first) === gists(second);
}

/** The finding without the cards that make no difference to what it shows. It yields after each that it tries. */
export function* trimmed(finding: Finding): Generator<undefined, Finding> {
  let best = finding;
  const { pieces, actor } = finding.main.record.played.staging;
  const isIdle = ({ id }: Piece): boolean =>
    id !== actor &&
    !finding.contrasts.some(({ other }) => other.id === id) &&
    !finding.direct.some(({ about }) => about === id);
  const onlookers = pieces
    .filter((piece) => piece.asked && isIdle(piece))
    .slice(0, pieces.filter(({ asked }) => asked).length - 2);
  const spare = [...pieces.filter(({ asked }) => !asked), ...onlookers];
  for (const { id } of spare.toReversed().slice(0, 10)) {
    const { staging } = best.main.record.played;
    if (!isBystander(staging, id)) continue;
    const simpler = judge(without(staging, id));
    // Facts about the prop being removed are ignored, unless the acting card does that to nothing else.
    const rest = (one: Finding): string =>
      keyFactsOf(one)
        .filter((fact) => fact.about !== id && !(isTrait(fact) && !isAsked(staging, fact.about)))
        .map(({ key, amount, value }) => [key, amount, value])
        .join();
    const isNeeded =
      best.reasons.some(
        ({ about, point }) =>
          about === id ||
          (point === "balance" && best.main.facts.some((fact) => fact.kind === "untap" && fact.about === id)),
      ) ||
      keyFactsOf(best).some(({ kind, about }) => kind === "attach" && about === id) ||
      keyFactsOf(best).some(
        (fact) =>
          fact.about === id &&
          !isTrait(fact) &&
          best.contrasts.some(({ joint }) => joint.some(({ here }) => here === fact)),
      );
    if (
      simpler &&
      !isNeeded &&
      makesTheSamePoints(simpler, best) &&
      rest(simpler) === rest(best) &&
      keyFactsOf(simpler).length >= Math.min(1, keyFactsOf(best).length)
    )
      best = simpler;
    yield;
  }
  return best;
}

/** Undefined if its script doesn't pass, so that nothing is told which the reader can't run. */
export function situationOf(
  finding: Finding,
  all: readonly Finding[],
  { cards, renumbering = {} }: TogetherOptions,
): Situation | undefined {
  const { main } = finding;
  const story = keyFactsOf(finding);
  const script = scriptOf(main, story, cards);
  if (script === undefined) return undefined;
  const alike = all.filter((other) => makesTheSamePoints(other, finding));
  const { outcome, rules } = outcomeOf(
    finding,
    main.record.played.refused || main.record.played.staging.moves.some((move) => "round" in move) ? [] : forksOf(main),
    alike,
  );
  if (outcome === "") return undefined;
  return {
    title: titleOf(main.record.played),
    outcome: renumberText(outcome, renumbering),
    rules: rules.flatMap((rule) => (renumbering[rule] ? (renumbering[rule].rule ?? []) : rule)),
    script,
  };
}
