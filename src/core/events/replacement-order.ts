/** Whether the order of replacement effects can matter (616.1), found by trying every order in a what-if. */

import type { CardDefinition, Effect, Modification } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { dependsOnSource } from "../../cards/source.ts";
import { mentions } from "../../cards/visit.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import type { GameEvent, LastingReplacement, ObjectId, PlayerId } from "../state.ts";
import { explore } from "../what-if.ts";
import { portionsOf } from "./creation.ts";
import { isEntering } from "./kinds.ts";
import type { FollowUp } from "./modify.ts";
import type { ReplacementEffect } from "./replacement-effects.ts";

/** The modifications that only add to how a permanent enters. None of them reads or undoes what another did. */
const ADDITIVE: readonly Modification["mod"][] = [
  "tapped",
  "attacking",
  "counters",
  "first",
  "then",
  "changed",
  "pay",
  "either",
];

/**
 * Whether these replacement effects are identical, so that their order can't matter. Even identical effects don't count
 * if they refer to their own sources, change the zone that an object goes to, or are shields that get used up.
 */
function areInterchangeable([first, ...others]: readonly ReplacementEffect[]): boolean {
  if (!first || dependsOnSource(first.replacement.with)) return false;
  if (first.replacement.with.some(({ mod }) => mod === "zone")) return false;
  return [first, ...others].every(
    ({ replacement, context, lasting }) =>
      !lasting?.shield && context.you === first.context.you && same(replacement, first.replacement),
  );
}

/** What is left of a shield, or of another replacement effect from a resolved spell or ability. */
type Remaining = Pick<LastingReplacement, "replacement" | "shield" | "usedUp">;

/** All that can differ between two orders of applying the same replacement effects. */
interface OrderOutcome {
  /** The event as it will happen, unless it creates tokens. */
  readonly event: GameEvent | undefined;
  /**
   * The ways in which the object's arrival was changed, in order. Released scripts expect to be asked when only this
   * differs.
   */
  readonly manner: readonly string[];
  /** The object that exiles the card, if it has an ability that refers to cards exiled with it. */
  readonly linkedTo: ObjectId | undefined;
  readonly tokens: readonly { readonly player: PlayerId; readonly amount: number; readonly card?: CardDefinition }[];
  readonly remaining: readonly Remaining[];
  readonly followUps: readonly {
    readonly effects: readonly Effect[];
    readonly source: ObjectId;
    readonly amount?: number;
  }[];
}

type Replace = (game: Game, event: GameEvent, followUps: FollowUp[]) => GameEvent | undefined;

function outcomeOfOrder(trial: Game, original: GameEvent, replace: Replace): OrderOutcome {
  const followUps: FollowUp[] = [];
  const result = replace(trial, original, followUps);
  const { exiledBy, controller, ...arriving } = (result?.kind === "move" && result.arriving) || {};
  const linked =
    exiledBy !== undefined &&
    mentions("card", currentOrLastKnown(trial.view, exiledBy).object.card, "exiled with self");
  const event =
    result?.kind === "move"
      ? { ...result, arriving: isEntering(result) ? { ...arriving, controller } : arriving }
      : result;
  return {
    event: event && event.kind !== "create" ? { ...event, replacedBy: [] } : undefined,
    manner: result && isEntering(result) ? Object.keys(arriving) : [],
    linkedTo: linked ? exiledBy : undefined,
    tokens: (result?.kind === "create" ? portionsOf(result) : []).map(({ object, player, amount }) => ({
      player,
      amount,
      card: trial.state.objects[object]?.card,
    })),
    remaining: trial.state.replacements.map(({ replacement, shield, usedUp }) => ({ replacement, shield, usedUp })),
    followUps: followUps
      .filter(({ prevented }) => !prevented)
      .map(({ effects, context }) => ({
        effects,
        source: context.source,
        amount: context.event?.thatMuch,
      })),
  };
}

function sameInAnyOrder<Item>(first: readonly Item[], second: readonly Item[]): boolean {
  const count = (items: readonly Item[], item: Item): number => items.filter((other) => same(item, other)).length;
  return first.length === second.length && first.every((item) => count(first, item) === count(second, item));
}

function sameOutcome(first: OrderOutcome, second: OrderOutcome): boolean {
  return (
    same(first.event, second.event) &&
    same(first.manner, second.manner) &&
    first.linkedTo === second.linkedTo &&
    sameInAnyOrder(first.tokens, second.tokens) &&
    sameInAnyOrder(first.remaining, second.remaining) &&
    sameInAnyOrder(first.followUps, second.followUps)
  );
}

/** Whether the affected player must be asked. `replace` applies the effects to the event, asking for their order. */
export function orderMatters(
  game: Game,
  event: GameEvent,
  candidates: readonly ReplacementEffect[],
  replace: Replace,
): boolean {
  if (
    isEntering(event) &&
    candidates.every(({ replacement }) => replacement.with.every(({ mod }) => ADDITIVE.includes(mod)))
  )
    return false;
  if (game.circumstances.comparingOrders) return true;
  if (areInterchangeable(candidates)) return false;
  const { endings, complete } = game.within({ comparingOrders: true }, () =>
    explore(game, (trial) => outcomeOfOrder(trial, event, replace)),
  );
  const [first, ...others] = endings.map(({ result }) => result);
  return !complete || (first !== undefined && others.some((other) => !sameOutcome(first, other)));
}
