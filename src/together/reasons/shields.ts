/** Protections that look as if they would stop something, and don't. */

import { describeAbility } from "../../cards/describe/index.ts";
import type { KeywordName } from "../../cards/index.ts";
import { partsOf } from "../../cards/visit.ts";
import { has, hasSubtype } from "../../core/characteristics.ts";
import { currentOrLastKnown, objectsIn, permanent } from "../../core/information.ts";
import { isProtected } from "../../core/protection.ts";
import { matchesEvent } from "../../core/query/patterns.ts";
import { type Entity, isPlayer, type ObjectId, type PastEvent, type State } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { listed } from "../../core/wording/names.ts";
import { termsIn } from "../../staging/terms.ts";
import type { Record, Timed } from "../games/record.ts";
import { layerSteps } from "../games/traits.ts";

import type { Piece } from "../staging.ts";
import type { Reason } from "./reason.ts";

/** One card's effect reaching an object or a player. */
interface Touch {
  readonly by: ObjectId;
  readonly entity: Entity;
  readonly before: State;
}

const HARMS: readonly PastEvent["kind"][] = ["move", "damage", "lose life", "add counters", "tap", "attach"];

function touchesIn(record: Record): Touch[] {
  const { played, events } = record;
  const byEvents = events.flatMap(({ what, before }): Touch[] => {
    const by = what.kind === "damage" ? what.source : what.cause;
    if (by === undefined || !HARMS.includes(what.kind) || !what.byEffect) return [];
    const chooser =
      what.kind === "move" && (what.how === "discard" || what.how === "sacrifice") ? what.player : undefined;
    return [what.was?.object.id ?? what.object ?? what.player, chooser].flatMap((entity) =>
      entity === undefined ? [] : [{ by, entity, before }],
    );
  });
  const byLayers = played.steps.flatMap(({ state }, at): Touch[] => {
    const before = played.steps[at - 1]?.state ?? played.start;
    if (state.changes === before.changes) return [];
    return objectsIn(View.of(state), "battlefield").flatMap(({ object, characteristics }) =>
      layerSteps(characteristics).flatMap(({ origin: { label, timestamp } }) =>
        typeof label === "string" || timestamp <= before.clock ? [] : [{ by: label, entity: object.id, before }],
      ),
    );
  });
  const byCopying = events.flatMap(({ what, before }): Touch[] => {
    if (what.kind !== "move") return [];
    const copied = what.arriving?.copied?.name;
    const model = objectsIn(View.of(before), "battlefield").find(
      ({ characteristics }) => characteristics.name === copied,
    );
    return model && what.was && what.from === "stack"
      ? [{ by: what.was.object.id, entity: model.object.id, before }]
      : [];
  });
  return [...byEvents, ...byLayers, ...byCopying];
}

const SHIELD_RULES = { hexproof: "702.11b", shroud: "702.18a", protection: "702.16b", ward: "702.21a" } as const;

function mentionsKeyword({ card }: Piece, name: KeywordName): boolean {
  return partsOf("card", card, "ability").some((ability) => ability.kind === "keyword" && ability.keyword === name);
}

function untargeted(record: Record, { by, entity, before }: Touch): Reason[] {
  const view = View.of(before);
  const actor = record.piece(by);
  const isThere = isPlayer(entity) || before.objects[entity]?.zone === "battlefield";
  if (!actor?.asked || !isThere || record.piece(entity) === actor) return [];
  const isTargeted = record.events.some(
    ({ what }) =>
      what.kind === "target" &&
      record.id(what.object ?? what.player) === record.id(entity) &&
      record.piece(what.source) === actor,
  );
  if (isTargeted) return [];
  const source = currentOrLastKnown(record.view, by);
  const controller = isPlayer(entity) ? entity : currentOrLastKnown(view, entity).characteristics.controller;
  const opposed = controller !== source.characteristics.controller;
  const applies = { hexproof: opposed, ward: opposed, shroud: true, protection: isProtected(view, entity, source) };
  const others = record.played.staging.pieces.filter((piece) => piece.asked && piece !== actor);
  const lead = `${record.name(by)} doesn't target ${record.name(entity)} here`;
  for (const shield of ["protection", "hexproof", "shroud", "ward"] as const) {
    const found = view
      .keywordsOn(entity, shield)
      .find(({ keyword, query }) => query.matches(source, keyword.filter ?? {}));
    if (!found || !applies[shield] || !others.some((piece) => mentionsKeyword(piece, shield))) continue;
    const words = describeAbility(found.keyword).replace(/^./, (first) => first.toLowerCase());
    const damages = record.events.some(({ what }) => what.kind === "damage" && (what.object ?? what.player) === entity);
    const harmless =
      shield === "protection" && !damages && !record.played.steps.some(({ kind }) => kind === "replacement");
    const text = `${lead}${harmless ? ` or deal damage to ${isPlayer(entity) ? record.name(entity) : "it"}` : ""}, so ${words} doesn't ${shield === "ward" ? "trigger" : "stop that"}.`;
    const rule = shield === "hexproof" && isPlayer(entity) ? "702.11c" : SHIELD_RULES[shield];
    return [
      {
        text,
        rules: ["115.10a", rule],
        point: `untargeted ${actor.id} ${shield}`,
        weight: 8.5,
        about: record.id(entity),
      },
    ];
  }
  return [];
}

