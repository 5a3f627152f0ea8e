/** What each frame lets the words inside it speak of, and what it leaves known afterwards. */

import { same } from "../../cards/same.ts";
import { isRef, isTargetFrom } from "../terms/references.ts";
import { refersTo } from "../terms/search.ts";
import { isSpell, type Thing } from "../tree/meanings.ts";
import type { Frame, Wrapper } from "../tree/wrappers.ts";
import {
  cuesSince,
  type Discourse,
  introduce,
  isInsideEach,
  keepMentions,
  mention,
  newDiscourse,
} from "./discourse.ts";
import { type Binders, NO_READING, reading } from "./readings.ts";

/** Either half may give undefined, to refuse the words. */
interface FrameRule {
  readonly enter?: (outer: Discourse) => Discourse | undefined;
  readonly leave?: (inner: Discourse, outer: Discourse) => Discourse | undefined;
}

/** A predicate is said of the thing mentioned last before it. */
export function topicOf({ mentions }: Discourse): Thing | undefined {
  return mentions.at(-1);
}

/** Objects that are named in passing don't become "it". Players and new targets can still be referred to. */
function passOver(inner: Discourse, outer: Discourse): Discourse {
  if (inner.mentions === outer.mentions) return inner;
  const added = inner.mentions.slice(outer.mentions.length);
  const kept = added.filter(
    ({ sort, plural, ref }) => (sort === "player" && !plural) || isTargetFrom(outer.targets.length, ref),
  );
  // "Those creatures" can still mean a group that was only counted, if it can mean nothing else.
  const counted = added.findLast(({ plural, ref }) => plural && isRef(ref, "all"));
  const named = added.find(({ byName }) => byName);
  const roles =
    counted || named ? { ...inner.roles, ...(counted && { counted }), ...(named && { named }) } : inner.roles;
  return { ...inner, mentions: [...outer.mentions, ...kept], roles };
}

function withoutCreated(discourse: Discourse): Discourse {
  const made = discourse.roles.created?.ref;
  return made ? keepMentions(discourse, ({ ref }) => !same(ref, made)) : discourse;
}

/** Of several objects, "it" is each in its turn. */
function singling(discourse: Discourse): Discourse {
  const topic = topicOf(discourse);
  if (!topic?.plural || topic.sort !== "object") return discourse;
  return mention(discourse, { ref: "affected", sort: "object", filter: topic.filter });
}

/** Words that are said of the topic, which must be of this sort if one is given. Afterwards it is the topic again. */
function aboutTopic(sort?: Thing["sort"]): FrameRule {
  return {
    enter(outer) {
      if (sort && topicOf(outer)?.sort !== sort) return undefined;
      const inner = singling(outer);
      return inner === outer ? outer : { ...inner, subject: undefined };
    },
    leave(inner, outer) {
      if (inner === outer) return outer;
      const targets = inner.mentions.filter(({ ref }) => isTargetFrom(outer.targets.length, ref));
      const mentions =
        targets.length > 0 ? [...outer.mentions, ...targets, ...outer.mentions.slice(-1)] : outer.mentions;
      return { ...inner, mentions, subject: outer.subject };
    },
  };
}

const asBefore = (_: Discourse, outer: Discourse): Discourse => outer;
const BLANK = newDiscourse();

