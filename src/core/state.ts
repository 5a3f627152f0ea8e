/** A game as plain, immutable data. Keeping a reference to it is all that a snapshot takes. */

import type {
  Ability,
  Body,
  CardDefinition,
  CardType,
  Change,
  Choice,
  Color,
  Duration,
  EventKind,
  ExileAfter,
  FaceDefinition,
  Keyword,
  ManaRider,
  ManaType,
  ManaUse,
  Mode,
  MoveCause,
  Ref,
  Replacement,
  Step,
  Sticker,
  Supertype,
  TriggeredAbility,
  Zone,
} from "../cards/index.ts";

export type PlayerId = number & { readonly brand: "player" };
/** An object gets a new id in each new zone (400.7). */
export type ObjectId = number & { readonly brand: "object" };
export type Entity = PlayerId | ObjectId;

/** Players are numbered in turn order from 0, and objects from here. */
export const FIRST_OBJECT = 8;

export function isPlayer(entity: Entity): entity is PlayerId {
  return entity < FIRST_OBJECT;
}

export function isObject(entity: Entity): entity is ObjectId {
  return entity >= FIRST_OBJECT;
}

export type Counts = Readonly<Record<string, number>>;
export type Choices = Readonly<Partial<Record<Choice, string | number>>>;

export interface GameObject {
  readonly id: ObjectId;
  /** Stays the same for the physical card from zone to zone. */
  readonly key: number;
  /** A "designation" carries the abilities that come with being the monarch or having speed. */
  readonly kind: "card" | "token" | "copy" | "emblem" | "designation" | "activated" | "triggered";
  readonly card: CardDefinition;
  /** The face that is up, or the half being cast. */
  readonly face: number;
  /** "outside" until a new card or token first arrives somewhere. */
  readonly zone: Zone | "outside";
  readonly owner: PlayerId;
  /** Before control-changing effects. */
  readonly controller: PlayerId;
  readonly timestamp: number;
  readonly arrivedOnTurn: number;
  /** The same for objects that arrived in one event. */
  readonly arrivedAt?: number;
  /** The object that it was before its last move. */
  readonly previous?: ObjectId;
  /** Who last controlled it, and the timestamp since which they have. */
  readonly heldBy: PlayerId;
  readonly heldSince: number;
  readonly tapped: boolean;
  readonly flipped?: boolean;
  /** The halves of a Room that are unlocked, from 0. */
  readonly unlocked?: readonly number[];
  readonly faceDown?: "morph" | "disguise" | "manifest" | "cloak" | "hidden";
  /** It phases in during this player's untap step, or along with what it is attached to. */
  readonly phasedOut?: PlayerId | "indirectly";
  readonly damage: number;
  /** Dealt damage by a source with deathtouch since state-based actions were last checked. */
  readonly deathtouched?: boolean;
  readonly counters: Counts;
  readonly counterTimestamps: Counts;
  /** The physical items standing for counters that each need their own. */
  readonly items: readonly (Item & { readonly counter: string })[];
  readonly stickers: readonly PlacedSticker[];
  readonly attachedTo?: Entity;
  readonly chosen: Choices;
  /** The timestamp of its latest choice. */
  readonly chosenAt?: number;
  /** Designations, each with the last turn on which it holds, or 0 for no end. */
  readonly marks: Counts;
  /** The copiable values that it entered with, where it entered as a copy. */
  readonly copied?: FaceDefinition;
  readonly bestowed?: boolean;
  /** A split spell that is both its halves. */
  readonly fused?: boolean;
  readonly protector?: PlayerId;
  readonly attacking?: Entity;
  readonly blocked?: boolean;
  /** Present for as long as it is a blocking creature, even if those attackers are gone. */
  readonly blocking?: readonly ObjectId[];
  /** How often its limited abilities and modes have been used. */
  readonly uses: Counts;
  readonly exiledBy?: ObjectId;
  readonly putBy?: ObjectId;
  readonly pairedWith?: ObjectId;
  /** Exiled until that object leaves the battlefield, to go back to that zone (610.3). */
  readonly exiledUntil?: { readonly source: ObjectId; readonly zone: Zone };
  readonly commander?: boolean;
  /** A commander whose owner has declined to move it to the command zone from here. */
  readonly commanderStays?: boolean;
  /** On a spell or ability, and on the permanent that a spell became. */
  readonly announced?: Announced;
  /** On an ability on the stack. */
  readonly ability?: StackedAbility;
}

