/** What every instruction shares: who carries it out, and what later words may say of its result. */

import type { Amount, Effect, Filter, Ref, Zone } from "../../../cards/index.ts";
import { mention, record, type Thing } from "../../binding/discourse.ts";
import { type Context, type Parser, saveName } from "../../parser/combinators.ts";
import { all } from "../../terms/filters.ts";
import { contains, field, holds } from "../../terms/search.ts";
import { unreachable } from "../nouns/pronouns.ts";

export type Effects = readonly Effect[];
export type Instruction = Parser<Effects>;

export function who(c: Context): { who?: Ref } {
  return c.scope.actor ? { who: c.scope.actor.ref } : {};
}

export function isChoice(thing: Thing): boolean {
  return contains(thing.ref, (part) => field(part, "ref") === "chosen");
}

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
function repeats(c: Context, effects: unknown): boolean {
  return c.before.thatMuch !== undefined && holds(effects, c.before.thatMuch);
}

/** Saves the number that an effect comes to, as "that much" and under a participle. */
export function measuring(c: Context, participle: string, effect: Effect): Effects {
  const name = saveName(c);
  const result: Thing = { ref: { ref: "saved", name }, sort: "object", plural: true };
  const total: Amount = { amount: "saved", name };
  const isStated = typeof field(effect, "amount") === "number" && c.scope.thatMuch === "event amount";
  const own = c.scope.actor?.plural ? undefined : total;
  c.scope = {
    ...record(c.scope, participle, result),
    thatMuch: isStated || repeats(c, effect) ? c.scope.thatMuch : own,
  };
  return [{ ...effect, as: name }];
}

/** Makes "it" or "they" go on meaning the objects that a reference means now. */
export function fixing(c: Context, thing: Thing, build: (what: Ref) => Effect, filter = thing.filter): Effects {
  if (isFixed(thing.ref) || thing.sort !== "object") {
    c.scope = mention(c.scope, { ...thing, filter });
    return [build(thing.ref)];
  }
  const name = `${saveName(c)}*`;
  const ref: Ref = { ref: "saved", name };
  // One of the parts of "A and B" has no name of its own, and may mean something else afterwards.
  const parts =
    field(thing.ref, "ref") === "both" ? (field(thing.ref, "of") as Ref[]).filter((part) => !isFixed(part)) : [];
  const mentions = c.scope.mentions.map((old) =>
    parts.includes(old.ref) ? { ...old, ref: unreachable({}).ref } : old,
  );
  c.scope = mention({ ...c.scope, mentions }, { ...thing, ref, filter });
  return [{ do: "select", ...(isChoice(thing) && who(c)), what: thing.ref, as: name }, build(ref)];
}

/** Of the objects that several players acted on at once, the actor's own. */
function ownShare(c: Context, saved: Ref, { filter }: Thing): Ref {
  if (!c.scope.actor?.plural) return saved;
  if (filter?.controller === "actor") return all({ is: saved, controller: "actor" });
  const isOwned =
    filter?.owner === "actor" || filter?.kind === "card" || (filter?.kind === "token" && !filter.controller);
  return isOwned ? all({ is: saved, owner: "actor" }) : unreachable({}).ref;
}

/** An effect on objects, after which they are "it", "the exiled card" or "exiled this way", perhaps in a new zone. */
export function actingOn(
  c: Context,
  thing: Thing,
  participle: string,
  build: (what: Ref) => Effect,
  to?: Zone,
): Effects {
  const name = saveName(c);
  const saved: Ref = { ref: "saved", name };
  const kind = to === "battlefield" ? "permanent" : "card";
  const filter: Filter | undefined = to ? { ...thing.filter, zone: to, kind } : thing.filter;
  const named = (what: Ref): Effect => ({ ...build(what), as: name });
  const isOwn = thing.filter?.kind === "card";
  const isPickedNow = isChoice(thing) || field(thing.ref, "ref") === "top";
  const effects = isPickedNow ? [named(thing.ref)] : fixing(c, thing, named, filter);
  const shared = c.scope.actor?.plural;
  if (isPickedNow) c.scope = mention(c.scope, { ...thing, filter, ref: ownShare(c, saved, thing) });
  const own: Amount | undefined = isOwn ? { amount: "count", of: ownShare(c, saved, thing) } : undefined;
  const done: Thing = { ...thing, ref: saved, filter };
  const where = to ?? (/destroyed|milled|discarded|sacrificed/.test(participle) ? "graveyard" : undefined);
  // What is put "into a graveyard this way" must have got there, in spite of any replacement.
  const arrived: Thing = { ...done, ref: to ? saved : all({ is: saved, zone: "graveyard" }) };
  c.scope = record(where ? record(c.scope, `put into ${where}`, arrived) : c.scope, participle, done);
  const isCounted =
    thing.plural && (typeof field(thing.ref, "count") !== "number" || field(thing.ref, "upTo")) && !repeats(c, effects);
  if (isCounted || (thing.plural && c.scope.thatMuch === undefined))
    c.scope = { ...c.scope, thatMuch: shared ? own : { amount: "saved", name } };
  return effects;
}

/** Makes the cards just acted on the ones that "the rest" is the rest of. */
export function asPile(c: Context, participle: string): void {
  const pile = c.scope.done[participle];
  if (pile?.plural && !c.scope.actor?.plural) c.scope = record(c.scope, "pile", pile);
}

export function inOrder(parts: readonly Effects[]): Effects {
  return parts.length === 1 ? (parts[0] as Effects) : parts.flat();
}
