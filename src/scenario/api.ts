/** The shapes that a scenario script works with. */

export type Zone = "battlefield" | "hand" | "library" | "graveyard" | "exile" | "stack" | "command";
export type ManaType = "W" | "U" | "B" | "R" | "G" | "C";
export type Step =
  | "upkeep"
  | "draw"
  | "precombat main"
  | "beginning of combat"
  | "declare attackers"
  | "declare blockers"
  | "first-strike damage"
  | "combat damage"
  | "end of combat"
  | "postcombat main"
  | "end";
export type Target = Card | Player | StackItem;

/**
 * true or false for "may"; a number; a name, type or color; a card or player; a list where several things, or
 * none, are picked. Name a replacement effect by its source. Order triggers by listing their sources, first to
 * resolve first. Divide damage with a list of [recipient, amount] pairs.
 */
export type Answer = boolean | number | string | Target | readonly Answer[];

/** What `scenario` returns, to be a file's default export. */
export interface Scenario {
  /** @internal */
  readonly play?: (table: Table) => void;
  /** @internal */
  readonly options?: ScenarioOptions;
}

export interface ScenarioOptions {
  /** Two unless given. Turn order is Alice, Bob, Carol, Dave. */
  players?: 2 | 3 | 4;
  /** Decides shuffles, coins and dice. The same seed always gives the same game. */
  seed?: number;
}

export interface Table {
  game: Game;
  alice: Player;
  bob: Player;
  /** Taking Carol from the table seats her, if `players` hasn't. */
  carol: Player;
  /** Taking Dave from the table seats him and Carol, if `players` hasn't. */
  dave: Player;
}

export interface Game {
  /** All players pass, and the top spell or ability resolves. With an empty stack, nothing does. */
  resolve(): void;
  /** Goes on resolving until the stack is empty. */
  resolveAll(): void;
  /**
   * Plays on to the next such step, in that player's turn if one is given. Only creatures that must attack or block
   * do so on the way. Abilities that trigger in the step reached are left on the stack.
   */
  advanceTo(step: Step, player?: Player): void;
  /** From now on any mana that a pool lacks for a cost is supplied, so the board needs no lands. */
  supplyMana(): void;
  /** Fixes how the next coin flips go for whoever flips. */
  fixFlips(...results: ("win" | "lose")[]): void;
  /** Fixes the next die rolls. */
  fixRolls(...results: number[]): void;
  /** Adds to the coins, dice and other things at hand for counters that must be unique items. */
  addItem(item: Item): void;
  /** The top comes first. */
  readonly stack: readonly StackItem[];
  /** While there is one, only `choose` is legal. Once it is answered, the interrupted call carries on. */
  readonly question: Question | undefined;
  readonly step: Step | "untap" | "cleanup";
  /** Counts every player's turns, from 1. */
  readonly turn: number;
  readonly activePlayer: Player;
  readonly priority: Player;
  readonly over: boolean;
  /** Undefined while the game goes on, and after a draw. */
  readonly winner: Player | undefined;
}

/** A physical thing that can stand for a counter. */
export interface Item {
  name: string;
  shape: string;
  /** Width and length as it lies on the card, in millimetres. */
  size: readonly [number, number];
  colors: readonly string[];
}

/** A choice with only one possible outcome is never asked. */
export interface Question {
  readonly player: Player;
  readonly prompt: string;
  readonly options: readonly Answer[];
}

export interface Player {
  /**
   * Sets up the board: nothing triggers, and state-based actions wait for the first real action. The card's own
   * "as this enters" choices are asked and it gets its own counters, but "enters tapped" is ignored. In a library it
   * goes on top. A permanent has been held since before this turn unless `summoningSick` is set.
   */
  put(zone: Exclude<Zone, "stack">, name: string, options?: PutOptions): Card;
  /** Puts mana such as "{G}{G}" in the pool. */
  addMana(mana: string): void;
  /** Sets up poison, energy, ticket or other counters. */
  addCounters(kind: string, count: number): void;
  /** Gives the player up to three sticker sheets, by name. */
  useStickers(...sheets: string[]): void;
  /** Answers the pending question. */
  choose(answer: Answer): void;

