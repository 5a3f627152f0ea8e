/** What the top of an MDX page may say. */
import { z } from "zod";

/** A rule such as "704.5aa", or a whole section such as "613". */
export const RULE_NUMBER = /^\d{3}(\.\d+[a-z]{0,2})?$/;

/** A rule's number as someone typed it, tidied. */
export function typedRule(typed: string): string {
  return typed.trim().toLowerCase().replace(/\.$/, "");
}

export const sentence = z.string().trim().min(1, "Write something here.");

// Other YAML readers take 106.7 for a number, and 702.10 for 702.1. The library reads every value as text.
const code = z
  .union([z.string(), z.number()], "Write it as plain text.")
  .transform((value) => String(value).trim().toLowerCase());

export const ruleNumber = code
  .transform(typedRule)
  .pipe(z.string().regex(RULE_NUMBER, 'Write a rule\'s number alone, like "704.5a".'));

export const rulingId = code.pipe(
  z.string().regex(/^[a-z0-9]+$/, "Give the ruling's id, as `npm run card -- NAME` lists it."),
);

/** A key with nothing after it is an empty list. */
function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => value || [], z.array(item)).default([]);
}

const tie = z.strictObject({
  ruling: rulingId,
  claims: z.array(sentence).min(1, "List the claims in the page's scenarios that demonstrate the ruling."),
  outdated: z.strictObject({ rule: ruleNumber, note: sentence }).optional(),
});

export const frontmatterSchema = z.strictObject({
  title: sentence,
  description: sentence,
  alsoAsked: listOf(sentence),
  cards: listOf(sentence),
  rules: listOf(ruleNumber),
  proves: listOf(tie),
  cannotShow: listOf(z.strictObject({ ruling: rulingId, reason: sentence })),
  order: z.coerce.number("Write a number: lower ones come first.").default(100),
});

export const topicSchema = frontmatterSchema.pick({ title: true, description: true, order: true });
