/** Abilities that an instruction creates: delayed and reflexive triggers. */

import type { Body, Effect, Ref, Trigger } from "../../../cards/index.ts";
import type { Scope, Thing } from "../../binding/discourse.ts";
import { type Context, oneOf, type Parser, phrase, saveName, scoped, table, use } from "../../parser/combinators.ts";
import { field, holds, rewrite } from "../../terms/search.ts";
import type { Effects, Instruction } from "../verbs/deeds.ts";

/** "at the beginning of the next end step". */
export const nextStep: Parser<Trigger> = table<Trigger>({
  "at the beginning of the next end step": { on: [{ event: "step", step: "end" }] },
  "at the beginning of your next end step": { on: [{ event: "step", step: "end", player: "you" }] },
  "at the beginning of the next [turn's] upkeep": { on: [{ event: "step", step: "upkeep" }] },
  "at the beginning of your next upkeep": { on: [{ event: "step", step: "upkeep", player: "you" }] },
  "at the beginning of the next cleanup step": { on: [{ event: "step", step: "cleanup" }] },
  "at the beginning of your next main phase": {
    on: [
      { event: "step", step: "precombat main", player: "you" },
      { event: "step", step: "postcombat main", player: "you" },
    ],
  },
  "at end of combat|at the end of combat": { on: [{ event: "step", step: "end of combat" }] },
});

/**
 * Gives the targets that `effects` introduced to a body of their own. The outer ability's targets then need
 * names, which the effects in `first` give them.
 */
export function ownBody(c: Context, effects: Effects): { first: Effects; body: Body } {
  const outer = c.before.targets.length;
  const targets = c.scope.targets.slice(outer);
  if (targets.length === 0) return { first: [], body: { effects } };
  const name = (index: number): string => `${saveName(c)}t${index}`;
  const body = rewrite({ targets, effects }, (part): Ref | undefined => {
    if (field(part, "ref") !== "target") return undefined;
    const index = field(part, "index") as number;
    return index < outer ? { ref: "saved", name: name(index) } : { ref: "target", index: index - outer };
  });
  const first = c.before.targets.map(
    (_, index): Effect => ({ do: "select", what: { ref: "target", index }, as: name(index) }),
  );
  c.scope = { ...c.scope, targets: c.before.targets, mentions: [], done: {} };
  return { first, body };
}

const EVENT_PARTS = ["event object", "event player", "event source", "event recipient"] as const;

/** A new trigger has an event of its own, so the parts of the present one go by saved names inside it. */
function hideEvent(scope: Scope): Scope {
  const hide = (thing: Thing): Thing =>
    rewrite(thing, (part) => (EVENT_PARTS.some((name) => name === part) ? { ref: "saved", name: part } : undefined));
  return { ...scope, mentions: scope.mentions.map(hide), thatMuch: undefined, until: undefined };
}

export function delayed(instructions: Instruction): Instruction {
  const triggered = phrase`${use("trigger")} , ${instructions}`((when, effects) => ({ ...when, effects }));
  const restore = (inner: Scope, outer: Scope): Scope => ({ ...inner, until: outer.until });
  return oneOf<Effects>(
    phrase`${nextStep} , ${instructions}`((trigger, effects, c) => {
      const { first, body } = ownBody(c, effects);
      return [...first, { do: "delay", trigger, body }];
    }),
    phrase`${scoped(hideEvent, triggered, restore)}`(({ trigger, effects, until: own }, c) => {
      const until = own ?? c.scope.until;
      const opening = c.tokens[c.start]?.word;
      const isAboutOneObject = "on" in trigger && trigger.on.every(({ object }) => object?.is !== undefined);
      if (opening === "at" || !("on" in trigger) || (!until && (opening !== "when" || !isAboutOneObject)))
        return undefined;
      // What this ability has put onto the battlefield has entered already.
      if (
        c.before.done["put into battlefield"] &&
        trigger.on.some(({ to }) => to === "battlefield") &&
        isAboutOneObject
      )
        return undefined;
      // A target in the trigger's own words is the outer ability's, which `ownBody` can't tell apart.
      const targetsEvent = c.scope.targets.some(
        (_, index) => index >= c.before.targets.length && holds(trigger, { ref: "target", index }),
      );
      if (targetsEvent && c.scope.targets.length > c.before.targets.length + 1) return undefined;
      const { first, body } = targetsEvent ? { first: [], body: { effects } } : ownBody(c, effects);
      const kept = EVENT_PARTS.filter((name) => holds([trigger, body], { ref: "saved", name }));
      c.scope = { ...c.scope, mentions: [], thatMuch: undefined };
      return [
        ...first,
        ...kept.map((name): Effect => ({ do: "select", what: name, as: name })),
        { do: "delay", trigger, body, until, ...(opening === "whenever" && { repeats: true }) },
      ];
    }),
  );
}