  /** Plays a land. Here and in the next four, the other players first pass priority to this one. */
  play(land: Card, options?: { face?: string }): void;
  /** Pays from the pool, then with mana abilities. Choices that the options leave open are asked. */
  cast(card: Card, options?: Announcement): void;
  /** `ability` counts the card's current activated abilities from 0: printed ones, land types' mana, then granted ones. */
  activate(card: Card, options?: Announcement & { ability?: number }): void;
  /** Turns a morph, a disguise or a manifested creature card face up. */
  turnFaceUp(card: Card, options?: Announcement): void;
  /** Takes a special action with a card in hand, or unlocks a door of a Room, which `face` may name. */
  use(card: Card, action: "suspend" | "foretell" | "plot" | "unlock", options?: Announcement): void;
  /** Moves on to this turn's declare attackers step and declares them. A pair says what one attacks. */
  attack(...attackers: (Card | readonly [attacker: Card, attacked: Player | Card])[]): void;
  /** Moves on to the declare blockers step and declares them. */
  block(...blocks: (readonly [blocker: Card, attacker: Card])[]): void;

  readonly name: string;
  life: number;
  readonly lost: boolean;
  /** The names of the cards that this player has revealed so far, in order. */
  readonly revealed: readonly string[];
  /** Such as "{G}{G}{C}", in WUBRGC order; "" when empty. */
  readonly manaPool: string;
  /** Names, oldest arrival first. On the battlefield and the stack: what this player controls. */
  cards(zone: Zone): readonly string[];
  /** Finds a card that the script has no name for, such as a token. `index` counts those of that name from 0. */
  card(name: string, zone?: Zone, index?: number): Card;
  counters(kind: string): number;
}

export interface PutOptions {
  tapped?: boolean;
  summoningSick?: boolean;
  /** These replace any of the same kind that it enters with. */
  counters?: Record<string, number>;
  attachedTo?: Card | Player;
  /** The player who puts it is always its owner. */
  controller?: Player;
  damage?: number;
  /** A token copy of the card, or a predefined token such as "Treasure". */
  token?: boolean;
  faceDown?: boolean;
  /** With its back face up. Naming the back face does the same. */
  transformed?: boolean;
  /** It is its owner's commander. A card put in the command zone is one anyway. */
  commander?: boolean;
}

export interface Announcement {
  targets?: readonly Target[];
  x?: number;
  /** Counted from 0, in printed order. */
  modes?: readonly number[];
  /** Short for `paying: { kicker: 1 }`; a number is for multikicker. */
  kicked?: boolean | number;
  /** How many times each optional cost is paid, such as `{ buyback: 1 }`. Those left out aren't paid. */
  paying?: Record<string, number>;
  /** How it is cast: "normal", "free", or a keyword such as "flashback" or "morph". */
  using?: string;
  /** The name of the half or face being cast. */
  face?: string;
  /** What is tapped for convoke or improvise, or exiled for delve. */
  helpers?: readonly Card[];
  /** The mana to spend first, such as "{R}{G}", when the pool holds more than enough. */
  pay?: string;
  /** How many Phyrexian mana symbols are paid with life. Otherwise life is paid only where mana can't be. */
  life?: number;
}

/** Stays with the physical card through every zone, and always gives its current characteristics. */
export interface Card {
  readonly name: string;
  /** For a token that has ceased to exist, the last zone it was in. */
  readonly zone: Zone;
  readonly exists: boolean;
  readonly owner: Player;
  readonly controller: Player;
  readonly tapped: boolean;
  readonly power: number | undefined;
  readonly toughness: number | undefined;
  readonly manaValue: number;
  readonly colors: readonly ManaType[];
  readonly damage: number;
  readonly token: boolean;
  readonly faceDown: boolean;
  readonly phasedOut: boolean;
  readonly attacking: boolean;
  readonly blocking: boolean;
  readonly attachedTo: Card | Player | undefined;
  /** What each sticker on it says, oldest first. */
  readonly stickers: readonly string[];
  /** The items that stand for its counters. */
  readonly items: readonly string[];
  /** Whether it has the supertype, card type or subtype. Letter case doesn't matter. */
  is(type: string): boolean;
  /** Whether it has the keyword ability. Letter case doesn't matter. */
  has(keyword: string): boolean;
  counters(kind: string): number;
  /** The types of mana that it could produce (rule 106.7), in WUBRGC order. The story shows how they were found. */
  couldProduce(): readonly ManaType[];
}

export interface StackItem {
  readonly kind: "spell" | "activated" | "triggered";
  readonly source: Card;
  readonly controller: Player;
  readonly targets: readonly Target[];
}

/** A card of your own, written as Oracle text would write it. */
export interface CardText {
  name: string;
  manaCost?: string;
  /** Such as "Creature — Elf Druid". */
  typeLine: string;
  /** One ability a line. */
  text?: string;
  power?: number | string;
  toughness?: number | string;
  loyalty?: number;
}

export interface Expectation<T> {
  /** The same value, card or player. */
  toBe(expected: T): void;
  /** Lists and records with the same contents. */
  toEqual(expected: T): void;
}
