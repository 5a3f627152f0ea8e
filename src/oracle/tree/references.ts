/** The nodes for words that name something or point back at it. */

import type { Amount, Choice, Condition, Filter, TargetSpec, TokenSpec, Zone } from "../../cards/index.ts";
import type { Thing } from "./meanings.ts";
import type { Means, Tree } from "./tree.ts";

/** What was done to something, as "the sacrificed creature" and "exiled this way" say it. */
export type Participle =
  | "amassed"
  | "assimilated"
  | "beheld"
  | "blighted"
  | "chosen"
  | "clashed"
  | "copied"
  | "countered"
  | "created"
  | "dealt damage"
  | "destroyed"
  | "discarded"
  | "drawn"
  | "exiled"
  | "exploited"
  | "found"
  | "looked at"
  | "lost"
  | "manifested"
  | "milled"
  | "paid"
  | "removed"
  | "returned"
  | "revealed"
  | "rolled"
  | "sacrificed"
  | "shuffled"
  | "tapped"
  | "untapped"
  | `put into ${Zone}`;

/** What later words may call something, other than by a pronoun. A `Choice` is there once that choice has been made. */
export type Role =
  | Participle
  | Choice
  /** The latest player but you to carry out an instruction. */
  | "actor"
  /** What the latest effect that leaves its objects in place was done to. */
  | "affected"
  /** The objects in "choose a color of a permanent you control". */
  | "color of"
  /** A group that was only counted or compared with. */
  | "counted"
  /** The ability's own object, where this sentence has named it in passing. */
  | "named"
  /** The source and the recipient of the latest damage, and the part of it that was excess. */
  | "dealing"
  | "recipient"
  | "excess"
  | "energy paid"
  /** What all the instructions so far have exiled, where "exiled" is what the latest one did. */
  | "all exiled"
  /** A hand that was revealed or looked at. */
  | "hand"
  /** Your library, once the text has named it to be shuffled. */
  | "library"
  /** The two dice of "choose one result". */
  | "chosen result"
  | "other result"
  /** The group that "the rest" is the rest of. */
  | "pile"
  /** "A source of your choice". */
  | "source"
  /** The subject of the latest clause about an object. */
  | "subject";

/** What a verb needs of the "it" that it is said of. `binding/it.ts` says what fits each. */
export type Need =
  "anything" | "creature" | "permanent" | "permanent or card" | "permanent or spell" | "spell" | "card" | "source";

export type PronounForm =
  | { readonly form: "it"; readonly need: Need }
  /** `afterTo`: as in "deals damage to its controller". */
  | { readonly form: "its player"; readonly afterTo: Tree<boolean> }
  /** "That creature", "those cards". */
  | { readonly form: "that"; readonly noun: Tree<Filter>; readonly plural: boolean }
  /** "The exiled card". */
  | { readonly form: "acted on"; readonly participle: Tree<Participle>; readonly plural: boolean }
  | {
      readonly form:
        | "its"
        | "he or she"
        | "itself"
        | "they"
        | "that player"
        | "those players"
        | "each other player"
        | "that permanent or player"
        | "those permanents or players"
        | "that player or controller"
        | "the other in the event"
        | "what died"
        | "the copy"
        | "the rest";
    };

export type Reference =
  | (Means<Thing> & { readonly is: "pronoun" } & PronounForm)
  /** A noun phrase that later pronouns can mean. */
  | (Means<Thing> & { readonly is: "mention"; readonly noun: Tree<Thing> })
  | (Means<Thing> & { readonly is: "target"; readonly spec: Tree<TargetSpec>; readonly another: Tree<boolean> })
  /** "Other creatures": the description, less the object that it is other than. */
  | (Means<Filter> & { readonly is: "other"; readonly noun: Tree<Filter> })
  /** "Its controller", "that card's owner". */
  | (Means<Thing> & { readonly is: "player of"; readonly object: Tree<Thing>; readonly role: Tree<PlayerRole> })
  /** The object that "it" would mean, where the words leave it out: "a card with lesser power". */
  | (Means<Thing> & { readonly is: "implied object"; readonly mayBeSubject: boolean })
  /** Whatever has this role: the cards in "exiled this way". */
  | (Means<Thing> & { readonly is: "recollection"; readonly role: Tree<Role> })
  | (Means<Amount> & { readonly is: "that much" })
  | (Means<TokenSpec> & { readonly is: "those tokens" })
  /** The latest condition that was asked, which "those counters" and "the second time" lean on. */
  | (Means<Condition> & { readonly is: "premise" });

export type PlayerRole = "controller" | "owner";
