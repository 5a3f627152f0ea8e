/** What the words bound so far have given "it", "that player" and "that much" to mean. Only this folder sees it. */

import {
  type Amount,
  type CardType,
  type Condition,
  familyOf,
  type TargetSpec,
  type TokenSpec,
} from "../../cards/index.ts";
import { namesEvent } from "../terms/search.ts";
import type { Setting, Thing } from "../tree/meanings.ts";
import type { Role } from "../tree/references.ts";
import type { Cue, Introduction } from "../tree/wrappers.ts";

export interface Discourse extends Pick<Setting, "types" | "subtypes" | "actor" | "until"> {
  /** The targets of the body or mode being read. */
  readonly targets: readonly TargetSpec[];
  /** The things that have been mentioned, oldest first. */
  readonly mentions: readonly Thing[];
  /** "That much", "that many". */
  readonly thatMuch: Amount | undefined;
  /** What earlier effects and costs acted on, and whatever else later words can call by its role. */
  readonly roles: Readonly<Partial<Record<Role, Thing>>>;
  /** The object that the clause says is doing something. What it does it to is never "it". */
  readonly subject: Thing | undefined;
  /** What the pronouns of this sentence have meant. */
  readonly bound: readonly Thing[];
  /** How things stood before the latest "if", which is where "otherwise" starts from. */
  readonly fork: Discourse | undefined;
  /** The latest tokens described, for "two of those tokens". */
  readonly token: TokenSpec | undefined;
  /** As an earlier "where X is" defined it. */
  readonly x: Amount | undefined;
  /** The latest condition. */
  readonly premise: Condition | undefined;
  /** How many sentences of instructions have ended. */
  readonly sentences: number;
  /** The cues that the words so far have left, oldest first. */
  readonly cues: readonly Cue[];
}

export const NO_ROLES: Discourse["roles"] = {};

/** A spell's instructions may speak of what its additional cost took: "the sacrificed creature". */
export function afterAdditionalCost(start: Discourse, paid: Discourse): Discourse {
  return { ...start, roles: paid.roles };
}

/** The discourse at the start of an ability. */
export function newDiscourse(types: readonly CardType[] = [], subtypes: readonly string[] = []): Discourse {
  return {
    types,
    subtypes: subtypes.filter((name) => familyOf(name) !== "creature"),
    targets: [],
    mentions: [],
    thatMuch: undefined,
    roles: NO_ROLES,
    actor: undefined,
    subject: undefined,
    bound: [],
    fork: undefined,
    token: undefined,
    until: undefined,
    x: undefined,
    premise: undefined,
    sentences: 0,
    cues: [],
  };
}

/** Makes things the latest that a pronoun can mean. The last one given is the likeliest. */
export function mention(discourse: Discourse, ...things: readonly Thing[]): Discourse {
  return { ...discourse, mentions: [...discourse.mentions, ...things] };
}

/** Gives a thing its role, for "the sacrificed creature" and "exiled this way". */
export function record(discourse: Discourse, role: Role, thing: Thing): Discourse {
  return { ...discourse, roles: { ...discourse.roles, [role]: thing } };
}

export function keepMentions(discourse: Discourse, keeps: (thing: Thing) => boolean): Discourse {
  return { ...discourse, mentions: discourse.mentions.filter(keeps) };
}

export function addCues(discourse: Discourse, ...cues: readonly Cue[]): Discourse {
  return cues.length > 0 ? { ...discourse, cues: [...discourse.cues, ...cues] } : discourse;
}

export function cuesSince(before: Discourse, after: Discourse): readonly Cue[] {
  return after.cues.slice(before.cues.length);
}

/** Whether the words stand inside a "for each" or the like, which has taken the reference "each". */
export function isInsideEach({ mentions }: Discourse): boolean {
  return mentions.some(({ ref }) => ref === "each");
}

const HIDDEN: Readonly<Record<NonNullable<Introduction<unknown>["hides"]>, (thing: Thing) => boolean>> = {
  everything: () => true,
  objects: ({ sort }) => sort !== "player",
  event: ({ ref }) => namesEvent("ref", ref),
};

export function introduce(
  discourse: Discourse,
  { hides, mentions, roles, thatMuch, x, cues }: Introduction<unknown>,
): Discourse {
  const kept = hides ? discourse.mentions.filter((thing) => !HIDDEN[hides](thing)) : discourse.mentions;
  return {
    ...discourse,
    mentions: mentions ? [...kept, ...mentions] : kept,
    roles: roles ? { ...discourse.roles, ...roles } : discourse.roles,
    thatMuch: thatMuch ?? discourse.thatMuch,
    x: x ?? discourse.x,
    cues: cues ? [...discourse.cues, ...cues] : discourse.cues,
  };
}
