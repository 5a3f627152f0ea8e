/** State-based actions (704). */

import { confirm, offer, pickOne } from "./ask.ts";
import { has, hasSubtype, isA, lastChapter } from "./characteristics.ts";
import { designate } from "./designations.ts";
import { completeDungeon, dungeonOf, roomsAhead } from "./effects/dungeons.ts";
import { prohibition } from "./events/forbidden.ts";
import { applyImmediateRules, performEvents, zoneChange } from "./events/perform-events.ts";
import { removeObject } from "./events/zones.ts";
import type { Game } from "./game.ts";
import { objectsIn } from "./information.ts";
import { opponentsOf, playersFrom } from "./players.ts";
import { preparer } from "./prepared.ts";
import { attachmentObstacle } from "./protection.ts";
import { assignSectors } from "./sectors.ts";
import type { GameEvent, ObjectId, ObjectInformation, PlayerId, StackedAbility } from "./state.ts";
import { nameOf } from "./wording/names.ts";

function losing(game: Game, player: PlayerId): GameEvent[] {
  const { life, drewFromNothing, counters, commanderDamage } = game.player(player);
  const causes: [boolean, string, string][] = [
    [life <= 0, "704.5a", "their life total is 0 or less"],
    [drewFromNothing, "704.5b", "they had to draw from an empty library"],
    [(counters.poison ?? 0) >= 10, "704.5c", "they have ten poison counters"],
    [
      Object.values(commanderDamage).some((damage) => damage >= 21),
      "704.6c",
      "one commander has dealt them 21 combat damage",
    ],
  ];
  const [, rule, reason] = causes.find(([applies]) => applies) ?? [];
  return rule ? [{ kind: "lose game", player, rule, reason }] : [];
}

/** Whether one of its triggered abilities is waiting or on the stack. */
function isBusy(game: Game, id: ObjectId, wanted: (ability: StackedAbility["definition"]) => boolean): boolean {
  const waiting = [
    ...game.state.triggered,
    ...game.state.zones.stack.flatMap((one) => game.state.objects[one]?.ability ?? []),
  ];
  return waiting.some(
    ({ context, definition }) => context.source === id && definition.kind === "triggered" && wanted(definition),
  );
}

function doom(game: Game, info: ObjectInformation): GameEvent | undefined {
  const { object, characteristics } = info;
  const { id, counters } = object;
  const bury = (rule: string, reason: string): GameEvent => zoneChange(game, id, "graveyard", { rule, reason });
  if (isA(characteristics, "creature") && (characteristics.toughness ?? 0) <= 0)
    return bury("704.5f", "toughness 0 or less");
  if (isA(characteristics, "planeswalker") && !counters.loyalty) return bury("704.5i", "no loyalty");
  if (isA(characteristics, "battle") && !counters.defense) {
    if (!hasSubtype(characteristics, "Siege")) return bury("704.5w", "no defense");
    if (!isBusy(game, id, () => true)) return bury("704.5v", "no defense");
  }
  if (hasSubtype(characteristics, "Aura") && !object.bestowed) {
    const obstacle =
      object.attachedTo === undefined
        ? "it isn't attached to anything"
        : attachmentObstacle(game.view, info, object.attachedTo);
    if (obstacle) return bury("704.5m", obstacle);
  }
  if (hasSubtype(characteristics, "Saga")) {
    const last = lastChapter(characteristics);
    const finished =
      last > 0 &&
      (counters.lore ?? 0) >= last &&
      !isBusy(game, id, (ability) => ability.kind === "triggered" && "chapters" in ability.trigger);
    if (finished)
      return { ...bury("704.5s", "its last chapter is done"), how: "sacrifice", player: characteristics.controller };
  }
  if (!isA(characteristics, "creature")) return undefined;
  if (object.damage >= (characteristics.toughness ?? 0))
    return { kind: "destroy", object: id, rule: "704.5g", reason: "lethal damage" };
  return object.deathtouched
    ? { kind: "destroy", object: id, rule: "704.5h", reason: "damage from a source with deathtouch" }
    : undefined;
}

