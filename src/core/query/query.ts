import type { Amount, Condition, Filter, Ref } from "../../cards/index.ts";
import { has } from "../characteristics.ts";
import { currentInformation, currentOrLastKnown, type GameView } from "../information.ts";
import { areOpponents } from "../players.ts";
import {
  type Characteristics,
  type Choices,
  type Context,
  type Entity,
  isObject,
  isPlayer,
  type LastKnownInformation,
  type ObjectId,
  type ObjectInformation,
  type PlayerId,
} from "../state.ts";

/** Reads the vocabulary's references, filters, amounts and conditions for one ability in one state. */
export interface Query {
  readonly view: GameView;
  readonly context: Context;
  /** Objects come back under the ids that the ability knows them by, which may be gone: see `informationAbout` and `findObject`. */
  refs(ref: Ref): readonly Entity[];
  matches(info: ObjectInformation, filter: Filter): boolean;
  amount(amount: Amount): number;
  holds(condition: Condition): boolean;
  with(change: Partial<Context>): Query;
}

/** 702.35c: a card that madness exiled, and then put into the graveyard, is still the discarded card. */
function leftByMadness({ view }: Query, { object, characteristics }: LastKnownInformation, next: ObjectId): boolean {
  return (
    object.zone === "exile" &&
    has(characteristics, "madness") &&
    view.state.history.some((event) => event.kind === "move" && event.object === next && event.cause === object.id)
  );
}

function canFollow(query: Query, from: LastKnownInformation, next: ObjectId): boolean {
  const { context } = query;
  return (
    from.resolved ||
    leftByMadness(query, from, next) ||
    context.follow.includes(next) ||
    (context.since !== undefined && next >= context.since)
  );
}

/** The newest objects that the ability can still identify with this one (400.7): several, if it had several components. */
export function followObjects(query: Query, id: ObjectId): ObjectId[] {
  const last = query.view.state.departed[id];
  const found = last?.successors.filter((next) => canFollow(query, last, next));
  return found?.length ? found.flatMap((next) => followObjects(query, next)) : [id];
}

/** The first of `followObjects`, for words that can mean only one object. */
export function followObject(query: Query, id: ObjectId): ObjectId {
  return query.view.state.departed[id] ? (followObjects(query, id)[0] ?? id) : id;
}

/** For information about an object: what it has become on the battlefield or stack, else as it last was (608.2h). */
export function informationAbout(query: Query, id: ObjectId): ObjectInformation {
  const now = currentOrLastKnown(query.view, followObject(query, id));
  const { entering, source } = query.context;
  if (entering && now.object.id === source && now.object.zone !== "battlefield")
    return { ...now, characteristics: entering };
  return now.object.zone === "battlefield" || now.object.zone === "stack" ? now : currentOrLastKnown(query.view, id);
}

/** For acting on an object: what it is now, if the ability can find it. */
export function findObject(query: Query, id: ObjectId): ObjectInformation | undefined {
  return currentInformation(query.view, followObject(query, id));
}

export function informationAboutAll(query: Query, ref: Ref): ObjectInformation[] {
  return query
    .refs(ref)
    .filter(isObject)
    .map((id) => informationAbout(query, id));
}

export function playersIn(query: Query, ref: Ref): PlayerId[] {
  return query.refs(ref).filter(isPlayer);
}

/** An amount of things, which can't be negative (107.1b). */
export function nonNegative(query: Query, amount: Amount): number {
  return Math.max(0, query.amount(amount));
}

/** A change to power or toughness. In "+X/+X" and "-X/-X", X isn't negative, unless it doubles the object's own (107.1b). */
export function bonus(query: Query, amount: Amount): number {
  if (typeof amount === "number") return amount;
  if (typeof amount === "string") return nonNegative(query, amount);
  if (amount.amount === "if") return bonus(query, query.holds(amount.condition) ? amount.then : amount.otherwise);
  if (amount.amount === "product")
    return amount.of.reduce<number>((product, part) => product * bonus(query, part), 1) || 0;
  const doubling = amount.amount === "stat" && amount.of === "affected";
  return doubling || amount.amount === "sum" ? query.amount(amount) : nonNegative(query, amount);
}

/** Whether the reference takes in this object or player, without listing everything that it does. */
export function includes(query: Query, ref: Ref, entity: Entity): boolean {
  if (ref === "you") return entity === query.context.you;
  // 800.4i: a player who has left the game is still the player, and the opponent, who did something earlier.
  if (ref === "each other player") return isPlayer(entity) && entity !== query.context.you;
  if (ref === "each player" || ref === "each opponent")
    return isPlayer(entity) && (ref === "each player" || areOpponents(query.view.state, entity, query.context.you));
  if (typeof ref === "object" && ref.ref === "all" && !ref.filter.is) {
    const info = isObject(entity) ? currentInformation(query.view, entity) : undefined;
    return (
      info !== undefined &&
      zonesOf(ref.filter).some((zone) => zone === info.object.zone) &&
      query.matches(info, ref.filter)
    );
  }
  return query
    .refs(ref)
    .some(
      (found) =>
        found === entity || (isObject(found) && isObject(entity) && followObjects(query, found).includes(entity)),
    );
}

