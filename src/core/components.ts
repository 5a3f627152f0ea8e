/** The cards and tokens that represent a melded or merged permanent, and turning them over (713, 731). */

import { isPermanentCard } from "./characteristics.ts";
import { type Component, componentsOf, type GameObject } from "./state.ts";

/** The part of an object that is one card or token. */
export function asComponent({ key, kind, card, owner, commander, face, faceDown }: Component): Component {
  return { key, kind, card, owner, commander, face, faceDown };
}

/** 731.2a, 731.2d, 731.2e, 903.3c: what a permanent is when these represent it, topmost first. */
export function representedBy(components: readonly Component[]): Partial<GameObject> {
  const [top] = components;
  if (!top) return {};
  const { kind, card, face, faceDown } = top;
  return { kind, card, face, faceDown, commander: components.some(({ commander }) => commander), components };
}

/** 718.6: it has the back of an Attraction, whatever it has become. */
export function isAttractionCard({ kind, card }: Pick<GameObject, "kind" | "card">): boolean {
  return kind === "card" && card.faces[0].subtypes.includes("Attraction");
}

export function isDoubleFaced({ card }: Component): boolean {
  return card.layout === "transform" || card.layout === "modal";
}

/** 701.27d, 701.27e, 712.12a. */
export function hasFaceToTurnTo(component: Component): boolean {
  const other = component.card.faces[1 - component.face];
  return isDoubleFaced(component) && !component.faceDown && other !== undefined && isPermanentCard(other);
}

/** 701.40g, 731.2g: a permanent can't be turned face up this way if it is, or contains, an instant or sorcery card. */
export function canTurnFaceUp(object: GameObject): boolean {
  return object.faceDown !== undefined && componentsOf(object).every(({ card }) => isPermanentCard(card.faces[0]));
}

/** 708.2b, 712.13, 713.7, 731.2j. */
export function canTurnFaceDown(object: GameObject): boolean {
  return !object.faceDown && componentsOf(object).every((one) => !isDoubleFaced(one) && one.card.layout !== "meld");
}

function withEach(object: GameObject, change: (component: Component) => Partial<Component>): Partial<GameObject> {
  return object.components
    ? representedBy(object.components.map((one) => ({ ...one, ...change(one) })))
    : change(object);
}

/** 731.2i: every component that can transform does. */
export function transformed(object: GameObject): Partial<GameObject> {
  return withEach(object, (component) => (hasFaceToTurnTo(component) ? { face: 1 - component.face } : {}));
}

/** 731.2f. */
export function turnedFaceUp(object: GameObject): Partial<GameObject> {
  return { ...withEach(object, () => ({ faceDown: undefined })), faceDownAs: undefined };
}

/** 731.2f. */
export function turnedFaceDown(object: GameObject): Partial<GameObject> {
  return withEach(object, ({ faceDown = "morph" }) => ({ faceDown }));
}