/** The legend rule, the world rule, and one Role a player on each permanent. */
function surplus(game: Game, permanents: readonly ObjectInformation[]): GameEvent[] {
  const allBut = (
    group: readonly ObjectInformation[],
    kept: ObjectId | undefined,
    rule: string,
    reason: string,
  ): GameEvent[] =>
    group.length < 2
      ? []
      : group
          .filter(({ object }) => object.id !== kept)
          .map(({ object }) => zoneChange(game, object.id, "graveyard", { rule, reason }));
  const newest = (group: readonly ObjectInformation[]): ObjectId | undefined =>
    group.toSorted((first, second) => first.object.timestamp - second.object.timestamp).at(-1)?.object.id;
  const legends = permanents.filter(
    ({ object, characteristics }) =>
      characteristics.supertypes.includes("legendary") &&
      characteristics.name &&
      game.view.rulesOn(object.id, "ignores legend rule").length === 0,
  );
  const worlds = permanents.filter(({ characteristics }) => characteristics.supertypes.includes("world"));
  const [youngest, runnerUp] = worlds
    .map(({ object }) => object)
    .sort((first, second) => (second.arrivedAt ?? 0) - (first.arrivedAt ?? 0));
  const tied = youngest?.arrivedAt === runnerUp?.arrivedAt;
  const roles = permanents.filter(({ characteristics }) => characteristics.subtypes.includes("Role"));
  return [
    ...[
      ...Map.groupBy(
        legends,
        ({ characteristics }) => `${characteristics.controller} ${characteristics.name}`,
      ).values(),
    ].flatMap((group) => {
      const { controller: player, name } = (group[0] as ObjectInformation).characteristics;
      const kept = pickOne(
        game,
        { player, rule: "704.5j", prompt: () => `Which ${name} do you keep?` },
        offer(
          game,
          group.map(({ object }) => object.id),
        ),
      );
      return allBut(group, kept, "704.5j", "the legend rule");
    }),
    ...allBut(worlds, tied ? undefined : youngest?.id, "704.5k", "the world rule"),
    ...[
      ...Map.groupBy(
        roles,
        ({ object, characteristics }) => `${characteristics.controller} ${object.attachedTo}`,
      ).values(),
    ].flatMap((group) => allBut(group, newest(group), "704.5z", "a newer Role")),
  ];
}

function excessCounters(game: Game, { object: { id, counters } }: ObjectInformation): GameEvent[] {
  const pairs = Math.min(counters["+1/+1"] ?? 0, counters["-1/-1"] ?? 0);
  const limits = game.view
    .rulesOn(id, "counter limit")
    .map(({ rule }) => [rule.counter, (counters[rule.counter] ?? 0) - rule.max, "704.5r"] as const);
  return [["+1/+1", pairs, "704.5q"] as const, ["-1/-1", pairs, "704.5q"] as const, ...limits]
    .filter(([, amount]) => amount > 0)
    .map(([counter, amount, rule]) => ({ kind: "remove counters", object: id, counter, amount, rule }));
}

/** 704.6d. */
function commandersHome(game: Game): GameEvent[] {
  return [...objectsIn(game.view, "graveyard"), ...objectsIn(game.view, "exile")].flatMap(({ object }) => {
    if (!object.commander || object.commanderStays) return [];
    game.updateObject(object.id, { commanderStays: true });
    const asking = {
      player: object.owner,
      rule: "903.9a",
      prompt: (): string => `Put ${object.card.faces[0].name} into the command zone?`,
    };
    return confirm(game, asking) ? [zoneChange(game, object.id, "command", { rule: "704.6d" })] : [];
  });
}

