/** Weighs what a game shows. A weight of 5 is one card plainly working on another, and 10 is what players argue about. */

import { partsOf } from "../cards/visit.ts";
import { fitsClosely } from "../staging/filters.ts";
import { termsIn, usesAny } from "../staging/terms.ts";
import type { Finding } from "./finding.ts";
import { pieceOffered } from "./games/choices.ts";
import type { Contrast, Difference, Trial } from "./games/contrast.ts";
import { type Fact, isTrait } from "./games/facts.ts";
import type { Played } from "./games/play.ts";
import { isAsked, type Move, nameOfRole, pieceOf, piecesIn, type Staging, TOP_OF_STACK } from "./staging.ts";
import { abilitiesOfCard } from "./stagings/stage.ts";

export interface Point {
  /** The same for the same point in any staging, whichever prop or player it happens to. */
  readonly gist: string;
  readonly weight: number;
  /** It is a rule at work, so it stays worth telling beside a point that has been told. */
  readonly principled?: boolean;
}

/** A lighter point isn't worth a situation. */
const LEAST_WEIGHT = 2.5;

function gistOf(fact: Fact, staging: Staging): string {
  const who = (id: string | undefined): string => (isAsked(staging, id) ? (id ?? "") : "");
  const [kind, subject, about] = fact.key.split("|");
  if (kind === "near miss") return `${kind} ${fact.rule}`;
  // A trigger that an activation sets off is another point than one that casting the same card does.
  if (kind === "trigger")
    return `${kind} ${who(subject)} ${staging.moves.some((move) => move.do === "activate" && isAsked(staging, move.card))}`;
  if (kind === "damage") return `${kind} ${who(subject)}`;
  return [
    isTrait(fact) ? "traits" : kind,
    who(subject),
    who(about),
    kind === "move" ? fact.detail.split(" ").slice(0, 2) : "",
  ].join(" ");
}

/** How many steps came before the actor began its job. */
function beginningOf({ staging, deeds }: Played): number {
  const first = staging.moves[staging.sequel ?? 0];
  return staging.sequel === undefined ? -1 : (deeds.find(({ what }) => what === first)?.at ?? 0) - 1;
}

function weightOf({ here, there }: Difference, { other, bodily }: Contrast, staging: Staging): number {
  const fact = here ?? there;
  if (!fact || fact.kind === "activate") return 0;
  if (fact.kind === "choice") return fact.by.includes(other.id) ? 6.5 : 0;
  if (fact.kind === "near miss")
    return !here
      ? 0
      : here.detail === "condition"
        ? 5.5
        : here.detail === "target"
          ? new Set(staging.moves.flatMap((move) => ("by" in move ? [move.by] : []))).size > 1
            ? 7
            : 3
          : 8.5;
  if (fact.quiet && !(here && there && (fact.kind === "cost" || isTrait(fact)))) return 0;
  if (bodily) return 4.5;
  if (fact.kind === "target") return 9;

  if (fact.kind === "result") return 8.5;
  if (isTrait(fact))
    return isAsked(staging, fact.about) && fact.about !== other.id
      ? here && there
        ? 7
        : 6
      : fact.about === other.id
        ? 4
        : 5;
  // What the other card does when it is used is its own job, and what follows from that is no surprise.
  const isUsed = staging.moves.some((move) => piecesIn(move)[0] === other.id);
  const isOwnJob = isUsed && fact.by.includes(other.id) && !there;
  if (isOwnJob) return isAsked(staging, fact.about) ? 5.5 : 4.5;
  if (here && there) return isUsed ? 7.5 : 8;
  if (there) return isUsed && !isAsked(staging, fact.about) && !fact.by.includes(staging.actor) ? 6 : 7.5;
  return fact.kind === "trigger" && fact.about === staging.actor && !isUsed ? 7.5 : 6.5;
}

