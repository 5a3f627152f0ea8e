/** Finds the replacement and prevention effects that apply to an event. */

import type { Ability, EventPattern, Replacement } from "../../cards/index.ts";
import { abilitiesOf, keywordsOf } from "../characteristics.ts";
import { isAttractionCard, transformed, turnedFaceUp } from "../components.ts";
import { currentInformation, currentOrLastKnown } from "../information.ts";
import { isProtected } from "../protection.ts";
import { matchesEvent } from "../query/patterns.ts";
import { keywordOf } from "../query/payments.ts";
import {
  type AbilityInstance,
  type Characteristics,
  type Context,
  contextOf,
  type GameEvent,
  type GameObject,
  type LastingReplacement,
  type MoveEvent,
  type ObjectId,
  type ObjectInformation,
  type PastEvent,
} from "../state.ts";
import { View } from "../view.ts";
import { asMoveOfCards } from "./components.ts";
import { isEntering } from "./kinds.ts";
import { asIfEntered } from "./zones.ts";

export interface ReplacementEffect {
  readonly key: string;
  /** The card that a player names to pick it. */
  readonly source: ObjectId;
  readonly replacement: Replacement;
  readonly context: Context;
  /** The static ability or keyword that it comes from. */
  readonly ability?: Ability;
  /** The name and the rule of a replacement effect that comes from the rules or from a keyword. */
  readonly label?: string;
  readonly rule?: string;
  readonly lasting?: LastingReplacement;
  /** However many simultaneous events it replaces, what it does instead happens once. */
  readonly oncePerBatch?: boolean;
}

/** Each look-ahead runs the layers anew, so it is kept for as long as the view that it started from. */
const lookedAhead = new WeakMap<View, Map<GameEvent, View>>();

/** The entering object as it would exist on the battlefield (614.12), and a view of the game with the object there. */
export function lookAhead(view: View, event: MoveEvent): { readonly view: View; readonly info: ObjectInformation } {
  const id = event.object;
  const known = lookedAhead.get(view) ?? new Map<GameEvent, View>();
  const ahead = known.get(event) ?? View.of(asIfEntered(view.state, event, currentOrLastKnown(view, id).object));
  lookedAhead.set(view, known.set(event, ahead));
  return { view: ahead, info: currentOrLastKnown(ahead, id) };
}

/** The event with its objects as replacement effects see them. */
export function proposed(view: View, event: GameEvent): PastEvent {
  const was = event.object === undefined ? undefined : currentOrLastKnown(view, event.object);
  const subject = isEntering(event) ? lookAhead(view, event).info : was;
  return {
    ...event,
    was,
    subject,
    origin: event.source === undefined ? undefined : currentOrLastKnown(view, event.source),
  };
}

function isAboutItself({ on }: Replacement): boolean {
  return (on.event === "move" || on.event === "transform") && on.object?.is === "self";
}

function fromAbility(
  info: ObjectInformation,
  instance: AbilityInstance,
  replacement: Replacement,
  x?: number,
): ReplacementEffect {
  const source = info.object.id;
  return {
    key: `${source}:${instance.key}`,
    source,
    replacement,
    context: { ...contextOf(info), x, keyword: keywordOf(instance) },
    ability: instance.from ?? instance.ability,
    label: instance.from?.keyword,
  };
}

function beforeTypeChanges(characteristics: Characteristics): Characteristics {
  const { step } = characteristics;
  return step && step.layer >= "4" ? beforeTypeChanges(step.before) : characteristics;
}

/** An object's abilities about its own move work wherever it is. One that is entering reads its spell's X (107.3m). */
function ownReplacements(event: PastEvent): ReplacementEffect[] {
  const { subject } = event;
  if (event.kind !== "move" || !subject) return [];
  const x = event.to === "battlefield" && event.from === "stack" ? event.was?.object.announced?.x : undefined;
  return abilitiesOf(subject.characteristics, "replacement")
    .filter(({ ability }) => isAboutItself(ability) && (!ability.zone || ability.zone === event.from))
    .filter(({ ability }) => !event.setup || ability.with.some(({ mod }) => mod !== "tapped"))
    .map((instance) => {
      const effect = fromAbility(subject, instance, instance.ability, x);
      if (event.to !== "battlefield") return effect;
      // 702.44a: sunburst pays no attention to effects that change types.
      const { characteristics } = subject;
      const entering = effect.label === "sunburst" ? beforeTypeChanges(characteristics) : characteristics;
      return { ...effect, context: { ...effect.context, entering } };
    });
}

function asIfTurned(
  { state }: View,
  object: GameObject,
  turn: (object: GameObject) => Partial<GameObject>,
): ObjectInformation {
  const objects = state.objects.with(object.id, { ...object, ...turn(object) });
  return currentOrLastKnown(View.of({ ...state, objects, layerInputs: {} }), object.id);
}

/** The face-down permanent as it would be face up. */
export function asIfFaceUp(view: View, object: GameObject): ObjectInformation {
  return asIfTurned(view, object, turnedFaceUp);
}

/** 701.27i, 708.11: the abilities that a permanent will have once it has turned over apply to its turning. */
function turningReplacements(view: View, { kind, was }: PastEvent): ReplacementEffect[] {
  if ((kind !== "turn face up" && kind !== "transform") || !was) return [];
  const info = kind === "transform" ? asIfTurned(view, was.object, transformed) : asIfFaceUp(view, was.object);
  return abilitiesOf(info.characteristics, "replacement")
    .filter(({ ability }) => ability.on.event === kind && (kind !== "transform" || isAboutItself(ability)))
    .map((instance) => fromAbility(info, instance, instance.ability));
}

