/** Checks what comes out of the sandbox. A script can forge any of it, so nothing is used until it has this shape. */
import * as z from "zod/mini";
import type { Report } from "../../scenario/report.ts";
import { ANNOUNCED } from "../script/history.ts";
import { MAX_CARDS, MAX_LOG_LINES, MAX_REPLY, MAX_TEXT, type Reply } from "./protocol.ts";

const MAX_ITEMS = 100_000;
const MAX_LINES = 200;
const MAX_PLAYERS = 8;

const text = z.pipe(
  z.string(),
  z.transform((value: string): string => (value.length > MAX_TEXT ? `${value.slice(0, MAX_TEXT)}…` : value)),
);
const code = z.string().check(z.maxLength(200_000));
const number = z.number();
const count = z.int().check(z.nonnegative());
const flag = z.boolean();
const maybe = z.optional;
const rule = z.string().check(z.regex(/^\d{3}(\.\d{1,4}[a-z]{0,2})?$/));
const cited = { rule: z.catch(maybe(rule), undefined), reworded: maybe(flag) };
const counters = z.pipe(
  z.record(z.string().check(z.maxLength(MAX_TEXT)), number),
  z.transform((all: Record<string, number>) => Object.fromEntries(Object.entries(all).slice(0, MAX_LINES))),
);

function list<T extends z.ZodMiniType>(item: T, limit: number = MAX_ITEMS): z.ZodMiniArray<T> {
  return z.array(item).check(z.maxLength(limit));
}

/** A list that is only read, so it can be cut short. */
function lines<T>(item: z.ZodMiniType<T>): z.ZodMiniType<T[]> {
  return z.pipe(
    z.array(item),
    z.transform((items: T[]): T[] => items.slice(0, MAX_LINES)),
  );
}

const zone = list(count);

const quotation = z.object({ text, paraphrased: maybe(z.literal(true)) });
const explanations = lines(z.object({ text, ...cited, quotes: maybe(lines(quotation)) }));
const fact = z.object({
  subject: text,
  of: text,
  topic: text,
  is: text,
  isNot: text,
  amount: maybe(text),
  whileThere: maybe(flag),
  several: maybe(text),
});

const step = z.object({
  kind: z.enum([
    ...(["setup", "action", "choice", "routine", "turn", "resolve", "event", "trigger", "replacement"] as const),
    ...(["state-based", "near miss", "illegal", "derivation", "claim"] as const),
  ]),
  text,
  ...cited,
  cause: maybe(text),
  quote: maybe(quotation),
  before: maybe(text),
  after: maybe(text),
  line: maybe(count),
  board: count,
  claim: maybe(count),
});

const player = z.object({
  name: text,
  life: number,
  manaPool: text,
  counters,
  lost: flag,
  team: maybe(count),
  battlefield: zone,
  hand: zone,
  graveyard: zone,
  exile: zone,
  command: zone,
  library: zone,
  librarySize: count,
});

const board = z.object({
  turn: count,
  step: text,
  activePlayer: count,
  priority: z.pipe(
    maybe(count),
    z.transform((holder: number | undefined): number | undefined => holder),
  ),
  players: list(player, MAX_PLAYERS),
  stack: zone,
  result: maybe(text),
});

const object = z.object({
  key: number,
  kind: z.enum(["card", "token", "copy", "emblem", "activated", "triggered"]),
  name: text,
  manaCost: text,
  typeLine: text,
  colors: list(z.enum(["W", "U", "B", "R", "G"]), 5),
  text: lines(text),
  paraphrased: maybe(flag),
  remarks: maybe(explanations),
  power: maybe(number),
  toughness: maybe(number),
  tapped: flag,
  faceDown: flag,
  summoningSick: flag,
  damage: number,
  counters,
  attachedTo: maybe(number),
  notes: lines(text),
  stickers: lines(text),
  knickknacks: lines(text),
  targets: lines(text),
  layers: lines(
    z.object({ layer: text, ...cited, source: text, timestamp: maybe(number), text, dependsOn: lines(text) }),
  ),
});

const report = z.object({
  status: z.enum(["passed", "failed", "unsupported", "error"]),
  message: text,
  problem: maybe(
    z.object({
      kind: z.enum(["syntax", "script", "illegal", "unknown card", "unsupported", "limit", "card needed"]),
      message: text,
      line: maybe(count),
      ...cited,
    }),
  ),
  about: lines(text),
  steps: list(step),
  claims: list(z.object({ text, held: flag, expected: text, actual: text, instead: maybe(text), line: maybe(count) })),
  boards: list(board),
  objects: list(object),
  cards: lines(text),
  rules: lines(text),
  facts: maybe(lines(fact)),
});

