/** Lists the points that a game makes, each with its weight. */

import { partsOf } from "../../cards/visit.ts";
import { fitsClosely } from "../../staging/filters.ts";
import { termsIn, usesAny } from "../../staging/terms.ts";
import { pieceOffered } from "../games/choices.ts";
import type { Contrast, Difference, Trial } from "../games/contrast.ts";
import { type Fact, isTrait } from "../games/facts.ts";
import type { Played } from "../games/play.ts";
import type { Reason } from "../reasons/reason.ts";
import {
  fightsItOut,
  isAsked,
  isUsed,
  MADE_TOKEN,
  type Move,
  nameOfRole,
  pieceOf,
  piecesIn,
  type Staging,
  TOP_OF_STACK,
} from "../staging.ts";
import { abilitiesOfCard } from "../stagings/stage.ts";
import { commonplaces, hasSavedActor, takesPropAway } from "./commonplaces.ts";
import { WEIGHT } from "./weights.ts";

export interface Point {
  /** A key that is equal for the same point in any staging, whichever prop or player it happens to. */
  readonly gist: string;
  readonly weight: number;
  /** It is a rule at work, so it stays worth telling beside a point that has been told. */
  readonly principled?: boolean;
}

/** What a played game shows. */
export interface Evidence {
  readonly main: Trial;
  /** One for each other card that makes a difference. */
  readonly contrasts: readonly Contrast[];
  /** What the actor does to another asked card, or because of it. */
  readonly direct: readonly Fact[];
  readonly reasons: readonly Reason[];
}

/** `change` says which way a difference goes, where that makes it another point. */
function gistOf(fact: Fact, staging: Staging, change = ""): string {
  const who = (id: string | undefined): string => (isAsked(staging, id) ? (id ?? "") : "");
  const [kind, subject, about] = fact.key.split("|");
  // A trigger that an activation sets off is another point than one that casting the same card does.
  const isActivated = staging.moves.some((move) => move.do === "activate" && isAsked(staging, move.card));
  const particulars =
    kind === "near miss"
      ? [fact.rule]
      : kind === "trigger"
        ? [who(subject), isActivated]
        : kind === "damage"
          ? [who(subject)]
          : [
              who(subject),
              who(about),
              kind === "move" ? fact.detail.split(" ").slice(0, 2) : fact.detail.startsWith("enters") ? "entering" : "",
            ];
  return [change, isTrait(fact) ? "traits" : kind, ...particulars].join(" ");
}

/** How many steps came before the actor began its job. */
function beginningOf({ staging, deeds }: Played): number {
  const first = staging.moves[staging.sequel ?? 0];
  return staging.sequel === undefined ? -1 : (deeds.find(({ what }) => what === first)?.at ?? 0) - 1;
}

function weightOfMiss({ detail }: Fact, { moves }: Staging): number {
  if (detail === "condition") return WEIGHT.expected;
  const isOpposed = new Set(moves.flatMap((move) => ("by" in move ? [move.by] : []))).size > 1;
  return detail !== "target" ? WEIGHT.forbidden : isOpposed ? WEIGHT.upset : WEIGHT.lastResort;
}

/** Whether all that the actor does is attack a player who is nearly dead, as any creature could. */
function isPlainAttack(staging: Staging): boolean {
  const actor = pieceOf(staging, staging.actor);
  return (
    actor !== undefined &&
    staging.nearlyDead !== undefined &&
    staging.moves.every((move) => !("card" in move) || (move.do === "attack" && move.card === actor.id)) &&
    !usesAny(termsIn("card", actor.card), ["keyword: infect", "keyword: toxic", "event: attack", "pattern: combat"])
  );
}