/** The replacement effects that the rules attach to protection, counters and commanders. */
function intrinsicReplacements(view: View, event: PastEvent): ReplacementEffect[] {
  const found: ReplacementEffect[] = [];
  const affected = event.was ?? event.origin;
  if (!affected) return found;
  const { object } = affected;
  const add = (
    label: string,
    rule: string,
    replacement: Omit<Replacement, "on">,
    you = affected.characteristics.controller,
  ): void => {
    const context = { ...contextOf(affected), you };
    found.push({
      key: `${object.id}:${label}`,
      source: object.id,
      label,
      rule,
      context,
      oncePerBatch: label === "shield counter",
      replacement: { on: { event: event.kind }, ...replacement },
    });
  };
  const recipient = event.object ?? event.player;
  if (
    event.kind === "damage" &&
    event.origin &&
    recipient !== undefined &&
    isProtected(view, recipient, event.origin)
  ) {
    add("protection", "702.16e", { with: [{ mod: "prevent" }] });
  }
  if (!event.was) return found;
  const spend = (counter: string): Replacement["with"][number] & { mod: "instead" } => ({
    mod: "instead",
    effects: [{ do: "remove counters", on: "self", counter, amount: 1 }],
  });
  if (object.counters.shield && event.kind === "damage")
    add("shield counter", "122.1c", { with: [{ mod: "prevent", then: spend("shield").effects }] });
  if (object.counters.shield && event.kind === "destroy" && event.byEffect)
    add("shield counter", "122.1c", { with: [spend("shield")] });
  const withLife = object.announced?.by === undefined ? 0 : (object.announced.paidWithLife ?? 0);
  const isStartingLoyalty = event.kind === "add counters" && event.counter === "loyalty" && event.partOf === "entering";
  if (withLife > 0 && isStartingLoyalty) {
    const amount = -2 * withLife * keywordsOf(affected.characteristics, "compleated").length;
    if (amount < 0) add("compleated", "702.150a", { with: [{ mod: "add", amount }] });
  }
  if (object.counters.stun && event.kind === "untap") add("stun counter", "122.1d", { with: [spend("stun")] });
  if (event.kind !== "move") return found;
  if (object.counters.finality && event.from === "battlefield" && event.to === "graveyard")
    add("finality counter", "122.1h", { with: [{ mod: "zone", to: "exile" }] });
  const diverted =
    object.announced?.exileAfter === "graveyard"
      ? event.to === "graveyard"
      : event.to !== "exile" && event.to !== "battlefield";
  if (object.announced?.exileAfter && event.from === "stack" && diverted) {
    add("the way it was cast", object.announced.paid.flashback ? "702.34a" : "614.1a", {
      with: [{ mod: "zone", to: "exile" }],
    });
  }
  if (isAttractionCard(object) && !["battlefield", "exile", "command"].includes(event.to))
    add("being an Attraction", "718.6", { with: [{ mod: "zone", to: "command" }] }, object.owner);
  if (object.commander && (event.to === "hand" || event.to === "library")) {
    add("being a commander", "903.9b", { optional: true, with: [{ mod: "zone", to: "command" }] }, object.owner);
  }
  return found;
}

function standingReplacements(view: View, event: PastEvent): ReplacementEffect[] {
  const fromAbilities = view.working("replacement").flatMap(({ source, instance }) => {
    // 614.12: a permanent that is entering at the same time affects these counters only with an ability about itself.
    const late =
      event.kind === "add counters" &&
      event.newcomers !== undefined &&
      source >= event.newcomers &&
      instance.ability.on.object?.is !== "self";
    const info =
      instance.ability.on.event !== event.kind || late || isAboutItself(instance.ability)
        ? undefined
        : currentInformation(view, source);
    return info ? [fromAbility(info, instance, instance.ability)] : [];
  });
  const lasting = view.state.replacements.map(
    (one): ReplacementEffect => ({
      key: `effect@${one.timestamp}`,
      source: one.context.source,
      replacement: one.replacement,
      context: one.context,
      lasting: one,
      ...(one.regeneration && { label: "regeneration", rule: "701.19a" }),
    }),
  );
  const mayRegenerate =
    event.kind === "destroy" &&
    !event.noRegeneration &&
    view.rulesOn(event.object, "can't be regenerated").length === 0;
  return [...fromAbilities, ...lasting, ...intrinsicReplacements(view, event)].filter(
    (one) => mayRegenerate || !(one.lasting ?? one.replacement).regeneration,
  );
}

/** The replacement effects that apply to the event and haven't already been applied to it (614.5). */
export function replacementEffectsFor(view: View, event: PastEvent, spent: readonly string[]): ReplacementEffect[] {
  const all = event.setup
    ? isEntering(event)
      ? ownReplacements(event)
      : []
    : [...ownReplacements(event), ...turningReplacements(view, event), ...standingReplacements(view, event)];
  return all.filter(({ key, replacement, context }) => {
    if (spent.includes(key) || event.replacedBy?.includes(key)) return false;
    const query = view.query({ ...context, event });
    // A floor under a shared life total holds whichever teammate is losing the life.
    const on: EventPattern =
      replacement.on.player && replacement.with.some(({ mod }) => mod === "life floor")
        ? { ...replacement.on, player: { ref: "team", of: replacement.on.player } }
        : replacement.on;
    const cards = on.object?.kind === "card" ? asMoveOfCards(event) : undefined;
    return matchesEvent(query, on, cards ?? event) && (!replacement.if || query.holds(replacement.if));
  });
}
