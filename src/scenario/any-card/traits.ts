/** What a face's text does, in the broad terms that a precondition asks about. */

import type { Ability, EventPattern } from "../../cards/index.ts";
import { somePart } from "../../cards/visit.ts";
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

export const TRAITS: Readonly<Record<Trait, Test>> = {
  "changes its own cost": onItself(using("rule: costs less", "rule: costs more")),
  "can't be countered": onItself(using("rule: can't be countered")),
  "triggers when cast": triggersOn((pattern) => pattern.event === "cast" && isOwnArrival(pattern)),
  "triggers when it enters": triggersOn(({ to }) => to === "battlefield"),
  "triggers when turned face up": triggersOn(({ event }) => event === "turn face up"),
  "triggers in combat": triggersOn(({ event }) => ["attack", "block", "blocked", "damage"].includes(event)),
  "triggers as a step begins": triggersOn(({ event }) => event === "step"),
  "replaces events": ({ kind }) => kind === "replacement",
  "moves itself": moves(true),
  "moves permanents": moves(false),
  "changes its own power": onItself(using("change: boost", "change: set stats")),
  "changes other objects": (ability) => ability.kind === "static" && ability.affects !== "self",
  "limits attacks or blocks": (ability) => ability.kind === "static" && using(...COMBAT)(ability),
  "puts counters": using("do: add counters", "do: remove counters", "action: proliferate"),
  "deals damage": using("do: damage", "do: fight"),
  "changes life totals": using("do: gain life", "do: lose life", "do: set life"),
  "changes libraries": using("do: draw", "do: mill", "do: shuffle", "ref: top", "to: library", "action: surveil"),
  "creates tokens": using("do: create"),
  "changes the turn": using(
    "do: extra turn",
    "do: end turn",
    "do: skip turn",
    "do: extra combat",
    "do: win",
    "do: lose",
  ),
};
