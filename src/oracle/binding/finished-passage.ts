/** What can be told only once all the sentences are read. */

import type { Effect } from "../../cards/index.ts";
import type { Effects } from "../grammar/verbs/deeds.ts";
import { contains, field, holds, readsSaved, substitute } from "../terms/search.ts";

const turnsFaceDown = (part: unknown): boolean =>
  field(part, "do") === "turn face down" || (field(part, "faceDown") === true && field(part, "to") === "battlefield");

const setsTypes = (part: unknown): boolean =>
  field(part, "until") === "forever" && contains(part, (one) => /^(set|add) types$/.test(String(field(one, "change"))));

/** "It's a 2/2 Cyberman" lists what a face-down permanent is (708.2), which no lasting change can stand for. */
function listsFaceDownTraits(effects: Effects): boolean {
  return contains(effects, turnsFaceDown) && contains(effects, setsTypes);
}

/** A card that is yet to be cast isn't a spell, so this would never hold. */
function asksIfUncastIsSpell(part: unknown): boolean {
  const test = field(part, "condition");
  if (field(part, "do") !== "if" || field(field(test, "filter"), "kind") !== "spell") return false;
  return contains(part, (one) => field(one, "do") === "cast" || field(one, "rule") === "may play");
}

/** Where several cards were exiled, the question is asked of each (607.3), which one "if" can't do. */
function asksOfExiled(effects: Effects): boolean {
  const name = effects.find((effect) => effect.do === "select" && effect.what === "exiled with self")?.as;
  return effects.some(
    (effect) => effect.do === "if" && readsSaved(effect.condition, name) && readsSaved(effect.then, name),
  );
}

/** Once a whole pile has been moved, "those cards" and "the others" are among what the move saved. */
function followingPiles(effects: Effects): Effects {
  const at = effects.findIndex((one) => one.do === "move" && one.as && field(one.what, "ref") === "saved");
  const move = effects[at];
  if (move?.do !== "move") return effects;
  const later = substitute(
    effects.slice(at + 1),
    { ref: "rest", name: field(move.what, "name") },
    { ref: "rest", name: move.as },
  );
  return [...effects.slice(0, at + 1), ...followingPiles(later)];
}

const AGAIN: Effect = { do: "again" };

/** "This process" is all that comes before, so nothing may follow it, and something must be able to end it. */
function asProcess(effects: Effects): Effects | undefined {
  const endsInAgain = (effect: Effect | undefined): boolean =>
    effect?.do === "again" ||
    (/^(if|may|pay|flip)$/.test(effect?.do ?? "") &&
      endsInAgain(((field(effect, "then") ?? field(effect, "effects")) as Effects | undefined)?.at(-1)));
  const last = effects.at(-1);
  return last?.do !== "again" && endsInAgain(last) ? [{ do: "process", effects }] : undefined;
}

/** The effects as they are finally meant, or undefined where the vocabulary can't say that. */
export function asWhole(effects: Effects): Effects | undefined {
  if (listsFaceDownTraits(effects) || asksOfExiled(effects) || contains(effects, asksIfUncastIsSpell)) return undefined;
  return holds(effects, AGAIN) ? asProcess(effects) : followingPiles(effects);
}
