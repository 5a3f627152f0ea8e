/**
 * The rule for "it".
 *
 * 1. "It" is the latest single object that the text has named, other than the subject of its own clause. An instant or
 *    sorcery is "it" only when nothing else can be.
 * 2. Its verb may need a permanent, a spell or a card. Objects that are known to be something else are passed over,
 *    but then only one object may be left, or it would be a guess which is meant. An object that was fit until the
 *    text moved it is passed over only for one that this very sentence names.
 * 3. Its verb may need a creature. If the object is known only by other types, the card is refused: the text may mean
 *    an earlier object, or count on this one's having become a creature, and neither is certain.
 */

import type { Condition } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { isStackKind, typesIn } from "../terms/filters.ts";
import { isRef } from "../terms/references.ts";
import { contains } from "../terms/search.ts";
import { isSpell, type Thing } from "../tree/meanings.ts";
import type { Need } from "../tree/references.ts";
import type { Discourse } from "./discourse.ts";

/** "any target" may turn out to be a player. */
type Kind = "permanent" | "token" | "spell" | "card" | "any target";

/** The kinds of object that can't be what a verb needs. */
const UNFIT: Readonly<Record<Need, readonly Kind[]>> = {
  anything: [],
  source: [],
  creature: ["spell", "card", "any target"],
  permanent: ["spell", "card", "any target"],
  "permanent or card": ["spell"],
  "permanent or spell": ["card"],
  spell: ["permanent", "token"],
  card: ["token"],
};

/** Whether the latest condition asks about a creature, as "if it's a creature" does. */
function asksForCreature(premise: Condition | undefined): boolean {
  return (
    premise !== undefined &&
    contains("condition", premise, { filter: (filter) => typesIn(filter).includes("creature") })
  );
}

function kindOf({ ref, filter }: Thing, { targets, premise }: Discourse): Kind | undefined {
  if (isRef(ref, "target") && targets[ref.index]?.players) return asksForCreature(premise) ? "permanent" : "any target";
  if (isStackKind(filter) || filter?.zone === "stack") return "spell";
  return filter?.kind === "permanent" || filter?.kind === "token" || filter?.kind === "card" ? filter.kind : undefined;
}

/** Step 1: the latest object named. Undefined if that is a group, such as "each creature". */
export function latestObject(discourse: Discourse, skipSelf = isSpell(discourse)): Thing | undefined {
  const candidates = candidatesIn(discourse);
  const latest = candidates.findLast((thing) => !skipSelf || thing.ref !== "self") ?? candidates.at(-1);
  if (latest?.plural) return undefined;
  return latest?.sort === "either" ? { ...latest, sort: "object" } : latest;
}

function candidatesIn({ mentions, subject }: Discourse): Thing[] {
  return mentions.filter(
    ({ sort, plural, oneByOne, ref }) => sort !== "player" && (!plural || oneByOne) && !same(ref, subject?.ref),
  );
}

/** Step 2. An object is judged by its latest mention, since it may have moved. */
function inPlaceOf(unfit: Thing, discourse: Discourse, need: Need): Thing | undefined {
  const { named } = discourse.roles;
  if (discourse.mentions.some((thing) => same(thing.ref, unfit.ref) && !isUnfit(thing, need, discourse))) {
    // After "otherwise" or "if you don't", the move may be the very thing that didn't happen.
    return discourse.cues.includes("otherwise") ? unfit : named;
  }
  const candidates = [...(named ? [named] : []), ...candidatesIn(discourse)];
  const [only, rival] = candidates.filter((thing, at) => {
    const isLatest = candidates.findLastIndex(({ ref }) => same(ref, thing.ref)) === at;
    return isLatest && !isUnfit(thing, need, discourse) && !(thing.ref === "self" && isSpell(discourse));
  });
  return rival || only?.sort !== "object" || only.plural ? undefined : only;
}

function isUnfit(thing: Thing, need: Need, discourse: Discourse): boolean {
  const kind = kindOf(thing, discourse);
  return kind !== undefined && UNFIT[need].includes(kind);
}

/**
 * Step 3: whether the object might be a creature by then. The ability's own object, a Vehicle, and anything that the
 * text has changed might be.
 */
function mayBeCreature({ ref, filter }: Thing, { premise, cues }: Discourse): boolean {
  const types = typesIn(filter);
  if (types.length === 0 || types.includes("creature")) return true;
  if (ref === "self" || filter?.subtypes?.includes("Vehicle")) return true;
  return cues.includes("becomes") || asksForCreature(premise);
}

export function meaningOfIt(discourse: Discourse, need: Need): Thing | undefined {
  const latest = latestObject(discourse);
  const meant = latest && isUnfit(latest, need, discourse) ? inPlaceOf(latest, discourse, need) : latest;
  return meant && need === "creature" && !mayBeCreature(meant, discourse) ? undefined : meant;
}

/** The one exception: "it deals" means the source that has just dealt damage, or a spell that has just named itself. */
export function sameSource({ mentions, roles }: Discourse): Thing | undefined {
  const latest = mentions.at(-1);
  return roles.dealing ?? (latest?.byName ? latest : undefined);
}
