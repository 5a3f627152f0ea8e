/** What can be told only once all the sentences are read. */

import type { Effect } from "../../cards/index.ts";
import { isDoing } from "../terms/effects.ts";
import { isRef, remaining, saved } from "../terms/references.ts";
import { contains, doesAny, readsSaved, replaceRef } from "../terms/search.ts";
import type { Effects } from "../tree/meanings.ts";
import type { Cue } from "../tree/wrappers.ts";
import { isArrival, withArrivals } from "./arrivals.ts";

function turnsFaceDown(effect: Effect): boolean {
  return effect.do === "turn face down" || (isArrival(effect) && effect.faceDown === true);
}

function setsTypes(effect: Effect): boolean {
  if (effect.do !== "apply" || effect.until !== "forever") return false;
  return contains("changes", effect.changes, {
    change: ({ change }) => change === "set types" || change === "add types",
  });
}

/** "It's a 2/2 Cyberman" lists what a face-down permanent is (708.2), which no lasting change can stand for. */
function listsFaceDownTraits(effects: Effects): boolean {
  return contains("effects", effects, { effect: turnsFaceDown }) && contains("effects", effects, { effect: setsTypes });
}

function allowsCasting(effects: Effects): boolean {
  return contains("effects", effects, {
    effect: (effect) => effect.do === "cast",
    change: (change) => change.change === "rule" && change.rule === "may play",
  });
}

/**
 * Whether the effect tests for a spell before letting the card be cast. An uncast card isn't a spell, so the test would
 * never hold.
 */
function asksIfUncastIsSpell(effect: Effect): boolean {
  if (effect.do !== "if" || effect.condition.test !== "matches") return false;
  return effect.condition.filter.kind === "spell" && allowsCasting([effect]);
}

/** A search that may or may not be of the library, with nothing said of shuffling it. */
function leavesUnshuffled(effect: Effect): boolean {
  const [option = []] = effect.do === "either" ? effect.options : [];
  return option[0]?.do === "search" && option.at(-1)?.do !== "shuffle";
}

/** Some phrases are understood only together with the words that usually follow them. */
function isUnfinished(effects: Effects, cues: readonly Cue[]): boolean {
  if (cues.includes("copies a card") && !allowsCasting(effects)) return true;
  return cues.includes("may search library") && contains("effects", effects, { effect: leavesUnshuffled });
}

/** Where several cards were exiled, the question is asked of each (607.3), which one "if" can't do. */
function asksOfExiled(effects: Effects): boolean {
  const name = effects.find((effect) => effect.do === "select" && effect.what === "exiled with self")?.as;
  return effects.some(
    (effect) =>
      effect.do === "if" &&
      readsSaved("condition", effect.condition, name) &&
      readsSaved("effects", effect.then ?? [], name),
  );
}

/** Once a whole pile has been moved, "those cards" and "the others" are among what the move saved. */
function followingPiles(effects: Effects): Effects {
  const at = effects.findIndex((one) => one.do === "move" && one.as && isRef(one.what, "saved"));
  const move = effects[at];
  if (move?.do !== "move" || !move.as) return effects;
  const later = replaceRef("effects", effects.slice(at + 1), remaining(move.what), remaining(saved(move.as)));
  return [...effects.slice(0, at + 1), ...followingPiles(later)];
}

function endsInAgain(effect: Effect | undefined): boolean {
  if (!isDoing(effect, "if", "may", "pay", "flip")) return effect?.do === "again";
  return endsInAgain((effect.then ?? (effect.do === "may" ? effect.effects : undefined))?.at(-1));
}

/** "This process" is all that comes before, so nothing may follow it, and something must be able to end it. */
function asProcess(effects: Effects): Effects | undefined {
  const last = effects.at(-1);
  return last?.do !== "again" && endsInAgain(last) ? [{ do: "process", effects }] : undefined;
}

/** The effects as they are finally meant, or undefined where the vocabulary can't say that. */
export function finished(said: Effects, cues: readonly Cue[]): Effects | undefined {
  const effects = withArrivals(said, cues.includes("becomes"));
  if (!effects || isUnfinished(effects, cues) || listsFaceDownTraits(effects) || asksOfExiled(effects))
    return undefined;
  if (contains("effects", effects, { effect: asksIfUncastIsSpell })) return undefined;
  // A phrase that is a whole process holds its own repetition.
  const repeats = doesAny(
    effects.filter((effect) => effect.do !== "process"),
    "again",
  );
  return repeats ? asProcess(effects) : followingPiles(effects);
}
