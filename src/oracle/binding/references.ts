/** Binds the words that name something: targets, "other", and whatever has a role. */

import { type Filter, familyOf, type Ref, type TargetSpec } from "../../cards/index.ts";
import { merge, not, typesIn } from "../terms/filters.ts";
import { isRef, nameRead } from "../terms/references.ts";
import { namesEvent } from "../terms/search.ts";
import { type Effects, isSpell, type Thing, unreachable } from "../tree/meanings.ts";
import type { PlayerRole, Reference } from "../tree/references.ts";
import { type Discourse, mention } from "./discourse.ts";
import { latestObject } from "./it.ts";
import { bindPronoun } from "./pronouns.ts";
import { type Binder, type Binders, NO_READING, type Readings, reading } from "./readings.ts";

/** What "other" or "another" leaves out: an object of that kind that the text has just named, or else "~". */
function otherThan(discourse: Discourse, filter: Filter): Ref | undefined {
  const { mentions, roles, subtypes } = discourse;
  const wanted = typesIn(filter);
  const overlaps = (types: readonly string[]): boolean =>
    wanted.length === 0 || types.length === 0 || wanted.some((type) => types.includes(type));
  const isCard = filter.kind === "card";
  const gone = roles.sacrificed?.ref;
  const isRival = ({ ref, sort, plural, filter: known = {} }: Thing): boolean => {
    if (sort === "player" || ref === "self" || !overlaps(typesIn(known))) return false;
    if ((known.kind === "spell") !== (filter.kind === "spell") || (known.kind === "card" && !isCard)) return false;
    if (isRef(ref, "target") && (known.zone ?? "battlefield") !== (filter.zone ?? "battlefield")) return false;
    const isGroup = isRef(ref, "all") || (plural && nameRead(ref)?.endsWith("*") && known.other);
    if (isGroup || ref === gone) return false;
    return !known.controller || !filter.controller || (known.controller === "you") === (filter.controller === "you");
  };
  const rival = mentions.findLast(isRival);
  // A card in a graveyard is other than the permanent that has just gone there.
  if (!rival && isCard && filter.zone === "graveyard" && typeof gone === "object" && isSpell(discourse)) return gone;
  // Of the two objects in one event, it could be either that is left out.
  const isInEvent = (ref: Ref): boolean => mentions.some((thing) => thing.ref === ref && isRival(thing));
  if (typeof rival?.ref === "string" && isInEvent("event object") && isInEvent("event source")) return undefined;
  const lacksSubtype = filter.subtypes?.some((name) => familyOf(name) !== "creature" && !subtypes.includes(name));
  const couldBeSelf = !isSpell(discourse) && overlaps(discourse.types) && !lacksSubtype;
  if (!rival) return subtypes.includes("Aura") && !couldBeSelf ? undefined : "self";
  const isClear = !couldBeSelf || isCard || rival.ref === discourse.subject?.ref || isRef(rival.ref, "target");
  return isClear ? rival.ref : undefined;
}

function withoutOther(discourse: Discourse, filter: Filter): Filter | undefined {
  const ref = otherThan(discourse, filter);
  return ref && merge(filter, ref === "self" ? { other: true } : not({ is: ref }));
}

/** "Another target" differs from an earlier target, or else from whatever "other" leaves out. */
function anotherTarget(discourse: Discourse, spec: TargetSpec): TargetSpec | undefined {
  if (!spec.objects) return discourse.targets.some(({ players }) => players) ? { ...spec, distinct: true } : undefined;
  if (isRef(otherThan(discourse, spec.objects), "target")) return { ...spec, distinct: true };
  const objects = withoutOther(discourse, spec.objects);
  return objects && { ...spec, objects };
}

function addTarget(discourse: Discourse, spec: TargetSpec | undefined): Readings<Thing> {
  if (!spec) return NO_READING;
  const thing: Thing = {
    ref: { ref: "target", index: discourse.targets.length },
    sort: spec.objects ? (spec.players ? "either" : "object") : "player",
    plural: spec.count !== undefined,
    filter: spec.objects,
  };
  return reading(thing, {
    ...discourse,
    targets: [...discourse.targets, spec],
    mentions: [...discourse.mentions, thing],
  });
}

/** An exiled card has no controller, so "its controller" uses the target that the card was before it was exiled. */
function asControlled({ mentions }: Discourse, { ref, filter }: Thing): Ref | undefined {
  if (!isRef(ref, "saved") || filter?.zone !== "exile") return ref;
  return mentions.find((thing) => thing.filter === filter && isRef(thing.ref, "target"))?.ref;
}

function playerOf(discourse: Discourse, object: Thing, role: PlayerRole): Readings<Thing> {
  const of = role === "owner" ? object.ref : asControlled(discourse, object);
  if (object.sort !== "object" || !of) return NO_READING;
  const player: Thing = { ref: { ref: role, of }, sort: "player", plural: !!object.plural };
  return reading(player, mention(discourse, player));
}

/** A pattern can't name the parts of the event that triggered the ability: in it they would be its own. */
const bindReplacement: Binder<"replacement"> = ({ replacing }, before, pass) =>
  pass.bind(replacing, before, (found, after) => {
    if (namesEvent("pattern", found.replacement.on)) return NO_READING;
    // Later sentences can't refer to the parts of the replaced event either, since it hasn't happened yet.
    const mentions = after.mentions.map((thing) =>
      namesEvent("ref", thing.ref) && !before.mentions.includes(thing) ? { ...thing, ref: unreachable().ref } : thing,
    );
    const { source } = after.roles;
    if (!source || source === before.roles.source) return reading(found, { ...after, mentions });
    const first: Effects = [{ do: "choose source", filter: source.filter, as: nameRead(source.ref) }];
    return reading({ ...found, first }, { ...after, mentions });
  });

export const REFERENCE_BINDERS: Binders<Reference["is"] | "replacement"> = {
  pronoun: bindPronoun,
  mention: ({ noun }, before, pass) => pass.bind(noun, before, (thing, after) => reading(thing, mention(after, thing))),
  target: ({ spec, another }, before, pass) =>
    pass.bind(another, before, (isAnother) =>
      pass.bind(spec, before, (wanted, after) => addTarget(after, isAnother ? anotherTarget(before, wanted) : wanted)),
    ),
  other: ({ noun }, before, pass) =>
    pass.bind(noun, before, (filter, after) => reading(withoutOther(before, filter), after)),
  "player of": ({ object, role }, before, pass) =>
    pass.bind(object, before, (thing, after) => pass.bind(role, after, (which) => playerOf(after, thing, which))),
  "implied object": ({ mayBeSubject }, before) =>
    reading(latestObject(mayBeSubject ? { ...before, subject: undefined } : before), before),
  recollection: ({ role }, before, pass) =>
    pass.bind(role, before, (which, after) => reading(after.roles[which], after)),
  "that much": (_, before) => reading(before.thatMuch, before),
  "those tokens": (_, before) => reading(before.token, before),
  premise: (_, before) => reading(before.premise, before),
  replacement: bindReplacement,
};
