/**
 * 611.2e: a permanent enters with what it is said to be. The engine sees to that where the change comes straight after
 * the move, so the two are put side by side here.
 */

import { shapesArrival } from "../../cards/arrival.ts";
import type { Effect } from "../../cards/index.ts";
import type { Parts, Sort } from "../../cards/visit.ts";
import type { Doing } from "../terms/effects.ts";
import { contains, readsSaved, refersTo, rewritten } from "../terms/search.ts";
import type { Effects } from "../tree/meanings.ts";

type Move = Doing<"move">;

export function isArrival(effect: Effect | undefined): effect is Move {
  return effect?.do === "move" && effect.to === "battlefield";
}

function isAbout<S extends Sort>(sort: S, part: Parts[S], move: Move): boolean {
  return refersTo(sort, part, move.what) || readsSaved(sort, part, move.as);
}

function shapes(effect: Effect | undefined, move: Effect | undefined): boolean {
  return isArrival(move) && effect?.do === "apply" && shapesArrival(move, effect) && isAbout("ref", effect.to, move);
}

/** Merges a move and the change that follows it into one effect, where a "may" or an "if" stands between them. */
function joined(first: Effect, second: Effect): Effect | undefined {
  if (first.do === "may" && !first.then && shapes(second, first.effects.at(-1)))
    return { ...first, effects: [...first.effects, second] };
  if (
    second.do !== "if" ||
    !isArrival(first) ||
    !shapes(second.then?.[0], first) ||
    isAbout("condition", second.condition, first)
  )
    return undefined;
  return { ...second, then: [first, ...(second.then ?? [])], otherwise: [first, ...(second.otherwise ?? [])] };
}

function sideBySide(effects: Effects): Effects {
  const kept: Effect[] = [];
  for (const effect of effects) {
    const last = kept.at(-1);
    const both = last && joined(last, effect);
    if (both) kept[kept.length - 1] = both;
    else kept.push(effect);
  }
  return kept.map((effect) => {
    const [change, ...rest] = effect.do === "may" ? (effect.then ?? []) : [];
    if (effect.do !== "may" || !change || !shapes(change, effect.effects.at(-1))) return effect;
    return { ...effect, effects: [...effect.effects, change], then: rest.length > 0 ? rest : undefined };
  });
}

/** Whether a move is followed by a change to what it moved. `inner` finds the change in the effect after the move. */
function isFollowed(effects: Effects, inner: (effect: Effect) => Effect | undefined): boolean {
  return contains("effects", effects, {
    effects: (list) => list.some((one, at) => isArrival(list[at - 1]) && shapes(inner(one), list[at - 1])),
  });
}

/**
 * Puts each move next to the change that the permanent enters with. Undefined if the permanent would then enter with
 * what it only "becomes", or without what it "is".
 */
export function withArrivals(effects: Effects, saysBecomes: boolean): Effects | undefined {
  if (!contains("effects", effects, { effect: isArrival })) return effects;
  if (saysBecomes) return isFollowed(effects, (effect) => effect) ? undefined : effects;
  const found = rewritten("effects", effects, { effects: (list, inside) => sideBySide(inside(list)) });
  return isFollowed(found, (effect) => (effect.do === "if" ? effect.then?.[0] : undefined)) ? undefined : found;
}