const FRAMES: Readonly<Record<Frame, FrameRule>> = {
  "in passing": { leave: passOver },
  // The subject of the clause is the likeliest "it" in an amount, unless it is a card with nothing to measure.
  amount: {
    enter(outer) {
      const { subject } = outer;
      if (!subject) return outer;
      const plain = { ...outer, subject: undefined };
      return subject.ref === "self" && isSpell(outer) ? plain : mention(plain, subject);
    },
    leave: (inner, outer) => passOver(outer.subject ? { ...inner, subject: outer.subject } : inner, outer),
  },
  // Words that trail an instruction are worked out before it, so "where X is its power" isn't about its new token.
  "before results": {
    enter: withoutCreated,
    leave: (inner, outer) => (outer.roles.created ? { ...inner, mentions: outer.mentions } : inner),
  },
  "without new tokens": { enter: (outer) => (outer.roles.created ? withoutCreated(outer) : undefined) },
  clause: { enter: (outer) => (outer.subject ? { ...outer, subject: undefined } : outer) },
  // "Have" hands the action to another subject.
  caused: { enter: (outer) => ({ ...outer, actor: undefined }), leave: (inner, { actor }) => ({ ...inner, actor }) },
  "done by the subject": { enter: (outer) => ({ ...outer, subject: outer.roles.subject }) },
  "said of the subject": {
    enter(outer) {
      const { subject } = outer.roles;
      return subject && topicOf(outer) !== subject ? mention({ ...outer, subject: undefined }, subject) : outer;
    },
  },
  "about the topic": aboutTopic(),
  "about an object": aboutTopic("object"),
  "about a player": aboutTopic("player"),
  "about either": aboutTopic("either"),
  // What the topic does something to is never the topic itself.
  "apart from the topic": {
    enter: (outer) => ({ ...outer, subject: topicOf(outer) }),
    leave: (inner, { subject }) => ({ ...inner, subject }),
  },
  "each of the topic": { enter: singling },
  // After several recipients, "that player" and "its" mean whichever one's damage is being worked out.
  recipients: {
    leave(inner) {
      const recipients = topicOf(inner);
      return recipients?.plural ? mention(inner, { ...recipients, ref: "each", plural: false }) : inner;
    },
  },
  // The recipient can be referred to as "each" only until the end of the damage amount.
  "one hit": {
    leave(inner, outer) {
      const added = inner.mentions.slice(outer.mentions.length);
      const kept = isInsideEach(outer) ? added : added.filter(({ ref }) => !refersTo("ref", ref, "each"));
      return { ...inner, mentions: [...outer.mentions, ...kept] };
    },
  },
  // Several things that a cost took go by "the sacrificed lands". A later "them" is about something else.
  cost: { leave: (inner, outer) => keepMentions(inner, (thing) => !thing.plural || outer.mentions.includes(thing)) },
  keyword: { leave: asBefore },
  "quoted ability": { enter: () => BLANK, leave: asBefore },
  "nested ability": { enter: ({ types, subtypes }) => newDiscourse(types, subtypes), leave: asBefore },
  // "Activate only if" is checked before the ability does anything.
  restriction: { enter: (outer) => keepMentions(outer, ({ ref }) => ref === "self") },
  // Only one row of a table happens.
  "die row": { leave: ({ targets, cues }, outer) => ({ ...outer, targets, cues }) },
  "spell paid for": {
    enter: (outer) => ({ ...outer, mentions: [{ ref: "event object", sort: "object", filter: { kind: "spell" } }] }),
  },
  "no targets": { leave: (inner, outer) => (inner.targets.length > outer.targets.length ? undefined : inner) },
  // "A card from each graveyard" is one for each player, which a single choice can't say.
  "one choice": { leave: (inner, outer) => (cuesSince(outer, inner).includes("each player") ? undefined : inner) },
  "outside for each": { leave: (inner) => (isInsideEach(inner) ? undefined : inner) },
  // Where several players have been named, what was saved may hold their objects beside yours.
  "one player": {
    leave: (inner) => (inner.mentions.some(({ sort, plural }) => sort === "player" && plural) ? undefined : inner),
  },
};

export const WRAPPER_BINDERS: Binders<Wrapper["is"]> = {
  frame({ frame, inner }, outer, pass) {
    const { enter, leave } = FRAMES[frame];
    const before = enter ? enter(outer) : outer;
    if (!before) return NO_READING;
    return leave
      ? pass.bind(inner, before, (value, after) => reading(value, leave(after, outer)))
      : pass.all(inner, before);
  },
  introduction: ({ inner }, before, pass) =>
    pass.bind(inner, before, (introduction, after) => reading(introduction.value, introduce(after, introduction))),
  "with cues": ({ inner }, before, pass) =>
    pass.bind(inner, before, (value, after) => reading({ value, cues: cuesSince(before, after) }, after)),
  "first reading": ({ inner }, before, pass) => pass.first(inner, before),
};
