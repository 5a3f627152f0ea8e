/**
 * The parts that a report's shape is built from. A shape is both the type and the check that the playground puts a
 * reply from its sandbox through, so each part also sets a limit. Import only the types where nothing is checked.
 */
import * as z from "zod/mini";
import type { Quotation } from "../cards/describe/quotation.ts";
import { MAX_TEXT } from "./text-limit.ts";

type ReadOnly<Value> = Value extends object ? { readonly [Key in keyof Value]: ReadOnly<Value[Key]> } : Value;

/** The type of the values that have this shape. */
export type Shaped<Shape extends z.ZodMiniType> = ReadOnly<z.output<Shape>>;

const MAX_ITEMS = 100_000;
const MAX_LINES = 200;
export const MAX_PLAYERS = 8;

/** Words for a reader. They are cut if they run on. */
export const text = z.pipe(
  z.string(),
  z.transform((value: string): string => (value.length > MAX_TEXT ? `${value.slice(0, MAX_TEXT)}…` : value)),
);
/** A piece of script, which is never cut. */
export const code = z.string().check(z.maxLength(200_000));
export const number = z.number();
export const count = z.int().check(z.nonnegative());
export const flag = z.boolean();
export const maybe = z.optional;

export const counters = z.pipe(
  z.record(z.string().check(z.maxLength(MAX_TEXT)), number),
  z.transform(
    (all: Record<string, number>): Record<string, number> =>
      Object.fromEntries(Object.entries(all).slice(0, MAX_LINES)),
  ),
);

export function list<Item extends z.ZodMiniType>(item: Item, limit: number = MAX_ITEMS): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(limit));
}

/** A list that is only read, so it can be cut short. */
export function lines<Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> {
  return z.pipe(
    z.array(item),
    z.transform((items: Item[]): Item[] => items.slice(0, MAX_LINES)),
  );
}

/** What cites a rule. */
export const cited = z.object({
  /** Its number in the synced edition. Absent if that edition lacks the rule. */
  rule: z.catch(maybe(z.string().check(z.regex(/^\d{3}(\.\d{1,4}[a-z]{0,2})?$/))), undefined),
  /** Set when the synced edition words the rule differently from the one that the engine follows. */
  reworded: maybe(flag),
});
export type Cited = Shaped<typeof cited>;

export const quotation: z.ZodMiniType<Quotation> = z.object({ text, paraphrased: maybe(z.literal(true)) });
