/** Finding the triggered abilities that some events might trigger. */

import type { EventPattern, TriggeredAbility } from "../../cards/index.ts";
import { abilitiesOf } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentInformation, currentOrLastKnown } from "../information.ts";
import { looksBack, matchesShape, subjectOf } from "../query/patterns.ts";
import { keywordKey } from "../query/payments.ts";
import { type Context, contextOf, type DelayedTrigger, type ObjectInformation, type PastEvent } from "../state.ts";
import type { View } from "../view.ts";

export interface TriggerCandidate {
  readonly ability: TriggeredAbility;
  readonly key: string;
  readonly context: Context;
  /** The state in which it is tested: the one before the event, for an ability that looks back (603.10). */
  readonly view: View;
  readonly patterns: readonly EventPattern[];
  readonly delayed?: DelayedTrigger;
}

function patternsOf({ trigger }: TriggeredAbility): readonly EventPattern[] {
  if ("chapters" in trigger) return [{ event: "add counters", object: { is: "self" }, counter: "lore" }];
  if (!("on" in trigger)) return [];
  // 702.29d: cycling a card is discarding it, so "cycles or discards" triggers once.
  return trigger.on.some(({ how }) => how === "discard")
    ? trigger.on.filter(({ name }) => name !== "cycling")
    : trigger.on;
}

/** 400.7h: "when you cast it" finds the spell that the card became. */
function findingSpells(context: Context, patterns: readonly EventPattern[], events: readonly PastEvent[]): Context {
  if (!patterns.some(({ event, object }) => event === "cast" && object?.is)) return context;
  const spells = events.flatMap(({ kind, object }) => (kind === "cast" && object !== undefined ? [object] : []));
  return { ...context, follow: [...context.follow, ...spells] };
}

/** 603.10d: an ability that sees its own permanent change hands is still that of the player who lost it. */
function asControlledBefore(context: Context, events: readonly PastEvent[]): Context {
  const loss = events.find(
    (event) => event.kind === "action" && event.name === "lose control" && event.object === context.source,
  );
  return loss?.player === undefined ? context : { ...context, you: loss.player };
}

export function triggerCandidates(game: Game, events: readonly PastEvent[], before: View): TriggerCandidate[] {
  const found: TriggerCandidate[] = [];
  const add = (
    view: View,
    info: () => ObjectInformation,
    key: string,
    ability: TriggeredAbility,
    wanted: (pattern: EventPattern) => boolean,
  ): void => {
    const patterns = patternsOf(ability).filter(
      (pattern) => wanted(pattern) && events.some((event) => matchesShape(pattern, event)),
    );
    if (patterns.length === 0) return;
    const keyword = ability.name && { name: ability.name, key: keywordKey(key) };
    found.push({
      ability,
      key,
      view,
      patterns,
      context: { ...asControlledBefore(contextOf(info()), events), keyword },
    });
  };
  const lookingBack = events.some(
    (event) =>
      event.kind === "move" || looksBack({ event: event.kind, name: "name" in event ? event.name : undefined }),
  );
  for (const [view, back] of lookingBack
    ? ([
        [before, true],
        [game.view, false],
      ] as const)
    : ([[game.view, false]] as const)) {
    for (const { source, instance } of view.working("triggered")) {
      add(
        view,
        () => currentOrLastKnown(view, source),
        instance.key,
        instance.ability,
        (pattern) => looksBack(pattern) === back,
      );
    }
  }
  // 113.6k: an ability about its own object being cast, cycled, drawn or moved works wherever that happens.
  for (const event of events.filter(({ kind }) => ["cast", "activate", "move", "draw"].includes(kind))) {
    for (const info of [event.was, event.subject]) {
      if (!info || info.object.zone === "battlefield") continue;
      // Being the first spell cast this turn may have just given it an ability.
      const { characteristics } = event.kind === "cast" ? currentOrLastKnown(game.view, info.object.id) : info;
      for (const { key, ability } of abilitiesOf(characteristics, "triggered")) {
        const stillThere =
          ability.zone === info.object.zone && (info === event.was || currentInformation(game.view, info.object.id));
        if (stillThere) continue;
        const own = (pattern: EventPattern): boolean =>
          pattern.object?.is === "self" &&
          matchesShape(pattern, event) &&
          pattern.from !== "battlefield" &&
          subjectOf(pattern, event) === info;
        add(game.view, () => info, key, ability, own);
      }
    }
  }
  for (const delayed of game.state.delayed) {
    if (delayed.stepsAhead !== undefined && delayed.stepsAhead !== game.state.turn.ahead.length) continue;
    const patterns = patternsOf(delayed.ability);
    found.push({
      ability: delayed.ability,
      key: `delayed@${delayed.timestamp}`,
      view: game.view,
      patterns,
      context: findingSpells(delayed.context, patterns, events),
      delayed,
    });
  }
  return found;
}
