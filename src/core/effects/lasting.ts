/** Effects that outlast the resolution that makes them. */

import type { Change, Duration, KeywordName, LastingEffect, Ref } from "../../cards/index.ts";
import { mentions } from "../../cards/visit.ts";
import { isFormOf } from "../characteristics.ts";
import { lastingContext } from "../context.ts";
import { hasLapsed } from "../events/durations.ts";
import { stillHolds } from "../events/immediate.ts";
import { applyImmediateRules } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { bindChoices, borrowed } from "../layers/changes.ts";
import { copiableValues, withExceptions } from "../layers/copiable.ts";
import { isActive } from "../players.ts";
import { bonus, includes, informationAbout, playersIn } from "../query/query.ts";
import { Unsupported } from "../refusal.ts";
import {
  type AppliedChange,
  type Context,
  contextOf,
  type Entity,
  isObject,
  type LastingChange,
  type LastingReplacement,
  type ObjectId,
  type ObjectInformation,
} from "../state.ts";
import { addTriggered } from "../triggers/check.ts";
import { nameOf } from "../wording/names.ts";
import { nextTurnFromOwnTurn } from "../wording/refusals/effects.ts";
import * as story from "../wording/story/effects.ts";
import { continuousEffectBegins } from "../wording/story/lasting.ts";
import { shareOf } from "./counters.ts";
import { type EffectOf, type Performers, pick, pickToRead } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

export function timing(
  game: Game,
  context: Context,
  until: Duration,
): Pick<LastingChange, "context" | "until" | "timestamp" | "madeOnTurn"> {
  return {
    context: lastingContext(game, context),
    until,
    timestamp: game.timestamp(),
    madeOnTurn: game.state.turn.number,
  };
}

export function addChange(
  game: Game,
  context: Context,
  affects: LastingChange["affects"],
  changes: readonly AppliedChange[],
  until: Duration,
): void {
  const lasting = { ...timing(game, context, until), affects, changes };
  game.update({ changes: [...game.state.changes, lasting] });
}

export function addReplacement(
  game: Game,
  context: Context,
  effect: Pick<LastingReplacement, "replacement" | "until" | "once" | "shield" | "regeneration">,
): void {
  const lasting = { ...effect, ...timing(game, context, effect.until) };
  game.update({ replacements: [...game.state.replacements, lasting] });
}

/** 608.2h: numbers, players and copied values are fixed as the effect begins. */
function fixed(game: Game, context: Context, change: Change): AppliedChange[] {
  const query = game.query(context);
  switch (change.change) {
    case "boost":
      return [{ ...change, power: bonus(query, change.power), toughness: bonus(query, change.toughness) }];
    case "set stats": {
      const [power, toughness] = [change.power, change.toughness].map((amount) =>
        amount === undefined ? undefined : query.amount(amount),
      );
      return [{ ...change, power, toughness }];
    }
    case "gain":
      return [{ ...change, abilities: bindChoices(query, change.abilities) }];
    case "borrow abilities":
      return [{ change: "gain", abilities: borrowed(query, change).map(({ ability }) => ability) }];
    case "copy":
      return pickToRead(game, context, change.of, "copy")
        .filter(isObject)
        .slice(0, 1)
        .map((id) => ({
          change: "become",
          face: withExceptions(query, copiableValues(game.state, informationAbout(query, id).object), change.except),
        }));
    default:
      return [change];
  }
}

/** A change that the card will have from the moment it enters. */
export function changeOnArrival(
  game: Game,
  context: Context,
  card: ObjectId,
  changes: readonly Change[],
): LastingChange {
  const settled = changes.flatMap((change) => fixed(game, { ...context, affected: card }, change));
  return { ...timing(game, context, "forever"), affects: { fixed: [card] }, changes: settled };
}

/**
 * False for a card that left the battlefield during this resolution, since changes meant for the permanent don't apply
 * to it. An exiled card is the exception.
 */
function stillFits(game: Game, context: Context, { object }: ObjectInformation): boolean {
  const before = object.previous === undefined ? undefined : game.state.departed[object.previous];
  const justMoved = context.follow.includes(object.id) || object.id >= (context.since ?? Number.POSITIVE_INFINITY);
  return (
    object.zone === "battlefield" || !justMoved || before?.object.zone !== "battlefield" || object.zone === "exile"
  );
}

function isOpen(ref: Ref): boolean {
  return (
    typeof ref === "object" && ((ref.ref === "all" && !ref.filter.is) || (ref.ref === "both" && ref.of.every(isOpen)))
  );
}

/** A permission for a single use is counted apart from every other that its source has given. */
function withOwnTally(game: Game, change: Change): Change {
  const isSingle = change.change === "rule" && change.rule === "may play" && change.single;
  return isSingle ? { ...change, oncePerTurn: String(game.timestamp()) } : change;
}

/** 113.11: the keywords that a static ability says this object can't have or gain. */
function forbiddenKeywords({ view }: Game, entity: Entity | undefined): KeywordName[] {
  return view.working("static").flatMap(({ source, instance: { ability } }) => {
    const keywords = ability.changes.flatMap((one) => (one.change === "lose" && one.forbid ? one.keywords : []));
    if (keywords.length === 0 || entity === undefined) return [];
    const query = view.query(contextOf(currentOrLastKnown(view, source)));
    return (!ability.if || query.holds(ability.if)) && includes(query, ability.affects, entity) ? keywords : [];
  });
}

