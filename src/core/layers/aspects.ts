/**
 * What each term of the vocabulary looks at by itself, not counting the parts inside it. Each table is exhaustive, so
 * a new term fails the type check until it has a line here. "whole state" is always a safe answer for what no layer changes.
 */

import type { Amount, Condition, Filter, Quality, Ref, Stat, Status } from "../../cards/index.ts";

export type Aspect =
  /** Only the layers' inputs (see `inputs.ts`), or what is settled by the end of layer 3. */
  | "inputs"
  /** Subtypes that it names. */
  | "subtypes"
  /** Types that it doesn't name. */
  | "any type"
  | "colors"
  | "abilities"
  | "stats"
  /** Anything else, such as life, the turn or being tapped. */
  | "whole state";

const REFS: Readonly<Record<Extract<Ref, string> | Extract<Ref, object>["ref"], Aspect>> = {
  self: "inputs",
  you: "inputs",
  attached: "inputs",
  "each player": "whole state",
  "each opponent": "whole state",
  "each other player": "whole state",
  "active player": "whole state",
  "defending player": "whole state",
  "chosen player": "inputs",
  "chosen permanent": "inputs",
  monarch: "whole state",
  "exiled with self": "inputs",
  "put by self": "inputs",
  "assimilated with self": "inputs",
  "paired with self": "inputs",
  "initiative holder": "whole state",
  "attacking player": "whole state",
  "banded with self": "whole state",
  "with votes": "whole state",
  "with most votes": "whole state",
  "opponents who voted with you": "whole state",
  "opponents who voted against you": "whole state",
  voters: "whole state",
  "event object": "inputs",
  "event player": "inputs",
  "event source": "inputs",
  "event recipient": "inputs",
  each: "inputs",
  actor: "inputs",
  "event targets": "inputs",
  "event host": "inputs",
  affected: "inputs",
  target: "inputs",
  saved: "inputs",
  rest: "inputs",
  granter: "inputs",
  "used for": "inputs",
  all: "inputs",
  controller: "inputs",
  owner: "inputs",
  opponents: "whole state",
  team: "inputs",
  host: "inputs",
  attachments: "inputs",
  left: "whole state",
  right: "whole state",
  targets: "whole state",
  source: "whole state",
  attacked: "whole state",
  both: "inputs",
  where: "inputs",
  top: "inputs",
  "top until": "inputs",
  "graveyard top": "whole state",
  history: "whole state",
  chosen: "inputs",
};

export function aspectOfRef(ref: Ref): Aspect {
  return REFS[typeof ref === "string" ? ref : ref.ref];
}

const STATS: Readonly<Record<Stat, Aspect>> = {
  power: "stats",
  toughness: "stats",
  "base power": "stats",
  "base toughness": "stats",
  "mana value": "inputs",
  life: "whole state",
  "starting life": "whole state",
  speed: "whole state",
  targets: "inputs",
  "unlocked doors": "inputs",
  colors: "colors",
  "card types": "any type",
  toxic: "abilities",
};

const QUALITIES: Readonly<Record<Quality, Aspect>> = {
  color: "colors",
  "color pair": "colors",
  "mana cost": "inputs",
  "card type": "any type",
  "permanent type": "any type",
  "creature type": "any type",
  "basic land type": "any type",
  "land type": "any type",
  name: "inputs",
  power: "stats",
  "mana value": "inputs",
};

const STATUSES: Readonly<Record<Status, Aspect>> = {
  tapped: "whole state",
  attacking: "whole state",
  blocking: "whole state",
  blocked: "whole state",
  unblocked: "whole state",
  "face down": "inputs",
  transformed: "inputs",
  enchanted: "any type",
  equipped: "any type",
  modified: "any type",
  stickered: "inputs",
  paired: "inputs",
  commander: "inputs",
  colorless: "colors",
  monocolored: "colors",
  multicolored: "colors",
  "entered this turn": "whole state",
  "held since turn began": "whole state",
  "new since last upkeep": "whole state",
  "was cast": "inputs",
  "single target": "inputs",
  "has an Adventure": "inputs",
  "has an Omen": "inputs",
  "X in cost": "inputs",
  "Phyrexian cost": "inputs",
  "cast out of sorcery time": "inputs",
  "even mana value": "inputs",
  "odd mana value": "inputs",
  "had to attack": "whole state",
  "no abilities": "abilities",
  goaded: "whole state",
  "has a mana ability": "abilities",
  "has a nonmana ability": "abilities",
  "has a {T} ability": "abilities",
  "double-faced": "inputs",
};

