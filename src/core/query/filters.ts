import {
  BASIC_LAND_TYPES,
  type Comparison,
  type Filter,
  familyOf,
  PERMANENT_TYPES,
  type Quality,
  type Ref,
  type Stat,
  type Status,
  subtypesOf,
} from "../../cards/index.ts";
import { has, hasSubtype, keywordsOf, namesOf } from "../characteristics.ts";
import { isDoubleFaced } from "../components.ts";
import { attachmentsOf, attackedBy, currentOrLastKnown } from "../information.ts";
import { copiableValues } from "../layers/copiable.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { playerAt } from "../players.ts";
import { Unsupported } from "../refusal.ts";
import { type Characteristics, type Entity, isPlayer, type ObjectId, type ObjectInformation } from "../state.ts";
import { goadedInLayers } from "../wording/refusals/effects.ts";
import { matchesEvent } from "./patterns.ts";
import { timesPaid } from "./payments.ts";
import { chosenFor, followObject, followObjects, includes, informationAboutAll, type Query } from "./query.ts";

export function compare(left: number, op: Comparison, right: number): boolean {
  switch (op) {
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case "=":
      return left === right;
    case ">=":
      return left >= right;
    case ">":
      return left > right;
  }
}

export function targetsOf({ object }: ObjectInformation): Entity[] {
  return object.announced?.parts.flatMap((part) => part.targets.flat()) ?? [];
}

/** The object's power, mana value or other such number, or undefined if it has none. */
export function statOf(info: ObjectInformation, stat: Stat): number | undefined {
  if (stat === "power" || stat === "toughness") return info.characteristics[stat];
  if (stat === "base power" || stat === "base toughness") {
    let { characteristics } = info;
    while (characteristics.step?.layer === "7c" || characteristics.step?.layer === "7d")
      characteristics = characteristics.step.before;
    return stat === "base power" ? characteristics.power : characteristics.toughness;
  }
  if (stat === "mana value") return info.characteristics.manaValue;
  if (stat === "colors") return info.characteristics.colors.length;
  if (stat === "card types") return info.characteristics.types.length;
  if (stat === "toxic")
    return keywordsOf(info.characteristics, "toxic").reduce((total, { amount }) => total + Number(amount), 0);
  if (stat === "unlocked doors") return info.object.unlocked?.length ?? 0;
  return stat === "targets" ? targetsOf(info).length : undefined;
}

export function qualitiesOf(characteristics: Characteristics, quality: Quality): readonly (string | number)[] {
  switch (quality) {
    case "color":
      return characteristics.colors;
    case "color pair":
      return characteristics.colors.length === 2 ? [characteristics.colors.toSorted().join("")] : [];
    case "mana cost":
      return characteristics.manaCost ? [(characteristics.manaCost.match(/\{.*?\}/g) ?? []).toSorted().join("")] : [];
    case "card type":
      return characteristics.types;
    case "permanent type":
      return PERMANENT_TYPES.filter((type) => characteristics.types.includes(type));
    case "creature type":
      return characteristics.everyCreatureType
        ? subtypesOf("creature")
        : characteristics.subtypes.filter((type) => familyOf(type) === "creature");
    case "basic land type":
      return characteristics.subtypes.filter((type) => BASIC_LAND_TYPES.has(type));
    case "land type":
      return characteristics.subtypes.filter((type) => familyOf(type) === "land");
    case "name":
      return namesOf(characteristics);
    case "power":
      return characteristics.power === undefined ? [] : [characteristics.power];
    case "mana value":
      return [characteristics.manaValue];
  }
}

