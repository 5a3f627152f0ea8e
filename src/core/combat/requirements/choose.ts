/** What a player declares when a script moves past attacking or blocking: only what the requirements call for. */

import { type Asking, pickMany, pickOne } from "../../ask.ts";
import type { Game } from "../../game.ts";
import type { Entity } from "../../state.ts";
import * as phrases from "../../wording/phrases/combat.ts";
import { byCreature, type Combat, disobeyed, obeyed, type Pairing } from "./declaration.ts";
import { betterDeclaration } from "./solve.ts";

const MAX_COMPARED = 20_000;
const MAX_LISTED = 50;

/**
 * The attacks or blocks that obey a requirement, and any others that those may need because a creature can't attack or
 * block alone, or an attacker needs several blockers.
 */
function useful<Opposed extends Entity>(combat: Combat<Opposed>): Pairing<Opposed>[] {
  const wanted = new Set(combat.possible.filter((pairing) => obeyed(combat, [pairing]) > 0));
  const groups = new Set([...wanted].map(([, opposed]) => opposed).filter((one) => combat.opposed(one).least > 1));
  const lonely = [...wanted].some(([creature]) => combat.creature(creature).cantAlone);
  return combat.possible.filter((pairing) => lonely || wanted.has(pairing) || groups.has(pairing[1]));
}

/** Every way to add some of the pairings to the start. Undefined if there are too many to compare. */
function extensions<One extends Pairing>(combat: Combat, start: One[], pairings: readonly One[]): One[][] | undefined {
  let ways = [start];
  for (const [creature, own] of byCreature(pairings)) {
    const room = combat.creature(creature).capacity - start.filter(([other]) => other === creature).length;
    const groups: One[][] = [[]];
    for (const pairing of own) {
      groups.push(...groups.filter(({ length }) => length < room).map((group) => [...group, pairing]));
      if (groups.length * ways.length > MAX_COMPARED) return undefined;
    }
    ways = ways.flatMap((way) => groups.map((group) => [...way, ...group]));
  }
  return ways;
}

/** The smallest declarations that do as well as `best`. Undefined if there are too many to compare. */
function smallest<Opposed extends Entity>(
  combat: Combat<Opposed>,
  best: readonly Pairing<Opposed>[],
): Pairing<Opposed>[][] | undefined {
  const score = obeyed(combat, best);
  const needed = best.filter(
    (pairing) =>
      !betterDeclaration({ ...combat, possible: combat.possible.filter((other) => other !== pairing) }, score - 1),
  );
  if (needed.length === best.length) return [needed];
  const optional = combat.possible.filter((pairing) => !needed.includes(pairing));
  const ways = extensions(combat, needed, optional)?.filter(
    (way) => !disobeyed(combat, way) && obeyed(combat, way) === score,
  );
  const size = ways?.reduce((least, { length }) => Math.min(least, length), best.length);
  return ways?.filter(({ length }) => length === size).map((way) => combat.possible.filter((one) => way.includes(one)));
}

/** Asks only if the requirements can be obeyed in several ways. A few are listed; otherwise the player builds one. */
export function chooseRequired<Opposed extends Entity>(
  game: Game,
  whole: Combat<Opposed>,
  asking: Asking,
  inWords: (declaration: readonly Pairing<Opposed>[]) => string,
): readonly Pairing<Opposed>[] {
  const combat = { ...whole, possible: useful(whole) };
  const best = betterDeclaration(combat, 0);
  if (!best) return [];
  const ways = smallest(combat, best);
  const listed = (ways?.slice(0, MAX_LISTED) ?? [best]).map((item, value) => ({ item, value, label: inWords(item) }));
  const another =
    ways && ways.length <= MAX_LISTED ? [] : [{ item: undefined, value: "other", label: phrases.anotherWay() }];
  const chosen = pickOne<readonly Pairing<Opposed>[] | undefined>(game, asking, [...listed, ...another]);
  if (chosen) return chosen;
  const options = combat.possible.map((item, value) => ({ item, value, label: inWords([item]) }));
  const suggested = best.map((pairing) => combat.possible.indexOf(pairing));
  return pickMany(game, { ...asking, suggested }, options, 1, options.length);
}
