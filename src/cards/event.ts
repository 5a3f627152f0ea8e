/** The things that happen in a game, as triggers, replacements and "this turn" counts describe them. */

import type { Effect } from "./effect.ts";
import type { AbilityName, KeywordAction } from "./keyword.ts";
import type { ObjectMark } from "./marks.ts";
import type { Filter, Ref } from "./selection.ts";
import type { ManaType, Step, Zone } from "./terms.ts";

/** Each kind, with what its object, player, source and amount are. */
export const EVENT_KINDS = [
  /**
   * object changes zones, or is a token entering. player: who sacrificed, discarded, milled or played it.
   * A sacrifice with the `name` "exploit" has the exploiting creature as its source.
   */
  "move",
  /** object would be destroyed. Only replacements see this; a trigger watches the "move". */
  "destroy",
  /** player draws one card, object. */
  "draw",
  /** player casts object. */
  "cast",
  /** player copies a spell; object is the copy. */
  "copy",
  /** player activates an ability of object. source: the ability, if it uses the stack. `name` is the ability's keyword, such as "cycling" or "loyalty". */
  "activate",
  /** object or player becomes a target of source, a spell or ability on the stack. */
  "target",
  /** object is declared as an attacker. player: the defending player. source: the planeswalker or battle attacked. */
  "attack",
  /** object blocks. With a `source` filter: once for each such attacker. */
  "block",
  /** object becomes blocked. With a `source` filter: once for each such blocker. */
  "blocked",
  /** object attacks and isn't blocked. player: the defending player. */
  "unblocked",
  /** source deals amount to object or player. */
  "damage",
  /** player, amount. Life lost to damage has the `name` "damage". */
  "gain life",
  "lose life",
  /** amount counters are put on object, or player gets them. `by`: who puts them. */
  "add counters",
  "remove counters",
  "tap",
  "untap",
  /** object produces amount mana for player. `tapped`: it was tapped for mana (106.12). */
  "mana",
  /** player creates amount tokens like object. A trigger sees each token. */
  "create",
  /** player mills amount cards. Only replacements see this; a trigger watches the "move". */
  "mill",
  /** A step of player's turn begins. Replacing it with nothing skips it. */
  "step",
  "turn face up",
  "transform",
  /** source becomes attached to object or player. */
  "attach",
  /** player puts a sticker on object. */
  "sticker",
  /** player, or object, does the thing that `name` names, which is an ActionName. */
  "action",
  "lose game",
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** The things that an "action" event can be. */
export type ActionName =
  | KeywordAction
  /** The object gets this mark. */
  | ObjectMark
  | "collect evidence"
  | "commit a crime"
  | "complete a dungeon"
  /** The object crews or saddles the source. */
  | "crew"
  | "saddle"
  | NonNullable<Effect["completes"]>
  /** The player is told to draw this many. Only replacements act on it (121.2a). */
  | "draw cards"
  /** The player or object is about to do this. Only replacements act on it. */
  | `start to ${KeywordAction}`
  /** The player chooses modes for a spell or ability (700.17). */
  | "face a dilemma"
  /** The object has explored, and revealed such a card. */
  | "explore a land card"
  | "explore a nonland card"
  | "fight"
  /** The source does it to the object. */
  | "champion"
  | "enlist"
  | "mentor"
  /** The object does it, as that ability of its resolves. */
  | "become crewed"
  | "evolve"
  | "train"
  | "firebend"
  | "give a gift"
  | "finish voting"
  | "take the initiative"
  | "become the monarch"
  | "win a clash"
  /** The special actions of 116.2d and 116.2e. The source is the card that allows them. */
  | "ignore"
  | "discard"
  | "foretell"
  | "plot"
  | "suspend"
  | "fully unlock"
  /** A mutating creature spell merges with the object. */
  | "mutate"
  | "lose flip"
  | "win flip"
  /** A coin that nobody wins or loses. */
  | "flip coin"
  | "open an Attraction"
  /** The object is an Attraction that is visited. */
  | "visit"
  /** The object, a permanent, leaves with its owner. It counts as leaving the battlefield (603.6c). */
  | "leave the game"
  /** The player loses control of the object to another player. */
  | "lose control"
  /** The amount of damage that would have been dealt to the object or player is prevented (615.13). */
  | "have damage prevented"
  /** The player reveals the object, their first draw of the turn, because of the source's ability (603.11). */
  | "reveal a first draw"
  | "phase in"
  | "phase out"
  /** The final chapter ability of the object, a Saga, has resolved. */
  | "finish a final chapter"
  /** The source stops being attached to the object. */
  | "lose an attachment"
  | "roll"
  | "search"
  | "search own library"
  | "shuffle"
  /** The amount is the mana spent to cast a spell. */
  | "spend mana"
  | "swap day and night"
  | "waterbend"
  /** "unlock a door", or "unlock" and the name of the door. */
  | `unlock ${string}`
  /** With the name of a dungeon's room. */
  | `venture into ${string}`;

/** The `name` of an "action", of an "activate", of a sacrifice to exploit, or of life lost to damage, radiation or a payment. */
export type EventName = ActionName | AbilityName | "damage" | "radiation" | "payment";

export type MoveCause = "sacrifice" | "destroy" | "discard" | "mill" | "play" | "counter" | "resolve";

/**
 * Every field given must hold. In "damage", "target", "attach" and "add counters" the recipient is an object
 * or a player: give `object`, `player`, both for either, or neither for any.
 */
export interface EventPattern {
  readonly event: EventKind;
  /** For a move from the battlefield, and any "would" move but entering: as it was before. Else as it is after. */
  readonly object?: Filter;
  readonly player?: Ref;
  readonly source?: Filter;
  readonly by?: Ref;
  readonly from?: Zone;
  readonly notFrom?: Zone;
  readonly to?: Zone;
  readonly notTo?: Zone;
  readonly how?: MoveCause;
  /** True for combat damage only, false for noncombat damage only. */
  readonly combat?: boolean;
  readonly counter?: string;
  readonly step?: Step;
  readonly name?: EventName;
  readonly tapped?: true;
  /** Mana of this type is among what is produced. */
  readonly mana?: ManaType | "chosen color";
  /** For "activate": whether it is a mana ability. */
  readonly manaAbility?: boolean;
  readonly atLeast?: number;
  /** For "damage" that has been dealt: some was excess (120.10). "event amount" is then the excess alone. */
  readonly excess?: true;
  /** Caused by a spell's or ability's effect, not by a cost, combat or a turn-based action. */
  readonly byEffect?: true;
  /** The same, by a spell or ability that one of these players controls. */
  readonly causedBy?: Ref;
  /** The spell, or the source of the ability, that caused it. What causes damage causes the life from its lifelink. */
  readonly cause?: Filter;
  /** For "attack": no other creature attacks. */
  readonly alone?: true;
  /** For "attack": it attacks a player whom no other creature attacks (506.6). */
  readonly aloneAgainstPlayer?: true;
  /** Only the nth this turn among that player's events that match the rest of the pattern. */
  readonly nth?: number;
  /** For "draw": not the first card that the player draws in their own draw step. */
  readonly exceptFirstInDrawStep?: true;
}
