/** Judges a staging: whether it shows anything about the asked cards together, and how telling that is. */

import { partsOf } from "../cards/visit.ts";
import type { State } from "../core/state.ts";
import { newest } from "../scenario/handles.ts";
import { looksSuited } from "../staging/filters.ts";
import { termsIn, usesAny } from "../staging/terms.ts";
import { contrastsOf, differences, idleTrial, matters, type Trial, trial } from "./games/contrast.ts";
import type { Fact } from "./games/facts.ts";
import { isAimedAtAskedAbility, NoSuchAbility, type Played } from "./games/play.ts";
import { handicapOf } from "./ranking/handicap.ts";
import { type Evidence, type Point, pointsOf } from "./ranking/points.ts";
import { reasonsFor } from "./reasons/index.ts";

import { isAsked, isBystander, type Move, nameOfRole, pieceOf, piecesIn, type Staging } from "./staging.ts";

export interface Finding extends Evidence {
  /** What it shows, the weightiest first. Findings with the same points end alike. */
  readonly points: readonly Point[];
  /** What is taken off its worth for being hard to follow. */
  readonly handicap: number;
}

/** A game that runs longer is waiting for a step that a card has skipped. */
const MOST_TURNS = 3;

/** Whether the game went as it was staged: a response had something to answer, and a card was still there to be used. */
function wentAsStaged({ staging, deeds, pieces, start, end, refused, doomed }: Played): boolean {
  if (refused?.refusal instanceof NoSuchAbility || end.turn.number > start.turn.number + MOST_TURNS) return false;
  if (staging.flips && end.flips.length === 0) return false;
  const isBusy = staging.moves.some((move) => move.do !== "resolve all");
  if (isBusy && doomed.some((id) => isAsked(staging, id) || !isBystander(staging, id))) return false;
  const before = (move: Move | undefined): State => deeds.find(({ what }) => what === move)?.before ?? end;
  if (staging.moves.some((move) => "responds" in move && before(move).zones.stack.length === 0)) return false;
  const rounds = staging.moves.filter((move) => "round" in move);
  if (!end.result && rounds.some((move) => !deeds.some(({ what }) => what === move))) return false;
  const [key, actor] = [...pieces].find(([, { id }]) => id === staging.actor) ?? [];
  if (staging.sequel === undefined || key === undefined) return true;
  const state = before(staging.moves[staging.sequel]);
  const first = staging.moves.slice(staging.sequel).find((move) => "card" in move);
  if (first && first !== refused?.move && !deeds.some(({ what }) => what === first)) return false;
  const isFromGraveyard =
    first && "told" in first && (first.activating?.zone === "graveyard" || first.using !== undefined);
  const mustStay = (actor?.zone === "battlefield" && !isFromGraveyard) || actor?.zone === "hand";
  return !state.result && (!mustStay || state.objects[newest(state, key)]?.zone === actor.zone);
}

function directFacts(main: Trial, idle: () => Trial | undefined): Fact[] {
  const { staging } = main.record.played;
  const isOther = (id: string): boolean => id !== staging.actor && isAsked(staging, id);
  const candidates = main.facts.filter(({ about, by, quiet, kind, detail }) => {
    if (quiet || detail === "combat" || kind === "near miss") return false;
    return kind === "trigger" && about === staging.actor ? by.some(isOther) : isOther(about);
  });
  const still = candidates.length > 0 ? idle() : undefined;
  const changed = still ? differences(main, still).map(({ here }) => here) : [];
  const isFight = staging.moves.some((move) => move.do === "block");
  return candidates.filter(
    (fact) => changed.includes(fact) && (!isFight || fact.by.some((id) => isAsked(staging, id))),
  );
}

/** Whether the move is illegal because of what the asked card that it is aimed at is. */
function isRefusedOutright({ refused, staging, pieces, end }: Played): boolean {
  if (!refused || refused.move.do === "block") return false;
  const [mover, ...aims] = piecesIn(refused.move);
  // The target has only made itself a creature, and the acting card can usually target creatures.
  const actor = pieceOf(staging, staging.actor);
  const isAnimated =
    actor !== undefined &&
    partsOf("card", actor.card, "target").some(
      ({ objects }) => objects && looksSuited({ types: ["creature"] }, objects),
    ) &&
    staging.moves
      .slice(0, staging.sequel)
      .every(
        (move) =>
          !("card" in move) ||
          ("activating" in move &&
            aims.includes(move.card) &&
            usesAny(termsIn("ability", move.activating), ["change: add types", "change: set types"])),
      );
  return (
    mover === staging.actor &&
    (staging.sequel === undefined || isAnimated) &&
    [...pieces].some(([key, piece]) => {
      const zone = end.objects[newest(end, key)]?.zone;
      return (
        piece.asked &&
        aims.includes(piece.id) &&
        (zone === piece.zone || zone === "stack") &&
        refused.refusal.message.includes(nameOfRole(piece))
      );
    })
  );
}

/** Undefined if the game can't be played out. A game that shows nothing has no points. */
export function judge(staging: Staging): Finding | undefined {
  const main = trial(staging);
  if (!main || !wentAsStaged(main.record.played)) return undefined;
  let known: Trial | undefined;
  const idle = (): Trial | undefined => (known ??= idleTrial(staging));
  const all = contrastsOf(main, idle);
  const contrasts = all.filter(matters);
  const { refused } = main.record.played;
  if (
    refused &&
    contrasts.length === 0 &&
    !isRefusedOutright(main.record.played) &&
    !isAimedAtAskedAbility(main.record.played)
  )
    return undefined;
  const direct = refused ? [] : directFacts(main, idle);
  const reasons = reasonsFor(main, all);
  const points = pointsOf({ main, contrasts, direct, reasons });
  return {
    main,
    contrasts,
    direct,
    reasons,
    points,
    handicap: handicapOf(main, contrasts.length),
  };
}
