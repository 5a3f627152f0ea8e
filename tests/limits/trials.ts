/** For each parser, inputs at its limits and just past them, in the shapes that cost it most. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { parseManaCost } from "../../src/cards/mana-cost.ts";
import { compileCard, MAX_TEXT } from "../../src/oracle/compile.ts";
import { MAX_INFLATED_BYTES, openFragment } from "../../src/playground/keep/link.ts";
import { DataError } from "../../src/reference/data-error.ts";
import { readCardFile } from "../../src/reference/sync/card-file.ts";
import * as limits from "../../src/reference/sync/limits.ts";
import { readPolicyFile } from "../../src/reference/sync/policy/file.ts";
import { readRulesFile } from "../../src/reference/sync/rules-file.ts";
import { MAX_SCRIPT_LENGTH, parseScript, ScriptError } from "../../src/scenario/script-syntax.ts";
import { MOST_CHARACTERS, MOST_WORDS, parseQuery } from "../../src/search/query/parse.ts";

/** `attempt` gives "read", or the words of the refusal. Its argument is a folder to write in. */
export type Trial = readonly [name: string, attempt: (folder: string) => string | Promise<string>, outcome: RegExp];

const READ = /^read$/;
const {
  DEEPEST_RECORD,
  LARGEST_RECORD,
  LARGEST_RULES_FILE,
  LONGEST_LIST,
  LONGEST_RULES_LINE,
  LONGEST_TEXT,
  MOST_FACES,
  MOST_RULES_LINES,
} = limits;

async function outcomeOf(read: () => unknown): Promise<string> {
  try {
    await read();
    return "read";
  } catch (error) {
    if (error instanceof DataError || error instanceof ScriptError) return error.message;
    throw error;
  }
}

function fromFile(folder: string, content: string | Buffer, read: (path: string) => unknown): Promise<string> {
  const path = join(folder, "input");
  writeFileSync(path, content);
  return outcomeOf(() => read(path));
}

const RULES = readFileSync("tests/fixtures/data-sources/MagicCompRules 20310203.txt", "utf8");
const RULES_LINES = RULES.split(/\r\n|\r|\n/).length;
const RULES_ROOM = LARGEST_RULES_FILE - Buffer.byteLength(RULES);

/** The invented edition with these lines in the middle of a rule. */
function rules(folder: string, filler: string): Promise<string> {
  return fromFile(folder, RULES.replace("are special.", `are special.${filler}`), readRulesFile);
}

/** A short tournament document that goes on with this, over and over, up to a size. */
function policy(folder: string, filler: string, size: number): Promise<string> {
  const start = "Magic Tournament Rules\nEffective May 1, 2031\n\n1. Winks\n\n1.1 Mats\n\n";
  return fromFile(folder, start.padEnd(size, filler), (path) => readPolicyFile({ path, place: path }, () => {}));
}

const CARD = '{"oracle_id":"1","name":"Plonk","layout":"normal","type_line":"Land",';

function card(folder: string, field: string): Promise<string> {
  return fromFile(folder, `${CARD}${field}}`, readCardFile);
}

/** A field that makes the record this long. */
function list(name: string, item: string, length: number): string {
  const room = length - `${CARD}"${name}":[${item}]}`.length;
  return `"${name}":[${`${item},`.repeat(room / (item.length + 1)).padEnd(room)}${item}]`;
}

function nested(depth: number): string {
  return `${"[".repeat(depth)}${"]".repeat(depth)}`;
}

function faces(count: number): string {
  return `"card_faces":[${Array(count).fill('{"name":"Plonk","type_line":"Land"}')}]`;
}

function oracle(text: string): string {
  const result = compileCard({
    name: "Plonk",
    layout: "normal",
    faces: [{ name: "Plonk", manaCost: "{1}", typeLine: "Sorcery", text }],
  });
  return result.ok ? "read" : `refused: ${result.unread.join(" ")}`;
}

/** As many of `part` as fit on a face between the other two. */
function filled(start: string, part: string, end: string): string {
  return start + part.repeat((MAX_TEXT - start.length - end.length) / part.length) + end;
}

function goblins(count: number): string {
  return `Destroy target ${"Goblin, ".repeat(count - 1)}or Elf.`;
}

function mana(cost: string): string {
  return parseManaCost(cost) ? "read" : "refused";
}

async function link(json: string | Buffer): Promise<string> {
  const opened = await openFragment(`v1.${deflateSync(json).toString("base64url")}`);
  return opened.ok ? "read" : opened.message;
}

function saved(bytes: number): string {
  return JSON.stringify({ step: 0, source: " ".repeat(bytes - '{"step":0,"source":""}'.length) });
}

function query(text: string): string {
  return parseQuery(text).cut ? "cut" : "read";
}

function script(source: string): Promise<string> {
  return outcomeOf(() => parseScript(source));
}