const slot = z.object({ before: code, after: code, statement: count });
const thing = z.templateLiteral([z.enum(["object ", "player "]), z.number()]);
const reason = z.object({ text, ...cited });

const question = z.object({
  player: count,
  prompt: text,
  quote: maybe(quotation),
  shape: z.enum(["one", "many", "order", "number", "divide", "name"]),
  min: number,
  max: z.catch(number, Number.MAX_SAFE_INTEGER),
  options: list(
    z.object({
      label: text,
      paraphrased: maybe(flag),
      code,
      thing: maybe(thing),
      lethal: maybe(count),
      obstacle: maybe(reason),
    }),
  ),
});

const aim = z.object({ target: thing, before: code, after: code });

const move = z.object({
  kind: z.enum(["play", "cast", "activate", "special", "attack", "block"]),
  label: text,
  paraphrased: maybe(flag),
  player: count,
  code: maybe(code),
  obstacle: maybe(reason),
  aim: maybe(aim),
  helped: maybe(z.object({ zone: text, before: code, after: code })),
});

const cardStatus = z.object({
  key: number,
  code,
  name: text,
  zone: text,
  owner: count,
  controller: count,
  isPermanentCard: flag,
  isNew: flag,
  enchantedPlayer: maybe(count),
  commanderCasts: maybe(count),
  transformed: maybe(flag),
  designations: lines(text),
});

const declaration = z.object({
  kind: z.enum(["attack", "block"]),
  player: count,
  against: list(thing),
  creatures: list(z.object({ thing, obstacles: list(z.nullable(reason)) })),
});

const table = z.object({
  cards: list(cardStatus),
  seats: list(
    z.object({
      speed: count,
      ringLevel: count,
      hasCitysBlessing: flag,
      attractions: lines(text),
      hasEnduringStory: flag,
      hasCompletedDungeon: flag,
      dungeon: maybe(z.object({ name: text, room: text, rooms: lines(text) })),
      commanderDamage: counters,
    }),
    MAX_PLAYERS,
  ),
  monarch: maybe(count),
  initiative: maybe(count),
  startingLife: number,
  dayNight: maybe(z.enum(["day", "night"])),
  landsPlayed: count,
  suppliesMana: flag,
  due: maybe(z.object({ actions: lines(reason), leaving: zone })),
  declarations: list(declaration, MAX_PLAYERS),
});

const moment = { step: count, slot, table };

const point = z.object({
  ...moment,
  start: maybe(z.object(moment)),
  onward: lines(z.object({ kind: z.enum(["resolve", "combat damage", "advance"]), label: text, code })),
  players: list(text, MAX_PLAYERS),
  asked: maybe(z.object({ question, slot, isAnswered: flag })),
  blocked: maybe(count),
  history: lines(
    z.object({ statement: count, kind: z.enum(["choice", "move"]), text, announced: list(z.enum(ANNOUNCED)) }),
  ),
  format: maybe(text),
});

const reply = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("run"), report, log: list(text, MAX_LOG_LINES + 1), unanswered: maybe(count) }),
  z.object({ kind: z.literal("point"), point: maybe(point) }),
  z.object({ kind: z.literal("why not"), whyNot: maybe(z.object({ trigger: explanations, die: explanations })) }),
  z.object({ kind: z.literal("moves"), moves: lines(move) }),
  z.object({
    kind: z.literal("change"),
    edit: maybe(z.object({ source: code, statement: count })),
    refusal: maybe(reason),
    aiming: maybe(z.object({ name: text, aim })),
  }),
  z.object({ kind: z.literal("needs"), cards: list(z.string(), MAX_CARDS), compiler: flag }),
  z.object({ kind: z.literal("too large") }),
]);

export function readReply(data: unknown): Reply {
  if (typeof data !== "string") return { kind: "broken" };
  if (data.length > MAX_REPLY) return { kind: "too large" };
  try {
    const read: Reply = reply.parse(JSON.parse(data));
    return read.kind === "run" && !pointsAtItself(read.report) ? { kind: "broken" } : read;
  } catch {
    return { kind: "broken" };
  }
}

function pointsAtItself({ steps, boards, claims }: Report): boolean {
  return steps.every((step) => step.board < Math.max(boards.length, 1) && (step.claim ?? -1) < claims.length);
}
