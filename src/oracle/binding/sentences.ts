/** Binds whole sentences, and hands each to `reach.ts` to be joined to those before it. */

import type { Amount, Condition, Effect, Ref, TargetSpec } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { compare, matches, negated } from "../terms/conditions.ts";
import { isRef, nameRead } from "../terms/references.ts";
import { contains, refersTo, replaceX } from "../terms/search.ts";
import type { Passage, Sentence, SentenceNode, Topics } from "../tree/clauses.ts";
import { type Effects, isSpell } from "../tree/meanings.ts";
import { ACTOR } from "./actors.ts";
import { ownBody } from "./delayed-triggers.ts";
import { addCues, cuesSince, type Discourse, keepMentions, mention } from "./discourse.ts";
import { finished } from "./finished-passage.ts";
import { gateTargets } from "./provisos.ts";
import { effectsOf, join, NO_SENTENCES } from "./reach.ts";
import { type Binders, NO_READING, type Readings, reading } from "./readings.ts";

/** A version with targets of its own is announced in place of the other, so a cost must decide which (601.2c). */
function swapTargets(
  condition: Condition,
  effects: Effects,
  before: Discourse,
  after: Discourse,
): Discourse | undefined {
  const old = before.targets.length;
  if (after.targets.length === old) return after;
  const isPaid = condition.test === "matches" && same(condition, matches("self", { paid: condition.filter.paid }));
  const replacesAll = before.sentences <= 1 && !before.cues.includes("mode");
  const keepsTarget = contains("effects", effects, { ref: (ref) => isRef(ref, "target") && ref.index < old });
  if (!isPaid || !replacesAll || !isSpell(after) || keepsTarget) return undefined;
  const targets = after.targets.map(
    (spec, index): TargetSpec => ({ ...spec, if: index < old ? negated(condition) : condition }),
  );
  return { ...after, targets, mentions: [], roles: {} };
}

function forking(discourse: Discourse): Discourse {
  return { ...discourse, fork: discourse };
}

/** The other branch didn't happen, so what it made or moved can't be spoken of. */
function otherBranch(discourse: Discourse): Discourse {
  const { fork, mentions } = discourse;
  if (!fork) return discourse;
  const targets = mentions
    .slice(fork.mentions.length)
    .filter(({ ref }) => typeof ref === "string" || ref.ref === "target");
  return { ...discourse, mentions: [...fork.mentions, ...targets], roles: fork.roles, thatMuch: fork.thatMuch };
}

/** 603.12a: a reflexive ability triggers for each of these objects. */
function objectsAskedAbout(condition: Condition): Ref | undefined {
  return condition.test === "exists" ? condition.of : undefined;
}

/** 603.12a: whether the words say "one or more", or there can be only one. */
function happensOnce(condition: Condition, before: Discourse, after: Discourse): boolean {
  if (contains("condition", condition, { condition: ({ test }) => test === "not" })) return false;
  if (cuesSince(before, after).includes("one or more")) return true;
  const done = Object.values(before.roles).filter(
    ({ ref }) => nameRead(ref) !== undefined && refersTo("condition", condition, ref),
  );
  return done.length > 0 && done.every(({ plural }) => !plural) && !before.roles.actor;
}

function startSentence(discourse: Discourse): Discourse {
  const { bound, subject, mentions } = discourse;
  const { named, ...roles } = discourse.roles;
  if (bound.length === 0 && !named && !subject && !mentions.some(({ oneByOne }) => oneByOne)) return discourse;
  const groups = mentions.map((thing) => (thing.oneByOne ? { ...thing, oneByOne: false } : thing));
  return { ...discourse, mentions: groups, roles, bound: [], subject: undefined };
}

function topicsOf(before: Discourse, after: Discourse, opensParagraph: boolean): Topics {
  const mentioned = after.mentions.slice(before.mentions.length).map(({ ref }) => ref);
  const introduced = mentioned.filter(
    (ref) => typeof ref !== "string" && !before.mentions.some((old) => same(old.ref, ref)),
  );
  const cues = cuesSince(before, after);
  const delay = (["time first", "time last"] as const).find((cue) => cues.includes(cue));
  return { bound: after.bound, mentioned, introduced, opensParagraph, delay };
}

/** An X that an earlier sentence defined is the same here. */
function withEarlierX(sentence: Sentence, x: Amount | undefined): Sentence {
  if (x === undefined || sentence.joins === "amending") return sentence;
  const effects = replaceX("effects", sentence.effects, x);
  return "condition" in sentence
    ? { ...sentence, effects, condition: replaceX("condition", sentence.condition, x) }
    : { ...sentence, effects };
}