/** The actions that nothing can replace or trigger on. */
function adjustments(game: Game, permanents: readonly ObjectInformation[]): (() => void)[] {
  const { view } = game;
  const found: (() => void)[] = [];
  const add = (rule: string, text: string, change: () => void): void => {
    found.push(() => {
      change();
      game.log("state-based", rule, () => text);
    });
  };
  for (const id of (["hand", "library", "graveyard", "exile"] as const).flatMap((zone) => game.state.zones[zone])) {
    const object = game.state.objects[id];
    const kind = object?.kind;
    if (object && kind !== "card" && !preparer(view, object))
      add(kind === "token" ? "704.5d" : "704.5e", `${nameOf(view, id)} ceases to exist.`, () =>
        removeObject(game, id, view),
      );
  }
  for (const dungeon of playersFrom(game.state).flatMap((player) => dungeonOf(game, player) ?? [])) {
    if (roomsAhead(dungeon).length > 0 || isBusy(game, dungeon.id, () => true)) continue;
    add("704.5t", `${nameOf(view, dungeon.owner)} completes ${dungeon.card.name}.`, () =>
      completeDungeon(game, dungeon),
    );
  }
  for (const info of permanents) {
    const { object, characteristics } = info;
    const { id } = object;
    const obstacle =
      object.attachedTo !== undefined &&
      (object.bestowed || !hasSubtype(characteristics, "Aura")) &&
      attachmentObstacle(view, info, object.attachedTo);
    const rule = hasSubtype(characteristics, "Equipment") && !isA(characteristics, "creature") ? "704.5n" : "704.5p";
    if (obstacle)
      add(rule, `${nameOf(view, id)} becomes unattached, because ${obstacle}.`, () =>
        game.updateObject(id, { attachedTo: undefined }),
      );
    if (game.player(characteristics.controller).speed === 0 && has(characteristics, "start your engines!")) {
      add(
        "704.5aa",
        `${nameOf(view, characteristics.controller)} starts their engines.`,
        () =>
          game.player(characteristics.controller).speed === 0 && designate(game, characteristics.controller, "speed"),
      );
    }
    const guards = !isA(characteristics, "battle")
      ? []
      : hasSubtype(characteristics, "Siege")
        ? opponentsOf(game.state, characteristics.controller)
        : [characteristics.controller];
    if (guards.length === 0 || guards.some((player) => player === object.protector)) continue;
    const asking = {
      player: characteristics.controller,
      rule: "310.11",
      prompt: (): string => `Who protects ${characteristics.name}?`,
    };
    add(object.protector === undefined ? "704.5x" : "704.5y", `${characteristics.name} gets a new protector.`, () =>
      game.updateObject(id, { protector: pickOne(game, asking, offer(game, guards)) }),
    );
  }
  return found;
}

/** 603.6e: an Aura's abilities that triggered as its host left can find the Aura in the graveyard. */
function followAuras(game: Game, events: readonly GameEvent[]): void {
  const auras = events.flatMap(({ rule, object }) => (rule === "704.5m" && object !== undefined ? [object] : []));
  if (auras.length === 0) return;
  const triggered = game.state.triggered.map((one) => {
    const next = auras.includes(one.context.source) ? game.state.departed[one.context.source]?.next : undefined;
    return next === undefined ? one : { ...one, context: { ...one.context, follow: [...one.context.follow, next] } };
  });
  game.update({ triggered });
}

/** Performs all that apply as one event (704.3), and says whether there were any. */
export function performStateBasedActions(game: Game): boolean {
  const permanents = objectsIn(game.view, "battlefield");
  const fatal = [...permanents.flatMap((info) => doom(game, info) ?? []), ...surplus(game, permanents)];
  const events = [
    ...playersFrom(game.state).flatMap((player) => losing(game, player)),
    ...fatal.filter((event) =>
      event.kind === "move"
        ? fatal.find((other) => other.kind === "move" && other.object === event.object) === event
        : !fatal.some((other) => other.kind === "move" && other.object === event.object),
    ),
    ...permanents.flatMap((info) => excessCounters(game, info)),
    ...commandersHome(game),
  ].filter((event) => !prohibition(game.view, event));
  const others = adjustments(game, permanents);
  for (const { object } of permanents) if (object.deathtouched) game.updateObject(object.id, { deathtouched: false });
  for (const player of playersFrom(game.state))
    if (game.player(player).drewFromNothing) game.updatePlayer(player, { drewFromNothing: false });
  const sorted = assignSectors(game, permanents);
  if (events.length === 0 && others.length === 0) return sorted;
  performEvents(game, events);
  followAuras(game, events);
  for (const adjust of others) adjust();
  applyImmediateRules(game);
  return true;
}
