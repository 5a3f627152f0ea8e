/** The announcements that spells and abilities share: X, targets and division (601.2b to 601.2d). */

import { describeTarget } from "../../cards/describe/index.ts";
import type { Amount, Body, Cost, Mode, TargetSpec } from "../../cards/index.ts";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { usesX } from "../../cards/visit.ts";
import { divide, offer, pickMany, pickNumber } from "../ask.ts";
import { recipient } from "../effects/objects.ts";
import { performEvents } from "../events/perform-events.ts";
import { createObject, simpleCard } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { targetingObstacle } from "../protection.ts";
import { targetsOf } from "../query/filters.ts";
import { nonNegative } from "../query/query.ts";
import { LIMITS, Refusal, withinLimit } from "../refusal.ts";
import {
  type Announced,
  type Context,
  type Entity,
  type GameEvent,
  isObject,
  isPlayer,
  NO_MEMORY,
  type ObjectId,
  type Part,
  type PlayerId,
  type StackedAbility,
} from "../state.ts";
import { nameOf, namesIn } from "../wording/names.ts";
import type { Announcement } from "./announcement.ts";
import { controllersOf, fitting, formsGroup, legalTargets, specsOf, stackContext } from "./targets.ts";

const NOTHING_ANNOUNCED: Announced = { parts: [], paid: {}, manaSpent: [], memory: NO_MEMORY, follow: [] };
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
    if (given) throw new Refusal(`No cost being paid for ${name} has an X, so X can only be 0.`, "107.3b", "601.2b");
    return undefined;
  }
  if (given !== undefined && (!Number.isInteger(given) || given < 0))
    throw new Refusal("X must be a whole number, 0 or more.", "107.1b", "107.1");
  return withinLimit(
    given ?? pickNumber(game, { player, rule: "107.3a", prompt: () => `Choose X for ${name}.` }, 0, LIMITS.amount),
    "for X",
  );
}

function bounds(game: Game, context: Context, spec: TargetSpec): [min: number, max: number] {
  const query = game.query(context);
  if (spec.if && !query.holds(spec.if)) return [0, 0];
  const count = spec.count === "any" ? Number.POSITIVE_INFINITY : nonNegative(query, spec.count ?? 1);
  const max = Math.min(count, spec.divide === undefined ? count : nonNegative(query, spec.divide));
  return [Math.min(max, spec.min ?? (spec.count === "any" ? 0 : count)), max];
}

function wrongTarget(game: Game, id: ObjectId, spec: TargetSpec, part: Part, entity: Entity): Refusal {
  const fits = fitting(game, stackContext(game, id, part), spec).includes(entity);
  const why = fits ? "it has been chosen already" : `it needs ${describeTarget(spec)}`;
  return (
    (fits ? targetingObstacle(game.view, currentOrLastKnown(game.view, id), entity) : undefined) ??
    new Refusal(
      `${nameOf(game.view, id)} can't target ${nameOf(game.view, entity)}: ${why}.`,
      "601.2c",
      "115.1",
      "115.2",
      "115.3",
      "602.2b",
    )
  );
}

/** `given` is the announced list, from which this use of "target" takes its share; `reserve` is what later uses need. */
function chooseFor(
  game: Game,
  id: ObjectId,
  spec: TargetSpec,
  part: Part,
  given: Entity[] | undefined,
  reserve: number,
): Entity[] {
  const context = stackContext(game, id, part);
  const [min, max] = bounds(game, context, spec);
  if (max === 0) return [];
  const legal = legalTargets(game, id, spec, part).filter(
    (entity) => !spec.distinct || !part.targets.flat().includes(entity),
  );
  const chosen: Entity[] = [];
  for (let next = given?.[0]; given && next !== undefined && chosen.length < max; next = given[0]) {
    const fits = legal.includes(next) && !chosen.includes(next);
    if (chosen.length >= min && (given.length <= reserve || !fits)) break;
    if (!fits) throw wrongTarget(game, id, spec, part, next);
    chosen.push(...given.splice(0, 1));
  }
  const name = nameOf(game.view, id);
  if (chosen.length > 0 && chosen.length < min) throw new Refusal(`${name} needs ${describeTarget(spec)}.`, "601.2c");
  if (chosen.length === 0 && (!given || min > 0)) {
    const [shielded] = fitting(game, context, spec).filter((entity) => !legal.includes(entity) && entity !== id);
    const also = shielded === undefined ? [] : [wrongTarget(game, id, spec, part, shielded).rule];
    if (legal.length < min)
      throw new Refusal(`${name} needs ${describeTarget(spec)}, and there is no legal choice.`, "601.2c", ...also);
    const explain = (answer: unknown): Refusal | undefined =>
      typeof answer === "number" ? wrongTarget(game, id, spec, part, answer as Entity) : undefined;
    chosen.push(
      ...pickMany(
        game,
        { player: context.you, rule: "601.2c", explain, prompt: () => `${name}: choose ${describeTarget(spec)}.` },
        offer(game, legal),
        min,
        max,
      ),
    );
  }
  if (spec.group && !formsGroup(game, spec.group, chosen))
    throw new Refusal(
      `The targets must have ${spec.group.replace("same", "the same").replace("one for each player", "different controllers")}.`,
      "601.2c",
    );
  return chosen;
}