function ofContrast(contrast: Contrast, { record, facts }: Trial): Point[] {
  const { staging, refused, steps } = record.played;
  const { other, forbids, allows, joint, control } = contrast;
  if (forbids) {
    const [mover, ...aims] = piecesIn(forbids);

    const isByProp = !isAsked(staging, mover) && !aims.some((aim) => isAsked(staging, aim));
    // Split second shuts out any response, which is news only if the response would have mattered.
    const isAnyResponse =
      other.id === staging.actor &&
      aims.every((aim) => aim !== other.id) &&
      !staging.moves.some((move) => move !== forbids && piecesIn(move).includes(mover ?? ""));
    // The other card has just been aimed at the mover, and that it worked is no surprise.
    const isDisabled =
      staging.sequel !== undefined &&
      staging.moves.some((move) => piecesIn(move)[0] === other.id && piecesIn(move).includes(mover ?? ""));
    const weight = aims.includes(TOP_OF_STACK)
      ? 0
      : forbids.do === "block"
        ? aims.includes(other.id)
          ? 3
          : 7
        : isByProp || isAnyResponse || isDisabled
          ? 5.5
          : 8.5;
    return [{ gist: `${other.id} forbids ${forbids.do} ${refused?.refusal.rule}`, weight }];
  }
  if (allows) {
    const isByProp = !isAsked(staging, piecesIn(allows)[0]);
    return [
      {
        gist: `${other.id} allows ${allows.do}`,
        weight: allows.do === "block" ? 3 : allows.do === "attack" || isByProp ? 6 : 8,
      },
    ];
  }
  const [start, controlStart] = [beginningOf(record.played), beginningOf(control.record.played)];
  const isUsed = staging.moves.some((move) => piecesIn(move)[0] === other.id);
  // That a prop which one card has taken away isn't there for the other goes without saying.
  const isAimedAt = (id: string): boolean =>
    staging.moves.some((move) => piecesIn(move)[0] === other.id && piecesIn(move).includes(id));
  const hasRemovedProp =
    isUsed &&
    facts.some(
      ({ kind, about, by, detail, quiet }) =>
        kind === "move" &&
        !quiet &&
        (by.includes(other.id) || isAimedAt(about)) &&
        pieceOf(staging, about)?.asked === false &&
        /^(battlefield|stack)/.test(detail),
    );
  const isSpentEarlier =
    isUsed && staging.sequel !== undefined && !facts.some(({ kind, about }) => kind === "stays" && about === other.id);
  // So does a bigger creature's dealing more damage in combat.
  const isResizedFight =
    staging.moves.some((move) => move.do === "attack") &&
    facts.some(
      ({ kind, by, key, amount }) =>
        kind === "size" && by.includes(other.id) && control.facts.find((one) => one.key === key)?.amount !== amount,
    );
  const replaces =
    steps.some(({ kind, cause }, at) => kind === "replacement" && cause === nameOfRole(other) && at >= start) &&
    !isUsed;
  const points = joint.flatMap((difference): Point[] => {
    const { here, there } = difference;
    const fact = here ?? there;
    if (!fact || fact.until < (here ? start : controlStart)) return [];
    const change = isTrait(fact) || !there ? "" : !here || here.amount < there.amount ? "less" : "more";
    const weight = weightOf(difference, contrast, staging);
    const isNews = (fact.kind === "near miss" && fact.detail !== "condition") || fact.says.startsWith("returns");
    const isPlain =
      !isNews &&
      ((hasRemovedProp && !(here && there) && !(here && isAsked(staging, here.about))) ||
        (isSpentEarlier && fact.about === other.id) ||
        (isResizedFight && fact.kind !== "trigger"));
    const isEnabled =
      (fact.kind === "trigger" && fact.about === staging.actor && !isUsed && !there) ||
      here?.says.startsWith("returns") === true;
    return [
      {
        gist: `${change} ${gistOf(fact, staging)}`,
        weight: isPlain ? Math.min(weight, 3) : weight,
        principled: isEnabled || fact.kind === "target",
      },
    ];
  });
  const replaced = points.filter(({ weight }) => weight >= LEAST_WEIGHT).slice(0, Number(replaces));
  return [
    ...points,
    ...replaced.map(({ gist }) => ({
      gist: `${other.id} replaces ${gist.split(" ")[1]}`,
      weight: 8,
      principled: true,
    })),
  ];
}

