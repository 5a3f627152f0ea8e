/** What shields an object or player from being targeted, enchanted or equipped. */

import type { Filter, Keyword } from "../cards/index.ts";
import { abilitiesOf, hasSubtype, isA, keywordsOf } from "./characteristics.ts";
import { currentInformation, currentOrLastKnown, permanent } from "./information.ts";
import { areOpponents, playerAt } from "./players.ts";
import { includes } from "./query/query.ts";
import { Refusal } from "./refusal.ts";
import { contextOf, type Entity, isPlayer, type ObjectInformation } from "./state.ts";
import type { View } from "./view.ts";
import { nameOf } from "./wording/names.ts";
import * as phrases from "./wording/phrases/game.ts";
import { forbiddenBy } from "./wording/refusals/combat.ts";
import * as refusals from "./wording/refusals/game.ts";

/** 702.16: protection works for players and permanents. */
export function isProtected(view: View, entity: Entity, from: ObjectInformation): boolean {
  if (!isPlayer(entity) && !permanent(view, entity)) return false;
  return view.keywordsOn(entity, "protection").some(({ keyword, query }) => query.matches(from, keyword.filter ?? {}));
}

/**
 * Whether the quality is tested on the ability itself, as being an ability or having a controller is (702.16k). Other
 * qualities are tested on its source.
 */
function describesAbility({ kind, controller, ...others }: Filter): boolean {
  return (
    kind === "ability" ||
    kind === "activated" ||
    kind === "triggered" ||
    (controller !== undefined && Object.keys(others).length === 0)
  );
}

/** Why that spell or ability on the stack can't target the object or player, whatever its own text allows. */
export function targetingObstacle(view: View, targeter: ObjectInformation, entity: Entity): Refusal | undefined {
  const name = (): string => nameOf(view, entity);
  if (entity === targeter.object.id) return new Refusal(refusals.targetsItself(), "115.5");
  const source = targeter.object.ability ? currentOrLastKnown(view, targeter.object.ability.context.source) : targeter;
  if (view.rulesOn(entity, "can't be targeted").some(({ rule, query }) => query.matches(targeter, rule.by))) {
    return new Refusal(refusals.targetingForbidden(view, name(), targeter.object.id), "101.2", "601.2c");
  }
  const controller = isPlayer(entity) ? entity : permanent(view, entity)?.characteristics.controller;
  if (controller === undefined) return undefined;
  if (view.keywordsOn(entity, "shroud").length > 0) return new Refusal(refusals.hasShroud(name()), "702.18a", "601.2c");
  const against = (shield: "hexproof" | "protection"): Keyword | undefined =>
    view
      .keywordsOn(entity, shield)
      .find(({ keyword: { filter = {} }, query }) =>
        query.matches(describesAbility(filter) ? targeter : source, filter),
      )?.keyword;
  const hexproof = against("hexproof");
  const isExposed = view
    .rulesOn(entity, "targeted despite hexproof")
    .some(({ query }) => query.context.you === targeter.characteristics.controller);
  if (hexproof && !isExposed && areOpponents(view.state, controller, targeter.characteristics.controller)) {
    return new Refusal(
      refusals.hasHexproof(name(), hexproof),
      isPlayer(entity) ? "702.11c" : "702.11b",
      ...(hexproof.filter ? ["702.11d"] : []),
      "601.2c",
    );
  }
  const protection = against("protection");
  if (!protection) return undefined;
  return new Refusal(refusals.hasProtection(view, name(), protection, source.object.id), "702.16b", "601.2c");
}

/** 702.16n, 702.16p: whether it is attached already, and every protection against it says that it isn't removed. */
function isSpared(view: View, attachment: ObjectInformation, host: Entity): boolean {
  const info = permanent(view, host);
  const { attachedTo, timestamp } = attachment.object;
  if (!info || attachedTo !== host) return false;
  const query = view.query(contextOf(info));
  return abilitiesOf(info.characteristics, "keyword").every(
    ({ ability: { keyword, filter = {}, spares }, granted = 0 }) => {
      if (keyword !== "protection" || !query.matches(attachment, filter)) return true;
      if (spares === "Auras") return hasSubtype(attachment.characteristics, "Aura");
      // The effect of an Aura's static ability has that Aura's timestamp.
      if (spares === "this Aura") return timestamp === granted;
      const sameController = view.state.zones.battlefield.some(
        (id) =>
          view.state.objects[id]?.timestamp === granted &&
          permanent(view, id)?.characteristics.controller === attachment.characteristics.controller,
      );
      return spares === "already attached" && timestamp <= granted && sameController;
    },
  );
}

/** Why the Aura or Equipment can't be attached to it, in words that follow "because"; undefined if it can. */
export function attachmentObstacle(
  view: View,
  attachment: ObjectInformation,
  host: Entity,
  equips: "creature" | "planeswalker" = "creature",
): string | undefined {
  const { characteristics } = attachment;
  const info = isPlayer(host) ? undefined : currentInformation(view, host);
  if (isPlayer(host) ? playerAt(view.state, host).lost : !info) return phrases.hostIsGone();
  if (host === attachment.object.id) return phrases.attachedToItself();
  const reconfigures = keywordsOf(characteristics, "reconfigure").length > 0;
  if ((isA(characteristics, "creature") && !reconfigures) || isA(characteristics, "battle"))
    return phrases.cannotBeAttached();
  if (isProtected(view, host, attachment) && !isSpared(view, attachment, host))
    return phrases.hostHasProtection(view, host);
  const ban = view.rulesOn(host, "can't be host").find(({ rule, query }) => query.matches(attachment, rule.to));
  if (ban) return forbiddenBy(view, ban.query.context.source);
  if (hasSubtype(characteristics, "Aura")) {
    const query = view.query(contextOf(attachment));
    const unmet = keywordsOf(characteristics, "enchant").find(({ filter, players }) =>
      isPlayer(host)
        ? !(players && includes(query, players, host))
        : !(filter && includes(query, { ref: "all", filter }, host)),
    );
    if (keywordsOf(characteristics, "enchant").length === 0) return undefined;
    return unmet && phrases.enchantsOnly(unmet.filter);
  }
  const needs = hasSubtype(characteristics, "Equipment")
    ? equips
    : hasSubtype(characteristics, "Fortification")
      ? "land"
      : undefined;
  if (!needs) return phrases.notAnAttachment();
  return info?.object.zone === "battlefield" && isA(info.characteristics, needs)
    ? undefined
    : phrases.wrongTypeOfHost(view, host, needs);
}
