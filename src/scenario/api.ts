/** The shapes that a scenario script works with. */

import type { AnyCard, PrintedCard } from "./any-card/api.ts";

export type * from "./matchers-api.ts";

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
  | "end"
  | "cleanup";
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
  /**
   * A Commander game has 40 life each. Put each commander in the command zone. Brawl has 25 life, or 30 with
   * more than two players, and no commander damage. In Two-Headed Giant, Alice and Bob play
   * against Carol and Dave, and each team shares its turns, 30 life and its poison counters. One call of `attack` or
   * `block`, by either teammate, declares for the whole team.
   */
  format?: "commander" | "brawl" | "two-headed giant";
  /** Every player's starting life total, if it isn't the format's own. */
  startingLife?: number;
  /** Makes the game's card a parameter, which the table gives as `card`. This names the one that it is played with. */
  card?: string;
  /** Which other cards the game suits. It sees only the printed card, before the game begins. */
  fits?: (card: PrintedCard) => boolean;
}

export interface Table {
  game: Game;
  alice: Player;
  bob: Player;
  /** Taking Carol from the table seats her, if `players` hasn't. */
  carol: Player;
  /** Taking Dave from the table seats him and Carol, if `players` hasn't. */
  dave: Player;
  /** The card that the `card` option names. */
  card: AnyCard;
}

export interface Game {
  /**
   * Sets up whose turn it is and its step, before anything is played. The step has begun already, so nothing triggers
   * and no card is drawn. To see blocks or combat damage, start at "declare attackers" and attack.
   */
  startAt(step: Step, player?: Player): void;
  /**
   * Plays the game from its beginning (rule 103), up to the first upkeep. Commanders go to the command zone, and each
   * player draws up to seven cards, keeping any that were put in their hand. Each is then asked whether to take a
   * mulligan, and about cards such as Leylines. Between two players, the first to play skips their first draw step.
   */
  start(options?: StartOptions): void;
  /** Performs the state-based actions that a set-up has left waiting, and puts what triggers on the stack. */
  checkStateBasedActions(): void;
  /** All players pass, and the top spell or ability resolves. With an empty stack, nothing does. */
  resolve(): void;
  /** Goes on resolving until the stack is empty. */
  resolveAll(): void;
  /**
   * Plays on to the next such step, in that player's turn if one is given. Only creatures that must attack or block
   * do so on the way. Abilities that trigger in the step reached are left on the stack. In "cleanup", players can act
   * only if something has triggered or a state-based action was performed (rule 514.3a).
   */
  advanceTo(step: Step, player?: Player): void;
  /**
   * Why the rules forbid the action, or undefined if they allow it. The game is left unchanged. Any play or answer can
   * be asked about, as in `game.whyNot(() => alice.cast(murder, { targets: [scout] }))`. A play that leaves choices
   * open is allowed if there is some way to make them.
   */
  whyNot(action: () => void): Obstacle | undefined;
  /** Whether the rules allow the action, which is tried as `whyNot` tries it. */
  isLegal(action: () => void): boolean;
  /** Answers questions until none is left: with these answers where they are offered, and otherwise by doing the least. */
  chooseFreely(...preferred: Answer[]): void;
  /** From now on any mana that a pool lacks for a cost is supplied, so the board needs no lands. */
  supplyMana(): void;
  /** Fixes how the next coin flips go for whoever flips. Where only heads or tails matters, "win" is heads. */
  fixFlips(...results: ("win" | "lose")[]): void;
  /** Fixes the next die rolls. */
  fixRolls(...results: number[]): void;
  /** Adds to the coins, dice and other things at hand for counters that must be unique items. */
  addItem(item: Item): void;
  /** The top comes first. */
  readonly stack: readonly StackItem[];
  /** While there is one, only `choose` is legal. Once it is answered, the interrupted call carries on. */
  readonly question: Question | undefined;
  readonly step: Step | "untap";
  /** Counts every player's turns, from 1. */
  readonly turn: number;
  readonly activePlayer: Player;
  readonly priority: Player;
  readonly over: boolean;
  /** Undefined while the game goes on, and after a draw. Of a team, it is the first seated. */
  readonly winner: Player | undefined;
  /** The winner with their teammate, or nobody. */
  readonly winners: readonly Player[];
  /** Undefined while there is none. Assign to it, or to any of the next three, to set it up. Nothing triggers. */
  monarch: Player | undefined;
  /** The player who has the initiative. */
  initiative: Player | undefined;
  /** Undefined while it is neither. Permanents with daybound or nightbound turn over to match. */
  dayNight: "day" | "night" | undefined;
  /** How many lands the active player has played this turn. */
  landsPlayed: number;
}

export interface StartOptions {
  /** Alice unless given. */
  startingPlayer?: Player;
  /** With false, libraries stay in the order that the script gave, and a mulligan puts the old hand on the bottom. */
  shuffle?: boolean;
}