/** A small physical thing used as a counter. */
export interface Item {
  readonly name: string;
  readonly shape: string;
  /** Its width and length as it lies on the card, in millimetres. */
  readonly size: readonly [number, number];
  readonly colors: readonly string[];
}

export interface OwnedSticker {
  readonly sheet: string;
  readonly sticker: Sticker;
}

export interface PlacedSticker extends OwnedSticker {
  /** Its place among its owner's stickers. */
  readonly index: number;
  readonly timestamp: number;
  /** For a name sticker: how many words come before it. */
  readonly position: number;
}

/** The targets of a spell's or ability's own text, of one chosen mode, or of added text. */
export interface Part {
  readonly mode?: number;
  /** The right half of a fused spell, or the text of a spliced card. */
  readonly added?: Mode;
  /** One list for each use of the word "target". */
  readonly targets: readonly (readonly Entity[])[];
  /** What each target was assigned of a divided amount. */
  readonly division?: Readonly<Record<number, number>>;
}

/** Everything chosen while casting or activating. Copies and enters abilities read it. */
export interface Announced {
  readonly x?: number;
  readonly parts: readonly Part[];
  /** How many times each optional or alternative cost was paid. */
  readonly paid: Counts;
  readonly manaSpent: readonly ManaType[];
  /** The zone that it was cast from. A copy was never cast. */
  readonly from?: Zone;
  readonly by?: PlayerId;
  readonly exileAfter?: ExileAfter | false;
  readonly uncounterable?: boolean;
  /** What paying its costs saved and moved. */
  readonly memory: Memory;
  readonly follow: readonly ObjectId[];
}

export interface StackedAbility {
  readonly definition: Ability & Body;
  readonly context: Context;
  /** Which of its source's abilities it is. */
  readonly key: string;
}

export interface Saved {
  /** As they were when acted on. */
  readonly entities: readonly Entity[];
  /** As they were just afterwards. */
  readonly after: readonly Entity[];
  readonly amount: number;
}

/** What the earlier effects of one resolution tell the later ones. Each resolution writes to its own copy. */
export interface Memory {
  saved: Readonly<Record<string, Saved>>;
  chosen: Choices;
}

/** What the words of one ability refer to. */
export interface Context {
  readonly source: ObjectId;
  readonly you: PlayerId;
  readonly memory: Memory;
  /** Objects that it can find although they are new (400.7): those listed, and all from `since` on. */
  readonly follow: readonly ObjectId[];
  readonly since?: number;
  readonly x?: number;
  readonly part?: Part;
  /** What "this ability" means. */
  readonly ability?: Pick<StackedAbility, "definition" | "key">;
  readonly event?: Happening;
  readonly each?: Entity;
  readonly actor?: PlayerId;
  readonly affected?: Entity;
  /** Objects that are gone match nothing, instead of being read as they last were. */
  readonly presentOnly?: boolean;
  /** The reference being read says what a continuous effect applies to. */
  readonly affecting?: boolean;
  readonly payingCost?: boolean;
  /** What the next instruction says of the permanents that this one puts onto the battlefield (611.2e). */
  readonly entersWith?: readonly Change[];
  /** A mana ability with {T} in its cost is resolving (106.12). */
  readonly tappedForMana?: boolean;
  /** The "process" effect being carried out. */
  readonly process?: { again: boolean };
  /** The player has just said yes to this, so it isn't asked again. */
  readonly agreed?: boolean;
}

/** One ability as an object has it. */
export interface Held {
  readonly ability: Ability;
  /** Tells it from the object's other abilities. */
  readonly key: string;
  /** The keyword that stands for it. */
  readonly from?: Keyword;
  /** The timestamp of the effect that granted it. Printed and intrinsic abilities have none. */
  readonly granted?: number;
}

export type Layer = "1" | "2" | "3" | "4" | "5" | "6" | "7a" | "7b" | "7c" | "7d";

/** An object's characteristics and controller. They are derived, and stored only as last known information. */
export interface Traits {
  readonly name: string;
  readonly manaCost: string;
  readonly manaValue: number;
  readonly colors: readonly Color[];
  readonly supertypes: readonly Supertype[];
  readonly types: readonly CardType[];
  readonly subtypes: readonly string[];
  readonly everyCreatureType: boolean;
  readonly abilities: readonly Held[];
  /** An effect has removed the abilities of its text. */
  readonly stripped: boolean;
  readonly power: number | undefined;
  readonly toughness: number | undefined;
  readonly loyalty: number | undefined;
  readonly defense: number | undefined;
  readonly controller: PlayerId;
  /** The last effect applied, and the traits before it. */
  readonly step: LayerStep | undefined;
}

