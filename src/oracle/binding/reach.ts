/**
 * How far "if", "otherwise" and "instead" reach. A conditional sentence leaves its branch open, and each later sentence
 * goes inside the branch if it speaks of what the branch made or named, or else closes it. Where the text could be
 * read either way, the functions here give undefined, and the card is refused.
 */

import type { Condition, Effect, Ref } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { negated } from "../terms/conditions.ts";
import { type Doing, isDoing, objectsOf, splitSelections, whoDoes } from "../terms/effects.ts";
import { all } from "../terms/filters.ts";
import { isEachOfPlayers, isRef, nameRead } from "../terms/references.ts";
import { contains, dependsOn, refersTo } from "../terms/search.ts";
import type { Conclusion, OpenBranch, Outcome, Passage, Sentence, Topics } from "../tree/clauses.ts";
import type { Effects } from "../tree/meanings.ts";
import { isArrival } from "./arrivals.ts";

type Instructing = Exclude<Sentence, { readonly joins: "amending" }>;

export const NO_SENTENCES: Passage = { earlier: [], last: [] };

function lastSentence({ last, branch }: Passage): Effects {
  const end = last.at(-1);
  if (!branch || !end) return last;
  const effects = effectsOf(branch.passage);
  return [
    ...last.slice(0, -1),
    end.do === "delay" ? { ...end, body: { ...end.body, effects } } : { ...end, [branch.key]: effects },
  ];
}

export function effectsOf(passage: Passage): Effects {
  return [...passage.earlier, ...lastSentence(passage)];
}

/** The verbs of the effects, by which one version of an instruction is told to mirror another. */
function verbsOf(effects: Effects): Effect["do"][] {
  return effects.flatMap((effect) => {
    if (effect.do === "pay" && effect.otherwise?.[0]?.do === "counter") return ["counter"];
    if (effect.do === "if" && effect.then && effect.otherwise) return verbsOf(effect.then);
    return isDoing(effect, "select", "note") ? [] : [effect.do];
  });
}

/** Of two lasting changes that overlap, "instead" may be meant for the overlap alone. */
function replacesPart(old: Effects, effects: Effects): boolean {
  const kinds = (list: Effects): string[] =>
    list.flatMap((one) => (one.do === "apply" ? one.changes.map(({ change }) => change) : []));
  const replacing = kinds(effects);
  const kept = kinds(old).map((kind) => replacing.includes(kind));
  return kept.includes(true) && kept.includes(false);
}

/** A self-replacement (614.15). It takes the place of the one instruction before it, or of as many as it mirrors. */
function instead(passage: Passage, condition: Condition, effects: Effects): Passage | undefined {
  const last = lastSentence(passage);
  const mirrors = (old: Effects): boolean => same(verbsOf(old), verbsOf(effects));
  const [verb, another] = verbsOf(last);
  const isSingle = verb !== undefined && !another && verb !== "may" && verb !== "if" && verb !== "pay";
  const whole = !mirrors(last) && mirrors(effectsOf(passage));
  if (!whole && !mirrors(last) && !isSingle) return undefined;
  const old = whole ? effectsOf(passage) : last;
  if (replacesPart(old, effects)) return undefined;
  // Later sentences read the new effects' names, so the old effects save under those too.
  const names = new Map<string, string | undefined>(
    effects.filter((one) => one.do !== "select").map((one) => [one.do, one.as]),
  );
  const isRead = (one: Effect): boolean => dependsOn("effects", old, [one]);
  const renamed = (list: Effects): Effects =>
    list.map((one) => (one.as && names.get(one.do) && !isRead(one) ? { ...one, as: names.get(one.do) } : one));
  const [selections, inner] = splitSelections(old);
  const choice: Effect = { do: "if", condition, then: effects };
  if (dependsOn("effect", choice, inner)) return undefined;
  return { earlier: whole ? [] : passage.earlier, last: [...selections, { ...choice, otherwise: renamed(inner) }] };
}

function outcomeKey(effect: Effect, outcome: Outcome): OpenBranch["key"] | undefined {
  if (effect.do === "flip") return outcome === "won" ? "then" : outcome === "lost" ? "otherwise" : undefined;
  if (effect.do === "if")
    return outcome === "otherwise" || (outcome === "denied" && effect.condition.test !== "not")
      ? "otherwise"
      : undefined;
  if (effect.do !== "may" && effect.do !== "pay" && effect.do !== "try") return undefined;
  if (outcome === "did") return "then";
  if (outcome === "otherwise") return effect.then ? "otherwise" : undefined;
  return outcome === "didn't" || (outcome === "couldn't" && effect.do === "try") ? "otherwise" : undefined;
}

/** Whether "if you do" can ask whether it was done, without its having been offered. */
function isPlainOrder(effect: Effect): boolean {
  const isFlow = isDoing(effect, "if", "may", "pay", "try", "flip", "for each", "repeat", "either", "delay");
  return !isFlow && !isDoing(effect, "apply", "replace") && !playersAsked(effect);
}

