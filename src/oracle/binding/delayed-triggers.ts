/** Binds the abilities that an instruction creates, which have targets and an event of their own. */

import type { Body, Effect, Trigger } from "../../cards/index.ts";
import type { Rewriters } from "../../cards/visit.ts";
import { isRef, isTargetFrom, saved } from "../terms/references.ts";
import { contains, EVENT_PARTS, readsSaved, rewritten } from "../terms/search.ts";
import type { Effects } from "../tree/meanings.ts";
import { addCues, type Discourse } from "./discourse.ts";
import { type Binders, NO_READING, reading } from "./readings.ts";

interface OwnBody {
  /** These give names to the outer ability's targets, so that the body can still speak of them. */
  readonly first: Effects;
  readonly body: Body;
  readonly after: Discourse;
}

/** Gives the targets that the effects asked for to a body of their own. */
export function ownBody(effects: Effects, before: Discourse, after: Discourse, name: string): OwnBody {
  const outer = before.targets.length;
  const targets = after.targets.slice(outer);
  if (targets.length === 0) return { first: [], body: { effects }, after };
  const nameOf = (index: number): string => `${name}t${index}`;
  const body = rewritten(
    "body",
    { targets, effects },
    {
      ref(ref, inside) {
        if (!isRef(ref, "target")) return inside(ref);
        return ref.index < outer ? saved(nameOf(ref.index)) : { ref: "target", index: ref.index - outer };
      },
    },
  );
  const first = before.targets.map(
    (_, index): Effect => ({ do: "select", what: { ref: "target", index }, as: nameOf(index) }),
  );
  return { first, body, after: { ...after, targets: before.targets, mentions: [], roles: {} } };
}

/** A new trigger has an event of its own, so the parts of the present one go by saved names inside it. */
function hideEvent(discourse: Discourse): Discourse {
  const hidden: Rewriters = {
    ref: (ref, inside) => (typeof ref === "string" && EVENT_PARTS.includes(ref) ? saved(ref) : inside(ref)),
  };
  const mentions = discourse.mentions.map((thing) => ({
    ...thing,
    ref: rewritten("ref", thing.ref, hidden),
    filter: thing.filter && rewritten("filter", thing.filter, hidden),
  }));
  return { ...discourse, mentions, thatMuch: undefined, until: undefined };
}

/** Without a duration, only "when" said of one particular object is a delayed trigger (603.7b). */
function canWait(trigger: Trigger, isOpenEnded: boolean, repeats: boolean, before: Discourse): boolean {
  if (!("on" in trigger)) return false;
  if (!trigger.on.every(({ object }) => object?.is !== undefined)) return !isOpenEnded;
  // A delayed trigger can't wait for something to enter that this ability has already put onto the battlefield.
  const hasEntered = before.roles["put into battlefield"] && trigger.on.some(({ to }) => to === "battlefield");
  return !hasEntered && !(isOpenEnded && repeats);
}

export const DELAY_BINDERS: Binders<"at a later step" | "delayed trigger"> = {
  "at a later step": ({ time, does }, before, pass, name) =>
    pass.bind(time, before, (trigger, timed) =>
      pass.bind(does, timed, (effects, done) => {
        const { first, body, after } = ownBody(effects, before, done, name);
        return reading<Effects>([...first, { do: "delay", trigger, body }], addCues(after, "time first"));
      }),
    ),

  "delayed trigger": ({ repeats, event, does }, before, pass, name) =>
    pass.bind(event, hideEvent(before), ({ trigger, until: own }, triggered) => {
      const until = own ?? before.until;
      if (!canWait(trigger, !until, repeats, before)) return NO_READING;
      return pass.bind(does, triggered, (effects, done) => {
        // A target named in the trigger's event belongs to the outer ability, and `ownBody` can't tell it from the
        // body's own targets.
        const targetsEvent = contains("trigger", trigger, { ref: (ref) => isTargetFrom(before.targets.length, ref) });
        if (targetsEvent && done.targets.length > before.targets.length + 1) return NO_READING;
        const { first, body, after } = targetsEvent
          ? { first: [], body: { effects }, after: done }
          : ownBody(effects, before, done, name);
        const delay: Effect = { do: "delay", trigger, body, until, ...(repeats && { repeats }) };
        const kept = EVENT_PARTS.filter(
          (part) => readsSaved("trigger", trigger, part) || readsSaved("body", body, part),
        );
        return reading(
          [...first, ...kept.map((part): Effect => ({ do: "select", what: part, as: part })), delay],
          addCues({ ...after, mentions: [], thatMuch: undefined, until: before.until }, "time first"),
        );
      });
    }),
};
