/** What a face's text does, in the broad terms that a precondition asks about. */

import type { Ability, EventPattern } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { somePart } from "../../cards/visit.ts";
import { filterOf } from "../../staging/filters.ts";
import { COMBAT, isOwnArrival } from "../../staging/mentions.ts";
import { type Term, termsIn, usesAny } from "../../staging/terms.ts";
import type { Trait } from "./api.ts";

type Test = (ability: Ability) => boolean;

const using =
  (...terms: readonly Term[]): Test =>
  (ability) =>
    usesAny(termsIn("ability", ability), terms);

const triggersOn =
  (test: (pattern: EventPattern) => boolean): Test =>
  (ability) =>
    ability.kind === "triggered" && "on" in ability.trigger && ability.trigger.on.some(test);

const onItself =
  (test: Test): Test =>
  (ability) =>
    ability.kind === "static" && ability.affects === "self" && test(ability);

const moves =
  (itself: boolean): Test =>
  (ability) =>
    ability.kind !== "activated" &&
    somePart("ability", ability, {
      effect: (effect) =>
        (effect.do === "move" || effect.do === "sacrifice" || effect.do === "destroy") &&
        (effect.what === "self") === itself,
    });

/** Whether it has a trigger with no condition for exactly this event. */
const alwaysTriggersOn =
  (pattern: EventPattern): Test =>
  (ability) =>
    ability.kind === "triggered" &&
    !(ability.if || ability.zone || ability.oncePerTurn) &&
    triggersOn((one) => same(one, pattern))(ability);

export const TRAITS: Readonly<Record<Trait, Test>> = {
  "changes its own cost": onItself(using("rule: costs less", "rule: costs more", "rule: takes no mana")),
  "can't be countered": onItself(using("rule: can't be countered")),
  "triggers when cast": triggersOn((pattern) => pattern.event === "cast" && isOwnArrival(pattern)),
  "triggers in combat": triggersOn(({ event }) => ["attack", "block", "blocked", "damage"].includes(event)),
  // The triggers that a keyword such as suspend stands for are on no line of the card.
  "triggers in exile": (ability) =>
    ability.oracleLines !== undefined &&
    ability.kind === "triggered" &&
    (ability.zone === "exile" || using("event: remove counters")(ability)),
  "triggers on your lands": alwaysTriggersOn({
    event: "move",
    to: "battlefield",
    object: { types: ["land"], controller: "you" },
  }),
  "triggers when you target it": alwaysTriggersOn({
    event: "cast",
    player: "you",
    object: { kind: "spell", targeting: "self" },
  }),
  "triggers on your copies": triggersOn(({ event, player }) => event === "copy" && player === "you"),
  "triggers on other spells": (ability) =>
    ability.oracleLines !== undefined &&
    triggersOn((pattern) => pattern.event === "cast" && !isOwnArrival(pattern))(ability),
  "repeats triggers": using("rule: triggers again"),
  "stops responses": using("keyword: split second"),
  "keeps spells away": using("keyword: shroud", "keyword: protection"),
  "moves itself": moves(true),
  "moves permanents": moves(false),
  "changes its own power": onItself(using("change: boost", "change: set stats")),
  "strengthens Slivers": (ability) =>
    ability.kind === "static" &&
    filterOf(ability.affects)?.subtypes?.join() === "Sliver" &&
    !(ability.if || filterOf(ability.affects)?.zone || filterOf(ability.affects)?.kind === "spell") &&
    ability.changes.every(({ change }) => change === "gain" || change === "boost") &&
    !ability.changes.some((change) => change.change === "boost" && typeof change.power === "object"),
  "limits attacks or blocks": (ability) => ability.kind === "static" && using(...COMBAT)(ability),
  "deals damage": using("do: damage", "do: fight"),
  "changes the turn": using(
    "do: extra turn",
    "do: end turn",
    "do: skip turn",
    "do: extra combat",
    "do: win",
    "do: lose",
  ),
};
