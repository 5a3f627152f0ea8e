/** How each sentence joins the ones before it: "If you do", "Otherwise", "instead". */

import type { Condition, Effect, Ref } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import type { Amendment } from "../grammar/sentences/amendments.ts";
import { dependsOn, wrap } from "../grammar/sentences/joined-clauses.ts";
import type { Effects } from "../grammar/verbs/deeds.ts";
import { LAND_RETURNS } from "../grammar/verbs/spelled-out.ts";
import { negated } from "../terms/conditions.ts";
import { all } from "../terms/filters.ts";
import { contains, field, holds, nameRead } from "../terms/search.ts";
import type { Thing } from "./discourse.ts";

export type Outcome = "did" | "didn't" | "couldn't" | "otherwise" | "denied" | "won" | "lost";

interface Conclusion {
  readonly joins: Outcome;
  readonly effects: Effects;
  /** What must be saved for a reflexive trigger. */
  readonly first?: Effects;
  /** It speaks of each of several players who were asked. */
  readonly severally?: true;
}

export type Sentence =
  /** "later": it opens with the time at which it happens, so the rest of its paragraph happens then too. */
  | { readonly joins: "after" | "later"; readonly effects: Effects }
  | { readonly joins: "if" | "instead"; readonly condition: Condition; readonly effects: Effects }
  | Conclusion
  | { readonly joins: "amending"; readonly amend: Amendment };

/** What a sentence speaks of. */
export interface Topics {
  /** What its pronouns meant. */
  readonly bound: readonly Thing[];
  /** Everything that it mentioned, and of those, what nothing earlier had. */
  readonly mentioned: readonly Ref[];
  readonly introduced: readonly Ref[];
  readonly opensParagraph: boolean;
}

/** The sentences so far. Where the last is conditional, `branch` holds what depends on it and may yet grow. */
export interface Story {
  readonly earlier: Effects;
  readonly last: Effects;
  readonly branch?: Branch;
}

interface Branch {
  readonly key: "then" | "otherwise";
  readonly story: Story;
  readonly topics: Topics;
  readonly fillsParagraph?: boolean;
}

export const EMPTY: Story = { earlier: [], last: [] };

function lastSentence({ last, branch }: Story): Effects {
  const end = last.at(-1);
  if (!branch || !end) return last;
  const effects = told(branch.story);
  return [
    ...last.slice(0, -1),
    end.do === "delay" ? { ...end, body: { ...end.body, effects } } : { ...end, [branch.key]: effects },
  ];
}

export function told(story: Story): Effects {
  return [...story.earlier, ...lastSentence(story)];
}