/** Why an action is illegal. */
export interface Obstacle {
  /** A sentence for a player. */
  readonly reason: string;
  /** Such as "702.11b". */
  readonly rule: string;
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

/** One card for each of the names, in the same order. */
export type CardsNamed<Names extends readonly string[]> = { readonly [Place in keyof Names]: Card };

export interface Player {
  /**
   * Sets up the board: nothing triggers, and state-based actions wait for the first real action. The card's own
   * "as this enters" choices are asked and it gets its own counters, but "enters tapped" is ignored. In a library it
   * goes on top. A permanent has been held since before this turn unless `summoningSick` is set.
   *
   * On the battlefield, the name may be a token's: "Treasure", or "1/1 white Soldier creature token with lifelink".
   * It may also be that of a melded permanent, such as "Chittering Host", which sets up both of its cards.
   */
  put(zone: Exclude<Zone, "stack">, name: string, options?: PutOptions): Card;
  /** Replaces the whole library with these cards, top first, and returns them. An empty list empties it. */
  setLibrary<const Names extends readonly string[]>(names: Names): CardsNamed<Names>;
  /**
   * Reveals a card from outside the game as the player's companion. Every card that they own counts as their starting
   * deck, which must meet its condition. `use(card, "companion")` later pays {3} to put it into their hand.
   */
  revealCompanion(name: string): Card;
  /** Gives the player a card outside the game, for a wish or for learning to find. */
  addToSideboard(name: string): Card;
  /** Replaces the Attraction deck with these cards, top first, and returns them. It is face down in the command zone. */
  setAttractionDeck(names: readonly string[]): readonly Card[];
  /** Sets up an emblem, from the name of the card that makes it or from its own text, which ends with a full stop. */
  addEmblem(cardOrText: string): Card;
  /** Sets up the combat damage that this commander has dealt to the player in the game. It changes no life total. */
  setCommanderDamage(commander: Card, damage: number): void;
  /** Puts mana such as "{G}{G}" in the pool. */
  addMana(mana: string): void;
  /** Sets up poison, energy, ticket or other counters. */
  addCounters(kind: string, count?: number, options?: ChangeOptions): void;
  /** Takes away this many counters, or all of that kind if there are fewer. */
  removeCounters(kind: string, count?: number, options?: ChangeOptions): void;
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
  /** Takes a special action with a card in hand or a companion, ends a Licid's effect, or unlocks a door of a Room, which `face` may name. */
  use(
    card: Card,
    action: "suspend" | "foretell" | "plot" | "unlock" | "companion" | "discard" | "ignore" | "end effect",
    options?: Announcement,
  ): void;
  /** Moves on to this turn's declare attackers step and declares them. A pair says what one attacks. */
  attack(...attackers: (Card | readonly [attacker: Card, attacked: Player | Card])[]): void;
  /** Moves on to the declare blockers step and declares them. */
  block(...blocks: (readonly [blocker: Card, attacker: Card])[]): void;
  /** Loses and leaves the game at once, even if an effect says that this player can't lose (rule 104.3a). */
  concede(): void;
  /** Draws as an effect would have the player draw, so it can be replaced and abilities trigger. */
  draw(count?: number): void;
  /**
   * Creates a token as an effect would, so it can be replaced and abilities trigger. It is named as for `put`. Returns
   * the first token made, or undefined if none was or a question comes first.
   */
  createToken(description: string, count?: number): Card | undefined;

  /** Whether `play` would be legal. This and the next four change nothing, and `game.whyNot` gives the reason. */
  canPlay(land: Card, options?: { face?: string }): boolean;
  /** Whether `cast` would be legal. Give `targets` to ask about those targets. */
  canCast(card: Card, options?: Announcement): boolean;
  /** Whether `activate` would be legal. Give `targets` to ask about those targets. */
  canActivate(card: Card, options?: Announcement & { ability?: number }): boolean;
  /** Whether attacking with just these creatures would be legal. */
  canAttack(...attackers: (Card | readonly [attacker: Card, attacked: Player | Card])[]): boolean;
  /** Whether making just these blocks would be legal. */
  canBlock(...blocks: (readonly [blocker: Card, attacker: Card])[]): boolean;
  /** Whether the rules let this player see the card's face now. */
  canLookAt(card: Card): boolean;

