/**
 * A game's position, for telling whether it is in a loop (104.4b). A position is a stock-take: so many of this, so much
 * of that. Ids and timestamps differ on every round of a loop, so it leaves them out. Whatever could run out and end a
 * loop is in it as an amount that would fall, such as life, the cards in a library, or the damage that a creature can
 * still take.
 */

import { ZONES } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { has } from "../characteristics.ts";
import { lethalPoison } from "../players.ts";
import {
  type Context,
  type Entity,
  type GameObject,
  isPlayer,
  type LastingChange,
  type PlayerId,
  type State,
} from "../state.ts";
import { View } from "../view.ts";

/** A player's seat, a card's key, or the name of anything else. */
type Identity = number | string | undefined;

interface Holding {
  /** Holdings with different labels never count as the same thing. */
  readonly label: string;
  /** Two holdings with the same label count as the same thing if their details are equal. */
  readonly detail?: object;
  amount: number;
}

/** Holdings by their labels. */
export type Position = ReadonlyMap<string, readonly Holding[]>;

function identityOf(state: State, entity: Entity | undefined): Identity {
  if (entity === undefined || isPlayer(entity)) return entity;
  const object = state.objects[entity] ?? state.departed[entity]?.object;
  return object?.kind === "card" ? object.key : object?.card.name;
}

function abilityDetail(state: State, { source, you, x }: Context): object {
  return { source: identityOf(state, source), you, x };
}

/** How much more damage or shrinking a creature can take. */
function marginOf(state: State, object: GameObject): number {
  const characteristics = View.of(state).characteristics(object);
  return (characteristics.toughness ?? 0) - (has(characteristics, "indestructible") ? 0 : object.damage);
}

function objectHoldings(state: State, object: GameObject, depth: number): Holding[] {
  const { zone, kind, card, face, owner, controller, tapped, flipped, faceDown, phasedOut } = object;
  const { counters, chosen, marks, uses, copied, unlocked, ability } = object;
  const label = `${identityOf(state, object.id)} in ${zone}`;
  const margin = zone === "battlefield" ? marginOf(state, object) : 0;
  const detail = {
    ...{ kind, card, face, owner, controller, tapped, flipped, faceDown, phasedOut },
    ...{ chosen, marks, uses, copied, unlocked },
    depth: zone === "library" ? depth : undefined,
    relations: [object.attachedTo, object.attacking, object.pairedWith, object.exiledBy].map((other) =>
      identityOf(state, other),
    ),
    targets: object.announced?.parts.flatMap((part) => part.targets.flat().map((target) => identityOf(state, target))),
    ability: ability && { ...abilityDetail(state, ability.context), definition: ability.definition },
  };
  // Tokens are counted together, so two are alike only if their amounts are too.
  if (kind !== "card") return [{ label, detail: { ...detail, counters, margin }, amount: 1 }];
  return [
    { label, detail, amount: 1 },
    { label: `margin of ${label}`, amount: margin },
    ...Object.entries(counters).map(([counter, amount]) => ({ label: `${counter} on ${label}`, amount })),
  ];
}

function playerHoldings(state: State): Holding[] {
  return state.players.flatMap(({ life, counters, marks, speed, lost, pool }, seat) => [
    { label: `player ${seat}`, detail: { marks, speed, lost }, amount: 1 },
    // Life below 0 counts as 0: a player who has survived that can't lose from losing more, so it ends no loop.
    { label: `life of ${seat}`, amount: Math.max(0, life) },
    {
      label: `room for poison of ${seat}`,
      amount: Math.max(0, lethalPoison(state, seat as PlayerId) - (counters.poison ?? 0)),
    },
    ...Object.entries(counters).map(([counter, amount]) => ({ label: `${counter} of ${seat}`, amount })),
    ...pool.map(({ type }) => ({ label: `${type} in the pool of ${seat}`, amount: 1 })),
  ]);
}

function effectHoldings(state: State): Holding[] {
  const holding = (
    { context, until }: Pick<LastingChange, "context" | "until">,
    does: object,
    amount = 1,
  ): Holding => ({
    label: `effect of ${identityOf(state, context.source)}`,
    detail: { ...abilityDetail(state, context), until, does },
    amount,
  });
  return [
    ...state.changes.map((effect) => {
      const { affects, changes } = effect;
      const affected = "fixed" in affects ? affects.fixed.map((entity) => identityOf(state, entity)) : affects;
      return holding(effect, { changes, affected });
    }),
    ...state.replacements.map((effect) => holding(effect, effect.replacement, effect.shield)),
    ...state.delayed.map((effect) => holding(effect, effect.ability)),
  ];
}

function holdingIn(position: Position, { label, detail }: Holding): Holding | undefined {
  return position.get(label)?.find((other) => same(other.detail, detail));
}

export function positionOf(state: State): Position {
  const { seed, flips, rolls, monarch, initiative, time } = state;
  const top = state.zones.stack.slice(-1).flatMap((id) => state.objects[id] ?? []);
  const holdings = [
    { label: "game", detail: { seed, flips, rolls, monarch, initiative, time }, amount: 1 },
    ...top.flatMap((object) => objectHoldings(state, object, 0)).map((next) => ({ ...next, label: "next" })),
    ...playerHoldings(state),
    ...effectHoldings(state),
    ...ZONES.flatMap((zone) =>
      state.zones[zone].flatMap((id, depth) => {
        const object = state.objects[id];
        return object ? objectHoldings(state, object, depth) : [];
      }),
    ),
  ];
  const position = new Map<string, Holding[]>();
  for (const holding of holdings) {
    const alike = holdingIn(position, holding);
    if (alike) alike.amount += holding.amount;
    else position.set(holding.label, [...(position.get(holding.label) ?? []), holding]);
  }
  return position;
}

/** Whether the second position has at least as much of everything that the first has. */
export function hasAllOf(first: Position, second: Position): boolean {
  for (const holdings of first.values())
    for (const holding of holdings) if ((holdingIn(second, holding)?.amount ?? 0) < holding.amount) return false;
  return true;
}
