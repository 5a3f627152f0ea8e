/**
 * Attacking (508.1) and blocking (509.1) have one shape: a player pairs creatures with what they attack or block, under
 * restrictions and requirements. This is that shape with the cards left out.
 */

import type { Entity, ObjectId } from "../../state.ts";

/** A creature and what it attacks, or the attacker that it blocks. */
export type Pairing<Opposed extends Entity = Entity> = readonly [creature: ObjectId, opposed: Opposed];

/** What applies to one creature that could be declared. */
export interface CreatureTerms {
  /** How many pairings it can be in. Only a creature that can block additional creatures has more than one. */
  readonly capacity: number;
  readonly cantAlone: boolean;
  /** Each requirement is obeyed once if the creature is paired with anything that it lists. */
  readonly requirements: readonly (readonly Entity[])[];
}

/** What applies to one player or permanent that could be attacked or blocked. */
export interface OpposedTerms {
  /** Unless no creature is paired with it, at least this many must be, as with menace. */
  readonly least: number;
  readonly most: number;
  /** How many requirements are obeyed if any creature is paired with it, as with "must be blocked". */
  readonly requirements: number;
}

/** A restriction that at most `most` creatures can be declared among the attacks or blocks that it `covers`. */
export interface Limit {
  readonly most: number;
  covers(pairing: Pairing): boolean;
}

export interface Combat<Opposed extends Entity = Entity> {
  /** The pairings that no restriction forbids by itself, and that cost nothing. */
  readonly possible: readonly Pairing<Opposed>[];
  readonly limits: readonly Limit[];
  creature(id: ObjectId): CreatureTerms;
  opposed(entity: Entity): OpposedTerms;
}

/** A search asks for the same terms many times, so each is worked out once. */
export function remembered<Key extends Entity, Terms>(termsOf: (key: Key) => Terms): (key: Key) => Terms {
  const known = new Map<Key, Terms>();
  return (key) => {
    const terms = known.get(key) ?? termsOf(key);
    known.set(key, terms);
    return terms;
  };
}

export function byCreature<One extends Pairing>(pairings: readonly One[]): Map<ObjectId, One[]> {
  return Map.groupBy(pairings, ([creature]) => creature);
}

export function byOpposed<One extends Pairing>(pairings: readonly One[]): Map<Entity, One[]> {
  return Map.groupBy(pairings, ([, opposed]) => opposed);
}

/** A restriction that only a whole declaration can disobey. */
export type Disobeyed =
  | { readonly restriction: "limit"; readonly limit: number; readonly count: number }
  | { readonly restriction: "capacity" | "alone"; readonly creature: ObjectId }
  | { readonly restriction: "count"; readonly opposed: Entity; readonly count: number };

export function disobeyed(combat: Combat, declared: readonly Pairing[]): Disobeyed | undefined {
  for (const [limit, { most, covers }] of combat.limits.entries()) {
    const count = byCreature(declared.filter(covers)).size;
    if (count > most) return { restriction: "limit", limit, count };
  }
  const creatures = byCreature(declared);
  for (const [creature, own] of creatures) {
    const { capacity, cantAlone } = combat.creature(creature);
    if (own.length > capacity || byOpposed(own).size < own.length) return { restriction: "capacity", creature };
    if (cantAlone && creatures.size === 1) return { restriction: "alone", creature };
  }
  for (const [opposed, { length: count }] of byOpposed(declared)) {
    const { least, most } = combat.opposed(opposed);
    if (count < least || count > most) return { restriction: "count", opposed, count };
  }
  return undefined;
}

/** How many requirements the declaration obeys. */
export function obeyed(combat: Combat, declared: readonly Pairing[]): number {
  let total = 0;
  for (const [creature, own] of byCreature(declared))
    for (const wanted of combat.creature(creature).requirements)
      if (own.some(([, opposed]) => wanted.includes(opposed))) total += 1;
  for (const opposed of byOpposed(declared).keys()) total += combat.opposed(opposed).requirements;
  return total;
}