const FILTER_FIELDS: Readonly<Record<Exclude<keyof Filter, "status" | "chosen" | "compare" | "shares">, Aspect>> = {
  zone: "inputs",
  kind: "inputs",
  types: "inputs",
  supertypes: "inputs",
  subtypes: "subtypes",
  colors: "colors",
  implied: "inputs",
  keywords: "abilities",
  name: "inputs",
  manaCost: "inputs",
  is: "inputs",
  other: "inputs",
  controller: "inputs",
  owner: "inputs",
  counter: "inputs",
  mark: "inputs",
  paid: "inputs",
  castFrom: "inputs",
  castBy: "inputs",
  attachedTo: "inputs",
  attacking: "whole state",
  blocking: "whole state",
  blockedBy: "whole state",
  history: "whole state",
  targeting: "inputs",
  source: "inputs",
  allOf: "inputs",
  anyOf: "inputs",
  noneOf: "inputs",
};

export function aspectsOfFilter({ status = [], chosen, compare = [], shares, ...others }: Filter): Aspect[] {
  return [
    ...(Object.keys(others) as (keyof typeof others)[]).map((field) => FILTER_FIELDS[field]),
    ...status.map((one) => STATUSES[one]),
    ...compare.map(({ stat }) => STATS[stat]),
    ...[chosen, shares?.quality].flatMap((quality) => (quality ? [QUALITIES[quality]] : [])),
  ];
}

type AmountTerm = Extract<Amount, string> | Extract<Amount, object>["amount"];

const AMOUNTS: Readonly<Record<Exclude<AmountTerm, "stat" | "distinct" | "counters">, Aspect>> = {
  X: "inputs",
  "kinds of counter": "whole state",
  "event amount": "inputs",
  "chosen number": "inputs",
  "secret number": "inputs",
  "times activated": "whole state",
  "as cast": "whole state",
  "times resolved": "whole state",
  "matching stored results": "inputs",
  "sticker letters": "inputs",
  "most alike": "whole state",
  "times mutated": "whole state",
  "commander colors": "inputs",
  "commander casts": "whole state",
  "command zone casts": "whole state",
  "spells this game": "whole state",
  "greatest for one": "inputs",
  "least for one": "inputs",
  party: "any type",
  count: "inputs",
  devotion: "inputs",
  "mana symbols": "inputs",
  "unspent mana": "whole state",
  "players who have lost": "whole state",
  sum: "inputs",
  product: "inputs",
  greatest: "inputs",
  least: "inputs",
  quotient: "inputs",
  half: "inputs",
  history: "whole state",
  saved: "inputs",
  "times paid": "inputs",
  votes: "whole state",
  "mana spent": "inputs",
  stickers: "inputs",
  if: "inputs",
};

export function aspectOfAmount(amount: Amount): Aspect {
  if (typeof amount !== "object") return typeof amount === "number" ? "inputs" : AMOUNTS[amount];
  if (amount.amount === "stat") return STATS[amount.stat];
  if (amount.amount === "distinct") return QUALITIES[amount.quality];
  // Any other reference might be to a player, whose counters aren't among the inputs.
  if (amount.amount === "counters") return amount.on === "self" ? "inputs" : "whole state";
  return AMOUNTS[amount.amount];
}

const CONDITIONS: Readonly<Record<Condition["test"], Aspect>> = {
  compare: "inputs",
  exists: "inputs",
  matches: "inputs",
  among: "inputs",
  some: "inputs",
  step: "whole state",
  "player mark": "whole state",
  "most votes": "whole state",
  "blockers declared": "whole state",
  "chosen word": "inputs",
  "commander color": "inputs",
  time: "whole state",
  and: "inputs",
  or: "inputs",
  not: "inputs",
};

export function aspectOfCondition({ test }: Condition): Aspect {
  return CONDITIONS[test];
}