export interface LayerStep {
  readonly before: Traits;
  readonly layer: Layer;
  readonly origin: Origin;
}

/** Where a continuous effect comes from, for explaining it. */
export interface Origin {
  readonly label: string | ObjectId;
  readonly timestamp: number;
  readonly changes: readonly AppliedChange[];
  readonly waitedFor: readonly (string | ObjectId)[];
}

/** An object together with its characteristics at one moment. */
export interface Seen {
  readonly object: GameObject;
  readonly traits: Traits;
}

/** Last known information (113.7a). */
export interface Departed extends Seen {
  readonly next?: ObjectId;
  /** What was attached to it. */
  readonly attachments?: readonly Seen[];
  /** It was a permanent spell that resolved. */
  readonly resolved?: boolean;
}

export interface Mana {
  readonly type: ManaType;
  readonly snow?: boolean;
  readonly only?: { readonly use: ManaUse; readonly context: Context };
  readonly rider?: ManaRider & { readonly context: Context };
  readonly uncounterable?: boolean;
  readonly keep?: "end of turn" | "end of combat";
}

export interface PlayerState {
  readonly name: string;
  readonly life: number;
  readonly startingLife: number;
  readonly pool: readonly Mana[];
  readonly counters: Counts;
  readonly marks: readonly string[];
  readonly speed: number;
  readonly stickers: readonly OwnedSticker[];
  readonly lost: boolean;
  readonly drewFromNothing: boolean;
  readonly turnsToSkip: number;
  /** Timestamps: when their latest turn began, and their latest two upkeeps, earlier first. */
  readonly turnBegan: number;
  readonly upkeeps: readonly [number, number];
  /** By the commander's key. */
  readonly commanderCasts: Counts;
  readonly commanderDamage: Counts;
}

/** A change with its choices made: a copy has its values, and a text change its words. */
export type AppliedChange =
  | Change
  | { readonly change: "become"; readonly face: FaceDefinition }
  | { readonly change: "reword"; readonly from: string; readonly to: string }
  | { readonly change: "insert word"; readonly words: string; readonly position: number };

interface Timed {
  readonly timestamp: number;
  readonly context: Context;
  readonly until: Duration;
  readonly madeOnTurn: number;
}

/** A continuous effect from a resolved spell or ability (611.2). */
export interface LastingChange extends Timed {
  /** Fixed objects and players, for a rule change whatever fits at the time, or a spell still to be cast. */
  readonly affects: { readonly fixed: readonly Entity[] } | { readonly open: Ref } | { readonly next: Ref };
  readonly changes: readonly AppliedChange[];
}

export interface LastingReplacement extends Timed {
  readonly replacement: Replacement;
  readonly once?: boolean;
  /** It has had its one use, and lasts only for the rest of the damage dealt at that time (615.8). */
  readonly usedUp?: boolean;
  readonly shield?: number;
  readonly regeneration?: boolean;
}

export interface DelayedTrigger extends Timed {
  readonly ability: TriggeredAbility;
  readonly repeats: boolean;
}

/** How an object will arrive in its new zone. */
export interface Arriving {
  readonly controller?: PlayerId;
  readonly tapped?: boolean;
  readonly attacking?: Entity;
  readonly face?: number;
  readonly faceDown?: GameObject["faceDown"];
  readonly attachedTo?: Entity;
  readonly counters?: Counts;
  readonly copied?: FaceDefinition;
  /** The counters that it had coming before any copy effect added its own (707.9e). */
  readonly countersBeforeCopy?: Counts;
  readonly fused?: boolean;
  readonly changes?: readonly LastingChange[];
  readonly protector?: PlayerId;
  readonly position?: "bottom" | "shuffled" | number;
  readonly exiledBy?: ObjectId;
  readonly putBy?: ObjectId;
  readonly exiledUntil?: GameObject["exiledUntil"];
}