function hasStatus(query: Query, { object, characteristics }: ObjectInformation, status: Status): boolean {
  const { state } = query.view;
  const attachments = (): Characteristics[] =>
    attachmentsOf(query.view, object.id).map((other) => other.characteristics);
  switch (status) {
    case "tapped":
      return object.tapped;
    case "attacking":
      return object.attacking !== undefined;
    case "blocking":
      return object.blocking !== undefined;
    case "blocked":
      return object.attacking !== undefined && object.blocked === true;
    case "unblocked":
      return object.attacking !== undefined && object.blocked === false;
    case "face down":
      return object.faceDown !== undefined;
    case "transformed":
      return object.face === 1 && object.zone === "battlefield" && isDoubleFaced(object) && !object.components;
    case "enchanted":
      return attachments().some((other) => hasSubtype(other, "Aura"));
    case "equipped":
      return attachments().some((other) => hasSubtype(other, "Equipment"));
    case "modified":
      return (
        Object.keys(object.counters).length > 0 ||
        attachments().some(
          (other) =>
            hasSubtype(other, "Equipment") ||
            (hasSubtype(other, "Aura") && other.controller === characteristics.controller),
        )
      );
    case "stickered":
      return object.stickers.length > 0;
    case "paired":
      return object.pairedWith !== undefined;
    case "commander":
      return object.commander === true;
    case "colorless":
      return characteristics.colors.length === 0;
    case "monocolored":
      return characteristics.colors.length === 1;
    case "multicolored":
      return characteristics.colors.length > 1;
    case "entered this turn":
      return object.arrivedOnTurn === state.turn.number;
    case "held since turn began":
      return (
        object.controlledBy === characteristics.controller &&
        object.controlledSince < playerAt(state, characteristics.controller).turnBegan
      );
    case "new since last upkeep":
      return object.controlledSince > playerAt(state, characteristics.controller).upkeeps[0];
    case "was cast":
      return object.announced?.from !== undefined;
    case "even mana value":
      return characteristics.manaValue % 2 === 0;
    case "odd mana value":
      return characteristics.manaValue % 2 === 1;
    case "had to attack":
      return state.turn.hadToAttack?.includes(object.id) === true;
    case "single target":
      return new Set(targetsOf({ object, characteristics })).size === 1;
    case "has an Adventure":
    case "has an Omen":
      return status === `has an ${copiableValues(state, object).inset}`;
    case "X in cost":
      return (
        object.ability?.definition.kind === "activated"
          ? (object.ability.definition.cost.mana ?? "")
          : characteristics.manaCost
      ).includes("{X}");
    case "Phyrexian cost":
      return characteristics.manaCost.includes("/P}");
    case "cast out of sorcery time":
      return object.announced?.outOfSorceryTime === true;
    case "goaded":
      if (!query.view.isGoaded) throw new Unsupported(goadedInLayers());
      return query.view.isGoaded(object.id);
    case "has a mana ability":
      return characteristics.abilities.some(({ ability }) => isManaAbility(ability));
    case "has a nonmana ability":
      return characteristics.abilities.some(({ ability }) => ability.kind === "activated" && !isManaAbility(ability));
    case "double-faced":
      return isDoubleFaced(object) || object.card.layout === "meld";
    case "has a {T} ability":
      return characteristics.abilities.some(({ ability }) => ability.kind === "activated" && ability.cost.tap);
    case "no abilities":
      return characteristics.abilities.length === 0;
  }
}

function isKind({ object }: ObjectInformation, kind: NonNullable<Filter["kind"]>): boolean {
  if (kind === "permanent") return object.zone === "battlefield";
  if (kind === "spell") return object.zone === "stack" && !object.ability;
  return kind === "ability" ? object.ability !== undefined : object.kind === kind;
}

function hasChosen(query: Query, characteristics: Characteristics, choice: NonNullable<Filter["chosen"]>): boolean {
  const value = chosenFor(query, choice);
  return value !== undefined && qualitiesOf(characteristics, choice).includes(value);
}

function matchesCharacteristics(query: Query, info: ObjectInformation, filter: Filter): boolean {
  const { characteristics } = info;
  if (filter.types && !filter.types.every((type) => characteristics.types.includes(type))) return false;
  if (filter.controller && !includes(query, filter.controller, characteristics.controller)) return false;
  if (filter.subtypes && !filter.subtypes.every((type) => hasSubtype(characteristics, type))) return false;
  if (filter.supertypes && !filter.supertypes.every((type) => characteristics.supertypes.includes(type))) return false;
  if (filter.colors && !filter.colors.every((color) => characteristics.colors.includes(color))) return false;
  if (filter.keywords && !filter.keywords.every((keyword) => has(characteristics, keyword))) return false;
  if (filter.name !== undefined && !namesOf(characteristics).includes(filter.name)) return false;
  if (filter.manaCost !== undefined && characteristics.manaCost !== filter.manaCost) return false;
  if (filter.chosen && !hasChosen(query, characteristics, filter.chosen)) return false;
  if (filter.shares) {
    const { quality, with: others } = filter.shares;
    const own = qualitiesOf(characteristics, quality);
    if (
      !informationAboutAll(query, others).some((other) =>
        qualitiesOf(other.characteristics, quality).some((value) => own.includes(value)),
      )
    )
      return false;
  }
  return (
    !filter.compare ||
    filter.compare.every(({ stat, op, to }) => {
      const value = statOf(info, stat);
      const about = query.context.affected === undefined ? query.with({ affected: info.object.id }) : query;
      return value !== undefined && compare(value, op, about.amount(to));
    })
  );
}