function ofDirect(fact: Fact, { record }: Trial): Point {
  const { staging } = record.played;
  const piece = pieceOf(staging, fact.about);
  const actor = pieceOf(staging, staging.actor);
  const isAimed = staging.moves.some((move) => piecesIn(move).includes(fact.about));
  const gist = ` ${gistOf(fact, staging)}`;
  // A prop does it, as it would to any other card.
  const isByProp =
    fact.kind !== "trigger" &&
    !isTrait(fact) &&
    fact.by.some((id) => pieceOf(staging, id)?.asked === false) &&
    !fact.by.includes(staging.actor);
  if (isByProp) return { gist, weight: 3.3 };
  if (!piece || !actor || piece.zone === "battlefield" || isAimed)
    return { gist, weight: fact.kind === "trigger" ? 6.5 : fact.kind === "size" ? 4.8 : isTrait(fact) ? 5.5 : 5 };
  // Any card can be discarded, milled or looked at. It is worth telling only if the card is picked out, or is used.
  const isPickedOut = partsOf("card", actor.card, "filter").some(
    (filter) => (filter.subtypes ?? filter.compare ?? filter.colors) && fitsClosely(piece.card.faces[0], filter),
  );
  const isUsed = fact.kind !== "move" || fact.detail.includes(" battlefield");
  const worksThere =
    piece.zone === "graveyard" &&
    usesAny(termsIn("abilities", abilitiesOfCard(piece.card)), ["in: graveyard", "from: graveyard"]);
  return { gist, weight: worksThere ? 5.5 : isPickedOut ? 4.5 : isUsed ? 4 : 0 };
}

/** Both cards change or answer the same event. */
function ofBoth({ record }: Trial): Point[] {
  const { steps, staging, deeds } = record.played;
  const replacers = staging.pieces.filter(
    (piece) => piece.asked && steps.some(({ kind, cause }) => kind === "replacement" && cause === nameOfRole(piece)),
  );
  const isShared = record.events.some(({ what }) => (what.replacedBy?.length ?? 0) > 1);
  const isOrdered = deeds.some(({ choices }) => choices.some(({ question }) => question.topic === "replacement order"));
  const isPicked = deeds.some(({ choices }) =>
    choices.some(
      (choice) =>
        choice.question.shape === "one" &&
        choice.question.options.every((option) => pieceOffered(choice, option)?.asked) &&
        choice.state.zones.stack.length === 0,
    ),
  );
  if (isPicked && !isOrdered) return [{ gist: "one must go", weight: 7.5, principled: true }];
  if (isOrdered) return [{ gist: "replacement order", weight: 10, principled: true }];
  if (replacers.length > 1 && isShared) return [{ gist: "both apply", weight: 9 }];
  const heard = record.triggers.flatMap(({ what: { context } }) =>
    record.asked(context.source) && context.event ? [context] : [],
  );
  const isHeard = heard.some((one) =>
    heard.some((other) => other.event === one.event && record.piece(other.source) !== record.piece(one.source)),
  );
  return isHeard ? [{ gist: "both trigger", weight: 4 }] : [];
}