/** Something about to happen. The vocabulary's EVENT_KINDS says what the fields mean for each kind. */
export interface GameEvent {
  readonly kind: EventKind;
  readonly object?: ObjectId;
  readonly player?: PlayerId;
  readonly source?: ObjectId;
  readonly by?: PlayerId;
  readonly amount?: number;
  readonly from?: Zone;
  readonly to?: Zone;
  readonly how?: MoveCause;
  readonly arriving?: Arriving;
  readonly combat?: boolean;
  readonly unpreventable?: boolean;
  readonly noRegeneration?: boolean;
  readonly counter?: string;
  readonly step?: Step;
  readonly name?: string;
  readonly tapped?: boolean;
  readonly mana?: readonly Mana[];
  readonly manaAbility?: boolean;
  readonly byEffect?: boolean;
  readonly alone?: boolean;
  readonly firstInDrawStep?: boolean;
  readonly x?: number;
  /** For "create": the other kinds of token that the same event makes. */
  readonly others?: readonly GameEvent[];
  /** For life lost to damage: the life that the same damage gains that player (120.4c). */
  readonly offset?: number;
  /** For "block" and "blocked": this is one pairing with `source`, not the creature's blocking as a whole. */
  readonly pair?: boolean;
  /** The object whose spell or ability causes it. */
  readonly cause?: ObjectId;
  /** Who controls the spell or ability whose effect it is. */
  readonly causer?: PlayerId;
  /** The rule that makes it happen, and why, where that isn't the usual one for its kind. */
  readonly rule?: string;
  readonly reason?: string;
  /** Replacement effects that have had their one chance at it (614.5). */
  readonly replacedBy?: readonly string[];
  /** Objects from this id on arrived with it, too late to replace it. */
  readonly newcomers?: number;
  /** A script is placing the object, so only its own abilities shape how it enters. */
  readonly setup?: boolean;
}

/** An event with its objects as they were. */
export interface Happening extends GameEvent {
  /** The object after the event, and for a move before it. */
  readonly subject?: Seen;
  readonly was?: Seen;
  readonly origin?: Seen;
  /** Its place in the turn's history. */
  readonly index?: number;
  /** For a "one or more" trigger: all the events, this one included. */
  readonly group?: readonly Happening[];
}

export interface Turn {
  readonly number: number;
  readonly active: PlayerId;
  readonly step: Step;
  /** The steps still to come. */
  readonly ahead: readonly Step[];
  readonly priority: PlayerId;
  readonly landsPlayed: number;
  readonly drewInDrawStep: boolean;
  /** How often each ability has resolved, or had its once-a-turn option taken. See `tallyKey`. */
  readonly tallies: Counts;
  /** The step has begun, but its attackers or blockers are still to be declared. */
  readonly declaring?: "attackers" | "blockers";
  /** Blocks that some defending players have declared while others have yet to. */
  readonly blocks: readonly (readonly [ObjectId, ObjectId])[];
  readonly declaredBlocks: readonly PlayerId[];
  readonly anyAttackers: boolean;
  /** An effect has ended the turn, so nobody gets priority before the cleanup step (724.1). */
  readonly ending?: boolean;
  /** The creatures that dealt their combat damage in the first-strike step. */
  readonly struckFirst: readonly ObjectId[];
  /** Whose turn it last was, not counting extra turns. */
  readonly inOrder: PlayerId;
  readonly previousActive?: PlayerId;
}

export interface State {
  readonly players: readonly PlayerState[];
  /** By id. An object that has moved on is in `departed` instead. */
  readonly objects: readonly (GameObject | undefined)[];
  readonly departed: readonly (Departed | undefined)[];
  /** Every player's cards together, oldest arrival first: so the top of a library or the stack is last. */
  readonly zones: Readonly<Record<Zone, readonly ObjectId[]>>;
  readonly turn: Turn;
  /** The next is first. */
  readonly extraTurns: readonly PlayerId[];
  readonly changes: readonly LastingChange[];
  readonly replacements: readonly LastingReplacement[];
  readonly delayed: readonly DelayedTrigger[];
  /** Abilities that have triggered and aren't on the stack yet. */
  readonly triggered: readonly StackedAbility[];
  readonly history: readonly Happening[];
  readonly lastTurnHistory: readonly Happening[];
  readonly monarch?: PlayerId;
  readonly time?: "day" | "night";
  /** Set once the game is over. No winner is a draw. */
  readonly result?: { readonly winner?: PlayerId };
  /** The latest timestamp given out. */
  readonly clock: number;
  readonly seed: number;
  /** Coin flips (true for a win) and die rolls that a script has fixed, next first. */
  readonly flips: readonly boolean[];
  readonly rolls: readonly number[];
  /** The items that players have at hand for counters. */
  readonly items: readonly Item[];
  readonly manaSupplied: boolean;
  /** In a look-ahead (614.12): the entering object, which effects apply to but which nothing counts yet. */
  readonly prospect?: ObjectId;
  /** Replaced whenever something that the layers always read changes, so that their result can be reused. */
  readonly layerInputs: object;
}