function weightOf({ here, there }: Difference, { other, bodily }: Contrast, staging: Staging): number {
  const fact = here ?? there;
  if (!fact || fact.kind === "activate") return 0;
  if (fact.kind === "choice") return fact.by.includes(other.id) ? WEIGHT.added : 0;
  if (fact.kind === "near miss") return here ? weightOfMiss(here, staging) : 0;
  if (fact.quiet && !(here && there && (fact.kind === "cost" || isTrait(fact)))) return 0;
  if (bodily) return WEIGHT.slight;
  if (fact.kind === "target") return WEIGHT.redirected;
  if (fact.kind === "extra time" && !isUsed(staging, other.id)) return WEIGHT.changed;
  if (fact.kind === "result") return isPlainAttack(staging) ? WEIGHT.lastResort : WEIGHT.forbidden;
  if (fact.kind === "standing" && isPlainAttack(staging)) return 0;
  const isOurs = isAsked(staging, fact.about);
  if (isTrait(fact)) {
    if (fact.about === other.id) return WEIGHT.faint;
    return !isOurs ? WEIGHT.plain : here && there ? WEIGHT.upset : WEIGHT.expected;
  }
  if (!isUsed(staging, other.id)) {
    if (there) return here ? WEIGHT.changed : WEIGHT.stopped;
    return fact.kind === "trigger" && fact.about === staging.actor ? WEIGHT.stopped : WEIGHT.added;
  }
  // What the other card does when it is used is its normal effect, so it gets a low weight.
  if (!there)
    return !fact.by.includes(other.id)
      ? WEIGHT.added
      : isOurs
        ? WEIGHT.expected
        : fact.kind === "move" && !fact.says.startsWith("returns")
          ? 0
          : WEIGHT.slight;
  return here || isOurs || fact.by.includes(staging.actor) ? WEIGHT.stopped : WEIGHT.expected;
}

function weightOfRefusal(move: Move, contrast: Contrast, main: Trial): number {
  const { staging } = main.record.played;
  const { other } = contrast;
  const [mover = "", ...aims] = piecesIn(move);
  if (aims.includes(TOP_OF_STACK) || (staging.sequel !== undefined && takesPropAway(main, contrast))) return 0;
  if (move.do === "block") return aims.includes(other.id) ? WEIGHT.lastResort : WEIGHT.upset;
  // Two cards that lock a prop down merely by being there make a combination.
  const isLock = !isUsed(staging, other.id) && !isUsed(staging, staging.actor) && staging.moves.length < 3;
  const isByProp = !isLock && !piecesIn(move).some((aim) => isAsked(staging, aim));
  const isAimedAtMover = staging.moves.some((one) => piecesIn(one)[0] === other.id && piecesIn(one).includes(mover));
  // A creature that was tapped to pay for something can't attack, as everyone knows.
  if (
    move.do === "attack" &&
    !isAimedAtMover &&
    main.facts.some(({ kind, about }) => kind === "tap" && about === mover)
  )
    return 0;
  // Split second shuts out any response, which is news only if the response would have mattered.
  const isAnyResponse = other.id === staging.actor && !aims.includes(other.id) && !isAimedAtMover;
  // A card that stops the very card it targeted is no surprise either.
  const isDisabled = staging.sequel !== undefined && isAimedAtMover;
  return isByProp || isAnyResponse || isDisabled ? WEIGHT.expected : WEIGHT.forbidden;
}

