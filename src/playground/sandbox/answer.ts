/** Inside the sandbox: answers the page's requests by running the script. */
import type { CardLookup } from "../../cards/index.ts";
import { foldName } from "../../cards/names.ts";
import type { compileCard, compileUnder } from "../../oracle/compile.ts";
import { runScenario } from "../../scenario/run.ts";
import { ScriptError } from "../../scenario/script.ts";
import { MAX_TEXT } from "../../scenario/text-limit.ts";
import { applyChange } from "../script/change.ts";
import { movesAt, pointAt, unansweredStep } from "../script/point.ts";
import type { Probe } from "../script/stops.ts";
import { type Inquiry, MAX_LOG_LINES, type Request } from "./protocol.ts";
import type { Reply } from "./reply.ts";
import { sucrase } from "./sucrase.ts";

const cards = new Map<string, CardLookup>();
let compiler: typeof compileUnder | undefined;
let log: string[] = [];

/** Stands in for `console.log`. */
export function logLine(...values: unknown[]): void {
  if (log.length < MAX_LOG_LINES) log.push(values.map(shown).join(" ").slice(0, MAX_TEXT));
  else log[MAX_LOG_LINES] = `Output stops here: only the first ${MAX_LOG_LINES} lines are shown.`;
}

function shown(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.slice(0, 100).map(shown).join(", ")}]`;
  if ("name" in value) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return String(value);
  }
}

export function answer(request: Request): Reply {
  for (const [name, card] of request.cards) cards.set(name, card);
  if (request.compiler) compiler = new Function(`${request.compiler};return bundle.compileUnder`)();
  if (request.stripper) sucrase.loaded = new Function(`${request.stripper};return bundle`)();
  sucrase.isMissed = false;

  const needs = { kind: "needs" as const, cards: [] as string[], compiler: false };
  const waiting = (): Reply => ({ ...needs, stripper: sucrase.isMissed });
  const lookUp = (name: string): CardLookup => {
    const card = cards.get(foldName(name));
    if (!card && !needs.cards.includes(name)) needs.cards.push(name);
    return card ?? { kind: "needed" };
  };
  lookUp.words = request.words;
  const compile: typeof compileCard = (printed) => {
    needs.compiler = !compiler;
    return compiler ? compiler(request.words, printed) : { ok: false, unread: [] };
  };
  const isWaiting = (): boolean => needs.compiler || sucrase.isMissed || needs.cards.length > 0;
  const common = { cards: lookUp, compile, next: true, renumbering: request.renumbering };
  const probe: Probe = (source, options) => runScenario(source, { ...common, boards: false, ...options });

  const { inquiry } = request;
  if (inquiry.kind !== "run") {
    const reply = lookInto(inquiry, probe);
    return isWaiting() ? waiting() : reply;
  }
  log = [];
  const { next, ...report } = runScenario(inquiry.source, common);
  const printed = [...log];
  if (isWaiting()) return waiting();
  const mayWait = report.problem ? report.problem.kind !== "limit" : next?.question !== undefined;
  const unanswered = mayWait ? unlessUnreadable(() => unansweredStep(inquiry.source, probe)) : undefined;
  return { kind: "run", report, log: printed, unanswered };
}

function lookInto(inquiry: Exclude<Inquiry, { kind: "run" }>, probe: Probe): Reply {
  const { kind, source } = inquiry;
  if (kind === "point") return { kind, point: unlessUnreadable(() => pointAt(source, inquiry.place, probe)) };
  if (kind === "moves") return { kind, moves: movesAt(inquiry.slot, inquiry.key, probe) };
  if (kind === "why not") return { kind, whyNot: probe(source, { next: false, whyNot: inquiry }).whyNot };
  return { kind, ...unlessUnreadable(() => applyChange(source, inquiry.change, probe)) };
}

function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ScriptError) return undefined;
    throw error;
  }
}
