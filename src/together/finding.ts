/** Judges a staging: whether it shows anything about the asked cards together, and how telling that is. */

import { pieceOffered } from "./choices.ts";
import { type Contrast, contrastsOf, type Difference, lostItsCard, matters, type Trial, trial } from "./contrast.ts";
import type { Fact } from "./facts.ts";
import { lookalikes } from "./lookalikes.ts";
import { principles } from "./principles.ts";
import type { Reason } from "./reason.ts";
import { pastShields } from "./shields.ts";
import { nameOfRole, piecesIn, type Staging } from "./staging.ts";

export interface Finding {
  readonly main: Trial;
  readonly contrasts: readonly Contrast[];
  /** What one asked card does to another. */
  readonly direct: readonly Fact[];
  readonly reasons: readonly Reason[];
  /** What it shows, each with its weight. Findings with the same points end alike. */
  readonly points: ReadonlyMap<string, number>;
  readonly score: number;
}

type Point = readonly [point: string, weight: number];

/** Leaves out which prop or player it happens to, so that mirror images make the same point. */
function gist(fact: Fact, staging: Staging): string {
  const who = (id: string | undefined): string =>
    staging.pieces.some((piece) => piece.asked && piece.id === id) ? (id ?? "") : "";
  const [kind, subject, about, detail = ""] = fact.key.split("|");
  if (kind === "near miss") return `${kind} ${fact.rule}`;
  return [kind, who(subject), who(about), kind === "move" ? detail.replace(/Alice|Bob/g, "").slice(0, 12) : ""].join(
    " ",
  );
}

function weightOf({ here, there }: Difference, { other, absent }: Contrast, staging: Staging): number {
  const fact = here ?? there;
  if (!fact || fact.kind === "activate" || (fact.quiet && fact.kind !== "cost" && fact.kind !== "traits")) return 1;
  if (fact.kind === "result") return 9;
  if (absent) return 4.5;
  if (fact.kind === "near miss") return here ? 8 : 1;
  if (here && there) return fact.kind === "traits" ? 6.5 : 8;
  // What the actor would have done is stopped, or the other card joins in.
  if (there) return fact.kind === "traits" ? 2 : 7.5;
  return fact.kind === "trigger" && fact.about === other.id ? 6.5 : fact.about === staging.actor ? 6.5 : 6;
}

function pointsOf(contrast: Contrast, { record }: Trial): Point[] {
  const { staging, refused } = record.played;
  const { other, forbids, allows, joint } = contrast;
  if (forbids)
    return [[`${other.id} forbids ${forbids.do} ${refused?.refusal.rule}`, forbids.do === "block" ? 3 : 8.5]];
  if (allows) return [[`${other.id} allows ${allows.do} ${"again" in allows}`, allows.do === "block" ? 3 : 8]];
  return joint.flatMap((difference): Point[] => {
    const { here, there } = difference;
    const fact = here ?? there;
    const change = here && there ? "changes" : here ? "adds" : "stops";
    const isLoop = fact?.kind === "activate" && fact.about === staging.actor && (here?.amount ?? 0) > 2;
    return fact
      ? [
          [
            isLoop ? "repeats" : `${change} ${gist(fact, staging)}`,
            isLoop ? 10 : weightOf(difference, contrast, staging),
          ],
        ]
      : [];
  });
}

/** The asked cards that a move of the actor's is aimed at, or that are picked for one of its choices. */
function singledOut({ record: { played } }: Trial): string[] {
  const { staging, deeds } = played;
  const aimed = staging.moves.flatMap((move) =>
    "targets" in move && move.card === staging.actor ? (move.targets ?? []) : [],
  );
  const picked = deeds.flatMap(({ choices }) =>
    choices.flatMap((choice) => {
      const { reply, question, source } = choice;
      if (source?.id !== staging.actor || "name" in reply || question.shape === "order") return [];
      return reply.flatMap((index) =>
        question.options[index] ? (pieceOffered(choice, question.options[index])?.id ?? []) : [],
      );
    }),
  );
  return staging.pieces.flatMap(({ id, asked }) =>
    asked && id !== staging.actor && [...aimed, ...picked].includes(id) ? [id] : [],
  );
}

function directFacts({ record, facts }: Trial): Fact[] {
  const { staging } = record.played;
  const others = staging.pieces.filter(({ asked, id }) => asked && id !== staging.actor).map(({ id }) => id);
  return facts.filter(({ about, by, quiet, kind, key }) => {
    if (quiet || key.includes("combat damage")) return false;
    if (kind === "trigger") return about === staging.actor && by.some((id) => others.includes(id));
    return others.includes(about) && by.includes(staging.actor);
  });
}

