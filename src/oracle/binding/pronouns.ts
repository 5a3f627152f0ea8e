/** What words that point back mean: "that creature", "they", "the sacrificed creature". For "it", see `it.ts`. */

import type { Filter } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { typesIn } from "../terms/filters.ts";
import { isEachOfPlayers, isRef, nameRead } from "../terms/references.ts";
import { isSpell, type Thing } from "../tree/meanings.ts";
import type { Participle } from "../tree/references.ts";
import { type Discourse, mention } from "./discourse.ts";
import { latestObject, meaningOfIt, sameSource } from "./it.ts";
import { type Binder, NO_READING, type Readings, reading } from "./readings.ts";

/** The latest player but you: one who was named, or the opponent who was said to control or own something. */
function latestPlayer({ mentions }: Discourse): Thing | undefined {
  for (const thing of mentions.toReversed()) {
    if (thing.ref === "you") continue;
    if (thing.sort === "player") return thing.plural ? undefined : thing;

    const role = (["controller", "owner"] as const).find((key) => isEachOfPlayers(thing.filter?.[key]));
    if (role && !thing.plural) return { ref: { ref: role, of: thing.ref }, sort: "player" };
  }
  return undefined;
}

/** Whether a noun, as a filter, is known to suit a thing; undefined where nothing speaks for or against. */
function suits(noun: Filter, thing: Thing): boolean | undefined {
  const known = thing.filter ?? {};
  if (noun.controller && (known.controller !== noun.controller || thing.ref === "event object")) return false;
  const kind = known.kind ?? (known.zone === "stack" ? "spell" : undefined);
  if (noun.kind === "spell") return kind === "spell" || (thing.ref === "event object" ? undefined : false);
  if (noun.kind === "card") return kind === "card" || (kind === "token" ? false : undefined);
  if (noun.kind === "token") return kind === "token" || undefined;
  if (noun.kind === "permanent") return kind === "spell" || kind === "card" ? undefined : true;
  if (noun.kind === "ability") return kind === "ability" || kind === "activated" || kind === "triggered";
  if (noun.subtypes?.every((name) => known.subtypes?.includes(name))) return true;
  const types = typesIn(known);
  const wanted = typesIn(noun);
  if (wanted[0] === "creature" && known.subtypes?.some((name) => name === "Equipment" || name === "Aura")) return false;
  if (wanted.every((type) => types.includes(type))) return noun.subtypes || kind === "spell" ? undefined : true;
  return types.length === 0 || (wanted[0] === "creature" && kind !== "spell" && kind !== "card") ? undefined : false;
}

function mayBePlayer({ targets }: Discourse, { sort, ref }: Thing): boolean {
  return sort === "either" || (isRef(ref, "target") && targets[ref.index]?.players !== undefined);
}

/** The latest thing that suits the noun, or else the only one that might. Text never calls its own object "that". */
function latestLike(discourse: Discourse, noun: Filter, plural: boolean): Thing | undefined {
  const candidates = discourse.mentions
    .filter((thing) => thing.sort !== "player" && thing.ref !== "self" && (!!thing.plural === plural || thing.oneByOne))
    .filter((thing) => !same(thing.ref, discourse.subject?.ref))
    // "That creature" would have to leave out whatever else "any target" may be.
    .filter((thing) => !mayBePlayer(discourse, thing) || !noun.types?.includes("creature"))
    .map((thing): Thing => (thing.sort === "either" ? { ...thing, sort: "object" } : thing));
  const sure = candidates.findLast((thing) => suits(noun, thing));
  if (!plural && sure?.plural) return undefined;
  const possible = candidates.filter((thing) => !!thing.plural === plural && suits(noun, thing) === undefined);
  return sure ?? (possible.every((thing) => same(thing.ref, possible[0]?.ref)) ? possible.at(-1) : undefined);
}

function thatOrThose(discourse: Discourse, noun: Filter, plural: boolean): Thing | undefined {
  const { counted } = discourse.roles;
  const named = latestLike(discourse, noun, plural);
  return named ?? (plural && counted ? latestLike({ ...discourse, mentions: [counted] }, noun, true) : undefined);
}

/**
 * Without an earlier exile in the same ability, "the exiled card" is what a linked ability exiled (607.2a). An ability
 * in quotation marks is linked to the one that grants it, which no reference can say.
 */
