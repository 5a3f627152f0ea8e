/** Keeping what is announced and paid for a spell or ability on the stack. */

import type { Cost } from "../../cards/index.ts";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { usesX } from "../../cards/visit.ts";
import { pickNumber } from "../ask.ts";
import { resolutionContext } from "../context.ts";
import { createObject, simpleCard } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { LIMITS, Refusal, withinLimit } from "../refusal.ts";
import {
  type Announced,
  type Context,
  isObject,
  NO_MEMORY,
  type ObjectId,
  type PlayerId,
  type StackedAbility,
} from "../state.ts";
import * as prompts from "../wording/prompts/casting.ts";
import * as refusals from "../wording/refusals/casting.ts";
import { stackContext } from "./targets.ts";

export const NOTHING_ANNOUNCED: Announced = { parts: [], paid: {}, manaSpent: [], memory: NO_MEMORY, follow: [] };
const ABILITY_CARD = simpleCard(BLANK_FACE);

export function recordAnnouncement(game: Game, id: ObjectId, change: Partial<Announced>): void {
  game.updateObject(id, { announced: { ...NOTHING_ANNOUNCED, ...game.state.objects[id]?.announced, ...change } });
}

export function putAbilityOnStack(game: Game, ability: StackedAbility): ObjectId {
  const kind = ability.definition.kind === "activated" ? "activated" : "triggered";
  return createObject(game, {
    kind,
    card: ABILITY_CARD,
    owner: ability.context.you,
    zone: "stack",
    ability,
    announced: NOTHING_ANNOUNCED,
  });
}

/** 107.3a, 107.3b: X is announced only if a cost being paid has one. */
export function chooseX(
  game: Game,
  player: PlayerId,
  name: string,
  costs: readonly Cost[],
  given: number | undefined,
): number | undefined {
  if (!costs.some((cost) => usesX("cost", cost))) {
    if (given) throw new Refusal(refusals.noXInCost(name), "107.3b", "601.2b");
    return undefined;
  }
  if (given !== undefined && (!Number.isInteger(given) || given < 0))
    throw new Refusal(refusals.xMustBeWhole(), "107.1b", "107.1");
  const least = Number(costs.some(({ nonzeroX }) => nonzeroX));
  if (given !== undefined && given < least) throw new Refusal(refusals.xCannotBeZero(name), "107.3a", "601.2b");
  return withinLimit(
    given ?? pickNumber(game, { player, rule: "107.3a", prompt: () => prompts.chooseX(name) }, least, LIMITS.amount),
    "for X",
  );
}

/** The context in which a spell's or ability's costs are paid. The costs can refer to its targets. */
export function paymentContext(game: Game, id: ObjectId): Context {
  return resolutionContext(game, stackContext(game, id, game.state.objects[id]?.announced?.parts[0]));
}

/** Keeps what paying the costs saved, and lets the effects find what the costs exiled or named (400.7j). */
export function recordPayment(game: Game, id: ObjectId, context: Context, more: Partial<Announced>): void {
  const named = Object.values(context.memory.saved).flatMap(({ after }) => after.filter(isObject));
  const exiled = game.state.zones.exile.filter((card) => card >= (context.since ?? 0));
  recordAnnouncement(game, id, { ...more, memory: context.memory, follow: [...named, ...exiled] });
}
