/** "Target creature", "up to two other target creatures", "any target". */

import { type Filter, familyOf, type Ref, type TargetSpec } from "../../../cards/index.ts";
import type { Scope, Thing } from "../../binding/discourse.ts";
import { type Context, flag, map, oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { anyOf, isListable, merge, not, typesIn } from "../../terms/filters.ts";
import { field, nameRead } from "../../terms/search.ts";
import { numberOrX } from "./numbers.ts";
import { isSpell, mentioned } from "./pronouns.ts";
import { subtype } from "./type-words.ts";
import { isPerPlayer } from "./zones.ts";

/** What "other" or "another" leaves out: an object of that kind that the text has just named, or else "~". */
function otherThan(scope: Scope, filter: Filter): Ref | undefined {
  const wanted = typesIn(filter);
  const overlaps = (types: readonly string[]): boolean =>
    wanted.length === 0 || types.length === 0 || wanted.some((type) => types.includes(type));
  const isCard = filter.kind === "card";
  const isRival = ({ ref, sort, plural, filter: known = {} }: Thing): boolean => {
    if (sort === "player" || ref === "self" || !overlaps(typesIn(known))) return false;
    if ((known.kind === "spell") !== (filter.kind === "spell") || (known.kind === "card" && !isCard)) return false;
    if (field(ref, "ref") === "target" && (known.zone ?? "battlefield") !== (filter.zone ?? "battlefield"))
      return false;
    const isGroup = field(ref, "ref") === "all" || (plural && nameRead(ref)?.endsWith("*") && known.other);
    if (isGroup || ref === scope.done.sacrificed?.ref) return false;
    return !known.controller || !filter.controller || (known.controller === "you") === (filter.controller === "you");
  };
  const rival = scope.mentions.findLast(isRival);
  // A card in a graveyard is other than the permanent that has just gone there.
  const gone = scope.done.sacrificed?.ref;
  if (!rival && isCard && filter.zone === "graveyard" && typeof gone === "object" && isSpell(scope)) return gone;
  // Of the two objects in one event, it could be either that is left out.
  const isInEvent = (ref: Ref): boolean => scope.mentions.some((thing) => thing.ref === ref && isRival(thing));
  if (typeof rival?.ref === "string" && isInEvent("event object") && isInEvent("event source")) return undefined;
  const lacksSubtype = filter.subtypes?.some((name) => familyOf(name) !== "creature" && !scope.subtypes.includes(name));
  const couldBeSelf = !isSpell(scope) && overlaps(scope.types) && !lacksSubtype;
  if (!rival) return scope.subtypes.includes("Aura") && !couldBeSelf ? undefined : "self";
  const isClear = !couldBeSelf || isCard || rival.ref === scope.subject?.ref || field(rival.ref, "ref") === "target";
  return isClear ? rival.ref : undefined;
}

export function withoutOther(scope: Scope, filter: Filter): Filter | undefined {
  const ref = otherThan(scope, filter);
  return ref && merge(filter, ref === "self" ? { other: true } : not({ is: ref }));
}

type Count = Pick<TargetSpec, "count" | "min">;

const targetCount = oneOf<Count>(
  phrase`up to ${numberOrX}`((count) => (count === 1 ? { min: 0 } : { count, min: 0 })),
  phrase`up to that many`((c) => (c.scope.thatMuch === "event amount" ? { count: "event amount", min: 0 } : undefined)),
  table<Count>({
    "any number of": { count: "any" },
    "one or two": { count: 2, min: 1 },
    "one, two, or three": { count: 3, min: 1 },
    "one or more": { count: "any", min: 1 },
  }),
  map(numberOrX, (count) => (count === 1 ? {} : { count })),
);

/** 115.4. */
const DAMAGEABLE = anyOf([{ types: ["creature"] }, { types: ["planeswalker"] }, { types: ["battle"] }]);
const ANYTHING: TargetSpec = { objects: DAMAGEABLE, players: "each player" };

const playerNoun = table<Ref>({ "player(s)": "each player", "opponent(s)": "each opponent" });
const listable = map(use("description"), (found) => (isListable(found.filter) ? found : undefined));

const group = table<TargetSpec>({
  "from a single graveyard": { group: "same owner", objects: { zone: "graveyard" } },
  "with different names": { group: "different names" },
  "with different mana values": { group: "different mana values" },
  "controlled by the same player": { group: "same controller" },
  "controlled by different players|with different controllers": { group: "different controllers" },
});

const candidates = oneOf<TargetSpec>(
  map(listable, ({ filter }) => ({ objects: filter })),
  map(playerNoun, (players) => ({ players })),
  phrase`${playerNoun} (or|and/or) ${listable}`((players, { filter }) => ({ objects: filter, players })),
  phrase`${listable} [,] (or|and/or) ${playerNoun}`(({ filter }, players) => ({ objects: filter, players })),
  phrase`${use("description")} ${group}`(({ filter }, spec) => {
    const objects = merge(filter, spec.objects);
    return isListable(objects) ? { ...spec, objects } : undefined;
  }),
);

function addTarget(c: Context, wanted: TargetSpec, another: boolean): Thing | undefined {
  let spec = wanted;
  if (isPerPlayer(c)) return undefined;
  if (another) {
    const ref = spec.objects ? otherThan(c.before, spec.objects) : undefined;
    const isLater = spec.objects ? field(ref, "ref") === "target" : c.scope.targets.some(({ players }) => players);
    if (isLater) spec = { ...spec, distinct: true };
    else if (spec.objects && ref) spec = { ...spec, objects: withoutOther(c.before, spec.objects) };
    else return undefined;
  }
  const index = c.scope.targets.length;
  c.scope = { ...c.scope, targets: [...c.scope.targets, spec] };
  return mentioned(c, {
    ref: { ref: "target", index },
    sort: spec.objects ? (spec.players ? "either" : "object") : "player",
    plural: spec.count !== undefined,
    filter: spec.objects,
  });
}

export const target: Parser<Thing> = oneOf(
  phrase`target ${candidates}`((spec, c) => addTarget(c, spec, false)),
  phrase`(another|a second|a third) target ${candidates}`((spec, c) => addTarget(c, spec, true)),
  phrase`${targetCount} ${flag("other")} target ${candidates}`((count, other, spec, c) =>
    addTarget(c, { ...spec, ...count }, other),
  ),
  phrase`any ${flag("other")} target`((other, c) => addTarget(c, ANYTHING, other)),
  phrase`any target that isn't (a|an) ${subtype}`((name, c) =>
    addTarget(c, { ...ANYTHING, objects: merge(DAMAGEABLE, not({ subtypes: [name] })) }, false),
  ),
  phrase`(another|a third) target`((c) => addTarget(c, ANYTHING, true)),
  phrase`${targetCount} ${optional(table({ other: true }))} target(s)`((count, other, c) =>
    addTarget(c, { ...ANYTHING, ...count }, !!other),
  ),
);