/** 113.11: that part of the effect never applies, even once the object could have the ability again. */
function withoutKeywords(change: Change, keywords: readonly KeywordName[]): Change {
  if (change.change !== "gain" || keywords.length === 0) return change;
  const abilities = change.abilities.filter(
    (ability) => ability.kind !== "keyword" || !keywords.some((name) => isFormOf(ability, name)),
  );
  return { ...change, abilities };
}

/** An object that becomes a copy gets new instances of the copied abilities, which have yet to be activated. */
function forgetUses(game: Game, entity: Entity, change: AppliedChange): void {
  const object = isObject(entity) ? game.state.objects[entity] : undefined;
  if (!object || change.change !== "become") return;
  const uses = Object.entries(object.uses).filter(([use]) => !use.startsWith(`${change.face.name}.`));
  game.updateObject(object.id, { uses: Object.fromEntries(uses) });
}

function apply(game: Game, context: Context, { to, changes: worded, until }: EffectOf<"apply">): Outcome {
  if (!stillHolds(game, { until, context }) || hasLapsed(context, until)) {
    game.log("near miss", "611.2b", () => story.effectAlreadyEnded(game.view, context.source));
    return { done: false };
  }
  const changes = worded.map((change) => withOwnTally(game, change));
  const rules = changes.filter(({ change }) => change === "rule");
  const entities = pick(game, context, to, {
    verb: "affect",
    able: (info) => rules.length === changes.length || stillFits(game, context, info),
  });
  // 611.2c: a change to the rules also reaches what arrives later. Being stuck tapped is about the permanents there now.
  const open = isOpen(to) && until !== "next untap step" ? rules : [];
  const own = changes.filter((change) => !open.includes(change));
  const controller = own.flatMap((change) =>
    change.change === "control" ? playersIn(game.query(context), change.by) : [],
  )[0];
  const gains = own.some(({ change }) => change === "gain");
  const barred = gains && entities.some((entity) => forbiddenKeywords(game, entity).length > 0);
  const perObject = barred || until === "next untap step" || mentions("changes", own, "affected");
  const groups: Entity[][] =
    entities.length === 0 || own.length === 0 ? [] : perObject ? entities.map((entity) => [entity]) : [entities];
  const prepared = groups.map((group) => ({
    group,
    changes: own
      .map((change) => (barred ? withoutKeywords(change, forbiddenKeywords(game, group[0])) : change))
      .flatMap((change) => fixed(game, { ...context, affected: group[0] }, change)),
  }));
  const { view } = game;
  if (open.length > 0) addChange(game, context, { open: to }, open, until);
  for (const { group, changes: applied } of prepared) {
    const settled = applied.map(
      (change): AppliedChange => (change.change === "control" ? { change: "control", by: "actor" } : change),
    );
    addChange(game, { ...context, actor: controller ?? context.actor }, { fixed: group }, settled, until);
    for (const entity of group) for (const change of settled) forgetUses(game, entity, change);
  }
  if (prepared.length > 0 || open.length > 0) {
    game.log("event", "611.2a", () => continuousEffectBegins(view, context, { to, changes, until }, prepared), {
      cause: nameOf(game.view, context.source),
    });
  }
  applyImmediateRules(game);
  return { entities, done: entities.length > 0 || open.length > 0 };
}

export const LASTING_EFFECTS: Performers<Exclude<LastingEffect, { do: "change text" | "exchange text" }>> = {
  apply(game, context, effect): Outcome {
    if (effect.until === "end of its controller's next turn") {
      const controllers = playersIn(game.query(context), { ref: "controller", of: effect.to });
      if (controllers.some((player) => isActive(game.state, player))) throw new Unsupported(nextTurnFromOwnTurn());
    }
    if (effect.turnOf) {
      const [you] = playersIn(game.query(context), effect.turnOf);
      if (you !== undefined && isActive(game.state, you) && effect.until !== "your next untap step")
        throw new Unsupported(nextTurnFromOwnTurn());
      return you === undefined ? { done: false } : apply(game, { ...context, you }, effect);
    }
    if (!effect.next) return apply(game, context, effect);
    addChange(
      game,
      context,
      { next: effect.to, ...(effect.next === "each" && { repeats: true }) },
      effect.changes.flatMap((change) => fixed(game, context, change)),
      effect.until,
    );
    game.log("event", "611.2f", () => story.effectAwaitsSpell(game.view, context.source));
    return {};
  },
  replace(game, context, effect): Outcome {
    const shield =
      effect.shield === undefined ? undefined : shareOf(game, context, effect.shield, context.each ?? context.you);
    if (shield === 0) return {};
    addReplacement(game, context, {
      replacement: effect.replacement,
      until: effect.until,
      once: effect.once,
      regeneration: effect.replacement.regeneration,
      shield,
    });
    game.log("event", "614.3", () => story.createsReplacement(game.view, context.source));
    return {};
  },
  delay(game, context, effect): Outcome {
    const delayed = {
      ...timing(game, context, effect.until ?? "forever"),
      ability: { kind: "triggered", trigger: effect.trigger, ...effect.body } as const,
      repeats: effect.repeats ?? false,
    };
    game.update({ delayed: [...game.state.delayed, delayed] });
    game.log("event", "603.7a", () => story.createsDelayedTrigger(game.view, context.source));
    return {};
  },
  reflexive(game, context, effect): Outcome {
    const definition = { kind: "triggered", trigger: { on: [] }, ...effect.body } as const;
    addTriggered(game, { definition, context: lastingContext(game, context), key: "reflexive" }, "603.12");
    return {};
  },
};