function divided(game: Game, id: ObjectId, part: Part, amount: Amount, targets: readonly Entity[]): Part {
  const context = stackContext(game, id, part);
  const total = nonNegative(game.query(context), amount);
  const prompt = (): string => `Divide ${total} among the targets of ${nameOf(game.view, id)}.`;
  const shares = divide(game, { player: context.you, rule: "601.2d", prompt }, offer(game, targets), total, 1);
  return { ...part, division: Object.fromEntries(targets.map((entity, index) => [entity, shares[index] ?? 0])) };
}

export function announceTargets(
  game: Game,
  id: ObjectId,
  body: Body,
  modes: readonly number[],
  announcement: Announcement,
  added: readonly Mode[] = [],
): void {
  const given = announcement.targets && [...announcement.targets];
  const empty: Part[] = [
    { targets: [] },
    ...modes.map((mode) => ({ mode, targets: [] })),
    ...added.map((text) => ({ added: text, targets: [] })),
  ];
  const least = (spec: TargetSpec): number => bounds(game, stackContext(game, id), spec)[0];
  let reserve = empty.flatMap((part) => specsOf(body, part)).reduce((total, spec) => total + least(spec), 0);
  let last: [TargetSpec, Part] | undefined;
  const parts = empty.map((start): Part => {
    let part = start;
    for (const spec of specsOf(body, start)) {
      reserve -= least(spec);
      last = [spec, part];
      const chosen = chooseFor(game, id, spec, part, given, reserve);
      if (spec.group === "one for each player")
        part = { ...part, chosenFor: { ...part.chosenFor, [part.targets.length]: controllersOf(game, chosen) } };
      part = { ...part, targets: [...part.targets, chosen] };
      if (spec.divide !== undefined && chosen.length > 0) part = divided(game, id, part, spec.divide, chosen);
    }
    return part;
  });
  const [extra] = given ?? [];
  if (extra !== undefined) {
    const unfit =
      last && !legalTargets(game, id, ...last).includes(extra) ? wrongTarget(game, id, ...last, extra) : undefined;
    throw (
      unfit ??
      new Refusal(
        last
          ? `${nameOf(game.view, id)} can't have ${nameOf(game.view, extra)} as one more target.`
          : `${nameOf(game.view, id)} has no targets. A triggered ability's are asked for when it triggers.`,
        "601.2c",
        "115.3",
      )
    );
  }
  recordAnnouncement(game, id, { parts });
}

/** ", targeting Bob", or nothing. */
export function targetsText(game: Game, id: ObjectId): string {
  const targets = targetsOf(currentOrLastKnown(game.view, id));
  return targets.length > 0 ? `, targeting ${namesIn(game.view, targets)}` : "";
}

function targetEvents(id: ObjectId, targets: readonly Entity[]): GameEvent[] {
  return [...new Set(targets)].map((entity) => ({ kind: "target", source: id, ...recipient(entity) }));
}

/** Lets "becomes the target" abilities see the targets of a copy, or changed targets. */
export function becomeNewTargets(game: Game, id: ObjectId, targets: readonly Entity[]): void {
  if (targets.length > 0) performEvents(game, targetEvents(id, targets));
}

/** The same for a spell or ability that a player has put on the stack, which may be a crime (700.13). */
export function becomeTargets(game: Game, id: ObjectId): void {
  const info = currentOrLastKnown(game.view, id);
  const player = info.characteristics.controller;
  const targets = targetsOf(info);
  const wronged = (entity: Entity): boolean => {
    if (isPlayer(entity)) return entity !== player;
    const { object, characteristics } = currentOrLastKnown(game.view, entity);
    return ["battlefield", "stack", "graveyard"].includes(object.zone) && characteristics.controller !== player;
  };
  const crime: GameEvent[] = targets.some(wronged) ? [{ kind: "action", name: "commit a crime", player }] : [];
  if (targets.length > 0) performEvents(game, [...targetEvents(id, targets), ...crime]);
}

/** Keeps what paying the costs saved, and lets the effects find what the costs exiled or named (400.7j). */
export function recordPayment(game: Game, id: ObjectId, context: Context, more: Partial<Announced>): void {
  const named = Object.values(context.memory.saved).flatMap(({ after }) => after.filter(isObject));
  const exiled = game.state.zones.exile.filter((card) => card >= (context.since ?? 0));
  recordAnnouncement(game, id, { ...more, memory: context.memory, follow: [...named, ...exiled] });
}
