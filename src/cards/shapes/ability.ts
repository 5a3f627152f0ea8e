/** The shapes of abilities, and of the cards, faces and tokens that have them. */

import type { Ability, ActivatedAbility, Body, CastOption, DeckCondition, Mode, Modes, Trigger } from "../ability.ts";
import type { CardDefinition, FaceDefinition, Sticker, TokenSpec } from "../definition.ts";
import { REPLACEMENT_FIELDS } from "./continuous.ts";
import {
  abilities,
  amount,
  changes,
  colors,
  condition,
  cost,
  effects,
  filter,
  pattern,
  ref,
  subtypes,
  symbols,
  zone,
} from "./parts.ts";
import { type Fields, list, narrowed, part, plain, printedOnly, record, type Shape, variants } from "./shape.ts";

const targets = list(part("target"));

export const MODE = record<Mode>({ targets, effects, cost });

export const BODY_FIELDS: Fields<Body> = {
  targets,
  effects,
  modes: record<Modes>({ options: list(part("mode")), min: amount, max: amount, fresh: plain }),
};

const eventTrigger = record<Extract<Trigger, { on: object }>>({ on: list(pattern), per: plain, while: condition });
const stateTrigger = record<Extract<Trigger, { state: object }>>({ state: condition });
const chapterTrigger = record<Extract<Trigger, { chapters: object }>>({ chapters: plain });

export const TRIGGER: Shape<Trigger> = (value, pass) => {
  if ("on" in value) return eventTrigger(value, pass);
  return "state" in value ? stateTrigger(value, pass) : chapterTrigger(value, pass);
};

export const ABILITY = variants<Ability, "kind", "oracleLines">(
  "kind",
  { oracleLines: plain },
  {
    keyword: { keyword: plain, amount, cost, filter, players: ref, spares: plain, asAmong: ref },
    spell: BODY_FIELDS,
    activated: {
      ...BODY_FIELDS,
      cost,
      zone,
      timing: plain,
      if: condition,
      limit: record<NonNullable<ActivatedAbility["limit"]>>({ per: plain }),
      discount: amount,
      ownCostOff: condition,
      onlyOnX: colors,
      name: plain,
    },
    triggered: {
      ...BODY_FIELDS,
      trigger: part("trigger"),
      if: condition,
      zone,
      room: plain,
      leadsTo: plain,
      name: plain,
    },
    static: { affects: ref, changes, if: condition, zone },
    replacement: { ...REPLACEMENT_FIELDS, zone },
    "cast option": {
      name: plain,
      from: zone,
      cost,
      aid: record<NonNullable<CastOption["aid"]>>({ from: filter, by: plain }),
      extra: cost,
      spell: filter,
      afterwards: effects,
      if: condition,
      timing: plain,
    },
    "extra cost": { cost, optional: plain },
    special: { name: plain, zone, cost, timing: plain, effects },
    pregame: { allows: plain, effects, deck: record<DeckCondition>({ among: filter, needs: plain, filter }) },
  },
);

const face = part("face");

export const FACE = printedOnly(
  record<FaceDefinition>({
    name: plain,
    manaCost: symbols,
    colors,
    supertypes: plain,
    types: plain,
    subtypes,
    implied: plain,
    abilities,
    flipped: face,
    prepareSpell: face,
    doors: list(face),
    inset: plain,
  }),
);

export const TOKEN = variants<TokenSpec, "token">(
  "token",
  {},
  { predefined: { name: plain }, described: { face, except: changes }, copy: { of: ref, except: changes } },
);

const sticker = variants<Sticker, "kind">(
  "kind",
  {},
  { name: { words: plain }, art: {}, stats: {}, ability: { abilities }, unread: { unread: plain } },
);

export const CARD = record<CardDefinition>({
  name: plain,
  layout: plain,
  faces: narrowed(list(face)),
  stickers: list(sticker),
  meldsInto: face,
});