function actedOn(discourse: Discourse, how: Participle, plural: boolean): Thing | undefined {
  const done = discourse.roles[how];
  if (done || how !== "exiled" || isSpell(discourse) || discourse.types.length === 0)
    return done?.sort === "object" ? done : undefined;
  return { ref: "exiled with self", sort: "object", plural, filter: { kind: "card" } };
}

/** "They" is whichever came last: several objects, or one player. The other sort comes second, for a verb that needs it. */
function they(discourse: Discourse): (Thing | undefined)[] {
  const { mentions, subject } = discourse;
  const latest = mentions.findLast(
    ({ ref, sort, plural }) => ref !== "you" && (sort === "player" || plural) && !same(ref, subject?.ref),
  );
  const player = latestPlayer(discourse);
  if (latest?.plural && latest.sort !== "player") return [latest, player];
  return player ? [player, mentions.findLast(({ sort, plural }) => sort === "object" && plural)] : [];
}

/** An object's own controller is "you", so "its controller" is about another object if there is one. */
function itsPlayer(discourse: Discourse, afterTo: boolean): Thing | undefined {
  const { subject, mentions } = discourse;
  // In "it deals damage to its controller", no other object has been named since the subject.
  const isSubject = afterTo && subject?.ref !== "self" && !subject?.plural && same(mentions.at(-1)?.ref, subject?.ref);
  return isSubject && subject ? subject : latestObject(discourse, true);
}

function pointingAt(thing: Thing | undefined, discourse: Discourse): Readings<Thing> {
  if (!thing) return NO_READING;
  const meant = thing.byName ? { ...thing, byName: false } : thing;
  return reading(meant, { ...discourse, mentions: [...discourse.mentions, meant], bound: [...discourse.bound, meant] });
}

export const bindPronoun: Binder<"pronoun"> = (pronoun, before, pass) => {
  const { mentions, roles, subject } = before;
  const meaning = (thing: Thing | undefined): Readings<Thing> => pointingAt(thing, before);
  switch (pronoun.form) {
    case "it": {
      const source = pronoun.need === "source" ? sameSource(before) : undefined;
      return source ? reading(source, before) : meaning(meaningOfIt(before, pronoun.need));
    }
    case "its":
      return meaning(latestObject({ ...before, subject: undefined }));
    case "its player":
      return pass.bind(pronoun.afterTo, before, (afterTo) => meaning(itsPlayer(before, afterTo)));
    case "he or she":
      return meaning(mentions.findLast(({ ref }) => ref === "self"));
    case "itself":
      return reading(subject?.plural ? undefined : subject, before);
    case "they":
      return they(before).flatMap(meaning);
    case "that":
      return pass.bind(pronoun.noun, before, (noun) => meaning(thatOrThose(before, noun, pronoun.plural)));
    case "acted on":
      return pass.bind(pronoun.participle, before, (how) => meaning(actedOn(before, how, pronoun.plural)));
    case "that player":
      return meaning(latestPlayer(before));
    case "those players":
      return meaning(mentions.findLast(({ sort, plural }) => sort === "player" && plural));
    case "each other player": {
      // If another player has been mentioned, "each other player" could mean "other than you" or "other than that
      // player".
      const others: Thing = { ref: "each other player", sort: "player", plural: true };
      const isClear = mentions.every(({ sort, ref }) => sort !== "player" || ref === "you");
      return isClear ? reading(others, mention(before, others)) : NO_READING;
    }
    case "that permanent or player":
      return meaning(mentions.findLast(({ sort }) => sort === "either"));
    case "those permanents or players":
      return meaning(mentions.findLast(({ sort, plural }) => sort === "either" && plural));
    case "that player or controller": {
      // A player is their own "controller" to the engine.
      const either = mentions.findLast(({ sort, plural }) => sort === "either" && !plural);
      return meaning(either && { ref: { ref: "controller", of: either.ref }, sort: "player" });
    }
    case "the other in the event": {
      const other = latestLike(before, { types: ["creature"] }, false);
      return meaning(other?.ref === "event object" || other?.ref === "event source" ? other : undefined);
    }
    case "what died":
      return meaning(mentions.find(({ ref, plural }) => ref === "event object" && !plural));
    case "the copy":
      return meaning(roles.copied);
    case "the rest": {
      const name = nameRead(roles.pile?.ref);
      const rest: Thing | undefined = name
        ? { ref: { ref: "rest", name }, sort: "object", plural: true, filter: { kind: "card" } }
        : undefined;
      return meaning(rest);
    }
  }
};
