/** Reasons from damage, and from when it is checked. */

import { has, isA } from "../../core/characteristics.ts";
import { currentOrLastKnown } from "../../core/information.ts";
import { isProtected } from "../../core/protection.ts";
import { type Characteristics, type Entity, isPlayer, type PastEvent } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import type { Trial } from "../games/contrast.ts";
import type { Record, Timed } from "../games/record.ts";
import { layerSteps } from "../games/traits.ts";
import { ALICE, BOB, fightsItOut, playerName } from "../staging.ts";
import type { Maybe } from "./reason.ts";

function ofOneBlow(record: Record, { what, before }: Timed<PastEvent>): Maybe[] {
  if (what.kind !== "damage") return [];
  const view = View.of(before);
  const source = (what.origin ?? currentOrLastKnown(view, what.source)).characteristics;
  const givers = layerSteps(source).flatMap(({ layer, origin: { label } }) =>
    layer === "6" && typeof label !== "string" ? [label] : [],
  );
  const takesTwo = new Set([what.source, what.cause, ...givers].flatMap((id) => record.asked(id) ?? [])).size > 1;
  const victim = what.object === undefined ? undefined : currentOrLastKnown(view, what.object).characteristics;
  const toughness = victim && isA(victim, "creature") ? (victim.toughness ?? 0) : 0;
  const after =
    what.object !== undefined && record.played.end.objects[what.object]
      ? currentOrLastKnown(record.view, what.object)
      : undefined;
  const tramplesOver = record.events.some(
    ({ what: one }) => one.kind === "damage" && one.source === what.source && one.combat && one.object === undefined,
  );
  const isDeadly = takesTwo && has(source, "deathtouch") && what.amount < toughness && !after;
  const about = what.object === undefined ? undefined : record.id(what.object);
  const isSpell = before.objects[what.source]?.zone === "stack";
  const isDuel =
    record.asked(what.source) !== undefined &&
    (record.asked(what.object) ?? record.piece(what.source)) !== record.piece(what.source);
  const isLethal = toughness > 0 && (what.amount >= toughness || has(source, "deathtouch"));
  const strikesBack = record.events.some(({ what: one }) => one.kind === "damage" && one.source === what.object);
  const strikesFirst = (one: Characteristics): boolean => has(one, "first strike") || has(one, "double strike");
  return [
    (isDuel || takesTwo) &&
      isLethal &&
      victim &&
      has(victim, "indestructible") &&
      after &&
      record.asked(what.object) && {
        text: `Indestructible keeps ${record.name(after.object.id)} from being destroyed by ${what.amount < toughness || has(source, "deathtouch") ? "damage, even with deathtouch" : "lethal damage"}.`,
        rules: ["702.12b"],
        point: "shrugs it off",
        weight: 8,
        about,
      },
    (isDuel || takesTwo) &&
      what.combat &&
      isLethal &&
      !after &&
      !strikesBack &&
      strikesFirst(source) &&
      victim &&
      !strikesFirst(victim) &&
      what.object !== undefined && {
        text: `${record.name(what.source)} strikes first${what.amount < toughness ? " with deathtouch" : ""}, so ${record.name(what.object)} dies before it can deal damage.`,
        rules: ["702.7b", ...(what.amount < toughness ? ["702.2b"] : [])],
        point: "strikes first",
        weight: what.amount < toughness || has(victim, "deathtouch") ? 9 : 0,
        about,
      },
    (isDeadly ? !what.combat : isDuel && has(source, "deathtouch") && what.amount < toughness && !after) && {
      text: "Deathtouch makes any damage lethal, in combat or not.",
      rules: ["702.2b"],
      point: "deathtouch",
      weight: what.combat ? 6 : 8.5,
      about,
    },
    isDeadly &&
      what.combat &&
      has(source, "trample") &&
      tramplesOver && {
        text: "With deathtouch 1 damage is lethal, so the rest can trample over.",
        rules: ["702.2c", "702.19b"],
        point: "deathtouch and trample",
        weight: 9.5,
        about,
      },
    takesTwo &&
      has(source, "lifelink") &&
      !what.combat && {
        text: "Lifelink works on any damage, in combat or not.",
        rules: ["702.15b"],
        point: "lifelink",
        weight: 0,
      },
    after &&
      isSpell &&
      record.asked(what.source) &&
      record.asked(what.object) &&
      what.amount >= toughness &&
      toughness > 0 &&
      after.object.damage > 0 &&
      (after.characteristics.toughness ?? 0) > after.object.damage && {
        text: `${record.name(after.object.id)} is ${victim?.power}/${toughness} when the damage is dealt, but survives: damage is checked only after ${record.name(what.source)} has finished resolving, and by then it has grown.`,
        rules: ["704.3", "704.5g"],
        point: "grows in time",
        weight: 9.5,
        about,
      },
  ];
}

/** Damage that is prevented makes no event, so it is read from the step that tells of it. */
function ofPrevention(record: Record): Maybe[] {
  return record.played.steps.map(({ topic, state, before }): Maybe => {
    if (topic !== "protection") return false;
    const view = View.of(state);
    const names = (entity: Entity): string =>
      isPlayer(entity) ? playerName(entity) : currentOrLastKnown(view, entity).characteristics.name;
    const shielded = [...state.zones.battlefield, ALICE, BOB].find(
      (entity) => view.keywordsOn(entity, "protection").length > 0 && before?.includes(` to ${names(entity)}`),
    );

    const top = state.zones.stack.at(-1);
    const isUntargeted =
      shielded !== undefined &&
      top !== undefined &&
      !state.objects[top]?.announced?.parts.some(({ targets }) => targets.flat().includes(shielded)) &&
      isProtected(view, shielded, currentOrLastKnown(view, top));
    const { staging } = record.played;
    const isDuel = fightsItOut(staging);
    const whom = shielded === undefined ? "" : ` to ${record.name(shielded)}`;
    const text = `Protection prevents the damage${whom}${isUntargeted ? `, even though ${record.name(top)} doesn't target ${shielded !== undefined && isPlayer(shielded) ? playerName(shielded) : "it"}` : ""}.`;
    return {
      text,
      rules: ["702.16e"],
      point: "protection prevents",
      weight: isUntargeted && record.asked(top) ? 8.5 : isDuel ? 7 : 0,
    };
  });
}

export function ofDamage({ record }: Trial): Maybe[] {
  return [...record.events.slice(0, 60).flatMap((event) => ofOneBlow(record, event)), ...ofPrevention(record)];
}
