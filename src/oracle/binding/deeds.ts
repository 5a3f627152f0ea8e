/** Turns a deed into effects, saving whatever later words may speak of. */

import type { Amount, Effect, Filter, Ref } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { all } from "../terms/filters.ts";
import { isRef, isTargetFrom, saved } from "../terms/references.ts";
import { hasChoice, replaceRef, usesAmount } from "../terms/search.ts";
import type { Action, Deed, Measuring } from "../tree/deeds.ts";
import { type Effects, type Thing, unreachable, who } from "../tree/meanings.ts";
import type { Participle } from "../tree/references.ts";
import { addCues, type Discourse, introduce, mention, record } from "./discourse.ts";
import { type Binder, reading } from "./readings.ts";

/** One deed being bound. */
interface Site {
  /** The discourse before the deed's own words. */
  readonly before: Discourse;
  readonly name: string;
}

type Done = readonly [effects: Effects, after: Discourse];

function isShare({ is, owner, controller, ...rest }: Filter): boolean {
  return is !== undefined && (owner ?? controller) === "actor" && Object.keys(rest).length === 0;
}

/** Whether it will still mean the same objects after the game has changed. */
function isFixed(ref: Ref): boolean {
  if (typeof ref === "string") return ref !== "attached" && ref !== "exiled with self";
  if (ref.ref === "all") return isShare(ref.filter);
  return ref.ref === "both" ? ref.of.every(isFixed) : ref.ref === "target" || ref.ref === "saved";
}

/** In "draw that many cards, then discard that many", both are the same number, however many were drawn. */
function repeats({ before }: Site, effects: Effects): boolean {
  return before.thatMuch !== undefined && usesAmount("effects", effects, before.thatMuch);
}

/** Makes "it" or "they" go on meaning the objects that a reference means now. */
function fix(site: Site, now: Discourse, thing: Thing, build: (what: Ref) => Effects, filter = thing.filter): Done {
  if (isFixed(thing.ref) || thing.sort !== "object") return [build(thing.ref), mention(now, { ...thing, filter })];
  const name = `${site.name}*`;
  const ref = saved(name);
  // Only "A and B" as a whole is saved. A part that may mean something else afterwards can no longer be referred to.
  const parts = isRef(thing.ref, "both") ? thing.ref.of.filter((part) => !isFixed(part)) : [];
  const mentions = now.mentions.map((old) => (parts.includes(old.ref) ? { ...old, ref: unreachable().ref } : old));
  const selection: Effect = { do: "select", ...(hasChoice("ref", thing.ref) && who(now)), what: thing.ref, as: name };
  return [[selection, ...build(ref)], mention({ ...now, mentions }, { ...thing, ref, filter })];
}

/** The actor's own share of the objects that several players acted on at once. */
function ownShare({ actor }: Discourse, whole: Ref, { filter }: Thing): Ref {
  if (!actor?.plural) return whole;
  if (filter?.controller === "actor") return all({ is: whole, controller: "actor" });
  const isOwned =
    filter?.owner === "actor" || filter?.kind === "card" || (filter?.kind === "token" && !filter.controller);
  return isOwned ? all({ is: whole, owner: "actor" }) : unreachable().ref;
}

const TO_GRAVEYARD: readonly Participle[] = ["destroyed", "milled", "discarded", "sacrificed"];

/** "That many" after an action is how many objects it came to, unless the words had already said how many. */
function thatMany(site: Site, now: Discourse, { thing, creates }: Action, effects: Effects): Amount | undefined {
  if (creates || !thing.plural) return now.thatMuch;
  const { ref } = thing;
  const isStated = isRef(ref, "top")
    ? typeof ref.count === "number"
    : isRef(ref, "chosen") && typeof ref.count === "number" && !ref.upTo;
  if (now.thatMuch !== undefined && (isStated || repeats(site, effects))) return now.thatMuch;
  if (!now.actor?.plural) return { amount: "saved", name: site.name };
  return thing.filter?.kind === "card" ? { amount: "count", of: ownShare(now, saved(site.name), thing) } : undefined;
}

