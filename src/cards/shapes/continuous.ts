/** The shapes of changes, durations and replacements. */

import type { Change, Duration, Modification, Replacement, TypeWords } from "../continuous.ts";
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
  modifications,
  pattern,
  ref,
  subtypes,
  symbols,
  token,
  zone,
} from "./parts.ts";
import { type Fields, list, orWord, plain, printedOnly, record, type Shape, variants } from "./shape.ts";

const forAsLongAs = record<Extract<Duration, object>>({ while: condition });

export const DURATION: Shape<Duration> = (value, pass) =>
  typeof value === "object" ? forAsLongAs(value, pass) : value;

const ruleChange = variants<Extract<Change, { change: "rule" }>, "rule", "change">(
  "rule",
  { change: plain },
  {
    "can't attack": { whom: ref, unless: condition },
    "attack cost": { whom: ref, cost },
    "attack option": { cost, then: effects },
    "can't block": { what: filter },
    "can't be blocked": { by: filter },
    "blocker count": {},
    "extra blocks": { count: plain },
    "must attack": { whom: ref },
    "must block": { what: ref },
    goaded: {},
    "assigns no damage": {},
    "must be blocked": {},
    "all must block": {},
    "can't attack alone": {},
    "can't block alone": {},
    "attacks despite defender": {},
    "assigns by toughness": {},
    "may assign as unblocked": {},

    "doesn't untap": {},
    "doesn't untap for you": {},
    "may stay tapped": {},
    "untaps with others": {},
    "can't be regenerated": {},
    "can't be sacrificed": {},
    "can't be beamed up": {},
    "activates as though hasty": {},
    "two loyalty activations": {},
    "ignores legend rule": {},
    unpreventable: {},
    "can't activate": {},
    "ability cost": { by: ref, amount, name: plain },
    "can't be targeted": { by: filter },
    "can't get counters": { counter: plain },
    "counter limit": { counter: plain },
    "crew power": { add: plain, only: plain },
    "can't enter": {},
    "triggers again": { on: list(pattern) },
    "doesn't trigger": { on: list(pattern) },
    "may play": { who: ref, spell: filter, cost, oncePerTurn: plain, exileAfter: plain },

    "can't be cast": {},
    "can't be countered": {},
    "as though flash": {},
    "sorcery timing only": {},
    "costs more": { mana: symbols, times: amount },
    "costs less": { mana: symbols, times: amount },
    "costs at least": {},
    "alternative cost": { cost },
    "additional cost": { cost },

    "can't gain life": {},
    "life can't change": {},
    "can't lose": {},
    "can't win": {},
    "can't play lands": {},
    "can't search": {},
    "spends mana as any color": {},
    "reveals draws": {},
    "sees top card": {},
    "reveals top card": {},
    "reveals hand": {},
    "hand size": { set: plain },
    "extra lands": {},
    "attacker limit": { whom: ref },
    "blocker limit": { whom: ref },
    "search limit": {},
    "draw limit": {},
    "spell limit": { spells: filter },
    "untap limit": { what: filter },
    "keeps mana": { type: color },
  },
);

const TYPE_WORDS: Fields<TypeWords> = { supertypes: plain, types: plain, subtypes, implied: plain, chosen: plain };

const characteristicChange = variants<Exclude<Change, { change: "rule" }>, "change">(
  "change",
  {},
  {
    copy: { of: ref, except: changes },
    control: { by: ref },
    name: { name: plain },
    "add types": TYPE_WORDS,
    "set types": TYPE_WORDS,
    "remove types": { ...TYPE_WORDS, family: plain },
    "all creature types": {},
    "set colors": { colors: orWord(colors, "chosen"), implied: plain },
    "add colors": { colors: orWord(colors, "chosen"), implied: plain },
    gain: { abilities },
    lose: { keywords: plain },
    "lose all abilities": {},
    "borrow abilities": { of: ref, except: plain },
    "set stats": { power: amount, toughness: amount },
    boost: { power: amount, toughness: amount },
    "switch stats": {},
    "no mana cost": {},
    "keep ability": {},
    "keep colors": {},
  },
);

export const CHANGE: Shape<Change> = printedOnly((value, pass) =>
  value.change === "rule" ? ruleChange(value, pass) : characteristicChange(value, pass),
);

export const REPLACEMENT_FIELDS: Fields<Replacement> = { on: pattern, if: condition, with: modifications };

export const MODIFICATION = variants<Modification, "mod">(
  "mod",
  {},
  {
    instead: { effects },
    first: { effects },
    then: { effects },
    prevent: { amount, then: effects },
    multiply: { amount },
    add: { amount },
    set: { amount },
    recipient: { to: ref },
    tokens: { tokens: list(token), count: amount },
    "life floor": {},
    zone: { to: zone, position: plain },
    tapped: {},
    untapped: {},
    attacking: {},
    counters: { counter: plain, amount, only: filter },
    controller: { to: ref },
    copy: { of: ref, except: changes, until: duration },
    changed: { changes },
    mana: { type: plain },
    pay: { cost, then: modifications, otherwise: modifications },
    either: { options: list(modifications) },
  },
);