export const SENTENCE_BINDERS: Binders<SentenceNode["is"]> = {
  amendment: ({ amend }, before, pass) =>
    pass.bind(amend, before, (found, after) =>
      reading({ joins: "amending", amend: found }, { ...after, token: undefined }),
    ),

  if: ({ condition, does }, before, pass) =>
    pass.bind(condition, before, (test, asked) =>
      pass.bind(does, forking(asked), (effects, after) =>
        reading({ joins: "if", condition: test, effects }, gateTargets(test, before, after)),
      ),
    ),

  outcome: ({ outcome, does }, before, pass) =>
    pass.bind(outcome, before, (joins) => {
      const branch = joins === "did" || joins === "won" ? forking(before) : addCues(otherBranch(before), "otherwise");
      return pass.bind(does, branch, (effects, after) => reading({ joins, effects }, after));
    }),

  "each outcome"({ players, outcome, does, isSubject }, before, pass) {
    const asked = mention(
      keepMentions(before, ({ ref }) => typeof ref === "string"),
      ACTOR,
    );
    return pass.bind(players, before, (severally) =>
      pass.bind(outcome, before, (joins) =>
        pass.bind(does, isSubject ? { ...asked, actor: ACTOR } : asked, (effects, after) =>
          reading({ joins, effects, severally }, { ...after, mentions: [], actor: undefined, thatMuch: undefined }),
        ),
      ),
    );
  },

  instead: ({ parts }, before, pass) =>
    pass.bind(parts, before, ({ condition, effects }, after) =>
      reading({ joins: "instead", condition, effects }, swapTargets(condition, effects, before, after)),
    ),

  "when you do": ({ intervenes, does }, before, pass, name) =>
    pass.bind(intervenes, before, (hasIf) =>
      pass.bind(does, before, (effects, done): Readings<Sentence> => {
        const { first, body, after } = ownBody(effects, before, done, name);
        const then: Effects = [{ do: "reflexive", body }];
        if (!hasIf) return reading({ joins: "did", first, effects: then }, after);
        // 603.4: it doesn't trigger unless the condition holds.
        const [test, other] = body.effects;
        if (test?.do !== "if" || test.otherwise || other) return NO_READING;
        return reading({ joins: "did", first, effects: [{ do: "if", condition: test.condition, then }] }, after);
      }),
    ),

  // 603.12a: it triggers once, however many times the cost was paid.
  "when you pay": ({ does }, before, pass, name) =>
    pass.bind(does, before, (effects, done): Readings<Sentence> => {
      if (before.thatMuch === undefined) return NO_READING;
      const { first, body, after } = ownBody(effects, before, done, name);
      const then: Effects = [{ do: "reflexive", body }];
      const condition = compare(before.thatMuch, ">=", 1);
      return reading({ joins: "did", first, effects: [{ do: "if", condition, then }] }, after);
    }),

  "when done this way": ({ condition, does }, before, pass, name) =>
    pass.bind(condition, before, (test, asked) => {
      const isOnce = happensOnce(test, before, asked);
      const each = isOnce || before.roles.actor ? undefined : objectsAskedAbout(test);
      if (!isOnce && !each) return NO_READING;
      return pass.bind(does, asked, (effects, done): Readings<Sentence> => {
        // "Them" would be just the objects that the condition picks out, which nothing has saved.
        if (cuesSince(before, done).includes("them")) return NO_READING;
        const { first, body, after } = ownBody(effects, before, done, name);
        const trigger: Effect = { do: "reflexive", body };
        // The body has no way to tell which of the several it triggered for.
        if (each && contains("body", body, { ref: (ref) => nameRead(ref) !== undefined })) return NO_READING;
        const triggers: Effect = each
          ? { do: "repeat", times: { amount: "count", of: each }, effects: [trigger] }
          : trigger;
        return reading({ joins: "if", condition: test, effects: [...first, triggers] }, after);
      });
    }),

  passage({ earlier, sentence, opensParagraph }, start, pass) {
    const goOn = (passage: Passage, before: Discourse): Readings<Passage> =>
      pass.bind(sentence, startSentence(before), (found, after) => {
        const joined = join(passage, withEarlierX(found, before.x), topicsOf(before, after, opensParagraph));
        const fork = after.fork === before.fork ? undefined : after.fork;
        return reading(joined, { ...after, fork, sentences: after.sentences + 1 });
      });
    return earlier ? pass.bind(earlier, start, goOn) : goOn(NO_SENTENCES, start);
  },

  "closed passage": ({ passage }, before, pass) =>
    pass.bind(passage, before, (found, after) => reading(effectsOf(found), after)),

  instructions: ({ does }, before, pass) =>
    pass.bind(does, before, (effects, after) => reading(finished(effects, cuesSince(before, after)), after)),

  body: ({ does, isMode }, before, pass) =>
    pass.bind(does, isMode ? { ...before, targets: [] } : before, (effects, after) => {
      const { targets, cues } = after;
      return reading({ ...(targets.length > 0 && { targets }), effects }, isMode ? { ...before, cues } : after);
    }),
};
