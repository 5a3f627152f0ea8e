/** A card's words as they apply to one game: with names for "this", "that" and "the target". */

import {
  describeCondition,
  describeEffects,
  describeFilter,
  describeTarget,
  type Context as Meanings,
} from "../../cards/describe/index.ts";
import { ours, type Quotation, quoteAbility, quoteMode } from "../../cards/describe/quotation.ts";
import type { Ability, Condition, EventPattern, Filter, Mode, Ref, TargetSpec } from "../../cards/index.ts";
import { currentOrLastKnown, type GameView } from "../information.ts";
import type { Query } from "../query/query.ts";
import type { Context, Entity } from "../state.ts";
import { nameOf, namesIn } from "./names.ts";

function meant(view: GameView, context: Context, ref: Ref): readonly Entity[] {
  const { event, part, memory, each, source } = context;
  if (typeof ref === "object") {
    if (ref.ref === "target") return part?.targets[ref.index] ?? [];
    if (ref.ref === "granter") return ref.id === undefined ? [] : [ref.id as Entity];
    return ref.ref === "saved" ? (memory.saved[ref.name]?.entities ?? []) : [];
  }
  const one: Partial<Record<typeof ref, Entity>> = {
    each,
    attached: currentOrLastKnown(view, source).object.attachedTo,
    "event object": event?.object,
    "event player": event?.player,
    "event source": event?.source,
    "event recipient": event?.object ?? event?.player,
  };
  return one[ref] === undefined ? [] : [one[ref]];
}

/** For a question, where "you" is the player who is asked. */
export function meanings(view: GameView, context: Context): Meanings {
  return {
    self: nameOf(view, context.source),
    known(ref) {
      const entities = meant(view, context, ref);
      return entities.length > 0 ? { text: namesIn(view, entities), plural: entities.length > 1 } : undefined;
    },
  };
}

/** For the story, which everyone reads, so "you" has a name too. */
export function told(view: GameView, context: Context, words: (meanings: Meanings) => string): string {
  const { self, known } = meanings(view, context);
  const you = nameOf(view, context.you);
  const text = words({ self, known: (ref) => (ref === "you" ? { text: you } : known?.(ref)) });
  return text.replace(/“[^”]*”|\byour\b/g, (found) => (found === "your" ? `${you}'s` : found));
}

/** What is true instead. Of several conditions that must all hold, only the first that fails is told. */
export function whyFalse(query: Query, condition: Condition): string {
  const part = condition.test === "and" ? condition.of.find((one) => !query.holds(one)) : undefined;
  if (part) return whyFalse(query, part);
  return told(query.view, query.context, (words) => describeCondition({ test: "not", of: condition }, words));
}

function abilityFollowed(view: GameView, context: Context): Ability | undefined {
  const { abilities } = currentOrLastKnown(view, context.source).characteristics;
  const own = abilities.find(({ ability, from }) => ability.kind === "spell" && !from);
  return context.ability?.definition ?? own?.ability;
}

/** The text of the spell or ability that is being cast, activated or resolved, or of one of its modes. */
export function textBeingFollowed(view: GameView, context: Context, mode = context.part?.mode): Quotation | undefined {
  const ability = abilityFollowed(view, context);
  if (ability && "modes" in ability && ability.modes && mode !== undefined)
    return modeInPlay(view, context, ability.modes.options, mode);
  return ability && quoteAbility(ability, nameOf(view, context.source));
}

export function modeInPlay(view: GameView, context: Context, modes: readonly Mode[], index: number): Quotation {
  const ability = abilityFollowed(view, context);
  const { effects = [], targets } = modes[index] ?? {};
  return (
    (ability && quoteMode(ability, nameOf(view, context.source), index, modes.length)) ??
    ours(describeEffects(effects, { ...meanings(view, context), targets }))
  );
}

/** "target creature blocking Wall of Corpses". That it is needed at all goes without saying by now. */
export function targetWanted(view: GameView, context: Context, spec: TargetSpec): string {
  return describeTarget({ ...spec, if: undefined }, meanings(view, context));
}

/** What an ability looks for in an event: "a noncreature spell", "a land Alice controls". */
export function objectWanted(view: GameView, context: Context, { event }: EventPattern, wanted: Filter): string {
  const noun = event === "cast" || event === "copy" ? "spell" : event === "draw" ? "card" : undefined;
  const kind = told(view, { ...context, event: undefined }, (words) => describeFilter(wanted, { ...words, noun }));
  const type = currentOrLastKnown(view, context.source).object.chosen["creature type"];
  return type ? kind.replace("the chosen creature type", `$& (${type})`) : kind;
}