function shape(effects: Effects): string {
  const kinds = (effect: Effect): string[] => {
    if (effect.do === "pay" && effect.otherwise?.[0]?.do === "counter") return ["counter"];
    if (effect.do === "if" && effect.then && effect.otherwise) return effect.then.flatMap(kinds);
    return effect.do === "select" || effect.do === "note" ? [] : [effect.do];
  };
  return effects.flatMap(kinds).join();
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
function instead(story: Story, condition: Condition, effects: Effects): Story | undefined {
  const last = lastSentence(story);
  const mirrors = (old: Effects): boolean => shape(old) === shape(effects);
  const isSingle = !shape(last).includes(",") && !/^(may|if|pay|)$/.test(shape(last));
  const whole = !mirrors(last) && mirrors(told(story));
  if (!whole && !mirrors(last) && !isSingle) return undefined;
  const old = whole ? told(story) : last;
  if (replacesPart(old, effects)) return undefined;
  // Later sentences read the new effects' names, so the old effects save under those too.
  const names = new Map<string, string | undefined>(
    effects.filter((one) => one.do !== "select").map((one) => [one.do, one.as]),
  );
  const isRead = (one: Effect): boolean => dependsOn(old, [one]);
  const renamed = (list: Effects): Effects =>
    list.map((one) => (one.as && names.get(one.do) && !isRead(one) ? { ...one, as: names.get(one.do) } : one));
  const replaced = wrap(old, [condition, effects], (inner) => [
    { do: "if", condition, then: effects, otherwise: renamed(inner) },
  ]);
  return replaced && { earlier: whole ? [] : story.earlier, last: replaced };
}

function outcomeKey(effect: Effect, outcome: Outcome): Branch["key"] | undefined {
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

const FLOW = /^(if|may|pay|try|flip|for each|repeat|either|delay|apply|replace)$/;

function isSeveral(effect: Effect): boolean {
  const who = field(effect, "who");
  return who === "each opponent" || who === "each player" || /both|where|opponents/.test(String(field(who, "ref")));
}

function actsOn(effects: unknown, ref: Ref): boolean {
  return contains(effects, (part) => ["what", "to", "on"].some((key) => same(field(part, key), ref)));
}

/** After "you may return it", a sentence about "it" is for when you did. Undefined where it might not be. */
function presumesChoice(story: Story, effects: unknown, topics: Topics): boolean | undefined {
  const offer = story.last.at(-1);
  if (offer?.do !== "may" || story.branch || topics.opensParagraph) return false;
  const objects = topics.bound.filter(({ sort }) => sort === "object").map(({ ref }) => ref);
  if (!isSeveral(offer) && objects.some((ref) => field(ref, "ref") === "saved" && dependsOn(ref, offer.effects))) {
    const isAlsoAboutRest = objects.some((ref) => field(ref, "ref") === "rest");
    return !isAlsoAboutRest;
  }
  if (dependsOn(field(effects, "condition"), offer.effects)) return false;
  const offered = objects.filter((ref) => nameRead(ref) === undefined && holds(offer.effects, ref));
  if (offered.length === 0) return false;
  return !isSeveral(offer) && offered.every((ref) => actsOn(effects, ref) && !holds(story.earlier, ref))
    ? true
    : undefined;
}

/** The move that an "if" allows or orders, where that is all that it does. */
function soleMove(effect: Effect | undefined): (Effect & { readonly do: "move" }) | undefined {
  if (effect?.do === "move") return effect;
  const inner = effect?.do === "if" ? effect.then : effect?.do === "may" ? effect.effects : undefined;
  return inner?.length === 1 && !field(effect, "otherwise") ? soleMove(inner[0]) : undefined;
}

/** After "if it's a land, you may put it there", "otherwise, put it here" covers declining as well. */
function unlessMoved(story: Story, effects: Effects, topics: Topics): Story | undefined {
  const end = lastSentence(story).at(-1);
  const move = end?.do === "if" && end.then?.[0]?.do === "may" ? soleMove(end) : undefined;
  if (!move?.as || !actsOn(effects, move.what)) return undefined;
  const condition = negated({ test: "exists", of: all({ is: { ref: "saved", name: move.as }, zone: move.to }) });
  const branch: Branch = { key: "then", story: opening([], effects, topics, false), topics };
  return { earlier: told(story), last: [{ do: "if", condition }], branch };
}

/** After "exile it if it's red", what is done to "that card" is for when it was exiled. */
function afterMoveIf(story: Story, effects: Effects, topics: Topics): Story | undefined {
  const end = lastSentence(story).at(-1);
  const move = end?.do === "if" ? soleMove(end) : undefined;
  if (!move || topics.opensParagraph || !actsOn(effects, move.what)) return undefined;
  const inner: Story = story.branch?.story ?? { earlier: [], last: field(end, "then") as Effects };
  return { ...story, branch: { key: "then", story: inner, topics: { ...topics, introduced: [move.what] } } };
}

function asksOfOne(a: Condition, b: Condition): boolean {
  return a.test === "matches" && b.test === "matches" && same(a.what, b.what);
}

function conclude(
  story: Story,
  { joins: outcome, effects, first = [], severally }: Conclusion,
  topics: Topics,
): Story | undefined {
  let last = lastSentence(story);
  const isMandatory = last.length > 0 && last.every((effect) => !FLOW.test(effect.do) && !isSeveral(effect));
  if (isMandatory && /did|couldn't/.test(outcome)) {
    // After "mill three cards, then return a card", "if you can't" isn't about a short library.
    const from = outcome === "couldn't" && last.length > 1 && last[0]?.do === "mill" ? 1 : 0;
    const tried = wrap(last.slice(from), undefined, (inner) => [{ do: "try", effects: inner }]);
    if (tried) last = [...last.slice(0, from), ...tried];
  }
  const end = last.at(-1);
  const key = end && outcomeKey(end, outcome);
  if (!end || !key || field(end, key) !== undefined) return undefined;
  // After two questions about one card, "otherwise" is for when neither holds.
  const previous = story.earlier.at(-1);
  const isSecond =
    end.do === "if" && previous?.do === "if" && !previous.otherwise && asksOfOne(previous.condition, end.condition);
  if (isSecond) return undefined;
  if (isSeveral(end) !== !!severally || (key === "otherwise" && dependsOn(effects, [end]))) return undefined;
  return { earlier: story.earlier, last, branch: { key, story: opening(first, effects, topics, false), topics } };
}

/** Whether a sentence goes on with the conditional one before it. Undefined where the text could mean either. */
function continues(
  story: Story,
  branch: Branch,
  sentence: Sentence & { effects: Effects },
  topics: Topics,
): boolean | undefined {
  const among = (refs: readonly Ref[]): boolean =>
    topics.bound.some(({ ref }) => field(ref, "ref") !== "rest" && refs.some((one) => same(one, ref)));
  const opener = story.last.at(-1);
  if (opener?.do === "delay") {
    if (topics.opensParagraph) return false;
    const returns = told(branch.story).some((effect) => effect.do === "move" && effect.to === "battlefield");
    const isLater =
      branch.fillsParagraph || dependsOn(sentence, told(branch.story)) || (returns && among(branch.topics.mentioned));
    // Targets there would be the delayed ability's own.
    return isLater && topics.introduced.some((ref) => field(ref, "ref") === "target") ? undefined : isLater;
  }
  // "If you didn't put a card into your hand this way" holds as well where the branch never began.
  const test = field(sentence, "condition") as Condition | undefined;
  if (test?.test === "not" && test.of.test === "exists" && dependsOn(test, told(branch.story))) return false;
  const isContrary = test && opener?.do === "if" && same(negated(test), opener.condition);
  const words = [sentence.effects, test];
  if (dependsOn(words, told(branch.story)) || among(branch.topics.introduced)) return isContrary ? undefined : true;
  if (topics.opensParagraph || !among(branch.topics.mentioned)) return false;
  if (story.last.at(-1)?.do !== "if") return branch.key === "then" ? true : undefined;
  if (sentence.joins === "if") return false;
  // What an unconditional sentence has already spoken of stays unconditional.
  return topics.bound.every(({ ref }) => contains(story.earlier, (part) => same(part, ref))) ? false : undefined;
}

/** A delayed trigger stays open, as a condition does, unless a keyword action made it. */
function opening(earlier: Effects, last: Effects, topics: Topics, fillsParagraph: boolean): Story {
  const end = last.at(-1);
  if (end?.do !== "delay" || same(end.body.effects, [LAND_RETURNS])) return { earlier, last };
  return {
    earlier,
    last,
    branch: { key: "then", story: { earlier: [], last: end.body.effects }, topics, fillsParagraph },
  };
}

/** The story with the sentence inside its open branch. */
function within(story: Story, sentence: Sentence, topics: Topics): Story | undefined {
  const { branch } = story;
  const inner = branch && join(branch.story, sentence, topics);
  if (!branch || !inner) return undefined;
  const grown = {
    ...branch.topics,
    introduced: [...branch.topics.introduced, ...topics.introduced],
    mentioned: [...branch.topics.mentioned, ...topics.mentioned],
  };
  return { ...story, branch: { ...branch, story: inner, topics: grown } };
}

export function join(story: Story, sentence: Sentence, topics: Topics): Story | undefined {
  const { branch } = story;
  switch (sentence.joins) {
    case "amending": {
      const last = sentence.amend(lastSentence(story));
      return within(story, sentence, topics) ?? (last && { earlier: story.earlier, last });
    }
    case "instead":
      return branch && !topics.opensParagraph && (story.last.at(-1)?.do !== "delay" || branch.fillsParagraph)
        ? within(story, sentence, topics)
        : instead(story, sentence.condition, sentence.effects);
    case "after":
    case "later":
    case "if": {
      const isPresumed = presumesChoice(story, sentence, topics);
      if (isPresumed !== false) {
        const inner = isPresumed && join(EMPTY, sentence, topics);
        return inner && { ...story, branch: { key: "then", story: inner, topics } };
      }
      const moved = sentence.joins === "if" ? undefined : afterMoveIf(story, sentence.effects, topics);
      if (moved) return within(moved, sentence, topics);
      const isInside = branch ? continues(story, branch, sentence, topics) : false;
      if (isInside !== false) return isInside && within(story, sentence, topics);
      if (sentence.joins !== "if") return opening(told(story), sentence.effects, topics, sentence.joins === "later");
      const opened: Branch = { key: "then", story: opening([], sentence.effects, topics, false), topics };
      return { earlier: told(story), last: [{ do: "if", condition: sentence.condition }], branch: opened };
    }
    default: {
      const unmoved = sentence.joins === "otherwise" ? unlessMoved(story, sentence.effects, topics) : undefined;
      if (unmoved) return unmoved;
      const outer = conclude(story, sentence, topics);
      const asksAgain = /^(may|pay|if)$/.test(branch?.story.last.at(-1)?.do ?? "");
      if (!branch || (outer && !asksAgain)) return outer;
      // After "If it's a land, you may ...", "If you don't" could cover its not being a land as well.
      if (sentence.joins === "didn't" && story.last.at(-1)?.do === "if") return undefined;
      const inner = within(story, sentence, topics);
      return outer && inner ? undefined : (outer ?? inner);
    }
  }
}
