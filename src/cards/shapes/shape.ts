/**
 * A shape says which parts of a definition lie inside a value. The types here make each shape exhaustive: a term or
 * field that is added to the vocabulary fails the type check until its shape says what it holds.
 */

import type { Ability, Body, Mode, Trigger } from "../ability.ts";
import type { Change, Duration, Modification, Replacement } from "../continuous.ts";
import type { Cost } from "../cost.ts";
import type { CardDefinition, FaceDefinition, TokenSpec } from "../definition.ts";
import type { Effect } from "../effect.ts";
import type { EventPattern } from "../event.ts";
import type { ManaSpec } from "../mana.ts";
import type { Amount, Condition, Filter, Ref, TargetSpec } from "../selection.ts";
import type { Color, Implied, Zone } from "../terms.ts";

/** The sorts of part that a visitor can ask for, each with its type. */
export interface Parts {
  card: CardDefinition;
  face: FaceDefinition;
  token: TokenSpec;
  /** The abilities of a face, or those that something grants. */
  abilities: readonly Ability[];
  ability: Ability;
  /** What a delayed or reflexive trigger does. Other abilities hold the same fields themselves. */
  body: Body;
  mode: Mode;
  trigger: Trigger;
  target: TargetSpec;
  /** Effects that happen in order, or the actions of a cost. */
  effects: readonly Effect[];
  effect: Effect;
  cost: Cost;
  mana: ManaSpec;
  changes: readonly Change[];
  change: Change;
  duration: Duration;
  /** What a "replace" effect sets up. A replacement ability holds the same fields itself. */
  replacement: Replacement;
  modifications: readonly Modification[];
  modification: Modification;
  pattern: EventPattern;
  ref: Ref;
  filter: Filter;
  amount: Amount;
  condition: Condition;
  zone: Zone;
  /** A color word or a subtype, as printed. Those that are only implied aren't visited. */
  color: Color;
  subtype: string;
  /** Mana symbols, such as "{2}{G}". */
  symbols: string;
  /** The name under which an effect saves its result, both where it is saved and where it is read. */
  savedName: string;
}

export type Sort = keyof Parts;

/** One journey through a definition. It is shown each part, and answers with the part that takes its place. */
export interface Pass {
  visit<S extends Sort>(sort: S, part: Parts[S]): Parts[S];
}

/** Shows the pass the parts directly inside the value. Returns the value itself if none was replaced, or else a copy. */
export type Shape<Value> = (value: Value, pass: Pass) => Value;

/** A shape for each field. Numbers and flags hold nothing, so they need none. */
export type Fields<Value> = {
  readonly [Name in keyof Value as NonNullable<Value[Name]> extends boolean | number ? never : Name]-?: Shape<
    NonNullable<Value[Name]>
  >;
};

type Word = string | number | boolean;

/** The shape of words that are no sort of part, such as a card's name or a kind of counter. */
export function plain<Value extends Word | readonly Word[]>(value: Value): Value {
  return value;
}

export function part<S extends Sort>(sort: S): Shape<Parts[S]> {
  return (value, pass) => pass.visit(sort, value);
}

export function list<Item>(shape: Shape<Item>): Shape<readonly Item[]> {
  return (items, pass) => {
    let result = items;
    for (let index = 0; index < items.length; index += 1) {
      const before = items[index] as Item;
      const after = shape(before, pass);
      if (after !== before) result = result.with(index, after);
    }
    return result;
  };
}

/** A value that is either one of these words or of this shape. */
export function orWord<Value, const Extra extends string>(
  shape: Shape<Value>,
  ...words: Extra[]
): Shape<Value | Extra> {
  return (value, pass) => (words.includes(value as Extra) ? value : shape(value as Value, pass));
}

/** A field that holds only some members of a sort. Whoever rewrites it must keep to those. */
export function narrowed<Wide, Narrow extends Wide>(shape: Shape<Wide>): Shape<Narrow> {
  return (value, pass) => shape(value, pass) as Narrow;
}

/** Visits the fields in the order in which the value has them. */
export function record<Value extends object>(fields: Fields<Value>): Shape<Value> {
  type Field = Value[keyof Value];
  const shapes = new Map<string, Shape<Field>>(Object.entries(fields));
  return (value, pass) => {
    let result = value;
    for (const name in value) {
      const shape = shapes.get(name);
      const before = value[name];
      if (shape === undefined || before === undefined) continue;
      const after = shape(before, pass);
      if (after !== before) result = { ...result, [name]: after };
    }
    return result;
  };
}

/** Keeps from the pass whichever of the value's colors and subtypes aren't printed words. */
export function printedOnly<Value extends object>(shape: Shape<Value>): Shape<Value> {
  return (value: Value & { readonly implied?: Implied } & Partial<Record<Implied, object | string>>, pass) => {
    const { implied } = value;
    if (implied === undefined) return shape(value, pass);
    const printed = { ...value, [implied]: undefined };
    const after = shape(printed, pass);
    return after === printed ? value : { ...after, [implied]: value[implied] };
  };
}

type Variant<Union, Key extends keyof Union, Term> = Union extends object
  ? Term extends Union[Key]
    ? Union
    : never
  : never;

/** A union whose members are told apart by the term in the field `key`. `shared` is for fields that all of them have. */
export function variants<Union extends object, Key extends keyof Union, Shared extends keyof Union = never>(
  key: Key,
  shared: Fields<Pick<Union, Shared>>,
  terms: { readonly [Term in Union[Key] & string]: Fields<Omit<Variant<Union, Key, Term>, Key | Shared>> },
): Shape<Union> {
  const shapes = new Map(
    Object.entries<object>(terms).map(([term, own]) => [
      term,
      record({ ...(shared as object), ...own } as Fields<Union>),
    ]),
  );
  return (value, pass) => shapes.get(value[key] as string)?.(value, pass) ?? value;
}