// biome-ignore format: a trial a line
export const TRIALS: readonly Trial[] = [
  ["rules: the largest file, as the longest lines", (to) => rules(to, "".padEnd(RULES_ROOM, "\n".padEnd(LONGEST_RULES_LINE + 1, "wink "))), READ],
  ["rules: a longer line", (to) => rules(to, `\n${"a".repeat(LONGEST_RULES_LINE + 1)}`), /line has more than/],
  ["rules: one byte more", (to) => rules(to, " ".repeat(RULES_ROOM + 1)), /larger than the limit/],
  ["rules: the largest file, as short lines", (to) => rules(to, "\na".repeat(RULES_ROOM / 2)), /more than [\d,]+ lines/],
  ["rules: the most lines", (to) => rules(to, "\na".repeat(MOST_RULES_LINES - RULES_LINES)), READ],
  ["rules: one line more", (to) => rules(to, "\na".repeat(MOST_RULES_LINES - RULES_LINES + 1)), /more than [\d,]+ lines/],
  ["rules: a gigabyte, gzipped", (to) => fromFile(to, Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(2 ** 20, "a")))), readRulesFile), /larger than the limit/],

  ["cards: the largest record, of empty objects", (to) => card(to, list("extra", "{}", LARGEST_RECORD)), READ],
  ["cards: the largest record, of wrong values", (to) => card(to, list("keywords", "0", LARGEST_RECORD)), /not a Scryfall card/],
  ["cards: one character more", (to) => card(to, list("extra", "0", LARGEST_RECORD + 1)), /longer than the limit/],
  ["cards: the deepest record", (to) => card(to, `"extra":${nested(DEEPEST_RECORD - 1)}`), READ],
  ["cards: one level deeper", (to) => card(to, `"extra":${nested(DEEPEST_RECORD)}`), /nested more than/],
  ["cards: the longest text", (to) => card(to, `"oracle_text":"${"a".repeat(LONGEST_TEXT)}"`), READ],
  ["cards: a longer text", (to) => card(to, `"oracle_text":"${"a".repeat(LONGEST_TEXT + 1)}"`), /see "oracle_text"/],
  ["cards: the longest list", (to) => card(to, `"multiverse_ids":[${Array(LONGEST_LIST).fill(1)}]`), READ],
  ["cards: a longer list", (to) => card(to, `"multiverse_ids":[${Array(LONGEST_LIST + 1).fill(1)}]`), /see "multiverse_ids"/],
  ["cards: the most faces", (to) => card(to, faces(MOST_FACES)), READ],
  ["cards: one face more", (to) => card(to, faces(MOST_FACES + 1)), /see "card_faces"/],

  ["Oracle text: the longest", () => oracle(filled("Scry 2. (", "a", ")")), READ],
  ["Oracle text: one character more", () => oracle("Scry 2.".padEnd(MAX_TEXT + 1)), /more than 3,000 characters/],
  ["Oracle text: a list of 40", () => oracle(goblins(40)), READ],
  ["Oracle text: a list of 42", () => oracle(goblins(42)), /^refused/],
  ["Oracle text: nested conditions", () => oracle(filled("", "If you control an Elf, ", "scry 1.")), /^refused/],
  ["Oracle text: nested phrases", () => oracle(filled("Destroy target Aura", " attached to an Aura", ".")), /^refused/],
  ["Oracle text: nested quotations", () => oracle(filled("", 'Elves you control gain "', ".")), /^refused/],
  ["Oracle text: nested brackets", () => oracle(filled("Scry 1. ", "(", "")), /^refused/],

  ["mana: 1,000 symbols", () => mana("{G/U/P}".repeat(1000)), READ],
  ["mana: 1,001 symbols", () => mana("{G}".repeat(1001)), /refused/],
  ["mana: seven digits", () => mana("{9999999}"), READ],
  ["mana: eight digits", () => mana("{10000000}"), /refused/],
  ["mana: one huge symbol", () => mana(`{${"G/".repeat(1e6)}G}`), /refused/],

  ["link: the largest", () => link(saved(MAX_INFLATED_BYTES)), READ],
  ["link: one byte more", () => link(saved(MAX_INFLATED_BYTES + 1)), /too much to open/],
  ["link: the deepest", () => link(nested(MAX_INFLATED_BYTES / 2)), /damaged/],
  ["link: 20 MB, inflated", () => link(Buffer.alloc(2e7)), /too much to open/],

  ["query: the longest", () => query("a".repeat(MOST_CHARACTERS)), READ],
  ["query: one character more", () => query("a".repeat(MOST_CHARACTERS + 1)), /cut/],
  ["query: the most words", () => query('"elf" '.repeat(MOST_WORDS)), READ],
  ["query: one word more", () => query("elf ".repeat(MOST_WORDS + 1)), /cut/],
  ["query: a pasted book", () => query('"(elf '.repeat(1e7)), /cut/],

  ["policy: the longest text, as one paragraph", (to) => policy(to, "a wink in a pot\n", limits.LONGEST_POLICY_TEXT), READ],
  ["policy: one byte more", (to) => policy(to, "a", limits.LONGEST_POLICY_TEXT + 1), /far longer/],

  ["script: the longest", () => script("a();".repeat(MAX_SCRIPT_LENGTH / 4)), READ],
  ["script: one character more", () => script(" ".repeat(MAX_SCRIPT_LENGTH + 1)), /longer than/],
  ["script: the deepest", () => script(nested(MAX_SCRIPT_LENGTH / 2)), /nested too deeply/],
];
