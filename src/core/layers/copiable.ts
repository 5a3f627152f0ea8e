/** Layer 1: the values that an object starts from, which are also what a copy of it gets (707.2). */

import { type Change, COLORS, type FaceDefinition, manaValueOf } from "../../cards/index.ts";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { isPermanentCard, printedCharacteristics } from "../characteristics.ts";
import { currentOrLastKnown } from "../information.ts";
import type { Query } from "../query/query.ts";
import { Unsupported } from "../refusal.ts";
import { type Characteristics, type GameObject, isObject, type State } from "../state.ts";
import { applyChange, layerOf } from "./changes.ts";

const FACE_DOWN: FaceDefinition = { ...BLANK_FACE, types: ["creature"], power: 2, toughness: 2 };
const WARDED: FaceDefinition = {
  ...FACE_DOWN,
  abilities: [{ kind: "keyword", keyword: "ward", cost: { mana: "{2}" } }],
};
const FACE_DOWN_FACES = { morph: FACE_DOWN, manifest: FACE_DOWN, disguise: WARDED, cloak: WARDED, hidden: BLANK_FACE };

const joinings = new WeakMap<readonly FaceDefinition[], Map<string, FaceDefinition>>();

/** 709.4, 709.5: these halves as one face. The types of a Room are there even if neither half is. */
function joined(faces: readonly FaceDefinition[], wanted: readonly number[] = [...faces.keys()]): FaceDefinition {
  const known = joinings.get(faces) ?? new Map<string, FaceDefinition>();
  joinings.set(faces, known);
  const halves = faces.filter((_, index) => wanted.includes(index));
  const whole = known.get(wanted.join()) ?? {
    ...BLANK_FACE,
    name: halves.map((face) => face.name).join(" // "),
    manaCost: halves.map((face) => face.manaCost).join(""),
    colors: COLORS.filter((color) => halves.some((face) => face.colors.includes(color))),
    types: [...new Set(faces.flatMap((face) => face.types))],
    subtypes: [...new Set(faces.flatMap((face) => face.subtypes))],
    abilities: halves.flatMap((face) => face.abilities),
    doors: faces.every(isPermanentCard) ? faces : undefined,
  };
  known.set(wanted.join(), whole);
  return whole;
}

/** Off the stack, or fused, a split card is both halves. */
function printedFace({ card, zone, face, fused }: GameObject): FaceDefinition {
  return card.layout === "split" && (zone !== "stack" || fused)
    ? joined(card.faces)
    : (card.faces[face] ?? card.faces[0]);
}

/** What copiable values come to for a permanent that is flipped, or has locked doors. Neither is copied. */
function asItStands(face: FaceDefinition, object: GameObject): FaceDefinition {
  if (face.doors && object.zone === "battlefield") return joined(face.doors, object.unlocked ?? []);
  return (object.flipped && face.flipped) || face;
}

interface Overlay {
  readonly face: FaceDefinition;
  readonly label: string | GameObject["id"];
  readonly timestamp: number;
}

const copying = new WeakMap<State["changes"], State["changes"]>();

/** Every object asks for these, so they are picked out once. */
function copyEffects({ changes: all }: State): State["changes"] {
  const found = copying.get(all) ?? all.filter(({ changes }) => changes.some(({ change }) => change === "become"));
  copying.set(all, found);
  return found;
}

/** Copy effects in timestamp order, then being face down (613.2). */
function overlays(state: State, object: GameObject): Overlay[] {
  const found: Overlay[] = object.copied
    ? [{ face: object.copied, label: "entering as a copy", timestamp: object.timestamp }]
    : [];
  for (const { changes, affects, context, timestamp } of copyEffects(state)) {
    if (!("fixed" in affects) || !affects.fixed.includes(object.id)) continue;
    for (const change of changes)
      if (change.change === "become") found.push({ face: change.face, label: context.source, timestamp });
  }
  if (object.faceDown)
    found.push({ face: FACE_DOWN_FACES[object.faceDown], label: "being face down", timestamp: object.timestamp });
  return found;
}

export function copiableValues(state: State, object: GameObject): FaceDefinition {
  return overlays(state, object).at(-1)?.face ?? printedFace(object);
}

/** The object's characteristics when layer 1 is done. */
export function startingCharacteristics(state: State, object: GameObject): Characteristics {
  let characteristics = printedCharacteristics(asItStands(printedFace(object), object), object.controller);
  // 712.6d: a transformed card keeps its front face's mana value. A copy of a back face has none.
  if (object.face === 1 && object.kind === "card" && object.card.layout === "transform")
    characteristics = { ...characteristics, manaValue: manaValueOf(object.card.faces[0].manaCost) };
  if (object.zone === "stack" && object.announced?.x)
    characteristics = { ...characteristics, manaValue: manaValueOf(characteristics.manaCost, object.announced.x) };
  if (!object.copied && !object.faceDown && state.changes.length === 0) return characteristics;
  for (const { face, label, timestamp } of overlays(state, object)) {
    const origin = { label, timestamp, changes: [{ change: "become", face } as const], waitedFor: [] };
    characteristics = {
      ...printedCharacteristics(asItStands(face, object), object.controller),
      step: { before: characteristics, layer: "1", origin },
    };
  }
  return characteristics;
}

function withException(query: Query, current: FaceDefinition, change: Change): FaceDefinition {
  const { ability: own, affected, source } = query.context;
  if (change.change === "keep ability")
    return own ? { ...current, abilities: [...current.abilities, own.definition] } : current;
  if (change.change === "keep colors") {
    const { object } = currentOrLastKnown(query.view, affected !== undefined && isObject(affected) ? affected : source);
    return withException(query, current, {
      change: "set colors",
      colors: copiableValues(query.view.state, object).colors,
    });
  }
  if (change.change === "rule" || change.change === "all creature types") {
    const defining = change.change === "rule" ? {} : { defining: true as const };
    return {
      ...current,
      abilities: [...current.abilities, { kind: "static", affects: "self", changes: [change], ...defining }],
    };
  }
  const changed = applyChange(query, printedCharacteristics(current, query.context.you), change, "except", 0);
  // 707.9d: setting a characteristic leaves behind the ability that defined it.
  const overridden = change.change.startsWith("set ") ? layerOf(change, true) : undefined;
  const abilities = changed.abilities
    .filter(
      ({ from, ability }) =>
        !from && !(overridden === "4" && ability.kind === "keyword" && ability.keyword === "changeling"),
    )
    .map((instance) => instance.ability)
    .filter((ability) => !(overridden === "5" && ability.kind === "keyword" && ability.keyword === "devoid"))
    .filter(
      (ability) =>
        !(
          ability.kind === "static" &&
          ability.defining &&
          ability.changes.some((own) => layerOf(own, true) === overridden)
        ),
    );
  const { name, manaCost, colors, supertypes, types, subtypes, power, toughness, loyalty, defense } = changed;
  return { name, manaCost, colors, supertypes, types, subtypes, power, toughness, loyalty, defense, abilities };
}

/** 707.9: a copy effect's exceptions become part of the copiable values. */
export function withExceptions(query: Query, face: FaceDefinition, except: readonly Change[] = []): FaceDefinition {
  if (except.length === 0) return face;
  if (face.doors) throw new Unsupported("The engine can't copy a Room with exceptions.");
  const changed = {
    ...except.reduce((current, change) => withException(query, current, change), face),
    prepareSpell: face.prepareSpell,
  };
  return face.flipped ? { ...changed, flipped: withExceptions(query, face.flipped, except) } : changed;
}
