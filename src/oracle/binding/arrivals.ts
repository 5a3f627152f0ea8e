/**
 * 611.2e: a permanent enters with what it is said to be. The engine sees to that where the change comes straight after
 * the move, so the two are put side by side here.
 */

import { shapesArrival } from "../../cards/arrival.ts";
import type { Effect } from "../../cards/index.ts";
import type { Effects } from "../grammar/verbs/deeds.ts";
import { type Context, hasWord } from "../parser/combinators.ts";
import { contains, field, holds, readsSaved, rewrite } from "../terms/search.ts";

type Move = Effect & { readonly do: "move" };

function isArrival(effect: Effect | undefined): effect is Move {
  return effect?.do === "move" && effect.to === "battlefield";
}

function isAbout(part: unknown, move: Move): boolean {
  return holds(part, move.what) || readsSaved(part, move.as);
}

function shapes(effect: Effect | undefined, move: Effect | undefined): boolean {
  return isArrival(move) && shapesArrival(move, effect) && isAbout(field(effect, "to"), move);
}

/** The two as one, where a "may" or an "if" stands between the move and the change. */
function joined(first: Effect, second: Effect): Effect | undefined {
  if (first.do === "may" && !first.then && shapes(second, first.effects.at(-1)))
    return { ...first, effects: [...first.effects, second] };
  if (second.do !== "if" || !isArrival(first) || !shapes(second.then?.[0], first) || isAbout(second.condition, first))
    return undefined;
  return { ...second, then: [first, ...(second.then ?? [])], otherwise: [first, ...(second.otherwise ?? [])] };
}

function sideBySide(part: unknown): unknown {
  if (!Array.isArray(part) || field(part[0], "do") === undefined) return undefined;
  const kept: Effect[] = [];
  for (const effect of (part as Effects).map((one) => rewrite(one, sideBySide))) {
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
  return contains(
    effects,
    (part) =>
      Array.isArray(part) && part.some((one, at) => isArrival(part[at - 1]) && shapes(inner(one), part[at - 1])),
  );
}

/** Undefined where the permanent would enter with what it only "becomes", or without what it "is". */
export function withArrivals(effects: Effects, c: Context): Effects | undefined {
  if (!hasWord(c, "battlefield")) return effects;
  if (hasWord(c, "become", "becomes")) return isFollowed(effects, (effect) => effect) ? undefined : effects;
  const found = rewrite(effects, sideBySide);
  return isFollowed(found, (effect) => (effect.do === "if" ? effect.then?.[0] : undefined)) ? undefined : found;
}