function matchesState(query: Query, info: ObjectInformation, filter: Filter): boolean {
  const { object } = info;
  if (filter.owner && !includes(query, filter.owner, object.owner)) return false;
  if (filter.status && !filter.status.every((status) => hasStatus(query, info, status))) return false;
  if (
    filter.counter &&
    !(filter.counter === "any" ? Object.keys(object.counters).length : object.counters[filter.counter])
  )
    return false;
  if (filter.mark && !Object.hasOwn(object.marks, filter.mark)) return false;
  if (filter.paid && timesPaid(query, object, filter.paid) === 0) return false;
  const caster = object.ability ? undefined : object.announced?.by;
  if (filter.castBy && (caster === undefined || !includes(query, filter.castBy, caster))) return false;
  return !filter.castFrom || object.announced?.from === filter.castFrom;
}

/**
 * 608.2h: whether the object was attached to a host that has since left. An Aura that followed the host to the
 * graveyard still counts (400.7f).
 */
function wasAttached(query: Query, { object }: ObjectInformation, hosts: Ref): boolean {
  if (typeof hosts === "object" && hosts.ref === "all") return false;
  const id = object.zone === "graveyard" ? object.previous : object.id;
  return query
    .refs(hosts)
    .some((host) => query.view.state.departed[host]?.attachments?.some((info) => info.object.id === id));
}

/** An effect may have saved a card before it moved or after, as when one is chosen from a pile that was just exiled. */
function isNamedBy(query: Query, ref: Ref, object: ObjectId): boolean {
  const isSaved = typeof ref === "object" && ref.ref === "saved";
  const forms = isSaved ? [object, ...followObjects(query, object)] : [object];
  return query
    .refs(ref)
    .some((id) => !isPlayer(id) && (forms.includes(id) || followObjects(query, id).includes(object)));
}

function matchesRelations(query: Query, info: ObjectInformation, filter: Filter): boolean {
  const { object } = info;
  const { view, context } = query;
  const among = (ref: Filter["is"], entities: readonly (Entity | undefined)[]): boolean =>
    !ref || entities.some((entity) => entity !== undefined && includes(query, ref, entity));
  if (filter.is && !isNamedBy(query, filter.is, object.id)) return false;
  if (
    filter.other &&
    (object.id === context.source ||
      object.id === followObject(query, context.source) ||
      (view.state.departed[object.id]?.resolved && followObject(query, object.id) === context.source))
  )
    return false;
  if (
    filter.attachedTo &&
    !among(filter.attachedTo, [object.attachedTo]) &&
    !wasAttached(query, info, filter.attachedTo)
  )
    return false;
  if (filter.attacking && !among(filter.attacking, [attackedBy(object)])) return false;
  // 506.4: nothing is blocking an attacker that has been removed from combat.
  const attacks = (id: ObjectId): boolean => currentOrLastKnown(view, id).object.attacking !== undefined;
  if (filter.blocking && !among(filter.blocking, object.blocking?.filter(attacks) ?? [])) return false;
  if (filter.blockedBy && object.attacking === undefined) return false;
  if (filter.targeting && !among(filter.targeting, targetsOf(info))) return false;
  if (
    filter.blockedBy &&
    !informationAboutAll(query, filter.blockedBy).some((other) => other.object.blocking?.includes(object.id))
  )
    return false;
  const { history } = filter;
  if (history && !view.state.history.some((event) => event.object === object.id && matchesEvent(query, history, event)))
    return false;
  return (
    !filter.source ||
    (object.ability !== undefined &&
      query.matches(currentOrLastKnown(view, object.ability.context.source), filter.source))
  );
}

export function matchesFilter(query: Query, info: ObjectInformation, filter: Filter): boolean {
  const { zone } = info.object;
  if (
    filter.zone &&
    (typeof filter.zone === "string" ? filter.zone !== zone : !filter.zone.some((one) => one === zone))
  )
    return false;
  if (filter.kind && !isKind(info, filter.kind)) return false;
  return (
    matchesCharacteristics(query, info, filter) &&
    matchesState(query, info, filter) &&
    matchesRelations(query, info, filter) &&
    (!filter.allOf || filter.allOf.every((part) => query.matches(info, part))) &&
    (!filter.anyOf || filter.anyOf.some((part) => query.matches(info, part))) &&
    !filter.noneOf?.some((part) => query.matches(info, part))
  );
}
