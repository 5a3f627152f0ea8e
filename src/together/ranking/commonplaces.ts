/** Differences that go without saying, because they only follow from one card's having done its own job. */

import type { Contrast, Difference, Trial } from "../games/contrast.ts";
import { isAsked, isUsed, pieceOf, piecesIn } from "../staging.ts";

/** Whether the other card has taken away a prop, which then isn't there for the actor. */
export function takesPropAway({ record, facts }: Trial, { other }: Contrast): boolean {
  const { staging } = record.played;
  const isAimedAt = (id: string): boolean =>
    staging.moves.some((move) => piecesIn(move)[0] === other.id && piecesIn(move).includes(id));
  const isProp = (id: string): boolean => pieceOf(staging, id)?.asked === false;
  const isBackInTheEnd = (id: string): boolean => facts.some(({ kind, about }) => kind === "stays" && about === id);
  return (
    isUsed(staging, other.id) &&
    facts.some(({ kind, about, by, detail, quiet }) => {
      if (kind === "draw")
        return by.includes(other.id) && staging.pieces.some(({ zone, asked }) => zone === "library" && !asked);
      if (kind === "move" && detail.startsWith("library library")) return isProp(about) && !by.includes(staging.actor);
      return (
        kind === "move" &&
        !quiet &&
        isProp(about) &&
        !isBackInTheEnd(about) &&
        (by.includes(other.id) || isAimedAt(about) || (by.length === 0 && staging.sequel !== undefined)) &&
        /^(battlefield|stack)/.test(detail)
      );
    })
  );
}

/** Whether the other card has kept a prop from removing the actor, which then does its job as it always would. */
export function hasSavedActor({ record, facts }: Trial, { control }: Contrast): boolean {
  const { staging } = record.played;
  const isAimedAt = (id: string): boolean =>
    staging.moves.slice(0, staging.sequel ?? 0).some((move) => piecesIn(move)[0] === id && !isAsked(staging, id));
  const isRemoved = (all: Trial["facts"]): boolean =>
    all.some(({ kind, about, by }) => kind === "move" && about === staging.actor && by.some(isAimedAt));
  return isRemoved(control.facts) && !isRemoved(facts);
}

/** Returns a test of a difference in this contrast. */
export function commonplaces(main: Trial, contrast: Contrast): (difference: Difference) => boolean {
  const { facts, record } = main;
  const { staging } = record.played;
  const { other, control } = contrast;
  const used = isUsed(staging, other.id);
  const hasTakenProp = takesPropAway(main, contrast);
  // A card that has been used up isn't there afterwards.
  const isSpent =
    used && staging.sequel !== undefined && !facts.some(({ kind, about }) => kind === "stays" && about === other.id);
  // A bigger creature deals more damage in combat.
  const isResizedFight =
    staging.moves.some((move) => move.do === "attack") &&
    facts.some(
      ({ kind, by, key, amount }) =>
        kind === "size" && by.includes(other.id) && control.facts.find((one) => one.key === key)?.amount !== amount,
    );
  // A prop that falls in combat goes where it would go whatever had killed it.
  const falls = (all: Trial["facts"], id: string): boolean =>
    all.some(({ kind, about, detail }) => kind === "move" && about === id && detail.startsWith("battlefield"));
  const isFallen = (id: string): boolean =>
    staging.moves.some((move) => move.do === "block" && piecesIn(move).includes(id)) &&
    !isAsked(staging, id) &&
    falls(facts, id) &&
    falls(control.facts, id);
  return ({ here, there }) => {
    const fact = here ?? there;
    if (!fact || (fact.kind === "near miss" && fact.detail !== "condition") || fact.says.startsWith("returns"))
      return false;
    // A card that is drawn or discarded is one more for the other to find in a hand or graveyard.
    const isFiller = used && fact.kind === "move" && !(here && there) && ["Alice", "Bob"].includes(fact.about);
    // How a creature deals its own combat damage has nothing to do with what it fights.
    const isOwnBlow =
      fact.detail === "combat" &&
      here !== undefined &&
      there !== undefined &&
      fact.key.startsWith(`damage|${other.id}|`);
    return (
      isFiller ||
      isOwnBlow ||
      (fact.kind !== "damage" && isFallen(fact.about)) ||
      (hasTakenProp && !(here && there) && !(here && isAsked(staging, here.about))) ||
      (isSpent && fact.about === other.id) ||
      (isResizedFight && fact.kind !== "trigger")
    );
  };
}
