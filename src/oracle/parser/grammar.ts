/** The phrases that are defined in terms of each other. `use(name)` reaches one without importing it. */

import type {
  Ability,
  Amount,
  Body,
  Change,
  Condition,
  Cost,
  Duration,
  Effect,
  Filter,
  Ref,
  Replacement,
  Trigger,
} from "../../cards/index.ts";
import type { Scope, Thing } from "../binding/discourse.ts";
import type { Line, Token } from "../words/tokens.ts";
import type { Entry } from "./lexicon.ts";

/** One way to read the words from some position on. */
export interface Match<T> {
  readonly value: T;
  readonly end: number;
  readonly scope: Scope;
}

/** What a choice found at one position in one scope, and before that in other scopes or for choices filed with it. */
export interface Memo {
  readonly choice: number;
  readonly scope: Scope;
  readonly earlier: Memo | undefined;
  found: readonly Match<unknown>[];
}

/** One line being read. */
export interface Input {
  readonly tokens: Line;
  readonly grammar: Grammar;
  /** For each token, and for the end of the line: its word's number, and its entry in the lexicon. */
  readonly numbers: readonly number[];
  readonly entries: readonly Entry[];
  /** Filed by position and choice. */
  readonly memos: (Memo | undefined)[];
  /** For each word's number, one past the last place where the line has it. */
  readonly lastPlaces: Uint16Array;
  /** The first token that no phrase got past. */
  furthest: number;
  /** Steps left, and how deeply phrases are nested now. */
  fuel: number;
  depth: number;
}

/** A phrase may start with a token, or only match nothing before it, or neither. */
export type Opening = "starts" | "empty" | "fails";

/** Gives every way to read a phrase at a position, best first. */
export interface Parser<T> {
  readonly run: (input: Input, at: number, scope: Scope) => readonly Match<T>[];
  /** A quick look at the next token, so that hopeless phrases aren't tried. Without it, the phrase always is. */
  readonly opening?: (token: Token, grammar: Grammar) => Opening;
  /** It can't match unless a word from each of these lists is still to come. */
  readonly needs?: readonly (readonly number[])[] | undefined;
}

/** A noun with its adjectives and qualifiers but no determiner: "nontoken creatures you control". */
export interface Description {
  readonly filter: Filter;
  readonly plural: boolean;
}

/** `until` is given where the words themselves hold a duration: "can't be blocked this turn except by Walls". */
export interface Lasting {
  readonly until?: Duration | undefined;
}

export interface Predicate extends Lasting {
  readonly changes: readonly Change[];
  /** You pick one of these as the effect happens, and it joins `changes`. */
  readonly options?: readonly (readonly Change[])[] | undefined;
}

export interface Replacing extends Lasting {
  readonly replacement: Replacement;
  /** A second one, made by the same words: "dealt to and dealt by". */
  readonly also?: Replacement | undefined;
  /** What happens before it is made, such as choosing a source. */
  readonly first?: readonly Effect[] | undefined;
  readonly once?: true | undefined;
  readonly shield?: Amount | undefined;
}

export interface AbilityGrammar {
  /** One whole line that isn't a spell's instructions. */
  readonly ability: Parser<readonly Ability[]>;
  /** An ability with its quotation marks. It leaves the scope as it was. */
  readonly quoted: Parser<readonly Ability[]>;
  /** "flying, first strike, and haste", quoted abilities among them. */
  readonly keywords: Parser<readonly Ability[]>;
  /** "{2}, {T}, Sacrifice a creature". */
  readonly cost: Parser<Cost>;
  /** From "when", "whenever" or "at" up to the comma. It mentions the parts of the event. */
  readonly trigger: Parser<Lasting & { readonly trigger: Trigger }>;
  /** What follows "if", "unless" or "as long as". */
  readonly condition: Parser<Condition>;
  /** "gets +1/+1 and gains flying", said of the thing mentioned last. */
  readonly changes: Parser<Predicate>;
  /** What follows "except" in a copy effect. */
  readonly exceptions: Parser<readonly Change[]>;
  /** A clause about the rules with its own subject: "spells you cast this turn cost {1} less to cast". */
  readonly statement: Parser<Predicate & { readonly affects: Ref }>;
  /** "If ... would ..., ... instead", "prevent ...", "the next time ...", without the full stop. */
  readonly replacement: Parser<Replacing>;
}

export interface EffectGrammar {
  readonly description: Parser<Description>;
  /** Any reference to objects or players. It adds targets to the scope, and mentions what it read. */
  readonly thing: Parser<Thing>;
  /** "three", "X", "that much", "the number of Elves you control", "its power". */
  readonly amount: Parser<Amount>;
  /** What follows "for each". */
  readonly each: Parser<Amount>;
  /** Instructions within one sentence, without the full stop. Their targets are added to the scope. */
  readonly clauses: Parser<readonly Effect[]>;
  /** Whole sentences or modes, with the targets that are in the scope by their end. */
  readonly body: Parser<Body>;
}

export type Grammar = AbilityGrammar & EffectGrammar;