/** What shields a player doesn't shield their permanents. */
function pastPlayersShield(record: Record, { by, entity, before }: Touch): Reason[] {
  const actor = record.asked(by);
  if (!actor || isPlayer(entity) || before.objects[entity]?.zone !== "battlefield") return [];
  const view = View.of(before);
  const { controller } = currentOrLastKnown(view, entity).characteristics;
  const isGiven = (shield: KeywordName): boolean =>
    view.keywordsOn(controller, shield).length > 0 &&
    view.keywordsOn(entity, shield).length === 0 &&
    record.played.staging.pieces.some((piece) => piece.asked && piece !== actor && mentionsKeyword(piece, shield));
  const shield = (["protection", "hexproof", "shroud"] as const).find(isGiven);
  if (!shield || actor.owner === controller) return [];
  const text = `${record.name(controller)} has ${shield}, but that doesn't cover the permanents that ${record.name(controller)} controls.`;
  const rules = [{ protection: "702.16b", hexproof: "702.11c", shroud: "702.18a" }[shield]];
  return [{ text, rules, point: "shields only the player", weight: 6.5, about: record.id(entity) }];
}

/** An asked card targets a permanent whose protection is from something else. */
function outsideProtection(record: Record, { what, before }: Timed<PastEvent>): Reason[] {
  if (what.kind !== "target" || what.object === undefined || before.objects[what.object]?.zone !== "battlefield")
    return [];
  const actor = record.asked(what.source);
  const shields = View.of(before).keywordsOn(what.object, "protection");
  const isOthers = record.played.staging.pieces.some(
    (piece) => piece.asked && piece !== actor && mentionsKeyword(piece, "protection"),
  );
  if (!actor || !isOthers || shields.length === 0) return [];
  const words = listed(shields.map(({ keyword }) => describeAbility(keyword).replace(/^P/, "p")));
  const isAbility = record.stacked.get(what.source)?.what.ability !== undefined;
  const text = `${record.name(what.object)} has ${words}, which doesn't cover ${record.name(what.source)}${isAbility ? "'s ability" : ""}.`;
  // That protection from spells leaves abilities out is the usual surprise.
  const isFromSpells = shields.some(({ keyword }) => termsIn("filter", keyword.filter).includes("kind: spell"));
  const weight = isAbility && isFromSpells ? 8.5 : 5.5;
  return [{ text, rules: ["702.16b"], point: "outside protection", weight, about: record.id(what.object) }];
}

function pastIndestructible(record: Record, { what }: Timed<PastEvent>): Reason[] {
  if (
    what.kind !== "move" ||
    what.from !== "battlefield" ||
    !what.was ||
    !has(what.was.characteristics, "indestructible")
  )
    return [];
  if (!record.played.staging.pieces.some((piece) => piece.asked && mentionsKeyword(piece, "indestructible"))) return [];
  const text = `Indestructible doesn't save ${record.name(what.object)}, because this isn't destruction.`;
  const isOwnDoing =
    record.piece(what.cause) === record.piece(what.object) || (what.cause !== undefined && !record.asked(what.cause));
  const isByCards =
    what.cause !== undefined ||
    layerSteps(what.was.characteristics).some(
      ({ origin: { label } }) =>
        typeof label !== "string" && record.asked(label) && record.piece(label) !== record.piece(what.object),
    ) ||
    Object.keys(what.was.object.counters).length > 0;
  return [
    {
      text,
      rules: ["702.12b"],
      point: "past indestructible",
      weight:
        isByCards && !isOwnDoing && (what.cause !== undefined || !hasSubtype(what.was.characteristics, "Aura")) ? 8 : 0,
      about: record.id(what.object),
    },
  ];
}

