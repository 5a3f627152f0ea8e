/**
 * 508.1d, 509.1c: finds a legal declaration that obeys as many requirements as possible. It starts from an estimate that
 * ignores some restrictions. Where the estimate disobeys one, the search splits in two over the point at issue, and it
 * drops any half whose estimate is no better than a legal declaration already found.
 */

import { Unsupported } from "../../refusal.ts";
import type { Entity } from "../../state.ts";
import * as refusals from "../../wording/refusals/combat.ts";
import { byCreature, byOpposed, type Combat, disobeyed, obeyed, type Pairing } from "./declaration.ts";
import { type Assumptions, estimate } from "./estimate.ts";

const MAX_ESTIMATES = 3000;

/** Splits the search in two, with the likelier half first. Returns nothing if there is no point left to settle. */
function split<One extends Pairing>(
  combat: Combat,
  assumed: Assumptions<One>,
  declaration: readonly One[],
): Assumptions<One>[] {
  const { declared, open, filled } = assumed;
  const [opposed] = [...byOpposed(declaration)].find(([one, own]) => own.length < combat.opposed(one).least) ?? [];
  if (opposed !== undefined) {
    return [
      { ...assumed, filled: [...filled, opposed] },
      { ...assumed, open: open.filter(([, other]) => other !== opposed) },
    ];
  }
  const added = declaration.filter((pairing) => !declared.includes(pairing));
  const pairing =
    added.find(([creature]) => combat.creature(creature).capacity > 1 && !byCreature(declared).has(creature)) ??
    added[0] ??
    open.find(([creature]) => !byCreature(declared).has(creature));
  if (!pairing) return [];
  const rest = open.filter((other) => other !== pairing);
  const halves = [
    { ...assumed, declared: [...declared, pairing], open: rest },
    { ...assumed, open: rest },
  ];
  return halves.filter((half) => !isOverfull(combat, half.declared));
}

/** Whether the declaration disobeys a restriction that no further pairing could mend. */
function isOverfull(combat: Combat, declared: readonly Pairing[]): boolean {
  return (
    combat.limits.some(({ most, covers }) => byCreature(declared.filter(covers)).size > most) ||
    [...byCreature(declared)].some(([creature, own]) => own.length > combat.creature(creature).capacity) ||
    [...byOpposed(declared)].some(([opposed, own]) => own.length > combat.opposed(opposed).most)
  );
}

/** Leaves out the creatures that add nothing, so that what remains is only what the requirements call for. */
function pared<One extends Pairing>(combat: Combat, declaration: readonly One[]): readonly One[] {
  const score = obeyed(combat, declaration);
  const groups = [...byOpposed(declaration).values(), ...declaration.map((pairing) => [pairing]).reverse()];
  return groups.reduce((kept, group) => {
    const fewer = kept.filter((pairing) => !group.includes(pairing));
    return !disobeyed(combat, fewer) && obeyed(combat, fewer) === score ? fewer : kept;
  }, declaration);
}

/** The best legal declaration, if it obeys more than `toBeat` requirements. */
export function betterDeclaration<Opposed extends Entity>(
  combat: Combat<Opposed>,
  toBeat: number,
): readonly Pairing<Opposed>[] | undefined {
  if (combat.possible.length === 0) return undefined;
  let best: readonly Pairing<Opposed>[] | undefined;
  let score = toBeat;
  const waiting: { assumed: Assumptions<Pairing<Opposed>>; most: number }[] = [
    { assumed: { declared: [], open: combat.possible, filled: [] }, most: Number.POSITIVE_INFINITY },
  ];
  let estimates = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (next.most <= score) continue;
    estimates += 1;
    if (estimates > MAX_ESTIMATES) throw new Unsupported(refusals.requirementsTooHard());
    const found = estimate(combat, next.assumed);
    if (!found || found.most <= score) continue;
    const { declaration, most } = found;
    if (!disobeyed(combat, declaration) && obeyed(combat, declaration) > score) {
      best = declaration;
      score = obeyed(combat, declaration);
    }
    if (most > score)
      for (const assumed of split(combat, next.assumed, declaration).reverse()) waiting.push({ assumed, most });
  }
  const chosen = new Set(best);
  return (
    best &&
    pared(
      combat,
      combat.possible.filter((pairing) => chosen.has(pairing)),
    )
  );
}
