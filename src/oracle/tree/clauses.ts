/** The nodes for clauses and sentences. Their parts are bound in the order in which the words have them. */

import type { Amount, Body, Condition, Cost, Duration, Ref, Trigger } from "../../cards/index.ts";
import type { Deed } from "./deeds.ts";
import type { Effects, Replacing, Thing, Triggering } from "./meanings.ts";
import type { Means, Tree } from "./tree.ts";

type Instructs = Means<Effects>;

export type Clause =
  /** A verb with its object: "destroy target creature". */
  | (Instructs & { readonly is: "deed"; readonly deed: Tree<Deed> })
  /** "Each opponent discards a card". `x` is a closing "where X is". */
  | (Instructs & {
      readonly is: "player does";
      readonly who: Tree<Thing>;
      readonly does: Tree<Effects>;
      readonly x: Tree<Amount | undefined>;
    })
  /** "An opponent draws a card": you pick which. */
  | (Instructs & { readonly is: "an opponent does"; readonly does: Tree<Effects> })
  /** "Each creature deals damage to its controller": each of a plural subject does so for itself. */
  | (Instructs & { readonly is: "each deals"; readonly does: Tree<Effects> })
  /** "Draw a card or scry 2". */
  | (Instructs & { readonly is: "options"; readonly options: Tree<readonly Effects[]> })
  | (Instructs & {
      readonly is: "unless paid";
      readonly does: Tree<Effects>;
      readonly payer: Tree<Thing>;
      readonly cost: Tree<Cost>;
    })
  /** "Draw a card if you control an Elf", or the same with "unless". */
  | (Instructs & {
      readonly is: "only if";
      readonly does: Tree<Effects>;
      readonly condition: Tree<Condition>;
      readonly unless: boolean;
    })
  | (Instructs & { readonly is: "where X"; readonly does: Tree<Effects>; readonly x: Tree<Amount> })
  /** "Until end of turn, ...". */
  | (Instructs & { readonly is: "for a time"; readonly until: Tree<Duration>; readonly does: Tree<Effects> })
  /** "For each Elf you control, ...", where the clause may speak of that Elf. */
  | (Instructs & { readonly is: "for each"; readonly items: Tree<Thing>; readonly does: Tree<Effects> })
  /** "At the beginning of the next end step, ...". */
  | (Instructs & { readonly is: "at a later step"; readonly time: Tree<Trigger>; readonly does: Tree<Effects> })
  /** "When that creature dies this turn, ...". */
  | (Instructs & {
      readonly is: "delayed trigger";
      readonly repeats: boolean;
      readonly event: Tree<Triggering>;
      readonly does: Tree<Effects>;
    })
  /** An instruction that is paid as a cost. */
  | (Instructs & { readonly is: "cost action"; readonly does: Tree<Effects> })
  | (Means<Condition> & { readonly is: "condition"; readonly condition: Tree<Condition> })
  /** "It's a land card": a question about one object. */
  | (Means<Condition> & {
      readonly is: "question";
      readonly asked: Tree<{ readonly of: Ref; readonly condition: Condition }>;
    })
  | (Means<Replacing> & { readonly is: "replacement"; readonly replacing: Tree<Replacing> });

/** What "if you do", "otherwise" and the like say of the instruction before them. */
export type Outcome = "did" | "didn't" | "couldn't" | "otherwise" | "denied" | "won" | "lost";

/** Adds a detail to earlier effects. Undefined where they have nothing that it could be about. */
export type Amendment = (effects: Effects) => Effects | undefined;

/** A sentence whose references are bound, with how it joins those before it. */
export type Sentence =
  | { readonly joins: "after"; readonly effects: Effects }
  | { readonly joins: "if" | "instead"; readonly condition: Condition; readonly effects: Effects }
  | Conclusion
  | { readonly joins: "amending"; readonly amend: Amendment };

export interface Conclusion {
  readonly joins: Outcome;
  readonly effects: Effects;
  /** What must be saved for a reflexive trigger. */
  readonly first?: Effects;
  /** It speaks of each of these players, who must be the ones that were asked. */
  readonly severally?: Ref;
}

type Says = Means<Sentence>;

export type SentenceNode =
  | (Says & { readonly is: "amendment"; readonly amend: Tree<Amendment> })
  /** "If you control an Elf, ...". */
  | (Says & { readonly is: "if"; readonly condition: Tree<Condition>; readonly does: Tree<Effects> })
  /** "If you do, ...", "Otherwise, ...". */
  | (Says & { readonly is: "outcome"; readonly outcome: Tree<Outcome>; readonly does: Tree<Effects> })
  /** "Each opponent who doesn't ...". With `isSubject`, they are the ones who go on to act. */
  | (Says & {
      readonly is: "each outcome";
      readonly players: Tree<Ref>;
      readonly outcome: Tree<Outcome>;
      readonly does: Tree<Effects>;
      readonly isSubject: boolean;
    })
  /** "If it was kicked, ... instead", with its halves in either order. */
  | (Says & {
      readonly is: "instead";
      readonly parts: Tree<{ readonly condition: Condition; readonly effects: Effects }>;
    })
  /** "When you do, ...". With `intervenes`, an "if" comes next. */
  | (Says & { readonly is: "when you do"; readonly intervenes: Tree<boolean>; readonly does: Tree<Effects> })
  /** "When you pay this cost one or more times, ...". */
  | (Says & { readonly is: "when you pay"; readonly does: Tree<Effects> })
  /** "When you exile a land this way, ...". */
  | (Says & { readonly is: "when done this way"; readonly condition: Tree<Condition>; readonly does: Tree<Effects> })
  /** The sentences so far and one more, which the binding pass puts inside or after an open "if". */
  | (Means<Passage> & {
      readonly is: "passage";
      readonly earlier: Tree<Passage> | undefined;
      readonly sentence: Tree<Sentence>;
      readonly opensParagraph: boolean;
    })
  /** A passage with nothing more to come inside its conditions. */
  | (Instructs & { readonly is: "closed passage"; readonly passage: Tree<Passage> })
  /** All the instructions of an ability or a mode. */
  | (Instructs & { readonly is: "instructions"; readonly does: Tree<Effects> })
  /** Instructions with the targets that have been asked for. A mode has targets of its own. */
  | (Means<Body> & { readonly is: "body"; readonly does: Tree<Effects>; readonly isMode: boolean });

/** What a sentence speaks of. */
export interface Topics {
  /** What its pronouns meant. */
  readonly bound: readonly Thing[];
  /** Everything that it mentioned, and of those, what nothing earlier had. */
  readonly mentioned: readonly Ref[];
  readonly introduced: readonly Ref[];
  readonly opensParagraph: boolean;
  /** Given where its own words set up a delayed trigger, as those of a keyword action don't. */
  readonly delay: "time first" | "time last" | undefined;
}

/** The sentences so far. Where the last is conditional, `branch` holds what depends on it and may yet grow. */
export interface Passage {
  readonly earlier: Effects;
  readonly last: Effects;
  readonly branch?: OpenBranch;
}

export interface OpenBranch {
  readonly key: "then" | "otherwise";
  readonly passage: Passage;
  readonly topics: Topics;
  /** It opened with the time at which it happens, so the rest of its paragraph happens then too. */
  readonly fillsParagraph?: boolean;
}
