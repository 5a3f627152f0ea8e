/** Binds a clause that opens with "for each" and may speak of each item. */

import type { Amount, Effect, Filter, Ref, TargetSpec } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { allMultiplied, isDoing, objectsOf } from "../terms/effects.ts";
import { contains, refersTo } from "../terms/search.ts";
import type { Effects, Thing } from "../tree/meanings.ts";
import { type Discourse, isInsideEach, mention } from "./discourse.ts";
import { type Binder, NO_READING, type Readings, reading } from "./readings.ts";

const isAboutItem = ({ ref }: Thing): boolean => refersTo("ref", ref, "each");

/** In "for each Elf sacrificed this way, that creature gets +1/+1", the creature isn't the Elf, which is gone. */
function changesDeparted({ filter = {} }: Thing, effects: Effects, { roles }: Discourse): boolean {
  const isGone = [roles.sacrificed, roles.destroyed].some((done) => done && refersTo("filter", filter, done.ref));
  return (
    isGone && contains("effects", effects, { effect: (one) => !("what" in one) && objectsOf(one).includes("each") })
  );
}

/** "For each opponent, tap up to one target creature that player controls": any number, one for each. */
function oneTargetEach(players: Ref, effects: Effects, before: Discourse, after: Discourse): Readings<Effects> {
  const [spec, other] = after.targets.slice(before.targets.length);
  const isPlain = spec?.min === 0 && spec.count === undefined && !spec.players && !spec.group && !other;
  if (!isPlain || (players !== "each opponent" && players !== "each player") || spec.objects?.controller !== "each")
    return NO_READING;
  const objects: Filter = { ...spec.objects, controller: players };
  const readsOne = (part: Ref | Amount): boolean =>
    typeof part === "object" &&
    "of" in part &&
    typeof part.of === "object" &&
    "ref" in part.of &&
    part.of.ref === "target";
  if (refersTo("filter", objects, "each") || refersTo("effects", effects, "each")) return NO_READING;
  if (contains("effects", effects, { ref: readsOne, amount: readsOne })) return NO_READING;
  const each: TargetSpec = { ...spec, objects, min: undefined, count: "any", group: "one for each player" };
  const known = [...before.mentions, ...Object.values(before.roles)];
  const several = (thing: Thing): Thing => (known.includes(thing) ? thing : { ...thing, plural: true });
  return reading(effects, {
    ...after,
    targets: [...before.targets, each],
    roles: Object.fromEntries(Object.entries(after.roles).map(([role, thing]) => [role, several(thing)])),
    mentions: after.mentions.filter((thing) => !isAboutItem(thing)).map(several),
  });
}

/** The effects as one event, where that says the same. What they make can then still be spoken of. */
function allAtOnce(items: Ref, effects: Effects, as: string): Effects | undefined {
  const multiple = allMultiplied(effects, { amount: "count", of: items }, as);
  const [one, other] = effects;
  if (multiple || other || one?.do !== "create" || one.token.token !== "copy" || one.token.of !== "each")
    return multiple;
  const copies: Effect = { ...one, token: { ...one.token, of: items } };
  return refersTo("effect", copies, "each") ? undefined : [copies];
}

function oneAtATime(items: Ref, effects: Effects): Effects | undefined {
  // Copies of cards are all made first, so that they can be cast in any order.
  const [first, second, third] = effects;
  const castsCopies = first?.do === "copy" && first.what === "each" && second?.do === "cast" && !third;
  if (castsCopies && !refersTo("effect", second, "each")) return [{ ...first, what: items }, second];
  // 608.2f: one action on several objects is taken on all at once.
  const together = effects.filter((effect) => !isDoing(effect, "select", "note")).length === 1 || undefined;
  return refersTo("effects", effects, "each") ? [{ do: "for each", of: items, effects, together }] : undefined;
}

export const bindForEach: Binder<"for each"> = ({ items, does }, before, pass, name) =>
  pass.bind(items, before, (each, named) => {
    if (isInsideEach(named)) return NO_READING;
    return pass.bind(does, mention(named, { ...each, ref: "each", plural: false }), (effects, after) => {
      if (after.targets.some((spec) => refersTo("target", spec, "each")))
        return oneTargetEach(each.ref, effects, before, after);
      if (changesDeparted(each, effects, before)) return NO_READING;
      const atOnce = allAtOnce(each.ref, effects, `${name}n`);
      if (!atOnce)
        return reading(oneAtATime(each.ref, effects), { ...after, mentions: [], roles: {}, thatMuch: undefined });
      const mentions = after.mentions
        .filter((thing) => !isAboutItem(thing))
        .map((thing) => (same(thing.ref, after.roles.created?.ref) ? { ...thing, plural: true } : thing));
      return reading(atOnce, { ...after, mentions });
    });
  });