/** An illegal move that is aimed at an asked card, for a reason that has to do with that card. */
function refusedOutright({ record: { played } }: Trial): Point[] {
  const { refused, staging } = played;
  if (!refused || refused.move.do === "block") return [];
  const [mover, ...aims] = piecesIn(refused.move);
  const named = staging.pieces.some(
    (piece) => piece.asked && aims.includes(piece.id) && refused.refusal.message.includes(nameOfRole(piece)),
  );
  return named && mover === staging.actor ? [[`${mover} can't target`, 6]] : [];
}

/** Both cards change or answer the same event, each as it would alone. */
function bothAct({ record }: Trial): Point[] {
  const { steps, staging } = record.played;
  const asked = staging.pieces.filter((piece) => piece.asked);
  const replacers = asked.filter((piece) =>
    steps.some(({ kind, cause }) => kind === "replacement" && cause === nameOfRole(piece)),
  );
  const isShared = record.events.some(({ what }) => (what.replacedBy?.length ?? 0) > 1);
  const isOrdered = record.played.deeds.some(({ choices }) =>
    choices.some(({ question }) => question.topic === "replacement order"),
  );
  if (isOrdered) return [["replacement order", 10]];
  if (replacers.length > 1 && isShared) return [["both replace", 8.5]];
  const byEvent = Map.groupBy(record.triggers, ({ what }) => what.context.event?.index);
  const isHeard = [...byEvent.values()].some(
    (group) =>
      new Set(group.flatMap(({ what }) => record.piece(what.context.source) ?? []).filter((piece) => piece.asked))
        .size > 1,
  );
  return isHeard ? [["both trigger", 3.5]] : [];
}

/** Simpler stagings are told first. */
function complexity({ moves, pieces }: Staging): number {
  const plays = moves.filter((move) => "card" in move && !("again" in move)).length;
  const waits = moves.filter((move) => move.do === "advance" && move.step === "precombat main").length;
  const blocks = moves.filter((move) => move.do === "block").length;
  const byProps = moves.filter(
    (move) => "card" in move && pieces.some(({ id, asked }) => id === move.card && !asked),
  ).length;
  return (
    0.6 * Math.max(0, plays - 1) + 0.8 * waits + 1.2 * blocks + 0.3 * byProps + 0.02 * (pieces.length + moves.length)
  );
}

/** Undefined if the game can't be played out. A game that shows nothing has no points. */
export function judge(staging: Staging): Finding | undefined {
  const main = trial(staging);
  if (!main || lostItsCard(main)) return undefined;
  const all = contrastsOf(main);
  const contrasts = all.filter(matters);
  const { refused } = main.record.played;
  const isForbidden = contrasts.some(({ forbids }) => forbids);
  if (refused && !isForbidden) {
    const points = new Map(refusedOutright(main));
    return points.size === 0
      ? undefined
      : { main, contrasts: [], direct: [], reasons: [], points, score: 6 - complexity(staging) };
  }
  const direct = refused ? [] : directFacts(main);
  const found = refused
    ? []
    : [...principles(main, contrasts), ...pastShields(main.record), ...lookalikes(main.record)];
  const reasons = [...new Map(found.toReversed().map((reason) => [reason.point, reason])).values()].toSorted(
    (a, b) => b.weight - a.weight,
  );
  const aimed = refused ? [] : singledOut(main);
  const isInPlay = (id: string): boolean =>
    staging.pieces.some((piece) => piece.id === id && piece.zone === "battlefield");
  const points = new Map<string, number>([
    ...aimed.map((id): Point => [`aims at ${id}`, 3]),
    ...direct.map(
      (fact): Point => [`adds ${gist(fact, staging)}`, aimed.includes(fact.about) || isInPlay(fact.about) ? 5 : 3],
    ),
    ...contrasts.flatMap((contrast) => pointsOf(contrast, main)),
    ...(refused ? [] : bothAct(main)),
    ...reasons.flatMap(({ point, weight }): Point[] => (weight > 0 ? [[point, weight]] : [])),
  ]);
  const [best = 0, ...rest] = [...points.values()].toSorted((a, b) => b - a);
  const breadth = rest.slice(0, 4).reduce((sum, weight) => sum + weight, 0) / 25;
  const score = best + breadth + 3 * Math.max(0, contrasts.length - 1) - complexity(staging);
  return { main, contrasts, direct, reasons, points: best > 2 ? points : new Map(), score };
}