export function pointsOf({ main, contrasts, direct, reasons }: Omit<Finding, "points" | "handicap">): Point[] {
  const { played } = main.record;
  const start = beginningOf(played);
  const isAimedAtOther = played.staging.moves.some(
    (move) =>
      piecesIn(move)[0] === played.staging.actor &&
      piecesIn(move)
        .slice(1)
        .some((aim) => aim !== played.staging.actor && isAsked(played.staging, aim)),
  );
  const outright =
    played.refused && contrasts.length === 0 ? [{ gist: `${played.staging.actor} can't target`, weight: 5.5 }] : [];
  const all: Point[] = [
    ...outright,
    ...contrasts.flatMap(({ stacks }) => (stacks ? [{ gist: "both apply", weight: 7.5 }] : [])),
    ...main.facts
      .filter(
        ({ kind, by, detail }) =>
          kind === "near miss" && detail !== "target" && by.includes(played.staging.actor) && isAimedAtOther,
      )
      .map((fact) => ({ gist: ` ${gistOf(fact, played.staging)}`, weight: 6 })),
    ...direct.filter(({ until }) => until >= start).map((fact) => ofDirect(fact, main)),
    ...contrasts.flatMap((contrast) => ofContrast(contrast, main)),
    ...(played.refused ? [] : ofBoth(main)),
    ...reasons.map(({ point, weight }) => ({ gist: point, weight, principled: true })),
  ];
  const sorted = all
    .filter(({ weight }) => weight >= LEAST_WEIGHT)
    .toSorted((first, second) => second.weight - first.weight);
  return sorted.filter((point, at) => sorted.findIndex(({ gist }) => gist === point.gist) === at);
}

/** Simpler games are told first. */
export function complexity({ record }: Trial): number {
  const { staging, steps, deeds } = record.played;
  const { moves, pieces, contrary, nearlyDead } = staging;
  const count = (test: (move: Move) => boolean): number => moves.filter(test).length;
  const isSelfHarm = (move: Move): boolean =>
    "hostile" in move &&
    move.hostile === true &&
    (move.targets ?? []).some((aim) => {
      const piece = pieceOf(staging, aim);
      return piece?.owner === move.by && piece.zone !== "graveyard";
    });
  // Alice would sooner add to the counters on her own permanents.
  const isGenerous = record.events.some(
    ({ what }) =>
      what.kind === "add counters" &&
      what.byEffect &&
      !what.counter.startsWith("-") &&
      what.by !== undefined &&
      what.by !== what.subject?.characteristics.controller,
  );
  // She would also sooner sacrifice a prop than the card that is there to watch.
  const isWasteful = record.events.some(
    ({ what }) =>
      what.kind === "move" &&
      what.how === "sacrifice" &&
      !what.byEffect &&
      (record.asked(what.object)?.id ?? staging.actor) !== staging.actor,
  );
  const plays = count((move) => "card" in move && move.do !== "block" && !("round" in move && move.round));
  return (
    0.55 * Math.max(0, plays - 1) +
    0.1 * Math.min(1, plays) +
    0.9 * count((move) => move.do === "advance" && move.step === "precombat main" && !move.told) +
    0.2 * count((move) => move.do === "advance" && move.told === true) +
    (moves.some((move) => "round" in move)
      ? 0
      : 1.6 * count(isSelfHarm) +
        2 * count((move) => isSelfHarm(move) && piecesIn(move).lastIndexOf(piecesIn(move)[0] ?? "") > 0)) +
    0.7 *
      deeds.filter(({ what, before }) => {
        const top = before.objects[before.zones.stack.at(-1) ?? -1];
        return "responds" in what && top?.controller === what.by && top.kind !== "triggered";
      }).length +
    0.4 * count((move) => move.do === "attack") +
    (staging.sequel === undefined ? 0.9 : 2.9) * count((move) => move.do === "block") +
    0.15 * count((move) => move.do === "cast" && isAsked(staging, move.card)) +
    0.3 * Number(isWasteful) +
    0.2 * count((move) => "card" in move && !isAsked(staging, move.card)) +
    (count((move) => "round" in move) > 0 ? 1.5 : 0) +
    (contrary || nearlyDead !== undefined ? 0.3 : 0) +
    0.02 * pieces.length +
    0.05 * Number(isGenerous) +
    Math.min(0.3, 0.002 * steps.length)
  );
}
