/**
 * Brings the definitions in a card lock of format 1 into today's vocabulary. Whoever renames or reshapes a term that
 * format 1 had adds a step here, and a card that uses it to tests/fixtures/lock-v1.
 *
 * Format 1 didn't say which colors and subtypes are only implied, so they all count as printed, as they did then.
 */

import {
  type Ability,
  type CardDefinition,
  COLORS,
  type Cost,
  type Effect,
  type EventKind,
  type Filter,
  type Ref,
} from "../cards/index.ts";
import { rewrite } from "../cards/visit.ts";

const HISTORY_STATUSES: Readonly<Record<string, EventKind>> = {
  "attacked this turn": "attack",
  "blocked this turn": "block",
  "dealt damage this turn": "damage",
  "drawn this turn": "draw",
};

/** Four statuses and `damagedBy` became `history`. */
function withHistory(filter: Filter & { readonly damagedBy?: Ref }): Filter {
  const { status = [], damagedBy, ...rest } = filter;
  const [history, ...more] = [
    ...status.flatMap((one) => HISTORY_STATUSES[one] ?? []).map((event) => ({ event })),
    ...(damagedBy ? [{ event: "damage", source: { is: damagedBy } } as const] : []),
  ];
  if (!history) return filter;
  const kept = status.filter((one) => !HISTORY_STATUSES[one]);
  const allOf = [...(rest.allOf ?? []), ...more.map((other) => ({ history: other }))];
  return { ...rest, history, ...(kept.length > 0 && { status: kept }), ...(allOf.length > 0 && { allOf }) };
}

/** A choice of color listed those allowed in `among`, even for "a color other than black". */
function withColorWords(effect: Effect): Effect {
  if (effect.do !== "choose" || effect.choice !== "color" || !effect.among) return effect;
  const { among, ...rest } = effect;
  const colors = among.flatMap((letter) => COLORS.filter((color) => color === letter));
  const missing = COLORS.filter((color) => !colors.includes(color));
  return missing.length === 1 ? { ...rest, otherThan: missing[0] } : { ...rest, colors };
}

/** A dungeon's room had its name in `name`. */
function withRoom(ability: Ability): Ability {
  if (ability.kind !== "triggered" || !ability.leadsTo) return ability;
  const { name, ...rest } = ability;
  return { ...rest, room: name };
}

/** `crew`, which a locked card had only for teamwork, and `evidence` became `total`. */
function withTotal({ crew, evidence, ...rest }: Cost & { readonly crew?: number; readonly evidence?: number }): Cost {
  if (crew !== undefined) return { ...rest, total: { to: "teamwork", atLeast: crew } };
  return evidence === undefined ? rest : { ...rest, total: { to: "collect evidence", atLeast: evidence } };
}

export function fromFormat1(card: CardDefinition): CardDefinition {
  return rewrite("card", card, {
    ability: (ability, inside) => inside(withRoom(ability)),
    cost: (cost, inside) => inside(withTotal(cost)),
    effect: (effect, inside) => inside(withColorWords(effect)),
    filter: (filter, inside) => inside(withHistory(filter)),
  });
}