function act(site: Site, now: Discourse, action: Action): Done {
  const { thing, participle, to } = action;
  const result = saved(site.name);
  const filter: Filter | undefined = to
    ? { ...thing.filter, zone: to, kind: to === "battlefield" ? "permanent" : "card" }
    : thing.filter;
  const named = (what: Ref): Effects => [{ ...action.effect(what), as: site.name }];
  const isPickedNow = hasChoice("ref", thing.ref) || isRef(thing.ref, "top");
  const [effects, { mentions }]: Done = isPickedNow
    ? [named(thing.ref), mention(now, { ...thing, filter, ref: ownShare(now, result, thing) })]
    : fix(site, now, thing, named, filter);
  const done: Thing = { ...thing, ref: result, filter, byName: false };
  const roles = { ...now.roles, [participle]: done };
  if (participle === "exiled") {
    const earlier = now.roles["all exiled"];
    roles["all exiled"] = earlier ? { ...done, ref: { ref: "both", of: [earlier.ref, result] }, plural: true } : done;
  }
  if (to) roles[`put into ${to}`] = done;
  // What is put "into a graveyard this way" must have got there, in spite of any replacement.
  else if (TO_GRAVEYARD.includes(participle))
    roles["put into graveyard"] = { ...done, ref: all({ is: result, zone: "graveyard" }) };
  if (action.makesPile && done.plural && !now.actor?.plural) roles.pile = done;
  const after: Discourse = {
    ...now,
    mentions: action.isHidden ? now.mentions : mentions,
    roles,
    thatMuch: thatMany(site, now, action, effects),
    token: action.creates ? action.creates.token : now.token,
  };
  return [
    action.within?.(effects, mentions.at(-1)?.ref ?? thing.ref) ?? effects,
    addCues(after, ...(action.cues ?? [])),
  ];
}

function measure(site: Site, [effects, now]: Done, { participle, filter }: Measuring): Done | undefined {
  const last = effects.at(-1);
  if (!last) return undefined;
  const isStated = "amount" in last && typeof last.amount === "number" && now.thatMuch === "event amount";
  const total: Amount | undefined = now.actor?.plural ? undefined : { amount: "saved", name: site.name };
  const result: Thing = { ref: saved(site.name), sort: "object", plural: true, filter };
  // After "deals damage equal to the number of ...", "that much" is that number, however much was really dealt.
  const counted = last.do === "damage" && typeof last.amount === "object" && last.amount.amount === "count";
  const thatMuch = isStated || repeats(site, [last]) ? now.thatMuch : counted && total ? last.amount : total;
  return [effects.with(-1, { ...last, as: site.name }), { ...record(now, participle, result), thatMuch }];
}

function carryOut(site: Site, now: Discourse, deed: Deed): Done | undefined {
  if ("value" in deed) return [deed.value, introduce(now, deed)];
  if (!("deed" in deed)) return [deed, now];
  switch (deed.deed) {
    case "act on":
      return act(site, now, deed);
    case "affect": {
      if (deed.lasts && same(deed.thing.ref, now.roles.sacrificed?.ref)) return undefined;
      const [effects, after] = fix(site, now, deed.thing, deed.effects);
      return [effects, record(after, "affected", after.mentions.at(-1) ?? deed.thing)];
    }
    case "measure": {
      const done = carryOut(site, now, deed.of);
      return done && measure(site, done, deed);
    }
    case "divide": {
      const { ref, plural } = deed.among;
      const spec = now.targets.at(-1);
      const isOwn = isTargetFrom(Math.max(site.before.targets.length, now.targets.length - 1), ref);
      if (!spec || !isOwn || !plural) return undefined;
      return carryOut(site, { ...now, targets: now.targets.with(-1, { ...spec, divide: deed.amount }) }, deed.of);
    }
  }
}

export const bindDeed: Binder<"deed"> = ({ deed }, before, pass, name) =>
  pass.bind(deed, before, (meant, now) => {
    const [effects, after] = carryOut({ before, name }, now, meant) ?? [];
    return reading(effects, after);
  });

/**
 * Binds an instruction that is paid as a cost. A cost can't hold a separate "select" effect, so the selection is merged
 * into the action.
 */
export const bindCostAction: Binder<"cost action"> = ({ does }, before, pass) =>
  pass.bind(does, before, (effects, after) => {
    const [first, second, third] = effects;
    if (first?.do !== "select" || !first.as || !second || third) return reading(effects, after);
    const selected = saved(first.as);
    const as = second.as ?? first.as;
    const mentions = after.mentions.map((thing) => ({
      ...thing,
      ref: replaceRef("ref", thing.ref, selected, saved(as)),
    }));
    return reading([{ ...replaceRef("effect", second, selected, first.what), as }], { ...after, mentions });
  });
