/** What the words read so far have given "it", "that player" and "that much" to mean. */

import {
  type Amount,
  type CardType,
  type Duration,
  type Filter,
  familyOf,
  type Ref,
  type TargetSpec,
  type TokenSpec,
} from "../../cards/index.ts";

/** Objects or players that the text speaks of. */
export interface Thing {
  readonly ref: Ref;
  readonly sort: "object" | "player" | "either";
  readonly plural?: boolean;
  /** Several, but worded as one ("each creature"), so that "it" could mean each of them. */
  readonly oneByOne?: boolean;
  /** What is known of it. "That creature" and "that card" look for a thing that fits. */
  readonly filter?: Filter;
}

export interface Scope {
  /** Of the face being read. Empty inside a quoted ability, whose bearer may be anything. */
  readonly types: readonly CardType[];
  /** Creature types are left out: no wording depends on them. */
  readonly subtypes: readonly string[];
  /** Of the body or mode being read. */
  readonly targets: readonly TargetSpec[];
  /** Oldest first. */
  readonly mentions: readonly Thing[];
  /** "That much", "that many". */
  readonly thatMuch?: Amount | undefined;
  /** What earlier effects and costs acted on, by participle: "sacrificed", "exiled", "destroyed". */
  readonly done: Readonly<Record<string, Thing>>;
  /** Who carries out the instruction being read, where that isn't you. */
  readonly actor?: Thing | undefined;
  /** The object that the clause says is doing something. What it does it to is never "it". */
  readonly subject?: Thing | undefined;
  /** What the pronouns of this sentence have meant. */
  readonly bound?: readonly Thing[] | undefined;
  /** How things stood before the latest "if", which is where "otherwise" starts from. */
  readonly fork?: Scope | undefined;
  /** The latest tokens described, for "two of those tokens". */
  readonly token?: TokenSpec | undefined;
  /** A duration that opened the sentence. */
  readonly until?: Duration | undefined;
  /** As an earlier "where X is" defined it. */
  readonly x?: Amount | undefined;
}

const NOTHING_DONE = {};

/** The scope at the start of an ability. */
export function newScope(types: readonly CardType[] = [], subtypes: readonly string[] = []): Scope {
  return {
    types,
    subtypes: subtypes.filter((name) => familyOf(name) !== "creature"),
    targets: [],
    mentions: [],
    thatMuch: undefined,
    done: NOTHING_DONE,
    actor: undefined,
    subject: undefined,
    bound: undefined,
    fork: undefined,
    token: undefined,
    until: undefined,
    x: undefined,
  };
}

export function isNew({ mentions, targets, done, thatMuch, x }: Scope): boolean {
  return (
    mentions.length === 0 && targets.length === 0 && done === NOTHING_DONE && thatMuch === undefined && x === undefined
  );
}

/** Makes things the latest that a pronoun can mean. The last one given is the likeliest. */
export function mention(scope: Scope, ...things: readonly Thing[]): Scope {
  return { ...scope, mentions: [...scope.mentions, ...things] };
}

/** Records what an effect or cost acted on, for "the sacrificed creature" and "exiled this way". */
export function record(scope: Scope, participle: string, thing: Thing): Scope {
  return { ...scope, done: { ...scope.done, [participle]: thing } };
}
