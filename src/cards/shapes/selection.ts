/** The shapes of references, filters, amounts, conditions, targets and event patterns. */

import type { EventPattern } from "../event.ts";
import type { Amount, AsAGroup, Condition, Filter, Ref, TargetSpec } from "../selection.ts";
import { amount, color, colors, condition, filter, pattern, ref, savedName, subtypes, symbols, zone } from "./parts.ts";
import type { Fields } from "./shape.ts";
import { list, orWord, plain, printedOnly, record, type Shape, variants } from "./shape.ts";

export const AS_A_GROUP: Fields<AsAGroup> = {
  total: record<NonNullable<AsAGroup["total"]>>({ stat: plain, op: plain, to: amount }),
  differing: plain,
};

const compoundRef = variants<Extract<Ref, object>, "ref">(
  "ref",
  {},
  {
    target: {},
    saved: { name: savedName },
    granter: {},
    "used for": { keyword: plain },
    rest: { name: savedName },
    all: { filter },
    controller: { of: ref },
    owner: { of: ref },
    opponents: { of: ref },
    team: { of: ref },
    voters: { word: plain },
    host: { of: ref },
    attachments: { of: ref },
    left: { of: ref },
    right: { of: ref },
    targets: { of: ref },
    source: { of: ref },
    attacked: { of: ref },
    both: { of: list(ref) },
    where: { of: ref, condition },
    top: { count: amount, of: ref },
    "graveyard top": { of: ref, filter, count: amount },
    "top until": { filter, count: amount, of: ref },
    history: { of: pattern },
    chosen: { from: ref, count: orWord(amount, "any"), by: ref, ...AS_A_GROUP },
  },
);

export const REF: Shape<Ref> = (value, pass) => (typeof value === "object" ? compoundRef(value, pass) : value);

const zones = list(zone);

export const FILTER = printedOnly(
  record<Filter>({
    zone: (value, pass) => (typeof value === "string" ? zone(value, pass) : zones(value, pass)),
    kind: plain,
    types: plain,
    supertypes: plain,
    subtypes,
    colors,
    implied: plain,
    status: plain,
    keywords: plain,
    name: plain,
    manaCost: symbols,
    is: ref,
    controller: ref,
    owner: ref,
    counter: plain,
    mark: plain,
    paid: plain,
    castFrom: zone,
    castBy: ref,
    chosen: plain,
    compare: list(record<NonNullable<Filter["compare"]>[number]>({ stat: plain, op: plain, to: amount })),
    shares: record<NonNullable<Filter["shares"]>>({ quality: plain, with: ref }),
    attachedTo: ref,
    attacking: ref,
    blocking: ref,
    blockedBy: ref,
    history: pattern,
    targeting: ref,
    source: filter,
    allOf: list(filter),
    anyOf: list(filter),
    noneOf: list(filter),
  }),
);

const compoundAmount = variants<Extract<Amount, object>, "amount">(
  "amount",
  {},
  {
    count: { of: ref },
    stat: { stat: plain, of: ref, take: plain },
    counters: { counter: plain, on: ref },
    distinct: { quality: plain, among: ref },
    "kinds of counter": { on: ref },
    "mana symbols": { color, of: ref },
    "unspent mana": { color },
    devotion: { colors: orWord(colors, "chosen") },
    sum: { of: list(amount) },
    product: { of: list(amount) },
    greatest: { of: list(amount) },
    least: { of: list(amount) },
    "as cast": { of: amount },
    quotient: { of: amount, by: amount, round: plain },
    half: { of: amount, round: plain },
    history: { of: pattern, total: plain, distinct: plain },
    "most alike": { quality: plain, among: ref },
    saved: { name: savedName },
    "times paid": { name: plain },
    votes: { for: ref },
    "mana spent": { type: plain, color, on: ref, from: filter },
    "greatest for one": { of: ref, value: amount },
    "least for one": { of: ref, value: amount },
    "spells this game": { filter },
    "command zone casts": { of: ref },
    "sticker letters": { letter: plain, on: ref },
    stickers: { read: plain, on: ref },
    if: { condition, then: amount, otherwise: amount },
  },
);

export const AMOUNT: Shape<Amount> = (value, pass) => (typeof value === "object" ? compoundAmount(value, pass) : value);

export const CONDITION = variants<Condition, "test">(
  "test",
  {},
  {
    compare: { left: amount, op: plain, right: amount },
    exists: { of: ref },
    matches: { what: ref, filter },
    among: { what: ref, among: ref },
    some: { of: ref, condition },
    step: { steps: plain },
    "player mark": { who: ref, mark: plain },
    "most votes": { word: plain },
    "blockers declared": {},
    "chosen word": { word: plain },
    "commander color": { color: plain },
    time: { is: plain },
    and: { of: list(condition) },
    or: { of: list(condition) },
    not: { of: condition },
  },
);

export const TARGET = record<TargetSpec>({
  objects: filter,
  players: ref,
  count: orWord(amount, "any"),
  group: plain,
  divide: amount,
  totalManaValue: amount,
  pickedBy: orWord(ref, "chance"),
  if: condition,
});

export const PATTERN = record<EventPattern>({
  event: plain,
  object: filter,
  player: ref,
  source: filter,
  by: ref,
  from: zone,
  notFrom: zone,
  to: zone,
  notTo: zone,
  how: plain,
  counter: plain,
  step: plain,
  name: plain,
  mana: plain,
  causedBy: ref,
  cause: filter,
});