  readonly name: string;
  /** Assign to it, or to anything else here that isn't `readonly`, to set it up. Nothing triggers. */
  life: number;
  readonly startingLife: number;
  /** The number of poison counters. */
  poison: number;
  /** The number of energy counters. */
  energy: number;
  /** From 1 to 4, or 0 for a player who has no speed. */
  speed: number;
  hasCitysBlessing: boolean;
  hasEnduringStory: boolean;
  /** How many abilities the player's emblem named The Ring has: one for each temptation, up to 4. */
  ringLevel: number;
  /** A creature that the player controls. Setting one gives the player The Ring, if they lack it. */
  ringBearer: Card | undefined;
  /** The dungeon that the player is in, and the room that their venture marker is on. */
  get dungeon(): { readonly name: string; readonly room: string } | undefined;
  /** Without a room, the marker is on the topmost one. */
  set dungeon(place: { readonly name: string; readonly room?: string } | undefined);
  hasCompletedDungeon: boolean;
  /** The player's emblems, oldest first. */
  readonly emblems: readonly Card[];
  /** The commanders that the player owns, wherever they are. */
  readonly commanders: readonly Card[];
  /** The names of the cards in the library, top first. */
  readonly library: readonly string[];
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
  /** The combat damage that this commander has dealt to the player in the game. */
  commanderDamage(commander: Card): number;
}

export interface ChangeOptions {
  /**
   * Without it, the change only sets up the board. With it, the change happens as if a spell had made it: replacement
   * effects apply, abilities trigger, and state-based actions are checked.
   */
  asEffect?: boolean;
}

/** The options of `put`. `moveTo` takes them too, but for `token`, `commander` and `commanderCasts`. */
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
  /** How many times it has been cast from the command zone already. This makes it a commander. */
  commanderCasts?: number;
  /** Where it goes in a library. A number counts from 1, the top. */
  position?: "top" | "bottom" | number;
  /**
   * It arrives as if a spell had put it there: replacement effects apply, abilities trigger, and a creature is
   * summoning sick. So Doubling Season doubles a planeswalker's loyalty.
   */
  asEffect?: boolean;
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

/**
 * Stays with the physical card through every zone, and always gives its current characteristics. Assigning to a property
 * sets up the board, at any point in the game: nothing triggers, and state-based actions wait for the next real action.
 */
export interface Card {
  /** Sets the card up in another zone, as a new object. Nothing triggers unless `asEffect` is set. */
  moveTo(zone: Exclude<Zone, "stack">, options?: PutOptions): void;
  /** Sets up another card or token like it, in the same zone, without its counters or status. Nothing triggers. */
  duplicate(): Card;
  /** Takes it out of the game altogether. Nothing triggers. */
  remove(): void;
  /** Sets up one more counter of this kind, or `count` more. */
  addCounters(kind: string, count?: number, options?: ChangeOptions): void;
  /** Takes away this many counters, or all of that kind if there are fewer. */
  removeCounters(kind: string, count?: number, options?: ChangeOptions): void;
  /** Taps it. This and the next five happen as if a spell had done them, so they can be replaced and abilities trigger. */
  tap(): void;
  untap(): void;
  destroy(): void;
  /** Its controller sacrifices it. */
  sacrifice(): void;
  /** It is illegal if this Aura, Equipment or Fortification can't be attached there. */
  attachTo(host: Card | Player): void;
  /** This card deals damage that isn't combat damage, with its own deathtouch, lifelink and the like. */
  dealDamage(recipient: Card | Player, amount: number): void;

  readonly name: string;
  /** For a token that has ceased to exist, the last zone it was in. A companion begins "outside" the game. */
  readonly zone: Zone | "outside";
  /** The names on the cards and tokens that represent it, topmost first. A melded or mutated permanent has several. */
  readonly components: readonly string[];
  readonly exists: boolean;
  readonly owner: Player;
  /** Assigning gives that player control for the rest of the game, so a creature leaves combat and is summoning sick. */
  controller: Player;
  tapped: boolean;
  /** It is a creature without haste that its controller hasn't had since their latest turn began (rule 302.6). */
  summoningSick: boolean;
  readonly power: number | undefined;
  readonly toughness: number | undefined;
  /** Its power after the effects that set it, but before counters and the effects that modify or switch it. */
  readonly basePower: number | undefined;
  /** Its toughness, taken as `basePower` is. */
  readonly baseToughness: number | undefined;
  readonly manaValue: number;
  readonly colors: readonly ManaType[];
  /** The damage marked on it. */
  damage: number;
  readonly token: boolean;
  /** A permanent or an exiled card can be set face down. The permanent is then a 2/2 creature with no text. */
  faceDown: boolean;
  /** It is a double-faced permanent with its back face up. */
  transformed: boolean;
  /** It is its owner's commander. */
  commander: boolean;
  /** How many times it has been cast from the command zone. Each adds {2} to the next such cast. */
  commanderCasts: number;
  /** Such as "monstrous", "renowned", "saddled", "solved", "harnessed", or "level 2" for a Class. These can be set. */
  designations: readonly string[];
  readonly phasedOut: boolean;
  readonly attacking: boolean;
  readonly blocking: boolean;
  attachedTo: Card | Player | undefined;
  /** What each sticker on it says, oldest first. */
  readonly stickers: readonly string[];
  /** The items that stand for its counters. */
  readonly items: readonly string[];
  /** Whether it has the supertype, card type or subtype. Letter case doesn't matter. */
  is(type: string): boolean;
  /** Whether it has the keyword ability. Letter case doesn't matter. */
  has(keyword: string): boolean;
  counters(kind: string): number;
  /** Its current abilities, each in our own words. An ability that it has twice is listed twice. */
  readonly abilities: readonly string[];
  /** How much mana was spent to cast it. */
  readonly manaSpent: number;
  /** How often an optional or alternative cost, such as "kicker" or "flashback", was paid for it. */
  timesPaid(cost: string): number;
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
