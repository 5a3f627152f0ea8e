/** The shapes of effects, costs and mana. */

import type { Arrival, Cost, CostAction, DieRow, Effect, ManaRider, ManaSpec, ManaUse, TotalCost } from "../effect.ts";
import {
  abilities,
  amount,
  changes,
  color,
  colors,
  condition,
  cost,
  duration,
  effects,
  filter,
  ref,
  savedName,
  someZone,
  subtype,
  symbols,
  token,
  zone,
} from "./parts.ts";
import { type Fields, list, narrowed, orWord, part, plain, record, variants } from "./shape.ts";

type Also<Term extends "create" | "damage"> = NonNullable<Extract<Effect, { do: Term }>["also"]>[number];

const ACTING = { who: ref };
const ACTING_ON = { who: ref, what: ref };
const ACTING_BY_AMOUNT = { who: ref, amount };
const OUTCOMES = { then: effects, otherwise: effects };
const ARRIVAL: Fields<Arrival> = {
  attachedTo: ref,
  counters: list(record<NonNullable<Arrival["counters"]>[number]>({ counter: plain, amount })),
};

export const EFFECT = variants<Effect, "do", "as">(
  "do",
  { as: savedName },
  {
    may: { ...ACTING, ...OUTCOMES, effects },
    try: { ...OUTCOMES, effects },
    pay: { ...ACTING, ...OUTCOMES, cost },
    if: { ...OUTCOMES, condition },
    flip: { ...ACTING, ...OUTCOMES },
    roll: { table: list(record<DieRow>({ effects })) },
    "for each": { of: ref, effects },
    process: { effects },
    again: {},
    repeat: { times: amount, effects },
    either: { ...ACTING, options: list(effects) },
    select: ACTING_ON,
    "choose source": { ...ACTING, filter },
    note: { amount },
    choose: { ...ACTING, choice: plain, among: plain, colors, otherThan: color, players: ref, names: filter },
    action: { ...ACTING_ON, action: plain, amount, subtype },

    move: { ...ACTING_ON, ...ARRIVAL, to: someZone(), controller: orWord(ref, "owner"), position: plain },
    meld: { ...ARRIVAL, what: ref, into: plain },
    destroy: { what: ref },
    sacrifice: { ...ACTING_ON, name: plain },
    discard: { ...ACTING_ON, name: plain },
    draw: { ...ACTING, count: amount },
    mill: { ...ACTING, count: amount },
    reveal: ACTING_ON,
    look: ACTING_ON,
    search: {
      ...ACTING,
      filter,
      count: orWord(amount, "any"),
      of: ref,
      sharing: plain,
      differing: plain,
      also: list(zone),
    },
    shuffle: ACTING,
    create: {
      ...ACTING,
      ...ARRIVAL,
      token,
      count: amount,
      also: list(record<Also<"create">>({ token, count: amount })),
    },

    damage: {
      to: ref,
      amount: orWord(amount, "divided"),
      from: ref,
      also: list(record<Also<"damage">>({ to: ref, amount })),
      excessAs: savedName,
    },
    fight: { what: ref, with: ref },
    "exchange control": { what: ref, with: ref },
    pair: { what: ref, with: ref },
    tap: ACTING_ON,
    untap: ACTING_ON,
    transform: ACTING_ON,
    "turn face up": ACTING_ON,
    "turn face down": ACTING_ON,
    "phase out": ACTING_ON,
    "flip over": ACTING_ON,
    unlock: ACTING_ON,
    lock: ACTING_ON,
    regenerate: { what: ref },
    heal: { what: ref },
    "remove from combat": { what: ref },
    unattach: { what: ref },
    attach: { what: ref, to: ref },
    "add counters": { ...ACTING, on: ref, counter: plain, amount: orWord(amount, "divided") },
    "remove counters": { ...ACTING, on: ref, counter: plain, amount: orWord(amount, "all") },
    "move counters": { from: ref, to: ref, counter: plain, amount: orWord(amount, "all", "any") },
    "copy counters": { from: ref, on: ref },
    mark: { what: ref, mark: plain },
    unprepare: { what: ref },
    sticker: { ...ACTING, on: ref, kind: plain },

    "gain life": ACTING_BY_AMOUNT,
    "lose life": ACTING_BY_AMOUNT,
    "pay life": ACTING_BY_AMOUNT,
    "set life": ACTING_BY_AMOUNT,
    "exchange life": { who: ref, with: ref },
    "add mana": {
      ...ACTING,
      mana: part("mana"),
      times: amount,
      only: record<ManaUse>({ spells: filter, abilities: filter }),
      rider: record<ManaRider>({ spell: filter, effects }),
      keep: plain,
    },
    win: ACTING,
    lose: ACTING,
    "extra turn": ACTING,
    "skip turn": ACTING,
    "become monarch": ACTING,
    "speed up": ACTING,
    "skip step": { ...ACTING, step: plain },
    "extra combat": {},
    "end turn": {},
    "control turn": ACTING,
    "set time": { to: plain },
    emblem: { ...ACTING, abilities },

    counter: { what: ref, to: someZone() },
    copy: { unusual: plain, ...ACTING_ON, times: amount },
    retarget: { ...ACTING_ON, to: ref },
    cast: { ...ACTING_ON, cost, name: plain, spell: filter, exileAfter: plain },

    apply: { to: ref, changes, until: duration },
    replace: { replacement: part("replacement"), until: duration, shield: amount },
    delay: { trigger: part("trigger"), body: part("body"), until: duration },
    reflexive: { body: part("body") },
    "exchange text": { what: ref, until: duration },
    "change text": { what: ref, words: plain, to: subtype, notTo: subtype, until: duration },
  },
);

export const MANA = variants<ManaSpec, "mana">(
  "mana",
  {},
  {
    listed: { options: list(plain) },
    "any color": {},
    "chosen color": {},
    "commander color": {},
    produced: {},
    "color of": { of: ref },
    "could produce": { of: ref },
  },
);

export const COST = record<Cost>({
  mana: symbols,
  times: amount,
  loyalty: plain,
  actions: narrowed<readonly Effect[], readonly CostAction[]>(effects),
  total: record<TotalCost>({ to: plain }),
  waterbend: plain,
  oneOf: list(cost),
});