/** A permanent leaves although it has a regeneration shield. */
function pastRegeneration(record: Record, { what, before }: Timed<PastEvent>): Reason[] {
  if (what.kind !== "move" || what.from !== "battlefield" || !what.was) return [];
  const view = View.of(before);
  const destruction: PastEvent = { kind: "destroy", object: what.was.object.id, subject: what.was };
  const shield = before.replacements.find(
    ({ replacement, context, regeneration }) =>
      regeneration && matchesEvent(view.query(context), replacement.on, destruction),
  );
  const giver = record.played.staging.pieces.find(
    ({ asked, card }) => asked && termsIn("card", card).includes("do: regenerate"),
  );
  if (!shield || !giver || record.piece(what.cause) === giver) return [];
  const why =
    what.how === "destroy"
      ? `${what.cause === undefined ? "an effect" : record.name(what.cause)} doesn't allow regeneration`
      : "regeneration replaces only destruction";
  const text = `The regeneration shield doesn't save ${record.name(what.object)}, because ${why}.`;
  return [
    {
      text,
      rules: [what.how === "destroy" ? "701.19c" : "701.19a"],
      point: "past regeneration",
      weight: 9,
      about: record.id(what.object),
    },
  ];
}

/** An Aura or Equipment that was attached before its host gained shroud. */
function stillAttached(record: Record): Reason[] {
  return objectsIn(record.view, "battlefield").flatMap(({ object: { id, attachedTo } }) => {
    const [piece, host] = [record.asked(id), permanent(record.view, attachedTo)];
    const givers = host
      ? layerSteps(host.characteristics).flatMap(({ origin: { label } }) =>
          typeof label === "string" ? [] : (record.asked(label) ?? []),
        )
      : [];
    if (
      !piece ||
      !host ||
      !has(host.characteristics, "shroud") ||
      !givers.some((one) => one !== piece && mentionsKeyword(one, "shroud"))
    )
      return [];
    const text = `Shroud stops only targeting, so ${record.name(id)}, once attached, stays on.`;
    return [{ text, rules: ["702.18a"], point: "stays attached", weight: 6.5, about: record.id(host.object.id) }];
  });
}

/** An asked Aura or Equipment comes off a permanent that has protection from it. */
function shedAttachments(record: Record): Reason[] {
  const { start, end } = record.played;
  return start.zones.battlefield.flatMap((id) => {
    const [piece, host] = [record.asked(id), permanent(record.view, start.objects[id]?.attachedTo)];
    if (!piece || !host || end.objects[id]?.attachedTo !== undefined) return [];
    const isMoved = record.events.some(
      ({ what }) => what.kind === "move" && what.was?.object.id === id && what.partOf !== "state-based action",
    );
    const isOthers = record.played.staging.pieces.some(
      (one) => one.asked && one !== piece && mentionsKeyword(one, "protection"),
    );
    if (isMoved || !isOthers || !isProtected(record.view, host.object.id, currentOrLastKnown(View.of(start), id)))
      return [];
    const isAura = piece.card.faces[0].subtypes.includes("Aura");
    const text = `Protection from ${record.name(id)} means that it can't ${isAura ? "enchant" : "equip"} ${record.name(host.object.id)}, so it comes off.`;
    return [{ text, rules: [isAura ? "702.16c" : "702.16d"], point: "comes off", weight: 9, about: piece.id }];
  });
}

export function pastShields(record: Record): Reason[] {
  return [
    ...stillAttached(record),
    ...shedAttachments(record),
    ...touchesIn(record)
      .slice(0, 30)
      .flatMap((touch) => [...untargeted(record, touch), ...pastPlayersShield(record, touch)]),
    ...record.events
      .slice(0, 60)
      .flatMap((event) => [
        ...pastIndestructible(record, event),
        ...pastRegeneration(record, event),
        ...outsideProtection(record, event),
      ]),
  ];
}
