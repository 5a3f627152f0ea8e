/** What is taken off a game's worth for being long, or for having a player do what nobody would. */

import type { Trial } from "../games/contrast.ts";
import type { Record } from "../games/record.ts";
import { isAsked, MADE_TOKEN, type Move, pieceOf, piecesIn, type Staging } from "../staging.ts";

function ofMove(move: Move, staging: Staging): number {
  if (move.do === "advance") return move.told ? 0.2 : move.step === "precombat main" ? 0.9 : 0;
  if (!("card" in move)) return 0;
  const prop = isAsked(staging, move.card) ? 0 : 0.2;
  if (move.do === "attack") return prop + 0.4;
  if (move.do === "block") return prop + (staging.sequel === undefined ? 0.9 : 2.9);
  const isUnusual = move.using ?? move.helpers ?? Object.keys(move.paying ?? {})[0];
  if (move.targets?.includes(MADE_TOKEN)) return 0.6;
  return prop || (move.do === "cast" ? (isUnusual ? 0.4 : 0.15) : 0);
}

function ofLength({ played: { staging, steps } }: Record): number {
  const { moves, pieces, contrary, nearlyDead } = staging;
  const isAnotherLand = (move: Move, at: number): boolean =>
    move.do === "play" && moves.findIndex((one) => one.do === "play") < at;
  const plays = moves.filter(
    (move, at) => "card" in move && move.do !== "block" && !("round" in move && move.round) && !isAnotherLand(move, at),
  ).length;
  return (
    (plays > 0 ? 0.1 + 0.55 * (plays - 1) : 0) +
    moves.reduce((sum, move) => sum + ofMove(move, staging), 0) +
    (moves.some((move) => "round" in move) ? 1.5 : 0) +
    (staging.encore === undefined ? 0 : 0.6) +
    (contrary || nearlyDead !== undefined ? 0.3 : 0) +
    0.02 * pieces.length +
    Math.min(0.3, 0.002 * steps.length)
  );
}

/** Harming one's own cards, answering one's own spell, giving counters away, or sacrificing the card that should watch. */
function ofOddPlays(record: Record): number {
  const { staging, deeds, refused, end } = record.played;
  const tried = refused ? [{ what: refused.move, before: end }] : [];
  const moves = [...deeds, ...tried].map(({ what, before }) => {
    if (!("told" in what && "card" in what) || "round" in what) return 0;
    const own = (what.hostile ? (what.targets ?? []) : []).filter((aim) => {
      const piece = pieceOf(staging, aim);
      return piece?.owner === what.by && piece.zone !== "graveyard";
    });
    const helpsFoe =
      what.hostile === false &&
      (what.targets ?? []).some(
        (aim) => (pieceOf(staging, aim)?.owner ?? what.by) !== what.by && pieceOf(staging, aim)?.zone === "battlefield",
      );
    const top = before.objects[before.zones.stack.at(-1) ?? -1];
    const answersOwn = what.responds && top?.controller === what.by && top.kind !== "triggered";
    return (
      (own.includes(piecesIn(what)[0] ?? "") ? 3.6 : own.length > 0 ? 1.6 : 0) +
      (answersOwn ? 0.7 : 0) +
      (helpsFoe ? 0.4 : 0)
    );
  });
  const events = record.events.map(({ what }) => what);
  const isGenerous = events.some(
    (one) =>
      one.kind === "add counters" &&
      one.byEffect &&
      !one.counter.startsWith("-") &&
      (one.by ?? one.subject?.characteristics.controller) !== one.subject?.characteristics.controller,
  );
  const isWasteful = events.some(
    (one) =>
      one.kind === "move" &&
      one.how === "sacrifice" &&
      !one.byEffect &&
      (record.asked(one.object)?.id ?? staging.actor) !== staging.actor,
  );
  return moves.reduce((sum, amount) => sum + amount, 0) + (isGenerous ? 0.05 : 0) + (isWasteful ? 0.3 : 0);
}

/** `cards` is how many asked cards make a difference besides the actor. A game that needs more of them is worth more. */
export function handicapOf({ record }: Trial, cards: number): number {
  return ofLength(record) + ofOddPlays(record) - 2.5 * Math.max(0, cards - 1);
}
