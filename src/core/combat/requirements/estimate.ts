/**
 * The most requirements that a declaration could obey if the hardest restrictions were ignored. Creatures flow through a
 * network to what they attack or block, and gain for each requirement that they obey on the way. No legal declaration
 * does better, so when this one happens to be legal it is the best.
 */

import type { Entity, ObjectId } from "../../state.ts";
import { byCreature, byOpposed, type Combat, obeyed, type Pairing } from "./declaration.ts";
import { Network, ROUNDING } from "./network.ts";

/** What a search has settled so far. */
export interface Assumptions<One extends Pairing> {
  readonly declared: readonly One[];
  /** The pairings that may still be added. */
  readonly open: readonly One[];
  /**
   * The attackers or defenders that must be given their minimum number of creatures, such as two blockers for menace.
   */
  readonly filled: readonly Entity[];
}

export interface Estimate<One extends Pairing> {
  readonly declaration: readonly One[];
  readonly most: number;
}

/** Worth more than all the requirements of any board, so that what must be filled is filled first. */
const INSISTENCE = 1e6;

/** How many more creatures the limits that cover all of these pairings allow. */
function allowance(combat: Combat, declared: readonly Pairing[], pairings: readonly Pairing[]): number {
  return Math.min(
    ...combat.limits
      .filter(({ covers }) => pairings.every(covers))
      .map(({ most, covers }) => most - byCreature(declared.filter(covers)).size),
  );
}

/** Adds the edges from something attacked or blocked to the sink. Returns how many creatures it insists on. */
function drain(
  network: Network,
  node: number,
  combat: Combat,
  { declared, filled }: Assumptions<Pairing>,
  opposed: Entity,
  open: readonly Pairing[],
): number {
  const { least, most, requirements } = combat.opposed(opposed);
  const already = declared.filter(([, other]) => other === opposed).length;
  const newcomers = open.every(([creature]) => !declared.some(([other]) => other === creature));
  const room = Math.min(most - already, newcomers ? allowance(combat, declared, open) : most);
  const needed = Math.max(0, Math.max(1, least) - already);
  const insisted = already > 0 || filled.includes(opposed) ? needed : 0;
  // "Must be blocked" is obeyed only by a whole group, so each creature that the group needs earns a share of it.
  const share = already > 0 ? 0 : requirements / needed;
  if (needed <= Math.min(room, open.length)) {
    network.edge(node, Network.SINK, needed, share + (insisted > 0 ? INSISTENCE : 0));
    network.edge(node, Network.SINK, room - needed);
  }
  return insisted;
}

/** The best declaration under the relaxed restrictions, or undefined if nothing can meet the assumptions. */
export function estimate<One extends Pairing>(combat: Combat, assumed: Assumptions<One>): Estimate<One> | undefined {
  const { declared, open, filled } = assumed;
  const network = new Network();
  const allowed = allowance(combat, declared, open);
  const gate = network.node();
  network.edge(Network.SOURCE, gate, allowed);

  const nodes = new Map<Entity, number>();
  const [openTo, declaredBy] = [byOpposed(open), byCreature(declared)];
  let insisted = 0;
  for (const opposed of new Set([...openTo.keys(), ...byOpposed(declared).keys(), ...filled])) {
    const node = network.node();
    nodes.set(opposed, node);
    insisted += drain(network, node, combat, assumed, opposed, openTo.get(opposed) ?? []);
  }

  const feed = (creature: ObjectId, own: readonly One[]): { pairing: One; edge: { readonly room: number } }[] => {
    const { capacity, requirements } = combat.creature(creature);
    const already = declaredBy.get(creature) ?? [];
    if (already.length === 0 && allowed <= 0) return [];
    const unmet = requirements.filter((wanted) => !already.some(([, opposed]) => wanted.includes(opposed)));
    // A requirement that any pairing obeys counts once, however many pairings the creature is in.
    const particular = unmet.filter((wanted) => !own.every(([, opposed]) => wanted.includes(opposed)));
    const node = network.node();
    const room = capacity - already.length;
    network.edge(already.length > 0 ? Network.SOURCE : gate, node, Math.min(1, room), unmet.length - particular.length);
    network.edge(Network.SOURCE, node, room - 1);
    return own.map((pairing) => {
      const gain = particular.filter((wanted) => wanted.includes(pairing[1])).length;
      return { pairing, edge: network.edge(node, nodes.get(pairing[1]) ?? Network.SINK, 1, gain) };
    });
  };
  const edges = [...byCreature(open)].flatMap(([creature, own]) => feed(creature, own));

  const gained = network.fill() - insisted * INSISTENCE;
  if (gained < -INSISTENCE / 2) return undefined;
  return {
    declaration: [...declared, ...edges.filter(({ edge }) => edge.room === 0).map(({ pairing }) => pairing)],
    most: obeyed(combat, declared) + Math.floor(gained + ROUNDING * 100),
  };
}
