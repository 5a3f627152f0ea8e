/** Resolving the top of the stack (608). */

import type { Body } from "../cards/index.ts";
import { expandKeyword } from "../cards/keywords/expand.ts";
import { partsOf } from "../cards/visit.ts";
import { recordAnnouncement } from "./casting/announce.ts";
import { bodyOf, legalTargets, specsOf, stackContext, stillInGroup, textOf } from "./casting/targets.ts";
import { has, hasSubtype, isPermanentCard, lastChapter } from "./characteristics.ts";
import { isStillAttackable } from "./combat/participants.ts";
import { addToTally, resolutionContext } from "./context.ts";
import { addChange, changeOnArrival } from "./effects/lasting.ts";
import { ascend } from "./events/immediate.ts";
import { zoneChange } from "./events/kinds.ts";
import { applyImmediateRules, performEvents } from "./events/perform-events.ts";
import { removeObject } from "./events/zones.ts";
import type { Game } from "./game.ts";
import { currentOrLastKnown, permanent } from "./information.ts";
import { concludeKeyword, followKeywordInstructions } from "./keywords/resolving.ts";
import { KEYWORD_COUNTERS } from "./layers/sources.ts";
import { isMutating, mergeWith } from "./mutate.ts";
import { targetsOf } from "./query/filters.ts";
import { tallyKey } from "./query/query.ts";
import type { Arriving } from "./state/event.ts";
import { isObject } from "./state/ids.ts";
import type { GameObject } from "./state/object.ts";
import {
  type AbilityInstance,
  contextOf,
  type KeptAbilities,
  type ObjectId,
  type ObjectInformation,
  type Part,
  type StackedAbility,
} from "./state.ts";
import { whyFalse } from "./wording/in-play.ts";
import { nameOf } from "./wording/names.ts";
import { resolvesWithoutMutating } from "./wording/story/components.ts";
import * as story from "./wording/story/game.ts";

/** 608.2b: the parts with their illegal targets left out. */
function recheckTargets(game: Game, info: ObjectInformation, body: Body): readonly Part[] {
  const { id, announced } = info.object;
  return (announced?.parts ?? []).map((part) => {
    const targets: Part["targets"][number][] = [];
    for (const [index, spec] of specsOf(body, part).entries()) {
      const chosen = part.targets[index] ?? [];
      const grouped = stillInGroup(game, id, spec, part, index);
      // Nothing can be known to be attached to an illegal target.
      const host = spec.objects?.attachedTo;
      const lostHost = typeof host === "object" && host.ref === "target" && targets[host.index]?.length === 0;
      const legal =
        chosen.length > 0 && !lostHost ? legalTargets(game, id, spec, part).filter((one) => grouped.includes(one)) : [];
      const lost = chosen.filter((entity) => !legal.includes(entity));
      if (lost.length > 0)
        game.log("near miss", "608.2b", () => story.targetIsIllegal(game.view, lost, id), { topic: "illegal target" });
      targets.push(chosen.filter((entity) => legal.includes(entity)));
    }
    return { ...part, targets };
  });
}

export function leaveStack(game: Game, { object, characteristics }: ObjectInformation, resolved: boolean): void {
  const { id } = object;
  if (game.state.objects[id]?.zone !== "stack") return;
  if (object.ability) {
    removeObject(game, id, game.view);
    applyImmediateRules(game);
  } else if (!resolved) performEvents(game, [zoneChange(game, id, "graveyard", { rule: "608.2b" })]);
  else if (hasSubtype(characteristics, "Omen"))
    performEvents(game, [
      zoneChange(game, id, "library", { how: "resolve", arriving: { position: "shuffled" }, rule: "721.3d" }),
    ]);
  else if (hasSubtype(characteristics, "Adventure") && object.card.layout === "adventure") {
    const context = stackContext(game, id);
    const exiled = performEvents(game, [zoneChange(game, id, "exile", { how: "resolve", rule: "716.3d" })]).flatMap(
      (event) => (event.kind === "move" && event.to === "exile" ? event.object : []),
    );
    const [front] = object.card.faces;
    addChange(
      game,
      context,
      { fixed: exiled },
      [{ change: "rule", rule: "may play", spell: { name: front.name } }],
      "forever",
    );
  } else performEvents(game, [zoneChange(game, id, "graveyard", { how: "resolve" })]);
}

/** 702.190b: a creature cast with sneak enters tapped, attacking whatever the returned attacker was attacking. */
function sneaking(game: Game, { announced }: GameObject): Arriving {
  if (!announced?.paid.sneak) return {};
  const returned = announced.memory.saved.attacker?.entities.find(isObject);
  const attacked = returned === undefined ? undefined : currentOrLastKnown(game.view, returned).object.attacking;
  return {
    tapped: true,
    attacking: attacked !== undefined && isStillAttackable(game.view, attacked) ? attacked : undefined,
  };
}

