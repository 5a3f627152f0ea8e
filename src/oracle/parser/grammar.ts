/** The phrases that are defined in terms of each other. `use(name)` reaches one without importing it. */

import type { Ability, Amount, Body, Change, Condition, Cost, Effect, Ref } from "../../cards/index.ts";
import type { Amendment } from "../tree/clauses.ts";
import type { Description, Predicate, Replacing, Thing, Triggering } from "../tree/meanings.ts";
import type { Parser } from "./parser.ts";

export interface Grammar {
  /** One whole line that isn't a spell's instructions. */
  readonly ability: Parser<readonly Ability[]>;
  /** An ability with its quotation marks. Nothing in it can be referred to from outside. */
  readonly quoted: Parser<readonly Ability[]>;
  /** "flying, first strike, and haste", quoted abilities among them. */
  readonly keywords: Parser<readonly Ability[]>;
  /** "{2}, {T}, Sacrifice a creature". */
  readonly cost: Parser<Cost>;
  /** From "when", "whenever" or "at" up to the comma. It mentions the parts of the event. */
  readonly trigger: Parser<Triggering>;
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

  readonly description: Parser<Description>;
  /** Any reference to objects or players. Later pronouns can mean it. */
  readonly thing: Parser<Thing>;
  /** "three", "X", "that much", "the number of Elves you control", "its power". */
  readonly amount: Parser<Amount>;
  /** What follows "for each". */
  readonly each: Parser<Amount>;
  /** Instructions within one sentence, without the full stop.  */
  readonly clauses: Parser<readonly Effect[]>;
  /** A sentence that adds a detail to the instruction before it, without the full stop. */
  readonly amendment: Parser<Amendment>;
  /** Whole sentences or modes, with their targets. */
  readonly body: Parser<Body>;
}