function ofDifferences(contrast: Contrast, main: Trial): Point[] {
  const { staging, steps } = main.record.played;
  const { other, joint, control, stacks } = contrast;
  const [start, controlStart] = [beginningOf(main.record.played), beginningOf(control.record.played)];
  const isStanding = !isUsed(staging, other.id);
  // When the two fight, each one's keywords change the result whatever the other is. The reasons say what is notable.
  const isDuel = fightsItOut(staging);
  const isCommonplace = commonplaces(main, contrast);

  const points = joint.flatMap((difference): Point[] => {
    const { here, there } = difference;
    const fact = here ?? there;
    const weight = Math.min(weightOf(difference, contrast, staging), isDuel ? WEIGHT.faint : Number.POSITIVE_INFINITY);
    // A difference that began before the acting card was used is the other card's doing, or a total that includes it.
    const isEarlier = fact !== undefined && (here && there ? fact.at : fact.until) < (here ? start : controlStart);
    if (!fact || weight === 0 || isEarlier || isCommonplace(difference)) return [];
    const change = isTrait(fact) || !there ? "" : !here || here.amount < there.amount ? "less" : "more";
    const isEnabled = fact.kind === "trigger" && fact.about === staging.actor && isStanding && !there;

    // The actor counts something that the other card has changed beforehand.
    const isRecounted =
      !isStanding &&
      here !== undefined &&
      there !== undefined &&
      fact.detail === "" &&
      fact.kind === "damage" &&
      fact.by.includes(staging.actor);
    const principled =
      isEnabled ||
      fact.kind === "extra time" ||
      isRecounted ||
      fact.kind === "target" ||
      here?.says.startsWith("returns");
    return [{ gist: gistOf(fact, staging, change), weight, principled }];
  });
  const prices = joint.filter(
    ({ here, there }) => (here ?? there)?.kind === "choice" && /pays? \{/.test((here ?? there)?.detail ?? ""),
  );
  const isRepriced = prices.some(({ here }) => !here) && prices.some(({ there }) => !there);
  const replaces =
    isStanding &&
    steps.some(({ kind, cause }, at) => kind === "replacement" && cause === nameOfRole(other) && at >= start);
  const replaced = replaces ? points[0]?.gist.split(" ")[1] : undefined;
  return [
    ...points,
    ...(replaced ? [{ gist: `${other.id} replaces ${replaced}`, weight: WEIGHT.changed, principled: true }] : []),
    ...(isRepriced ? [{ gist: "another price", weight: WEIGHT.changed, principled: true }] : []),
    ...(stacks ? [{ gist: BOTH_APPLY, weight: WEIGHT.stopped }] : []),
  ];
}

function ofContrast(contrast: Contrast, main: Trial): Point[] {
  const { staging, refused } = main.record.played;
  const { other, forbids, allows } = contrast;
  if (hasSavedActor(main, contrast)) return [];
  if (forbids)
    return [
      {
        gist: `${other.id} forbids ${forbids.do} ${refused?.refusal.rule}`,
        weight: weightOfRefusal(forbids, contrast, main),
      },
    ];
  if (!allows) return ofDifferences(contrast, main);
  const isOwnPlay = allows.do !== "attack" && isAsked(staging, piecesIn(allows)[0]);
  const weight = allows.do === "block" ? WEIGHT.lastResort : isOwnPlay ? WEIGHT.allowed : WEIGHT.expected;
  return [{ gist: `${other.id} allows ${allows.do}`, weight }];
}

function weightOfDirect(fact: Fact, staging: Staging): number {
  const [piece, actor] = [pieceOf(staging, fact.about), pieceOf(staging, staging.actor)];
  if (fact.kind === "trigger") return WEIGHT.added;
  // What a prop does would happen to any card, so it gets a low weight.
  const isByProp =
    !isTrait(fact) && !fact.by.includes(staging.actor) && fact.by.some((id) => pieceOf(staging, id)?.asked === false);
  if (isByProp) return WEIGHT.lastResort;
  if (
    !piece ||
    !actor ||
    piece.zone === "battlefield" ||
    staging.moves.some((move) => piecesIn(move).includes(fact.about))
  )
    return fact.kind === "size"
      ? WEIGHT.slight
      : fact.kind === "loss"
        ? WEIGHT.upset
        : isTrait(fact)
          ? WEIGHT.expected
          : WEIGHT.plain;
  // Any card can be discarded, milled or looked at. That is worth telling only if the card is picked out, or is used.
  if (
    piece.zone === "graveyard" &&
    usesAny(termsIn("abilities", abilitiesOfCard(piece.card)), ["in: graveyard", "from: graveyard"])
  )
    return WEIGHT.expected;
  // Whether the acting card reads a number, such as power or mana value, from the card that it finds.
  const isRead = partsOf("card", actor.card, "amount").some(
    (one) => typeof one === "object" && one.amount === "stat" && one.of !== "self",
  );
  if (isRead && fact.kind === "move" && fact.by.includes(actor.id) && piece.zone === "library") return WEIGHT.added;
  const isPickedOut = partsOf("card", actor.card, "filter").some(
    (filter) => (filter.subtypes ?? filter.compare ?? filter.colors) && fitsClosely(piece.card.faces[0], filter),
  );
  return isPickedOut
    ? WEIGHT.slight
    : fact.kind !== "move" || /^graveyard hand| battlefield/.test(fact.detail)
      ? WEIGHT.faint
      : 0;
}

export const BOTH_APPLY = "both apply";
export const ORDERED = "replacement order";

/** Both cards change or answer the same event, a player must pick between them, or one casts a copy of the other. */
function ofBoth({ record }: Trial): Point[] {
  const { steps, staging, deeds } = record.played;
  const choices = deeds.flatMap((deed) => deed.choices);
  if (choices.some(({ question }) => question.topic === "replacement order"))
    return [{ gist: ORDERED, weight: WEIGHT.ordered, principled: true }];
  const isPicked = choices.some((choice) => {
    const { shape, options } = choice.question;
    return (
      shape === "one" &&
      choice.state.zones.stack.length === 0 &&
      options.every((option) => pieceOffered(choice, option)?.asked)
    );
  });
  if (isPicked) return [{ gist: "one must go", weight: WEIGHT.stopped, principled: true }];
  const isOurs = (name: string | undefined): boolean =>
    staging.pieces.some((piece) => piece.asked && name === nameOfRole(piece));
  const replacements = steps.filter(({ kind, cause }) => kind === "replacement" && isOurs(cause));
  if (
    replacements.some(
      (one, at) => replacements[at + 1]?.before === one.after && replacements[at + 1]?.cause !== one.cause && one.after,
    )
  )
    return [{ gist: BOTH_APPLY, weight: WEIGHT.bothReplace }];
  const isCopied = [...record.stacked.values()].some(
    ({ what }) =>
      what.kind === "copy" &&
      staging.pieces.some(
        ({ asked, id, card }) => asked && id !== staging.actor && card === what.card && !isUsed(staging, id),
      ),
  );
  if (isCopied) return [{ gist: "casts a copy", weight: WEIGHT.upset, principled: true }];
  const heard = record.triggers.flatMap(({ what: { context } }) =>
    record.asked(context.source) && context.event ? [context] : [],
  );
  const isShared = heard.some((one) =>
    heard.some((other) => other.event === one.event && record.piece(other.source) !== record.piece(one.source)),
  );
  return isShared ? [{ gist: "both trigger", weight: WEIGHT.faint }] : [];
}

/** The actor is aimed at another asked card, and can't be or does nothing to it. */
function ofFailures({ main: { record, facts }, contrasts }: Evidence): Point[] {
  const { staging, refused } = record.played;
  if (refused)
    return contrasts.length === 0 ? [{ gist: `${staging.actor} can't target`, weight: WEIGHT.expected }] : [];
  const isAimed = staging.moves
    .map(piecesIn)
    .some(([mover, ...aims]) => mover === staging.actor && aims.some((aim) => aim !== mover && isAsked(staging, aim)));
  return facts
    .filter(
      ({ kind, by, detail }) => isAimed && kind === "near miss" && detail !== "target" && by.includes(staging.actor),
    )
    .map((fact) => ({ gist: gistOf(fact, staging), weight: WEIGHT.added }));
}

/** The actor's effect reaches the tokens that another asked card has made, or makes a token copy of that card. */
function ofTokens({ record, facts }: Trial): Point[] {
  const { staging } = record.played;
  const isMaker = (id: string): boolean => id !== staging.actor && isAsked(staging, id);
  const isReached =
    staging.sequel !== undefined &&
    !staging.moves.some((move) => piecesIn(move).includes(MADE_TOKEN)) &&
    facts.every(({ kind, by }) => kind !== "create" || by.some(isMaker)) &&
    facts.some(({ about, by, quiet }) => about.endsWith(" token") && by.includes(staging.actor) && !quiet);
  const isCopied = record.events.some(({ what }) => {
    if (what.kind !== "move" || what.from || record.piece(what.cause)?.id !== staging.actor) return false;
    return staging.pieces.some(
      (piece) => isMaker(piece.id) && nameOfRole(piece) === what.subject?.characteristics.name,
    );
  });
  return [
    ...(isReached ? [{ gist: "reaches its tokens", weight: WEIGHT.added, principled: true }] : []),
    ...(isCopied ? [{ gist: "makes a copy", weight: WEIGHT.plain }] : []),
  ];
}

/** The weightiest first. */
export function pointsOf(evidence: Evidence): Point[] {
  const { main, contrasts, direct, reasons } = evidence;
  const { staging, refused } = main.record.played;
  const start = beginningOf(main.record.played);
  const all: Point[] = [
    ...ofFailures(evidence),
    ...direct
      .filter(({ until }) => until >= start)
      .map((fact) => ({ gist: gistOf(fact, staging), weight: weightOfDirect(fact, staging) })),
    ...contrasts.flatMap((contrast) => ofContrast(contrast, main)),
    ...(refused ? [] : [...ofBoth(main), ...ofTokens(main)]),
    ...reasons.map(({ point, weight }) => ({ gist: point, weight, principled: true })),
  ];
  const sorted = all
    .filter(({ weight }) => weight >= WEIGHT.least)
    .toSorted((first, second) => second.weight - first.weight);
  return sorted.filter((point, at) => sorted.findIndex(({ gist }) => gist === point.gist) === at);
}