/** 400.7b: what static abilities have granted the spell, of the abilities that function on the battlefield. */
function grantedForBattlefield(game: Game, { characteristics }: ObjectInformation): AbilityInstance[] {
  return characteristics.abilities.filter(({ ability, from, granted }) => {
    if (from || granted === undefined || game.state.changes.some(({ timestamp }) => timestamp === granted))
      return false;
    if (ability.kind !== "keyword") return true;
    return (
      KEYWORD_COUNTERS.includes(ability.keyword) ||
      partsOf("abilities", expandKeyword(ability), "zone").includes("battlefield")
    );
  });
}

function enter(game: Game, info: ObjectInformation, parts: readonly Part[]): void {
  const { object } = info;
  const granted = grantedForBattlefield(game, info);
  const gain: KeptAbilities = {
    change: "gain",
    abilities: granted.map(({ ability }) => ability),
    keys: granted.map(({ key }) => key),
  };
  const kept = granted.length > 0 && {
    changes: [{ ...changeOnArrival(game, stackContext(game, object.id), object.id, []), changes: [gain] }],
  };
  const arriving = {
    controller: object.controller,
    attachedTo: parts[0]?.targets[0]?.[0],
    ...sneaking(game, object),
    ...kept,
  };
  const [arrival] = performEvents(game, [zoneChange(game, object.id, "battlefield", { how: "resolve", arriving })]);
  const entered = permanent(game.view, arrival?.object);
  if (entered && object.announced?.afterwards)
    game.engine.perform(
      game,
      resolutionContext(game, { ...contextOf(entered), you: object.controller }),
      object.announced.afterwards,
    );
  if (game.state.objects[object.id])
    performEvents(game, [zoneChange(game, object.id, "graveyard", { rule: "608.3e" })]);
}

/** 702.140b, 702.140c. */
function resolveMutating(game: Game, info: ObjectInformation, parts: readonly Part[]): void {
  const name = nameOf(game.view, info.object.id);
  const host = parts[0]?.targets[0]?.find(isObject);
  if (host === undefined) {
    game.log("resolve", "702.140b", () => resolvesWithoutMutating(name));
    enter(game, info, []);
    return;
  }
  game.log("resolve", "608.1", () => story.resolves(name));
  mergeWith(game, info, host);
}

function followInstructions(game: Game, id: ObjectId, body: Body, parts: readonly Part[]): void {
  const shared = resolutionContext(game, stackContext(game, id));
  const info = currentOrLastKnown(game.view, id);
  const since = game.state.history.length;
  for (const part of parts.length > 0 ? parts : [{ targets: [] }]) {
    const effects = textOf(body, part)?.effects ?? [];
    game.engine.perform(game, { ...shared, part: part.targets.length > 0 ? part : shared.part }, effects);
  }
  followKeywordInstructions(game, info, shared);
  concludeKeyword(game, info, shared, since);
}

/** 608.2p: what waits for an ability to resolve triggers once it has. */
function noteFinalChapter(game: Game, { definition, context }: StackedAbility): void {
  if (definition.kind !== "triggered" || !("chapters" in definition.trigger)) return;
  const last = lastChapter(currentOrLastKnown(game.view, context.source).characteristics);
  if (context.event?.chapter === last)
    performEvents(game, [{ kind: "action", name: "finish a final chapter", object: context.source }]);
}

export function resolveTop(game: Game, id: ObjectId): void {
  const info = currentOrLastKnown(game.view, id);
  const name = nameOf(game.view, id);
  const definition = info.object.ability?.definition;
  const condition = definition?.kind === "triggered" ? definition.if : undefined;
  if (condition && !game.query(stackContext(game, id)).holds(condition)) {
    game.log(
      "near miss",
      "603.4",
      () => story.interveningIfFails(name, whyFalse(game.query(stackContext(game, id)), condition)),
      { topic: "unmet condition" },
    );
    leaveStack(game, info, false);
    return;
  }
  const body = bodyOf(info);
  const parts = recheckTargets(game, info, body);
  if (isMutating(info.object)) {
    resolveMutating(game, info, parts);
    return;
  }
  const persists = definition?.kind === "triggered" && definition.alwaysResolves;
  if (!persists && targetsOf(info).length > 0 && parts.every((part) => part.targets.flat().length === 0)) {
    if (!info.object.bestowed) {
      game.log("near miss", "608.2b", () => story.noLegalTargetLeft(name), { topic: "illegal target" });
      leaveStack(game, info, false);
      return;
    }
    game.updateObject(id, { bestowed: false });
    recordAnnouncement(game, id, { parts: [] });
    game.log("event", "702.103e", () => story.bestowedResolvesAsCreature(name));
  }
  game.log("resolve", "608.1", () => story.resolves(name));
  if (info.object.ability)
    addToTally(game, tallyKey("resolved", info.object.ability.context.source, info.object.ability.key));
  if (!definition && isPermanentCard(info.characteristics)) enter(game, info, parts);
  else {
    if (has(info.characteristics, "ascend")) ascend(game, info);
    followInstructions(game, id, body, parts);
    leaveStack(game, info, true);
    if (info.object.ability) noteFinalChapter(game, info.object.ability);
  }
}