/** The players who each carry the effect out, if there are several. */
function playersAsked(effect: Effect): Ref | undefined {
  const who = whoDoes(effect);
  if (isRef(who, "where")) return who.of;
  if (isRef(who, "opponents")) return "each opponent";
  return isEachOfPlayers(who) || isRef(who, "both") ? who : undefined;
}

function actsOn(effects: Effects, ref: Ref): boolean {
  return contains("effects", effects, { effect: (effect) => objectsOf(effect).some((one) => same(one, ref)) });
}

function conditionOf(sentence: Sentence): Condition | undefined {
  return "condition" in sentence ? sentence.condition : undefined;
}

/** Whether the sentence reads something that the effects save. */
function leansOn(sentence: Instructing, effects: Effects): boolean {
  const condition = conditionOf(sentence);
  return dependsOn("effects", sentence.effects, effects) || (!!condition && dependsOn("condition", condition, effects));
}

/** After "you may return it", a sentence about "it" is for when you did. Undefined where it might not be. */
function presumesChoice(passage: Passage, sentence: Instructing, topics: Topics): boolean | undefined {
  const offer = passage.last.at(-1);
  if (offer?.do !== "may" || passage.branch || topics.opensParagraph) return false;
  const objects = topics.bound.filter(({ sort }) => sort === "object").map(({ ref }) => ref);
  if (!playersAsked(offer) && objects.some((ref) => isRef(ref, "saved") && dependsOn("ref", ref, offer.effects))) {
    const isAlsoAboutRest = objects.some((ref) => isRef(ref, "rest"));
    return !isAlsoAboutRest;
  }
  const condition = conditionOf(sentence);
  if (condition && dependsOn("condition", condition, offer.effects)) return false;
  const offered = objects.filter((ref) => nameRead(ref) === undefined && refersTo("effects", offer.effects, ref));
  if (offered.length === 0) return false;
  return !playersAsked(offer) &&
    offered.every((ref) => actsOn(sentence.effects, ref) && !refersTo("effects", passage.earlier, ref))
    ? true
    : undefined;
}

/** The move that an "if" allows or orders, where that is all that it does. */
function soleMove(effect: Effect | undefined): Doing<"move"> | undefined {
  if (effect?.do === "move") return effect;
  if (!isDoing(effect, "if", "may") || effect.otherwise) return undefined;
  const inner = effect.do === "if" ? effect.then : effect.effects;
  return inner?.length === 1 ? soleMove(inner[0]) : undefined;
}

/** After "if it's a land, you may put it there", "otherwise, put it here" covers declining as well. */
function unlessMoved(passage: Passage, effects: Effects, topics: Topics): Passage | undefined {
  const end = lastSentence(passage).at(-1);
  const move = end?.do === "if" && end.then?.[0]?.do === "may" ? soleMove(end) : undefined;
  if (!move?.as || !actsOn(effects, move.what)) return undefined;
  const condition = negated({ test: "exists", of: all({ is: { ref: "saved", name: move.as }, zone: move.to }) });
  const branch: OpenBranch = { key: "then", passage: opening([], effects, topics, false), topics };
  return { earlier: effectsOf(passage), last: [{ do: "if", condition }], branch };
}

/** After "exile it if it's red", what is done to "that card" is for when it was exiled. */
function afterMoveIf(passage: Passage, effects: Effects, topics: Topics): Passage | undefined {
  const end = lastSentence(passage).at(-1);
  if (end?.do !== "if") return undefined;
  const move = soleMove(end);
  if (!move || topics.opensParagraph || !actsOn(effects, move.what)) return undefined;
  const inner: Passage = passage.branch?.passage ?? { earlier: [], last: end.then ?? [] };
  return { ...passage, branch: { key: "then", passage: inner, topics: { ...topics, introduced: [move.what] } } };
}

function asksOfOne(a: Condition, b: Condition): boolean {
  return a.test === "matches" && b.test === "matches" && same(a.what, b.what);
}

function conclude(
  passage: Passage,
  { joins: outcome, effects, first = [], severally }: Conclusion,
  topics: Topics,
): Passage | undefined {
  let last = lastSentence(passage);
  if (
    last.length > 0 &&
    last.every(isPlainOrder) &&
    (outcome === "did" || outcome === "didn't" || outcome === "couldn't")
  ) {
    // After "mill three cards, then return a card", "if you can't" isn't about a short library.
    const from = outcome === "couldn't" && last.length > 1 && last[0]?.do === "mill" ? 1 : 0;
    const [selections, tried] = splitSelections(last.slice(from));
    last = [...last.slice(0, from), ...selections, { do: "try", effects: tried }];
  }
  const end = last.at(-1);
  const key = end && outcomeKey(end, outcome);
  if (!isDoing(end, "if", "may", "pay", "try", "flip") || !key || end[key] !== undefined) return undefined;
  // After two questions about one card, "otherwise" is for when neither holds.
  const previous = passage.earlier.at(-1);
  const isSecond =
    end.do === "if" && previous?.do === "if" && !previous.otherwise && asksOfOne(previous.condition, end.condition);
  if (isSecond) return undefined;
  if (playersAsked(end) !== severally || (key === "otherwise" && dependsOn("effects", effects, [end])))
    return undefined;
  return { earlier: passage.earlier, last, branch: { key, passage: opening(first, effects, topics, false), topics } };
}

