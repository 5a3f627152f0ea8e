/** Runs a scenario script. The command line, the build and the browser all come through here. */

import { quoteAbility } from "../cards/describe/quotation.ts";
import { type CardDefinition, type CardSource, withEditionWords } from "../cards/index.ts";
import { LimitReached, Refusal, Unsupported } from "../core/refusal.ts";
import type { State } from "../core/state.ts";
import { View } from "../core/view.ts";
import { nameOf } from "../core/wording/names.ts";
import { printedCard } from "./any-card/printed.ts";
import type { Scenario, ScenarioOptions } from "./api.ts";
import { Boards } from "./boards.ts";
import { createCard } from "./card.ts";
import { current } from "./current.ts";
import { requireMatchers } from "./expectation.ts";
import { factsOf } from "./explain/facts.ts";
import { whyNot } from "./explain/why-not.ts";
import { Handles } from "./handles.ts";
import * as api from "./index.ts";
import { type Compile, NamedCards } from "./named-cards.ts";
import { type Detail, nextView } from "./next/index.ts";
import type { NextView } from "./next/views.ts";
import { mistake, ScriptProblem, text } from "./problem.ts";
import { type Renumbering, renumberAll, renumberLayers, renumberProblem, renumberStep } from "./renumbering.ts";
import type { Problem, Report, Status } from "./report.ts";
import { loadScript, ScriptError, type ScriptHooks } from "./script.ts";
import type { Seating } from "./seating.ts";
import { Session } from "./session.ts";
import { createTable, noteUnknownOptions, SeatNeeded, startingState } from "./table.ts";

export interface RunOptions {
  readonly cards: CardSource;
  /** Needed by scripts that define their own cards. */
  readonly compile?: Compile;
  /** Also work out what can be done where the script ends. */
  readonly next?: boolean;
  /** What `next` holds besides the question and the ways to play on. */
  readonly detail?: Detail;
  /** Also explain why the object with this key hadn't triggered or died after this many steps. */
  readonly whyNot?: { readonly key: number; readonly step: number };
  /** Also list the values that the claims state, and the plays that were made or tried. */
  readonly observe?: boolean;
  /** Cards to play without their text. */
  readonly blank?: readonly string[];
  /** Plays a game that takes its card as a parameter with this card, in place of the one that it names. */
  readonly card?: string;
  /** False leaves the boards out of the report. */
  readonly boards?: boolean;
  /** Without it, the report has the engine's own rule numbers. */
  readonly renumbering?: Renumbering;
  /** The script must answer today's questions, and isn't tried again with those of the first release. */
  readonly strict?: boolean;
}

type Load = (hooks: ScriptHooks) => Readonly<Record<string, unknown>>;

/** Loop rounds and function calls in one script. */
const MAX_TICKS = 1_000_000;
/** The most objects to draw over all of a report's boards. Beyond this, a step shares the board of a later step. */
const MAX_DRAWN = 60_000;

function problemFrom(error: unknown, line: number | undefined): Problem {
  if (error instanceof ScriptProblem) return { line, ...error.problem };
  if (error instanceof ScriptError) return { kind: "syntax", message: error.message, line: error.line };
  if (error instanceof Refusal) return { kind: "illegal", message: error.message, rule: error.rule, line };
  if (error instanceof Unsupported) return { kind: "unsupported", message: error.message, line };
  if (error instanceof LimitReached) return { kind: "limit", message: error.message, line };
  const message = (error instanceof Error ? error.message : String(error)).slice(0, 500);
  if (/call stack|too much recursion/i.test(message))
    return {
      kind: "limit",
      message: "A function in the script calls itself without end. Give it a way to stop.",
      line,
    };
  return { kind: "script", message, line };
}

/** Whether the engine couldn't go on. A script that catches this would make its claims about a game that stopped short. */
function endsTheRun(error: unknown): boolean {
  return (
    error instanceof SeatNeeded || ["limit", "unsupported", "card needed"].includes(problemFrom(error, undefined).kind)
  );
}

function verdict({ claims, pending, state }: Session, problem: Problem | undefined): [Status, string] {
  const failed = claims.filter(({ held }) => !held);
  const [first] = failed;
  const falsehood =
    first &&
    `${failed.length} of ${claims.length} claims failed. "${first.text}": expected ${first.expected}, but got ${first.actual}.`;
  if (problem?.kind === "unsupported") return ["unsupported", problem.message];
  if (problem)
    return ["error", problem.rule ? `${problem.message.replace(/\.$/, "")} (rule ${problem.rule}).` : problem.message];
  if (falsehood) return ["failed", falsehood];
  const waiting = pending
    ? ` ${state.players[pending.question.player]?.name} has yet to answer: ${pending.question.prompt}`
    : "";
  return [
    "passed",
    `${claims.length === 0 ? "No claims were made." : claims.length === 1 ? "The claim holds." : `All ${claims.length} claims hold.`}${waiting}`,
  ];
}