const STACK_KINDS: readonly Filter["kind"][] = ["spell", "ability", "activated", "triggered"];
type Zones = Extract<Filter["zone"], readonly unknown[]>;
const ON_BATTLEFIELD: Zones = ["battlefield"];

/** The zones in which a filter looks for objects. */
export function zonesOf(filter: Filter): Zones {
  if (filter.zone) return typeof filter.zone === "string" ? [filter.zone] : filter.zone;
  if (STACK_KINDS.includes(filter.kind)) return ["stack"];
  const narrowed = filter.allOf?.map(zonesOf).find((zones) => zones !== ON_BATTLEFIELD);
  if (narrowed) return narrowed;
  const alternatives = filter.anyOf?.map(zonesOf) ?? [];
  return alternatives.some((zones) => zones !== ON_BATTLEFIELD) ? [...new Set(alternatives.flat())] : ON_BATTLEFIELD;
}

/** 607.5a: the abilities of what an object has become a copy of aren't linked to its own earlier choices. */
export function choicesOf(query: Query, id: ObjectId): Choices {
  const { object } = informationAbout(query, id);
  const copying = query.view.state.changes.some(
    ({ affects, changes, timestamp }) =>
      timestamp > (object.chosenAt ?? 0) &&
      "fixed" in affects &&
      affects.fixed.includes(object.id) &&
      changes.some(({ change }) => change === "become"),
  );
  return copying ? {} : object.chosen;
}

/**
 * 607.5: the timestamp of the effect that gave the ability to its source. Undefined if the object gave the ability to
 * itself (607.1a).
 */
export function acquiredThrough({ view, context }: Query): number | undefined {
  const { object, characteristics } = currentOrLastKnown(view, context.source);
  const granted = characteristics.abilities.find(({ key }) => key === context.ability?.key)?.granted;
  return granted === object.timestamp ? undefined : granted;
}

/**
 * 607.5: when the source became a copy of the object that this ability comes from. It is 0 for an ability that the
 * source kept through the copy.
 */
export function copiedAt({ view, context }: Query): number {
  const definition = context.ability?.definition;
  const hasIt = ({ abilities }: Characteristics): boolean => abilities.some(({ ability }) => ability === definition);
  const isKept = (timestamp: number): boolean =>
    view.state.changes.some((copy) => copy.timestamp === timestamp && copy.context.ability?.definition === definition);
  let now = currentOrLastKnown(view, context.source).characteristics;
  while (now.step) {
    const { before, origin } = now.step;
    const byEffect = typeof origin.label === "number" && origin.changes.some(({ change }) => change === "become");
    if (byEffect && (!definition || (hasIt(now) && !isKept(origin.timestamp)))) return origin.timestamp;
    now = before;
  }
  return 0;
}

/** What the ability's source, or an earlier effect of this resolution, chose. */
export function chosenFor(query: Query, choice: keyof Context["memory"]["chosen"]): string | number | undefined {
  return query.context.memory.chosen[choice] ?? choicesOf(query, query.context.source)[choice];
}

/** Whether the condition can hold only because of something that has happened. */
function needsHistory(condition: Condition): boolean {
  if (condition.test === "and") return condition.of.every(needsHistory);
  if (condition.test === "or") return condition.of.some(needsHistory);
  if (condition.test !== "compare") return false;
  const { left, op, right } = condition;
  return (
    typeof left === "object" &&
    left.amount === "history" &&
    typeof right === "number" &&
    (op === ">" || ((op === ">=" || op === "=") && right > 0))
  );
}

/**
 * The objects and players among `of` that meet the condition. A condition about what has happened also finds players
 * who have since left the game (800.4i).
 */
export function satisfying(query: Query, of: Ref, condition: Condition): Entity[] {
  const holds = (each: Entity, part: Condition): boolean => query.with({ each }).holds(part);
  const found = query.refs(of).filter((each) => holds(each, condition));
  if ((of !== "each player" && of !== "each opponent") || !needsHistory(condition)) return found;
  const gone = query.view.state.players.flatMap(({ lost }, player) => (lost ? [player as PlayerId] : []));
  const deeds: Condition =
    condition.test === "or" ? { ...condition, of: condition.of.filter(needsHistory) } : condition;
  return [...found, ...gone.filter((player) => includes(query, of, player) && holds(player, deeds))];
}

/** Where the turn's tallies keep a count for one ability of one object. */
export function tallyKey(what: "activated" | "resolved" | "taken", source: ObjectId, key: string | undefined): string {
  return `${what} ${source}:${key}`;
}
