/** content/rules.lock.json: the edition whose numbers the whole repository uses, as a fingerprint of each rule. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { type Fingerprint, fingerprintsOf, WORD_HASH_LENGTH } from "../reference/fingerprint.ts";
import type { Edition } from "../reference/model.ts";
import { citableTexts, citationHash } from "./citations.ts";
import { readText } from "./files.ts";

export const RULES_LOCK_FILE = "content/rules.lock.json";
const VERSION = 1;

export interface LockedRule extends Fingerprint {
  /** The hash that a citation of this rule has. */
  readonly hash: string;
}

/** A rule as it stood before a migration moved, reworded or dropped it. */
export interface FormerRule {
  /** The last edition in which it stood so. */
  readonly effective: string;
  readonly number: string;
  readonly hash: string;
  /** Its number in the locked edition, unless it is gone. */
  readonly now: string | undefined;
}

export interface RulesLock {
  readonly effective: string;
  /** By number, sections included, in the order printed. */
  readonly rules: ReadonlyMap<string, LockedRule>;
  readonly former: readonly FormerRule[];
}

export class RulesLockError extends Error {}

const locks = new WeakMap<Edition, RulesLock>();

/** The lock of a repository that has only ever used this edition. */
export function lockOf(edition: Edition): RulesLock {
  const known = locks.get(edition);
  if (known) return known;
  const texts = citableTexts(edition);
  const rules = fingerprintsOf(edition).map((print): [string, LockedRule] => [
    print.number,
    { ...print, hash: citationHash(texts.get(print.number) ?? "") },
  ]);
  const lock = { effective: edition.effective, rules: new Map(rules), former: [] };
  locks.set(edition, lock);
  return lock;
}

/** One line for each rule, so that a migration's diff shows what it touched. */
export function formatRulesLock({ effective, rules, former }: RulesLock): string {
  const list = (rows: readonly string[][]): string => `[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]`;
  const formerRows = former.map((rule) => [rule.effective, rule.number, rule.hash, rule.now ?? ""]);
  const rows = [...rules.values()].map((rule) => [
    rule.number,
    rule.hash,
    rule.heading,
    rule.wording,
    rule.words.join(""),
  ]);
  return `{"version":${VERSION},"effective":"${effective}","former":${list(formerRows)},"rules":${list(rows)}}\n`;
}

const text = z.string();
const WORD_HASH = new RegExp(`.{${WORD_HASH_LENGTH}}`, "g");
const versioned = z.looseObject({ version: z.number() });
const schema = z.object({
  version: z.literal(VERSION),
  effective: z.iso.date(),
  former: z.array(z.tuple([text, text, text, text])),
  rules: z.array(z.tuple([text, text, text, text, text])),
});

export function parseRulesLock(source: string): RulesLock {
  const damaged = new RulesLockError(
    `${RULES_LOCK_FILE} is damaged, perhaps by a merge. Restore it from the main branch with git.`,
  );
  let json: z.infer<typeof versioned>;
  try {
    json = versioned.parse(JSON.parse(source));
  } catch {
    throw damaged;
  }
  if (json.version > VERSION) {
    throw new RulesLockError(
      `${RULES_LOCK_FILE} has version ${json.version}, and this code reads ${VERSION}. Update your clone.`,
    );
  }
  const { data } = schema.safeParse(json);
  if (!data) throw damaged;
  const rules = data.rules.map(([number, hash, heading, wording, words]): [string, LockedRule] => [
    number,
    { number, hash, heading, wording, words: words.match(WORD_HASH) ?? [] },
  ]);
  const former = data.former.map(([effective, number, hash, now]) => ({
    effective,
    number,
    hash,
    now: now || undefined,
  }));
  return { effective: data.effective, rules: new Map(rules), former };
}

/** Undefined in a repository that has none yet. */
export function readRulesLock(root: string): RulesLock | undefined {
  const path = join(root, RULES_LOCK_FILE);
  return existsSync(path) ? parseRulesLock(readText(path)) : undefined;
}