/** Whether a sentence goes on with the conditional one before it. Undefined where the text could mean either. */
function continues(passage: Passage, branch: OpenBranch, sentence: Instructing, topics: Topics): boolean | undefined {
  const among = (refs: readonly Ref[]): boolean =>
    topics.bound.some(({ ref }) => !isRef(ref, "rest") && refs.some((one) => same(one, ref)));
  const opener = passage.last.at(-1);
  if (opener?.do === "delay") {
    if (topics.opensParagraph) return false;
    const returns = effectsOf(branch.passage).some(isArrival);
    const isLater =
      branch.fillsParagraph ||
      leansOn(sentence, effectsOf(branch.passage)) ||
      (returns && among(branch.topics.mentioned));
    // Refuse a sentence with new targets here, since they would belong to the delayed ability.
    return isLater && topics.introduced.some((ref) => isRef(ref, "target")) ? undefined : isLater;
  }
  // "If you didn't put a card into your hand this way" holds as well where the branch never began.
  const test = conditionOf(sentence);
  if (test?.test === "not" && test.of.test === "exists" && dependsOn("condition", test, effectsOf(branch.passage)))
    return false;
  const isContrary = test && opener?.do === "if" && same(negated(test), opener.condition);
  if (leansOn(sentence, effectsOf(branch.passage)) || among(branch.topics.introduced))
    return isContrary ? undefined : true;
  if (topics.opensParagraph || !among(branch.topics.mentioned)) return false;
  if (passage.last.at(-1)?.do !== "if") return branch.key === "then" ? true : undefined;
  if (sentence.joins === "if") return false;
  // What an unconditional sentence has already spoken of stays unconditional.
  return topics.bound.every(({ ref }) => refersTo("effects", passage.earlier, ref)) ? false : undefined;
}

/** A delayed trigger that the sentence's own words set up stays open, as a condition does. */
function opening(earlier: Effects, last: Effects, topics: Topics, fillsParagraph: boolean): Passage {
  const end = last.at(-1);
  if (end?.do !== "delay" || !topics.delay) return { earlier, last };
  return {
    earlier,
    last,
    branch: { key: "then", passage: { earlier: [], last: end.body.effects }, topics, fillsParagraph },
  };
}

/** The passage with the sentence inside its open branch. */
function within(passage: Passage, sentence: Sentence, topics: Topics): Passage | undefined {
  const { branch } = passage;
  const inner = branch && join(branch.passage, sentence, topics);
  if (!branch || !inner) return undefined;
  const grown = {
    ...branch.topics,
    introduced: [...branch.topics.introduced, ...topics.introduced],
    mentioned: [...branch.topics.mentioned, ...topics.mentioned],
  };
  return { ...passage, branch: { ...branch, passage: inner, topics: grown } };
}

export function join(passage: Passage, sentence: Sentence, topics: Topics): Passage | undefined {
  const { branch } = passage;
  switch (sentence.joins) {
    case "amending": {
      const last = sentence.amend(lastSentence(passage));
      return within(passage, sentence, topics) ?? (last && { earlier: passage.earlier, last });
    }
    case "instead":
      return branch && !topics.opensParagraph && (passage.last.at(-1)?.do !== "delay" || branch.fillsParagraph)
        ? within(passage, sentence, topics)
        : instead(passage, sentence.condition, sentence.effects);
    case "after":

    case "if": {
      const isPresumed = presumesChoice(passage, sentence, topics);
      if (isPresumed !== false) {
        const inner = isPresumed && join(NO_SENTENCES, sentence, topics);
        return inner && { ...passage, branch: { key: "then", passage: inner, topics } };
      }
      const moved = sentence.joins === "if" ? undefined : afterMoveIf(passage, sentence.effects, topics);
      if (moved) return within(moved, sentence, topics);
      const isInside = branch ? continues(passage, branch, sentence, topics) : false;
      if (isInside !== false) return isInside && within(passage, sentence, topics);
      if (sentence.joins !== "if")
        return opening(effectsOf(passage), sentence.effects, topics, topics.delay === "time first");
      const opened: OpenBranch = { key: "then", passage: opening([], sentence.effects, topics, false), topics };
      return { earlier: effectsOf(passage), last: [{ do: "if", condition: sentence.condition }], branch: opened };
    }
    default: {
      const unmoved = sentence.joins === "otherwise" ? unlessMoved(passage, sentence.effects, topics) : undefined;
      if (unmoved) return unmoved;
      const outer = conclude(passage, sentence, topics);
      const asksAgain = isDoing(branch?.passage.last.at(-1), "may", "pay", "if");
      if (!branch || (outer && !asksAgain)) return outer;
      // After "If it's a land, you may ...", "If you don't" could cover its not being a land as well.
      if (sentence.joins === "didn't" && passage.last.at(-1)?.do === "if") return undefined;
      const inner = within(passage, sentence, topics);
      return outer && inner ? undefined : (outer ?? inner);
    }
  }
}
