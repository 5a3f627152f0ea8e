/** Layer 1: the values that an object starts from, which are also what a copy of it gets (707.2). */

import { type Change, COLORS, type FaceDefinition, manaValueOf } from "../../cards/index.ts";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { instancesOf, isPermanentCard, printedCharacteristics } from "../characteristics.ts";
import { currentOrLastKnown } from "../information.ts";
import type { Query } from "../query/query.ts";
import { Unsupported } from "../refusal.ts";
import {
  type AppliedChange,
  type Characteristics,
  type Component,
  componentsOf,
  type GameObject,
  isObject,
  type State,
} from "../state.ts";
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

const withInsets = new WeakMap<FaceDefinition, FaceDefinition>();

function faceUp({ card, face }: Component): FaceDefinition {
  const up = card.faces[face] ?? card.faces[0];
  if (card.layout !== "adventure") return up;
  const whole = withInsets.get(up) ?? { ...up, inset: card.faces[1]?.subtypes.includes("Omen") ? "Omen" : "Adventure" };
  withInsets.set(up, whole);
  return whole;
}

/** The card or token that the permanent entered as, before anything merged with it. A melded permanent has two. */
function originals(object: GameObject): readonly Component[] {
  return componentsOf(object).filter(({ merged }) => !merged);
}

function original(object: GameObject): Component {
  return (object.components && originals(object)[0]) ?? object;
}

/** Off the stack, or fused, a split card is both halves. */
function printedFace(object: GameObject): FaceDefinition {
  const own = original(object);
  if (own.card.layout === "split" && (object.zone !== "stack" || object.fused)) return joined(own.card.faces);
  return object.melded ?? faceUp(own);
}

/** The face that applies to a permanent that is flipped or has locked doors. Neither status is copiable. */
function asItStands(face: FaceDefinition, object: GameObject): FaceDefinition {
  if (face.doors && object.zone === "battlefield") return joined(face.doors, object.unlocked ?? []);
  return (object.flipped && face.flipped) || face;
}

interface Overlay {
  readonly face: FaceDefinition;
  readonly label: string | GameObject["id"];
  readonly timestamp: number;
  /** Set if the card merged with the permanent, on top or underneath. Such a card replaces none of its abilities. */
  readonly merges?: "top" | "bottom";
}

const copying = new WeakMap<State["changes"], State["changes"]>();

/** The copy effects in force. Every object needs them, so the list is cached. */
function copyEffects({ changes: all }: State): State["changes"] {
  const found = copying.get(all) ?? all.filter(({ changes }) => changes.some(({ change }) => change === "become"));
  copying.set(all, found);
  return found;
}

/** 731.2a: each merge is a copiable effect. A face-down card under a face-up one has no abilities of its own to give. */
function mergings(object: GameObject): Overlay[] {
  const found = componentsOf(object).flatMap((component): Overlay[] => {
    const { merged, faceDown } = component;
    const face = faceDown ? FACE_DOWN_FACES[faceDown] : faceUp(component);
    return merged
      ? [{ face, label: "mutating", timestamp: merged.timestamp, merges: merged.onTop ? "top" : "bottom" }]
      : [];
  });
  const { faceDown } = original(object);
  if (!faceDown || object.faceDown) return found;
  const timestamp = Math.min(...found.map((overlay) => overlay.timestamp));
  return [{ face: FACE_DOWN_FACES[faceDown], label: "being face down", timestamp }, ...found];
}

/** Copy effects and merges in timestamp order, then being face down (613.2). */
function overlays(state: State, object: GameObject): Overlay[] {
  const found: Overlay[] = object.components ? mergings(object) : [];
  for (const { changes, affects, context, timestamp } of copyEffects(state)) {
    if (!("fixed" in affects) || !affects.fixed.includes(object.id)) continue;
    for (const change of changes)
      if (change.change === "become") found.push({ face: change.face, label: context.source, timestamp });
  }
  if (object.components) found.sort((first, second) => first.timestamp - second.timestamp);
  if (object.copied) found.unshift({ face: object.copied, label: "entering as a copy", timestamp: object.timestamp });
  if (object.faceDown)
    found.push({
      face: object.faceDownAs ?? FACE_DOWN_FACES[object.faceDown],
      label: "being face down",
      timestamp: object.timestamp,
    });
  return found;
}

/** 702.140e: the top face's values, with the abilities of both faces. */
function stacked(top: FaceDefinition, under: FaceDefinition): FaceDefinition {
  const whole = { ...top, abilities: [...top.abilities, ...under.abilities] };
  if (!top.flipped && !under.flipped) return whole;
  return { ...whole, flipped: stacked(top.flipped ?? top, under.flipped ?? under) };
}

export function copiableValues(state: State, object: GameObject): FaceDefinition {
  return overlays(state, object).reduce((values, { face, merges }) => {
    if (!merges) return face;
    return merges === "top" ? stacked(face, values) : stacked(values, face);
  }, printedFace(object));
}

/** Abilities keep their keys through a merge, so that a limit on their use still holds. */
function overlaid(before: Characteristics, object: GameObject, overlay: Overlay): Characteristics {
  const { label, timestamp, merges } = overlay;
  const face = asItStands(overlay.face, object);
  const own = printedCharacteristics(face, object.controller);
  const change: AppliedChange = merges
    ? { change: "merge", face, onTop: merges === "top" }
    : { change: "become", face: overlay.face };
  const step = { before, layer: "1", origin: { label, timestamp, changes: [change], waitedFor: [] } } as const;
  if (!merges) return { ...own, step };
  const added = instancesOf(face.abilities, `${face.name}@${timestamp}`);
  return merges === "top"
    ? { ...own, abilities: [...added, ...before.abilities], step }
    : { ...before, abilities: [...before.abilities, ...added], step };
}

/** The object's characteristics when layer 1 is done. */
export function startingCharacteristics(state: State, object: GameObject): Characteristics {
  let characteristics = printedCharacteristics(asItStands(printedFace(object), object), object.controller);
  // 712.6d, 713.5c: a back face has the mana value of the front faces. A copy of a back face has none.
  const { face, kind, card } = original(object);
  if (object.melded || (face === 1 && kind === "card" && card.layout === "transform")) {
    const costs = originals(object).map((one) => one.card.faces[0].manaCost);
    characteristics = { ...characteristics, manaValue: manaValueOf(costs.join("")) };
  }
  if (object.zone === "stack" && object.announced?.x)
    characteristics = { ...characteristics, manaValue: manaValueOf(characteristics.manaCost, object.announced.x) };
  if (!object.copied && !object.faceDown && !object.components && state.changes.length === 0) return characteristics;
  return overlays(state, object).reduce((before, overlay) => overlaid(before, object, overlay), characteristics);
}

function withException(query: Query, current: FaceDefinition, change: Change): FaceDefinition {
  const { ability: own, affected, source } = query.context;
  if (change.change === "keep ability")
    return own ? { ...current, abilities: [...current.abilities, own.definition] } : current;
  if (change.change === "keep other abilities") {
    const { abilities } = copiableValues(query.view.state, currentOrLastKnown(query.view, source).object);
    const others = abilities.filter((one) => one.kind !== "replacement" || !one.with.some(({ mod }) => mod === "copy"));
    return { ...current, abilities: [...current.abilities, ...others] };
  }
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
    inset: face.inset,
  };
  return face.flipped ? { ...changed, flipped: withExceptions(query, face.flipped, except) } : changed;
}