function report(
  seating: Seating,
  start: State,
  about: readonly string[],
  options: RunOptions,
  ending: { problem?: Problem; next?: NextView },
): Report {
  const { session, namedCards, renumbering } = seating;
  const { entries } = session;
  const drawn = new Boards();
  const size = session.state.zones.battlefield.length + session.state.zones.stack.length + 20;
  const stride = Math.ceil((entries.length * size) / MAX_DRAWN);
  if (options.boards !== false) drawn.add(start);
  const steps = entries.map(({ state, revealed: _, topic: __, about: of, ...entry }, index) => {
    const shown = entries[Math.min(entries.length - 1, Math.ceil(index / stride) * stride)]?.state ?? state;
    const quote = of && { quote: quoteAbility(of.ability, nameOf(View.of(state), of.source)) };
    return renumberStep({ ...entry, ...quote, board: options.boards === false ? 0 : drawn.add(shown) }, renumbering);
  });
  const problem = ending.problem && renumberProblem(ending.problem, renumbering);
  const told = entries.slice(0, options.whyNot?.step);
  const why = options.whyNot && whyNot(told, told.at(-1)?.state ?? start, options.whyNot.key);
  const [status, message] = verdict(session, problem);
  const rules = [...new Set(steps.flatMap(({ rule }) => rule ?? []))];
  return {
    status,
    message,
    ...ending,
    ...(problem && { problem }),
    about,
    ...(namedCards.parameter && { parameter: namedCards.parameter.given }),
    steps,
    claims: session.claims,
    boards: drawn.boards.values,
    objects: drawn.objects.values.map((object) => renumberLayers(object, renumbering)),
    cards: [...namedCards.used],
    ...(options.boards !== false && { facts: factsOf(entries, session.state) }),
    ...(session.observed && { observed: session.observed }),
    ...(why && { whyNot: { trigger: renumberAll(why.trigger, renumbering), die: renumberAll(why.die, renumbering) } }),
    rules,
  };
}

/** The precondition is asked before there is a game, so that nothing which happens in one can make a card unfit. */
function parameterOf(
  namedCards: NamedCards,
  { card, fits }: ScenarioOptions = {},
  instead?: string,
): CardDefinition | undefined {
  if (card === undefined) return undefined;
  const parameter = namedCards.takeParameter(instead ?? text(card, "A card's name"));
  if (fits && !fits(printedCard(namedCards, parameter)))
    throw new ScriptProblem("unfit", `This game isn't written for a card such as ${parameter.name}. Try another card.`);
  return parameter;
}

function runSeated(load: Load, options: RunOptions, firstReleaseQuestions: boolean, seats = 2): Report {
  const session = new Session(startingState());
  if (options.observe) session.observed = [];
  const seating: Seating = {
    session,
    handles: new Handles(session, createCard),
    namedCards: new NamedCards(options.cards, options.compile, options.blank ?? []),
    renumbering: options.renumbering ?? {},
    unmatched: new Set(),
    prepared: [],
  };
  let start = session.state;
  let about: string[] = [];
  let ticks = 0;
  /** An error that ends the run even if the script catches it, and the line that it came from. */
  let fatal: { readonly error: unknown; readonly line: number | undefined } | undefined;
  const hooks: ScriptHooks = {
    enter(line): void {
      if (fatal) throw fatal.error;
      session.lines.push(line);
      seating.handles.readings.take();
    },
    caught(error): void {
      if (endsTheRun(error)) fatal ??= { error, line: session.lines.at(-1) };
    },
    leave: (line): void => void session.lines.splice(Math.max(0, session.lines.lastIndexOf(line))),
    bind(name, value): void {
      if (seating.handles.isHandle(value) && !seating.handles.names.has(value)) seating.handles.names.set(value, name);
    },
    tick(): void {
      ticks += 1;
      if (ticks > MAX_TICKS)
        throw new LimitReached(
          `The script has looped ${MAX_TICKS} times without finishing. Look for a loop that never ends.`,
        );
    },
  };
  current.namedCards = seating.namedCards;
  try {
    const module = load(hooks);
    about = [module.about ?? []].flat().map(String);
    const { play, options: asked } = (module.default ?? {}) as Scenario;
    if (typeof play !== "function")
      throw mistake("The script needs a default export: export default scenario(({ game, alice, bob }) => { ... });");
    const parameter = parameterOf(seating.namedCards, asked, options.card);
    if (parameter) about = [parameter.name];
    start = { ...startingState(asked, seats), firstReleaseQuestions };
    session.state = start;
    current.seating = seating;
    noteUnknownOptions(seating, asked);
    const result: unknown = play(createTable(seating, parameter));
    if (result instanceof Promise) {
      result.catch(() => undefined);
      throw mistake("A scenario runs from start to finish at once. Remove async and await.");
    }
    if (fatal) throw fatal.error;
    requireMatchers(seating);
    return report(seating, start, about, options, {
      next: options.next ? nextView(seating, options.detail) : undefined,
    });
  } catch (thrown) {
    const { error, line } = fatal ?? { error: thrown, line: session.lines.at(-1) };
    if (error instanceof SeatNeeded) return runSeated(load, options, firstReleaseQuestions, error.players);
    const problem = problemFrom(error, line);
    if (problem.kind === "illegal")
      session.entries.push({
        kind: "illegal",
        text: problem.message,
        rule: problem.rule,
        line: problem.line,
        state: session.state,
      });
    return report(seating, start, about, options, { problem });
  } finally {
    current.namedCards = undefined;
    current.seating = undefined;
  }
}

/** A script that goes wrong may only be answering the questions of the first release, so it is tried with those too. */
function run(load: Load, options: RunOptions): Report {
  const today = runSeated(load, options, false);
  const stopped = today.problem?.kind === "illegal" || today.problem?.kind === "script";
  if (options.strict || !(stopped || today.status === "failed")) return today;
  const earlier = runSeated(load, options, true);
  return earlier.status === "passed" || (stopped && earlier.status === "failed") ? earlier : today;
}

/** Never throws: whatever goes wrong is in the report. */
export function runScenario(source: string, options: RunOptions): Report {
  return withEditionWords(options.cards.words, () => run((hooks) => loadScript(source, { ...api }, hooks), options));
}

/** Runs a scenario that is already a function, as tests have them. Its steps have no line numbers. */
export function playScenario(scenario: Scenario, options: RunOptions): Report {
  return withEditionWords(options.cards.words, () => run(() => ({ default: scenario }), options));
}
